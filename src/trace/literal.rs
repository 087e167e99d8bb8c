//! Reads a value from the text that its language gives it: Rust's `Debug`, Python's `repr`, or JSON.

use std::collections::HashMap;
use std::sync::Arc;

use crate::run::datum::{Datum, Entry, Kind};
use crate::run::source::quoted_length;

const MOST_ENTRIES: usize = 100;
const MOST_DEPTH: usize = 100;
/// Longer text is cut before it is read.
const LONGEST: usize = 8_000;
const LONGEST_SCALAR: usize = 210;

/// Reads each distinct text once, so that equal values share their memory.
#[derive(Default)]
pub struct Literals {
    known: HashMap<Box<str>, Arc<Datum>>,
    /// The length of all the distinct texts.
    pub bytes: usize,
    /// Rust's hash maps print in another order each time.
    pub sorts_keys: bool,
}

impl Literals {
    /// Text of no known form is an atom.
    pub fn read(&mut self, text: &str) -> Arc<Datum> {
        if text.len() > LONGEST {
            return self.read(&cut(text, LONGEST));
        }
        self.once(text, |literals| {
            let mut reader = Reader { literals, rest: text };
            let value = reader.value(0).filter(|_| reader.rest.is_empty());
            value.map_or_else(|| scalar(Kind::Atom, text), Arc::unwrap_or_clone)
        })
    }

    fn once(&mut self, text: &str, read: impl FnOnce(&mut Literals) -> Datum) -> Arc<Datum> {
        if let Some(known) = self.known.get(text) {
            return known.clone();
        }
        let datum = Arc::new(read(self));
        self.bytes += text.len();
        self.known.insert(text.into(), datum.clone());
        datum
    }
}

/// At most so many bytes, ending in an ellipsis.
fn cut(text: &str, most: usize) -> String {
    format!("{}…", &text[..text.floor_char_boundary(most - '…'.len_utf8())])
}

fn scalar(kind: Kind, text: &str) -> Datum {
    // JSON may write any letter as its number.
    let decoded = text.contains("\\u").then(|| serde_json::from_str::<String>(text).ok()).flatten();
    let name = match decoded.map_or(text.into(), |decoded| format!("{decoded:?}")) {
        long if long.len() > LONGEST_SCALAR => cut(&long, LONGEST_SCALAR),
        name => name,
    };
    Datum { is_cut: name.contains('…'), name, ..Datum::new(kind, "") }
}

struct Reader<'a> {
    literals: &'a mut Literals,
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn value(&mut self, depth: usize) -> Option<Arc<Datum>> {
        self.rest = self.rest.trim_start();
        if self.rest.starts_with(['"', '\'']) {
            let text = self.take(quoted_length(self.rest).unwrap_or(self.rest.len()));
            return Some(self.literals.once(text, |_| scalar(Kind::Text, text)));
        }
        let name = self.word();
        match self.rest.chars().next() {
            Some(bracket @ ('(' | '[' | '{')) => self.container(name, bracket, depth).map(Arc::new),
            Some('@') if name.is_empty() => {
                Some(Arc::new(Datum { id: Some(self.id()?), ..Datum::new(Kind::Reference, "") }))
            }
            _ if name.is_empty() => None,
            _ => Some(self.literals.once(name, |_| scalar(Kind::Atom, name))),
        }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    fn skip(&mut self, sign: char) -> bool {
        self.rest.trim_start().strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    /// An atom, or the name before a bracket.
    fn word(&mut self) -> &'a str {
        let ends =
            |&(at, letter): &(usize, char)| ",=@()[]{}".contains(letter) || self.rest[at..].starts_with(": ");
        let length = self.rest.char_indices().find(ends).map_or(self.rest.len(), |(at, _)| at);
        self.take(length).trim_end()
    }

    fn id(&mut self) -> Option<u64> {
        self.skip('@').then_some(())?;
        let digits = self.rest.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(self.rest.len());
        self.take(digits).parse().ok()
    }

    fn container(&mut self, name: &str, bracket: char, depth: usize) -> Option<Datum> {
        let (plain_kind, close) = match bracket {
            '(' => (Kind::Tuple, ')'),
            '[' => (Kind::List, ']'),
            _ => (Kind::Map, '}'),
        };
        let mut datum = Datum::new(if name.is_empty() { plain_kind } else { Kind::Record(bracket) }, name);
        self.take(1);
        if depth == MOST_DEPTH {
            self.rest = "…";
        }
        while !self.skip(close) {
            let entry = self.entry(depth + 1)?;
            let is_left_out = entry.value.is_scalar() && entry.value.name.ends_with('…');
            if is_left_out || datum.entries.len() == MOST_ENTRIES {
                datum.is_cut = true;
            } else {
                datum.entries.push(entry);
            }
            if self.rest.is_empty() || self.rest == "…" {
                // The text was cut here, so no bracket closes.
                (datum.is_cut, self.rest) = (true, "");
                break;
            }
            (self.skip(',') || self.rest.trim_start().starts_with(close)).then_some(())?;
        }
        datum.id = self.id();
        Some(self.tidied(datum))
    }

    fn entry(&mut self, depth: usize) -> Option<Entry> {
        let first = self.value(depth)?;
        if self.skip(':') || self.skip('=') {
            return Some(Entry { key: Some(first), value: self.value(depth)? });
        }
        Some(Entry { key: None, value: first })
    }

    fn tidied(&self, mut datum: Datum) -> Datum {
        let lacks_keys = datum.entries.first().is_some_and(|entry| entry.key.is_none());
        if (datum.kind == Kind::Map && lacks_keys) || (datum.name == "set" && datum.entries.is_empty()) {
            datum.kind = Kind::Set;
        }
        if self.literals.sorts_keys && matches!(datum.kind, Kind::Map | Kind::Set) {
            datum.entries.sort_by_cached_key(|entry| sort_key(entry.key.as_ref().unwrap_or(&entry.value)));
        }
        datum
    }
}

/// Puts 9 before 10, also inside a tuple.
fn sort_key(datum: &Datum) -> Vec<(Option<i128>, String)> {
    let own = (datum.integer(), datum.name.clone());
    [own].into_iter().chain(datum.values().flat_map(|value| sort_key(value))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Arc<Datum> {
        Literals::default().read(text)
    }

    #[test]
    fn values_are_written_as_they_were_read() {
        let lists = ["[1, [2, 3], 'a, ]']", "(1,)", "{1: 'a'}", "{1, 2}", "[]", "[1, 2, …]"];
        let records = ["P { x: 1 }", "P(x=1, y=2)", "Some(17)", "Err(\"no such digit here\")"];
        for text in lists.into_iter().chain(records) {
            assert!(!read(text).is_scalar(), "{text}");
            assert_eq!(read(text).text(90), text);
        }
        for odd in ["1 -> 2", "a: b", "[1, 2))", "", "<function f>", "1..=3", "@", "]"] {
            assert_eq!((read(odd).kind, read(odd).text(90).as_str()), (Kind::Atom, odd));
        }
    }

    #[test]
    fn a_value_that_was_cut_keeps_its_whole_entries() {
        assert_eq!(read("[[1, 2], [3, 45…").text(90), "[[1, 2], [3, …], …]");
        assert_eq!(read("[[1, 2]…").text(90), "[[1, 2], …]");
        assert!(!read(&"[".repeat(5_000)).is_whole());
        assert_eq!(read(&format!("{:?}", vec![7; 100_000])).entries.len(), MOST_ENTRIES);
    }

    #[test]
    fn objects_keep_their_identity() {
        let ring = read("Node(value=1, next=Node(value=2, next=@7)@8)@7");
        let back = ring.at(&[1, 1]).unwrap();
        assert_eq!((ring.id, back.kind, back.id), (Some(7), Kind::Reference, Some(7)));
        assert_eq!(ring.text(90), "Node 1");
    }
}
