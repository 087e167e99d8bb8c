//! The call graph: each distinct call once, with its body.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::program::Program;
use super::story::Story;
use super::value::{Facts, Value};
use super::{Language, Listing};
use crate::puzzle::{Move, Peg};

/// A call's place in [`Graph::calls`].
pub type CallId = usize;

/// Everything known about a run. A call only ever refers to calls before it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Graph {
    pub story: Story,
    pub functions: Vec<Function>,
    pub calls: Vec<Call>,
    pub root: CallId,
    /// Empty for our own solvers.
    pub program: Program,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Function {
    pub name: String,
    pub parameters: Vec<String>,
    /// A call's short name in the tree, such as `{n}: {source}→{target}`, if not its signature.
    pub label: Option<String>,
    pub listings: BTreeMap<Language, Listing>,
    /// For a user's function: its lines in the program's source.
    pub lines: Option<RangeInclusive<u32>>,
    /// The parameters that labels leave out, and those of them that captions only name.
    pub left_out: Vec<usize>,
    pub shown_by_name: Vec<usize>,
}

/// One distinct call. It stands for every time that the same call is made.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Call {
    pub function: usize,
    pub arguments: Vec<Value>,
    /// What its captions can mention. A user's arguments are not among these, whatever their names.
    pub facts: Facts,
    /// Its place in the palette, or 0 for none. A call that moves a disk wears that disk's colour.
    pub colour: u8,
    /// A base case with nothing to do, which trees leave out.
    pub idle: bool,
    /// The same call was already made earlier in the run.
    pub repeat: bool,
    /// It ends by an exception, or pauses at a `yield`.
    pub is_interrupted: bool,
    pub result: Option<String>,
    pub body: Vec<Statement>,
}

/// One step of a call.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Statement {
    pub action: Action,
    /// The name of its line in the listings, or its number in a user's source.
    pub line: String,
    /// The key of its caption.
    pub caption: String,
    pub facts: Facts,
    /// For a user's function: its variables, and what its line has still to do, as in `4 * □`.
    pub card: Option<Arc<Card>>,
    pub work: String,
}

/// A call's variables at one step. One that changes while the call waits has no value.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Card {
    pub arguments: Vec<(Arc<str>, Option<Value>)>,
    pub locals: Vec<(Arc<str>, Option<Value>)>,
}

/// What a statement does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// The call starts, with its own arguments.
    Enter,
    /// A line that neither calls nor moves, such as a test.
    Think,
    /// Makes a call, whose steps come next.
    Call(CallId),
    /// Goes on after that call has returned.
    Resume(CallId),
    /// Shares another body's steps without being a step itself. Loops and lists are stored so.
    Group(CallId),
    Move(Move),
    /// An illegal move, where the run stops, and what would have been right.
    Refuse {
        from: Peg,
        to: Peg,
        instead: Option<Move>,
    },
    Return,
}

impl Action {
    /// The call whose steps follow this statement.
    pub fn inner(self) -> Option<CallId> {
        match self {
            Action::Call(call) | Action::Group(call) => Some(call),
            _ => None,
        }
    }

    /// How many steps the statement is, without those of an inner call.
    pub fn steps(self) -> u128 {
        u128::from(!matches!(self, Action::Group(_)))
    }
}

impl Graph {
    /// For a run that is no user's program.
    pub fn new(story: Story, functions: Vec<Function>, calls: Vec<Call>, root: CallId) -> Graph {
        Graph { story, functions, calls, root, program: Program::default() }
    }
}

impl Function {
    /// A function with no parameters and no listing, whose calls go by their signatures.
    pub fn named(name: &str) -> Function {
        Function { name: name.into(), ..Function::default() }
    }

    /// A call as it would be typed, such as `hanoi(2, A, B, C)`.
    pub fn signature(&self, arguments: &[Value], peg_name: impl Fn(Peg) -> String) -> String {
        let arguments: Vec<String> = arguments.iter().map(|value| value.text(&peg_name)).collect();
        format!("{}({})", self.name, arguments.join(", "))
    }
}

impl Call {
    pub fn new(function: usize, arguments: Vec<Value>, colour: u8) -> Call {
        Call { function, arguments, colour, ..Call::default() }
    }

    pub fn fact(&mut self, name: &str, value: impl Into<Value>) {
        self.facts.push((name.into(), value.into()));
    }

    /// Adds a statement to the body.
    pub fn then(&mut self, action: Action, line: &str, caption: &str) -> &mut Statement {
        self.body.push_mut(Statement {
            action,
            line: line.into(),
            caption: caption.into(),
            facts: Facts::new(),
            card: None,
            work: String::new(),
        })
    }

    /// Adds a sub-call: one step to make it, and one to go on after it.
    pub fn then_call(&mut self, callee: CallId, line: &str, before: &str, after: &str) {
        self.then(Action::Call(callee), line, before);
        self.then(Action::Resume(callee), line, after);
    }
}

impl Statement {
    /// Its line in a user's source, from 1.
    pub fn line_number(&self) -> Option<usize> {
        self.line.parse().ok()
    }

    pub fn fact(&mut self, name: &str, value: impl Into<Value>) -> &mut Statement {
        self.facts.push((name.into(), value.into()));
        self
    }
}
