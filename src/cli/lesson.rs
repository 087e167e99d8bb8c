//! `hanoi lesson`

use std::path::PathBuf;

use super::terminal::wrote;
use crate::error::require;
use crate::export::files;
use crate::{Result, Settings};

/// Write a lesson file to start from, with every setting and sentence explained
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi lesson                       writes lesson.toml, for you to edit
  hanoi export --lesson lesson.toml  uses it, as every other command can
  hanoi lesson --explain -o my.toml  writes the scenes of `hanoi export --explain`")]
pub struct Lesson {
    /// The file, which must not exist yet
    #[arg(short, long, value_name = "FILE.toml", default_value = "lesson.toml")]
    output: PathBuf,
    /// Write the explanation of recursion, to cut, reorder, reword or translate
    #[arg(long)]
    explain: bool,
}

impl Lesson {
    pub fn run(self) -> Result<()> {
        require!(
            !self.output.exists(),
            "{} exists, and may hold your work; choose another name with -o",
            self.output.display()
        );
        let text = if self.explain { Settings::explanation_starter() } else { Settings::starter() };
        files::write(&self.output, text)?;
        wrote("a lesson file", &self.output, false)
    }
}
