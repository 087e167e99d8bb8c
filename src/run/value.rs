//! Arguments, and the facts that captions mention.

use serde::{Deserialize, Serialize};

use crate::bidi::in_code_order;
use crate::puzzle::Peg;
use crate::words::Phrase;

/// Named values that captions can mention, as `{name}`.
pub type Facts = Vec<(String, Value)>;

/// An argument or a fact. Pegs stay pegs, so that a lesson can rename them.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Value {
    Text(String),
    Peg(Peg),
    Pegs(Vec<Peg>),
    /// It is worded when it is shown.
    Phrase(Phrase),
}

impl From<Phrase> for Value {
    fn from(phrase: Phrase) -> Value {
        Value::Phrase(phrase)
    }
}

/// Its pegs stay pegs.
impl From<Value> for Phrase {
    fn from(value: Value) -> Phrase {
        match value {
            Value::Peg(peg) => Phrase::Peg(peg),
            Value::Phrase(phrase) => phrase,
            other => other.text(|peg| peg.to_string()).into(),
        }
    }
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
            Value::Text(_) | Value::Phrase(_) => &[],
            Value::Peg(peg) => std::slice::from_ref(peg),
            Value::Pegs(pegs) => pegs,
        }
    }

    /// As text, given the name of each peg.
    pub fn text(&self, name: impl Fn(Peg) -> String) -> String {
        match self {
            Value::Text(text) => in_code_order(text),
            Value::Phrase(phrase) => phrase.to_string(),
            Value::Peg(peg) => name(*peg),
            Value::Pegs(pegs) => {
                format!("[{}]", pegs.iter().map(|&peg| name(peg)).collect::<Vec<_>>().join(","))
            }
        }
    }
}
