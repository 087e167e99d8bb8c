//! Everything that can go wrong, in words that name the cause and the fix.

use std::path::{Path, PathBuf};

use crate::format::{Format, endings};
use crate::numbers::grouped;
use crate::rules::IllegalMove;

/// The result of anything in this library that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why something could not be done.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A move broke a rule of the puzzle.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),

    /// A value or a combination of values makes no sense.
    #[error("{0}")]
    Input(String),

    /// A name is not one of those to choose from.
    #[error("there is no {kind} {name:?}; choose from {}", .choices.join(", "))]
    UnknownName {
        /// What was to be chosen, such as "theme".
        kind: &'static str,
        /// The name that was given.
        name: String,
        /// The names that there are.
        choices: Vec<&'static str>,
    },

    /// The output would pass one of the stated limits.
    #[error("that would be {} {things}, and the limit is {}; {way_out}", grouped(*.size), grouped(*.limit))]
    TooBig {
        /// What was counted, such as "frames".
        things: &'static str,
        /// How many there would be.
        size: u128,
        /// How many there may be.
        limit: u128,
        /// What to ask for instead.
        way_out: &'static str,
    },

    /// The ending of a file's name is not one that suits what is being saved.
    #[error("cannot tell what to write in {}: end its name with {}", .path.display(), endings(.choices))]
    WrongEnding {
        /// The file.
        path: PathBuf,
        /// The formats that would do.
        choices: &'static [Format],
    },

    /// A format does not suit what is being written, or its feature is off.
    #[error("cannot write this as .{format}; choose {}", endings(.choices))]
    WrongFormat {
        /// The format that was asked for.
        format: Format,
        /// The formats that would do.
        choices: &'static [Format],
    },

    /// A file or folder could not be read or written.
    #[error("cannot {action} {}: {source}", .path.display())]
    File {
        /// What was tried, such as "write".
        action: &'static str,
        /// The file or folder.
        path: PathBuf,
        /// The system's reason.
        source: std::io::Error,
    },

    /// A stream, such as standard output, failed.
    #[error(transparent)]
    Stream(#[from] std::io::Error),
}

impl Error {
    /// For `map_err`: says which file an I/O error was about.
    pub(crate) fn file(action: &'static str, path: &Path) -> impl FnOnce(std::io::Error) -> Error {
        move |source| Error::File { action, path: path.to_owned(), source }
    }

    /// For `map_err`: says which file a failed stream was. Other errors stay as they are.
    pub(crate) fn in_file(action: &'static str, path: &Path) -> impl FnOnce(Error) -> Error {
        move |error| match error {
            Error::Stream(source) => Error::file(action, path)(source),
            other => other,
        }
    }
}

/// A bound on output that grows with the number of moves.
pub(crate) struct Limit {
    pub things: &'static str,
    pub most: u128,
    pub way_out: &'static str,
}

impl Limit {
    pub fn check(&self, size: u128) -> Result<()> {
        if size > self.most {
            return Err(Error::TooBig { things: self.things, size, limit: self.most, way_out: self.way_out });
        }
        Ok(())
    }
}

/// Returns early with an [`Error::Input`] unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::Error::Input(format!($($message)+)));
        }
    };
}
pub(crate) use require;
