//! Plots of counts. `plot` says what is in one, and `render` draws it.

pub mod duration;
pub mod plot;
mod render;
