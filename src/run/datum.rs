//! A value of a traced program, taken apart so that it can be drawn.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::puzzle::Peg;

/// What languages call a link that leads nowhere.
const NULLS: [&str; 7] = ["None", "null", "nil", "Nil", "Empty", "Leaf", "NULL"];
/// Rust's types that only hold one other value.
const WRAPPERS: [&str; 3] = ["Some", "RefCell", "Cell"];
/// A record that is longer than this goes by its type and its own values.
const LONGEST_WHOLE_RECORD: usize = 14;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Datum {
    pub kind: Kind,
    /// All of an atom or a text, and the name of a record's type.
    pub name: String,
    pub entries: Vec<Entry>,
    /// The same for every sight of one object.
    pub id: Option<u64>,
    /// It goes on past what was recorded.
    pub is_cut: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Kind {
    /// A number, or anything else that has no parts.
    Atom,
    Peg(Peg),
    /// A string, with its quotes.
    Text,
    List,
    Tuple,
    Set,
    Map,
    /// Fields in these brackets.
    Record(char),
    /// An object that is written elsewhere in the same value.
    Reference,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Entry {
    /// A map's key or a field's name.
    pub key: Option<Arc<Datum>>,
    pub value: Arc<Datum>,
}

impl Datum {
    pub fn new(kind: Kind, name: &str) -> Datum {
        Datum { kind, name: name.into(), entries: Vec::new(), id: None, is_cut: false }
    }

    pub fn values(&self) -> impl Iterator<Item = &Arc<Datum>> {
        self.entries.iter().map(|entry| &entry.value)
    }

    pub fn integer(&self) -> Option<i128> {
        (self.kind == Kind::Atom).then(|| self.name.parse().ok())?
    }

    pub fn is_scalar(&self) -> bool {
        matches!(self.kind, Kind::Atom | Kind::Peg(_) | Kind::Text)
    }

    pub fn is_null(&self) -> bool {
        self.kind == Kind::Atom && NULLS.contains(&self.name.as_str())
    }

    pub fn is_record(&self) -> bool {
        matches!(self.kind, Kind::Record(_))
    }

    pub fn is_wrapper(&self) -> bool {
        self.is_record() && self.entries.len() == 1 && WRAPPERS.contains(&self.name.as_str())
    }

    /// The `x` in `Some(x)`.
    pub fn unwrapped(&self) -> &Datum {
        if self.is_wrapper() { self.entries[0].value.unwrapped() } else { self }
    }

    /// A list or a tuple with another in it.
    pub fn is_nested(&self) -> bool {
        self.is_sequence() && self.values().any(|value| value.is_sequence())
    }

    pub fn is_sequence(&self) -> bool {
        matches!(self.kind, Kind::List | Kind::Tuple)
    }

    pub fn is_whole(&self) -> bool {
        !self.is_cut && self.values().all(|value| value.is_whole())
    }

    /// Whether anything inside it, at any depth, passes a test.
    pub fn holds(&self, test: &impl Fn(&Datum) -> bool) -> bool {
        self.values().any(|value| test(value) || value.holds(test))
    }

    /// Whether they read the same, though they may be different objects.
    pub fn looks_like(&self, other: &Datum) -> bool {
        let is_alike =
            |(own, other): (&Entry, &Entry)| own.key == other.key && own.value.looks_like(&other.value);
        std::ptr::eq(self, other)
            || (self.kind, &self.name, self.entries.len()) == (other.kind, &other.name, other.entries.len())
                && self.entries.iter().zip(&other.entries).all(is_alike)
    }

    /// What is reached by taking the entry with each of these numbers in turn.
    pub fn at(self: &Arc<Datum>, path: &[usize]) -> Option<&Arc<Datum>> {
        path.iter().try_fold(self, |datum, &index| Some(&datum.entries.get(index)?.value))
    }

    /// A text's letters. An escape such as `\n` is one.
    pub fn letters(&self) -> Vec<&str> {
        let inside = self.name.get(1..).unwrap_or("");
        let mut rest = inside.strip_suffix(['"', '\'']).unwrap_or(inside);
        let mut letters = Vec::new();
        while let Some(first) = rest.chars().next() {
            let length = match first {
                '\\' if rest.starts_with("\\u{") => rest.find('}').map_or(rest.len(), |end| end + 1),
                '\\' => rest.chars().take(2).map(char::len_utf8).sum(),
                _ => first.len_utf8(),
            };
            letters.push(&rest[..length]);
            rest = &rest[length..];
        }
        letters
    }

    /// Its entries, or a text's letters.
    pub fn length(&self) -> usize {
        if self.kind == Kind::Text { self.letters().len() } else { self.entries.len() }
    }

    /// A record's own values, as against its links to others.
    pub fn scalar_fields(&self) -> impl Iterator<Item = &Datum> {
        self.values().map(|value| value.unwrapped()).filter(|value| value.is_scalar() && !value.is_null())
    }

    /// As its language writes it, in about so many bytes. A linked node is just `Node 4`.
    pub fn text(&self, room: usize) -> String {
        let mut text = String::new();
        self.write(&mut text, room);
        text
    }

    fn write(&self, out: &mut String, end: usize) {
        let (start, inner) = (out.len(), self.unwrapped());
        inner.write_in_full(out, end);
        let has_links = || inner.scalar_fields().count() < inner.entries.len();
        let is_outcome = ["Ok", "Err"].contains(&inner.name.as_str());
        if inner.is_record() && out.len() - start > LONGEST_WHOLE_RECORD && has_links() && !is_outcome {
            out.truncate(start);
            out.push_str(&inner.name);
            match inner.scalar_fields().next() {
                Some(first) => out.extend([" ", &first.name]),
                None => out.push_str("(…)"),
            }
        } else if self.is_wrapper() {
            out.truncate(start);
            self.write_in_full(out, end);
        }
    }

    fn write_in_full(&self, out: &mut String, end: usize) {
        let [open, between, close] = match self.kind {
            Kind::Atom | Kind::Peg(_) | Kind::Text => return out.push_str(&self.name),
            Kind::Reference => return out.push('↺'),
            Kind::List | Kind::Record('[') => ["[", "=", "]"],
            Kind::Set if self.name == "set" => ["(", "", ")"],
            Kind::Set | Kind::Map => ["{", ": ", "}"],
            Kind::Record('{') => [" { ", ": ", " }"],
            Kind::Tuple if self.entries.len() == 1 && !self.is_cut => ["(", "", ",)"],
            Kind::Tuple | Kind::Record(_) => ["(", "=", ")"],
        };
        out.extend([&self.name, open]);
        let mut written = 0;
        for Entry { key, value } in &self.entries {
            if out.len() >= end {
                break;
            }
            out.push_str(if written > 0 { ", " } else { "" });
            if let Some(key) = key {
                key.write(out, end);
                out.push_str(between);
            }
            value.write(out, end);
            written += 1;
        }
        if self.is_cut || written < self.entries.len() {
            out.push_str(if written > 0 { ", …" } else { "…" });
        }
        out.push_str(close);
    }
}
