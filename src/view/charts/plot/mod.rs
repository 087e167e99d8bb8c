//! Plots: lines of counts, with a gap wherever a count is unknown.

mod formula;
mod notes;
mod number;
mod of_functions;
mod of_runs;
mod own_lines;
mod ratios;
mod run_axis;
mod series;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub(crate) use of_functions::Work;
pub use of_runs::{plot, plot_calls};
use series::Origin;
pub(crate) use series::{Count, Series};

use crate::error::{Limit, Remedy};
use crate::view::drawing::text::shortened;
use crate::view::{Size, Theme};
use crate::words::{Phrase, Words};

const PLOTTED: Limit = Limit { things: "points in one line", most: 20_000, remedies: &[Remedy::FewerDisks] };
/// As that, where the points are not for disks.
pub(crate) const TRIED: Limit = Limit { remedies: &[Remedy::FewerPoints], ..PLOTTED };

/// A line's name is cut to this length in the legend and the notes.
const LONGEST_NAME: usize = 40;

/// Counts to draw against one axis. Draw it with [`picture`](Plot::picture).
///
/// Each method gives a new plot, and leaves this one as it is.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Plot {
    pub(super) title: Phrase,
    pub(super) remark: Phrase,
    /// Anything else that a reader must know to trust the picture.
    caveat: Option<Phrase>,
    pub(super) x_name: Phrase,
    pub(super) y_name: Phrase,
    /// Whether the counts are moves, which the second axis also gives as time.
    pub(super) shows_time: bool,
    /// What the first line counts, if it is that of a function.
    work: Option<Work>,
    pub(super) series: Vec<Series>,
    shows_ratios: bool,
    pub(super) log: bool,
    pub(super) theme: Theme,
    pub(super) size: Size,
    words: Words,
}

impl Plot {
    /// Axes with no lines yet.
    pub fn empty(title: &str, x_name: &str, y_name: &str) -> Plot {
        Plot::new(title.into(), x_name.into(), y_name.into(), Vec::new())
    }

    fn new(title: Phrase, x_name: Phrase, y_name: Phrase, series: Vec<Series>) -> Plot {
        Plot {
            title,
            remark: Phrase::default(),
            caveat: None,
            x_name,
            y_name,
            shows_time: false,
            work: None,
            series,
            shows_ratios: false,
            log: false,
            theme: Theme::Light,
            size: Size::default(),
            words: Words::default(),
        }
    }

    /// With a logarithmic axis, on which doubling is a straight line. Zeros are left out.
    pub fn log(&self) -> Plot {
        Plot { log: true, ..self.clone() }
    }

    /// With another heading.
    pub fn title(&self, title: &str) -> Plot {
        Plot { title: title.into(), ..self.clone() }
    }

    /// In other colours.
    pub fn theme(&self, theme: Theme) -> Plot {
        Plot { theme, ..self.clone() }
    }

    /// At another size.
    pub fn size(&self, size: Size) -> Plot {
        Plot { size, ..self.clone() }
    }

    /// In other words, such as a lesson file's.
    ///
    /// ```
    /// let mut words = hanoi_lab::Words::default();
    /// words.replace("plot.axis.disks", "discos")?;
    /// assert_eq!(hanoi_lab::plot(3)?.words(words).table()[0], ["discos", "moves"]);
    /// # Ok::<(), hanoi_lab::Error>(())
    /// ```
    pub fn words(&self, words: Words) -> Plot {
        Plot { words, ..self.clone() }
    }

    /// The exact counts: a header, then a row for each point on the horizontal axis. A gap is empty.
    pub fn table(&self) -> Vec<Vec<String>> {
        let mut header = vec![self.say(&self.x_name)];
        header.extend(self.series.iter().map(|series| self.say(&series.name)));
        let mut rows = vec![header];
        let shown = self.as_shown();
        rows.extend(shown.xs().into_iter().map(|x| shown.row(x)));
        rows
    }

    fn row(&self, x: u32) -> Vec<String> {
        let mut cells = vec![x.to_string()];
        for series in &self.series {
            cells.push(series.counts.get(&x).map(Count::text).unwrap_or_default());
        }
        cells
    }

    fn has_own_title(&self) -> bool {
        matches!(self.title, Phrase::Verbatim(_))
    }

    pub(super) fn say(&self, phrase: &Phrase) -> String {
        phrase.worded(&self.words, &[])
    }

    pub(super) fn short_name(&self, series: &Series) -> String {
        shortened(&self.say(&series.name), LONGEST_NAME)
    }

    /// Every x at which some line has a count or a gap.
    pub(super) fn xs(&self) -> BTreeSet<u32> {
        self.series.iter().flat_map(|series| series.counts.keys().copied()).collect()
    }
}
