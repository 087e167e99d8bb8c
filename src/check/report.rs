//! What checking a list found, for people and for programs.

use std::fmt;

use serde::{Serialize, Serializer};

use super::doubt::{Choice, Doubt};
use super::problem::quoted;
use super::read::Crash;
use super::{Checker, Judgement, Mistake, Problem, Verdict};
use crate::words::{Phrase, Words, phrase};

/// So many stretches of lines that were passed over fill a line of the report.
const MOST_STRETCHES_LISTED: usize = 10;

/// What one way of reading a list gave.
#[derive(Debug, Clone)]
pub(super) struct Reading {
    pub judgement: Judgement,
    /// With a problem, the judgement is of a part only, and counts for nothing.
    pub problem: Option<Problem>,
    pub description: Option<Phrase>,
    pub choice: Option<Choice>,
    pub passed_over: Vec<u64>,
}

/// The verdict on a list of moves, with the reasons. It prints as a few lines of text.
#[derive(Debug, Clone)]
pub struct Report {
    /// A verdict needs a whole reading.
    pub(super) outcome: Result<Judgement, Problem>,
    moves: u64,
    crash: Option<Crash>,
    read_as: Option<Phrase>,
    pub(super) choice: Option<Choice>,
    passed_over: Vec<u64>,
    doubt: Option<Doubt>,
    words: Words,
    peg_names: Vec<String>,
}

impl Report {
    pub(super) fn new(reading: Reading, crash: Option<Crash>, doubt: Option<Doubt>) -> Report {
        let Reading { judgement, problem, description, choice, passed_over } = reading;
        Report {
            moves: judgement.count,
            doubt: doubt.filter(|_| problem.is_none()),
            outcome: problem.map_or(Ok(judgement), Err),
            crash,
            read_as: description,
            choice,
            passed_over,
            words: Words::default(),
            peg_names: Vec::new(),
        }
    }

    pub(crate) fn unreadable(problem: Problem) -> Report {
        Report {
            outcome: Err(problem),
            moves: 0,
            crash: None,
            read_as: None,
            choice: None,
            passed_over: Vec::new(),
            doubt: None,
            words: Words::default(),
            peg_names: Vec::new(),
        }
    }

    pub(crate) fn in_words_of(self, checker: &Checker) -> Report {
        Report { words: checker.words.clone(), peg_names: checker.shown_peg_names.clone(), ..self }
    }

    pub(crate) fn say(&self, phrase: Phrase) -> String {
        phrase.worded(&self.words, &self.peg_names)
    }

    pub(crate) fn judgement(&self) -> Option<&Judgement> {
        self.outcome.as_ref().ok()
    }

    /// What the list comes to.
    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Err(Problem::Missing) => Verdict::Missing,
            Err(_) => Verdict::Unreadable,
            Ok(judgement) if judgement.verdict.is_success() && self.crash.is_some() => Verdict::Crashed,
            Ok(judgement) => judgement.verdict,
        }
    }

    /// How many moves were read, legal or not.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The number of the first illegal move.
    pub fn first_error(&self) -> Option<u64> {
        Some(self.judgement()?.refusal?.number)
    }

    /// The mistakes whose solvers print exactly these moves.
    pub fn causes(&self) -> &[Mistake] {
        let filled_the_stack = self.crash.as_ref().is_some_and(|crash| crash.filled_the_stack);
        match &self.outcome {
            Ok(judgement) => &judgement.causes,
            Err(Problem::NoMoves) if filled_the_stack => &[Mistake::NeverEnds],
            Err(_) => &[],
        }
    }

    /// The line in which the program's language reports a crash, if there is one.
    pub fn crash(&self) -> Option<&str> {
        self.crash.as_ref().map(|crash| crash.text.as_str())
    }

    pub(super) fn crash_remark(&self) -> Option<Phrase> {
        let crash = self.crash.as_ref()?;
        let key = if crash.filled_the_stack { "report.full-stack" } else { "report.crash" };
        Some(phrase!(key, line = crash.line, text = quoted(&crash.text)))
    }

    pub(crate) fn summary(&self) -> Phrase {
        Phrase::sentences([
            Some(self.outcome_in_words(Problem::message)),
            self.how_to_allow_its_peg(),
            self.crash_remark(),
        ])
    }

    pub(crate) fn summary_for_student(&self) -> Phrase {
        Phrase::sentences([Some(self.outcome_in_words(Problem::message_for_student)), self.crash_remark()])
    }

    fn outcome_in_words(&self, message: fn(&Problem) -> Phrase) -> Phrase {
        match &self.outcome {
            Err(Problem::NoMoves) if self.crash.is_some() => phrase!("problem.no-moves-before-crash"),
            Err(problem) => message(problem),
            Ok(judgement) => judgement.summary(),
        }
    }

    #[cfg(feature = "cli")]
    pub(super) fn without_crash(&self) -> Report {
        Report { crash: None, ..self.clone() }
    }

    /// The same, with what several lists together say of the cause.
    pub(super) fn with_causes(&self, causes: &[Mistake]) -> Report {
        let with_them = |judgement: Judgement| Judgement {
            remark: judgement.remark.filter(|_| judgement.causes == causes),
            causes: causes.into(),
            ..judgement
        };
        Report { outcome: self.outcome.clone().map(with_them), ..self.clone() }
    }

    fn how_to_allow_its_peg(&self) -> Option<Phrase> {
        let judgement = self.judgement().filter(|judgement| judgement.verdict == Verdict::WrongPeg)?;
        let peg = judgement.board.tower()?;
        Some(phrase!("report.allow-peg", peg, letter = peg.name()))
    }

    fn board_at_failure(&self) -> Option<Phrase> {
        let judgement = self.judgement().filter(|judgement| !judgement.verdict.is_success())?;
        let board = judgement.board;
        Some(match judgement.refusal {
            Some(refusal) => phrase!("report.board-then", line = refusal.line, board),
            None => phrase!("report.board-at-end", board),
        })
    }

    fn advice(&self) -> Option<Phrase> {
        match self.judgement() {
            Some(judgement) => judgement.advice(),
            None => Mistake::advice(self.causes()),
        }
    }

    pub(super) fn doubt(&self) -> Option<Phrase> {
        self.doubt.as_ref()?.remark(self.verdict())
    }

    /// "Passed over lines 1, 4 to 6, 9."
    fn lines_passed_over(&self) -> Option<Phrase> {
        let stretches: Vec<&[u64]> = self.passed_over.chunk_by(|line, next| line + 1 == *next).collect();
        let key = match self.passed_over.len() {
            0 => return None,
            1 => "report.passed-over.1",
            _ if stretches.len() <= MOST_STRETCHES_LISTED => "report.passed-over.few",
            _ => "report.passed-over.many",
        };
        let listed = stretches.into_iter().take(MOST_STRETCHES_LISTED).map(|lines| match lines {
            [first, .., last] => phrase!("report.lines", first = first.to_string(), last = last.to_string()),
            _ => lines[0].to_string().into(),
        });
        Some(phrase!(key, lines = Phrase::joined(listed, ", ")))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let lines = [
            Some(self.summary()),
            self.board_at_failure(),
            self.advice(),
            self.doubt(),
            self.read_as.clone().map(|reading| phrase!("report.read-as", reading)),
            self.lines_passed_over(),
        ];
        write!(out, "{}", self.verdict())?;
        for line in lines.into_iter().flatten() {
            write!(out, "\n  {}", self.say(line))?;
        }
        Ok(())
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
    crash: Option<&'a str>,
    read_as: String,
    passed_over: &'a [u64],
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let record = Record {
            verdict: self.verdict(),
            moves: self.moves,
            first_error: self.first_error(),
            error_line: self.judgement().and_then(|judgement| judgement.refusal).map(|refusal| refusal.line),
            wasted: self.judgement().and_then(Judgement::wasted).map(|wasted| wasted as u64),
            causes: self.causes(),
            summary: self.say(self.summary()),
            advice: self.advice().map(|advice| self.say(advice)),
            doubt: self.doubt().map(|doubt| self.say(doubt)),
            crash: self.crash(),
            read_as: self.say(self.read_as.clone().unwrap_or_default()),
            passed_over: &self.passed_over,
        };
        record.serialize(serializer)
    }
}
