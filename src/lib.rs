//! Teach and learn recursion with the Tower of Hanoi.
//!
//! ```
//! use hanoi_lab::*;
//!
//! let run = solve(4)?;             // every call and move
//! let frame = run.frame(6)?;       // the board, caption, code, stack and tree after move 6
//! let tree = run.tree();           // the recursion tree
//! let growth = plot(20)?.log();    // moves against disks
//! # assert!(frame.svg().contains("Disk 2 moves from C to B"));
//! # assert!(tree.svg().contains("4: A→C") && growth.picture().svg().contains("1,048,575"));
//! # Ok::<(), Error>(())
//! ```
//!
//! Each picture has a `save` method for files, and a `write` method for any [`Format`] in memory.
//! [`Run::with`] takes a [`Look`] for other colours, languages and panes.
//!
//! | To | Start from |
//! |---|---|
//! | change the rules, the pegs or the positions | [`Puzzle`] |
//! | make a page, a film, slides or a worksheet | [`Lesson`] |
//! | explain an idea in scenes, as a film, slides or a page | [`Explanation`], [`Settings::explanation`] |
//! | watch your own function | `#[traced]` from the crate `hanoi-traced` or [`trace!`], then [`record`] or [`watch`] |
//! | see how its work grows | [`Plot::calls_of`], [`count_calls`] |
//! | judge a list of moves | [`Checker`] |
//! | mark a class, and give feedback | [`Checker::mark`], [`Marks::feedback`] |
//! | show things in a notebook | [`Show`] |
//!
//! Later releases may add fields to options and variants to enums. So end options with their default, as
//! in `Look { code: Language::Python, ..Look::default() }`, and end a `match` with a `_` arm.
//!
//! The features `png`, `films`, `pdf`, `scorm` and `lesson-files` add those formats. All are on by default.

#![warn(missing_docs)]

// Each group uses only those above it.
mod bidi;
mod format;
mod numbers;
mod rules;
mod shorten;

mod error;

mod choice;

mod puzzle;

mod words;

mod run;

mod solve;

mod check;

#[cfg(feature = "cli")]
mod instrument;
mod trace;

mod view;

mod export;

mod web;

mod notebook;
mod settings;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use check::{Checker, Column, Marks, Mistake, Report, Verdict};
pub use error::{Error, Remedy, Result};
pub use export::{FrameFormat, ListFormat, NO_PROGRESS, Progress, SavedFrames};
#[cfg(feature = "pdf")]
pub use export::{save_pdf, write_pdf};
pub use format::Format;
pub use notebook::{Output, Show, Table, exercise};
pub use puzzle::Peg::{A, B, C, D};
pub use puzzle::{Board, Disks, IllegalMove, MAX_DISKS, Move, Peg, Puzzle, Rules};
pub use run::{Event, Language, Moment, MoveRange, Moves, Part, Run, Step};
pub use settings::Settings;
pub use solve::{Method, solve};
#[doc(hidden)]
pub use trace::{Shown, probe as __probe, trace_enter, trace_leave};
pub use trace::{count_calls, move_disk, record, watch};
pub use view::{
    Cue, Depth, Destination, Exercise, Explanation, Film, Frames, Lesson, Look, Note, Pane, Paper, Picture,
    Plot, Scene, Size, Theme, TreeOptions, plot, plot_calls,
};
#[cfg(feature = "scorm")]
pub use web::QuizPackage;
pub use web::{Page, game};
pub use words::Words;

/// The examples in the README and the student's guide are tested too.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/students.md")]
struct Guides;
