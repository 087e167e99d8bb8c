//! Learns how a list writes its moves, by trying every way on its first records.

use std::cmp::Reverse;

use super::scanner::{Cue, Names, Record, Scanner, Token, WordSet};
use super::{Attempt, Checker};
use crate::choice::choices;
use crate::puzzle::{Board, Peg};

choices! {
    /// One of the values in a written move.
    pub enum Column ("column") {
        /// The move's own number.
        Step = "step",
        /// The disk that moves.
        Disk = "disk",
        /// The peg it leaves.
        From = "from",
        /// The peg it lands on.
        To = "to",
    }
}
use Column::{Disk, From, Step, To};

/// The likelier first.
const LAYOUTS: [&[Column]; 9] = [
    &[From, To],
    &[Disk, From, To],
    &[Step, From, To],
    &[From, To, Disk],
    &[From, Disk, To],
    &[Step, Disk, From, To],
    &[Step, From, To, Disk],
    &[Disk, From, To, Step],
    &[Disk, From, Step, To],
];

/// Each peg's names, with `|` between pegs.
const USUAL_NAMES: [&str; 9] = [
    "a|b|c|d|e|f|g|h",
    "x|y|z",
    "l|m c|r",
    "s|a h i|d",
    "s|a h i|t",
    "s|t|d",
    "left|middle center centre mid spare|right",
    "first one|second two|third three",
    "source src start beg origin|auxiliary aux spare helper temp tmp middle mid buffer intermediate|target destination dest dst end goal",
];

/// One way to turn a record's values into moves.
#[derive(Debug, Clone, PartialEq)]
pub struct Reading {
    pub columns: Vec<Column>,
    /// `None` where pegs have names.
    pub first_peg: Option<u8>,
    pub first_disk: u8,
}

impl Reading {
    /// Puts the record's moves in `moves`, if its values fit the columns.
    pub fn read(&self, record: &Record, moves: &mut Vec<Attempt>) -> Option<()> {
        moves.clear();
        // A base case often has a sentence of its own, which does not number its disk.
        let lacks_disk = matches!(record.values[..], [(Token::Peg(_), _), (Token::Peg(_), _)]);
        let columns = if lacks_disk { LAYOUTS[0] } else { &self.columns };
        if record.is_prose
            || record.has_gap
            || record.values.is_empty()
            || !record.values.len().is_multiple_of(columns.len())
        {
            return None;
        }
        for values in record.values.chunks(columns.len()) {
            let (mut disk, mut from, mut to) = (None, (Peg::A, Cue::None), (Peg::A, Cue::None));
            for (column, &(token, cue)) in columns.iter().zip(values) {
                match (column, token) {
                    (Step, Token::Number(_)) => {}
                    (Disk, Token::Number(number)) => {
                        disk = Some(u8::try_from(number).ok()?.checked_add(1 - self.first_disk)?);
                    }
                    (From, _) => from = (self.peg(token)?, cue),
                    (To, _) => to = (self.peg(token)?, cue),
                    _ => return None,
                }
            }
            // As in "to C from A".
            let (from, to) = if to.1 == Cue::From && from.1 != Cue::From { (to, from) } else { (from, to) };
            moves.push(Attempt { disk, from: from.0, to: to.0 });
        }
        Some(())
    }

    pub fn peg(&self, token: Token) -> Option<Peg> {
        match token {
            Token::Peg(peg) => Some(peg),
            Token::Number(number) => {
                Peg::ALL.get(usize::try_from(number.checked_sub(self.first_peg?.into())?).ok()?).copied()
            }
        }
    }

    /// How many of the records' values it explains, and then how few of them seem out of place.
    fn score(&self, records: &[Record], board: &Board) -> (usize, isize) {
        let (mut explained, mut oddities, mut last_step) = (0, 0, None);
        let mut moves = Vec::new();
        for record in records.iter().filter(|record| self.read(record, &mut moves).is_some()) {
            explained += record.values.len();
            if record.values.len() < self.columns.len() {
                continue;
            }
            for (&column, &(token, cue)) in self.columns.iter().cycle().zip(&record.values) {
                let is_odd = match (column, token) {
                    (Step, Token::Number(step)) => {
                        // A number that is always 1, as in "move 1 disk", is as idle as a step's.
                        last_step.replace(step).map_or(step > 1, |last| {
                            step.checked_sub(last) != Some(1) && (last, step) != (1, 1)
                        })
                    }
                    (Disk, Token::Number(disk)) => disk > board.disks().into(),
                    _ => self.peg(token) > Some(board.last_peg()),
                };
                let is_miscued = match cue {
                    Cue::None => false,
                    Cue::Disk => column != Disk,
                    _ => column != From && column != To,
                };
                oddities += isize::from(is_odd);
                explained -= usize::from(is_miscued);
            }
        }
        (explained, -oddities)
    }
}

/// The words that a list's moves are written with.
#[derive(Default)]
pub struct Vocabulary {
    always: WordSet,
    ever: WordSet,
    first: WordSet,
    inner: WordSet,
    has_long_word: bool,
    mentions_totals: bool,
}

impl Vocabulary {
    /// A title or a last remark may fit the columns too, but its words will be unlike the others'.
    fn of(fitting: &[&Record]) -> Vocabulary {
        let is_repeated =
            |record: &&&Record| fitting.iter().filter(|other| other.words == record.words).nth(1).is_some();
        let mut usual: Vec<&Record> = fitting.iter().filter(is_repeated).copied().collect();
        let plainest = fitting
            .iter()
            .rev()
            .min_by_key(|record| (Reverse(record.values.len()), record.words.count_ones()));
        usual.extend(plainest.filter(|_| usual.is_empty()));
        let always = usual.iter().fold(WordSet::MAX, |words, record| words & record.words);
        let middle = fitting.get(1..fitting.len().saturating_sub(1)).unwrap_or_default();
        usual.extend(middle.iter().filter(|record| record.words & always != 0 || record.values.len() > 2));
        let any = |words: fn(&Record) -> WordSet| usual.iter().fold(0, |all, record| all | words(record));
        Vocabulary {
            always,
            ever: any(|record| record.words),
            first: any(|record| record.first_word),
            inner: any(|record| record.inner_words),
            has_long_word: usual.iter().any(|record| record.has_long_word),
            mentions_totals: usual.iter().filter(|record| record.mentions_totals).nth(1).is_some(),
        }
    }

    /// Whether a record is worded like a move.
    pub fn admits(&self, record: &Record) -> bool {
        record.words & !self.ever == 0
    }

    /// Whether a record could be a move with other words in front of it, or else a title.
    pub fn ends_like_a_move(&self, record: &Record) -> bool {
        self.is_within(record) && record.inner_words & !self.inner == 0
    }

    fn is_within(&self, record: &Record) -> bool {
        record.words & self.always == self.always
    }

    /// Whether a record that is no move looks like a damaged one, given how many values a move has.
    pub fn resembles(&self, record: &Record, columns: usize) -> bool {
        let (values, strange_words) = (record.values.len(), (record.words & !self.ever).count_ones());
        let is_alike = if self.has_long_word {
            let starts_alike = record.first_word & self.first != 0 && strange_words <= 1 && values <= columns;
            (starts_alike && values as u32 + (record.words & self.ever).count_ones() > 1)
                || (self.always.count_ones() > 2 && self.is_within(record))
        } else {
            (values > 0 || (record.has_gap && self.always != 0))
                && (self.is_within(record) || values == 1)
                && (!record.has_long_word || (record.has_gap && strange_words == 1))
        };
        is_alike && !record.is_prose && (self.mentions_totals || !record.mentions_totals)
    }
}

pub struct Style {
    pub names: Names,
    /// Those that fit equally well. Only playing the moves can tell them apart.
    pub readings: Vec<Reading>,
    pub vocabulary: Vocabulary,
}

impl Style {
    /// The style that best explains the start of a list, unless it has no moves.
    pub fn learn(checker: &Checker, head: &[u8]) -> Option<Style> {
        let mut best: Option<((usize, isize), Style)> = None;
        for names in possible_names(checker) {
            let records = first_records(&names, head);
            let mut readings = possible_readings(checker, &names, &records);
            let score = |reading: &Reading| reading.score(&records, &checker.puzzle.start());
            let top = readings.iter().map(score).max()?;
            if top.0 > 0 && best.as_ref().is_none_or(|(other, _)| top > *other) {
                readings.retain(|reading| score(reading) == top);
                // Only where the disk could be first or last is there a real doubt about the columns.
                let first = readings[0].columns.clone();
                readings.retain(|own| {
                    own.columns == first
                        || (own.columns.len() == first.len() && own.columns != [From, Disk, To])
                });
                let fits = |record: &&Record| readings[0].read(record, &mut Vec::new()).is_some();
                let vocabulary = Vocabulary::of(&records.iter().filter(fits).collect::<Vec<_>>());
                best = Some((top, Style { names, readings, vocabulary }));
            }
        }
        best.map(|(_, style)| style)
    }
}

/// Records with enough values for a move, from the same stretch of text whatever the names.
fn first_records(names: &Names, head: &[u8]) -> Vec<Record> {
    let mut records = Vec::new();
    let mut take =
        |record: &Record, _: &[u8]| records.extend((record.values.len() >= 2).then(|| record.clone()));
    let mut scanner = Scanner::new(names);
    scanner.scan(head, &mut take);
    scanner.end_record(&[], &mut take);
    records
}

fn possible_names(checker: &Checker) -> Vec<Names> {
    let names = |pegs: Vec<&str>| {
        let each = |(words, &peg): (&&str, &Peg)| -> Vec<_> {
            words.split(' ').map(|word| (word.to_ascii_lowercase().into_bytes(), peg)).collect()
        };
        let shown =
            pegs.iter().take(checker.puzzle.start().pegs().len()).filter_map(|words| words.split(' ').next());
        let description = shown.collect::<Vec<_>>().join(", ");
        Names { description, capitals_only: false, pegs: pegs.iter().zip(Peg::ALL).flat_map(each).collect() }
    };
    if !checker.peg_names.is_empty() {
        return vec![names(checker.peg_names.iter().map(String::as_str).collect())];
    }
    let mut all = Vec::new();
    if checker.first_peg.is_none() {
        all.extend(USUAL_NAMES.map(|pegs| names(pegs.split('|').collect())));
        // In "de A a C", only the capitals are pegs.
        all.insert(
            0,
            Names { description: all[0].description.to_uppercase(), capitals_only: true, ..all[0].clone() },
        );
    }
    all.push(Names::default());
    all
}

fn possible_readings(checker: &Checker, names: &Names, records: &[Record]) -> Vec<Reading> {
    let layouts =
        if checker.columns.is_empty() { LAYOUTS.to_vec() } else { vec![checker.columns.as_slice()] };
    let first_pegs = match checker.first_peg {
        _ if !names.pegs.is_empty() => vec![None],
        None => vec![Some(1), Some(0)],
        given => vec![given],
    };
    let mut readings = Vec::new();
    for (columns, &first_peg) in
        layouts.into_iter().flat_map(|columns| first_pegs.iter().map(move |peg| (columns, peg)))
    {
        let reading =
            Reading { columns: columns.into(), first_peg, first_disk: checker.first_disk.unwrap_or(1) };
        let mut moves = Vec::new();
        let names_disk_0 = |record| {
            reading.read(record, &mut moves).is_some() && moves.iter().any(|step| step.disk == Some(0))
        };
        let from_0 = checker.first_disk.is_none() && records.iter().any(names_disk_0);
        readings.extend(from_0.then(|| Reading { first_disk: 0, ..reading.clone() }));
        readings.push(reading);
    }
    readings
}
