//! One moment of a run, found by a single walk down the graph.

use serde::{Deserialize, Serialize};

use super::Run;
use super::graph::{Action, CallId, Statement};
use crate::puzzle::{Board, Move, Peg};
use crate::{Error, Result};

/// A call on the stack.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Visit {
    pub call: CallId,
    /// The statement it is running or waiting at.
    pub statement: usize,
    pub first_step: u128,
}

/// The board and the call stack just after one step of a run.
#[derive(Clone, PartialEq)]
pub struct Moment {
    pub(crate) run: Run,
    pub(crate) visits: Vec<Visit>,
    step: u128,
    moves_made: u128,
    board: Board,
}

/// What happens at a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Event {
    /// Nothing has run yet.
    Start,
    /// A call starts.
    Enter,
    /// A line runs that neither calls nor moves, such as the test for the base case.
    Think,
    /// A call is about to be made.
    Call,
    /// A call goes on, after one that it made has returned.
    Resume,
    /// A disk moves.
    Move(Move),
    /// A move from the first peg to the second is refused, and the run stops.
    Refuse(Peg, Peg),
    /// A call returns.
    Return,
    /// The first call has returned.
    Finish,
}

/// What a walk counts.
#[derive(Clone, Copy)]
enum Goal {
    Step(u128),
    Move(u128),
}

impl Goal {
    fn is_reached(self, step: u128, moves: u128) -> bool {
        match self {
            Goal::Step(goal) => step >= goal,
            Goal::Move(goal) => moves >= goal,
        }
    }
}

impl Run {
    /// The moment just after a move. Move 0 is the start.
    pub fn after_move(&self, number: u128) -> Result<Moment> {
        let count = self.recorded_moves();
        if number > count {
            return Err(Error::NoSuchMove { number, count });
        }
        Ok(self.walk(Goal::Move(number)))
    }

    /// The moment at any line of code: a call, a base case, a move or a return.
    pub fn at_step(&self, step: u128) -> Result<Moment> {
        let last = self.last_step();
        if step > last {
            return Err(Error::NoSuchStep { number: step, last });
        }
        Ok(self.walk(Goal::Step(step)))
    }

    /// The moment before anything has run.
    pub fn start(&self) -> Moment {
        self.walk(Goal::Step(0))
    }

    /// The last moment: the finish, or where the run was stopped.
    pub fn end(&self) -> Moment {
        self.walk(Goal::Step(self.last_step()))
    }

    /// Goes into the calls that hold the goal, and steps over all others by their totals.
    fn walk(&self, goal: Goal) -> Moment {
        let mut now = Moment {
            run: self.clone(),
            visits: Vec::new(),
            step: 0,
            moves_made: 0,
            board: self.puzzle().start(),
        };
        let mut visit = Visit { call: self.graph.root, statement: 0, first_step: 1 };
        if goal.is_reached(0, 0) {
            return now;
        }
        while let Some(statement) = self.call(visit.call).body.get(visit.statement) {
            now.step += statement.action.steps();
            if let Action::Move(step) = statement.action {
                now.moves_made += 1;
                now.board.piles.put(step.disk, step.to);
            }
            if goal.is_reached(now.step, now.moves_made) {
                now.visits.push(visit);
                return now;
            }
            if let Some(call) = statement.action.inner() {
                let totals = self.totals(call);
                if goal.is_reached(now.step + totals.steps, now.moves_made + totals.moves) {
                    now.visits.push(visit);
                    visit = Visit { call, statement: 0, first_step: now.step + 1 };
                    continue;
                }
                now.step += totals.steps;
                now.moves_made += totals.moves;
                now.board.piles.put_all(&totals.effect);
            }
            visit.statement += 1;
        }
        now.step += 1; // The finish, after the first call has returned.
        now
    }
}

impl Moment {
    /// Which step this is. See [`Run::at_step`].
    pub fn step(&self) -> u128 {
        self.step
    }

    /// How many moves have been made, this step's included.
    pub fn moves_made(&self) -> u128 {
        self.moves_made
    }

    /// The board after this step.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The calls that have started and not returned, oldest first.
    ///
    /// ```
    /// let stack = hanoi_lab::solve(2)?.after_move(1)?.stack();
    /// assert_eq!(stack, ["hanoi(2, A, C, B)", "hanoi(1, A, B, C)"]);
    /// # Ok::<(), hanoi_lab::Error>(())
    /// ```
    pub fn stack(&self) -> Vec<String> {
        self.stack_naming(|peg| peg.to_string())
    }

    pub(crate) fn stack_naming(&self, peg_name: impl Fn(Peg) -> String) -> Vec<String> {
        // What a group leads into is no call of its own.
        let leads_into_call =
            self.visits.iter().map(|visit| matches!(self.statement_of(visit).action, Action::Call(_)));
        let calls =
            self.visits.iter().zip([true].into_iter().chain(leads_into_call)).filter(|(_, is_call)| *is_call);
        calls.map(|(visit, _)| self.run.signature(visit.call, &peg_name)).collect()
    }

    /// What happens at this step.
    pub fn event(&self) -> Event {
        match self.action() {
            None if self.step == 0 => Event::Start,
            None => Event::Finish,
            Some(Action::Enter) => Event::Enter,
            Some(Action::Think | Action::Group(_)) => Event::Think,
            Some(Action::Call(_)) => Event::Call,
            Some(Action::Resume(_)) => Event::Resume,
            Some(Action::Move(step)) => Event::Move(step),
            Some(Action::Refuse { from, to, .. }) => Event::Refuse(from, to),
            Some(Action::Return) => Event::Return,
        }
    }

    pub(crate) fn statement_of(&self, visit: &Visit) -> &Statement {
        &self.run.call(visit.call).body[visit.statement]
    }

    /// The running statement; none at the start and the finish.
    pub(crate) fn statement(&self) -> Option<&Statement> {
        self.visits.last().map(|visit| self.statement_of(visit))
    }

    pub(crate) fn action(&self) -> Option<Action> {
        self.statement().map(|statement| statement.action)
    }

    /// The move that this very step makes.
    pub(crate) fn last_move(&self) -> Option<Move> {
        match self.action() {
            Some(Action::Move(step)) => Some(step),
            _ => None,
        }
    }

    fn record(&self) -> Record {
        Record {
            step: self.step,
            moves_made: self.moves_made,
            event: self.event(),
            board: self.board,
            stack: self.stack(),
        }
    }
}

/// A moment as plain data, without the run it belongs to.
#[derive(Debug, Serialize)]
struct Record {
    #[serde(with = "crate::numbers::text")]
    step: u128,
    #[serde(with = "crate::numbers::text")]
    moves_made: u128,
    event: Event,
    board: Board,
    stack: Vec<String>,
}

impl Serialize for Moment {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.record().serialize(serializer)
    }
}

impl std::fmt::Debug for Moment {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.record().fmt(out)
    }
}
