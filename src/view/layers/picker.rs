//! Whatever belongs to one statement of one call.
//!
//! A frame asks for what its moment needs. A page carries a table of it all, and its script picks.

use std::collections::HashMap;
use std::mem::discriminant;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Serialize, Serializer};

use super::Distinct;
use crate::run::graph::{CallId, Statement};
use crate::run::{Moment, Run, Visit};
use crate::view::lesson_text::LessonText;

/// A call, and the statement that it is at. At the start and the finish, the first call is at none.
#[derive(Debug, Clone, Copy)]
pub struct Spot {
    pub call: CallId,
    pub statement: Option<usize>,
}

impl Spot {
    pub fn of_visit(visit: &Visit) -> Spot {
        Spot { call: visit.call, statement: Some(visit.statement) }
    }

    pub fn running(moment: &Moment) -> Spot {
        moment.visits.last().map_or(Spot::outside(&moment.run), Spot::of_visit)
    }

    fn outside(run: &Run) -> Spot {
        Spot { call: run.graph.root, statement: None }
    }

    pub fn statement(self, run: &Run) -> Option<&Statement> {
        self.statement.map(|index| &run.call(self.call).body[index])
    }
}

/// How much of a spot a picker looks at. The less, the smaller a page's table.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Per {
    /// The function, the line's name, and the kind of action.
    Line,
    Call,
    Statement,
}

/// Numbers for the statements and the lines of a run. Number 0 of each is the spot outside all calls.
pub struct Numbering {
    pub statements: Vec<Spot>,
    /// The number of each statement's line.
    pub line_of: Vec<usize>,
    /// A spot on each line.
    lines: Vec<Spot>,
}

impl Numbering {
    pub fn of(run: &Run) -> Numbering {
        let outside = Spot::outside(run);
        let mut numbering = Numbering { statements: vec![outside], line_of: vec![0], lines: vec![outside] };
        let mut known = HashMap::new();
        for (id, call) in run.graph.calls.iter().enumerate() {
            for (index, statement) in call.body.iter().enumerate() {
                let spot = Spot { call: id, statement: Some(index) };
                let line = (call.function, &statement.line, discriminant(&statement.action));
                let number = *known.entry(line).or_insert_with(|| {
                    numbering.lines.push(spot);
                    numbering.lines.len() - 1
                });
                numbering.statements.push(spot);
                numbering.line_of.push(number);
            }
        }
        numbering
    }
}

type Pick<T> = dyn Fn(&LessonText, Spot) -> T + Send + Sync;

pub struct Picker<T> {
    texts: Arc<LessonText>,
    per: Per,
    pick: Box<Pick<T>>,
}

impl<T> Picker<T> {
    pub fn new(
        texts: &Arc<LessonText>,
        per: Per,
        pick: impl Fn(&LessonText, Spot) -> T + Send + Sync + 'static,
    ) -> Picker<T> {
        Picker { texts: texts.clone(), per, pick: Box::new(pick) }
    }

    pub fn at(&self, spot: Spot) -> T {
        // A frame must not see more than a page's table does.
        let statement = spot.statement.filter(|_| !matches!(self.per, Per::Call));
        (self.pick)(&self.texts, Spot { statement, ..spot })
    }
}

/// For each line, call or statement in turn, the place of its entry.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Answers {
    per: Per,
    picks: Vec<usize>,
    #[cfg_attr(test, ts(type = "unknown[]"))]
    entries: Distinct,
}

/// A picker as a page carries it: the place of its [`Answers`] among the page's [`Tables`].
#[cfg(test)]
#[derive(ts_rs::TS)]
#[ts(type = "number & { entry?: T }")]
pub struct Table<T: ts_rs::TS>(T);

/// The answers of all the pickers that have been serialized, each once: panes in several sizes and languages
/// have many in common. It must be the last thing that a page serializes.
#[derive(Clone, Default)]
pub struct Tables(Arc<Mutex<Distinct>>);

impl Tables {
    fn lock(&self) -> MutexGuard<'_, Distinct> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Serialize for Tables {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.lock().serialize(serializer)
    }
}

impl<T: Serialize> Serialize for Picker<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let numbering = self.texts.numbering();
        let spots = match self.per {
            Per::Line => &numbering.lines,
            Per::Call => &(0..self.texts.calls.len()).map(|call| Spot { call, statement: None }).collect(),
            Per::Statement => &numbering.statements,
        };
        let mut entries = Distinct::default();
        let picks = spots.iter().map(|&spot| entries.add(&self.at(spot))).collect();
        self.texts.tables.lock().add(&Answers { per: self.per, picks, entries }).serialize(serializer)
    }
}
