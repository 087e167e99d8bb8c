//! The linked views in a lesson frame, a file for each.

pub mod board;
mod board_background;
pub mod caption;
pub mod code;
pub mod counter;
pub mod graph;
pub mod stack;
pub mod tree;
