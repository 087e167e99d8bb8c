//! Which moments of a run to show.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Run;
use crate::choice::choose;
use crate::error::require;
use crate::numbers::{counted, grouped};
use crate::{Error, Result};

/// How far one step goes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Step {
    /// From one move to the next.
    #[default]
    Move,
    /// From one line of code to the next, through calls, base cases and returns.
    Line,
    /// Over whole calls, at this depth: at 1, each call that the first one makes is a single step.
    Call(usize),
}

impl strum::VariantArray for Step {
    const VARIANTS: &[Step] = &[Step::Move, Step::Line, Step::Call(1)];
}

impl Step {
    /// Every kind of step, in order.
    pub const ALL: &[Step] = strum::VariantArray::VARIANTS;

    /// The name that users type.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// A step over calls takes this depth, if there is one.
    pub(crate) fn at_depth(self, depth: Option<usize>) -> Step {
        match self {
            Step::Call(own) => Step::Call(depth.unwrap_or(own)),
            other => other,
        }
    }
}

impl std::str::FromStr for Step {
    type Err = crate::Error;

    fn from_str(text: &str) -> crate::Result<Step> {
        choose("kind of step", Step::ALL, text)
    }
}

/// Moves by number, from 1, both ends included. The default is all of them.
///
/// Parse one from `"5..12"`, `"5.."`, `"..12"` or `"5"`, or convert `5..=12` or `..`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct MoveRange {
    first: Option<u128>,
    last: Option<u128>,
}

impl MoveRange {
    /// How many moves come before the range, and the number of its last move.
    pub(crate) fn within(self, run: &Run) -> Result<(u128, u128)> {
        let count = run.recorded_moves();
        for end in self.first.into_iter().chain(self.last) {
            require!(end > 0, "moves count from 1, so the range {self} cannot include 0");
            require!(
                end <= count,
                "the range {self} needs move {}, but this run has {}",
                grouped(end),
                counted(count, "move")
            );
        }
        let (before, last) = (self.first.unwrap_or(1) - 1, self.last.unwrap_or(count));
        require!(
            before < last || count == 0,
            "the range {self} runs backwards; write {last}..{}",
            before + 1
        );
        Ok((before, last))
    }
}

impl From<RangeInclusive<u128>> for MoveRange {
    fn from(range: RangeInclusive<u128>) -> MoveRange {
        MoveRange { first: Some(*range.start()), last: Some(*range.end()) }
    }
}

impl From<std::ops::RangeFull> for MoveRange {
    fn from(_: std::ops::RangeFull) -> MoveRange {
        MoveRange::default()
    }
}

impl FromStr for MoveRange {
    type Err = Error;

    fn from_str(text: &str) -> Result<MoveRange> {
        let unreadable =
            |_| Error::Input(format!("cannot read the moves {text:?}; write a range like 5..12"));
        let end = |digits: &str| {
            (!digits.trim().is_empty()).then(|| digits.trim().parse()).transpose().map_err(unreadable)
        };
        require!(!text.trim().is_empty(), "the range of moves is empty; write one like 5..12");
        let (first, last) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
        Ok(MoveRange { first: end(first)?, last: end(last)? })
    }
}

impl fmt::Display for MoveRange {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let end = |number: Option<u128>| number.map(|number| number.to_string()).unwrap_or_default();
        write!(out, "{}..{}", end(self.first), end(self.last))
    }
}

impl TryFrom<String> for MoveRange {
    type Error = Error;

    fn try_from(text: String) -> Result<MoveRange> {
        text.parse()
    }
}

impl From<MoveRange> for String {
    fn from(range: MoveRange) -> String {
        range.to_string()
    }
}

/// A stretch of a run, and how finely to step through it. The default is every move.
///
/// End it with `..Part::default()`, since later releases may add fields.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Part {
    /// The moves to show. The moment before the first of them comes first.
    pub moves: MoveRange,
    /// A moment for each move, for each line of code, or for each call.
    pub step: Step,
}
