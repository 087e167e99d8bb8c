//! What plots show: how the counts of a solution grow with the number of disks.

use serde::{Deserialize, Serialize};

use super::{Picture, Size, Theme, chart};
use crate::error::Limit;
use crate::numbers::{counted, duration};
use crate::puzzle::{Disks, Puzzle, disk_count};
use crate::run::Run;
use crate::{Error, Result};

const PLOTTED: Limit = Limit { things: "points in one line", most: 20_000, way_out: "use fewer disks" };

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
        let mut points: Vec<Point> =
            runs.iter().map(|run| Point { x: run.puzzle().disks().into(), count: count(run) }).collect();
        points.sort_by_key(|point| point.x);
        Series { name: name.into(), points }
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
                (counted(run.puzzle().disks().into(), "disk"), counted(run.recorded_calls(), "call"));
            format!("{disks}: {calls} with the base cases, but at most {} on the stack", depth(run))
        };
        let series = vec![
            Series::of("calls made", runs, Run::recorded_calls),
            Series::of("deepest stack", runs, depth),
        ];
        Plot {
            remark: runs.last().map(remark).unwrap_or_default(),
            ..Plot::new("Many calls, but few at once", "disks", "calls", series)
        }
    }

    /// Moves against disks for several puzzles, each from no disks up to its own number.
    ///
    /// ```
    /// use hanoi_lab::*;
    /// let plot = Plot::compare(&[Puzzle::new(5)?, Puzzle::new(5)?.with_pegs(4)?])?;
    /// assert_eq!(plot.table()[6], ["5", "31", "13"]);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn compare(puzzles: &[Puzzle]) -> Result<Plot> {
        let series = |puzzle: &Puzzle| {
            let point = |disks: u8| {
                Ok(Point { x: disks.into(), count: puzzle.with_disks(disks)?.solve()?.move_count() })
            };
            let name = match (puzzle.start().pegs().len(), puzzle.start().rules()) {
                (3, rules) => rules.to_string(),
                (4, _) => "4 pegs".into(),
                (pegs, _) => format!("{pegs} pegs (best known)"),
            };
            Ok(Series { name, points: (0..=puzzle.disks()).map(point).collect::<Result<_>>()? })
        };
        let series = puzzles.iter().map(series).collect::<Result<_>>()?;
        Ok(Plot { shows_time: true, ..Plot::new("How the rules change the work", "disks", "moves", series) })
    }

    /// How many moves each disk makes in a run.
    pub fn disks(run: &Run) -> Plot {
        let points = (1..).zip(run.moves_by_disk()).map(|(x, count)| Point { x, count }).collect();
        let plot = Plot::new(
            "Moves made by each disk",
            "disk",
            "moves",
            vec![Series { name: "moves".into(), points }],
        );
        Plot {
            remark: format!("{} in all. Disk 1 is the smallest.", counted(run.move_count(), "move")),
            ..plot
        }
    }

    /// How many calls are on the stack at each step of a run. It may have 20,000 steps.
    pub fn depth(run: &Run) -> Result<Plot> {
        PLOTTED.check(run.last_step())?;
        let point = |x: u32| Ok(Point { x, count: run.at_step(x.into())?.stack().len() as u128 });
        let points = (0..=run.last_step() as u32).map(point).collect::<Result<_>>()?;
        let series = vec![Series { name: "calls on the stack".into(), points }];
        let remark = format!(
            "{} in all, and at most {} at once",
            counted(run.recorded_calls(), "call"),
            run.deepest_stack()
        );
        Ok(Plot { remark, ..Plot::new("The stack over time", "step", "calls on the stack", series) })
    }

    /// With a line of your own: a count for 0, 1, 2 and so on.
    ///
    /// ```
    /// let plot = hanoi_lab::plot(3)?.with_counts("mine", [0, 1, 3])?.with_formula("n²", |n| n * n)?;
    /// assert_eq!(plot.table()[4], ["3", "7", "", "9"]);
    /// # Ok::<(), hanoi_lab::Error>(())
    /// ```
    pub fn with_counts<T>(self, name: &str, counts: impl IntoIterator<Item = T>) -> Result<Plot>
    where
        T: TryInto<u128> + std::fmt::Display + Copy,
    {
        self.with_points(name, (0..).zip(counts).take(PLOTTED.most as usize + 1))
    }

    /// With a line for a formula, at each point of the first line. Where it overflows, there is a gap.
    pub fn with_formula<T>(self, name: &str, formula: impl Fn(u32) -> T) -> Result<Plot>
    where
        T: TryInto<u128> + std::fmt::Display + Copy,
    {
        let xs: Vec<u32> =
            self.series.iter().take(1).flat_map(|series| &series.points).map(|point| point.x).collect();
        self.with_points(
            name,
            xs.into_iter().filter_map(|x| Some((x, crate::trace::quietly(|| formula(x))?))),
        )
    }

    fn with_points<T>(mut self, name: &str, counts: impl Iterator<Item = (u32, T)>) -> Result<Plot>
    where
        T: TryInto<u128> + std::fmt::Display + Copy,
    {
        let point = |(x, count): (u32, T)| {
            let negative =
                |_| Error::Input(format!("{name} gives {count} for {x}, but a count cannot be negative"));
            Ok(Point { x, count: count.try_into().map_err(negative)? })
        };
        let points: Vec<Point> = counts.map(point).collect::<Result<_>>()?;
        PLOTTED.check(points.len() as u128)?;
        self.series.push(Series { name: name.into(), points });
        Ok(self)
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
                let index = series.points.binary_search_by_key(&x, |point| point.x).ok()?;
                Some(series.points[index].count.to_string())
            };
            [x.to_string()]
                .into_iter()
                .chain(self.series.iter().map(|series| count(series).unwrap_or_default()))
                .collect()
        };
        [names.cloned().collect()].into_iter().chain(xs.into_iter().map(row)).collect()
    }
}
