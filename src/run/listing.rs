//! The source code that a lesson shows, cut from real programs.

use serde::{Deserialize, Serialize};

use crate::choice::choose;

/// A language for the code pane.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Language {
    #[default]
    Rust,
    Python,
    Java,
    C,
    JavaScript,
    Racket,
    #[serde(rename = "pseudo")]
    #[strum(serialize = "pseudo")]
    Pseudocode,
}

impl Language {
    /// Every language, in order.
    pub const ALL: &[Language] = strum::VariantArray::VARIANTS;

    /// The name that users type.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl std::str::FromStr for Language {
    type Err = crate::Error;

    fn from_str(text: &str) -> crate::Result<Language> {
        choose("language", Language::ALL, text)
    }
}

/// One function's lines.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub lines: Vec<Line>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub text: String,
    /// The names by which statements refer to it.
    pub names: Vec<String>,
}

impl Listing {
    /// Cuts the functions out of a program whose lines are named in comments, as in `// @move`.
    /// A function runs from its first named line to the line named `end`. Python's type comments are left out.
    pub fn cut_from(program: &str) -> Vec<Listing> {
        let mut listings = Vec::new();
        let mut lines = Vec::new();
        let mut indent = 0;
        for source in program.lines().filter(|line| !line.trim_start().starts_with("# type:")) {
            let named = ["// @", "# @", "; @"].iter().find_map(|sign| source.split_once(sign));
            let (code, names) = named.unwrap_or((source, ""));
            if lines.is_empty() {
                if names.is_empty() {
                    continue;
                }
                indent = code.len() - code.trim_start().len();
            }
            let names: Vec<String> =
                names.split(" @").filter(|name| !name.is_empty()).map(String::from).collect();
            let is_last = names.iter().any(|name| name == "end");
            lines.push(Line { text: code.get(indent..).unwrap_or("").trim_end().into(), names });
            if is_last {
                listings.push(Listing { lines: std::mem::take(&mut lines) });
            }
        }
        listings
    }

    /// The rows, from 0, that carry a name.
    pub fn rows(&self, name: &str) -> impl Iterator<Item = usize> {
        (0..self.lines.len()).filter(move |&row| self.lines[row].names.iter().any(|own| own == name))
    }
}
