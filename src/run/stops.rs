//! The moments at which a part of a run stops, each with a number.

use std::iter::successors;
use std::ops::RangeInclusive;

use super::graph::Action;
use super::{Form, Moment, Part, Run, Step};
use crate::Result;
use crate::error::require;

const MOST_STOPS_OVER_CALLS: usize = 5_000;

pub struct Stops {
    run: Run,
    /// Those of moves or of steps. Stops over calls count from 0.
    pub numbers: RangeInclusive<u128>,
    by: By,
}

enum By {
    Move,
    Line,
    /// The step of each stop.
    Call(Vec<u128>),
}

impl Part {
    pub(crate) fn stops(self, run: &Run) -> Result<Stops> {
        let steps = self.steps(run)?;
        let (numbers, by) = match self.step_in(run) {
            Step::Move => self.moves.within(run).map(|(before, last)| (before..=last, By::Move))?,
            Step::Line => (steps, By::Line),
            Step::Call(depth) => {
                let stops = steps_over_calls(run, steps, depth)?;
                (0..=stops.len() as u128 - 1, By::Call(stops))
            }
        };
        Ok(Stops { run: run.clone(), numbers, by })
    }

    /// With no board there are no moves, so a step is a line.
    pub(crate) fn step_in(self, run: &Run) -> Step {
        if self.step == Step::Move && !run.has_board() { Step::Line } else { self.step }
    }

    /// Its first and last steps. With the last move comes the finish.
    pub(crate) fn steps(self, run: &Run) -> Result<RangeInclusive<u128>> {
        let (before, last) = self.moves.within(run)?;
        let end = if last == run.recorded_moves() { run.last_step() } else { run.after_move(last)?.step() };
        Ok(run.after_move(before)?.step()..=end)
    }
}

impl Step {
    pub(crate) fn check(self, run: &Run) -> Result<()> {
        let Step::Call(depth) = self else { return Ok(()) };
        require!(run.form() == Form::Recursion, "only a recursion has calls to step over");
        require!(depth > 0, "the depth of the calls to step over is at least 1");
        Ok(())
    }
}

impl Stops {
    pub fn count(&self) -> u128 {
        self.numbers.end() - self.numbers.start() + 1
    }

    /// The moment with one of the numbers.
    pub fn moment(&self, number: u128) -> Moment {
        let moment = match &self.by {
            By::Move => self.run.after_move(number),
            By::Line => self.run.at_step(number),
            By::Call(steps) => self.run.at_step(steps[number as usize]),
        };
        moment.expect("a stop is within its run")
    }

    pub fn moments(&self) -> impl Iterator<Item = Moment> {
        self.numbers.clone().map(|number| self.moment(number))
    }
}

fn steps_over_calls(run: &Run, within: RangeInclusive<u128>, depth: usize) -> Result<Vec<u128>> {
    Step::Call(depth).check(run)?;
    let next = |moment: &Moment| moment.next_stop(Step::Call(depth));
    let moments = successors(Some(run.at_step(*within.start())?), next);
    let before_the_end = moments.map(|moment| moment.step()).take_while(|step| step < within.end());
    let stops: Vec<u128> = before_the_end.take(MOST_STOPS_OVER_CALLS).chain([*within.end()]).collect();
    require!(
        stops.len() <= MOST_STOPS_OVER_CALLS,
        "stepping over calls at depth {depth} takes more than the limit of 5,000 steps; choose a smaller depth"
    );
    Ok(stops)
}

impl Moment {
    /// One step on, unless this is the end.
    pub(crate) fn next_stop(&self, step: Step) -> Option<Moment> {
        let run = &self.run;
        let next_line = run.at_step(self.step() + 1).ok()?;
        Some(match (Part { step, ..Part::default() }).step_in(run) {
            Step::Move => run.after_move(self.moves_made() + 1).unwrap_or_else(|_| run.end()),
            Step::Line => next_line,
            Step::Call(depth) => {
                let mut lines = successors(Some(next_line), |moment| moment.next_line_within(depth));
                lines.find(|moment| moment.is_stop_over_calls(depth)).unwrap_or_else(|| run.end())
            }
        })
    }

    /// The next line, or the one after the call that is too deep to go into.
    fn next_line_within(&self, depth: usize) -> Option<Moment> {
        let after_call =
            self.visits.get(depth).map(|visit| visit.first_step + self.run.totals(visit.call).steps);
        self.run.at_step(after_call.unwrap_or(self.step() + 1)).ok()
    }

    /// On a board, a stop shows disks that have moved. Elsewhere it shows a call, its answer, or a return.
    fn is_stop_over_calls(&self, depth: usize) -> bool {
        match self.action() {
            _ if self.visits.len() > depth => false,
            Some(Action::Move(_) | Action::Refuse { .. }) => true,
            Some(Action::Resume(callee)) if self.run.has_board() => {
                self.visits.len() == depth && self.run.totals(callee).moves > 0
            }
            Some(Action::Call(_) | Action::Resume(_) | Action::Return) => !self.run.has_board(),
            _ => false,
        }
    }
}
