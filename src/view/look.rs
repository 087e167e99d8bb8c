//! The choices that a teacher can make about how a lesson looks.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::error::require;
use crate::numbers::counted;
use crate::puzzle::Peg;
use crate::run::{Language, Run};
use crate::view::{Note, Pane, Theme, notes};
use crate::words::{Phrase, Words};
use crate::{Error, Result};

const LONGEST_TITLE: usize = 120;
const LONGEST_PEG_NAME: usize = 16;

/// How a lesson looks. Set what you need and leave the rest to `..Look::default()`, which also covers
/// the fields that later releases add.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Look {
    /// The heading, in place of "Move 4 disks from A to C".
    pub title: Option<String>,
    /// The language of the code pane.
    pub code: Language,
    /// The panes to show. By default, all that suit the run.
    pub panes: Option<Vec<Pane>>,
    /// By default pictures are light, and pages follow the reader's dark mode.
    pub theme: Option<Theme>,
    /// The size of a frame.
    pub size: Size,
    /// The pace of pages and films. By default there is time to read each caption.
    pub seconds_per_move: Option<f64>,
    /// A name for each peg, in place of A, B and C.
    pub peg_names: Vec<String>,
    /// The teacher's own remarks and pauses.
    pub notes: Vec<Note>,
    /// Replacements for captions and controls.
    pub words: Words,
    /// Varies a quiz's questions and their order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
}

impl Look {
    /// Refuses choices that do not fit the run or a frame.
    pub(crate) fn check(&self, run: &Run) -> Result<()> {
        let fits = |what: &str, text: &str, most: usize| {
            let length = text.chars().count();
            require!(length <= most, "{what} has {length} characters, and a frame has room for {most}");
            Ok(())
        };
        fits("the title", self.title.as_deref().unwrap_or(""), LONGEST_TITLE)?;
        if let Some(seconds) = self.seconds_per_move {
            require!((0.02..=60.0).contains(&seconds), "a move takes 0.02 to 60 seconds, not {seconds}");
        }
        let (names, pegs) = (&self.peg_names, run.puzzle().start().pegs().len());
        require!(
            names.is_empty() || names.len() == pegs,
            "there are {pegs} pegs but {}",
            counted(names.len() as u128, "peg name")
        );
        for (index, name) in names.iter().enumerate() {
            require!(!name.trim().is_empty(), "the name of peg {} is empty", Peg::ALL[index]);
            require!(!names[..index].contains(name), "two pegs are called {name:?}");
            fits(&format!("the peg name {name:?}"), name, LONGEST_PEG_NAME)?;
        }
        notes::by_step(run, self).map(drop)
    }

    pub(crate) fn peg_name(&self, peg: Peg) -> String {
        self.worded(&Phrase::Peg(peg))
    }

    /// A phrase in this look's words and peg names.
    pub(crate) fn worded(&self, phrase: &Phrase) -> String {
        phrase.worded(&self.words, &self.peg_names)
    }
}

/// A width and a height in pixels, from 160 to 8,192 each. Parse one from `"1280x720"`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Size {
    width: u32,
    height: u32,
}

impl Size {
    /// Checks that the size is one that can be drawn.
    pub fn new(width: u32, height: u32) -> Result<Size> {
        let sides = 160..=8192;
        require!(
            sides.contains(&width) && sides.contains(&height),
            "each side takes 160 to 8192 pixels, not {width}x{height}"
        );
        Ok(Size { width, height })
    }

    /// The width in pixels.
    pub fn width(self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(self) -> u32 {
        self.height
    }
}

impl Default for Size {
    fn default() -> Size {
        Size { width: 1280, height: 720 }
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Size> {
        let sides = text
            .split_once(['x', 'X', '×'])
            .and_then(|(width, height)| width.trim().parse().ok().zip(height.trim().parse().ok()));
        let (width, height) = sides
            .ok_or_else(|| Error::Input(format!("cannot read the size {text:?}; write it like 1280x720")))?;
        Size::new(width, height)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}x{}", self.width, self.height)
    }
}

impl TryFrom<String> for Size {
    type Error = Error;

    fn try_from(text: String) -> Result<Size> {
        text.parse()
    }
}

impl From<Size> for String {
    fn from(size: Size) -> String {
        size.to_string()
    }
}
