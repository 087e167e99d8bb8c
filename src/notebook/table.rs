//! Tables: of a run's moves, or of anything.

use std::io::Write;
use std::path::Path;

use html_escape::encode_text;

use super::{Output, Show};
use crate::error::{Limit, Remedy};
use crate::export::{files, table::write_csv};
use crate::numbers::grouped;
use crate::words::Phrase;
use crate::{Error, Format, Lesson, MoveRange, Result, Run};

const MOST_WORDS_ON_THE_RIGHT: usize = 5;
const FORMATS: &[Format] = &[Format::Csv, Format::Html];
const ROWS: Limit = Limit { things: "rows", most: 1_024, remedies: &[Remedy::FewerMoves] };

const HEADER: [&str; 6] = ["table.move", "table.disk", "table.from", "table.to", "table.board", "table.call"];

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
        Lesson::from(self.clone()).table(moves)
    }
}

impl Lesson {
    /// As [`Run::table`], with the lesson's words and peg names.
    pub fn table(&self, moves: impl Into<MoveRange>) -> Result<Table> {
        let (run, look) = (self.run(), self.look());
        let moves = moves.into();
        let (before, last) = moves.within(run)?;
        ROWS.check(last - before)?;
        let mut rows = vec![HEADER.map(|key| look.words.say(key, &[])).into()];
        for (number, step) in (before + 1..).zip(run.moves_in(moves)?) {
            let moment = run.after_move(number)?;
            rows.push(vec![
                grouped(number),
                step.disk.to_string(),
                look.peg_name(step.from),
                look.peg_name(step.to),
                look.worded(&Phrase::from(moment.board())),
                moment.stack_naming(|peg| look.peg_name(peg)).pop().unwrap_or_default(),
            ]);
        }
        Ok(Table(rows))
    }
}

/// Jupyter lines cells up on the right, which suits numbers but not sentences.
fn has_sentences(rows: &[Vec<String>], column: usize) -> bool {
    rows.iter()
        .filter_map(|cells| cells.get(column))
        .any(|cell| cell.split(' ').count() > MOST_WORDS_ON_THE_RIGHT)
}

fn html_row(tag: &str, cells: &[String], goes_left: &[bool]) -> String {
    let cell = |(cell, &goes_left): (&String, &bool)| {
        let style = if goes_left { " style=\"text-align:left\"" } else { "" };
        format!("<{tag}{style}>{}</{tag}>", encode_text(cell))
    };
    format!("<tr>{}</tr>", cells.iter().zip(goes_left).map(cell).collect::<String>())
}

impl Show for Table {
    fn output(&self) -> Output {
        let columns = self.0.iter().map(Vec::len).max().unwrap_or(0);
        let goes_left: Vec<bool> = (0..columns).map(|column| has_sentences(&self.0, column)).collect();
        let mut rows = String::new();
        for (index, cells) in self.0.iter().enumerate() {
            rows += &html_row(if index == 0 { "th" } else { "td" }, cells, &goes_left);
        }
        let html = format!("<table style=\"white-space:nowrap;table-layout:auto\">{rows}</table>");
        let text_rows: Vec<String> = self.0.iter().map(|cells| cells.join(", ")).collect();
        Output::of_html(html, text_rows.join("; "), None)
    }

    /// As `.csv` or `.html`.
    fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        files::save(path.as_ref(), FORMATS, |file, format| self.write(file, format))
    }
}

/// Rows such as those of [`Plot::table`](crate::Plot::table), shown as a [`Table`].
impl Show for Vec<Vec<String>> {
    fn output(&self) -> Output {
        Table(self.clone()).output()
    }

    fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        Table(self.clone()).save(path)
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
