//! Pictures of a run. Nothing here knows a solver or touches a file.
//!
//! A [`Lesson`] is a run and a [`Look`]. From it a `Stage` measures each pane once and draws its
//! parts as stamps; after that, any moment costs only a walk down the graph and some filling in.

mod arrange;
pub(crate) mod board;
pub(crate) mod caption;
mod chart;
pub(crate) mod code;
mod counter;
pub(crate) mod draw;
pub(crate) mod film;
pub(crate) mod layout;
mod lesson;
mod look;
pub(crate) mod motion;
mod paper;
mod picture;
mod plot;
mod scenery;
pub(crate) mod script;
pub(crate) mod stack;
pub(crate) mod stage;
pub(crate) mod stamp;
pub(crate) mod states;
pub(crate) mod text;
pub(crate) mod theme;
pub(crate) mod tree;
mod worksheet;

pub use film::Film;
pub use lesson::{Frames, Lesson};
pub use look::{Look, Note, Size};
pub use paper::Paper;
pub(crate) use picture::MAKER;
pub use picture::Picture;
pub use plot::{Plot, plot, plot_calls};
pub use theme::Theme;
pub use tree::{Depth, TreeOptions};
