//! What the text of a list leaves open, and the option that settles it.

use super::{Column, Verdict};
use crate::words::{Phrase, phrase};

#[derive(Debug, Clone)]
pub enum Doubt {
    /// The other reading would give this verdict.
    TwoReadings {
        chosen: Choice,
        other: Choice,
        verdict: Verdict,
    },
    UnknownGoal,
}

/// What a reading assumes.
#[derive(Debug, Clone, PartialEq)]
pub struct Choice {
    pub columns: Vec<Column>,
    pub first_peg: Option<u8>,
}

impl Doubt {
    /// What to say of it, if it matters to this verdict.
    pub fn remark(&self, given: Verdict) -> Option<Phrase> {
        match self {
            Doubt::TwoReadings { chosen, other, verdict } => Some(phrase!(
                "doubt.two-readings",
                chosen = chosen.option_against(other),
                other = other.option_against(chosen),
                verdict = verdict.name()
            )),
            Doubt::UnknownGoal => given.is_success().then(|| phrase!("doubt.unknown-goal")),
        }
    }
}

impl Choice {
    /// The option that picks this reading and not the other.
    fn option_against(&self, other: &Choice) -> String {
        let names: Vec<&str> = self.columns.iter().map(|column| column.name()).collect();
        match self.first_peg {
            Some(first) if self.columns == other.columns => format!("--first-peg {first}"),
            _ => format!("--columns {}", names.join(",")),
        }
    }
}
