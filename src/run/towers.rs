//! What a call does, seen from outside: it may move a tower.

use super::Run;
use super::graph::{Action, CallId};
use crate::puzzle::{MAX_DISKS, Peg};

/// Some disks that go from one peg to another.
pub struct TowerMove {
    pub disks: u8,
    pub from: Peg,
    pub to: Peg,
}

impl Run {
    /// If all the disks that a call moves start on one peg, and end on another.
    pub(crate) fn tower_move(&self, call: CallId) -> Option<TowerMove> {
        let mut starts = [None; MAX_DISKS as usize];
        self.note_first_moves(call, &mut starts);
        let ends = self.totals(call).effect.pegs_by_disk();
        let ways: Vec<(Peg, Peg)> =
            starts.iter().zip(ends).filter_map(|(&from, to)| Some((from?, Peg::ALL[to?]))).collect();
        let &(from, to) = ways.first()?;
        (from != to && ways.iter().all(|&way| way == (from, to))).then_some(TowerMove {
            disks: ways.len() as u8,
            from,
            to,
        })
    }

    /// Notes the peg that each disk first leaves. It goes only into calls that move a disk not yet noted.
    fn note_first_moves(&self, call: CallId, starts: &mut [Option<Peg>]) {
        for statement in &self.call(call).body {
            if let Action::Move(step) = statement.action {
                starts[usize::from(step.disk) - 1].get_or_insert(step.from);
            } else if let Some(inner) = statement.action.inner() {
                let moved = self.totals(inner).effect.pegs_by_disk();
                if moved.iter().zip(&*starts).any(|(end, start)| end.is_some() && start.is_none()) {
                    self.note_first_moves(inner, starts);
                }
            }
        }
    }
}
