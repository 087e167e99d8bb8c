//! What a user's own program has besides its calls: its code, its output and its data.
//!
//! Equal calls may print at different places and meet different data, so these go by step, not by call.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::datum::Datum;
use super::source::Source;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Program {
    pub source: Option<Source>,
    /// For a statement of several lines: the last of them, by the first.
    pub long_statements: BTreeMap<usize, usize>,
    /// Each piece of output, with the step that prints it.
    pub output: Vec<(u64, String)>,
    pub figures: Vec<FigureHistory>,
    /// The numbers and words that all calls share, as in `wanted = 51`.
    pub shared: Changes<Vec<String>>,
}

/// Each value, with the step from which it holds. Before the first comes the default.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Changes<T>(pub Vec<(u64, T)>);

impl<T: PartialEq + Default> Changes<T> {
    /// Keeps a value if it differs from the last. Steps must rise.
    pub fn note(&mut self, step: u64, value: T) {
        if self.0.last().map_or(value != T::default(), |(_, last)| *last != value) {
            self.0.push((step, value));
        }
    }
}

/// What one place in the data pane shows, as the run goes on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FigureHistory {
    pub form: FigureForm,
    pub changes: Changes<Option<Figure>>,
}

/// If one variable's values suggest several, the later one is used.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum FigureForm {
    Cells,
    Grid,
    Table,
    Nodes,
}

/// A value as it is at one step, and what the running call has to do with it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub name: Arc<str>,
    pub value: Arc<Datum>,
    /// What it was, if this step changed it.
    pub earlier: Option<Arc<Datum>>,
    /// What the running call works on.
    pub portion: Portion,
    /// Variables, each with the number of the cell that it points at.
    pub pointers: Vec<(Arc<str>, usize)>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Portion {
    #[default]
    Whole,
    Cells(Range<usize>),
    /// See [`Datum::at`].
    Inner(Vec<usize>),
}
