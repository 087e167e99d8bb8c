//! Everything that the judge found out about a list of moves.

use super::faulty_solvers::Evidence;
use super::judge::Refusal;
use super::{Attempt, Ending, Mistake, Verdict};
use crate::puzzle::{Board, Puzzle};
use crate::words::Phrase;

#[derive(Debug, Clone)]
pub struct Judgement {
    pub verdict: Verdict,
    /// With the goal that the moves reached or aimed at, if several count.
    pub puzzle: Puzzle,
    pub count: u64,
    /// After the last legal move.
    pub board: Board,
    pub kept: Vec<Attempt>,
    /// The line that each of the first moves is written on, from 1.
    pub lines: Vec<u32>,
    pub refusal: Option<Refusal>,
    /// For a whole tower or the goal: the fewest moves that get there, if that is known.
    pub fewest: Option<u128>,
    /// Moves that brought the goal no closer. In a big puzzle, only the first is found.
    pub detours: Vec<u64>,
    /// The move that solved the puzzle, if the list then went on and spoilt it.
    pub spoilt_after: Option<u64>,
    pub causes: Vec<Mistake>,
    /// What else is known about why it went wrong.
    pub remark: Option<Phrase>,
    pub ending: Ending,
    /// All that count.
    pub goals: Vec<Board>,
}

impl Judgement {
    /// How many more moves a solution took than it needed, where that is known.
    pub fn wasted(&self) -> Option<u128> {
        self.fewest.filter(|_| self.verdict.is_success()).map(|fewest| u128::from(self.count) - fewest)
    }

    pub fn legal_moves(&self) -> u64 {
        self.refusal.map_or(self.count, |refusal| refusal.number - 1)
    }

    /// Whether the moves end at the goal, or in a tower on another peg.
    pub fn builds_a_tower(&self) -> bool {
        self.verdict <= Verdict::WrongPeg
    }

    /// Its moves, for faulty solvers to be compared with, if they were all kept.
    pub(super) fn evidence(&self) -> Option<Evidence<'_>> {
        let Judgement { kept, ending, goals, .. } = self;
        let evidence = Evidence {
            moves: kept,
            ending: *ending,
            is_illegal: self.refusal.is_some(),
            start: self.puzzle.start(),
            goals,
        };
        (kept.len() as u64 == self.count).then_some(evidence)
    }

    /// What to look into, if anything is known.
    pub fn advice(&self) -> Option<Phrase> {
        self.remark.clone().or_else(|| Mistake::advice(&self.causes))
    }
}
