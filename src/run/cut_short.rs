//! Recordings that were stopped, whose counts cover only a part of the work.

use super::{Outcome, Reason, Run};
use crate::numbers::grouped;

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
    /// assert!(record(|| fib(30)).why_cut_short().unwrap().contains("limit of 50,000 calls"));
    /// ```
    pub fn why_cut_short(&self) -> Option<String> {
        let Outcome::CutShort(reason) = self.outcome() else { return None };
        let at_limit = |limit: u64, things| {
            format!("the recording stopped at its limit of {} {things}", grouped(limit.into()))
        };
        Some(match reason {
            Reason::TooLong { limit } => at_limit(*limit, "calls or moves"),
            Reason::TooDeep { limit } => at_limit(*limit, "calls on the stack"),
            Reason::Mismatch => "a trace! line does not match its function".into(),
            Reason::Panic(message) => format!("the function panicked: {message}"),
        })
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
