//! Plots: lines of counts, with a gap wherever a count is unknown.

mod notes;
mod of_runs;
mod own_lines;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use of_runs::{plot, plot_calls};

use crate::error::{Limit, Remedy};
use crate::view::charts::chart;
use crate::view::{Picture, Size, Theme};

const PLOTTED: Limit = Limit { things: "points in one line", most: 20_000, remedies: &[Remedy::FewerDisks] };

/// Counts to draw against one axis. Draw it with [`picture`](Plot::picture).
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Plot {
    pub(super) title: String,
    pub(super) remark: String,
    /// Anything else that a reader must know to trust the picture.
    caveat: Option<String>,
    pub(super) x_name: String,
    pub(super) y_name: String,
    /// Whether the counts are moves, which the second axis also gives as time.
    pub(super) shows_time: bool,
    pub(super) series: Vec<Series>,
    pub(super) log: bool,
    pub(super) theme: Theme,
    pub(super) size: Size,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Series {
    pub name: String,
    pub counts: BTreeMap<u32, Count>,
    /// Whether the counts came with no x, and were put at 0, 1, 2 and so on.
    is_x_assumed: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum Count {
    Known(#[serde(with = "crate::numbers::text")] u128),
    /// Why there is none.
    Gap(String),
}

impl Count {
    pub fn known(&self) -> Option<u128> {
        match self {
            Count::Known(count) => Some(*count),
            Count::Gap(_) => None,
        }
    }
}

impl Series {
    fn new(name: &str, counts: impl IntoIterator<Item = (u32, Count)>) -> Series {
        Series { name: name.into(), counts: counts.into_iter().collect(), is_x_assumed: false }
    }

    /// Its counts in order of x, in stretches of neighbours that `are_alike`.
    pub fn stretches(&self, are_alike: impl Fn(&Count, &Count) -> bool) -> Vec<Vec<(u32, &Count)>> {
        let counts: Vec<(u32, &Count)> = self.counts.iter().map(|(&x, count)| (x, count)).collect();
        counts.chunk_by(|(_, one), (_, next)| are_alike(one, next)).map(Vec::from).collect()
    }
}

impl Plot {
    /// Axes with no lines yet.
    pub fn empty(title: &str, x_name: &str, y_name: &str) -> Plot {
        Plot::new(title, x_name, y_name, Vec::new())
    }

    fn new(title: &str, x_name: &str, y_name: &str, series: Vec<Series>) -> Plot {
        let [title, x_name, y_name] = [title, x_name, y_name].map(String::from);
        Plot {
            title,
            remark: String::new(),
            caveat: None,
            x_name,
            y_name,
            shows_time: false,
            series,
            log: false,
            theme: Theme::Light,
            size: Size::default(),
        }
    }

    /// With a logarithmic axis, on which doubling is a straight line. Zeros are left out.
    pub fn log(self) -> Plot {
        Plot { log: true, ..self }
    }

    /// With another heading.
    pub fn title(self, title: &str) -> Plot {
        Plot { title: title.into(), ..self }
    }

    /// In other colours.
    pub fn theme(self, theme: Theme) -> Plot {
        Plot { theme, ..self }
    }

    /// At another size.
    pub fn size(self, size: Size) -> Plot {
        Plot { size, ..self }
    }

    /// Draws it.
    pub fn picture(&self) -> Picture {
        chart::draw(self)
    }

    /// The exact counts: a header, then a row for each point on the horizontal axis. A gap is empty.
    pub fn table(&self) -> Vec<Vec<String>> {
        let names = [&self.x_name].into_iter().chain(self.series.iter().map(|series| &series.name));
        let row = |x: u32| {
            let cell = |series: &Series| Some(series.counts.get(&x)?.known()?.to_string());
            let cells = self.series.iter().map(|series| cell(series).unwrap_or_default());
            [x.to_string()].into_iter().chain(cells).collect()
        };
        [names.cloned().collect()].into_iter().chain(self.xs().into_iter().map(row)).collect()
    }

    /// Every x at which some line has a count or a gap.
    pub(super) fn xs(&self) -> BTreeSet<u32> {
        self.series.iter().flat_map(|series| series.counts.keys().copied()).collect()
    }
}
