//! Everything that a teacher can choose, as flags or in a lesson file.

#[cfg(feature = "lesson-files")]
mod file;
mod puzzle;
mod scenes;

use serde::{Deserialize, Serialize};

use crate::choice::names;
use crate::{Language, Lesson, Look, Method, MoveRange, Note, Pane, Paper, Part, Peg, Result};
use crate::{Rules, Run, Scene, Size, Step, Theme, Words};

/// The choices for one lesson. Each field is the command line's option of the same name.
///
/// End it with `..Settings::default()`, since later releases may add fields.
///
/// ```
/// use hanoi_lab::*;
/// let settings = Settings { disks: Some(3), rules: Some(Rules::Adjacent), ..Settings::default() };
/// assert_eq!(settings.lesson()?.run().move_count(), 26);
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
#[allow(missing_docs)]
pub struct Settings {
    pub disks: Option<u8>,
    #[serde(deserialize_with = "names::one")]
    pub from: Option<Peg>,
    #[serde(deserialize_with = "names::one")]
    pub to: Option<Peg>,
    pub pegs: Option<usize>,
    #[serde(deserialize_with = "names::one")]
    pub rules: Option<Rules>,
    /// A position such as `A:3,2 B:1`, or `random`.
    pub start: Option<String>,
    pub goal: Option<String>,
    pub seed: Option<u64>,
    #[serde(deserialize_with = "names::one")]
    pub method: Option<Method>,

    pub moves: Option<MoveRange>,
    #[serde(deserialize_with = "names::one", serialize_with = "names::write")]
    pub step: Option<Step>,
    /// Of the calls that a step over calls takes whole.
    pub depth: Option<usize>,

    pub title: Option<String>,
    #[serde(deserialize_with = "names::one")]
    pub code: Option<Language>,
    #[serde(deserialize_with = "names::several")]
    pub panes: Option<Vec<Pane>>,
    #[serde(deserialize_with = "names::one")]
    pub theme: Option<Theme>,
    pub size: Option<Size>,
    pub seconds_per_move: Option<f64>,
    pub quiz: Option<bool>,
    pub discover: Option<bool>,
    #[serde(deserialize_with = "names::one")]
    pub paper: Option<Paper>,
    pub per_page: Option<usize>,
    #[serde(deserialize_with = "names::several")]
    pub exercises: Option<Vec<crate::Exercise>>,

    pub peg_names: Vec<String>,
    pub notes: Vec<Note>,
    pub scenes: Vec<Scene>,
    pub words: Words,
}

impl Settings {
    /// The puzzle's solution.
    pub fn run(&self) -> Result<Run> {
        self.puzzle()?.solve_by(self.method.unwrap_or_default())
    }

    /// Which moments to show.
    pub fn part(&self) -> Part {
        Part {
            moves: self.moves.unwrap_or_default(),
            step: self.step.unwrap_or_default().at_depth(self.depth),
        }
    }

    /// How to show them.
    pub fn look(&self) -> Look {
        let Settings { title, panes, theme, seconds_per_move, peg_names, notes, words, seed, .. } =
            self.clone();
        let (code, size) = (self.code.unwrap_or_default(), self.size.unwrap_or_default());
        Look { title, code, panes, theme, size, seconds_per_move, peg_names, notes, words, seed }
    }

    /// The solution with its look.
    pub fn lesson(&self) -> Result<Lesson> {
        self.run()?.with(self.look())
    }
}
