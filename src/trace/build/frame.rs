//! A call that has not ended: its variables, and what its line has done so far.

use std::ops::Range;
use std::sync::Arc;

use super::figures::Drawn;
use super::memory::{Place, Variable};
use super::work::Work;
use crate::run::datum::Datum;
use crate::run::graph::{Call, CallId, Card};
use crate::trace::event::Name;

#[derive(Default)]
pub struct Frame<'a> {
    pub call: Call,
    /// As they were when it started.
    pub arguments: Vec<Arc<Datum>>,
    /// Its parameters come first.
    pub variables: Vec<Variable>,
    /// Those that exist only on some lines, each with the one of the same name that it hides.
    pub scopes: Vec<(Name, Range<u32>, Option<Variable>)>,
    /// The variables as a card, with the time at which that was made.
    pub card: Option<(Arc<Card>, u64)>,
    /// What its caller had in the data pane.
    pub inherited: Drawn,
    /// The places that it gave to its last few calls.
    pub given: Vec<Place>,
    pub line: Option<u32>,
    pub work: Option<Work<'a>>,
    /// The step that it is in. That is added when it is over, so that it shows its own effects.
    pub pending: Option<Pending>,
    /// Each variable that the step has changed, with its value before and after.
    pub changed: Vec<(Name, Option<Arc<Datum>>, Arc<Datum>)>,
    pub printed: String,
    /// Since it last made a call: how many lines have run, and how many of those have no step.
    pub lines_in_a_row: usize,
    pub lines_folded: u64,
    /// The time at which it began to wait.
    pub waiting_since: u64,
}

impl Frame<'_> {
    /// Comes before a variable is set by the line that declares it.
    pub fn declare(&mut self, name: &Name, lines: &Range<u32>) {
        if !self.scopes.iter().any(|(own, own_lines, _)| own == name && own_lines == lines) {
            let hidden = self.variables.iter().find(|variable| variable.name == *name).cloned();
            self.scopes.push((name.clone(), lines.clone(), hidden));
        }
    }

    pub fn go_to(&mut self, line: u32) {
        (self.line, self.work, self.pending) = (Some(line), None, Some(Pending::Line));
        while let Some((name, _, hidden)) = self.scopes.pop_if(|(_, lines, _)| !lines.contains(&line)) {
            let own = self.variables.iter().position(|variable| variable.name == name);
            self.variables.splice(own.map_or(0..0, |own| own..own + 1), hidden);
            self.card = None;
        }
    }

    pub fn note_change(&mut self, name: &Name, earlier: Option<Arc<Datum>>, now: &Arc<Datum>) {
        match self.changed.iter_mut().find(|(own, ..)| own == name) {
            Some((.., latest)) => *latest = now.clone(),
            None => self.changed.push((name.clone(), earlier, now.clone())),
        }
        self.pending.get_or_insert(Pending::Line);
    }

    pub fn forget_effects(&mut self) {
        self.changed.clear();
        self.printed.clear();
    }
}

pub enum Pending {
    /// With the key of its caption.
    Enter(&'static str),
    Line,
    Resume {
        callee: CallId,
        caption: &'static str,
    },
}

/// The value of a variable, among a call's own or else the shared ones.
pub fn value_named(name: &str, variables: &[Variable], globals: &[Variable]) -> Option<Arc<Datum>> {
    variables.iter().chain(globals).find(|variable| &*variable.name == name)?.value()
}
