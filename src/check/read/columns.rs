//! Which columns of a table hold a move's pegs and its disk.

use super::peg_names::PegNames;
use super::records::{Record, Table, commonest_first};
use super::vocabulary::MISSING;
use crate::check::{Checker, Column};

#[derive(Clone)]
pub struct Columns {
    pub from: Option<usize>,
    pub to: usize,
    pub disk: Option<usize>,
    pub names: PegNames,
}

impl Columns {
    pub fn pegs(&self) -> impl Iterator<Item = usize> + use<> {
        self.from.into_iter().chain([self.to])
    }

    /// The records that have pegs' names in these columns.
    pub fn moves_in<'a>(&self, table: &Table<'a>) -> Table<'a> {
        let has_names =
            |record: &Record| self.pegs().all(|column| self.names.peg(record[column].text).is_some());
        Table::new(table.records.iter().copied().filter(has_names).collect())
    }

    /// Whether another column holds nothing but pegs too, as in "using B".
    pub fn is_peg(&self, column: usize, table: &Table) -> bool {
        // A name that never changes is wording, like the A of "MOVE A DISK".
        let may_vary = table.varies(column) || table.records.len() == 1;
        may_vary && !table.counts(column) && table.texts(column).all(|name| self.names.is_on_board(name))
    }
}

/// Each choice of columns that suits the table as well as any other.
pub fn choices(table: &Table, checker: &Checker) -> Vec<Columns> {
    let finder = Finder { table, checker };
    if !checker.columns.is_empty() {
        return finder.as_given();
    }
    let mut choices = finder.peg_pairs();
    // In "disk 1 to 3", the first number is no peg.
    if choices.iter().all(|pair| pair.pegs().any(|column| table.shows_disks(column))) {
        choices.extend(finder.destinations());
    }
    choices.iter().flat_map(|pegs| with_each_disk(pegs, &pegs.moves_in(table), checker)).collect()
}

/// How much some columns look like pegs. The highest wins, and each field settles ties in those above it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likelihood {
    varies: bool,
    are_two_usual_names: bool,
    have_both_cues: bool,
    varying_names: usize,
    have_one_case: bool,
    /// Words before them that fit, less those that do not.
    cues: i32,
    moves: usize,
}

struct Finder<'a> {
    table: &'a Table<'a>,
    checker: &'a Checker,
}

impl Finder<'_> {
    fn as_given(&self) -> Vec<Columns> {
        let (table, given) = (self.table, &self.checker.columns);
        let mut values: Vec<usize> =
            table.value_columns().filter(|&column| self.could_be_value(column)).collect();
        if values.len() > given.len() {
            values.retain(|&column| table.is_field(column));
        }
        if values.len() != given.len() {
            return Vec::new();
        }
        let place_of = |role| given.iter().position(|&own| own == role).map(|index| values[index]);
        let Some(to) = place_of(Column::To) else { return Vec::new() };
        let with_disk = |pegs| Columns { disk: place_of(Column::Disk), ..pegs };
        self.namings(place_of(Column::From), to).into_iter().map(with_disk).collect()
    }

    /// In a short list a peg may never change, so a usual name counts too.
    fn could_be_value(&self, column: usize) -> bool {
        let name = self.table.example()[column].text;
        self.table.is_field(column) || !PegNames::usual(&[name], self.checker).is_empty()
    }

    fn peg_pairs(&self) -> Vec<Columns> {
        let table = self.table;
        let values: Vec<usize> =
            table.value_columns().filter(|&column| self.could_be_value(column)).collect();
        let mut pairs = Vec::new();
        for (index, &first) in values.iter().enumerate() {
            for &second in &values[index + 1..] {
                let is_left = |column| table.cue(column) == Some(Column::From);
                let (from, to) =
                    if is_left(second) && !is_left(first) { (second, first) } else { (first, second) };
                if table.holds_numbers(from) == table.holds_numbers(to) && !table.is_called_disk(to) {
                    pairs.extend(self.namings(Some(from), to));
                }
            }
        }
        let mut pairs = keep_best(pairs, |pegs| self.likelihood(pegs));
        // Of three names, as in "A C B", the first two are the move. Numbers can be in any order.
        if let Some(first) = pairs.first().filter(|first| !table.holds_numbers(first.to)).cloned() {
            pairs.retain(|pegs| pegs.pegs().eq(first.pegs()));
            // In "on B (was on A)", the words do not tell which peg is left.
            if let Some(from) =
                first.from.filter(|_| first.pegs().all(|own| table.cue(own) == Some(Column::To)))
            {
                pairs.extend(self.namings(Some(first.to), from));
            }
        }
        pairs
    }

    /// The columns that could be a move's only peg.
    fn destinations(&self) -> Vec<Columns> {
        let table = self.table;
        let names_a_source = table.value_columns().any(|column| {
            table.cue(column) == Some(Column::From) || table.example()[column].is_one_of(MISSING)
        });
        if names_a_source {
            return Vec::new();
        }
        let could_be_peg =
            |&column: &usize| self.could_be_value(column) && table.cue(column) != Some(Column::Disk);
        let columns = table.value_columns().filter(could_be_peg);
        let all = columns.rev().flat_map(|to| self.namings(None, to)).collect();
        keep_best(all, |pegs| self.likelihood(pegs))
    }

    /// The sets of names that most records fit, if enough do.
    fn namings(&self, from: Option<usize>, to: usize) -> Vec<Columns> {
        let table = self.table;
        let seen = commonest_first(from.into_iter().chain([to]).flat_map(|column| table.texts(column)));
        // A name of the program's own shows itself by being both left and landed on.
        let is_landed_on = |name| table.texts(to).any(|own| own == name);
        let is_shared = from.is_none_or(|from| table.texts(from).any(is_landed_on));
        let may_be_own = is_shared && table.varies(to) && table.records.len() >= 3;
        let all =
            if may_be_own { PegNames::of(&seen, self.checker) } else { PegNames::usual(&seen, self.checker) };
        let mut all: Vec<Columns> =
            all.into_iter().map(|names| Columns { from, to, disk: None, names }).collect();
        all.retain(|pegs| self.count_moves(pegs) * 3 >= table.records.len());
        keep_best(all, |pegs| (self.count_moves(pegs), pegs.names.tell_the_goal))
    }

    fn count_moves(&self, pegs: &Columns) -> usize {
        let is_move =
            |record: &&Record| pegs.pegs().all(|column| pegs.names.is_on_board(record[column].text));
        self.table.records.iter().filter(is_move).count()
    }

    /// Pegs have the right words before them, or else are names that vary, and are pegs in every record.
    fn likelihood(&self, pegs: &Columns) -> Likelihood {
        let table = self.table;
        let support = |column: usize, role| match table.cue(column) {
            None => 0,
            Some(cue) if cue == role => 1,
            Some(_) => -1,
        };
        let cues = support(pegs.to, Column::To) + pegs.from.map_or(0, |from| support(from, Column::From));
        let varying = pegs.pegs().filter(|&column| table.varies(column)).count();
        let varying_names = if table.holds_numbers(pegs.to) { 0 } else { varying };
        // In "de A a C", the small letter is a word.
        let is_capital = |column: usize| table.example()[column].text.starts_with(char::is_uppercase);
        Likelihood {
            varies: varying > 0,
            are_two_usual_names: varying_names == 2 && pegs.names.are_usual,
            have_both_cues: cues == 2,
            varying_names,
            have_one_case: pegs.pegs().all(|column| is_capital(column) == is_capital(pegs.to)),
            cues,
            moves: self.count_moves(pegs),
        }
    }
}

/// The same pegs with each column that could be the disk, or else with none.
fn with_each_disk(pegs: &Columns, table: &Table, checker: &Checker) -> Vec<Columns> {
    let others = || table.value_columns().filter(|column| !pegs.pegs().any(|own| own == *column));
    let with_disk = |column| Columns { disk: Some(column), ..pegs.clone() };
    if let Some(column) = others().find(|&column| table.is_called_disk(column)) {
        return vec![with_disk(column)];
    }
    let disks: Vec<usize> = others().filter(|&column| could_be_disk(column, pegs, table, checker)).collect();
    if disks.is_empty() {
        // One peg and no disk is no move.
        return if pegs.from.is_some() { vec![pegs.clone()] } else { Vec::new() };
    }
    // Among bare numbers, nobody puts the disk between the pegs.
    let is_odd = |column: &usize| {
        table.holds_numbers(pegs.to) && pegs.from.is_some_and(|from| (from..pegs.to).contains(column))
    };
    disks.into_iter().filter(|column| !is_odd(column)).map(with_disk).collect()
}

fn could_be_disk(column: usize, pegs: &Columns, table: &Table, checker: &Checker) -> bool {
    let disks = checker.puzzle.disks();
    let goes_with = |peg| table.follows_from(column, peg) && table.follows_from(peg, column);
    let is_second_name = table.records.len() > 3 && pegs.pegs().any(goes_with);
    if !table.holds_numbers(column) {
        let has_a_name_each = disks > 1 && commonest_first(table.texts(column)).len() == usize::from(disks);
        return has_a_name_each && !is_second_name && !pegs.is_peg(column, table);
    }
    let numbers = table.numbers(column);
    let is_in_range = numbers.iter().all(|&number| number <= 10 * i64::from(disks));
    let is_called_peg = table.holds_numbers(pegs.to) && table.cue(column).is_some();
    let is_idle = table.counts(column) || (!table.varies(column) && numbers.len() > 2) || is_second_name;
    is_in_range && !is_called_peg && (!is_idle || pegs.from.is_none())
}

/// All that have the highest score, in their order.
fn keep_best<Item, Score: Ord>(items: Vec<Item>, score: impl Fn(&Item) -> Score) -> Vec<Item> {
    let scores: Vec<Score> = items.iter().map(score).collect();
    let best = scores.iter().max();
    items.into_iter().zip(&scores).filter(|(_, own)| Some(*own) == best).map(|(item, _)| item).collect()
}
