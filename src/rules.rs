//! Pegs, moves, and the rules that a move can break.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A peg, named from the left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
pub enum Peg {
    A,
    B,
    C,
    D,
    E,
    F,
    G,
    H,
}

impl Peg {
    /// Every peg, in order.
    pub const ALL: &[Peg] = strum::VariantArray::VARIANTS;

    /// The name that users type.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Its place from the left: A is 0.
    pub fn index(self) -> usize {
        self as usize
    }

    /// Of A, B and C, the one that is neither `self` nor `other`.
    pub(crate) fn third(self, other: Peg) -> Peg {
        [Peg::A, Peg::B].into_iter().find(|&peg| peg != self && peg != other).unwrap_or(Peg::C)
    }
}

/// One disk going from one peg to another. Disk 1 is the smallest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    /// The disk that moves.
    pub disk: u8,
    /// The peg it leaves.
    pub from: Peg,
    /// The peg it lands on.
    pub to: Peg,
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "disk {} from {} to {}", self.disk, self.from, self.to)
    }
}

/// Between which pegs a disk may move.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Rules {
    /// Between any two pegs.
    #[default]
    Classic,
    /// Only A to B, B to C and C to A.
    Cyclic,
    /// Only between neighbours.
    Adjacent,
}

impl Rules {
    /// Every rule set, in order.
    pub const ALL: &[Rules] = strum::VariantArray::VARIANTS;

    /// The name that users type.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether a disk may go straight from one peg to the other.
    pub fn allow(self, from: Peg, to: Peg) -> bool {
        match self {
            Rules::Classic => from != to,
            Rules::Cyclic => to.index() == (from.index() + 1) % 3,
            Rules::Adjacent => from.index().abs_diff(to.index()) == 1,
        }
    }
}

/// The rule that a move breaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum IllegalMove {
    #[error("this board has no peg {peg}")]
    NoSuchPeg { peg: Peg },
    #[error("peg {peg} is empty, so there is no disk to move")]
    EmptyPeg { peg: Peg },
    #[error("disk {disk} is not on top of peg {peg}: disk {top} is, and only a top disk can move")]
    NotOnTop { disk: u8, peg: Peg, top: u8 },
    #[error("the move starts and ends on peg {peg}")]
    SamePeg { peg: Peg },
    #[error("the {rules} rules allow no move from {from} to {to}")]
    WrongWay { rules: Rules, from: Peg, to: Peg },
    #[error("disk {disk} cannot go on disk {top} at peg {peg}: a disk never rests on a smaller one")]
    OntoSmaller { disk: u8, peg: Peg, top: u8 },
}
