//! The best move from every position of a small puzzle, by breadth-first search.

use std::collections::VecDeque;

use crate::puzzle::{Board, Move, Rules};

/// A guide holds one entry for each position, and there may be this many.
const MOST_POSITIONS: usize = 1 << 16;

/// How far each position is from one goal.
pub struct Guide {
    distances: Vec<u32>,
}

impl Guide {
    /// The most disks for which there is a guide: 10 on three pegs, 8 on four, 6 on five.
    pub fn most_disks(pegs: usize) -> u8 {
        MOST_POSITIONS.ilog(pegs) as u8
    }

    /// Searches backwards from the goal, unless the puzzle is too big.
    pub fn to(goal: Board) -> Option<Guide> {
        if goal.disks() > Guide::most_disks(goal.pegs().len()) {
            return None;
        }
        let mut distances = vec![u32::MAX; goal.position_count()];
        distances[goal.index()] = 0;
        // Taking a move back may go against a one-way rule, so the search has a board without one.
        let mut queue = VecDeque::from([(goal.with_rules(Rules::Classic).ok()?, 0)]);
        while let Some((board, distance)) = queue.pop_front() {
            for (_, earlier) in board.neighbours().filter(|(back, _)| goal.rules().allow(back.to, back.from))
            {
                let known = &mut distances[earlier.index()];
                if *known == u32::MAX {
                    *known = distance + 1;
                    queue.push_back((earlier, distance + 1));
                }
            }
        }
        Some(Guide { distances })
    }

    /// The fewest moves from a position to the goal.
    pub fn distance(&self, board: &Board) -> u32 {
        self.distances[board.index()]
    }

    /// A move that brings the goal closer; none at the goal.
    pub fn best_move(&self, board: &Board) -> Option<Move> {
        let distance = self.distance(board);
        board.neighbours().find(|(_, next)| self.distance(next) < distance).map(|(step, _)| step)
    }
}
