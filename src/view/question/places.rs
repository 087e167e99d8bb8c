//! Finds where a run is at many steps, in one walk down the graph.
//!
//! `Run::at_step` starts from the top each time, which is slow if one call makes thousands of others.

use crate::run::Run;
use crate::run::graph::{Action, Call, CallId};

/// One statement of one distinct call.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct StatementAt {
    pub call: CallId,
    pub statement: usize,
}

/// The top of the stack at one step.
#[derive(Debug, Clone, Copy)]
pub struct Place {
    pub step: u128,
    pub running: StatementAt,
    pub caller: Option<StatementAt>,
    pub callers_caller: Option<StatementAt>,
}

impl StatementAt {
    pub fn action(self, run: &Run) -> Action {
        run.call(self.call).body[self.statement].action
    }

    /// Which of its call's sub-calls the statement makes, counted from 1.
    pub fn call_number(self, run: &Run) -> usize {
        let earlier = &run.call(self.call).body[..self.statement];
        1 + earlier.iter().filter(|statement| matches!(statement.action, Action::Call(_))).count()
    }
}

/// The calls that a call makes itself, in order.
pub fn sub_calls(call: &Call) -> impl Iterator<Item = CallId> {
    call.body.iter().filter_map(|statement| match statement.action {
        Action::Call(callee) => Some(callee),
        _ => None,
    })
}

/// The places at `steps`, which must rise. The start and the finish have none, since no call runs.
pub fn places_at(run: &Run, steps: &[u128]) -> Vec<Place> {
    let wanted = steps.strip_prefix(&[0]).unwrap_or(steps);
    let mut walk = Walk { run, wanted, found: Vec::new() };
    walk.through(run.graph.root, 0, None, None);
    walk.found
}

struct Walk<'a> {
    run: &'a Run,
    /// The steps that are still ahead.
    wanted: &'a [u128],
    found: Vec<Place>,
}

impl Walk<'_> {
    /// Goes through a call that starts just after `step`, and into the sub-calls that hold a wanted step.
    fn through(
        &mut self,
        call: CallId,
        mut step: u128,
        caller: Option<StatementAt>,
        callers_caller: Option<StatementAt>,
    ) {
        for (index, statement) in self.run.call(call).body.iter().enumerate() {
            let running = StatementAt { call, statement: index };
            step += statement.action.steps();
            if self.wanted.first() == Some(&step) {
                self.found.push(Place { step, running, caller, callers_caller });
                self.wanted = &self.wanted[1..];
            }
            if let Some(inner) = statement.action.inner() {
                let last_inside = step + self.run.totals(inner).steps;
                if self.wanted.first().is_some_and(|&next| next <= last_inside) {
                    self.through(inner, step, Some(running), caller);
                }
                step = last_inside;
            }
        }
    }
}
