//! The puzzle that settings describe, with whatever they leave out filled in.

use super::Settings;
use crate::error::require;
use crate::{Board, Error, Peg, Puzzle, Result};

const USUAL_DISKS: u8 = 4;
const USUAL_PEGS: usize = 3;
/// How often to shuffle before taking an easy puzzle.
const MOST_TRIES: u64 = 128;
/// The seeds of successive shuffles lie this far apart, clear of the small seeds that people choose.
const SEED_GAP: u64 = 1 << 56;

fn is_random(position: &Option<String>) -> bool {
    position.as_ref().is_some_and(|text| text.trim().eq_ignore_ascii_case("random"))
}

/// The board, if the position lists its disks.
fn listed(position: &Option<String>) -> Result<Option<Board>> {
    if is_random(position) { Ok(None) } else { position.as_deref().map(str::parse).transpose() }
}

/// The listed position, with the pegs and rules of the puzzle's tower.
fn fitted(position: Board, tower: Board) -> Result<Board> {
    let (disks, own) = (tower.disks(), position.disks());
    require!(own == disks, "the puzzle has {disks} disks, but the position \"{position}\" has {own}");
    position.with_pegs(tower.pegs().len())?.with_rules(tower.rules())
}

impl Settings {
    /// Whether the start or the goal is random.
    pub(crate) fn needs_seed(&self) -> bool {
        is_random(&self.start) || is_random(&self.goal)
    }

    /// The puzzle that they describe.
    pub fn puzzle(&self) -> Result<Puzzle> {
        require!(self.start.is_none() || self.from.is_none(), "give either `from` or `start`, not both");
        require!(self.goal.is_none() || self.to.is_none(), "give either `to` or `goal`, not both");
        if self.needs_seed() && self.seed.is_none() {
            return Err(Error::NoSeed);
        }
        let (start, goal) = (listed(&self.start)?, listed(&self.goal)?);
        let tower = self.tower(start, goal)?;
        let (from, to) = self.end_pegs(start, goal, tower.last_peg());
        if self.start.is_none() && self.goal.is_none() {
            return Puzzle::from_boards(tower, tower)?.between(from, to);
        }

        let board = |listed: Option<Board>, peg: Peg| match listed {
            Some(position) => fitted(position, tower),
            None => tower.gathered_on(peg),
        };
        let (start, goal) = (board(start, from)?, board(goal, to)?);
        if self.needs_seed() {
            return self.random_puzzle(start, goal);
        }
        require!(
            start != goal || tower.disks() == 0,
            "the start and the goal are the same position, so there is nothing to solve"
        );
        Puzzle::from_boards(start, goal)
    }

    /// The puzzle's disks, pegs and rules, as a tower on the first peg.
    fn tower(&self, start: Option<Board>, goal: Option<Board>) -> Result<Board> {
        let listed_disks = start.or(goal).map(|board| board.disks());
        let listed_pegs = start.iter().chain(&goal).map(|board| board.pegs().len()).max();
        let disks = self.disks.or(listed_disks).unwrap_or(USUAL_DISKS);
        let pegs = self.pegs.or(listed_pegs).unwrap_or(USUAL_PEGS);
        Board::new(disks)?.with_pegs(pegs)?.with_rules(self.rules.unwrap_or_default())
    }

    /// A tower goes from the first peg to the last, or the other way if one of its ends says so.
    fn end_pegs(&self, start: Option<Board>, goal: Option<Board>, last: Peg) -> (Peg, Peg) {
        let from = self.from.or(start.and_then(|board| board.tower()));
        let to = self.to.or(goal.and_then(|board| board.tower()));
        let goes_back = from == Some(last) || to == Some(Peg::A);
        let (usual_from, usual_to) = if goes_back { (last, Peg::A) } else { (Peg::A, last) };
        (from.unwrap_or(usual_from), to.unwrap_or(usual_to))
    }

    /// Shuffles whichever board is random, again and again while that gives too easy a puzzle.
    fn random_puzzle(&self, start: Board, goal: Board) -> Result<Puzzle> {
        let shuffled = |board: Board, position: &Option<String>, shuffle: u64| {
            let seed = self.seed.unwrap_or(0).wrapping_add(shuffle * SEED_GAP);
            if is_random(position) { board.shuffled(seed) } else { board }
        };
        // As many moves as a tower of two disks takes, where there are two.
        let enough = (1 << start.disks().min(2)) - 1;
        let mut puzzle = Puzzle::from_boards(start, goal)?;
        for attempt in 0..MOST_TRIES {
            let start = shuffled(start, &self.start, 2 * attempt);
            let goal = shuffled(goal, &self.goal, 2 * attempt + 1);
            puzzle = Puzzle::from_boards(start, goal)?;
            if puzzle.fewest_moves().is_none_or(|moves| moves >= enough) {
                break;
            }
        }
        Ok(puzzle)
    }
}
