//! Plots of a student's function for growing n. Its work is counted, and not recorded.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::own_lines::{cause_of, place_on_axis};
use super::{Count, Plot, Series, TRIED};
use crate::error::require;
use crate::trace::NOTHING_TRACED;
use crate::trace::counter::{self, Counts, Deadline, Failure};
use crate::words::{Phrase, phrase};
use crate::{Error, Result};

/// What is counted.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Work {
    Calls,
    Depth,
    Moves,
}

impl Work {
    pub fn count_in(self, outcome: Result<Counts, Failure>) -> Count {
        match (outcome, self) {
            (Ok(counts), Work::Calls) => Count::Known(counts.calls.into()),
            (Ok(counts), Work::Depth) => Count::Known(counts.depth.into()),
            (Ok(counts), Work::Moves) => Count::Known(counts.moves.into()),
            (Err(Failure::Fault(reason)), _) => Count::Gap(cause_of(reason)),
            (Err(Failure::Limit(cause)), _) => Count::Gap(cause),
        }
    }

    fn axis_name(self) -> Phrase {
        match self {
            Work::Calls => phrase!("plot.axis.calls"),
            Work::Depth => phrase!("plot.line.depth"),
            Work::Moves => phrase!("plot.axis.moves"),
        }
    }

    /// "15 calls", or "at most 5 on the stack".
    fn amount(self, count: u128) -> Phrase {
        match self {
            Work::Calls => Phrase::counted("count.calls", count),
            Work::Depth => phrase!("plot.remark.deepest", count),
            Work::Moves => Phrase::counted("count.moves", count),
        }
    }
}

impl Plot {
    /// How many calls a function makes for each n. It must be `#[traced]`, or have a `trace!` line.
    ///
    /// A panic leaves a gap. So do 100,000 calls on the stack, a loop of 50 million lines, and 10 seconds
    /// of counting for the whole line; after those, no bigger n is tried, unless the n was the first.
    ///
    /// ```
    /// use hanoi_lab::*;
    ///
    /// #[hanoi_traced::traced]
    /// fn fib(n: u64) -> u64 {
    ///     if n < 2 { n } else { fib(n - 1) + fib(n - 2) }
    /// }
    /// let plot = Plot::calls_of("fib", 0..=20, fib)?.with_depth_of("stack", fib)?;
    /// assert_eq!(plot.table()[21], ["20", "21891", "20"]);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn calls_of<N, T>(
        name: &str,
        ns: impl IntoIterator<Item = N>,
        function: impl FnMut(N) -> T,
    ) -> Result<Plot>
    where
        N: TryInto<u32> + Display + Copy,
    {
        Ok(Plot::of_work(Work::Calls, counted(Work::Calls, name, ns, function)?))
    }

    /// As [`calls_of`](Plot::calls_of), for the most calls that are on the stack at once.
    pub fn depth_of<N, T>(
        name: &str,
        ns: impl IntoIterator<Item = N>,
        function: impl FnMut(N) -> T,
    ) -> Result<Plot>
    where
        N: TryInto<u32> + Display + Copy,
    {
        Ok(Plot::of_work(Work::Depth, counted(Work::Depth, name, ns, function)?))
    }

    /// As [`calls_of`](Plot::calls_of), for its uses of [`move_disk`](crate::move_disk). There is no
    /// board, so the moves are not judged.
    pub fn moves_of<N, T>(
        name: &str,
        ns: impl IntoIterator<Item = N>,
        function: impl FnMut(N) -> T,
    ) -> Result<Plot>
    where
        N: TryInto<u32> + Display + Copy,
    {
        Ok(Plot::of_work(Work::Moves, counted(Work::Moves, name, ns, function)?))
    }

    /// With a line as in [`calls_of`](Plot::calls_of), at each n of the first line.
    pub fn with_calls_of<N, T>(&self, name: &str, function: impl FnMut(N) -> T) -> Result<Plot>
    where
        N: TryFrom<u32> + TryInto<u32> + Display + Copy,
    {
        self.with_work(Work::Calls, name, function)
    }

    /// With a line as in [`depth_of`](Plot::depth_of), at each n of the first line.
    pub fn with_depth_of<N, T>(&self, name: &str, function: impl FnMut(N) -> T) -> Result<Plot>
    where
        N: TryFrom<u32> + TryInto<u32> + Display + Copy,
    {
        self.with_work(Work::Depth, name, function)
    }

    /// With a line as in [`moves_of`](Plot::moves_of), at each n of the first line.
    pub fn with_moves_of<N, T>(&self, name: &str, function: impl FnMut(N) -> T) -> Result<Plot>
    where
        N: TryFrom<u32> + TryInto<u32> + Display + Copy,
    {
        self.with_work(Work::Moves, name, function)
    }

    pub(crate) fn of_work(work: Work, series: Series) -> Plot {
        let last_known = series.counts.iter().rev().find_map(|(&n, count)| Some((n, count.known()?)));
        let remark = last_known.map(|(n, count)| {
            let name = series.name.clone();
            phrase!("plot.remark.work", name, n = n.to_string(), amount = work.amount(count))
        });
        let title = phrase!(&format!("plot.title.{work}-of"));
        let plot = Plot::new(title, "n".into(), work.axis_name(), vec![series]);
        Plot { remark: remark.unwrap_or_default(), work: Some(work), ..plot }
    }

    fn with_work<N, T>(&self, work: Work, name: &str, function: impl FnMut(N) -> T) -> Result<Plot>
    where
        N: TryFrom<u32> + TryInto<u32> + Display + Copy,
    {
        let too_big = |x| Error::Input(format!("{name} takes a type that cannot hold n = {x}"));
        let ns = self.xs_for_new_line().into_iter().map(|x| N::try_from(x).map_err(|_| too_big(x)));
        let ns: Vec<N> = ns.collect::<Result<_>>()?;
        let mut plot = self.with_series(counted(work, name, ns, function)?);
        if plot.work.is_some_and(|first| first != work) {
            plot.name_mixed_work();
        }
        Ok(plot)
    }

    /// The lines no longer all count the same thing. A title of the student's own stays.
    fn name_mixed_work(&mut self) {
        self.y_name = phrase!("plot.axis.count");
        if !self.has_own_title() {
            self.title = phrase!("plot.title.work-of");
        }
    }
}

fn counted<N, T>(
    work: Work,
    name: &str,
    ns: impl IntoIterator<Item = N>,
    mut function: impl FnMut(N) -> T,
) -> Result<Series>
where
    N: TryInto<u32> + Display + Copy,
{
    let deadline = Deadline::from_now();
    let mut series = Series::new(name.into(), []);
    let mut all_counts = Vec::new();
    let mut points = in_order(name, ns)?.into_iter();
    while let Some((x, n)) = points.next() {
        let outcome = counter::count(deadline, || function(n));
        // The first n may only be below the base case.
        if let Err(Failure::Limit(cause)) = &outcome
            && !series.counts.is_empty()
        {
            let gap = Count::Gap(phrase!("cause.rest-not-tried", cause = cause.clone()));
            series.counts.extend(points.map(|(later, _)| (later, gap.clone())));
            series.counts.insert(x, gap);
            return Ok(series);
        }
        all_counts.extend(outcome.as_ref().ok().copied());
        series.counts.insert(x, work.count_in(outcome));
    }
    if !all_counts.is_empty() {
        require_something_counted(work, name, &all_counts)?;
    }
    Ok(series)
}

/// Each n with its place on the axis, the smallest first, so that a limit leaves out only bigger ones.
fn in_order<N>(name: &str, ns: impl IntoIterator<Item = N>) -> Result<BTreeMap<u32, N>>
where
    N: TryInto<u32> + Display + Copy,
{
    let mut ordered = BTreeMap::new();
    for (earlier, n) in (0..).zip(ns) {
        TRIED.check(earlier + 1)?;
        ordered.insert(place_on_axis(name, n)?, n);
    }
    require!(!ordered.is_empty(), "there is no n to try {name} for; give a range such as 0..=20");
    Ok(ordered)
}

/// A line of zeros would hide that the function was not seen at all.
fn require_something_counted(work: Work, name: &str, all_counts: &[Counts]) -> Result<()> {
    let has_calls = all_counts.iter().any(|counts| counts.calls > 0);
    let has_moves = all_counts.iter().any(|counts| counts.moves > 0);
    if work == Work::Moves && has_moves {
        return Ok(());
    }
    require!(has_calls, "{name}: {NOTHING_TRACED}");
    require!(work != Work::Moves, "{name} never calls move_disk, so it has no moves to count");
    Ok(())
}
