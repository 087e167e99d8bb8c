//! Plots of counts.

mod chart;
pub mod plot;
