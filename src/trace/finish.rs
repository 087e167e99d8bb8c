//! Turns a recording into a run, whether its function returned or was stopped.

use super::recorder::{OpenCall, PROGRAM, Recorder, Stop};
use crate::check::{Ending, Judgement, Mistake};
use crate::puzzle::Board;
use crate::run::graph::{Action, Call, CallId, Graph};
use crate::run::{Form, Outcome, Reason, Run, Story, Subject, Value};
use crate::words::{Phrase, phrase};

/// So many calls show what a full stack looks like: one round of a cycle, or else the newest.
const CALLS_OF_A_CYCLE: usize = 4;
const NEWEST_CALLS: usize = 3;
const LONGEST_MESSAGE: usize = 200;

impl Recorder {
    pub fn finish(mut self, stop: Option<Stop>) -> (Run, Option<Judgement>) {
        let ending = if stop.is_none() { Ending::Whole } else { Ending::CutShort };
        let judgement = self.judgement(ending);
        self.add_last_step(stop.as_ref(), judgement.as_ref());
        let root = self.close_open_calls();
        let calls = self.take_calls();
        self.label_solver(&calls);

        let mut story = self.story(&calls[root], judgement.as_ref());
        if let Some(Stop::Cut(reason)) = stop {
            story.outcome = Outcome::CutShort(reason);
        }
        let graph = Graph { story, functions: self.functions, calls, root };
        (graph.try_into().expect("the limits keep a trace small enough"), judgement)
    }

    fn traces_one_function(&self) -> bool {
        self.functions[PROGRAM + 1..].len() == 1
    }

    fn judgement(&mut self, ending: Ending) -> Option<Judgement> {
        let mut judgement = self.judge.take()?.finish(ending);
        let misfit = self.misfit_of_first_call(judgement.puzzle.start());
        // The usual mistakes are those of one recursive function, called for the board that it has.
        if misfit.is_some() || !self.traces_one_function() {
            judgement.causes.clear();
        }
        judgement.remark = if judgement.verdict.is_success() { None } else { misfit };
        Some(judgement)
    }

    /// How the first call's arguments disagree with the board, if they do.
    fn misfit_of_first_call(&self, board: Board) -> Option<Phrase> {
        let [Value::Text(count), Value::Peg(source), ..] = &self.first_arguments[..] else { return None };
        let disks = board.disks();
        if count.parse().is_ok_and(|count: u8| count != disks) {
            return Some(phrase!("advice.first-call-disks", count = count.as_str(), disks));
        }
        let start = board.tower()?;
        (start != *source).then(|| phrase!("advice.first-call-peg", start, source = *source))
    }

    fn add_last_step(&mut self, stop: Option<&Stop>, judgement: Option<&Judgement>) {
        match stop {
            None => {
                self.running().then(Action::Return, "", "call.return");
            }
            Some(Stop::Illegal) => {
                let judgement = judgement.expect("only a judge refuses a move");
                judgement.refuse_in(self.running(), "trace.refuse");
            }
            Some(Stop::Cut(reason)) => self.explain(reason),
        }
    }

    /// Adds a step that says why the function was stopped.
    fn explain(&mut self, reason: &Reason) {
        let waiting: Vec<Phrase> = self.stack[1..].iter().map(|open| self.signature(&open.call)).collect();
        let cycle_start = earlier_place_of_last(&waiting);
        let caption = match reason {
            Reason::TooDeep { .. } if cycle_start.is_some() => "stop.cycle",
            Reason::TooDeep { .. } => "stop.deep",
            Reason::TooLong { .. } => "stop.long",
            Reason::Mismatch => "stop.mismatch",
            Reason::Panic(message) if message.contains("subtract with overflow") => "stop.below-zero",
            Reason::Panic(_) => "stop.panic",
        };
        let first_shown = cycle_start.unwrap_or(waiting.len().saturating_sub(NEWEST_CALLS));
        let chain = waiting.into_iter().skip(first_shown).take(CALLS_OF_A_CYCLE);

        let statement = self.running().then(Action::Think, "", caption);
        statement.fact("chain", Phrase::joined(chain, " → "));
        statement.fact("hint", Mistake::NeverEnds.hint_phrase());
        if let Reason::TooDeep { limit } | Reason::TooLong { limit } = *reason {
            statement.fact("limit", Phrase::from(limit));
        }
        if let Reason::Panic(message) = reason {
            statement.fact("message", message.chars().take(LONGEST_MESSAGE).collect::<String>());
        }
    }

    /// Calls that were stopped never return: each ends at the call that it was waiting for.
    /// Gives the outermost one.
    fn close_open_calls(&mut self) -> CallId {
        let mut inner = None;
        while let Some(OpenCall { mut call, .. }) = self.stack.pop() {
            if let Some(inner) = inner {
                call.then(Action::Call(inner), "", "trace.call");
            }
            // A program that only makes one call need not be shown.
            inner = match only_callee(&call) {
                Some(callee) if call.function == PROGRAM => Some(callee),
                _ => Some(self.id_of(call)),
            };
        }
        inner.expect("the program was on the stack")
    }

    /// The finished calls, in the order of their ids.
    fn take_calls(&mut self) -> Vec<Call> {
        let mut calls: Vec<(Call, CallId)> = self.ids.drain().collect();
        calls.sort_by_key(|&(_, id)| id);
        calls.into_iter().map(|(call, _)| call).collect()
    }

    /// A lone function of a number and three pegs gets the solver's short labels in the tree.
    fn label_solver(&mut self, calls: &[Call]) {
        let Some(example) = calls.iter().find(|call| call.function != PROGRAM) else { return };
        let is_solver =
            matches!(example.arguments[..], [Value::Text(_), Value::Peg(_), Value::Peg(_), Value::Peg(_)]);
        if !is_solver || !self.traces_one_function() {
            return;
        }
        let function = &mut self.functions[example.function];
        let [n, one, two, three] = [0, 1, 2, 3].map(|index| format!("{{{}}}", function.parameters[index]));
        let has_usual_names = function.parameters[1..3] == ["source", "target"];
        let pegs = if has_usual_names { format!("{one}→{two}") } else { format!("{one}{two}{three}") };
        function.label = Some(format!("{n}: {pegs}"));
    }

    fn story(&self, root: &Call, judgement: Option<&Judgement>) -> Story {
        let without_board = |opening, closing| {
            let outcome = Outcome::finished(closing);
            Story::new(Subject::Nothing, Form::Recursion, ["title.trace", opening], outcome)
        };
        let mut story = match judgement {
            Some(judgement) => judgement.story(Form::Recursion, ["title.trace", "start.trace"]),
            None if self.calls_made == 0 => without_board("finish.untraced", "finish.untraced"),
            None if root.result.is_some() => without_board("start.trace", "finish.trace-value"),
            None => without_board("start.trace", "finish.trace"),
        };
        story.facts.push(("first".into(), self.signature(root).into()));
        story.facts.push(("calls".into(), Phrase::from(self.calls_made).into()));
        story.facts.extend(root.result.clone().map(|result| ("answer".into(), result.into())));
        story
    }

    /// The call as it would be typed. Its pegs stay pegs, so that a lesson can rename them.
    fn signature(&self, call: &Call) -> Phrase {
        let argument = |value: &Value| match value {
            Value::Peg(peg) => Phrase::Peg(*peg),
            other => other.text(|peg| peg.to_string()).into(),
        };
        let name = self.functions[call.function].name.as_str();
        let arguments = Phrase::joined(call.arguments.iter().map(argument), ", ");
        Phrase::Sequence(vec![name.into(), "(".into(), arguments, ")".into()])
    }
}

/// Where the newest call was made before, if it was.
fn earlier_place_of_last(calls: &[Phrase]) -> Option<usize> {
    let (newest, older) = calls.split_last()?;
    older.iter().rposition(|call| call == newest)
}

/// The call that another makes, if it does nothing else.
fn only_callee(call: &Call) -> Option<CallId> {
    let is_work = |action: &Action| !matches!(action, Action::Enter | Action::Resume(_) | Action::Return);
    let work: Vec<Action> = call.body.iter().map(|statement| statement.action).filter(is_work).collect();
    match work[..] {
        [Action::Call(callee)] => Some(callee),
        _ => None,
    }
}
