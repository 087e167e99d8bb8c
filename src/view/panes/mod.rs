//! The linked views in a lesson frame, a file for each.

pub mod board;
mod board_background;
pub mod caption;
pub mod code;
pub mod code_rows;
mod code_scroll;
mod counter;
mod data;
pub mod graph;
pub mod output;
mod solver_cards;
mod source;
mod stack;
mod traced_cards;
pub mod tree;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::drawing::theme::Palette;
use super::layers::PaneDrawing;
use super::layout::{Extent, Region};
use super::lesson_text::LessonText;
use crate::run::Run;

use crate::choice::choose;

/// One of the linked views in a lesson frame.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Pane {
    /// The pegs and disks.
    Board,
    /// What is happening, and why.
    Caption,
    /// The running function, with its line marked.
    Code,
    /// The calls that have started and not yet returned.
    Stack,
    /// Every call, above the calls it makes.
    Tree,
    /// The number of moves made, in binary, with a digit for each disk.
    Counter,
    /// Every position, with the way through them.
    Graph,
    /// A program's lists, grids, tables and linked nodes.
    Data,
    /// What a program has printed.
    Output,
}

impl Pane {
    /// Every pane, in order.
    pub const ALL: &[Pane] = strum::VariantArray::VARIANTS;

    /// The name that users type.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl std::str::FromStr for Pane {
    type Err = crate::Error;

    fn from_str(text: &str) -> crate::Result<Pane> {
        choose("pane", Pane::ALL, text)
    }
}

impl Pane {
    pub(crate) fn kind(self) -> &'static PaneKind {
        match self {
            Pane::Board => &board::KIND,
            Pane::Caption => &caption::KIND,
            Pane::Code => &code::KIND,
            Pane::Stack => &stack::KIND,
            Pane::Tree => &tree::KIND,
            Pane::Counter => &counter::KIND,
            Pane::Graph => &graph::KIND,
            Pane::Data => &data::KIND,
            Pane::Output => &output::KIND,
        }
    }
}

/// All that the rest of the program knows of a pane.
pub struct PaneKind {
    pub region: Region,
    pub suits: fn(&Run) -> Suitability,
    /// The size that it is designed for. Given more room both ways, it is enlarged.
    pub natural_extent: fn(&Run) -> Extent,
    /// The least in which it is still legible, by folding or scrolling.
    pub least_extent: fn(&Run) -> Extent,
    /// Whether it changes with the language of the code.
    pub shows_code: bool,
    /// Whether it tells what is still to come, and so must be hidden in a quiz.
    pub shows_the_future: bool,
    pub measure: fn(&Arc<LessonText>, Palette, Extent) -> PaneDrawing,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Suitability {
    /// It is shown unless the user chooses other panes.
    Usual,
    Offered,
    /// It cannot be shown, because it needs this.
    Needs(&'static str),
}

impl Suitability {
    fn usual_if(is_met: bool, need: &'static str) -> Suitability {
        if is_met { Suitability::Usual } else { Suitability::Needs(need) }
    }
}
