//! The linked views in a lesson frame, a file for each.

pub mod board;
mod board_background;
pub mod caption;
pub mod code;
pub mod counter;
pub mod graph;
pub mod stack;
pub mod tree;

use crate::choice::choices;

choices! {
    /// One of the linked views in a lesson frame.
    pub enum Pane ("pane") {
        /// The pegs and disks.
        Board = "board",
        /// What is happening, and why.
        Caption = "caption",
        /// The running function, with its line marked.
        Code = "code",
        /// The calls that have started and not yet returned.
        Stack = "stack",
        /// Every call, above the calls it makes.
        Tree = "tree",
        /// The number of moves made, in binary, with a digit for each disk.
        Counter = "counter",
        /// Every position, with the way through them.
        Graph = "graph",
    }
}
