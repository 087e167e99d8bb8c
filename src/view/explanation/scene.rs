//! Scenes and cues, as a lesson file gives them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::choice::names;
use crate::run::Step;
use crate::view::Pane;

/// One idea: a run, the panes that show it, and what is said meanwhile.
///
/// End it with `..Scene::default()`, since later releases may add fields.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scene {
    /// Starts a chapter. A scene without one goes on with the chapter before.
    pub title: Option<String>,
    /// In place of the lesson's number.
    pub disks: Option<u8>,
    /// By default the board alone, or a program's code and stack.
    #[serde(deserialize_with = "names::several")]
    pub panes: Option<Vec<Pane>>,
    /// In place of panes: a bar for the moves that each tower takes, up to so many disks.
    pub plot: Option<u8>,
    /// Whether the pegs are labelled source, target and spare.
    pub roles: bool,
    /// How the run goes on. The default is by move.
    #[serde(deserialize_with = "names::one", serialize_with = "names::write")]
    pub step: Option<Step>,
    /// Of the calls that a step over calls takes whole.
    pub depth: Option<usize>,
    /// Where in the run it opens, if not at the start.
    pub at: Option<Destination>,
    /// What is said and done, in order.
    pub cues: Vec<Cue>,
}

/// A sentence or two, and what happens while they are read.
///
/// End it with `..Cue::default()`, since later releases may add fields.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Cue {
    /// The words under the picture. They may have `*emphasis*`, `` `code` `` and values such as `{disks}`.
    pub text: String,
    /// What a voice says instead.
    pub say: Option<String>,
    /// A line to add beside the picture. It stays to the scene's end.
    pub write: Option<String>,
    /// Plays the run on, step by step, as far as this.
    pub go: Option<Destination>,
    /// How long each of those steps takes. By default they fill the time of the words.
    pub seconds: Option<f64>,
    /// A move to try and have refused, such as `A C`, or `illegal` for the first that there is.
    #[serde(rename = "try")]
    pub attempt: Option<String>,
    /// Whether it is a question. A page waits here, and a film lingers.
    pub ask: bool,
}

/// A place further on in a run. In a lesson file it is a word, a move's number, or a call.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, strum::EnumString)]
#[serde(from = "Typed", into = "String")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Destination {
    /// One of the scene's steps on.
    Next,
    /// The next move.
    Move,
    /// The start of the next call.
    Call,
    /// The return of the running call.
    Return,
    /// The return of the next base case.
    BaseCase,
    /// The finish.
    End,
    /// Just after the move with this number.
    #[strum(disabled)]
    AfterMove(u128),
    /// The next start of this call, such as `hanoi(2, A, B, C)`.
    #[strum(disabled)]
    StartOf(String),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a place is a move's number, or a word or a call in quotes, such as \"next\"")]
enum Typed {
    Number(u64),
    Text(String),
}

impl From<Typed> for Destination {
    fn from(typed: Typed) -> Destination {
        match typed {
            Typed::Number(number) => Destination::AfterMove(number.into()),
            Typed::Text(text) => {
                let as_word = text.trim().replace([' ', '_'], "-").parse().ok();
                let as_number = text.trim().parse().ok().map(Destination::AfterMove);
                as_word.or(as_number).unwrap_or(Destination::StartOf(text))
            }
        }
    }
}

impl fmt::Display for Destination {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Destination::AfterMove(number) => write!(out, "{number}"),
            Destination::StartOf(call) => out.write_str(call),
            Destination::BaseCase => out.write_str("base-case"),
            word => out.write_str(&format!("{word:?}").to_lowercase()),
        }
    }
}

impl From<Destination> for String {
    fn from(destination: Destination) -> String {
        destination.to_string()
    }
}
