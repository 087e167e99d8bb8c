//! `hanoi check`

mod class;
mod feedback_folder;
mod submissions;

use std::fs::File;
use std::io::{ErrorKind, Write, stdin, stdout};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::options::{PuzzleOptions, Target, one_of, refuse};
use super::subject::with_sizes;
use super::terminal::{show, tell};
use crate::check::Problem;
use crate::error::require;
use crate::export::table::{BYTE_ORDER_MARK, write_rows};
use crate::view::drawing::template::printable;
use crate::{Checker, Column, Error, Look, Marks, Part, Report, Result, Settings};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// A few lines for each file, or one for each student
    Text,
    /// An object on a line for each file
    Json,
    /// A gradebook
    Csv,
}

const GRADEBOOK: [&str; 9] =
    ["file", "verdict", "moves", "first_error", "wasted", "summary", "advice", "doubt", "crash"];

/// Judge the moves that a program printed. It never runs the program
#[derive(clap::Args)]
#[command(mut_arg("disks", |disks| with_sizes(disks).required(true).index(1)))]
#[command(mut_arg("to", |to| to.help("The peg that it must reach, or `any` other peg [default: the last one]")))]
#[command(mut_arg("method", |method| method.hide(true)))]
#[command(after_help = "\
Examples:
  python hanoi.py | hanoi check 3 -
  hanoi check 5 submissions/*.txt --format csv > marks.csv
  hanoi check 1..6 students/*/ -o feedback     a row and a page for each student
  hanoi check 3 moves.txt -o review.html --open
  hanoi check 3 moves.txt --to any             a tower on any other peg counts

The exit status is 0 if every list solves the puzzle, 1 if one does not, and 2 for any error.
A list may have 33,554,432 moves, and a review 5,000.")]
pub struct Check {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    /// Lists of moves, where - is standard input; or a folder for each student, with 1.txt, 2.txt and so on
    #[arg(value_name = "FILE|FOLDER", required = true, index = 2)]
    files: Vec<PathBuf>,
    /// How to write the verdicts
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
    /// Also make a page that plays one list's moves; or, in a folder, a page for each student and an index
    #[arg(short, long, value_name = "FILE.html|FOLDER")]
    output: Option<PathBuf>,
    /// Show that page, or the index
    #[arg(long, requires = "output")]
    open: bool,
    /// The values of each move, in order, such as disk,from,to
    #[arg(long, value_delimiter = ',', value_parser = one_of::<Column>(), ignore_case = true, help_heading = "Reading")]
    columns: Vec<Column>,
    /// The number of the first peg
    #[arg(long, value_name = "0|1", help_heading = "Reading")]
    first_peg: Option<u8>,
    /// The number of the smallest disk
    #[arg(long, value_name = "0|1", help_heading = "Reading")]
    first_disk: Option<u8>,
    /// What the lists call the pegs, from the left, such as S,A,D
    #[arg(long, value_name = "NAMES", value_delimiter = ',', help_heading = "Reading")]
    peg_names: Vec<String>,
}

impl Check {
    pub fn run(self) -> Result<ExitCode> {
        let has_folders = self.puzzle.sizes().is_some() || self.files.iter().any(|path| path.is_dir());
        let review_page =
            self.output.as_deref().filter(|path| crate::Format::of(path) == Some(crate::Format::Html));
        require!(
            review_page.is_none() || (self.files.len() == 1 && !has_folders),
            "a review page shows one list; give one file, or name a folder with -o for a page each"
        );
        super::inputs::protect(self.files.iter().chain(&self.puzzle.lesson), self.output.as_deref())?;
        let settings = self.puzzle.given()?;
        let checker = self.checker(&settings)?;
        let feedback_folder = self.output.as_deref().filter(|_| review_page.is_none());
        feedback_folder.map(feedback_folder::check_name).transpose()?;
        let (students, status) = match has_folders {
            true => self.mark_folders(&checker)?,
            false => self.check_files(&checker, &settings, review_page)?,
        };
        if let Some(folder) = feedback_folder {
            feedback_folder::write(folder, students, &settings.look(), self.open)?;
        }
        Ok(status.into())
    }

    /// Returns the exit status and, if pages are to be made of them, each file's marks.
    fn check_files(
        &self,
        checker: &Checker,
        settings: &Settings,
        review_page: Option<&Path>,
    ) -> Result<(Vec<(String, Marks)>, u8)> {
        if self.format == Format::Csv {
            unless_unread(start_gradebook())?;
        }
        let (mut students, mut status) = (Vec::new(), 0);
        for (path, name) in self.files.iter().zip(submissions::names(&self.files)) {
            let report = read(checker, path).unwrap_or_else(|error| unread(checker, &error, &mut status));
            status = status.max(u8::from(!report.verdict().is_success()));
            unless_unread(self.print(path, &report))?;
            if let Some(page) = review_page {
                review(&report, settings, page, self.open)?;
            } else if self.output.is_some() {
                students.push((name, Marks::new([(checker.puzzle.disks(), report)].into())?));
            }
        }
        Ok((students, status))
    }

    fn checker(&self, settings: &Settings) -> Result<Checker> {
        let any_peg = self.puzzle.to == Some(Target::Any);
        refuse("--to any", any_peg && settings.goal.is_some(), "--goal names the one position that counts")?;
        refuse("--method", self.puzzle.method.is_some(), "moves are judged however they were found")?;
        refuse("--seed", self.puzzle.seed.is_some() && !settings.needs_seed(), "nothing here is random")?;
        let checker = Checker {
            puzzle: settings.puzzle()?,
            any_peg,
            peg_names: self.peg_names.iter().map(|name| name.trim().into()).collect(),
            columns: self.columns.clone(),
            first_peg: self.first_peg,
            first_disk: self.first_disk,
            words: settings.words.clone(),
            shown_peg_names: settings.peg_names.clone(),
        };
        checker.check_options()?;
        Ok(checker)
    }

    fn print(&self, path: &Path, report: &Report) -> Result<()> {
        let (name, mut record) = (path.to_string_lossy(), serde_json::json!(report));
        record["file"] = name.as_ref().into();
        match self.format {
            Format::Text => Ok(writeln!(stdout(), "{}: {report}", printable(&name))?),
            Format::Json => Ok(writeln!(stdout(), "{record}")?),
            Format::Csv => write_rows(stdout(), &[GRADEBOOK.map(|column| cell(&record[column])).into()]),
        }
    }
}

fn cell(value: &serde_json::Value) -> String {
    match value {
        serde_json::Value::Null => String::new(),
        serde_json::Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join(" or "),
        value => value.as_str().map_or_else(|| value.to_string(), String::from),
    }
}

/// One file that cannot be read does not stop the others.
fn unread(checker: &Checker, error: &Error, status: &mut u8) -> Report {
    tell(&format!("error: {error}"));
    *status = 2;
    checker.without_list(Problem::File(error.to_string()))
}

fn start_gradebook() -> Result<()> {
    write!(stdout(), "{BYTE_ORDER_MARK}")?;
    write_rows(stdout(), &[GRADEBOOK.map(String::from).into()])
}

/// The exit status is about every list, even if whatever reads the verdicts has stopped.
fn unless_unread(printing: Result<()>) -> Result<()> {
    match printing {
        Err(Error::Stream(error)) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

fn read(checker: &Checker, path: &Path) -> Result<Report> {
    let report = if path == Path::new("-") {
        checker.check(stdin().lock())
    } else {
        File::open(path).map_err(Error::from).and_then(|file| checker.check(file))
    };
    report.map_err(Error::in_file("read", path))
}

/// Standard output holds the verdicts, so this reports on standard error.
fn review(report: &Report, settings: &Settings, page: &Path, open: bool) -> Result<()> {
    if report.verdict() == crate::Verdict::Unreadable {
        tell("No review was written, since the moves cannot be read.");
        return Ok(());
    }
    let look = Look { panes: None, notes: Vec::new(), ..settings.look() };
    report.run()?.with(look)?.walkthrough(Part::default())?.save(page)?;
    tell(&format!("Wrote the review to {}", page.display()));
    if open { show(page) } else { Ok(()) }
}
