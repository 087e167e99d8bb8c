//! What a lesson is about: a puzzle's solution, or a user's program.

use std::ops::RangeInclusive;

use clap::{Arg, Args};

use super::options::{PuzzleOptions, disks, refuse};
use super::program::Program;
use crate::error::require;
use crate::trace::jsonl::TraceReader;
use crate::{Error, Lesson, Note, Result, Settings, Step};

/// What a command's first argument names.
#[derive(Clone)]
pub enum Subject {
    Disks(u8),
    /// Several numbers of disks.
    Sizes(RangeInclusive<u8>),
    Program(Program),
}

impl Subject {
    pub fn disks(text: &str) -> Result<Subject> {
        disks(text).map(Subject::Disks)
    }

    fn disks_or_sizes(text: &str) -> Result<Subject> {
        let Some((first, last)) = text.split_once("..=").or(text.split_once("..")) else {
            return Subject::disks(text);
        };
        let (first, last) = (disks(first)?, disks(last)?);
        require!(first <= last, "the sizes run backwards; write {last}..{first}");
        Ok(Subject::Sizes(first..=last))
    }

    fn disks_or_program(text: &str) -> Result<Subject> {
        match Program::named(text) {
            Some(program) => Ok(Subject::Program(program)),
            None if !text.starts_with(|first: char| first.is_ascii_digit() || first == '-') => {
                Err(Error::Input(
                    "give a number of disks, or a program: a .py or .rs file, or a .jsonl trace".into(),
                ))
            }
            None => Subject::disks(text),
        }
    }
}

pub fn with_sizes(disks: Arg) -> Arg {
    let help = "How many disks, from 0 to 64; or, for folders, a range of sizes such as 1..6, with both ends included";
    disks.value_name("DISKS|SIZES").value_parser(Subject::disks_or_sizes).help(help)
}

pub fn with_programs(disks: Arg) -> Arg {
    disks.value_name("DISKS|PROGRAM").value_parser(Subject::disks_or_program).help(
        "How many disks, from 0 to 64, or a program to watch: a .py or .rs file, or a .jsonl trace. \
         Naming a .py or .rs file runs it, with all your rights",
    )
}

/// The options of a command that takes a program too.
#[derive(Args)]
#[command(mut_arg("disks", with_programs))]
pub struct SubjectOptions {
    /// Watch this call, such as "fib(5)", in place of the program's own main part
    #[arg(long, value_name = "CALL")]
    call: Option<String>,
    #[command(flatten)]
    pub puzzle: PuzzleOptions,
}

impl SubjectOptions {
    /// The lesson that the settings describe. For a program, that runs it, and it then steps by line.
    pub fn lesson(&self, settings: &mut Settings) -> Result<Lesson> {
        let mut reader = TraceReader::default();
        if !self.trace(&mut reader)? {
            return settings.lesson();
        }
        settings.step.get_or_insert(Step::Line);
        let run = reader.finish();
        // A lesson file may serve for puzzles too. Its words and its look apply to anything.
        settings.peg_names.retain(|_| run.has_board());
        let (puzzle, look) = (settings.run(), settings.look());
        let is_for_puzzle =
            |note: &Note| puzzle.as_ref().is_ok_and(|puzzle| note.moment(puzzle, &look).is_ok());
        let is_for_program =
            |note: &Note| note.is_about_calls() && (note.moment(&run, &look).is_ok() || !is_for_puzzle(note));
        settings.notes.retain(|note| run.has_board() || is_for_program(note));
        run.with(settings.look())
    }

    /// Gives the reader the program's trace, if a program is named.
    pub fn trace(&self, reader: &mut TraceReader) -> Result<bool> {
        let Some(program) = self.puzzle.program() else {
            return refuse("--call", self.call.is_some(), "name the program that has the function")
                .map(|()| false);
        };
        self.puzzle.refuse_puzzle_options()?;
        program.trace(self.call.as_deref(), reader).map(|()| true)
    }
}
