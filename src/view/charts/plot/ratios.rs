//! Each count divided by the one before, which shows how fast a line grows.

use std::borrow::Cow;

use super::{Count, Origin, Plot, Series};
use crate::words::{Phrase, phrase};

impl Plot {
    /// Showing each count divided by the one before, for every line. Doubling is then a flat line at 2.
    ///
    /// A formula with no n, such as `against("2")`, stays as it is, to compare the ratios with.
    ///
    /// ```
    /// assert_eq!(hanoi_lab::plot(3)?.ratios().table()[1..], [["2", "3"], ["3", "2.333333"]]);
    /// # Ok::<(), hanoi_lab::Error>(())
    /// ```
    pub fn ratios(&self) -> Plot {
        Plot { shows_ratios: true, ..self.clone() }
    }

    /// The plot whose own lines are what this one shows.
    pub(crate) fn as_shown(&self) -> Cow<'_, Plot> {
        if !self.shows_ratios {
            return Cow::Borrowed(self);
        }
        let series: Vec<Series> = self.series.iter().map(ratios_of).collect();
        let title = if self.has_own_title() { self.title.clone() } else { phrase!("plot.title.ratios") };
        Cow::Owned(Plot {
            title,
            remark: series.first().and_then(|first| self.last_ratio(first)).unwrap_or_default(),
            y_name: phrase!("plot.axis.ratio"),
            shows_time: false,
            shows_ratios: false,
            series,
            ..self.clone()
        })
    }

    fn last_ratio(&self, ratios: &Series) -> Option<Phrase> {
        let (x, ratio) = ratios.counts.iter().rfind(|(_, ratio)| ratio.value().is_some())?;
        let (name, axis) = (ratios.name.clone(), self.x_name.clone());
        Some(phrase!("plot.remark.ratio", name, axis, x = x.to_string(), ratio = ratio.text()))
    }
}

fn ratios_of(series: &Series) -> Series {
    if series.origin == Origin::Constant {
        return series.clone();
    }
    // A line that starts from zero has its first ratio later, and needs no gap.
    let counts: Vec<_> = series.counts.iter().skip_while(|(_, count)| count.known() == Some(0)).collect();
    let ratios = counts.array_windows().map(|&[(_, before), (&x, count)]| (x, ratio(before, count)));
    Series { counts: ratios.collect(), ..series.clone() }
}

fn ratio(before: &Count, count: &Count) -> Count {
    match (before.value(), count.value()) {
        (_, None) => count.clone(),
        (None, _) => before.clone(),
        (Some(0.0), _) => Count::Gap(phrase!("cause.after-zero")),
        (Some(before), Some(count)) => Count::of_float(count / before),
    }
}
