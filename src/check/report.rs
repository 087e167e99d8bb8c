//! What checking a list found, for people and for programs.

use std::fmt;

use serde::{Serialize, Serializer};

use super::read::Crash;
use super::{Column, Judgement, Mistake, Verdict};
use crate::numbers::grouped;

/// So much of a student's line is quoted.
const LONGEST_QUOTE: usize = 120;

/// Why a list cannot be judged.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Problem {
    /// The file could not be opened or read, for this reason.
    #[cfg(feature = "cli")]
    File(String),
    NotText,
    NoMoves,
    TooLongWithoutAMove,
    TooManyMoves,
    /// Which value is which was a guess, and the moves do not bear it out.
    Uncertain,
    SeveralRuns,
    LikeAMove {
        line: u64,
    },
    PerhapsAMove {
        line: u64,
    },
    BrokenBoard {
        line: u64,
    },
    BoardsFarApart {
        line: u64,
    },
    Quoted(Box<Problem>, String),
}

impl Problem {
    /// With the text of its line, if it has one.
    pub(super) fn quoting<'a>(self, text_of: impl FnOnce(u64) -> Option<&'a str>) -> Problem {
        use Problem::*;
        let (LikeAMove { line } | PerhapsAMove { line } | BrokenBoard { line } | BoardsFarApart { line }) =
            self
        else {
            return self;
        };
        match text_of(line) {
            Some(text) => Quoted(self.into(), quoted(text)),
            None => self,
        }
    }

    fn message(&self) -> String {
        let on = |line: &u64, fault: &str| format!("Line {} {fault}.", grouped((*line).into()));
        match self {
            #[cfg(feature = "cli")]
            Problem::File(reason) => reason.clone(),
            Problem::NotText => "This is not plain text. If it is UTF-16, it lacks its byte order mark: save it as UTF-8.".into(),
            Problem::NoMoves => "No moves were found. A move names two pegs, as in \"A to C\" or \"1 3\". Boards are read if their disks are numbers, on one line or a row a peg.".into(),
            Problem::TooLongWithoutAMove => "It goes on for 128 KiB without a move, which is the limit.".into(),
            Problem::TooManyMoves => "It goes on past 33,554,432 moves, which is the limit.".into(),
            Problem::Uncertain => "It is not clear that these lines are moves, or which value is which. If they are, say how to read them with --columns.".into(),
            Problem::SeveralRuns => "It holds a solution and other moves, with remarks between them. Give each run a file of its own.".into(),
            Problem::LikeAMove { line } => on(line, "looks like a move, but cannot be read as one"),
            Problem::PerhapsAMove { line } => on(line, "may or may not be a move, and the verdict depends on it"),
            Problem::BrokenBoard { line } => on(line, "looks like a board, but does not hold each disk once"),
            Problem::BoardsFarApart { line } => on(line, "shows a board that is more than one move from the one before"),
            Problem::Quoted(problem, text) => format!("{} It reads: {text}", problem.message()),
        }
    }
}

fn quoted(text: &str) -> String {
    let printable = text.trim().chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    format!("\"{}\"", printable.take(LONGEST_QUOTE).collect::<String>())
}

/// What one way of reading a list gave.
#[derive(Debug, Clone)]
pub(super) struct Reading {
    pub judgement: Judgement,
    /// With a problem, the judgement is of a part only, and counts for nothing.
    pub problem: Option<Problem>,
    pub description: String,
    pub passed_over: Vec<u64>,
}

/// A move's values in order, and the number of the first peg.
type Choice = (Vec<Column>, Option<u8>);

/// What the text leaves open.
#[derive(Debug, Clone)]
pub(super) enum Doubt {
    TwoReadings { chosen: Choice, other: Choice, verdict: Verdict },
    UnknownGoal,
}

/// The verdict on a list of moves, with the reasons. It prints as a few lines of text.
#[derive(Debug, Clone)]
pub struct Report {
    /// A verdict needs a whole reading.
    pub(super) outcome: Result<Judgement, Problem>,
    moves: u64,
    crash: Option<Crash>,
    read_as: String,
    passed_over: Vec<u64>,
    doubt: Option<Doubt>,
}

impl Report {
    pub(super) fn new(reading: Reading, crash: Option<Crash>, doubt: Option<Doubt>) -> Report {
        let Reading { judgement, problem, description, passed_over } = reading;
        Report {
            moves: judgement.count,
            doubt: doubt.filter(|_| problem.is_none()),
            outcome: problem.map_or(Ok(judgement), Err),
            crash,
            read_as: description,
            passed_over,
        }
    }

    pub(crate) fn unreadable(problem: Problem) -> Report {
        let (read_as, passed_over) = Default::default();
        Report { outcome: Err(problem), moves: 0, crash: None, read_as, passed_over, doubt: None }
    }

    fn judgement(&self) -> Option<&Judgement> {
        self.outcome.as_ref().ok()
    }

    /// What the list comes to.
    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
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

    pub(super) fn crash_remark(&self) -> Option<String> {
        let Crash { line, text, filled_the_stack } = self.crash.as_ref()?;
        let reason = if *filled_the_stack { ", because its calls never reached a base case" } else { "" };
        Some(format!("The program crashed{reason}. Line {} reads: {}", grouped((*line).into()), quoted(text)))
    }

    fn summary(&self) -> String {
        let summary = match &self.outcome {
            Err(Problem::NoMoves) if self.crash.is_some() => "No moves were found.".into(),
            Err(problem) => problem.message(),
            Ok(judgement) => match judgement.board.tower().filter(|_| judgement.verdict == Verdict::WrongPeg)
            {
                Some(peg) => {
                    format!("{} If {peg} was allowed, use --to {peg} or --to any.", judgement.summary())
                }
                None => judgement.summary(),
            },
        };
        [Some(summary), self.crash_remark()].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn advice(&self) -> Option<String> {
        self.judgement().map_or_else(|| Mistake::advice(self.causes()), Judgement::advice)
    }

    fn doubt(&self) -> Option<String> {
        let option = |(columns, first_peg): &Choice, (other_columns, _): &Choice| match first_peg {
            Some(first) if columns == other_columns => format!("--first-peg {first}"),
            _ => format!("--columns {}", columns.iter().map(|own| own.name()).collect::<Vec<_>>().join(",")),
        };
        match self.doubt.as_ref()? {
            Doubt::TwoReadings { chosen, other, verdict } => Some(format!(
                "It can be read two ways: this is with {}, and with {} it would be {verdict}.",
                option(chosen, other),
                option(other, chosen)
            )),
            Doubt::UnknownGoal => self.verdict().is_success().then(|| {
                "The pegs' names have no order or role, so the goal cannot be known, and any other peg counts. \
                 To hold it to the goal, give the names from the left with --peg-names."
                    .into()
            }),
        }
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
        if let Some(judgement) = self.judgement().filter(|judgement| !judgement.verdict.is_success()) {
            let board = judgement.board;
            lines.push(match judgement.refusal {
                Some(refusal) => {
                    format!("It is on line {}. The board then: {board}", grouped(refusal.line.into()))
                }
                None => format!("The board at the end: {board}"),
            });
        }
        lines.extend(self.advice());
        lines.extend(self.doubt());
        if !self.read_as.is_empty() {
            lines.push(format!("Read as: {}.", self.read_as));
        }
        match self.passed_over.len() {
            0 => {}
            1 => lines.push(format!("Passed over line {}.", self.lines_passed_over())),
            _ => lines.push(format!("Passed over lines {}.", self.lines_passed_over())),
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
    crash: Option<&'a str>,
    read_as: &'a str,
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
            summary: self.summary(),
            advice: self.advice(),
            doubt: self.doubt(),
            crash: self.crash(),
            read_as: &self.read_as,
            passed_over: &self.passed_over,
        };
        record.serialize(serializer)
    }
}
