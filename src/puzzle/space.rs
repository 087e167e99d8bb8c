//! All the positions that a board's disks can take, and the moves between them.

use super::{Board, Move, Rules};

impl Board {
    /// Every legal move, with the board that it leads to.
    ///
    /// ```
    /// assert_eq!(hanoi_lab::Board::new(3)?.neighbours().count(), 2);
    /// # Ok::<(), hanoi_lab::Error>(())
    /// ```
    pub fn neighbours(self) -> impl Iterator<Item = (Move, Board)> {
        let pairs = self.pegs().iter().flat_map(move |&from| self.pegs().iter().map(move |&to| (from, to)));
        pairs.filter_map(move |(from, to)| {
            let mut next = self;
            next.play(from, to).ok().map(|step| (step, next))
        })
    }

    /// The same disks, each on a peg chosen at random. A seed always gives the same position.
    pub fn shuffled(mut self, seed: u64) -> Board {
        let mut random = oorandom::Rand32::new(seed);
        for disk in 1..=self.disks() {
            self.piles.put(disk, self.pegs()[random.rand_range(0..self.pegs().len() as u32) as usize]);
        }
        self
    }

    /// Whether it has three pegs, with no rule about direction.
    pub(crate) fn is_classic(&self) -> bool {
        self.pegs().len() == 3 && self.rules() == Rules::Classic
    }

    /// Any disk can be on any peg. Only for small boards, like the two methods below.
    pub(crate) fn position_count(&self) -> usize {
        self.pegs().len().pow(self.disks().into())
    }

    /// The position as a number with a digit for each disk's peg. Disk 1 is the lowest digit.
    pub(crate) fn index(&self) -> usize {
        let digits = (1..=self.disks()).rev().filter_map(|disk| self.peg_of(disk));
        digits.fold(0, |index, peg| index * self.pegs().len() + peg.index())
    }

    /// Every position, in the order of their indexes.
    pub(crate) fn positions(self) -> impl Iterator<Item = Board> {
        (0..self.position_count()).map(move |mut index| {
            let mut board = self;
            for disk in 1..=self.disks() {
                board.piles.put(disk, self.pegs()[index % self.pegs().len()]);
                index /= self.pegs().len();
            }
            board
        })
    }
}
