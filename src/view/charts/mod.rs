//! Plots of counts. `plot` says what is in one, and `render` draws it.

mod duration;
pub mod plot;
mod render;
