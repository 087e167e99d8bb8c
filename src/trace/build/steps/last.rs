//! The last step, and the graph that all of them make.

use super::Steps;
use crate::check::Judgement;
use crate::run::graph::{Action, Call, Graph, Statement};
use crate::run::program::Program;
use crate::run::{Outcome, Reason};
use crate::trace::build::ending::Ending;
use crate::trace::build::story::{Summary, story};
use crate::trace::build::variables::Variables;

impl Steps<'_> {
    pub fn finish(mut self, stop: Option<Reason>, judgement: Option<&Judgement>) -> Graph {
        let refusal = judgement.filter(|judgement| judgement.refusal.is_some());
        let is_unfinished = self.stack.len() > 1 && refusal.is_none();
        let stop = stop.or(is_unfinished.then_some(Reason::Unfinished));
        let stop = self.add_last_step(stop, refusal);
        // Calls that were stopped never return: each ends at the call that it was waiting for.
        while self.is_shown() {
            let id = self.finished.add(std::mem::take(&mut self.stack.last_mut().expect("it is shown").call));
            self.last_ended = Some(id);
            self.stack.pop();
            self.shows_program &= !self.stack.is_empty();
            if !self.stack.is_empty() {
                self.name_awaited_call(id);
            }
        }

        let root = self.last_ended.expect("the program is shown unless it made a call");
        let calls: Vec<Call> = self.finished.calls.into_iter().collect();
        let (first, calls_made, deepest) = (self.title, self.calls_made, self.deepest);
        let mut story = story(
            Summary { root: &calls[root], first, calls_made, deepest },
            judgement,
            self.functions,
            self.code,
        );
        story.outcome = stop.map_or(story.outcome, Outcome::CutShort);
        let Variables { figures, shared, .. } = self.variables;
        let program = Program {
            source: None,
            long_statements: self.code.long_statements(),
            output: self.output,
            figures: figures.finish(),
            shared,
        };
        Graph { story, functions: self.functions.for_graph(), calls, root, program }
    }

    /// Gives back the reason, if the run ends with it.
    fn add_last_step(&mut self, stop: Option<Reason>, refusal: Option<&Judgement>) -> Option<Reason> {
        if stop.is_none() && refusal.is_none() {
            self.end_last_step();
            self.add(Action::Return, "call.return");
            return None;
        }
        self.end_step_before_action();
        let mut last = self.add(Action::Think, "").cloned()?;
        if let Some(judgement) = refusal {
            let mut ending = Call::default();
            judgement.refuse_in(&mut ending, "trace.refuse");
            last = Statement { line: last.line, card: last.card, ..ending.body.remove(0) };
        } else if let Some(reason) = &stop {
            let (stack, functions) = (&self.stack[..], self.functions);
            Ending { reason, stack, functions, depth_of_last_change: self.depth_of_last_change }
                .explain_in(&mut last);
        }
        *self.running().call.body.last_mut()? = last;
        stop.filter(|_| refusal.is_none())
    }
}
