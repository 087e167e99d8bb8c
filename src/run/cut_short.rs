//! Recordings that were stopped, whose counts cover only a part of the work.

use super::{Outcome, Reason, Run};
use crate::words::{Phrase, phrase};

impl From<Reason> for Phrase {
    fn from(reason: Reason) -> Phrase {
        match reason {
            Reason::TooLong { limit } => phrase!("cause.too-long", limit),
            Reason::TooDeep { limit } => phrase!("cause.too-deep", limit),
            Reason::LongLoop { limit } | Reason::TooManyLines { limit } => {
                phrase!("cause.too-many-lines", limit)
            }
            Reason::TooMuchData => phrase!("cause.too-much-data"),
            Reason::OutOfTime { seconds } => phrase!("cause.out-of-time", seconds),
            Reason::Unfinished => phrase!("cause.unfinished"),
            Reason::Exception(message) => phrase!("cause.exception", message),
            Reason::Mismatch => phrase!("cause.mismatch"),
            Reason::Panic(message) => phrase!("cause.panic", message),
        }
    }
}

impl Run {
    /// Why the recording was stopped by a limit, a panic or a faulty `trace!` line, if it was.
    ///
    /// ```
    /// use hanoi_lab::*;
    /// fn fib(n: u64) -> u64 {
    ///     trace!(fib(n));
    ///     if n < 2 { n } else { fib(n - 1) + fib(n - 2) }
    /// }
    /// assert_eq!(record(|| fib(5)).why_cut_short(), None);
    /// assert!(record(|| fib(30)).why_cut_short().unwrap().contains("limit of 120,000 calls"));
    /// ```
    pub fn why_cut_short(&self) -> Option<String> {
        let Outcome::CutShort(reason) = self.outcome() else { return None };
        Some(Phrase::from(reason.clone()).to_string())
    }

    /// `partial_count` names the method that counts what was recorded.
    #[track_caller]
    pub(super) fn assert_whole(&self, partial_count: &str) {
        if let Some(why) = self.why_cut_short() {
            panic!(
                "{why}; the true count is unknown. Show the run to see where it stopped, try a smaller \
                 input, or ask for {partial_count}(), which counts only up to the stop."
            );
        }
    }
}
