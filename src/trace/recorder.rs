//! Builds a call graph while a function runs, and explains why it had to be stopped.

use std::collections::{HashMap, HashSet};

use super::Shown;
use crate::check::{Attempt, Ending, Judge, Judgement, Mistake};
use crate::numbers::grouped;
use crate::run::graph::{Action, Call, CallId, Function, Graph};
use crate::run::{Form, Outcome, Reason, Run, Story, Subject, Value};

const MOST_DEPTH: usize = 500;
/// The most calls, and the most moves.
const MOST_EVENTS: u64 = 50_000;
/// Stands for the code around the traced calls.
const PROGRAM: usize = 0;

/// Why a function has to be stopped.
pub enum Stop {
    Illegal,
    Cut(Reason),
}

const TOO_LONG: Stop = Stop::Cut(Reason::TooLong { limit: MOST_EVENTS });
pub const MISMATCH: Stop = Stop::Cut(Reason::Mismatch);

pub struct Recorder {
    judge: Option<Judge>,
    functions: Vec<Function>,
    /// Finished calls. Equal ones share an id.
    ids: HashMap<Call, CallId>,
    /// The program, then each call that has not returned, and whether its arguments are whole.
    stack: Vec<(Call, bool)>,
    /// Each call that has returned a value.
    answered: HashSet<(usize, Vec<Value>)>,
    /// The next call is the macro's own second call, which does the work.
    is_wrapping: bool,
    calls_made: u64,
    first_arguments: Vec<Value>,
}

impl Recorder {
    pub fn new(judge: Option<Judge>) -> Recorder {
        let mut program = Call::default();
        program.then(Action::Enter, "", "trace.program");
        Recorder {
            judge,
            functions: vec![Function::named("program")],
            ids: HashMap::new(),
            stack: vec![(program, true)],
            answered: HashSet::new(),
            is_wrapping: false,
            calls_made: 0,
            first_arguments: Vec::new(),
        }
    }

    fn running(&mut self) -> &mut Call {
        &mut self.stack.last_mut().expect("the program never leaves the stack").0
    }

    /// Whether this is a new call, rather than the macro's second call.
    pub fn enter(&mut self, name: &str, parameters: &[&str], arguments: Vec<Shown>) -> Result<bool, Stop> {
        let is_whole = arguments.iter().all(|argument| argument.is_whole);
        let arguments: Vec<Value> = arguments.into_iter().map(|argument| argument.value).collect();
        let function = self.function(name, parameters);
        if std::mem::take(&mut self.is_wrapping) {
            let is_same = self.running().function == function && self.running().arguments == arguments;
            return if is_same { Ok(false) } else { Err(MISMATCH) };
        }
        self.calls_made += 1;
        if self.stack.len() > MOST_DEPTH {
            return Err(Stop::Cut(Reason::TooDeep { limit: MOST_DEPTH as u64 }));
        } else if self.calls_made > MOST_EVENTS {
            return Err(TOO_LONG);
        }
        if self.calls_made == 1 {
            self.first_arguments.clone_from(&arguments);
        }
        let colour = self.colour(&arguments);
        let mut call = Call::new(function, arguments, colour);
        call.repeat = is_whole && self.answered.contains(&(function, call.arguments.clone()));
        call.then(Action::Enter, "", if call.repeat { "trace.repeat" } else { "trace.enter" });
        self.stack.push((call, is_whole));
        self.is_wrapping = true;
        Ok(true)
    }

    fn function(&mut self, name: &str, parameters: &[&str]) -> usize {
        let known =
            self.functions.iter().skip(1).position(|own| own.name == name && own.parameters == parameters);
        known.map(|index| index + 1).unwrap_or_else(|| {
            let parameters = parameters.iter().map(|&name| name.into()).collect();
            self.functions.push(Function { parameters, ..Function::named(name) });
            self.functions.len() - 1
        })
    }

    /// A first argument that is a small number picks the colour, as a disk would. Else the depth does.
    fn colour(&self, arguments: &[Value]) -> u8 {
        let number = arguments.first().and_then(|first| first.text(|_| String::new()).parse().ok());
        number.unwrap_or((self.stack.len() - 1) as u8 % 8 + 1)
    }

    pub fn leave(&mut self, result: Shown) -> Result<bool, Stop> {
        if self.is_wrapping {
            return Err(MISMATCH);
        }
        let Some((mut call, is_whole)) = self.stack.pop() else { return Ok(false) };
        call.result = Some(result.value.text(|peg| peg.to_string())).filter(|text| text != "()");
        let is_base = !call.body.iter().any(|statement| statement.action.inner().is_some());
        let gives = if call.result.is_some() { "-value" } else { "" };
        call.idle =
            call.body.len() == 1 && call.result.is_none() && self.judge.is_some() && self.stack.len() > 1;
        call.then(Action::Return, "", &format!("trace.{}{gives}", if is_base { "base" } else { "return" }));
        if call.result.is_some() && is_whole {
            self.answered.insert((call.function, call.arguments.clone()));
        }
        let (result, id) = (call.result.clone(), self.id_of(call));
        self.running().then(Action::Call(id), "", "trace.call");
        let resume = self.running().then(Action::Resume(id), "", &format!("trace.back{gives}"));
        resume.facts.extend(result.map(|result| ("answer".into(), result.into())));
        Ok(true)
    }

    fn id_of(&mut self, call: Call) -> CallId {
        let next = self.ids.len();
        *self.ids.entry(call).or_insert(next)
    }

    /// Whether there is a board to move on.
    pub fn take_move(&mut self, attempt: Attempt) -> Result<bool, Stop> {
        let Some(judge) = &mut self.judge else { return Ok(false) };
        if judge.count() == MOST_EVENTS {
            return Err(TOO_LONG);
        }
        let step = judge.take(attempt, 0).ok_or(Stop::Illegal)?;
        self.running().then(Action::Move(step), "", "trace.move");
        Ok(true)
    }

    pub fn finish(mut self, stop: Option<Stop>) -> (Run, Option<Judgement>) {
        let ending = if stop.is_none() { Ending::Whole } else { Ending::CutShort };
        let mut judgement = self.judge.take().map(|judge| judge.finish(ending));
        judgement.iter_mut().for_each(|judgement| self.keep_causes_that_apply(judgement));
        match (&stop, &judgement) {
            (None, _) => _ = self.running().then(Action::Return, "", "call.return"),
            (Some(Stop::Illegal), Some(judgement)) => judgement.refuse_in(self.running(), "trace.refuse"),
            (Some(Stop::Illegal), None) => unreachable!("only a judge refuses a move"),
            (Some(Stop::Cut(reason)), _) => self.explain(reason),
        }
        // Calls that were stopped never return: each ends at the call that it was waiting for.
        let mut root = None;
        while let Some((mut call, _)) = self.stack.pop() {
            root.into_iter().for_each(|inner| _ = call.then(Action::Call(inner), "", "trace.call"));
            let mut work = call
                .body
                .iter()
                .filter(|own| !matches!(own.action, Action::Enter | Action::Resume(_) | Action::Return));
            // A program that only makes one call need not be shown.
            root = match (call.function, work.next().map(|own| own.action), work.next()) {
                (PROGRAM, Some(Action::Call(only)), None) => Some(only),
                _ => Some(self.id_of(call)),
            };
        }
        let mut calls: Vec<(Call, CallId)> = std::mem::take(&mut self.ids).into_iter().collect();
        calls.sort_by_key(|&(_, id)| id);
        let (calls, root): (Vec<Call>, CallId) =
            (calls.into_iter().map(|(call, _)| call).collect(), root.unwrap_or(0));
        let story = self.story(&calls[root], judgement.as_ref(), stop);
        let graph = Graph { story, functions: self.labelled_functions(&calls), calls, root };
        (graph.try_into().expect("the limits keep a trace small enough"), judgement)
    }

    /// The usual mistakes are those of one recursive function, called for the board that it has.
    fn keep_causes_that_apply(&self, judgement: &mut Judgement) {
        let start = judgement.puzzle.start();
        let misfit = match &self.first_arguments[..] {
            [Value::Text(n), Value::Peg(_), ..] if n.parse().is_ok_and(|n: u8| n != start.disks()) => {
                Some(format!("The first call is for {n} disks, but the board has {}.", start.disks()))
            }
            [Value::Text(_), Value::Peg(source), ..] => start
                .tower()
                .filter(|peg| peg != source)
                .map(|peg| format!("The tower starts on {peg}, but the first call's first peg is {source}.")),
            _ => None,
        };
        if misfit.is_some() || self.functions.len() != 2 {
            judgement.causes.clear();
        }
        judgement.remark = misfit.filter(|_| !judgement.verdict.is_success());
    }

    fn story(&self, root: &Call, judgement: Option<&Judgement>, stop: Option<Stop>) -> Story {
        let without_board = |opening, closing| {
            Story::new(
                Subject::Nothing,
                Form::Recursion,
                ["title.trace", opening],
                Outcome::finished(closing),
            )
        };
        let mut story = match judgement {
            Some(judgement) => judgement.story(Form::Recursion, ["title.trace", "start.trace"]),
            None if self.calls_made == 0 => without_board("finish.untraced", "finish.untraced"),
            None if root.result.is_some() => without_board("start.trace", "finish.trace-value"),
            None => without_board("start.trace", "finish.trace"),
        };
        story.facts.push(("first".into(), self.signature(root).into()));
        story.facts.push(("calls".into(), grouped(self.calls_made.into()).into()));
        story.facts.extend(root.result.clone().map(|result| ("answer".into(), result.into())));
        if let Some(Stop::Cut(reason)) = stop {
            story.outcome = Outcome::CutShort(reason);
        }
        story
    }

    fn signature(&self, call: &Call) -> String {
        self.functions[call.function].signature(&call.arguments, |peg| peg.to_string())
    }

    /// A function of a number and three pegs gets the solver's short labels in the tree.
    fn labelled_functions(&self, calls: &[Call]) -> Vec<Function> {
        let mut functions = self.functions.clone();
        for (index, function) in functions.iter_mut().enumerate().filter(|_| self.functions.len() == 2) {
            let example = calls.iter().find(|call| call.function == index).map(|call| &call.arguments[..]);
            if let (
                Some([Value::Text(_), Value::Peg(_), Value::Peg(_), Value::Peg(_)]),
                [n, one, two, three],
            ) = (example, &function.parameters[..])
            {
                function.label = Some(match (one.as_str(), two.as_str()) {
                    ("source", "target") => format!("{{{n}}}: {{source}}→{{target}}"),
                    _ => format!("{{{n}}}: {{{one}}}{{{two}}}{{{three}}}"),
                });
            }
        }
        functions
    }

    /// Adds a last step that says why the function was stopped.
    fn explain(&mut self, reason: &Reason) {
        let calls: Vec<String> = self.stack[1..].iter().map(|(call, _)| self.signature(call)).collect();
        // Where the newest call was made before, if it was.
        let cycle =
            calls.split_last().and_then(|(newest, older)| older.iter().rposition(|call| call == newest));
        let caption = match reason {
            Reason::TooDeep { .. } if cycle.is_some() => "stop.cycle",
            Reason::TooDeep { .. } => "stop.deep",
            Reason::TooLong { .. } => "stop.long",
            Reason::Mismatch => "stop.mismatch",
            Reason::Panic(message) if message.contains("subtract with overflow") => "stop.below-zero",
            Reason::Panic(_) => "stop.panic",
        };
        let first_shown = cycle.unwrap_or(calls.len().saturating_sub(3));
        let chain: Vec<&str> = calls[first_shown..].iter().take(4).map(String::as_str).collect();
        let statement = self.running().then(Action::Think, "", caption);
        statement.fact("chain", chain.join(" → ")).fact("hint", Mistake::NeverEnds.hint().to_owned());
        match reason {
            Reason::TooDeep { limit } | Reason::TooLong { limit } => {
                _ = statement.fact("limit", grouped((*limit).into()))
            }
            Reason::Panic(message) => {
                _ = statement.fact("message", message.chars().take(200).collect::<String>())
            }
            Reason::Mismatch => {}
        }
    }
}
