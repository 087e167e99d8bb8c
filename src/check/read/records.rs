//! Finds the stretches of a list that one `print` could have made, and lines them up as a table.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;

use super::tokens::{Kind, Token, lines, trimmed};
use super::vocabulary::{BEFORE_DISK, BEFORE_FROM, BEFORE_TO};
use crate::check::Column;

/// Enough to learn from.
const MOST_RECORDS: usize = 128;
/// Fewer, since many lengths and starts are tried.
const MOST_RECORDS_OF_A_LENGTH: usize = 32;
const MOST_TABLES: usize = 24;
/// No move takes more tokens than this.
const LONGEST_RECORD: usize = 64;

const CUES: [(&str, Column); 3] =
    [(BEFORE_FROM, Column::From), (BEFORE_TO, Column::To), (BEFORE_DISK, Column::Disk)];

pub type Record<'a> = &'a [Token<'a>];

/// Records with words, numbers and marks in the same places.
pub struct Table<'a> {
    pub records: Vec<Record<'a>>,
    varies: Vec<bool>,
    /// For each column, what the wording before it says that it is.
    cues: Vec<Option<Column>>,
}

/// A table for each kind of line.
pub fn by_line<'a>(tokens: &'a [Token<'a>]) -> Vec<Table<'a>> {
    tables(lines(tokens))
}

/// For lists that are not a move a line: tables of the text cut into equal lengths, from each start.
pub fn by_length<'a>(tokens_without_line_ends: &'a [Token<'a>]) -> Vec<Table<'a>> {
    let tokens = tokens_without_line_ends;
    let every_start = |length| (0..length).filter_map(move |start| table_of_length(tokens, length, start));
    likely_lengths(tokens).into_iter().flat_map(every_start).collect()
}

fn table_of_length<'a>(tokens: &'a [Token<'a>], length: usize, start: usize) -> Option<Table<'a>> {
    let records = tokens.get(start..)?.chunks_exact(length).take(MOST_RECORDS_OF_A_LENGTH);
    let table = tables(records).into_iter().next()?;
    let second = table.records.get(1)?;
    // A move that takes several lines does not start in the middle of one.
    let is_cut_wrongly = table.crosses_lines() && !starts_its_line(&second[0], tokens);
    (!is_cut_wrongly).then_some(table)
}

fn starts_its_line(own: &Token, tokens: &[Token]) -> bool {
    let mut earlier = tokens.iter().take_while(|token| token.end < own.end);
    !earlier.any(|token| token.line == own.line && token.is_value())
}

/// Wording comes round once a move. Bare values have none, but then a move is two to four of them.
fn likely_lengths(tokens: &[Token]) -> Vec<usize> {
    let mut last_seen = HashMap::new();
    let mut distances = Vec::new();
    for (at, token) in tokens.iter().enumerate().take(MOST_RECORDS_OF_A_LENGTH * LONGEST_RECORD) {
        if let Some(earlier) = last_seen.insert(token.text, at) {
            distances.push(at - earlier);
        }
    }
    distances.retain(|distance| (5..=LONGEST_RECORD).contains(distance));
    let commonest = commonest_first(distances.into_iter()).into_iter().take(2);
    (2..=4).chain(commonest).collect()
}

fn tables<'a>(records: impl Iterator<Item = Record<'a>>) -> Vec<Table<'a>> {
    let records = records.map(trimmed).filter(|record| (2..=LONGEST_RECORD).contains(&record.len()));
    let outline = |record: &Record<'a>| record.iter().map(Token::outline).collect::<Vec<_>>();
    let sample = |group: Vec<Record<'a>>| Table::new(group.into_iter().take(MOST_RECORDS).collect());
    grouped(records, outline).into_iter().take(MOST_TABLES).map(sample).collect()
}

/// Items with equal keys together. The largest group comes first, and of equal ones the earliest.
pub fn grouped<Item, Key: Hash + Eq>(
    items: impl Iterator<Item = Item>,
    key: impl Fn(&Item) -> Key,
) -> Vec<Vec<Item>> {
    let mut places = HashMap::new();
    let mut groups: Vec<Vec<Item>> = Vec::new();
    for item in items {
        let place = *places.entry(key(&item)).or_insert(groups.len());
        if place == groups.len() {
            groups.push(Vec::new());
        }
        groups[place].push(item);
    }
    groups.sort_by_key(|group| Reverse(group.len()));
    groups
}

/// Each different value once.
pub fn commonest_first<Value: Hash + Eq + Copy>(values: impl Iterator<Item = Value>) -> Vec<Value> {
    grouped(values, |&value| value).iter().map(|group| group[0]).collect()
}

impl<'a> Table<'a> {
    pub fn new(records: Vec<Record<'a>>) -> Self {
        let mut table = Table { records, varies: Vec::new(), cues: Vec::new() };
        let mut cue = None;
        for (column, token) in table.example().iter().enumerate() {
            let varies = table.texts(column).any(|text| !text.eq_ignore_ascii_case(token.text));
            table.varies.push(varies);
            table.cues.push(cue);
            let said = CUES.into_iter().find(|(words, _)| token.is_one_of(words)).map(|(_, role)| role);
            // A field uses up the cue before it.
            cue = if table.is_field(column) { None } else { said.or(cue) };
        }
        table
    }

    /// The first record, which stands for all of them in what they share.
    pub fn example(&self) -> Record<'a> {
        self.records[0]
    }

    pub fn texts(&self, column: usize) -> impl Iterator<Item = &'a str> {
        self.records.iter().map(move |record| record[column].text)
    }

    pub fn numbers(&self, column: usize) -> Vec<i64> {
        self.records.iter().filter_map(|record| record[column].number()).collect()
    }

    pub fn varies(&self, column: usize) -> bool {
        self.varies[column]
    }

    /// A number is never wording: it may change further on.
    pub fn is_field(&self, column: usize) -> bool {
        self.varies(column) || self.holds_numbers(column)
    }

    pub fn cue(&self, column: usize) -> Option<Column> {
        self.cues[column]
    }

    pub fn is_called_disk(&self, column: usize) -> bool {
        self.holds_numbers(column) && self.cue(column) == Some(Column::Disk)
    }

    /// However wrong its pegs, a solver moves the smallest disk, the next, and the smallest again.
    pub fn shows_disks(&self, column: usize) -> bool {
        self.is_called_disk(column) || matches!(self.numbers(column)[..], [1, 2, 1, ..] | [0, 1, 0, ..])
    }

    /// Whether a column's numbers only ever rise or only ever fall, as a step's or a clock's do.
    pub fn counts(&self, column: usize) -> bool {
        let numbers = self.numbers(column);
        numbers.len() > 2 && (numbers.is_sorted() || numbers.iter().rev().is_sorted())
    }

    /// The columns of words and numbers.
    pub fn value_columns(&self) -> impl DoubleEndedIterator<Item = usize> + use<'a> {
        let example = self.example();
        (0..example.len()).filter(|&column| example[column].is_value())
    }

    pub fn holds_numbers(&self, column: usize) -> bool {
        self.example()[column].kind == Kind::Number
    }

    /// Whether one column's value follows from another's.
    pub fn follows_from(&self, column: usize, other: usize) -> bool {
        let mut known = HashMap::new();
        self.texts(other).zip(self.texts(column)).all(|(key, text)| *known.entry(key).or_insert(text) == text)
    }

    pub fn crosses_lines(&self) -> bool {
        let crossing = self.records.iter().filter(|record| record[0].line != record[record.len() - 1].line);
        crossing.count() * 2 > self.records.len()
    }
}
