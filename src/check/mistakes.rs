//! The usual mistakes in students' solvers, and what to say about them.

use serde::{Deserialize, Serialize};

use crate::choice::choose;
use crate::words::{Phrase, Words, phrase};

/// A common fault in a recursive solver.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs, reason = "`cause` describes each one")]
#[non_exhaustive]
pub enum Mistake {
    PegsNeverChange,
    FixedSpare,
    FirstCallOrder,
    SecondCallOrder,
    SwappedAtTheTop,
    NeverEnds,
    BaseFallsThrough,
    IdleBaseCase,
    MoveForNoDisks,
    MoveTooEarly,
    MoveTooLate,
    MissingMove,
    MissingCall,
    DiskOffByOne,
    OtherSize,
    HardCoded,
    OnlySmall,
}

impl Mistake {
    /// Every mistake, in order.
    pub const ALL: &[Mistake] = strum::VariantArray::VARIANTS;

    /// The name that users type.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl std::str::FromStr for Mistake {
    type Err = crate::Error;

    fn from_str(text: &str) -> crate::Result<Mistake> {
        choose("mistake", Mistake::ALL, text)
    }
}

impl Mistake {
    /// What is wrong with the program, in English. Its key in [`Words`] is `mistake.NAME.cause`.
    pub fn cause(self) -> &'static str {
        Words::english(&self.key("cause"))
    }

    /// A question that leads to the fix without giving it away. Its key is `mistake.NAME.hint`.
    pub fn hint(self) -> &'static str {
        Words::english(&self.key("hint"))
    }

    /// One of these, in words.
    pub(crate) fn any_of(mistakes: &[Mistake]) -> Option<Phrase> {
        let each_cause = mistakes.iter().map(|mistake| phrase!(&mistake.key("cause")));
        each_cause.reduce(|one, other| phrase!("advice.either-cause", one, other))
    }

    pub(crate) fn hint_phrase(self) -> Phrase {
        phrase!(&self.key("hint"))
    }

    fn key(self, part: &str) -> String {
        format!("mistake.{self}.{part}")
    }

    /// One line on the mistakes that fit some moves, unless none do.
    pub(crate) fn advice(mistakes: &[Mistake]) -> Option<Phrase> {
        let hint = mistakes.last()?.hint_phrase();
        let causes = Mistake::any_of(mistakes)?;
        Some(match mistakes {
            [_] => phrase!("advice.one-cause", cause = causes, hint),
            _ => phrase!("advice.several-causes", causes, hint),
        })
    }
}
