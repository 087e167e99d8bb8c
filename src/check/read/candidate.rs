//! The ways in which a list might be read, and which of them to believe.

use std::cmp::Reverse;
use std::io::Read;

use super::boards::BoardStyle;
use super::learn_moves::move_styles;
use super::pieces::{Bookmark, Pieces};
use super::reader::Reader;
use super::style::Style;
use super::tokens::{Token, Tokenizer};
use crate::Result;
use crate::check::doubt::Doubt;
use crate::check::report::Reading;
use crate::check::{Checker, Mistake, Problem, Verdict};
use crate::puzzle::Board;

const MOST_MOVES: u64 = 1 << 25;

/// A reader, and how it takes its tokens.
pub struct Candidate<'a> {
    reader: Reader,
    tokenizer: Tokenizer<'a>,
    /// Boards that are printed beside the moves.
    boards: Option<BoardStyle>,
    /// Where its last move in the first piece ends.
    stop: Option<Bookmark>,
    /// What it made of that piece.
    reading: Reading,
}

/// How far a reading is believed. The lowest wins, and each field settles ties in those above it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    standing: Standing,
    is_no_solution: bool,
    examples: Reverse<usize>,
    verdict: Verdict,
    is_unexplained: bool,
    legal_moves: Reverse<u64>,
    misses_the_goal: bool,
}

/// From the most believable.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    WholeMoves,
    /// They are surely moves, though some line could not be read.
    DamagedMoves,
    Boards,
    FailedGuess,
}

impl<'a> Candidate<'a> {
    /// A reader for each style that the first piece could have, after it has read that piece.
    pub fn all(checker: &'a Checker, pieces: &Pieces<impl Read>, splits_names: bool) -> Vec<Self> {
        let tokenizer = Tokenizer { names: &checker.peg_names, splits_names };
        let mut tokens = tokenizer.cut(&pieces.text, 1);
        let try_out = |style: Style, tokens: &[Token], boards: Option<BoardStyle>| {
            let mut reader = Reader::new(style, checker);
            let stop = reader.read(tokens, pieces.is_last);
            let reading = reader.clone().finish(pieces.ending());
            Candidate { reader, tokenizer, boards, stop, reading }
        };
        let boards = BoardStyle::learn(&tokens, checker);
        let mut candidates = Vec::new();
        if let Some(style) = &boards {
            candidates.push(try_out(Style::Boards(style.clone()), &tokens, None));
            let counting_down = try_out(Style::Boards(style.counting_down()), &tokens, None);
            if counting_down.reading.judgement.builds_a_tower() {
                candidates.push(counting_down);
            }
            style.hide_boards(&mut tokens);
        }
        for mut style in move_styles(&tokens, checker) {
            style.is_guess |= splits_names;
            candidates.push(try_out(Style::Moves(style), &tokens, boards.clone()));
        }
        candidates
    }

    pub fn is_whole(&self) -> bool {
        self.reading.problem.is_none()
    }

    /// Whether it read the whole piece as printed moves, which either need no guess or build a tower.
    pub fn is_plainly_moves(&self) -> bool {
        let Style::Moves(style) = &self.reader.style else { return false };
        self.is_whole() && (!style.is_guess || self.reading.judgement.builds_a_tower())
    }

    /// A guess that fails at once was only text that happens to have a pattern.
    pub fn has_found_moves(&self) -> bool {
        let has_failed = matches!(self.reading.problem, Some(Problem::LikeAMove { .. }));
        !(self.reader.style.is_guess() && has_failed && self.reader.count() < 2)
    }

    pub fn rank(&self, goal: Board) -> Rank {
        let judgement = &self.reading.judgement;
        let examples = match &self.reader.style {
            Style::Moves(style) => style.examples,
            Style::Boards(_) => 0,
        };
        Rank {
            standing: self.standing(),
            is_no_solution: !(self.is_whole() && judgement.builds_a_tower()),
            examples: Reverse(examples),
            verdict: judgement.verdict,
            is_unexplained: judgement.causes.is_empty(),
            legal_moves: Reverse(judgement.legal_moves()),
            misses_the_goal: judgement.board != goal,
        }
    }

    fn standing(&self) -> Standing {
        let Style::Moves(style) = &self.reader.style else { return Standing::Boards };
        // A trace of a right solver's calls looks like the moves of one that moves too early.
        let may_be_calls = style.is_guess && self.reading.judgement.causes == [Mistake::MoveTooEarly];
        if self.is_whole() && !may_be_calls {
            Standing::WholeMoves
        } else if !style.is_guess && style.examples > 1 {
            Standing::DamagedMoves
        } else {
            Standing::FailedGuess
        }
    }

    /// What the text leaves open, if that would change the verdict.
    pub fn doubt(&self, others: &[Candidate], checker: &Checker) -> Option<Doubt> {
        let Style::Moves(own) = &self.reader.style else { return None };
        let judgement = &self.reading.judgement;
        if self.reader.style.hides_the_goal(checker.puzzle) && !checker.any_peg {
            return Some(Doubt::UnknownGoal);
        }
        // No other reading solves a longer list by chance.
        if judgement.builds_a_tower() && judgement.count >= 3 {
            return None;
        }
        others.iter().find_map(|other| {
            let Style::Moves(style) = &other.reader.style else { return None };
            let verdict = other.reading.judgement.verdict;
            let is_rival = matches!(other.reading.problem, None | Some(Problem::Uncertain))
                && style.examples == own.examples
                && verdict != judgement.verdict;
            let (chosen, other) = (own.choice(), style.choice());
            (is_rival && chosen != other).then_some(Doubt::TwoReadings { chosen, other, verdict })
        })
    }

    pub fn read_to_the_end(self, pieces: &mut Pieces<impl Read>) -> Result<Reading> {
        let Candidate { mut reader, tokenizer, boards, mut stop, reading } = self;
        if pieces.is_last {
            return Ok(reading);
        }
        while !pieces.is_last && reader.problem.is_none() {
            let Some(bookmark) = stop else {
                reader.problem = Some(Problem::TooLongWithoutAMove);
                break;
            };
            if reader.count() > MOST_MOVES {
                reader.problem = Some(Problem::TooManyMoves);
                break;
            }
            pieces.advance(bookmark)?;
            let mut tokens = tokenizer.cut(&pieces.text, bookmark.line);
            if let Some(style) = &boards {
                style.hide_boards(&mut tokens);
            }
            stop = reader.read(&tokens, pieces.is_last);
        }
        Ok(reader.finish(pieces.ending()))
    }
}
