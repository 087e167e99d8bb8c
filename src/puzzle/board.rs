//! Where every disk is.

use serde::{Deserialize, Serialize};

use super::position::Position;
use super::{Disks, IllegalMove, Move, Peg, Rules, disk_count};
use crate::Result;
use crate::error::{bail, require};

/// A set of disks for each peg, one bit a disk. Order needs no storing: smaller is always on top.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Piles([u64; 8]);

impl Piles {
    /// Puts a disk on a peg, wherever it was.
    pub fn put(&mut self, disk: u8, peg: Peg) {
        let bit = 1 << (disk - 1);
        self.0.iter_mut().for_each(|pile| *pile &= !bit);
        self.0[peg.index()] |= bit;
    }

    /// The index of the peg of disk 1, 2, 3..., up to the largest that is on one.
    pub fn pegs_by_disk(&self) -> Vec<Option<usize>> {
        let all = self.0.iter().fold(0, |all, pile| all | pile);
        let peg_of = |below: u32| self.0.iter().position(|pile| pile >> below & 1 == 1);
        (0..u64::BITS - all.leading_zeros()).map(peg_of).collect()
    }

    /// Puts every disk of `later` where `later` has it. This is how a whole call is skipped.
    pub fn put_all(&mut self, later: &Piles) {
        let moved = later.0.iter().fold(0, |all, pile| all | pile);
        for (pile, arrived) in self.0.iter_mut().zip(later.0) {
            *pile = *pile & !moved | arrived;
        }
    }
}

/// Pegs with disks on them. A board only ever holds a legal position.
///
/// ```
/// use hanoi_lab::*;
/// let mut board = Board::new(3)?;
/// board.play(A, C)?;
/// let refusal = board.play(A, C).unwrap_err();
/// assert_eq!(refusal, IllegalMove::OntoSmaller { disk: 2, peg: C, top: 1 });
/// assert_eq!(board.to_string(), "A:3,2 C:1");
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Position", into = "Position")]
pub struct Board {
    pub(crate) piles: Piles,
    pegs: u8,
    rules: Rules,
}

impl Board {
    /// Three pegs, with a tower on A.
    pub fn new(disks: impl Disks) -> Result<Board> {
        let mut piles = Piles::default();
        (1..=disk_count(disks)?).for_each(|disk| piles.put(disk, Peg::A));
        Ok(Board { piles, pegs: 3, rules: Rules::Classic })
    }

    /// The same position on a board with 3 to 8 pegs.
    pub fn with_pegs(self, pegs: usize) -> Result<Board> {
        require!((3..=Peg::ALL.len()).contains(&pegs), "a board has 3 to 8 pegs, not {pegs}");
        require!(
            pegs == 3 || self.rules == Rules::Classic,
            "the {} rules are for three pegs, not {pegs}",
            self.rules
        );
        if let Some(peg) = Peg::ALL[pegs..].iter().find(|&&peg| self.top(peg).is_some()) {
            bail!("there are disks on peg {peg}, but the board has only {pegs} pegs");
        }
        Ok(Board { pegs: pegs as u8, ..self })
    }

    /// The same position under other rules. Cyclic and adjacent need three pegs.
    pub fn with_rules(self, rules: Rules) -> Result<Board> {
        Board { rules, ..self }.with_pegs(self.pegs.into())
    }

    /// The same disks as one tower.
    pub fn gathered_on(mut self, peg: Peg) -> Result<Board> {
        require!(self.pegs().contains(&peg), "there is no peg {peg}: the pegs are A to {}", self.last_peg());
        (1..=self.disks()).for_each(|disk| self.piles.put(disk, peg));
        Ok(self)
    }

    /// How many disks there are.
    pub fn disks(&self) -> u8 {
        self.piles.0.iter().map(|pile| pile.count_ones() as u8).sum()
    }

    /// The pegs, from the left.
    pub fn pegs(&self) -> &'static [Peg] {
        &Peg::ALL[..self.pegs.into()]
    }

    pub(crate) fn last_peg(&self) -> Peg {
        Peg::ALL[usize::from(self.pegs) - 1]
    }

    /// Between which pegs a disk may move.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The disks on a peg, from the bottom up.
    pub fn disks_on(&self, peg: Peg) -> Vec<u8> {
        (1..=self.disks()).rev().filter(|&disk| self.holds(peg, disk)).collect()
    }

    /// The top disk of a peg, unless it is empty.
    pub fn top(&self, peg: Peg) -> Option<u8> {
        let pile = self.piles.0[peg.index()];
        (pile != 0).then(|| pile.trailing_zeros() as u8 + 1)
    }

    /// The peg that a disk is on, if the board has that disk.
    pub fn peg_of(&self, disk: u8) -> Option<Peg> {
        self.pegs().iter().copied().find(|&peg| self.holds(peg, disk))
    }

    /// The peg that holds every disk, if one does.
    pub fn tower(&self) -> Option<Peg> {
        self.peg_of(1).filter(|peg| self.piles.0[peg.index()].count_ones() as u8 == self.disks())
    }

    fn holds(&self, peg: Peg, disk: u8) -> bool {
        (1..=64).contains(&disk) && self.piles.0[peg.index()] >> (disk - 1) & 1 == 1
    }

    /// Moves the top disk of `from` onto `to`. An illegal move leaves the board as it was.
    pub fn play(&mut self, from: Peg, to: Peg) -> Result<Move, IllegalMove> {
        let step = Move { disk: self.top(from).unwrap_or(0), from, to };
        self.apply(step).map(|()| step)
    }

    /// As [`play`](Board::play), for a move that also names its disk.
    pub fn apply(&mut self, Move { disk, from, to }: Move) -> Result<(), IllegalMove> {
        if let Some(peg) = [from, to].into_iter().find(|peg| peg.index() >= self.pegs.into()) {
            return Err(IllegalMove::NoSuchPeg { peg });
        }
        let top = self.top(from).ok_or(IllegalMove::EmptyPeg { peg: from })?;
        if disk != top {
            return Err(IllegalMove::NotOnTop { disk, peg: from, top });
        }
        if from == to {
            return Err(IllegalMove::SamePeg { peg: from });
        }
        if !self.rules.allow(from, to) {
            return Err(IllegalMove::WrongWay { rules: self.rules, from, to });
        }
        if let Some(top) = self.top(to).filter(|&top| top < disk) {
            return Err(IllegalMove::OntoSmaller { disk, peg: to, top });
        }
        self.piles.put(disk, to);
        Ok(())
    }
}
