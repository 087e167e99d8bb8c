//! Something to say, kept as keys and values until the lesson's words and peg names are known.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Words, fill};
use crate::bidi::isolated;
use crate::numbers::grouped;
use crate::puzzle::{Board, Peg};

/// Text that is not worded yet. It prints in English, with letters for the pegs.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phrase {
    /// The same in every language: a number, or a user's own text.
    Verbatim(String),
    Peg(Peg),
    /// A sentence of the wording, with a value for each `{name}` in it.
    Keyed {
        key: String,
        values: Vec<(String, Phrase)>,
    },
    Sequence(Vec<Phrase>),
}

/// A key and its values: `phrase!("rule.empty-peg", peg = from)`. A lone `peg` means `peg = peg`.
macro_rules! phrase {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Phrase::keyed(
            $key,
            vec![$((stringify!($name).into(), $crate::words::phrase!(@value $name $($value)?).into())),*],
        )
    };
}
pub(crate) use phrase;

impl Phrase {
    pub fn keyed(key: &str, values: Vec<(String, Phrase)>) -> Phrase {
        debug_assert!(Words::has(key), "there is no wording called {key:?}");
        Phrase::Keyed { key: key.into(), values }
    }

    /// "1 move" or "2 moves", from the keys `{key}.1` and `{key}.many`.
    pub fn counted(key: &str, count: impl Into<u128>) -> Phrase {
        let count: u128 = count.into();
        let form = if count == 1 { "1" } else { "many" };
        phrase!(&format!("{key}.{form}"), count)
    }

    pub fn joined(items: impl IntoIterator<Item = impl Into<Phrase>>, separator: &str) -> Phrase {
        let mut sequence = Vec::new();
        for item in items {
            if !sequence.is_empty() {
                sequence.push(separator.into());
            }
            sequence.push(item.into());
        }
        Phrase::Sequence(sequence)
    }

    /// Those of the sentences that there are, one after another.
    pub fn sentences(sentences: impl IntoIterator<Item = Option<Phrase>>) -> Phrase {
        Phrase::joined(sentences.into_iter().flatten(), " ")
    }

    /// As text. A peg that has no name goes by its letter.
    pub fn worded(&self, words: &Words, peg_names: &[String]) -> String {
        let worded = |phrase: &Phrase| phrase.worded(words, peg_names);
        match self {
            Phrase::Verbatim(text) => text.clone(),
            Phrase::Peg(peg) => peg_names.get(peg.index()).map_or(peg.to_string(), |name| isolated(name)),
            Phrase::Keyed { key, values } => fill(words.get(key), |name| {
                let (_, value) = values.iter().find(|(own, _)| own == name)?;
                Some(worded(value))
            }),
            Phrase::Sequence(phrases) => phrases.iter().map(worded).collect(),
        }
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.worded(&Words::default(), &[]))
    }
}

impl Default for Phrase {
    fn default() -> Phrase {
        "".into()
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Phrase {
        Phrase::Verbatim(text)
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Phrase {
        Phrase::Verbatim(text.into())
    }
}

impl From<u128> for Phrase {
    fn from(count: u128) -> Phrase {
        grouped(count).into()
    }
}

impl From<u64> for Phrase {
    fn from(count: u64) -> Phrase {
        u128::from(count).into()
    }
}

impl From<u8> for Phrase {
    fn from(count: u8) -> Phrase {
        u128::from(count).into()
    }
}

impl From<Peg> for Phrase {
    fn from(peg: Peg) -> Phrase {
        Phrase::Peg(peg)
    }
}

/// As in `A:3,2 B:1`.
impl From<Board> for Phrase {
    fn from(board: Board) -> Phrase {
        let pile = |&peg: &Peg| {
            let disks = Phrase::joined(board.disks_on(peg), ",");
            Phrase::joined([peg.into(), disks], ":")
        };
        let used_pegs = board.pegs().iter().filter(|&&peg| board.top(peg).is_some());
        Phrase::joined(used_pegs.map(pile), " ")
    }
}
