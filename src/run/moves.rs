//! The moves of a run, in order and in constant memory.

use super::graph::{Action, CallId};
use super::{MoveRange, Run};
use crate::Result;
use crate::puzzle::Move;

/// Calls with at most this many moves are spelled out once, and copied from then on.
const BATCH: u128 = 512;

/// An iterator over moves. See [`Run::moves`].
#[derive(Debug, Clone)]
pub struct Moves {
    run: Run,
    /// The calls being read, each with its next statement.
    path: Vec<(CallId, usize)>,
    spelled_out: Vec<Option<Vec<Move>>>,
    to_skip: u128,
    to_give: u128,
    batch: Vec<Move>,
    given: usize,
}

impl Run {
    /// Every move, first to last. They are worked out as they are needed.
    ///
    /// ```
    /// let disks: Vec<u8> = hanoi_lab::solve(3)?.moves().map(|step| step.disk).collect();
    /// assert_eq!(disks, [1, 2, 1, 3, 1, 2, 1]);
    /// # Ok::<(), hanoi_lab::Error>(())
    /// ```
    pub fn moves(&self) -> Moves {
        Moves {
            run: self.clone(),
            path: vec![(self.graph.root, 0)],
            spelled_out: vec![None; self.graph.calls.len()],
            to_skip: 0,
            to_give: self.recorded_moves(),
            batch: Vec::new(),
            given: 0,
        }
    }

    /// The moves in a range, reached without going through those before it.
    pub fn moves_in(&self, range: MoveRange) -> Result<Moves> {
        let (before, last) = range.within(self)?;
        Ok(Moves { to_skip: before, to_give: last - before, ..self.moves() })
    }

    fn spell_out(&self, call: CallId) -> Vec<Move> {
        let mut moves = Vec::new();
        let mut pending = vec![Action::Group(call)];
        while let Some(action) = pending.pop() {
            if let Action::Move(step) = action {
                moves.push(step);
            } else if let Some(inner) = action.inner().filter(|&inner| self.totals(inner).moves > 0) {
                pending.extend(self.call(inner).body.iter().rev().map(|statement| statement.action));
            }
        }
        moves
    }
}

impl Moves {
    /// Puts at least one move in the batch, unless none are left.
    fn refill(&mut self) -> Option<()> {
        self.batch.clear();
        self.given = 0;
        while self.batch.is_empty() && self.to_give > 0 {
            let (call, next) = self.path.last_mut()?;
            let Some(statement) = self.run.call(*call).body.get(*next) else {
                self.path.pop();
                continue;
            };
            *next += 1;
            match statement.action {
                Action::Move(_) if self.to_skip > 0 => self.to_skip -= 1,
                Action::Move(step) => self.batch.push(step),
                Action::Call(inner) | Action::Group(inner) => match self.run.totals(inner).moves {
                    moves if moves <= self.to_skip => self.to_skip -= moves,
                    moves if moves <= BATCH.min(self.to_give) && self.to_skip == 0 => {
                        let moves = self.spelled_out[inner].get_or_insert_with(|| self.run.spell_out(inner));
                        self.batch.extend_from_slice(moves);
                    }
                    _ => self.path.push((inner, 0)),
                },
                _ => {}
            }
        }
        self.to_give -= self.batch.len() as u128;
        (!self.batch.is_empty()).then_some(())
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if self.given == self.batch.len() {
            self.refill()?;
        }
        self.given += 1;
        Some(self.batch[self.given - 1])
    }
}
