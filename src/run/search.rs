//! Finds the next step at which something happens, without going through the steps before it.

use super::graph::{Action, Call, CallId};
use super::{Moment, Run};

/// What a note or a scene can be tied to.
#[derive(Clone, Copy)]
pub enum Happening {
    CallStarts,
    CallReturns,
    /// A call that makes no calls returns.
    BaseCase,
}

impl Happening {
    fn is(self, action: Action, call: &Call) -> bool {
        match self {
            Happening::CallStarts => action == Action::Enter,
            Happening::CallReturns => action == Action::Return,
            Happening::BaseCase => {
                action == Action::Return && call.body.iter().all(|own| own.action.inner().is_none())
            }
        }
    }
}

impl Run {
    /// The first moment after a step at which this happens in one of the wanted calls.
    pub(crate) fn find_after(
        &self,
        step: u128,
        happening: Happening,
        is_wanted: impl Fn(CallId) -> bool,
    ) -> Option<Moment> {
        let calls = &self.graph.calls;
        let is_it = |id: CallId, action: Action| happening.is(action, &calls[id]) && is_wanted(id);
        let mut holds_it: Vec<bool> = Vec::new();
        for (id, call) in calls.iter().enumerate() {
            let mut actions = call.body.iter().map(|statement| statement.action);
            holds_it.push(
                actions
                    .any(|action| is_it(id, action) || action.inner().is_some_and(|inner| holds_it[inner])),
            );
        }

        // The rest of each body that the search is in, and the steps that it has passed.
        let (mut stack, mut passed) = (vec![(self.graph.root, calls[self.graph.root].body.iter())], 0);
        while let Some((id, rest)) = stack.last_mut() {
            let Some(statement) = rest.next() else {
                stack.pop();
                continue;
            };
            passed += statement.action.steps();
            if passed > step && is_it(*id, statement.action) {
                return self.at_step(passed).ok();
            }
            match statement.action.inner() {
                Some(inner) if holds_it[inner] && passed + self.totals(inner).steps > step => {
                    stack.push((inner, calls[inner].body.iter()))
                }
                Some(inner) => passed += self.totals(inner).steps,
                None => {}
            }
        }
        None
    }
}
