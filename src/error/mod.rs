//! Everything that can go wrong, in words that name the cause and the fix.

mod remedy;

use std::path::{Path, PathBuf};

pub use remedy::Remedy;
pub(crate) use remedy::either;

use crate::format::{Format, endings};
use crate::numbers::{counted, grouped};
use crate::rules::IllegalMove;

/// The result of anything in this library that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why something could not be done. What a program could act on has a variant of its own.
///
/// ```
/// use hanoi_lab::*;
/// let error = solve(64)?.write_moves(Vec::new(), ListFormat::Text, (..).into(), NO_PROGRESS).unwrap_err();
/// assert!(matches!(error, Error::TooBig { things: "moves", .. }));
/// assert_eq!(error.remedies(), [Remedy::FewerMoves, Remedy::CountMoves]);
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A move broke a rule of the puzzle.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),

    /// A value or a combination of values makes no sense, and a person must correct it.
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

    /// A move past the end of a run was asked for.
    #[error("there is no move {}: this run has {}", grouped(*.number), counted(*.count, "move"))]
    NoSuchMove {
        /// The move that was asked for.
        number: u128,
        /// How many moves there are.
        count: u128,
    },

    /// A step past the end of a run was asked for.
    #[error("there is no step {}: the last is {}", grouped(*.number), grouped(*.last))]
    NoSuchStep {
        /// The step that was asked for.
        number: u128,
        /// The last step that there is.
        last: u128,
    },

    /// The puzzle is sound, but the method cannot solve it.
    #[error("{0}")]
    NoSolver(&'static str),

    /// The settings ask for a random position, and have no seed.
    #[error("a random position needs a seed; {}", self.advice())]
    NoSeed,

    /// A line of a lesson file is wrong.
    #[error("{}line {line}: {problem}", .path.as_ref().map_or(String::new(), |path| format!("{}, ", path.display())))]
    LessonFile {
        /// The file, if the text came from one.
        path: Option<PathBuf>,
        /// The line's number, from 1.
        line: usize,
        /// What is wrong with it.
        problem: String,
    },

    /// A line of a trace is wrong.
    #[error("line {line} of the trace: {problem}")]
    Trace {
        /// The line's number, from 1.
        line: usize,
        /// What is wrong with it.
        problem: String,
    },

    /// A lesson file holds nothing.
    #[error("{} is empty; {}", .0.display(), self.advice())]
    EmptyLessonFile(PathBuf),

    /// The output would pass one of the stated limits.
    #[error("that would be {} {things}, and the limit is {}; {}", grouped(*.size), grouped(*.limit), self.advice())]
    TooBig {
        /// What was counted, such as "frames".
        things: &'static str,
        /// How many there would be.
        size: u128,
        /// How many there may be.
        limit: u128,
        /// What to ask for instead.
        remedies: &'static [Remedy],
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

    /// MP4 and WebM cannot be made on this computer. GIF can.
    #[error(
        "video needs the program ffmpeg, which is not on your PATH. Install it (`sudo apt install ffmpeg`, \
         `brew install ffmpeg` or `winget install ffmpeg`), or write a .gif, which needs nothing"
    )]
    NoFfmpeg,

    /// The program piper or its voice is missing, so nothing can be narrated.
    #[error(
        "{0}. These two commands fetch piper, and a voice into this folder:\n  \
         python3 -m pip install piper-tts\n  python3 -m piper.download_voices en_US-ljspeech-medium\n\
         That voice is then en_US-ljspeech-medium.onnx"
    )]
    NoVoice(String),

    /// These letters cannot be drawn as pixels or in a PDF. SVG and HTML leave that to the viewer.
    #[error(
        "no installed font has the letters {0:?}; install one that has, such as a Noto font, \
         or write .svg or .html instead"
    )]
    NoFont(String),

    /// A folder holds a frame that may be someone's work, and that cannot stay among the new ones.
    #[error("{} {problem}, or choose another folder", .path.display())]
    FrameInTheWay {
        /// The frame.
        path: PathBuf,
        /// Why it was not removed, and what to do with it.
        problem: &'static str,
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
    /// What to ask for instead, where a program could. The message ends with these, if there are any.
    pub fn remedies(&self) -> &'static [Remedy] {
        match self {
            Error::TooBig { remedies, .. } => remedies,
            Error::NoSeed => &[Remedy::GiveSeed],
            Error::EmptyLessonFile(_) => &[Remedy::UseStarter],
            _ => &[],
        }
    }

    /// The remedies in the library's words.
    pub(crate) fn advice(&self) -> String {
        either(self.remedies(), Remedy::into)
    }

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
    pub remedies: &'static [Remedy],
}

impl Limit {
    pub fn check(&self, size: u128) -> Result<()> {
        if size > self.most {
            return Err(Error::TooBig {
                things: self.things,
                size,
                limit: self.most,
                remedies: self.remedies,
            });
        }
        Ok(())
    }
}

/// Returns early with an [`Error::Input`] unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            $crate::error::bail!($($message)+);
        }
    };
}
pub(crate) use require;

/// Returns early with an [`Error::Input`].
macro_rules! bail {
    ($($message:tt)+) => {
        return Err($crate::Error::Input(format!($($message)+)))
    };
}
pub(crate) use bail;
