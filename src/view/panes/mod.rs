//! The linked views in a lesson frame, a file for each.

pub mod board;
mod board_background;
pub mod caption;
pub mod code;
pub mod counter;
pub mod graph;
pub mod stack;
pub mod tree;

use serde::{Deserialize, Serialize};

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
