//! What checking a list found, for people and for programs.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{Judgement, Mistake, Verdict};
use crate::numbers::grouped;

/// Another way to read a list, which would change the verdict.
#[derive(Debug, Clone)]
pub(super) struct Doubt {
    pub verdict: Verdict,
    /// The option that chooses each reading.
    pub chosen: String,
    pub other: String,
}

/// The verdict on a list of moves, with the reasons. It prints as a few lines of text.
#[derive(Debug, Clone, Default)]
pub struct Report {
    pub(super) judgement: Option<Judgement>,
    /// Why reading stopped early.
    pub(super) problem: Option<String>,
    pub(super) read_as: String,
    pub(super) passed_over: Vec<u64>,
    pub(super) doubt: Option<Doubt>,
}

impl Report {
    pub(crate) fn unreadable(problem: &str) -> Report {
        Report { problem: Some(problem.into()), ..Report::default() }
    }

    /// The judgement, unless the list broke off before it was certain.
    pub(super) fn certain(&self) -> Option<&Judgement> {
        self.judgement.as_ref().filter(|judgement| self.problem.is_none() || judgement.refusal.is_some())
    }

    /// What the list comes to.
    pub fn verdict(&self) -> Verdict {
        self.certain().map_or(Verdict::Unreadable, |judgement| judgement.verdict)
    }

    /// How many moves were read, legal or not.
    pub fn moves(&self) -> u64 {
        self.judgement.as_ref().map_or(0, |judgement| judgement.count)
    }

    /// The number of the first illegal move.
    pub fn first_error(&self) -> Option<u64> {
        Some(self.certain()?.refusal?.number)
    }

    /// The mistakes whose solvers print exactly these moves.
    pub fn causes(&self) -> &[Mistake] {
        self.certain().map_or(&[], |judgement| &judgement.causes)
    }

    fn summary(&self) -> String {
        self.certain().map(Judgement::summary).or(self.problem.clone()).unwrap_or_default()
    }

    fn doubt(&self) -> Option<String> {
        let Doubt { verdict, chosen, other } = self.doubt.as_ref().filter(|_| self.problem.is_none())?;
        Some(format!(
            "It can be read two ways: this is with {chosen}, and with {other} it would be {verdict}."
        ))
    }

    /// "1, 4 to 6, 9", and no more than a line of it.
    fn lines_passed_over(&self) -> String {
        let stretch = |lines: &[u64]| match lines {
            [first, .., last] => format!("{first} to {last}"),
            _ => lines[0].to_string(),
        };
        let mut stretches = self.passed_over.chunk_by(|line, next| line + 1 == *next).map(stretch);
        let shown: Vec<String> = stretches.by_ref().take(10).collect();
        shown.join(", ") + if stretches.next().is_some() { " and more" } else { "" }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut lines = vec![self.summary()];
        if let Some(judgement) = self.certain().filter(|judgement| !judgement.verdict.is_success()) {
            lines.push(match judgement.refusal {
                Some(refusal) => {
                    format!(
                        "It is on line {}. The board then: {}",
                        grouped(refusal.line.into()),
                        judgement.board
                    )
                }
                None => format!("The board at the end: {}", judgement.board),
            });
            lines.extend(self.problem.clone());
        }
        lines.extend(Mistake::advice(self.causes()));
        lines.extend(self.doubt());
        if !self.read_as.is_empty() {
            let passed = match self.passed_over.len() {
                0 => String::new(),
                count => format!(
                    " Passed over line{} {}.",
                    if count > 1 { "s" } else { "" },
                    self.lines_passed_over()
                ),
            };
            lines.push(format!("Read as: {}.{passed}", self.read_as));
        }
        write!(out, "{}\n  {}", self.verdict(), lines.join("\n  "))
    }
}

/// Every count is below 2^26, so all are JSON numbers.
#[derive(Serialize)]
struct Record<'a> {
    verdict: Verdict,
    moves: u64,
    first_error: Option<u64>,
    error_line: Option<u64>,
    wasted: Option<u64>,
    causes: &'a [Mistake],
    summary: String,
    advice: Option<String>,
    doubt: Option<String>,
    read_as: &'a str,
    passed_over: &'a [u64],
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let record = Record {
            verdict: self.verdict(),
            moves: self.moves(),
            first_error: self.first_error(),
            error_line: self.certain().and_then(|judgement| judgement.refusal).map(|refusal| refusal.line),
            wasted: self.certain().and_then(Judgement::wasted).map(|wasted| wasted as u64),
            causes: self.causes(),
            summary: self.summary(),
            advice: Mistake::advice(self.causes()),
            doubt: self.doubt(),
            read_as: &self.read_as,
            passed_over: &self.passed_over,
        };
        record.serialize(serializer)
    }
}
