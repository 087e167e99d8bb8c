//! Learns a list's template. In a table of its records, a column that never changes is wording,
//! one that varies is a field, and a field whose values are as many as the pegs is a peg.

use std::collections::BTreeSet;
use std::ops::Range;

use super::columns::{self, Columns};
use super::disk_names::DiskNames;
use super::likeness::is_call;
use super::peg_names::role_of;
use super::records::{self, Record, Table, commonest_first};
use super::template::{MoveStyle, Part, PrintedMove, Template};
use super::tokens::{Kind, Token};
use crate::check::{Checker, Column};

/// Enough of a list to compare styles on.
const TOKENS_COMPARED: usize = 4_000;

/// A move that a style finds, and the tokens that it takes.
type Found = (Range<usize>, PrintedMove);

/// Every style that the start of a list could have. Playing the moves then tells them apart.
pub fn move_styles(tokens: &[Token], checker: &Checker) -> Vec<MoveStyle> {
    let styles_of = |table: &Table| -> Vec<MoveStyle> {
        let style = |columns: &Columns| style(&columns.moves_in(table), columns, checker);
        columns::choices(table, checker).iter().filter_map(style).collect()
    };
    let by_table: Vec<Vec<MoveStyle>> = records::by_line(tokens).iter().map(styles_of).collect();
    let mut styles = by_table.concat();
    // Two pegs and nothing else can only be a move.
    if tokens.iter().filter(|token| token.is_value()).count() == 2 {
        for style in &mut styles {
            style.is_guess = !style.names_both_pegs();
        }
        return styles;
    }
    let sample = &tokens[..tokens.len().min(TOKENS_COMPARED)];
    let is_sure = |style: &MoveStyle| !style.is_guess && style.examples > 1 && style.names_both_pegs();
    if !styles.iter().any(is_sure) {
        let unbroken: Vec<Token> =
            tokens.iter().copied().filter(|token| token.kind != Kind::LineEnd).collect();
        let by_length = records::by_length(&unbroken);
        let guesses = by_length.iter().flat_map(styles_of);
        for style in guesses.filter_map(|style| if_back_to_back(style, sample, checker)) {
            let is_same = |other: &MoveStyle| other.templates == style.templates && other.pegs == style.pegs;
            if !styles.iter().any(is_same) {
                styles.push(style);
            }
        }
    }
    styles.extend(with_every_wording(&by_table, checker));
    without_partial_ones(styles, sample)
}

/// Where lines do not mark the moves off, nothing but marks may stand between them.
fn if_back_to_back(style: MoveStyle, tokens: &[Token], checker: &Checker) -> Option<MoveStyle> {
    let moves: Vec<Found> = style.moves_in(tokens).collect();
    let gaps = moves.array_windows().map(|[(last, _), (next, _)]| &tokens[last.end..next.start]);
    let broken_gaps = gaps.filter(|gap| gap.iter().any(Token::is_value)).count();
    // Cut in the wrong place, a list gives moves too, but the first does not leave the start.
    let (_, PrintedMove { from, to, .. }) = *moves.first()?;
    let leaves_the_start =
        style.pegs.tell_the_goal && from == checker.puzzle.start().tower() && from != Some(to);
    // Any prose has words that come again, so names of the program's own need wording around them.
    let has_wording = style.templates[0].parts.iter().any(|part| matches!(part, Part::Wording(_)));
    let could_be_moves = broken_gaps * 8 <= moves.len() && (style.pegs.are_usual || has_wording);
    could_be_moves.then_some(MoveStyle { is_guess: style.is_guess || !leaves_the_start, ..style })
}

/// Drops each style that finds fewer values in the same text than another does. One that overlooked
/// the disks would pass a list that names the wrong ones.
fn without_partial_ones(styles: Vec<MoveStyle>, tokens: &[Token]) -> Vec<MoveStyle> {
    let found: Vec<Vec<Found>> = styles.iter().map(|style| style.moves_in(tokens).collect()).collect();
    let rivals: Vec<_> =
        found.iter().filter(|moves| moves.iter().all(|(_, printed)| printed.from.is_some())).collect();
    let is_partial = |own: &[Found]| {
        let mut is_covered = vec![false; tokens.len()];
        for (span, _) in own {
            is_covered[span.clone()].fill(true);
        }
        let own_values = values_within(own, &is_covered);
        // A stray match in a title is no reason to drop a style, so a rival needs a tenth more.
        rivals.iter().any(|other| values_within(other, &is_covered) * 10 > own_values * 11)
    };
    styles.into_iter().zip(&found).filter(|(_, own)| !is_partial(own)).map(|(style, _)| style).collect()
}

/// How many values there are in the moves that touch a covered token.
fn values_within(moves: &[Found], is_covered: &[bool]) -> usize {
    let touching = moves.iter().filter(|(span, _)| is_covered[span.clone()].contains(&true));
    touching.map(|(_, printed)| printed.values()).sum()
}

/// The commonest kind of line, joined with the other kinds that could be moves too.
fn with_every_wording(by_table: &[Vec<MoveStyle>], checker: &Checker) -> Vec<MoveStyle> {
    // With two disks, the line for the larger one is printed only once.
    let is_enough = |style: &MoveStyle| style.examples > 1 || checker.puzzle.disks() == 2;
    let mut kinds = by_table.iter().filter(|styles| styles.first().is_some_and(is_enough));
    let Some(main) = kinds.next() else { return Vec::new() };
    let join = |style: MoveStyle, others: &Vec<MoveStyle>| {
        others.iter().find_map(|other| style.joined(other)).unwrap_or(style)
    };
    let joined = main.iter().map(|style| kinds.clone().fold(style.clone(), join));
    joined.filter(|style| style.templates.len() > 1).collect()
}

fn style(table: &Table, columns: &Columns, checker: &Checker) -> Option<MoveStyle> {
    let fields: Vec<usize> = columns.pegs().chain(columns.disk).collect();
    let others = || table.value_columns().filter(|column| !fields.contains(column));
    let more_pegs = others().filter(|&column| columns.is_peg(column, table)).count();
    // That is several moves, or a call with its three pegs.
    if more_pegs > 1 || (more_pegs == 1 && is_call(table.example())) {
        return None;
    }
    // That is a table's heading.
    let is_heading = columns.pegs().all(|column| role_of(table.example()[column].text).is_some());
    if table.records.len() == 1 && is_heading && table.cue(columns.to) != Some(Column::To) {
        return None;
    }
    // That is a total, as in "Moved 1 disks from A to C in 1 moves".
    let is_total = |[word, count, unit]: &[Token; 3]| {
        word.is_one_of("in") && count.kind == Kind::Number && unit.is_one_of("move moves step steps")
    };
    if table.records.len() == 1 && table.example().array_windows().any(is_total) {
        return None;
    }
    let disks = disk_names(table, columns, checker);
    let is_explained =
        |column| table.holds_numbers(column) || fields.iter().any(|&field| table.follows_from(column, field));
    let is_plain = more_pegs == 0 && others().all(is_explained) && is_evident(table, columns, checker);
    let disk_in = |record: &Record| columns.disk.map_or(Some(1), |column| disks.disk(&record[column]));
    Some(MoveStyle {
        disks_named: table.records.iter().filter_map(disk_in).collect(),
        templates: vec![template(table, columns)],
        pegs: columns.names.clone(),
        disks,
        spellings: owned(commonest_first(columns.pegs().flat_map(|column| table.texts(column)))),
        examples: table.records.len(),
        is_guess: !is_plain && checker.columns.is_empty(),
    })
}

fn template(table: &Table, columns: &Columns) -> Template {
    let part = |(column, token): (usize, &Token)| {
        if columns.from == Some(column) {
            Part::From
        } else if columns.disk == Some(column) {
            Part::Disk
        } else if columns.to == column {
            Part::To
        } else if token.kind == Kind::Number {
            Part::Number
        } else if table.varies(column) {
            Part::Label(owned(commonest_first(table.texts(column))))
        } else {
            Part::Wording(token.text.into())
        }
    };
    let parts = table.example().iter().enumerate().map(part).collect();
    Template { parts, crosses_lines: table.crosses_lines() }
}

fn disk_names(table: &Table, columns: &Columns, checker: &Checker) -> DiskNames {
    match columns.disk {
        Some(column) if table.holds_numbers(column) => DiskNames::of_moves(&table.numbers(column), checker),
        Some(column) => DiskNames::Words(in_order_of_appearance(table.texts(column))),
        None => DiskNames::of_moves(&[], checker),
    }
}

/// Whether the text itself shows that the records are moves, and which column is which.
fn is_evident(table: &Table, columns: &Columns, checker: &Checker) -> bool {
    let start = checker.puzzle.start();
    if columns.disk.is_some_and(|column| !table.shows_disks(column)) {
        return false;
    }
    let Some(from) = columns.from else {
        // "Disk 1 left" gives a direction, not a peg.
        return commonest_first(table.texts(columns.to)).len() == start.pegs().len();
    };
    let has_direction = table.cue(from) == Some(Column::From) || table.cue(columns.to) == Some(Column::To);
    if table.records.len() == 1 {
        return has_direction && columns.disk.is_some();
    }
    if table.is_called_disk(from) {
        return false;
    }
    let varying = columns.pegs().filter(|&column| table.varies(column)).count();
    let is_bare_pair = table.value_columns().count() == 2;
    let leaves_the_start = columns.names.peg(table.example()[from].text) == start.tower();
    has_direction || is_bare_pair || (leaves_the_start && varying == 2)
}

fn owned(texts: Vec<&str>) -> Vec<String> {
    texts.into_iter().map(String::from).collect()
}

fn in_order_of_appearance<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut seen = BTreeSet::new();
    owned(texts.filter(|text| seen.insert(*text)).collect())
}
