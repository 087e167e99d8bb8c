//! Writes a line for each move, quickly: lines are put together from pieces that are formatted once.

use std::io::Write;

use super::Progress;
use crate::Result;
use crate::puzzle::{Board, MAX_DISKS, Move, Peg};
use crate::run::Moves;

/// Lines are gathered into blocks of about this many bytes.
const BLOCK_BYTES: usize = 1 << 16;
/// Room for the longest piece of a line.
const PIECE_BYTES: usize = 48;
const PIECES_A_LINE: usize = 3;
const PEGS: usize = Peg::ALL.len();
const DISTINCT_MOVES: usize = (MAX_DISKS as usize + 1) * PEGS * PEGS;

pub struct MoveList<'a> {
    pub moves: Moves,
    /// How many moves of the run come before these.
    pub before: u128,
    pub count: u64,
    pub progress: Progress<'a>,
}

/// A short text in a fixed-size array. Copying a fixed size is what makes listing quick.
#[derive(Clone, Copy)]
struct Piece {
    bytes: [u8; PIECE_BYTES],
    length: usize,
}

impl Piece {
    fn new(text: &str) -> Piece {
        let mut bytes = [0; PIECE_BYTES];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Piece { bytes, length: text.len() }
    }

    /// Copies it to `at`, and returns where it ends.
    #[inline]
    fn copy_to(&self, block: &mut [u8], at: usize) -> usize {
        block[at..at + PIECE_BYTES].copy_from_slice(&self.bytes);
        at + self.length
    }
}

/// A different number below `DISTINCT_MOVES` for each move.
fn index_of(step: Move) -> usize {
    (usize::from(step.disk) * PEGS + step.from.index()) * PEGS + step.to.index()
}

/// "000" to "999", each with a spare byte, since four are quicker to copy than three.
fn three_digit_numbers() -> Vec<[u8; 4]> {
    let digits = |number: u32| [number / 100, number / 10 % 10, number % 10, 0];
    (0..1000).map(|number| digits(number).map(|digit| b'0' + digit as u8)).collect()
}

/// The disks on a peg, top first.
fn pile(board: &Board, peg: Peg) -> String {
    let disks: Vec<String> = board.disks_on(peg).iter().rev().map(u8::to_string).collect();
    disks.join(" ")
}

impl MoveList<'_> {
    /// Each line is `start`, the move's number, and `rest` of the move.
    pub fn write_numbered(
        self,
        out: &mut impl Write,
        start: &str,
        rest: impl Fn(Move) -> String,
    ) -> Result<()> {
        // A line's head ends with the thousands of its number, so it seldom changes.
        let head_for = |thousands: u128| match thousands {
            0 => Piece::new(start),
            _ => Piece::new(&format!("{start}{thousands}")),
        };
        let first = self.before + 1;
        let mut thousands = first / 1000;
        let mut units = (first % 1000) as usize;
        let mut head = head_for(thousands);
        let three_digits = three_digit_numbers();
        let mut tails = vec![Piece::new(""); DISTINCT_MOVES];

        let mut block = vec![0; BLOCK_BYTES + PIECES_A_LINE * PIECE_BYTES];
        let mut at = 0;
        for (done, step) in (0..self.count).zip(self.moves) {
            let tail = &mut tails[index_of(step)];
            if tail.length == 0 {
                *tail = Piece::new(&rest(step));
            }
            at = head.copy_to(&mut block, at);
            if thousands == 0 {
                at = Piece::new(&units.to_string()).copy_to(&mut block, at);
            } else {
                block[at..at + 4].copy_from_slice(&three_digits[units]);
                at += 3;
            }
            at = tail.copy_to(&mut block, at);

            units += 1;
            if units == 1000 {
                (thousands, units) = (thousands + 1, 0);
                head = head_for(thousands);
            }
            if at >= BLOCK_BYTES {
                out.write_all(&block[..at])?;
                at = 0;
                (self.progress)(done, self.count);
            }
        }
        Ok(out.write_all(&block[..at])?)
    }

    /// Each line is the board after the move.
    pub fn write_boards(self, out: &mut impl Write, mut board: Board) -> Result<()> {
        let mut piles: Vec<String> = board.pegs().iter().map(|&peg| pile(&board, peg)).collect();
        let numbers: Vec<String> = (0..=board.disks()).map(|disk| disk.to_string()).collect();
        let mut block = String::new();
        for (done, step) in (0..self.count).zip(self.moves) {
            board.apply(step)?;
            // Piles are written top first, so a move takes a word off the front of one for another.
            let number = &numbers[usize::from(step.disk)];
            let from = &mut piles[step.from.index()];
            from.drain(..from.len().min(number.len() + 1));
            let to = &mut piles[step.to.index()];
            if !to.is_empty() {
                to.insert(0, ' ');
            }
            to.insert_str(0, number);

            for pile in &piles {
                block.extend(["(", pile, ") "]);
            }
            block.pop();
            block.push('\n');
            if block.len() >= BLOCK_BYTES {
                out.write_all(block.as_bytes())?;
                block.clear();
                (self.progress)(done, self.count);
            }
        }
        Ok(out.write_all(block.as_bytes())?)
    }
}
