//! Reads a whole list in one style: its moves go to a judge, and all other text is accounted for.

use std::collections::BTreeSet;

use super::boards::Places;
use super::evidence::{holds_a_solution, settles};
use super::likeness::{Likeness, Place};
use super::pieces::Bookmark;
use super::style::Style;
use super::template::PrintedMove;
use super::tokens::{Kind, Token, lines, trimmed};
use super::vocabulary::WHOLE_PUZZLE;
use crate::check::report::Reading;
use crate::check::{Attempt, Checker, Ending, Judge, Problem};
use crate::puzzle::{Peg, Puzzle};

/// So many of the lines that were passed over are reported by number.
const MOST_LINES_LISTED: usize = 1_000;
/// So many marks between two moves need no closer look.
const LONGEST_PUNCTUATION: usize = 5;

/// A line that may have been misread.
#[derive(Clone, Copy)]
struct DoubtedLine {
    line: u64,
    moves_before: u64,
}

#[derive(Clone)]
pub struct Reader {
    pub style: Style,
    puzzle: Puzzle,
    judge: Judge,
    /// Where the list has left each disk, by legal moves or not.
    places: Places,
    pub problem: Option<Problem>,
    last_doubt: Option<DoubtedLine>,
    /// The first words of doubted lines. A kind of line that keeps coming is in doubt only at first.
    doubted_kinds: BTreeSet<String>,
    passed_over: Vec<u64>,
    /// How many moves came before each remark. A second run would start at one.
    remarks_at: Vec<usize>,
    has_started: bool,
}

impl Reader {
    pub fn new(style: Style, checker: &Checker) -> Reader {
        let (puzzle, start) = (checker.puzzle, checker.puzzle.start());
        Reader {
            judge: Judge::new(puzzle, checker.any_peg || style.hides_the_goal(puzzle)),
            puzzle,
            places: std::array::from_fn(|index| start.peg_of(index as u8 + 1)),
            problem: None,
            last_doubt: None,
            doubted_kinds: BTreeSet::new(),
            passed_over: Vec::new(),
            remarks_at: Vec::new(),
            has_started: false,
            style,
        }
    }

    pub fn count(&self) -> u64 {
        self.judge.count()
    }

    /// Reads up to the end of the last move, or to the very end of the list. Returns where that move ends.
    pub fn read(&mut self, tokens: &[Token], is_last: bool) -> Option<Bookmark> {
        let (mut done, mut start) = (0, 0);
        while start < tokens.len() && self.problem.is_none() {
            match self.take(&tokens[done..], start - done) {
                Some(length) => {
                    start += length;
                    done = start;
                }
                None => start += 1,
            }
        }
        if is_last {
            self.pass_over(&tokens[done..], Place::After);
        }
        let last = tokens[..done].last()?;
        Some(Bookmark { byte: last.end as usize, line: last.line })
    }

    /// Takes the move or the board at `start`, if there is one, and returns its length.
    fn take(&mut self, tokens: &[Token], start: usize) -> Option<usize> {
        let (before, rest) = tokens.split_at(start);
        let place = if self.has_started { Place::Among } else { Place::Before };
        let line = rest[0].line;
        let length = match &self.style {
            Style::Moves(style) => {
                let (printed, length) = style.move_at(rest)?;
                match self.title_likeness(printed, before, &rest[..length]) {
                    Likeness::None => {}
                    Likeness::Faint => self.doubt(line),
                    Likeness::Strong => {
                        self.doubt(line);
                        return None;
                    }
                }
                self.pass_over(before, place);
                self.take_move(printed, line);
                length
            }
            Style::Boards(style) => {
                let (places, length) = style.board_at(rest)?;
                self.pass_over(before, place);
                self.take_board(places, line);
                length
            }
        };
        self.has_started = true;
        Some(length)
    }

    /// A first or last line can state the task in the very shape of a move, as "Hanoi from A to C"
    /// does, or "3 3" for three disks on three pegs.
    fn title_likeness(&self, printed: PrintedMove, before: &[Token], own: &[Token]) -> Likeness {
        if self.has_started && !self.judge.is_at_goal() {
            return Likeness::None;
        }
        let disks = self.puzzle.disks();
        let starts_with_the_disks = disks > 1 && own[0].number() == Some(disks.into());
        if !self.has_started && starts_with_the_disks && self.are_counts(own) {
            return Likeness::Strong;
        }
        let prefix = lines(before).last().unwrap_or_default();
        let ends = (self.puzzle.start().tower(), self.puzzle.goal().tower());
        let is_the_task = printed.disk.is_none() && (printed.from, Some(printed.to)) == ends;
        if !is_the_task || !prefix.iter().any(Token::is_word) {
            return Likeness::None;
        }
        // A prompt ends in a mark, and a title runs on.
        let runs_on = prefix.last().is_some_and(Token::is_word);
        let names_the_puzzle = prefix.iter().any(|token| token.is_one_of(WHOLE_PUZZLE));
        if runs_on && names_the_puzzle { Likeness::Strong } else { Likeness::Faint }
    }

    fn take_move(&mut self, PrintedMove { disk, from, to }: PrintedMove, line: u64) {
        if self.problem.is_some() {
            return;
        }
        let last_place = disk.and_then(|disk| self.put(disk, to));
        let from = from.or(last_place).unwrap_or(Peg::A);
        self.judge.take(Attempt { disk, from, to }, line);
    }

    /// Notes where a disk is now, and returns where it was.
    fn put(&mut self, disk: u8, peg: Peg) -> Option<Peg> {
        let index = usize::from(disk).checked_sub(1)?;
        self.places.get_mut(index)?.replace(peg)
    }

    /// The move is the one disk that is on another peg than before. A board may be printed twice.
    fn take_board(&mut self, places: Option<Places>, line: u64) {
        let Some(places) = places else { return self.give_up(Problem::BrokenBoard { line }) };
        let disks = usize::from(self.puzzle.disks());
        let mut moved = (0..disks).filter(|&index| places[index] != self.places[index]);
        let Some(index) = moved.next() else { return };
        let is_the_only_one = moved.next().is_none();
        match places[index] {
            Some(to) if is_the_only_one => {
                let printed = PrintedMove { disk: Some(index as u8 + 1), from: self.places[index], to };
                self.take_move(printed, line);
            }
            _ => self.give_up(Problem::BoardsFarApart { line }),
        }
    }

    /// Accounts for the text between two moves. Its ends share their lines with those moves.
    fn pass_over(&mut self, text: &[Token], place: Place) {
        let is_only_punctuation = text.len() <= LONGEST_PUNCTUATION && !text.iter().any(Token::is_value);
        let line_ends = text.iter().filter(|token| token.kind == Kind::LineEnd).count();
        if is_only_punctuation && line_ends < 2 && place == Place::Among {
            return;
        }
        // Where a move takes several lines, so may a damaged one.
        if let (Style::Moves(style), [first, ..]) = (&self.style, trimmed(text))
            && style.templates[0].crosses_lines
            && style.likeness(text, place, self.puzzle) == Likeness::Strong
        {
            return self.give_up(Problem::LikeAMove { line: first.line });
        }
        for (index, piece) in lines(text).enumerate().filter(|(_, piece)| !piece.is_empty()) {
            let follows_a_move = index == 0 && self.has_started;
            let leads_to_a_move = index == line_ends && place != Place::After;
            let is_beside_a_move = follows_a_move || leads_to_a_move;
            let line = piece[0].line;
            match self.likeness(piece, place, is_beside_a_move) {
                Likeness::Strong => return self.give_up(Problem::LikeAMove { line }),
                Likeness::Faint if self.is_new_kind(piece) => self.doubt(line),
                Likeness::Faint | Likeness::None => {}
            }
            let is_brackets = piece.iter().all(|token| "[](){},".contains(token.text));
            if !is_beside_a_move && !is_brackets && self.passed_over.len() < MOST_LINES_LISTED {
                self.passed_over.push(line);
                self.remarks_at.push(self.count() as usize);
            }
        }
    }

    fn likeness(&self, text: &[Token], place: Place, is_beside_a_move: bool) -> Likeness {
        if place != Place::Among && !is_beside_a_move && self.are_counts(text) {
            return Likeness::None;
        }
        match &self.style {
            Style::Boards(style) if !is_beside_a_move && style.resembles(text) => Likeness::Strong,
            Style::Boards(_) => Likeness::None,
            Style::Moves(style) => {
                // Other words on a move's line may make it no move: "cannot move A to C".
                let is_reworded =
                    is_beside_a_move && place == Place::Among && text.iter().any(Token::is_word);
                let at_least = if is_reworded { Likeness::Faint } else { Likeness::None };
                style.likeness(text, place, self.puzzle).max(at_least)
            }
        }
    }

    /// Whether it is nothing but the numbers of disks, pegs or moves.
    fn are_counts(&self, text: &[Token]) -> bool {
        let (disks, pegs) = (self.puzzle.disks(), self.puzzle.start().pegs().len());
        let classic_moves = (1_i128 << disks) - 1;
        let counts = [disks.into(), pegs as i128, classic_moves, self.count().into()];
        text.iter()
            .all(|token| token.number().is_some_and(|number| number > 0 && counts.contains(&number.into())))
    }

    fn is_new_kind(&mut self, text: &[Token]) -> bool {
        let first_word = text.iter().find(|token| token.is_word()).map_or("", |token| token.text);
        self.doubted_kinds.len() >= MOST_LINES_LISTED || self.doubted_kinds.insert(first_word.into())
    }

    fn doubt(&mut self, line: u64) {
        if !self.judge.has_refused() {
            self.last_doubt = Some(DoubtedLine { line, moves_before: self.count() });
        }
    }

    fn give_up(&mut self, problem: Problem) {
        self.problem.get_or_insert(problem);
    }

    pub fn finish(self, ending: Ending) -> Reading {
        let judgement = self.judge.finish(ending);
        let problem = if self.problem.is_some() {
            self.problem
        } else if let Some(DoubtedLine { line, moves_before }) = self.last_doubt
            && !settles(&judgement, moves_before)
        {
            Some(Problem::PerhapsAMove { line })
        } else if self.style.is_guess() && !settles(&judgement, 0) {
            Some(Problem::Uncertain)
        } else if judgement.refusal.is_some() && holds_a_solution(&judgement, self.remarks_at) {
            Some(Problem::SeveralRuns)
        } else {
            None
        };
        Reading {
            problem,
            description: Some(self.style.description()),
            choice: self.style.choice(),
            passed_over: self.passed_over,
            judgement,
        }
    }
}
