//! The moves as text, streamed in constant memory.

use std::io::Write;

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::Result;
use crate::choice::choose;
use crate::error::{Limit, Remedy};
use crate::puzzle::{Board, Move, Peg};
use crate::run::{MoveRange, Moves, Run};

const LISTED: Limit =
    Limit { things: "moves", most: 1 << 32, remedies: &[Remedy::FewerMoves, Remedy::CountMoves] };
/// Lines are gathered into blocks of about this many bytes.
const BLOCK: usize = 1 << 16;
/// Room for each half of a line: up to its move number, and after it.
const HALF: usize = 48;

/// How to write a list of moves.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum ListFormat {
    /// `1. Move disk 1 from A to C`
    #[default]
    Text,
    /// The board after each move, top disk first: `(2 3) () (1)`
    Boards,
    /// `move,disk,from,to`
    Csv,
    /// An array of objects, with move numbers as strings.
    Json,
    /// Only how many moves there are.
    Count,
}

impl ListFormat {
    /// Every format, in order.
    pub const ALL: &[ListFormat] = strum::VariantArray::VARIANTS;

    /// The name that users type.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl std::str::FromStr for ListFormat {
    type Err = crate::Error;

    fn from_str(text: &str) -> crate::Result<ListFormat> {
        choose("format", ListFormat::ALL, text)
    }
}

impl Run {
    /// Writes up to 2^32 moves as text.
    ///
    /// ```
    /// use hanoi_lab::*;
    /// let mut csv = Vec::new();
    /// solve(1)?.write_moves(&mut csv, ListFormat::Csv, MoveRange::default(), NO_PROGRESS)?;
    /// assert_eq!(csv, b"move,disk,from,to\n1,1,A,C\n");
    /// # Ok::<(), Error>(())
    /// ```
    pub fn write_moves(
        &self,
        mut out: impl Write,
        format: ListFormat,
        range: MoveRange,
        progress: Progress,
    ) -> Result<()> {
        let (before, last) = range.within(self)?;
        if format != ListFormat::Count {
            LISTED.check(last - before)?;
        }
        let list = List { moves: self.moves_in(range)?, before, count: (last - before) as u64, progress };
        match format {
            ListFormat::Count => writeln!(out, "{}", last - before)?,
            ListFormat::Boards => list.write_boards(&mut out, self.after_move(before)?.board())?,
            ListFormat::Text => list.write(&mut out, "", |step| format!(". Move {step}\n"))?,
            ListFormat::Csv => {
                writeln!(out, "move,disk,from,to")?;
                list.write(&mut out, "", |Move { disk, from, to }| format!(",{disk},{from},{to}\n"))?;
            }
            ListFormat::Json => {
                let rest = |Move { disk, from, to }| {
                    format!("\",\"disk\":{disk},\"from\":\"{from}\",\"to\":\"{to}\"}}")
                };
                // The last object has no comma after it.
                let final_move = self
                    .moves_in((last..=last).into())
                    .ok()
                    .filter(|_| last > before)
                    .and_then(|mut moves| moves.next());
                writeln!(out, "[")?;
                List { count: list.count.saturating_sub(1), ..list }.write(
                    &mut out,
                    "{\"move\":\"",
                    |step| rest(step) + ",\n",
                )?;
                if let Some(step) = final_move {
                    writeln!(out, "{{\"move\":\"{last}{}", rest(step))?;
                }
                writeln!(out, "]")?;
            }
        }
        Ok(out.flush()?)
    }
}

struct List<'a> {
    moves: Moves,
    before: u128,
    count: u64,
    progress: Progress<'a>,
}

/// A short text in a fixed-size array. Copying a fixed size is what makes listing quick.
#[derive(Clone, Copy)]
struct Snippet {
    bytes: [u8; HALF],
    length: usize,
}

impl Snippet {
    const EMPTY: Snippet = Snippet { bytes: [0; HALF], length: 0 };

    fn new(text: &str) -> Snippet {
        let mut bytes = [0; HALF];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Snippet { bytes, length: text.len() }
    }

    /// Copies it to `at`, and returns where it ends.
    #[inline]
    fn copy_to(&self, block: &mut [u8], at: usize) -> usize {
        block[at..at + HALF].copy_from_slice(&self.bytes);
        at + self.length
    }
}

impl List<'_> {
    /// Each line is `start`, the move's number, and `rest` of the move.
    fn write(self, out: &mut impl Write, start: &str, rest: impl Fn(Move) -> String) -> Result<()> {
        // Only the last three digits of the number change from line to line.
        let head = |thousands: u128| {
            Snippet::new(&if thousands == 0 { start.into() } else { format!("{start}{thousands}") })
        };
        let padded: Vec<[u8; 4]> = (0..1000_u32)
            .map(|units| [units / 100, units / 10 % 10, units % 10, 0].map(|digit| b'0' + digit as u8))
            .collect();
        let (mut thousands, mut units) = ((self.before + 1) / 1000, ((self.before + 1) % 1000) as usize);
        let mut first_half = head(thousands);
        let mut rests = vec![Snippet::EMPTY; 65 * 64];
        let mut block = vec![0; BLOCK + 3 * HALF];
        let mut at = 0;
        for (done, step) in (0..self.count).zip(self.moves) {
            let second_half =
                &mut rests[usize::from(step.disk) * 64 + step.from.index() * 8 + step.to.index()];
            if second_half.length == 0 {
                *second_half = Snippet::new(&rest(step));
            }
            at = first_half.copy_to(&mut block, at);
            if thousands == 0 {
                at = Snippet::new(&units.to_string()).copy_to(&mut block, at);
            } else {
                block[at..at + 4].copy_from_slice(&padded[units]);
                at += 3;
            }
            at = second_half.copy_to(&mut block, at);
            units += 1;
            if units == 1000 {
                (thousands, units) = (thousands + 1, 0);
                first_half = head(thousands);
            }
            if at >= BLOCK {
                out.write_all(&block[..std::mem::take(&mut at)])?;
                (self.progress)(done, self.count);
            }
        }
        Ok(out.write_all(&block[..at])?)
    }

    fn write_boards(self, out: &mut impl Write, mut board: Board) -> Result<()> {
        let pile = |board: &Board, peg: Peg| {
            let disks: Vec<String> = board.disks_on(peg).iter().rev().map(u8::to_string).collect();
            disks.join(" ")
        };
        let mut piles: Vec<String> = board.pegs().iter().map(|&peg| pile(&board, peg)).collect();
        let numbers: Vec<String> = (0..=board.disks()).map(|disk| disk.to_string()).collect();
        let mut block = String::new();
        for (done, step) in (0..self.count).zip(self.moves) {
            board.apply(step)?;
            // Piles are written top first, so a move takes a word off the front of one for another.
            let (number, from) = (&numbers[usize::from(step.disk)], &mut piles[step.from.index()]);
            from.drain(..from.len().min(number.len() + 1));
            let to = &mut piles[step.to.index()];
            to.insert_str(0, if to.is_empty() { "" } else { " " });
            to.insert_str(0, number);
            for pile in &piles {
                block.extend(["(", pile, ") "]);
            }
            block.pop();
            block.push('\n');
            if block.len() >= BLOCK {
                out.write_all(block.as_bytes())?;
                block.clear();
                (self.progress)(done, self.count);
            }
        }
        Ok(out.write_all(block.as_bytes())?)
    }
}
