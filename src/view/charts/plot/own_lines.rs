//! Lines that a student adds to a plot, from counts or from a formula.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::number::Number;
use super::{Count, Origin, PLOTTED, Plot, Series};
use crate::error::require;
use crate::run::Reason;
use crate::trace::counter::{Deadline, MOST_SECONDS};
use crate::trace::{catch_panic, within_limits};
use crate::words::{Phrase, phrase};
use crate::{Error, Result};

/// Where a formula is drawn on a plot that has no line yet.
const USUAL_XS: RangeInclusive<u32> = 0..=10;

impl Plot {
    /// With a line of your own: a count for 0, 1, 2 and so on, as a note on the picture says.
    /// For other places, use [`with_points`](Plot::with_points). A count that panics leaves a gap.
    ///
    /// ```
    /// let plot = hanoi_lab::plot(3)?.with_counts("mine", [0, 1, 3])?.with_formula("n²", |n| n * n)?;
    /// assert_eq!(plot.table()[4], ["3", "7", "", "9"]);
    /// # Ok::<(), hanoi_lab::Error>(())
    /// ```
    pub fn with_counts<T>(&self, name: &str, counts: impl IntoIterator<Item = T>) -> Result<Plot>
    where
        T: Number,
    {
        let mut counts = counts.into_iter();
        let outcomes = std::iter::from_fn(|| catch_panic(|| counts.next()).transpose());
        let series = series_of(name, (0_u32..).zip(outcomes))?;
        Ok(self.with_series(Series { origin: Origin::Listed, ..series }))
    }

    /// With a line through pairs of an x and a count.
    ///
    /// ```
    /// let plot = hanoi_lab::Plot::empty("Mine", "n", "calls").with_points("fib", [(10, 177), (15, 1973)])?;
    /// assert_eq!(plot.table()[2], ["15", "1973"]);
    /// # Ok::<(), hanoi_lab::Error>(())
    /// ```
    pub fn with_points<X, T>(&self, name: &str, points: impl IntoIterator<Item = (X, T)>) -> Result<Plot>
    where
        X: TryInto<u32> + Display + Copy,
        T: Number,
    {
        let outcomes = points.into_iter().map(|(x, count)| (x, Ok(count)));
        Ok(self.with_series(series_of(name, outcomes)?))
    }

    /// With a line for a formula, at each x of the first line, or from 0 to 10 if there is none.
    /// It may give integers or floats.
    /// Gaps are as in [`with_formula_over`](Plot::with_formula_over).
    pub fn with_formula<T>(&self, name: &str, formula: impl Fn(u32) -> T) -> Result<Plot>
    where
        T: Number,
    {
        let outcomes = outcomes_of(formula, self.xs_for_new_line());
        Ok(self.with_series(Series { origin: Origin::Formula, ..series_of(name, outcomes)? }))
    }

    /// With a line for a formula, at each of `xs`. Where it panics, the picture has a gap, and says why.
    ///
    /// Overflow panics in a notebook and in a debug build. A release build wraps round instead, which no
    /// plot can see: there, use `strict_pow` and its kin, or set `overflow-checks = true`.
    ///
    /// ```
    /// let plot = hanoi_lab::Plot::empty("Mine", "n", "count");
    /// let plot = plot.with_formula_over("2ⁿ", 31..=32, |n| 2_u32.strict_pow(n))?;
    /// assert_eq!(plot.table()[1..], [["31", "2147483648"], ["32", ""]]);
    /// # Ok::<(), hanoi_lab::Error>(())
    /// ```
    pub fn with_formula_over<X, T>(
        &self,
        name: &str,
        xs: impl IntoIterator<Item = X>,
        formula: impl Fn(X) -> T,
    ) -> Result<Plot>
    where
        X: TryInto<u32> + Display + Copy,
        T: Number,
    {
        let outcomes = outcomes_of(formula, xs);
        Ok(self.with_series(series_of(name, outcomes)?))
    }

    pub(super) fn xs_for_new_line(&self) -> Vec<u32> {
        match self.series.iter().find(|series| !series.counts.is_empty()) {
            Some(first) => first.counts.keys().copied().collect(),
            None => USUAL_XS.collect(),
        }
    }

    pub(super) fn with_series(&self, series: Series) -> Plot {
        let mut plot = self.clone();
        plot.series.push(series);
        plot
    }
}

/// After a failure that comes late, as when `count_calls` runs out of time, the rest are not tried.
fn outcomes_of<X: Copy, T>(
    formula: impl Fn(X) -> T,
    xs: impl IntoIterator<Item = X>,
) -> impl Iterator<Item = (X, Result<T, Reason>)> {
    let deadline = Deadline::from_now();
    let mut has_given_up = false;
    xs.into_iter().map(move |x| {
        if has_given_up {
            return (x, Err(Reason::OutOfTime { seconds: MOST_SECONDS }));
        }
        let outcome = within_limits(|| formula(x));
        has_given_up = outcome.is_err() && deadline.check().is_err();
        (x, outcome)
    })
}

/// Each outcome is a count, or the reason why there is none.
fn series_of<X, T>(name: &str, outcomes: impl Iterator<Item = (X, Result<T, Reason>)>) -> Result<Series>
where
    X: TryInto<u32> + Display + Copy,
    T: Number,
{
    let mut series = Series::new(name.into(), []);
    for (x, outcome) in outcomes {
        let negative =
            |count| Error::Input(format!("{name} gives {count} for {x}, but a count cannot be negative"));
        let count = match outcome {
            Ok(count) => count.count().ok_or_else(|| negative(count))?,
            Err(reason) => Count::Gap(cause_of(reason)),
        };
        let earlier = series.counts.insert(place_on_axis(name, x)?, count);
        require!(earlier.is_none(), "{name} has two points at {x}; give each one its own line");
        PLOTTED.check(series.counts.len() as u128)?;
    }
    Ok(series)
}

pub(super) fn place_on_axis(name: &str, x: impl TryInto<u32> + Display + Copy) -> Result<u32> {
    let off_axis =
        |_| Error::Input(format!("{name} has a point at {x}, but the axis takes 0 to {}", u32::MAX));
    x.try_into().map_err(off_axis)
}

pub(super) fn cause_of(reason: Reason) -> Phrase {
    match reason {
        Reason::Panic(message) => cause_of_panic(&message),
        other => other.into(),
    }
}

/// A panic's cause, without the advice that follows it.
fn cause_of_panic(message: &str) -> Phrase {
    let cause = message.split([';', '\n']).next().unwrap_or(message);
    match cause.strip_prefix("attempt to ").and_then(|rest| rest.strip_suffix(" with overflow")) {
        Some("subtract") => phrase!("cause.below-zero"),
        Some(_) => phrase!("cause.overflow"),
        None => cause.into(),
    }
}
