//! A row for each student, from a folder of lists.

use std::io::{Write, stdout};
use std::path::PathBuf;

use serde_json::Value;

use super::{Check, Format, cell, read, submissions, unless_unread, unread};
use crate::check::Problem;
use crate::error::require;
use crate::export::table::{BYTE_ORDER_MARK, write_rows};
use crate::view::drawing::template::printable;
use crate::{Checker, Marks, Result};

/// A column for each size's verdict follows these.
const GRADEBOOK: [&str; 9] =
    ["student", "verdict", "passed", "out_of", "smallest_failure", "causes", "summary", "advice", "doubt"];

impl Check {
    /// Returns each student's name and marks, and the exit status.
    pub(super) fn mark_folders(&self, checker: &Checker) -> Result<(Vec<(String, Marks)>, u8)> {
        let sizes = self.puzzle.sizes().unwrap_or(checker.puzzle.disks()..=checker.puzzle.disks());
        let folders = self.student_folders()?;
        let (mut students, mut status) = (Vec::new(), 0);
        for (folder, name) in folders.iter().zip(submissions::names(&folders)) {
            let report = |checker: &Checker| {
                let report = match submissions::list_in(folder, checker.puzzle.disks()) {
                    Ok(None) => Ok(checker.without_list(Problem::Missing)),
                    Ok(Some(path)) => read(checker, &path),
                    Err(error) => Err(error),
                };
                Ok(report.unwrap_or_else(|error| unread(checker, &error, &mut status)))
            };
            let marks = checker.mark_with(sizes.clone(), report)?;
            status = status.max(u8::from(!marks.verdict().is_success()));
            students.push((name, marks));
        }
        unless_unread(self.print_rows(&students))?;
        Ok((students, status))
    }

    /// A pattern such as `students/*/` may take in the feedback of an earlier run.
    fn student_folders(&self) -> Result<Vec<PathBuf>> {
        for path in &self.files {
            require!(
                path.is_dir(),
                "{} is not a folder; give a folder for each student, with a file for each size, such as 3.txt",
                path.display()
            );
        }
        let is_output = |path: &PathBuf| {
            self.output.as_ref().is_some_and(|output| same_file::is_same_file(path, output).unwrap_or(false))
        };
        let is_old_feedback = |path: &PathBuf| is_output(path) && path.join("index.html").is_file();
        Ok(self.files.iter().filter(|path| !is_old_feedback(path)).cloned().collect())
    }

    fn print_rows(&self, students: &[(String, Marks)]) -> Result<()> {
        let mut out = std::io::BufWriter::new(stdout().lock());
        match self.format {
            Format::Csv => write_gradebook(students, &mut out)?,
            Format::Text => {
                students.iter().try_for_each(|(name, marks)| writeln!(out, "{}: {marks}", printable(name)))?
            }
            Format::Json => {
                students.iter().try_for_each(|(name, marks)| writeln!(out, "{}", record(name, marks)))?
            }
        }
        Ok(out.flush()?)
    }
}

fn record(name: &str, marks: &Marks) -> Value {
    let mut record = serde_json::json!(marks);
    record["student"] = name.into();
    record
}

pub fn write_gradebook(students: &[(String, Marks)], mut out: impl Write) -> Result<()> {
    let sizes = students
        .iter()
        .take(1)
        .flat_map(|(_, marks)| marks.reports())
        .map(|(disks, _)| format!("disks_{disks}"));
    let mut rows = vec![GRADEBOOK.map(String::from).into_iter().chain(sizes).collect()];
    for (name, marks) in students {
        let (record, verdicts) =
            (record(name, marks), marks.reports().map(|(_, report)| report.verdict().to_string()));
        rows.push(GRADEBOOK.iter().map(|column| cell(&record[column])).chain(verdicts).collect());
    }
    write!(out, "{BYTE_ORDER_MARK}")?;
    write_rows(out, &rows)
}
