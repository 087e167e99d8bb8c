//! Pages: single HTML files that work offline.
//!
//! A page's script is a projector. It is given the graph, the stamps, the layouts and the
//! sentences; it walks the graph and fills the stamps, and knows no solver.

mod data;
mod game;
mod page;
mod player;

pub use game::game;
pub use page::Page;
pub(crate) use player::OpensAt;
