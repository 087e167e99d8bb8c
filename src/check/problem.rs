//! Why a list cannot be judged.

use crate::words::{Phrase, phrase};

/// So much of a student's line is quoted.
const LONGEST_QUOTE: usize = 120;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Problem {
    /// The file could not be opened or read, for this reason.
    #[cfg(feature = "cli")]
    File(String),
    Missing,
    NotText,
    NoMoves,
    TooLongWithoutAMove,
    TooManyMoves,
    /// Which value is which was a guess, and the moves do not bear it out.
    Uncertain,
    SeveralRuns,
    LikeAMove {
        line: u64,
    },
    PerhapsAMove {
        line: u64,
    },
    BrokenBoard {
        line: u64,
    },
    BoardsFarApart {
        line: u64,
    },
    /// Another problem, with the text of its line.
    Quoted(Box<Problem>, String),
}

impl Problem {
    /// With the text of its line, if it has one.
    pub(super) fn quoting<'a>(self, text_of: impl FnOnce(u64) -> Option<&'a str>) -> Problem {
        match self.line().and_then(text_of) {
            Some(text) => Problem::Quoted(self.into(), quoted(text)),
            None => self,
        }
    }

    fn line(&self) -> Option<u64> {
        match *self {
            Problem::LikeAMove { line }
            | Problem::PerhapsAMove { line }
            | Problem::BrokenBoard { line }
            | Problem::BoardsFarApart { line } => Some(line),
            _ => None,
        }
    }

    /// Without the options and the paths, which are the teacher's.
    pub(super) fn message_for_student(&self) -> Phrase {
        match self {
            #[cfg(feature = "cli")]
            Problem::File(_) => phrase!("feedback.file-unread"),
            Problem::Uncertain => phrase!("feedback.unclear"),
            other => other.message(),
        }
    }

    pub(super) fn message(&self) -> Phrase {
        match self.clone() {
            #[cfg(feature = "cli")]
            Problem::File(reason) => reason.into(),
            Problem::Missing => phrase!("problem.missing"),
            Problem::NotText => phrase!("problem.not-text"),
            Problem::NoMoves => phrase!("problem.no-moves"),
            Problem::TooLongWithoutAMove => phrase!("problem.too-long"),
            Problem::TooManyMoves => phrase!("problem.too-many-moves"),
            Problem::Uncertain => phrase!("problem.uncertain"),
            Problem::SeveralRuns => phrase!("problem.several-runs"),
            Problem::LikeAMove { line } => phrase!("problem.like-a-move", line),
            Problem::PerhapsAMove { line } => phrase!("problem.perhaps-a-move", line),
            Problem::BrokenBoard { line } => phrase!("problem.broken-board", line),
            Problem::BoardsFarApart { line } => phrase!("problem.boards-far-apart", line),
            Problem::Quoted(problem, text) => {
                Phrase::joined([problem.message(), phrase!("problem.quote", text)], " ")
            }
        }
    }
}

/// A student's line, made short and safe to print.
pub(super) fn quoted(text: &str) -> String {
    let printable = text.trim().chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    format!("\"{}\"", printable.take(LONGEST_QUOTE).collect::<String>())
}
