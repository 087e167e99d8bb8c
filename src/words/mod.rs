//! Every sentence that a lesson shows, by key, so that a teacher can replace any of them.
//!
//! `{name}` in a sentence stands for a value. In a caption, the first line is the headline.

mod phrase;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

pub(crate) use phrase::{Phrase, phrase};

use crate::error::require;
use crate::{Error, Result};

static ENGLISH: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    let files = [
        include_str!("frame.json"),
        include_str!("solvers.json"),
        include_str!("variants.json"),
        include_str!("students.json"),
        include_str!("check.json"),
        include_str!("class.json"),
        include_str!("counts.json"),
        include_str!("plots.json"),
        include_str!("page.json"),
        include_str!("quiz.json"),
        include_str!("game.json"),
        include_str!("scenes.json"),
    ];
    let read =
        |file| serde_json::from_str::<BTreeMap<String, String>>(file).expect("the wording is valid JSON");
    files.into_iter().flat_map(read).collect()
});

/// The wording of a lesson: English, with any replacements.
///
/// ```
/// let mut words = hanoi_lab::Words::default();
/// words.replace("title.tower", "Déplacer {disks} disques de {start} vers {goal}")?;
/// assert!(words.replace("title.tower", "{disques}").is_err());
/// # Ok::<(), hanoi_lab::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<String, String>")]
pub struct Words(BTreeMap<String, String>);

impl Words {
    /// Every key, in order.
    pub fn keys() -> impl Iterator<Item = &'static str> {
        ENGLISH.keys().map(String::as_str)
    }

    pub(crate) fn has(key: &str) -> bool {
        ENGLISH.contains_key(key)
    }

    pub(crate) fn english(key: &str) -> &'static str {
        &ENGLISH[key]
    }

    /// The sentence for a key. An unknown key stands for itself.
    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.0.get(key).or_else(|| ENGLISH.get(key)).map_or(key, String::as_str)
    }

    /// Replaces a sentence. The new one may use any of the `{names}` that the English one does.
    pub fn replace(&mut self, key: &str, sentence: &str) -> Result<()> {
        let english =
            ENGLISH.get(key).ok_or_else(|| Error::Input(format!("there is no wording called {key:?}")))?;
        let known = names_in(english);
        for name in names_in(sentence) {
            require!(
                known.contains(&name),
                "{key} has no value called {{{name}}}; in English it reads {english:?}"
            );
        }
        self.0.insert(key.into(), sentence.into());
        Ok(())
    }

    /// The sentence for a key, with values put in.
    pub(crate) fn say(&self, key: &str, values: &[(&str, &str)]) -> String {
        debug_assert!(Words::has(key), "there is no wording called {key:?}");
        fill(self.get(key), |name| values.iter().find(|(own, _)| *own == name).map(|(_, value)| *value))
    }
}

impl TryFrom<BTreeMap<String, String>> for Words {
    type Error = Error;

    fn try_from(sentences: BTreeMap<String, String>) -> Result<Words> {
        let mut words = Words::default();
        sentences.iter().try_for_each(|(key, sentence)| words.replace(key, sentence))?;
        Ok(words)
    }
}

/// Cuts a template into pieces of text, each with the `{name}` that follows it, if any.
pub(crate) fn pieces(template: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    template.split_inclusive('}').map(|piece| {
        let is_name = |name: &str| {
            !name.is_empty() && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
        };
        match piece.strip_suffix('}').and_then(|piece| piece.rsplit_once('{')) {
            Some((text, name)) if is_name(name) => (text, Some(name)),
            _ => (piece, None),
        }
    })
}

pub(crate) fn names_in(template: &str) -> Vec<&str> {
    pieces(template).filter_map(|(_, name)| name).collect()
}

/// Puts values into a template in one pass, so braces inside a value stay text.
pub(crate) fn fill<Text: AsRef<str>>(template: &str, value: impl Fn(&str) -> Option<Text>) -> String {
    let mut filled = String::new();
    for (text, name) in pieces(template) {
        filled.push_str(text);
        match name.map(|name| (name, value(name))) {
            Some((_, Some(value))) => filled.push_str(value.as_ref()),
            Some((name, None)) => filled.extend(["{", name, "}"]),
            None => {}
        }
    }
    filled
}
