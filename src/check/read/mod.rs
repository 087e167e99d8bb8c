//! Reads what a program printed. A program prints from a template, so that is learnt from the text.
//!
//! 1. `tokens` cuts up the first of the text's `pieces`, once `crash` has blanked out any stack trace.
//! 2. `records` lines its like stretches up as tables, and `columns` finds the pegs and the disk in
//!    them. From those, `learn_moves` makes each `template` that the list could have; `learn_boards`
//!    does the same for printed `boards`.
//! 3. A `reader` plays the piece in each `style`. It asks `likeness` whether left-over text could be a
//!    move, and `evidence` whether the moves bear a guess out.
//! 4. The `candidate` that makes most sense of the piece goes on to the end of the list.

mod boards;
mod candidate;
mod columns;
mod crash;
mod disk_names;
mod evidence;
mod learn_boards;
mod learn_moves;
mod likeness;
mod peg_names;
mod pieces;
mod reader;
mod records;
mod style;
mod template;
mod tokens;
mod vocabulary;

use std::io::Read;

use candidate::Candidate;
pub use crash::Crash;
use pieces::Pieces;

use super::report::{Reading, Report};
use super::{Checker, Ending, Judge, Problem, Verdict};
use crate::Result;

impl Checker {
    /// Reads a list of moves and judges it, in bounded memory. It may have 2^25 moves.
    ///
    /// Only a failure to read is an error. Text that makes no sense is [`Verdict::Unreadable`].
    pub fn check(&self, list: impl Read) -> Result<Report> {
        self.check_options()?;
        let pieces = Pieces::first(list)?;
        let report = match self.reading_shown_names(&pieces) {
            Some(checker) => checker.report_on(pieces)?,
            None => self.report_on(pieces)?,
        };
        Ok(report.in_words_of(self))
    }

    /// The same checker for a list that calls the pegs as the report will, if this list does.
    fn reading_shown_names(&self, pieces: &Pieces<impl Read>) -> Option<Checker> {
        if self.shown_peg_names.is_empty() || !self.peg_names.is_empty() {
            return None;
        }
        let checker = Checker { peg_names: self.shown_peg_names.clone(), ..self.clone() };
        checker.check_options().ok()?;
        let fits = Candidate::all(&checker, pieces, false).iter().any(Candidate::is_plainly_moves);
        fits.then_some(checker)
    }

    fn report_on(&self, mut pieces: Pieces<impl Read>) -> Result<Report> {
        if pieces.text.contains('\0') {
            return Ok(Report::unreadable(Problem::NotText));
        }
        let mut candidates = Candidate::all(self, &pieces, false);
        if !candidates.iter().any(Candidate::is_whole) {
            candidates.extend(Candidate::all(self, &pieces, true));
        }
        candidates.sort_by_cached_key(|candidate| candidate.rank(self.puzzle.goal()));
        let mut candidates = candidates.into_iter();
        let Some(best) = candidates.next().filter(Candidate::has_found_moves) else {
            return Ok(self.without_moves(pieces));
        };
        let doubt = best.doubt(candidates.as_slice(), self);

        let mut reading = best.read_to_the_end(&mut pieces)?;
        reading.problem = reading.problem.map(|problem| problem.quoting(|line| pieces.line(line)));
        Ok(Report::new(reading, pieces.crash, doubt))
    }

    fn without_moves(&self, pieces: Pieces<impl Read>) -> Report {
        let judgement = Judge::new(self.puzzle, self.any_peg).finish(Ending::Whole);
        let problem = if !pieces.is_last {
            Some(Problem::TooLongWithoutAMove)
        } else if judgement.verdict != Verdict::Optimal {
            Some(Problem::NoMoves)
        } else {
            None
        };
        let reading =
            Reading { judgement, problem, description: None, choice: None, passed_over: Vec::new() };
        Report::new(reading, pieces.crash, None)
    }
}
