//! Plots of runs: how their counts grow, and where one run's work goes.

use super::run_axis::RunAxis;
use super::{Count, PLOTTED, Plot, Series};
use crate::Result;
use crate::puzzle::{Disks, Puzzle, disk_count};
use crate::run::{Outcome, Run, Totals};
use crate::view::charts::duration::duration;
use crate::words::{Phrase, phrase};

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

fn why_stopped(run: &Run) -> Option<Phrase> {
    match run.outcome() {
        Outcome::Finished { .. } => None,
        Outcome::Refused => Some(phrase!("cause.illegal")),
        Outcome::CutShort(reason) => Some(reason.clone().into()),
    }
}

/// One of a run's totals, unless the run was stopped.
fn total(run: &Run, pick: impl Fn(&Totals) -> u128) -> Count {
    why_stopped(run).map_or(Count::Known(pick(run.totals(run.graph.root))), Count::Gap)
}

fn total_moves(run: &Run) -> Count {
    if !run.has_board() {
        return Count::Gap(phrase!("cause.no-board"));
    }
    total(run, |totals| totals.moves)
}

fn caveat_if_stopped(run: &Run) -> Option<Phrase> {
    why_stopped(run).map(|cause| phrase!("plot.note.part", cause))
}

/// The moves of a puzzle with no disks, one disk, and so on up to its own number.
fn growth_of(puzzle: &Puzzle) -> Result<Series> {
    let mut points = Vec::new();
    for disks in 0..=puzzle.disks() {
        let run = puzzle.with_disks(disks)?.solve()?;
        points.push((disks.into(), total_moves(&run)));
    }
    let name = match puzzle.start().pegs().len() {
        3 => phrase!(&format!("plot.line.{}", puzzle.start().rules())),
        4 => phrase!("plot.line.four-pegs"),
        pegs => phrase!("plot.line.more-pegs", pegs = pegs.to_string()),
    };
    Ok(Series::new(name, points))
}

impl Plot {
    /// Moves against disks, with a point for each run. A run that was stopped leaves a gap.
    pub fn moves(runs: &[Run]) -> Plot {
        let axis = RunAxis::of(runs);
        let series = axis.series(phrase!("plot.axis.moves"), runs, total_moves);
        let remark = axis.remark(|x| {
            let count = series.counts[&x].known()?;
            let moves = Phrase::counted("count.moves", count);
            Some(phrase!("plot.remark.moves", size = axis.size_at(x), moves, time = duration(count)))
        });
        let plot =
            Plot::new(phrase!("plot.title.moves"), axis.name(), phrase!("plot.axis.moves"), vec![series]);
        Plot { remark, caveat: axis.caveat(), shows_time: true, ..plot }
    }

    /// Calls made and the deepest stack, with a point for each run. A run that was stopped leaves a gap.
    ///
    /// Runs are placed by their disks, or else by the first whole-number argument in which they all
    /// differ, or else in their order.
    pub fn calls(runs: &[Run]) -> Plot {
        let axis = RunAxis::of(runs);
        let made = axis.series(phrase!("plot.line.calls"), runs, |run| total(run, |all| all.calls));
        let deepest =
            axis.series(phrase!("plot.line.depth"), runs, |run| total(run, |all| all.depth as u128));
        let remark = axis.remark(|x| {
            let count = made.counts[&x].known()?;
            let depth = deepest.counts[&x].known()?;
            let key = if count > depth { "plot.remark.calls" } else { "plot.remark.calls-all-at-once" };
            Some(phrase!(key, size = axis.size_at(x), calls = Phrase::counted("count.calls", count), depth))
        });
        let title =
            if made.counts == deepest.counts { "plot.title.calls-all-at-once" } else { "plot.title.calls" };
        let plot = Plot::new(phrase!(title), axis.name(), phrase!("plot.axis.calls"), vec![made, deepest]);
        Plot { remark, caveat: axis.caveat(), ..plot }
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
        let series = puzzles.iter().map(growth_of).collect::<Result<_>>()?;
        let title = phrase!("plot.title.compare");
        let plot = Plot::new(title, phrase!("plot.axis.disks"), phrase!("plot.axis.moves"), series);
        Ok(Plot { shows_time: true, ..plot })
    }

    /// How many moves each disk makes in a run.
    pub fn disks(run: &Run) -> Plot {
        let counts = run.recorded_moves_by_disk();
        let moves = Phrase::counted("count.moves", counts.iter().sum::<u128>());
        let remark = phrase!("plot.remark.disks", moves);
        let y_name = phrase!("plot.axis.moves");
        let series = Series::new(y_name.clone(), (1..).zip(counts.into_iter().map(Count::Known)));
        let plot = Plot::new(phrase!("plot.title.disks"), phrase!("plot.axis.disk"), y_name, vec![series]);
        Plot { remark, caveat: caveat_if_stopped(run), ..plot }
    }

    /// How many calls are on the stack at each step of a run. It may have 20,000 steps.
    pub fn depth(run: &Run) -> Result<Plot> {
        PLOTTED.check(run.last_step())?;
        let mut points = Vec::new();
        for step in 0..=run.last_step() {
            let depth = run.at_step(step)?.stack().len();
            points.push((step as u32, Count::Known(depth as u128)));
        }
        let calls = Phrase::counted("count.calls", run.recorded_calls());
        let remark = phrase!("plot.remark.depth", calls, depth = run.recorded_depth().to_string());
        let y_name = phrase!("plot.axis.stack");
        let series = Series::new(y_name.clone(), points);
        let plot = Plot::new(phrase!("plot.title.depth"), phrase!("plot.axis.step"), y_name, vec![series]);
        Ok(Plot { remark, caveat: caveat_if_stopped(run), ..plot })
    }
}
