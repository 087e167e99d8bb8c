//! How a list is written: as moves, or as the boards between them.

use super::boards::BoardStyle;
use super::template::MoveStyle;
use crate::check::doubt::Choice;
use crate::puzzle::{Puzzle, Rules};
use crate::words::Phrase;

#[derive(Clone)]
pub enum Style {
    Moves(MoveStyle),
    Boards(BoardStyle),
}

impl Style {
    pub fn description(&self) -> Phrase {
        match self {
            Style::Moves(style) => style.description(),
            Style::Boards(style) => style.description(),
        }
    }

    pub fn choice(&self) -> Option<Choice> {
        match self {
            Style::Moves(style) => Some(style.choice()),
            Style::Boards(_) => None,
        }
    }

    pub fn is_guess(&self) -> bool {
        matches!(self, Style::Moves(style) if style.is_guess)
    }

    /// Whether the pegs' names have no order or role, and the puzzle does not tell them apart either.
    pub fn hides_the_goal(&self, puzzle: Puzzle) -> bool {
        let is_symmetric = puzzle.start().rules() == Rules::Classic && puzzle.tower_ends().is_some();
        is_symmetric && matches!(self, Style::Moves(style) if !style.pegs.tell_the_goal)
    }
}
