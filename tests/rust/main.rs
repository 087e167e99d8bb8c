//! Tests of the library and the command, through what users can reach.

mod checking;
mod commands;
mod docs;
mod films;
mod frames;
mod golden;
mod lab;
mod lesson_files;
mod listings;
mod outputs;
mod paper;
mod pictures;
mod plots;
mod puzzle;
mod reading;
mod released_notebooks;
mod runs;
mod support;
mod tracing;
mod translation;
mod variants;
mod wording_keys;
