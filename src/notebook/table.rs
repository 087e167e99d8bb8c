//! Tables: of a run's moves, or of anything.

use std::io::Write;
use std::path::Path;

use html_escape::encode_text;

use super::{Output, Show};
use crate::error::{Limit, Remedy};
use crate::export::{files, table::write_csv};
use crate::numbers::grouped;
use crate::{Error, Format, MoveRange, Result, Run};

const FORMATS: &[Format] = &[Format::Csv, Format::Html];
const ROWS: Limit = Limit { things: "rows", most: 1_024, remedies: &[Remedy::FewerMoves] };

/// Rows of text. The first is the header.
#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Table(pub Vec<Vec<String>>);

impl Run {
    /// Some moves, each with the board after it and the call that makes it.
    ///
    /// ```
    /// let table = hanoi_lab::solve(2)?.table(..)?;
    /// assert_eq!(table.0[1], ["1", "1", "A", "B", "A:2 B:1", "hanoi(1, A, B, C)"]);
    /// # Ok::<(), hanoi_lab::Error>(())
    /// ```
    pub fn table(&self, moves: impl Into<MoveRange>) -> Result<Table> {
        let moves = moves.into();
        let (before, last) = moves.within(self)?;
        ROWS.check(last - before)?;
        let mut rows =
            vec![["move", "disk", "from", "to", "board after it", "made by"].map(String::from).into()];
        for (number, step) in (before + 1..).zip(self.moves_in(moves)?) {
            let moment = self.after_move(number)?;
            let (board, call) = (moment.board().to_string(), moment.stack().pop().unwrap_or_default());
            rows.push(vec![
                grouped(number),
                step.disk.to_string(),
                step.from.to_string(),
                step.to.to_string(),
                board,
                call,
            ]);
        }
        Ok(Table(rows))
    }
}

impl Show for Table {
    fn output(&self) -> Output {
        let row = |(index, cells): (usize, &Vec<String>)| {
            let tag = if index == 0 { "th" } else { "td" };
            format!(
                "<tr>{}</tr>",
                cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", encode_text(cell))).collect::<String>()
            )
        };
        let html = format!(
            "<table style=\"white-space:nowrap;table-layout:auto\">{}</table>",
            self.0.iter().enumerate().map(row).collect::<String>()
        );
        Output::of_html(
            html,
            self.0.iter().map(|cells| cells.join(", ")).collect::<Vec<_>>().join("; "),
            None,
        )
    }

    /// As `.csv` or `.html`.
    fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        files::save(path.as_ref(), FORMATS, |file, format| self.write(file, format))
    }
}

impl Table {
    /// Writes it as CSV or HTML.
    pub fn write(&self, mut out: impl Write, format: Format) -> Result<()> {
        match format {
            Format::Csv => write_csv(out, self.0.clone()),
            Format::Html => Ok(out.write_all(self.output().document().as_bytes())?),
            _ => Err(Error::WrongFormat { format, choices: FORMATS }),
        }
    }
}
