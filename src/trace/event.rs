//! What a tracer reports, whichever language it is for. `docs/traces.md` has their written form.

use std::sync::Arc;

use crate::puzzle::Move;
use crate::run::datum::Datum;

pub type Name = Arc<str>;

#[derive(Debug, Clone)]
pub enum Event {
    Call(CallStart),
    /// The running call starts on this line, counted from 1.
    Line(u32),
    Set(Name, Observed),
    Global(Name, Observed),
    Print(String),
    Input(String),
    /// A legal move on the board.
    Move(Move),
    Leave(Exit),
}

impl Event {
    pub fn call(&self) -> Option<&CallStart> {
        if let Event::Call(call) = self { Some(call) } else { None }
    }
}

#[derive(Debug, Clone)]
pub struct CallStart {
    pub name: Name,
    /// Where its function starts.
    pub line: Option<u32>,
    pub arguments: Vec<(Name, Observed)>,
    /// It is a generator that goes on.
    pub resumes: bool,
}

/// How a call ends.
#[derive(Debug, Clone)]
pub enum Exit {
    Return(Option<Arc<Datum>>),
    Yield(Arc<Datum>),
    /// An exception or a panic, with its message if that is known.
    Raise(Option<String>),
}

/// A variable's value, and what tells whether another variable shares it.
#[derive(Debug, Clone)]
pub struct Observed {
    pub value: Arc<Datum>,
    pub id: Option<u64>,
    /// The number of its first cell in memory.
    pub start: Option<u64>,
    pub is_borrowed: bool,
}

impl From<Arc<Datum>> for Observed {
    fn from(value: Arc<Datum>) -> Observed {
        Observed { id: value.id, value, start: None, is_borrowed: false }
    }
}
