//! Builds a call graph while a function runs.

use std::collections::{HashMap, HashSet};

use super::Shown;
use crate::check::{Attempt, Judge};
use crate::run::graph::{Action, Call, CallId, Function};
use crate::run::{Reason, Value};

const MOST_DEPTH: usize = 500;
/// The most calls, and the most moves.
const MOST_EVENTS: u64 = 50_000;
/// The function that stands for the code around the traced calls.
pub const PROGRAM: usize = 0;
/// So many colours take turns.
const COLOURS: u8 = 8;

/// Why a function has to be stopped.
pub enum Stop {
    Illegal,
    Cut(Reason),
}

const TOO_LONG: Stop = Stop::Cut(Reason::TooLong { limit: MOST_EVENTS });
pub const MISMATCH: Stop = Stop::Cut(Reason::Mismatch);

/// A call that has not returned.
pub struct OpenCall {
    pub call: Call,
    /// Arguments that were cut short may differ, though they look the same.
    has_whole_arguments: bool,
}

pub struct Recorder {
    pub judge: Option<Judge>,
    pub functions: Vec<Function>,
    /// Finished calls. Equal ones share an id.
    pub ids: HashMap<Call, CallId>,
    /// The program comes first.
    pub stack: Vec<OpenCall>,
    pub calls_made: u64,
    pub first_arguments: Vec<Value>,
    /// The function and the arguments of each call that has returned a value.
    answered: HashSet<(usize, Vec<Value>)>,
    /// The next call is the macro's own second call, which does the work.
    is_wrapping: bool,
}

impl Recorder {
    pub fn new(judge: Option<Judge>) -> Recorder {
        let mut program = Call::default();
        program.then(Action::Enter, "", "trace.program");
        Recorder {
            judge,
            functions: vec![Function::named("program")],
            ids: HashMap::new(),
            stack: vec![OpenCall { call: program, has_whole_arguments: true }],
            answered: HashSet::new(),
            is_wrapping: false,
            calls_made: 0,
            first_arguments: Vec::new(),
        }
    }

    pub fn running(&mut self) -> &mut Call {
        &mut self.stack.last_mut().expect("the program never leaves the stack").call
    }

    /// Whether this is a new call, rather than the macro's second call.
    pub fn enter(&mut self, name: &str, parameters: &[&str], arguments: Vec<Shown>) -> Result<bool, Stop> {
        let has_whole_arguments = arguments.iter().all(|argument| argument.is_whole);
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
        call.repeat = has_whole_arguments && self.answered.contains(&(function, call.arguments.clone()));
        call.then(Action::Enter, "", if call.repeat { "trace.repeat" } else { "trace.enter" });
        self.stack.push(OpenCall { call, has_whole_arguments });
        self.is_wrapping = true;
        Ok(true)
    }

    /// The function's place in the list, which gains it if it is new.
    fn function(&mut self, name: &str, parameters: &[&str]) -> usize {
        let is_it = |own: &Function| own.name == name && own.parameters == parameters;
        let mut traced = PROGRAM + 1..self.functions.len();
        if let Some(known) = traced.find(|&index| is_it(&self.functions[index])) {
            return known;
        }
        let parameters = parameters.iter().map(|&name| name.into()).collect();
        self.functions.push(Function { parameters, ..Function::named(name) });
        self.functions.len() - 1
    }

    /// A first argument that is a small number picks the colour, as a disk would. Else the depth does.
    fn colour(&self, arguments: &[Value]) -> u8 {
        let number = arguments.first().and_then(|first| first.text(|_| String::new()).parse().ok());
        number.unwrap_or((self.stack.len() - 1) as u8 % COLOURS + 1)
    }

    pub fn leave(&mut self, result: Shown) -> Result<bool, Stop> {
        if self.is_wrapping {
            return Err(MISMATCH);
        }
        let Some(OpenCall { mut call, has_whole_arguments }) = self.stack.pop() else { return Ok(false) };
        let result = Some(result.value.text(|peg| peg.to_string())).filter(|text| text != "()");
        if result.is_some() && has_whole_arguments {
            self.answered.insert((call.function, call.arguments.clone()));
        }
        let did_nothing = call.body.len() == 1 && result.is_none();
        call.idle = did_nothing && self.judge.is_some() && self.stack.len() > 1;
        call.result.clone_from(&result);
        let caption = caption_of_return(&call);
        call.then(Action::Return, "", caption);
        let id = self.id_of(call);
        self.resume_after(id, result);
        Ok(true)
    }

    /// Adds a finished call to the body of its caller.
    fn resume_after(&mut self, callee: CallId, result: Option<String>) {
        let caller = self.running();
        caller.then(Action::Call(callee), "", "trace.call");
        match result {
            Some(answer) => {
                caller.then(Action::Resume(callee), "", "trace.back-value").fact("answer", answer)
            }
            None => caller.then(Action::Resume(callee), "", "trace.back"),
        };
    }

    pub fn id_of(&mut self, call: Call) -> CallId {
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
}

fn caption_of_return(call: &Call) -> &'static str {
    let made_a_call = call.body.iter().any(|statement| statement.action.inner().is_some());
    match &call.result {
        Some(_) if made_a_call => "trace.return-value",
        Some(_) => "trace.base-value",
        None if made_a_call => "trace.return",
        None => "trace.base",
    }
}
