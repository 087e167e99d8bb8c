//! Plots of runs: how their counts grow, and where one run's work goes.

use std::collections::BTreeSet;

use super::{Count, PLOTTED, Plot, Series};
use crate::Result;
use crate::numbers::{counted, duration};
use crate::puzzle::{Disks, Puzzle, disk_count};
use crate::run::{Run, Totals};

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

/// Where runs go on the horizontal axis.
struct RunAxis {
    name: String,
    /// A different one for each run.
    xs: Vec<u32>,
    caveat: Option<String>,
}

impl RunAxis {
    /// By their disks, or else by an argument of their first calls, or else in their order.
    fn of(runs: &[Run]) -> RunAxis {
        let by_disks = RunAxis::by("disks", runs, |run| run.has_board().then(|| run.puzzle().disks().into()));
        let by_argument = || {
            let mut names = parameters(runs.first()?).iter();
            names.find_map(|name| RunAxis::by(name, runs, |run| whole_argument(run, name)))
        };
        by_disks.or_else(by_argument).unwrap_or_else(|| RunAxis {
            name: "run".into(),
            xs: (1..).take(runs.len()).collect(),
            caveat: Some("No number tells these runs apart, so they are numbered in the order given.".into()),
        })
    }

    fn by(name: &str, runs: &[Run], x_of: impl Fn(&Run) -> Option<u32>) -> Option<RunAxis> {
        let xs: Vec<u32> = runs.iter().map(x_of).collect::<Option<_>>()?;
        let are_distinct = xs.iter().collect::<BTreeSet<_>>().len() == xs.len();
        are_distinct.then(|| RunAxis { name: name.into(), xs, caveat: None })
    }

    fn series(&self, name: &str, runs: &[Run], count: impl Fn(&Run) -> Count) -> Series {
        Series::new(name, self.xs.iter().copied().zip(runs.iter().map(count)))
    }

    /// A line about the last run that `describe` has something to say of.
    fn remark(&self, describe: impl Fn(u32) -> Option<String>) -> String {
        let about = |&x: &u32| Some(format!("{}: {}", self.place(x), describe(x)?));
        self.xs.iter().rev().find_map(about).unwrap_or_default()
    }

    /// "4 disks", or "n = 4".
    fn place(&self, x: u32) -> String {
        if self.name == "disks" { counted(x.into(), "disk") } else { format!("{} = {x}", self.name) }
    }
}

/// Those of the first call.
fn parameters(run: &Run) -> &[String] {
    &run.graph.functions[run.call(run.graph.root).function].parameters
}

/// An argument of the first call, if it is a whole number.
fn whole_argument(run: &Run, name: &str) -> Option<u32> {
    let index = parameters(run).iter().position(|own| own == name)?;
    run.call(run.graph.root).arguments.get(index)?.text(|peg| peg.to_string()).parse().ok()
}

fn why_stopped(run: &Run) -> Option<String> {
    let is_stopped = !run.outcome().is_finished();
    is_stopped.then(|| run.why_cut_short().unwrap_or("a move was illegal".into()))
}

/// One of a run's totals, unless the run was stopped.
fn total(run: &Run, pick: impl Fn(&Totals) -> u128) -> Count {
    why_stopped(run).map_or(Count::Known(pick(run.totals(run.graph.root))), Count::Gap)
}

fn total_moves(run: &Run) -> Count {
    if !run.has_board() {
        return Count::Gap("record has no board, so it counts no moves; use watch".into());
    }
    total(run, |totals| totals.moves)
}

fn caveat_if_stopped(run: &Run) -> Option<String> {
    why_stopped(run).map(|why| format!("This is only a part of the run: {why}."))
}

impl Plot {
    /// Moves against disks, with a point for each run. A run that was stopped leaves a gap.
    pub fn moves(runs: &[Run]) -> Plot {
        let axis = RunAxis::of(runs);
        let moves = axis.series("moves", runs, total_moves);
        let remark = axis.remark(|x| {
            let count = moves.counts[&x].known()?;
            Some(format!("{}, or {} at one move a second", counted(count, "move"), duration(count)))
        });
        let plot = Plot::new("How many moves it takes", &axis.name, "moves", vec![moves]);
        Plot { remark, caveat: axis.caveat, shows_time: true, ..plot }
    }

    /// Calls made and the deepest stack, with a point for each run. A run that was stopped leaves a gap.
    ///
    /// Runs are placed by their disks, or else by the first whole-number argument in which they all
    /// differ, or else in their order.
    pub fn calls(runs: &[Run]) -> Plot {
        let axis = RunAxis::of(runs);
        let calls = axis.series("calls made", runs, |run| total(run, |totals| totals.calls));
        let depths = axis.series("deepest stack", runs, |run| total(run, |totals| totals.depth as u128));
        let remark = axis.remark(|x| {
            let (count, depth) = (calls.counts[&x].known()?, depths.counts[&x].known()?);
            let joiner = if count > depth { "but at most" } else { "and all" };
            Some(format!("{} with the base cases, {joiner} {depth} on the stack", counted(count, "call")))
        });
        let title = if calls.counts == depths.counts {
            "Calls, and the stack"
        } else {
            "Many calls, but few at once"
        };
        Plot { remark, caveat: axis.caveat, ..Plot::new(title, &axis.name, "calls", vec![calls, depths]) }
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
            let point = |disks: u8| Ok((disks.into(), total_moves(&puzzle.with_disks(disks)?.solve()?)));
            let name = match (puzzle.start().pegs().len(), puzzle.start().rules()) {
                (3, rules) => rules.to_string(),
                (4, _) => "4 pegs".into(),
                (pegs, _) => format!("{pegs} pegs (best known)"),
            };
            Ok(Series::new(&name, (0..=puzzle.disks()).map(point).collect::<Result<Vec<_>>>()?))
        };
        let series = puzzles.iter().map(series).collect::<Result<_>>()?;
        Ok(Plot { shows_time: true, ..Plot::new("How the rules change the work", "disks", "moves", series) })
    }

    /// How many moves each disk makes in a run.
    pub fn disks(run: &Run) -> Plot {
        let counts = run.recorded_moves_by_disk();
        let remark = format!("{} in all. Disk 1 is the smallest.", counted(counts.iter().sum(), "move"));
        let series = Series::new("moves", (1..).zip(counts.into_iter().map(Count::Known)));
        let plot = Plot::new("Moves made by each disk", "disk", "moves", vec![series]);
        Plot { remark, caveat: caveat_if_stopped(run), ..plot }
    }

    /// How many calls are on the stack at each step of a run. It may have 20,000 steps.
    pub fn depth(run: &Run) -> Result<Plot> {
        PLOTTED.check(run.last_step())?;
        let point = |x: u32| Ok((x, Count::Known(run.at_step(x.into())?.stack().len() as u128)));
        let points: Vec<_> = (0..=run.last_step() as u32).map(point).collect::<Result<_>>()?;
        let series = Series::new("calls on the stack", points);
        let Totals { calls, depth, .. } = *run.totals(run.graph.root);
        let remark = format!("{} in all, and at most {depth} at once", counted(calls, "call"));
        let plot = Plot::new("The stack over time", "step", "calls on the stack", vec![series]);
        Ok(Plot { remark, caveat: caveat_if_stopped(run), ..plot })
    }
}
