//! The ways in which a list might be read, and which of them to believe.

use std::cmp::Reverse;
use std::io::Read;

use super::boards::BoardStyle;
use super::learn;
use super::pieces::Pieces;
use super::reader::{Reader, Style};
use super::template::MoveStyle;
use super::tokens::{Token, Tokenizer};
use crate::Result;
use crate::check::doubt::Doubt;
use crate::check::report::Reading;
use crate::check::{Checker, Mistake, Problem};
use crate::puzzle::Board;

const MOST_MOVES: u64 = 1 << 25;

/// A reader, and how it takes its tokens.
pub struct Candidate<'a> {
    reader: Reader,
    tokenizer: Tokenizer<'a>,
    /// Boards that are printed beside the moves.
    boards: Option<BoardStyle>,
    /// Where it stopped in the first piece: the byte, and the line.
    stop: Option<(usize, u64)>,
    /// What it made of that piece.
    reading: Reading,
}

impl<'a> Candidate<'a> {
    /// A reader for each style that the first piece could have, after it has read that piece.
    pub fn all(checker: &'a Checker, pieces: &Pieces<impl Read>, splits_names: bool) -> Vec<Self> {
        let tokenizer = Tokenizer { names: &checker.peg_names, splits_names };
        let mut tokens = tokenizer.cut(&pieces.text, 1);
        let try_out = |style: Style, tokens: &[Token], boards: Option<BoardStyle>| {
            let mut reader = Reader::new(style, checker);
            let stop = reader.read(tokens, pieces.is_last).map(|last| (last.end as usize, last.line));
            let reading = reader.clone().finish(pieces.ending());
            Candidate { reader, tokenizer, boards, stop, reading }
        };
        let boards = BoardStyle::learn(&tokens, checker);
        let mut candidates = Vec::new();
        if let Some(style) = &boards {
            candidates.push(try_out(Style::Boards(style.clone()), &tokens, None));
            let counting_down = try_out(Style::Boards(style.counting_down()), &tokens, None);
            candidates.extend(Some(counting_down).filter(|own| own.reading.judgement.builds_a_tower()));
            style.hide_boards(&mut tokens);
        }
        let styles = learn::move_styles(&tokens, checker).into_iter();
        let styles = styles.map(|style| MoveStyle { is_guess: style.is_guess || splits_names, ..style });
        candidates.extend(styles.map(|style| try_out(Style::Moves(style), &tokens, boards.clone())));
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

    /// The lowest is believed. Printed moves come before boards; a guess that failed comes last.
    pub fn rank(&self, goal: Board) -> impl Ord + use<> {
        let Reading { judgement, problem, .. } = &self.reading;
        let (is_whole, is_guess) = (problem.is_none(), self.reader.style.is_guess());
        // A trace of a right solver's calls looks like the moves of one that moves too early.
        let may_be_calls = is_guess && judgement.causes == [Mistake::MoveTooEarly];
        let (kind, examples) = match &self.reader.style {
            Style::Moves(style) if is_whole && !may_be_calls => (0, style.examples),
            Style::Moves(style) if !is_guess && style.examples > 1 => (1, style.examples),
            Style::Boards(_) => (2, 0),
            Style::Moves(style) => (3, style.examples),
        };
        let is_solution = is_whole && judgement.builds_a_tower();
        let makes_sense = (judgement.verdict, judgement.causes.is_empty(), Reverse(judgement.legal_moves()));
        let ends_on_the_goal = judgement.board == goal;
        (kind, !is_solution, Reverse(examples), makes_sense, !ends_on_the_goal)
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
            let Some((end, line)) = stop.filter(|_| reader.count() <= MOST_MOVES) else {
                reader.problem =
                    Some(if stop.is_none() { Problem::TooLongWithoutAMove } else { Problem::TooManyMoves });
                break;
            };
            pieces.advance(end, line)?;
            let mut tokens = tokenizer.cut(&pieces.text, line);
            boards.iter().for_each(|style| style.hide_boards(&mut tokens));
            stop = reader.read(&tokens, pieces.is_last).map(|last| (last.end as usize, last.line));
        }
        Ok(reader.finish(pieces.ending()))
    }
}
