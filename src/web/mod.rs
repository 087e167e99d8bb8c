//! Pages: single HTML files that work offline.
//!
//! Rust makes whatever belongs to a statement: its caption, its items in each pane, its question.
//! A page's script walks the graph, picks those, places them, and handles input.

mod calls;
#[cfg(feature = "cli")]
pub(crate) mod class_index;
mod explanation;
mod feedback;
mod game;
mod page;
mod panes;
mod player;
#[cfg(feature = "scorm")]
mod quiz_package;
mod shared;
#[cfg(test)]
mod types;
mod windows;

pub use game::game;
pub use page::Page;
pub(crate) use player::OpensAt;
#[cfg(feature = "scorm")]
pub use quiz_package::QuizPackage;
