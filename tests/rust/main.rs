//! Tests of the library and the command, through what users can reach.

mod commands;
mod listings;
mod pictures;
mod puzzle;
mod runs;
mod support;
