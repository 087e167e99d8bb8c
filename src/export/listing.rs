//! The moves as text, streamed in constant memory.

use std::io::Write;

use serde::{Deserialize, Serialize};

use super::Progress;
use super::move_list::MoveList;
use crate::Result;
use crate::choice::choose;
use crate::error::{Limit, Remedy};
use crate::puzzle::Move;
use crate::run::{MoveRange, Run};

const LISTED: Limit =
    Limit { things: "moves", most: 1 << 32, remedies: &[Remedy::FewerMoves, Remedy::CountMoves] };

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
        let list = MoveList { moves: self.moves_in(range)?, before, count: (last - before) as u64, progress };
        match format {
            ListFormat::Count => writeln!(out, "{}", last - before)?,
            ListFormat::Boards => list.write_boards(&mut out, self.after_move(before)?.board())?,
            ListFormat::Text => list.write_numbered(&mut out, "", |step| format!(". Move {step}\n"))?,
            ListFormat::Csv => write_csv(list, &mut out)?,
            ListFormat::Json => write_json(self, list, &mut out)?,
        }
        Ok(out.flush()?)
    }
}

fn write_csv(list: MoveList, out: &mut impl Write) -> Result<()> {
    writeln!(out, "move,disk,from,to")?;
    list.write_numbered(out, "", |Move { disk, from, to }| format!(",{disk},{from},{to}\n"))
}

fn write_json(run: &Run, list: MoveList, out: &mut impl Write) -> Result<()> {
    let start = r#"{"move":""#;
    let rest = |Move { disk, from, to }| format!(r#"","disk":{disk},"from":"{from}","to":"{to}"}}"#);
    writeln!(out, "[")?;
    if list.count > 0 {
        // The last object has no comma after it.
        let last = list.before + u128::from(list.count);
        let all_but_last = MoveList { count: list.count - 1, ..list };
        all_but_last.write_numbered(out, start, |step| rest(step) + ",\n")?;
        for step in run.moves_in((last..=last).into())? {
            writeln!(out, "{start}{last}{}", rest(step))?;
        }
    }
    Ok(writeln!(out, "]")?)
}
