//! Pictures of a run. Nothing here knows a solver or touches a file.
//!
//! A [`Lesson`] is a run and a [`Look`]. From it a `FrameRenderer` measures each pane once; after
//! that, any moment costs only a walk down the graph and some filling in.

mod arrange;
mod charts;
pub(crate) mod drawing;
pub(crate) mod explanation;
pub(crate) mod film;
pub(crate) mod frame;
mod graph_picture;
pub(crate) mod layers;
pub(crate) mod layout;
mod lesson;
pub(crate) mod lesson_text;
mod look;
mod notes;
pub(crate) mod panes;
mod paper;
mod placed_panes;
pub(crate) mod question;
mod sierpinski;
pub(crate) mod tree;

pub use charts::plot::{Plot, plot, plot_calls};
#[cfg(feature = "cli")]
pub(crate) use charts::plot::{Series, TRIED, Work};
pub(crate) use drawing::picture::MAKER;
pub use drawing::picture::Picture;
pub use drawing::theme::Theme;
pub use explanation::{Cue, Destination, Explanation, Scene};
pub use film::Film;
pub use lesson::{Frames, Lesson};
pub use look::{Look, Size};
pub use notes::Note;
pub use panes::Pane;
pub use paper::{Exercise, Paper};
pub use tree::{Depth, TreeOptions};
