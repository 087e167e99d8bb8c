//! Recordings that were stopped, whose counts cover only a part of the work.

use super::Run;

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
        if self.graph.story.closing.is_some() {
            return None;
        }
        // The recorder ends such a run with a step that explains it.
        let end = self.end();
        let step = end.statement()?;
        let fact = |name: &str| {
            let (_, value) = step.facts.iter().find(|(own, _)| own == name)?;
            Some(value.text(|peg| peg.to_string()))
        };
        let at_limit =
            |things| Some(format!("the recording stopped at its limit of {} {things}", fact("limit")?));
        match step.caption.strip_prefix("stop.")? {
            "long" => at_limit("calls or moves"),
            "deep" | "cycle" => at_limit("calls on the stack"),
            "mismatch" => Some("a trace! line does not match its function".into()),
            _ => Some(format!("the function panicked: {}", fact("message").unwrap_or_default())),
        }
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
