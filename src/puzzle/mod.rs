//! The puzzle itself: pegs, disks, and what makes a move legal.

mod board;
mod position;
mod space;

use serde::{Deserialize, Serialize};

pub use board::Board;
pub(crate) use board::Piles;

use crate::Result;
use crate::error::{bail, require};
pub use crate::rules::{IllegalMove, Move, Peg, Rules};

/// The most disks a board holds.
pub const MAX_DISKS: u8 = 64;

/// A number of disks, in any integer type, so that `let n = 3;` just works.
pub trait Disks: TryInto<u8> + std::fmt::Display + Copy {}
impl<T: TryInto<u8> + std::fmt::Display + Copy> Disks for T {}

pub(crate) fn disk_count(disks: impl Disks) -> Result<u8> {
    let count = disks.try_into().unwrap_or(u8::MAX);
    require!(count <= MAX_DISKS, "a puzzle has 0 to {MAX_DISKS} disks, not {disks}");
    Ok(count)
}

/// A board to start from and a board to reach.
///
/// ```
/// use hanoi_lab::*;
/// let puzzle = Puzzle::new(3)?.between(B, A)?;
/// assert_eq!(puzzle.goal().disks_on(A), [3, 2, 1]);
/// assert_eq!(puzzle.with_rules(Rules::Cyclic)?.fewest_moves(), Some(21));
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[Board; 2]", into = "[Board; 2]")]
pub struct Puzzle {
    start: Board,
    goal: Board,
}

impl Puzzle {
    /// The classic puzzle: a tower goes from A to C.
    pub fn new(disks: impl Disks) -> Result<Puzzle> {
        let start = Board::new(disks)?;
        Ok(Puzzle { start, goal: start.gathered_on(Peg::C)? })
    }

    /// From any position to any other with the same disks, pegs and rules.
    pub fn from_boards(start: Board, goal: Board) -> Result<Puzzle> {
        let (first, last) = (start.disks(), goal.disks());
        require!(
            first == last,
            "the start has {first} disks and the goal has {last}; they need the same disks"
        );
        require!(
            start.pegs() == goal.pegs() && start.rules() == goal.rules(),
            "the start and the goal need the same pegs and rules"
        );
        Ok(Puzzle { start, goal })
    }

    /// The same disks, as a tower that goes from one peg to another.
    pub fn between(self, from: Peg, to: Peg) -> Result<Puzzle> {
        require!(from != to, "the tower would start and end on {from}; choose two different pegs");
        Ok(Puzzle { start: self.start.gathered_on(from)?, goal: self.start.gathered_on(to)? })
    }

    /// The same disks on 3 to 8 pegs, as a tower that goes from the first to the last.
    pub fn with_pegs(self, pegs: usize) -> Result<Puzzle> {
        let start = self.start.gathered_on(Peg::A)?.with_pegs(pegs)?;
        Ok(Puzzle { start, goal: start.gathered_on(start.last_peg())? })
    }

    /// The same puzzle under other rules.
    pub fn with_rules(self, rules: Rules) -> Result<Puzzle> {
        Puzzle::from_boards(self.start.with_rules(rules)?, self.goal.with_rules(rules)?)
    }

    /// The same kind of puzzle with another number of disks. It must be to move a whole tower.
    pub fn with_disks(self, disks: impl Disks) -> Result<Puzzle> {
        let Some((from, to)) = self.tower_ends() else {
            bail!(
                "a puzzle with its own start or goal has just one number of disks; \
                 to compare sizes, move a whole tower"
            );
        };
        Puzzle::new(disks)?
            .with_pegs(self.start.pegs().len())?
            .with_rules(self.start.rules())?
            .between(from, to)
    }

    /// The board before the first move.
    pub fn start(&self) -> Board {
        self.start
    }

    /// The board to reach.
    pub fn goal(&self) -> Board {
        self.goal
    }

    /// How many disks there are.
    pub fn disks(&self) -> u8 {
        self.start.disks()
    }

    /// The first and last peg, if the puzzle is to move one whole tower.
    pub(crate) fn tower_ends(&self) -> Option<(Peg, Peg)> {
        if self.disks() == 0 {
            return Some((Peg::A, self.start.last_peg()));
        }
        Some((self.start.tower()?, self.goal.tower()?)).filter(|(from, to)| from != to)
    }
}

/// No disks, on three pegs.
impl Default for Puzzle {
    fn default() -> Puzzle {
        Puzzle::new(0).expect("no disks are few enough")
    }
}

impl TryFrom<[Board; 2]> for Puzzle {
    type Error = crate::Error;

    fn try_from([start, goal]: [Board; 2]) -> Result<Puzzle> {
        Puzzle::from_boards(start, goal)
    }
}

impl From<Puzzle> for [Board; 2] {
    fn from(puzzle: Puzzle) -> Self {
        [puzzle.start, puzzle.goal]
    }
}
