//! A run of a program, stored as a graph of shared calls.
//!
//! 64 disks take 2^64 - 1 moves but under 200 distinct calls. Each is stored once with its
//! totals, so one walk down from the first call reaches any moment, with no replay.

mod builder;
mod cut_short;
pub(crate) mod datum;
pub(crate) mod graph;
mod listing;
mod moment;
mod moves;
mod names;
mod part;
pub(crate) mod program;
mod search;
pub(crate) mod source;
mod stops;
mod story;
mod totals;
mod towers;
mod value;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use builder::Builder;
use graph::{Action, Call, CallId, Graph};
pub use listing::Language;
pub(crate) use listing::{Line, Listing};
pub(crate) use moment::Visit;
pub use moment::{Event, Moment};
pub use moves::Moves;
pub use part::{MoveRange, Part, Step};
pub(crate) use search::Happening;
pub(crate) use stops::Stops;
pub(crate) use story::{Form, Outcome, Reason, Story, Subject};
pub(crate) use totals::Totals;
pub(crate) use towers::TowerMove;
pub(crate) use value::{Facts, Value};

use crate::Result;
use crate::numbers::counted;
use crate::puzzle::{Peg, Puzzle};

/// Every call and move that a program makes. Cheap to clone, however long it is.
///
/// ```
/// use hanoi_lab::*;
/// let run = solve(64)?;
/// assert_eq!(run.move_count(), u64::MAX.into());
/// let halfway = run.after_move(1 << 63)?;
/// assert_eq!(halfway.event(), Event::Move(Move { disk: 64, from: A, to: C }));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Graph", into = "Graph")]
pub struct Run {
    pub(crate) graph: Arc<Graph>,
    totals: Arc<[Totals]>,
}

impl Run {
    /// The puzzle that it works on. For a run with no board, that has no disks.
    pub fn puzzle(&self) -> Puzzle {
        self.subject().puzzle().unwrap_or_default()
    }

    /// How many moves it makes.
    ///
    /// # Panics
    /// If the recording was [cut short](Run::why_cut_short), since the count is then unknown.
    #[track_caller]
    pub fn move_count(&self) -> u128 {
        self.assert_whole("recorded_moves");
        self.recorded_moves()
    }

    /// The moves up to its end, or up to where it was [cut short](Run::why_cut_short).
    pub fn recorded_moves(&self) -> u128 {
        self.totals(self.graph.root).moves
    }

    /// How many calls it makes, the first one and the base cases included.
    ///
    /// # Panics
    /// If the recording was [cut short](Run::why_cut_short), since the count is then unknown.
    #[track_caller]
    pub fn call_count(&self) -> u128 {
        self.assert_whole("recorded_calls");
        self.recorded_calls()
    }

    /// The calls up to its end, or up to where it was [cut short](Run::why_cut_short).
    pub fn recorded_calls(&self) -> u128 {
        self.totals(self.graph.root).calls
    }

    /// The most calls that are ever on the stack at once.
    ///
    /// # Panics
    /// If the recording was [cut short](Run::why_cut_short), since the count is then unknown.
    #[track_caller]
    pub fn deepest_stack(&self) -> usize {
        self.assert_whole("recorded_depth");
        self.recorded_depth()
    }

    /// The deepest stack up to its end, or up to where it was [cut short](Run::why_cut_short).
    pub fn recorded_depth(&self) -> usize {
        self.totals(self.graph.root).depth
    }

    /// The number of its last step. Step 0 is the start; each line of code that runs is one more.
    pub fn last_step(&self) -> u128 {
        self.totals(self.graph.root).steps + u128::from(self.outcome().is_finished())
    }

    /// How many moves disk 1, 2, 3... makes.
    ///
    /// ```
    /// assert_eq!(hanoi_lab::solve(4)?.moves_by_disk(), [8, 4, 2, 1]);
    /// # Ok::<(), hanoi_lab::Error>(())
    /// ```
    ///
    /// # Panics
    /// If the recording was [cut short](Run::why_cut_short), since the count is then unknown.
    #[track_caller]
    pub fn moves_by_disk(&self) -> Vec<u128> {
        self.assert_whole("recorded_moves_by_disk");
        self.recorded_moves_by_disk()
    }

    /// Each disk's moves up to its end, or up to where it was [cut short](Run::why_cut_short).
    pub fn recorded_moves_by_disk(&self) -> Vec<u128> {
        let mut moves = vec![0; self.puzzle().disks().into()];
        let mut times_made = vec![0; self.graph.calls.len()];
        times_made[self.graph.root] = 1;
        for (id, call) in self.graph.calls.iter().enumerate().rev() {
            for statement in &call.body {
                match statement.action {
                    Action::Move(step) => moves[usize::from(step.disk) - 1] += times_made[id],
                    Action::Call(inner) | Action::Group(inner) => times_made[inner] += times_made[id],
                    _ => {}
                }
            }
        }
        moves
    }

    pub(crate) fn subject(&self) -> Subject {
        self.graph.story.subject
    }

    pub(crate) fn form(&self) -> Form {
        self.graph.story.form
    }

    pub(crate) fn outcome(&self) -> &Outcome {
        &self.graph.story.outcome
    }

    pub(crate) fn has_board(&self) -> bool {
        matches!(self.subject(), Subject::Board(_))
    }

    /// Those that its code is written in.
    pub(crate) fn languages(&self) -> Vec<Language> {
        let first = self.graph.functions.first();
        first.iter().flat_map(|function| function.listings.keys().copied()).collect()
    }

    pub(crate) fn call(&self, id: CallId) -> &Call {
        &self.graph.calls[id]
    }

    pub(crate) fn totals(&self, id: CallId) -> &Totals {
        &self.totals[id]
    }

    /// Our solvers have these, in several languages.
    pub(crate) fn has_listings(&self) -> bool {
        self.graph.functions.iter().any(|function| !function.listings.is_empty())
    }

    pub(crate) fn has_code(&self) -> bool {
        self.has_listings() || self.graph.program.source.is_some()
    }

    /// Whether its calls are a user's own.
    pub(crate) fn is_traced(&self) -> bool {
        self.form() == Form::Recursion && !self.has_listings()
    }

    pub(crate) fn signature(&self, id: CallId, peg_name: impl Fn(Peg) -> String) -> String {
        let call = self.call(id);
        self.graph.functions[call.function].signature(&call.arguments, peg_name)
    }
}

impl TryFrom<Graph> for Run {
    type Error = crate::Error;

    fn try_from(graph: Graph) -> Result<Run> {
        let totals = totals::add_up(&graph)?.into();
        debug_assert_eq!(names::first_unknown(&graph), None);
        Ok(Run { totals, graph: Arc::new(graph) })
    }
}

impl From<Run> for Graph {
    fn from(run: Run) -> Graph {
        Arc::unwrap_or_clone(run.graph)
    }
}

impl PartialEq for Run {
    fn eq(&self, other: &Run) -> bool {
        self.graph == other.graph
    }
}

impl std::fmt::Debug for Run {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Totals { moves, calls, .. } = *self.totals(self.graph.root);
        let ending = self.why_cut_short().map(|why| format!(", and then {why}")).unwrap_or_default();
        write!(out, "Run({}, {}{ending})", counted(moves, "move"), counted(calls, "call"))
    }
}
