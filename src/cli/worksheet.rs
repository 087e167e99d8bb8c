//! `hanoi worksheet`

use std::path::PathBuf;

use super::options::{StyleOptions, one_of, overlay, refuse};
use super::output_file::OutputFile;
use super::subject::SubjectOptions;
use super::terminal::with_progress;
use crate::export::files::choose_format;
use crate::{Exercise, Format, Language, Lesson, Paper, Result, Settings, save_pdf};

/// Make printable exercises, with their answer key on pages of its own
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi worksheet 4 -o sheet.pdf              one sheet, then its key
  hanoi worksheet 4 -o sheet.pdf --seed 7     other exercises
  hanoi worksheet 3 -o class.pdf --copies 30  30 different sheets, then their 30 keys
  hanoi worksheet 4 --exercises all --code python
  hanoi worksheet 3 --exercises board,mistake,induction  no code, for a mathematics class
  hanoi worksheet fib.py --call \"fib(6)\"      trace a recursion of your own

Without DISKS there are 4. A sheet has room for 2 to 6.")]
pub struct Worksheet {
    /// The file: .pdf [default: worksheet.pdf]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// How many sheets, each with the next seed
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=500))]
    copies: u64,
    /// Some of tree, board, stack, table, mistake, code and induction; or all [default: the first four]
    #[arg(long, value_name = "KINDS", value_delimiter = ',')]
    exercises: Vec<String>,
    /// The size of the paper [default: a4]
    #[arg(long, value_parser = one_of::<Paper>(), ignore_case = true)]
    paper: Option<Paper>,
    /// Show the result
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    subject: SubjectOptions,
    #[command(flatten)]
    style: StyleOptions,
    /// The language of the code [default: rust]
    #[arg(long, value_name = "LANGUAGE", value_parser = one_of::<Language>(), ignore_case = true)]
    code: Option<Language>,
}

impl Worksheet {
    pub fn run(self) -> Result<()> {
        let output = OutputFile::choose(self.output.as_deref(), "worksheet.pdf", &self.subject.puzzle)?;
        choose_format(&output.path, &[Format::Pdf])?;
        let mut settings = self.style.over(self.subject.puzzle.settings_with_any_seed()?);
        overlay!(settings, self: paper, code);
        settings.notes.clear();
        let program =
            self.subject.puzzle.program().map(|_| self.subject.lesson(&mut settings)).transpose()?;
        let (mut sheets, mut keys, first) = (Vec::new(), Vec::new(), settings.seed.unwrap_or(1));
        let mut shows_listing = false;
        for seed in (0..self.copies).map(|copy| first.wrapping_add(copy)) {
            let lesson = program.clone().map_or_else(|| puzzle_for(&settings, seed), Ok)?;
            let exercises = self.exercises_for(&lesson, &settings)?;
            shows_listing |=
                program.is_none() && exercises.iter().any(|&own| own.needs_code() || own == Exercise::Code);
            let [sheet, key] = lesson.worksheet_with(&exercises, settings.paper.unwrap_or_default(), seed)?;
            sheets.extend(sheet);
            keys.extend(key);
        }
        let reason =
            "only the exercises tree, stack and code show our solver, for a whole tower; leave it out";
        refuse("--code", self.code.is_some() && !shows_listing, reason)?;
        sheets.append(&mut keys);
        with_progress("pages", |progress| save_pdf(&output.path, sheets.into_iter(), progress))?;
        output.finish("the exercises and their key", self.open)
    }

    /// A lesson file may serve for other runs too, so those of its exercises that do not fit are left out.
    fn exercises_for(&self, lesson: &Lesson, settings: &Settings) -> Result<Vec<Exercise>> {
        if self.exercises.iter().any(|name| name.eq_ignore_ascii_case("all")) {
            return Ok(lesson.possible_exercises());
        } else if !self.exercises.is_empty() {
            return self.exercises.iter().map(|name| name.parse()).collect();
        }
        let mut of_file = settings.exercises.clone().unwrap_or_default();
        of_file.retain(|exercise| lesson.possible_exercises().contains(exercise));
        Ok(if of_file.is_empty() { lesson.usual_exercises() } else { of_file })
    }
}

/// Unless the teacher has named its ends, the tower goes between each two pegs in turn that take as many moves.
fn puzzle_for(settings: &Settings, seed: u64) -> Result<Lesson> {
    let settings = Settings { seed: Some(seed), ..settings.clone() };
    if settings.from.or(settings.to).is_some() || settings.start.is_some() || settings.goal.is_some() {
        return settings.lesson();
    }
    let usual = settings.run()?;
    let pegs = usual.puzzle().start().pegs();
    let pairs = pegs.iter().flat_map(|&from| pegs.iter().rev().map(move |&to| (Some(from), Some(to))));
    let alike: Vec<Settings> = pairs
        .map(|(from, to)| Settings { from, to, ..settings.clone() })
        .filter(|other| other.run().is_ok_and(|run| run.move_count() == usual.move_count()))
        .collect();
    let turn = seed.wrapping_sub(1).checked_rem(alike.len() as u64);
    turn.map_or(&settings, |turn| &alike[turn as usize]).lesson()
}
