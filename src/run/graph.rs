//! The call graph: each distinct call once, with its body.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Language, Listing};
use crate::bidi::in_code_order;
use crate::choice::choices;
use crate::puzzle::{Move, Peg, Puzzle};

/// A call's place in [`Graph::calls`].
pub type CallId = usize;

/// Named values that captions can mention, as `{name}`.
pub type Facts = Vec<(String, Value)>;

/// Everything known about a run. A call only ever refers to calls before it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Graph {
    pub story: Story,
    pub functions: Vec<Function>,
    pub calls: Vec<Call>,
    pub root: CallId,
}

/// What frames the run as a whole. Its texts are keys into the wording.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Story {
    pub puzzle: Puzzle,
    pub title: String,
    pub opening: String,
    /// `None` when the run was stopped, and so ends inside a call.
    pub closing: Option<String>,
    pub facts: Facts,
    /// The panes that have something to show, unless the user chooses.
    pub panes: Vec<Pane>,
}

choices! {
    /// One of the linked views in a lesson frame.
    pub enum Pane ("pane") {
        /// The pegs and disks.
        Board = "board",
        /// What is happening, and why.
        Caption = "caption",
        /// The running function, with its line marked.
        Code = "code",
        /// The calls that have started and not yet returned.
        Stack = "stack",
        /// Every call, above the calls it makes.
        Tree = "tree",
        /// The number of moves made, in binary, with a digit for each disk.
        Counter = "counter",
        /// Every position, with the way through them.
        Graph = "graph",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Function {
    pub name: String,
    pub parameters: Vec<String>,
    /// A call's short name in the tree, such as `{n}: {source}→{target}`.
    pub label: String,
    pub listings: BTreeMap<Language, Listing>,
}

/// One distinct call. It stands for every time that the same call is made.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Call {
    pub function: usize,
    pub arguments: Vec<Value>,
    pub facts: Facts,
    /// The disk whose colour it wears, or 0 for none.
    pub colour: u8,
    /// A base case with nothing to do, which trees leave out.
    pub idle: bool,
    /// The same call was already made earlier in the run.
    pub repeat: bool,
    pub result: Option<String>,
    pub body: Vec<Statement>,
}

/// One step of a call.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Statement {
    pub action: Action,
    /// The name of its line in the listings.
    pub line: String,
    /// The key of its caption.
    pub caption: String,
    pub facts: Facts,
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

/// An argument or a fact. Pegs stay pegs, so that a lesson can rename them.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Value {
    Text(String),
    Peg(Peg),
    Pegs(Vec<Peg>),
}

impl From<Peg> for Value {
    fn from(peg: Peg) -> Value {
        Value::Peg(peg)
    }
}

impl From<u8> for Value {
    fn from(number: u8) -> Value {
        Value::Text(number.to_string())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Value {
        Value::Text(text)
    }
}

impl Value {
    /// The pegs in it.
    pub fn pegs(&self) -> &[Peg] {
        match self {
            Value::Text(_) => &[],
            Value::Peg(peg) => std::slice::from_ref(peg),
            Value::Pegs(pegs) => pegs,
        }
    }

    /// As text, given the name of each peg.
    pub fn text(&self, name: impl Fn(Peg) -> String) -> String {
        match self {
            Value::Text(text) => in_code_order(text),
            Value::Peg(peg) => name(*peg),
            Value::Pegs(pegs) => {
                format!("[{}]", pegs.iter().map(|&peg| name(peg)).collect::<Vec<_>>().join(","))
            }
        }
    }
}

impl Function {
    /// A function with no parameters and no listing, whose calls go by their signatures.
    pub fn named(name: &str) -> Function {
        Function {
            name: name.into(),
            parameters: Vec::new(),
            label: "{call}".into(),
            listings: BTreeMap::new(),
        }
    }

    /// A call as it would be typed, such as `hanoi(2, A, B, C)`.
    pub fn signature(&self, arguments: &[Value], peg_name: impl Fn(Peg) -> String) -> String {
        let arguments: Vec<String> = arguments.iter().map(|value| value.text(&peg_name)).collect();
        format!("{}({})", self.name, arguments.join(", "))
    }
}

impl Story {
    /// Its captions can mention the pegs `{start}` and `{goal}`, where those hold whole towers.
    pub fn new(puzzle: Puzzle, [title, opening]: [&str; 2], closing: Option<&str>, panes: &[Pane]) -> Story {
        let towers = [("start", puzzle.start().tower()), ("goal", puzzle.goal().tower())];
        let mut facts: Facts =
            towers.into_iter().filter_map(|(name, peg)| Some((name.into(), peg?.into()))).collect();
        facts.push(("pegs".into(), puzzle.start().pegs().len().to_string().into()));
        let (title, opening, closing) = (title.into(), opening.into(), closing.map(Into::into));
        Story { puzzle, title, opening, closing, facts, panes: panes.into() }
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
        })
    }

    /// Adds a sub-call: one step to make it, and one to go on after it.
    pub fn then_call(&mut self, callee: CallId, line: &str, before: &str, after: &str) {
        self.then(Action::Call(callee), line, before);
        self.then(Action::Resume(callee), line, after);
    }
}

impl Statement {
    pub fn fact(&mut self, name: &str, value: impl Into<Value>) -> &mut Statement {
        self.facts.push((name.into(), value.into()));
        self
    }
}
