//! What plots show: how the counts of a solution grow with the number of disks.

use serde::{Deserialize, Serialize};

use super::{Picture, Size, Theme, chart};
use crate::Result;
use crate::numbers::{counted, duration};
use crate::puzzle::{Disks, disk_count};
use crate::run::Run;

/// Counts to draw against one axis. Draw it with [`picture`](Plot::picture).
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Plot {
    pub(super) title: String,
    pub(super) remark: String,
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
    pub points: Vec<Point>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Point {
    pub x: u32,
    #[serde(with = "crate::numbers::text")]
    pub count: u128,
}

/// Moves against disks for the classic puzzle, from no disks up to `disks`.
///
/// ```
/// let picture = hanoi_lab::plot(64)?.log().picture();
/// assert!(picture.svg().contains("18,446,744,073,709,551,615 moves"));
/// # Ok::<(), hanoi_lab::Error>(())
/// ```
pub fn plot(disks: impl Disks) -> Result<Plot> {
    Ok(Plot::moves(&classic_runs(disks)?))
}

/// Calls made and the deepest stack against disks: time doubles, while memory grows by one.
pub fn plot_calls(disks: impl Disks) -> Result<Plot> {
    Ok(Plot::calls(&classic_runs(disks)?))
}

fn classic_runs(disks: impl Disks) -> Result<Vec<Run>> {
    (0..=disk_count(disks)?).map(crate::solve).collect()
}

impl Series {
    /// One point for each run, at its number of disks.
    fn of(name: &str, runs: &[Run], count: impl Fn(&Run) -> u128) -> Series {
        let points =
            runs.iter().map(|run| Point { x: run.puzzle().disks().into(), count: count(run) }).collect();
        Series { name: name.into(), points }
    }
}

impl Plot {
    fn new(title: &str, x_name: &str, y_name: &str, series: Vec<Series>) -> Plot {
        let [title, x_name, y_name] = [title, x_name, y_name].map(String::from);
        Plot {
            title,
            remark: String::new(),
            x_name,
            y_name,
            shows_time: false,
            series,
            log: false,
            theme: Theme::Light,
            size: Size::default(),
        }
    }

    /// Moves against disks, with a point for each run.
    pub fn moves(runs: &[Run]) -> Plot {
        let remark = |run: &Run| {
            let (disks, moves) =
                (counted(run.puzzle().disks().into(), "disk"), counted(run.move_count(), "move"));
            format!("{disks}: {moves}, or {} at one move a second", duration(run.move_count()))
        };
        let plot = Plot::new(
            "How many moves it takes",
            "disks",
            "moves",
            vec![Series::of("moves", runs, Run::move_count)],
        );
        Plot { remark: runs.last().map(remark).unwrap_or_default(), shows_time: true, ..plot }
    }

    /// Calls made and the deepest stack against disks, with a point for each run.
    pub fn calls(runs: &[Run]) -> Plot {
        let depth = |run: &Run| run.deepest_stack() as u128;
        let remark = |run: &Run| {
            let (disks, calls) =
                (counted(run.puzzle().disks().into(), "disk"), counted(run.call_count(), "call"));
            format!("{disks}: {calls} with the base cases, but at most {} on the stack", depth(run))
        };
        let series =
            vec![Series::of("calls made", runs, Run::call_count), Series::of("deepest stack", runs, depth)];
        Plot {
            remark: runs.last().map(remark).unwrap_or_default(),
            ..Plot::new("Many calls, but few at once", "disks", "calls", series)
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

    /// The exact counts: a header, then a row for each point on the horizontal axis.
    pub fn table(&self) -> Vec<Vec<String>> {
        let names = [&self.x_name].into_iter().chain(self.series.iter().map(|series| &series.name));
        let xs: std::collections::BTreeSet<u32> =
            self.series.iter().flat_map(|series| &series.points).map(|point| point.x).collect();
        let row = |x: u32| {
            let count = |series: &Series| {
                series.points.iter().find(|point| point.x == x).map(|point| point.count.to_string())
            };
            [x.to_string()]
                .into_iter()
                .chain(self.series.iter().map(|series| count(series).unwrap_or_default()))
                .collect()
        };
        [names.cloned().collect()].into_iter().chain(xs.into_iter().map(row)).collect()
    }
}
