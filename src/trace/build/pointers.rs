//! Which of a call's variables point into a list, a grid or a table, and which cells it works on.

use std::collections::HashMap;
use std::ops::Range;

use super::code::{Code, Word, closing};
use super::functions::Summary;
use super::memory::Variable;
use crate::run::datum::{Datum, Kind};
use crate::run::source::TokenKind;
use crate::trace::event::Name;

/// What textbooks call the two ends of a range, a single place, and a place in a grid.
const LOW_ENDS: [&str; 8] = ["lo", "low", "left", "l", "start", "first", "begin", "from"];
const HIGH_ENDS: [&str; 7] = ["hi", "high", "right", "r", "end", "last", "stop"];
const PLACES: [&str; 5] = ["index", "idx", "pos", "position", "mid"];
const GRID_PLACES: [[&str; 2]; 4] = [["row", "column"], ["row", "col"], ["r", "c"], ["i", "j"]];
const METHODS_OF_PLACES: [&str; 6] = ["swap", "get", "get_mut", "split_at", "split_at_mut", "charAt"];

pub type Pointers = Vec<(Name, usize)>;

/// For each variable of a function, the names in its first brackets and in its second: `grid[row][column]`.
#[derive(Default)]
pub struct Subscripts<'a>(HashMap<&'a str, [Vec<&'a str>; 2]>);

impl<'a> Subscripts<'a> {
    pub fn of(function: &Summary, code: &Code<'a>) -> Subscripts<'a> {
        let words = function.lines.clone().map_or(Vec::new(), |lines| code.words(lines));
        let mut subscripts = Subscripts::default();
        for (at, word) in words.iter().enumerate().filter(|(_, word)| word.kind == TokenKind::Name) {
            let text = |ahead: usize| words.get(at + ahead).map_or("", |word| word.text);
            let is_method = text(1) == "." && METHODS_OF_PLACES.contains(&text(2)) && text(3) == "(";
            let mut open =
                Some(if is_method { at + 3 } else { at + 1 }).filter(|_| is_method || text(1) == "[");
            for level in 0..2 {
                let Some((start, end)) = open.and_then(|open| Some((open, closing(&words, open)?))) else {
                    break;
                };
                subscripts.0.entry(word.text).or_default()[level]
                    .extend(plain_names(&words[start + 1..=end]));
                open = Some(end + 1).filter(|&next| words.get(next).is_some_and(|word| word.text == "["));
            }
        }
        subscripts
    }

    /// `self.grid` is written `self.grid[…]`, and so goes by its last name.
    pub fn of_variable(&self, name: &str) -> Option<&[Vec<&'a str>; 2]> {
        self.0.get(name.rsplit('.').next()?)
    }

    fn has(&self, variable: &str, level: usize, index: &str) -> bool {
        self.of_variable(variable).is_some_and(|levels| levels[level].contains(&index))
    }

    fn is_index_of_any(&self, index: &str) -> bool {
        self.0.values().flatten().any(|names| names.contains(&index))
    }
}

/// The variables in some brackets, given with the closing one, but not those further in.
fn plain_names<'a>(words: &[Word<'a>]) -> Vec<&'a str> {
    let is_plain = |pair: &&[Word]| {
        pair[0].kind == TokenKind::Name
            && pair[0].depth == words[0].depth
            && !matches!(pair[1].text, "." | "[" | "(")
    };
    words.windows(2).filter(is_plain).map(|pair| pair[0].text).collect()
}

/// A running call, as far as pointers go.
pub struct Indexes<'a> {
    pub function: &'a Summary,
    pub subscripts: &'a Subscripts<'a>,
    /// Its parameters come first.
    pub variables: &'a [Variable],
}

impl Indexes<'_> {
    fn parameters(&self) -> &[Variable] {
        &self.variables[..self.function.parameters.len()]
    }

    fn number(&self, name: &str) -> Option<(Name, usize)> {
        let variable = self.variables.iter().find(|variable| &*variable.name == name)?;
        Some((variable.name.clone(), variable.observed.value.integer()?.try_into().ok()?))
    }

    /// A parameter with a usual name points into the first list, unless the code says otherwise.
    fn points_into(&self, list: &str, index: &str) -> bool {
        let is_list = |variable: &&Variable| {
            matches!(variable.observed.value.kind, Kind::List | Kind::Text | Kind::Tuple)
        };
        let is_first_list = self.parameters().iter().find(is_list).is_none_or(|first| &*first.name == list);
        let has_usual_name = [&LOW_ENDS[..], &HIGH_ENDS, &PLACES].concat().contains(&index)
            || (self.function.lines.is_none() && index == "i");
        let is_parameter = self.parameters().iter().any(|parameter| &*parameter.name == index);
        let is_given = self.variables.iter().all(|own| &*own.name != list)
            || self.parameters().iter().any(|own| &*own.name == list);
        self.subscripts.has(list, 0, index)
            || (is_first_list
                && is_given
                && is_parameter
                && has_usual_name
                && !self.subscripts.is_index_of_any(index))
    }

    /// One may point just past the end.
    pub fn in_cells(&self, list: &str, cells: usize) -> Pointers {
        let numbers = self.variables.iter().filter(|variable| variable.observed.value.integer().is_some());
        let indexes = numbers.filter(|variable| self.points_into(list, &variable.name));
        indexes
            .filter_map(|variable| self.number(&variable.name))
            .filter(|&(_, index)| index <= cells)
            .collect()
    }

    /// The two parameters that bound a range, as they are: the high one may or may not be inside it.
    pub fn ends(&self, list: &str) -> Option<Range<i128>> {
        let end = |usual: &[&str], letter: &str| {
            let is_it = |own: &&Variable| {
                (usual.contains(&&*own.name) || &*own.name == letter) && self.points_into(list, &own.name)
            };
            self.parameters().iter().find(is_it)?.observed.value.integer()
        };
        Some(end(&LOW_ENDS, "i")?..end(&HIGH_ENDS, "j")?)
    }

    /// The row and the column, or just the row.
    pub fn in_grid(&self, grid: &str) -> Pointers {
        let at_level = |level: usize| {
            let mut indexes =
                self.variables.iter().filter(|variable| self.subscripts.has(grid, level, &variable.name));
            indexes.find_map(|variable| self.number(&variable.name))
        };
        let usual = |[row, column]: &[&str; 2]| Some(vec![self.number(row)?, self.number(column)?]);
        match (at_level(0), at_level(1)) {
            (Some(row), column) => [row].into_iter().chain(column).collect(),
            (None, _) if self.function.lines.is_none() => {
                GRID_PLACES.iter().find_map(usual).unwrap_or_default()
            }
            (None, _) => Vec::new(),
        }
    }

    /// Each variable that is a key, or else all the arguments that differ, if together they are one.
    pub fn in_table(&self, name: &str, table: &Datum) -> Pointers {
        let row_of = |is_key: &dyn Fn(&Datum) -> bool| {
            table.entries.iter().position(|entry| entry.key.as_ref().is_some_and(|key| is_key(key)))
        };
        let varying = self.parameters().iter().zip(&self.function.parameters).filter(|(_, own)| own.varies);
        let varying: Vec<&Variable> =
            varying.map(|(variable, _)| variable).filter(|own| own.observed.value.is_scalar()).collect();
        let is_index = |variable: &&Variable| {
            self.subscripts.has(name, 0, &variable.name)
                || matches!(varying[..], [only] if only.name == variable.name)
        };
        let pointer = |variable: &Variable| {
            Some((variable.name.clone(), row_of(&|key| key.looks_like(&variable.observed.value))?))
        };
        let pointers: Pointers = self.variables.iter().filter(is_index).filter_map(pointer).collect();
        let is_all_of_them =
            |key: &Datum| varying.len() > 1 && key.values().eq(varying.iter().map(|own| &own.observed.value));
        match row_of(&is_all_of_them).filter(|_| pointers.is_empty()) {
            Some(row) => {
                vec![(varying.iter().map(|own| &*own.name).collect::<Vec<_>>().join(", ").into(), row)]
            }
            None => pointers,
        }
    }
}
