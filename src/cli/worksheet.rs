//! `hanoi worksheet`

use std::path::PathBuf;

use super::options::{PuzzleOptions, StyleOptions, one_of, overlay, refuse};
use super::output_file::OutputFile;
use super::terminal::with_progress;
use crate::{Language, Paper, Result, save_pdf};

/// Make printable exercises, with their answer key on pages of its own
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi worksheet 4 -o sheet.pdf              one sheet, then its key
  hanoi worksheet 4 -o sheet.pdf --seed 7     other exercises
  hanoi worksheet 3 -o class.pdf --copies 30  30 different sheets, then their 30 keys

Without DISKS there are 4. A sheet has room for 2 to 6.")]
pub struct Worksheet {
    /// The file: .pdf [default: worksheet.pdf]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// How many sheets, each with the next seed
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=500))]
    copies: u64,
    /// The size of the paper [default: a4]
    #[arg(long, value_parser = one_of::<Paper>(), ignore_case = true)]
    paper: Option<Paper>,
    /// Show the result
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    style: StyleOptions,
    /// The language of the code [default: rust]
    #[arg(long, value_name = "LANGUAGE", value_parser = one_of::<Language>(), ignore_case = true)]
    code: Option<Language>,
}

impl Worksheet {
    pub fn run(self) -> Result<()> {
        let output = OutputFile::choose(self.output.as_deref(), "worksheet.pdf", &self.puzzle)?;
        let mut settings = self.style.over(self.puzzle.settings_with_any_seed()?);
        overlay!(settings, self: paper, code);
        let (mut sheets, mut keys, first) = (Vec::new(), Vec::new(), settings.seed.unwrap_or(1));
        let mut shows_code = false;
        for seed in (0..self.copies).map(|copy| first.wrapping_add(copy)) {
            settings.seed = Some(seed);
            let lesson = settings.lesson()?;
            shows_code |= lesson.run().puzzle().tower_ends().is_some();
            let [sheet, key] = lesson.worksheet(settings.paper.unwrap_or_default(), seed)?;
            sheets.push(sheet);
            keys.push(key);
        }
        let reason = "a sheet has code only if a whole tower moves; leave it out";
        refuse("--code", self.code.is_some() && !shows_code, reason)?;
        sheets.append(&mut keys);
        with_progress("pages", |progress| save_pdf(&output.path, sheets.into_iter(), progress))?;
        output.finish("the exercises and their key", self.open)
    }
}
