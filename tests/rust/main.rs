//! Tests of the library and the command, through what users can reach.

mod checking;
mod commands;
mod docs;
mod errors;
mod exercises;
mod films;
mod formats;
mod frames;
mod golden;
mod imports;
mod lab;
mod lesson_files;
mod listings;
mod names;
mod outputs;
mod paper;
mod pictures;
mod plots;
mod puzzle;
mod reading;
mod runs;
mod support;
mod tracing;
mod variants;
