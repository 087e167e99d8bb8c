//! The usual mistakes in students' solvers, and what to say about them.

use crate::choice::choices;
use crate::words::{Phrase, Words, phrase};

choices! {
    /// A common fault in a recursive solver.
    #[allow(missing_docs, reason = "`cause` describes each one")]
    pub enum Mistake ("mistake") {
        PegsNeverChange = "pegs-never-change",
        FixedSpare = "fixed-spare",
        FirstCallOrder = "first-call-order",
        SecondCallOrder = "second-call-order",
        SwappedAtTheTop = "swapped-at-the-top",
        NeverEnds = "never-ends",
        BaseFallsThrough = "base-falls-through",
        IdleBaseCase = "idle-base-case",
        MoveForNoDisks = "move-for-no-disks",
        MoveTooEarly = "move-too-early",
        MoveTooLate = "move-too-late",
        MissingMove = "missing-move",
        MissingCall = "missing-call",
        DiskOffByOne = "disk-off-by-one",
        OtherSize = "other-size",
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

    pub(crate) fn hint_phrase(self) -> Phrase {
        phrase!(&self.key("hint"))
    }

    fn key(self, part: &str) -> String {
        format!("mistake.{self}.{part}")
    }

    /// One line on the mistakes that fit some moves, unless none do.
    pub(crate) fn advice(mistakes: &[Mistake]) -> Option<Phrase> {
        let hint = mistakes.last()?.hint_phrase();
        let each_cause = mistakes.iter().map(|mistake| phrase!(&mistake.key("cause")));
        let causes = each_cause.reduce(|one, other| phrase!("advice.either-cause", one, other))?;
        Some(match mistakes {
            [_] => phrase!("advice.one-cause", cause = causes, hint),
            _ => phrase!("advice.several-causes", causes, hint),
        })
    }
}
