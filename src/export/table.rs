//! CSV whose cells stay text in a spreadsheet.

use std::io::Write;

use crate::Result;

pub fn write_csv(out: impl Write, rows: impl IntoIterator<Item = Vec<String>>) -> Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    for row in rows {
        writer.write_record(row.into_iter().map(as_text)).map_err(std::io::Error::from)?;
    }
    Ok(writer.flush()?)
}

/// Spreadsheets run a cell that starts like a formula, unless an apostrophe comes first. In many
/// countries they also start a new cell at a semicolon.
fn as_text(cell: String) -> String {
    let guarded = |piece: &str| {
        let is_formula = piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{piece}", if is_formula { "'" } else { "" })
    };
    cell.split_inclusive([';', '\t', '\r', '\n']).map(guarded).collect()
}
