//! CSV whose cells stay text in a spreadsheet.

use std::io::Write;

use crate::Result;

/// Without this in front, Excel does not take a file for UTF-8.
pub const BYTE_ORDER_MARK: char = '\u{feff}';

/// A whole file. One that is all ASCII reads the same in any encoding, and needs no mark.
pub fn write_csv(mut out: impl Write, rows: Vec<Vec<String>>) -> Result<()> {
    if !rows.iter().flatten().all(|cell| cell.is_ascii()) {
        write!(out, "{BYTE_ORDER_MARK}")?;
    }
    write_rows(out, &rows)
}

pub fn write_rows(out: impl Write, rows: &[Vec<String>]) -> Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    for row in rows {
        writer.write_record(row.iter().map(|cell| as_text(cell))).map_err(std::io::Error::from)?;
    }
    Ok(writer.flush()?)
}

/// Spreadsheets run a cell that starts like a formula, unless an apostrophe comes first. In many
/// countries they also start a new cell at a semicolon.
fn as_text(cell: &str) -> String {
    let guarded = |piece: &str| {
        let is_formula = piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{piece}", if is_formula { "'" } else { "" })
    };
    cell.split_inclusive([';', '\t', '\r', '\n']).map(guarded).collect()
}
