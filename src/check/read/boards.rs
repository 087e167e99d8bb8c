//! Reads printed boards: fixed wording, with a pile of disks for each peg.

use super::records::Record;
use super::tokens::{Kind, Token};
use super::vocabulary::EMPTY;
use crate::puzzle::{MAX_DISKS, Peg};
use crate::words::{Phrase, phrase};

/// The peg of disk 1, 2, 3...
pub type Places = [Option<Peg>; MAX_DISKS as usize];

#[derive(Debug, Clone, PartialEq)]
pub enum Part {
    Wording(String),
    /// A peg's number.
    Label(String),
    Pile(Peg),
}

#[derive(Debug, Clone)]
pub struct BoardStyle {
    pub parts: Vec<Part>,
    /// The numbers of disk 1, 2, 3...
    pub disks: Vec<i64>,
    /// Whether commas part the disks, rather than the piles.
    pub commas_part_disks: bool,
}

/// A record as its fixed tokens, with the numbers before each and after the last.
pub struct Split<'a> {
    /// Which line it starts on, of those that are not blank.
    pub row: usize,
    pub wording: Vec<&'a Token<'a>>,
    pub slots: Vec<Vec<i64>>,
}

/// What stands among disks, or in place of them.
fn is_filler(token: &Token, commas_part_disks: bool) -> bool {
    match token.text {
        "," => commas_part_disks,
        "(" | ")" | "[" | "]" | ":" | "|" | "\n" => false,
        _ => token.kind != Kind::Number && token.is_one_of(EMPTY),
    }
}

impl<'a> Split<'a> {
    pub fn of(record: Record<'a>, row: usize, commas_part_disks: bool) -> Self {
        let mut split = Split { row, wording: Vec::new(), slots: vec![Vec::new()] };
        for token in record.iter().filter(|token| !is_filler(token, commas_part_disks)) {
            if let Some(number) = token.number() {
                split.slots[split.wording.len()].push(number);
            } else {
                split.wording.push(token);
                split.slots.push(Vec::new());
            }
        }
        split
    }
}

impl BoardStyle {
    /// The same style, for a program whose largest disk has the lowest number.
    pub fn counting_down(&self) -> BoardStyle {
        BoardStyle { disks: self.disks.iter().rev().copied().collect(), ..self.clone() }
    }

    /// The board that the tokens start with, and how many of them it takes. It has no places if
    /// it is shaped like a board, but does not hold each disk once.
    pub fn board_at(&self, tokens: &[Token]) -> Option<(Option<Places>, usize)> {
        let mut places: Places = [None; _];
        let (mut length, mut placed, mut is_sound) = (0, 0, true);
        let is_filler = |token: &Token| is_filler(token, self.commas_part_disks);
        for part in &self.parts {
            match part {
                Part::Wording(text) | Part::Label(text) => {
                    if length > 0 {
                        length += tokens[length..].iter().take_while(|token| is_filler(token)).count();
                    }
                    if tokens.get(length)?.text != text {
                        return None;
                    }
                    length += 1;
                }
                Part::Pile(peg) => {
                    let in_pile = |token: &&Token| token.kind == Kind::Number || is_filler(token);
                    for token in tokens[length..].iter().take_while(in_pile) {
                        length += 1;
                        let Some(number) = token.number() else { continue };
                        match self.disks.iter().position(|&own| own == number) {
                            Some(disk) => {
                                is_sound &= places[disk].is_none();
                                places[disk] = Some(*peg);
                                placed += 1;
                            }
                            // A zero is an empty place.
                            None => is_sound &= number == 0,
                        }
                    }
                }
            }
        }
        let has_each_disk_once = is_sound && placed == self.disks.len();
        (length > 0).then(|| (has_each_disk_once.then_some(places), length))
    }

    /// Turns every board into mere marks, so that none is taken for a move.
    pub fn hide_boards(&self, tokens: &mut [Token]) {
        let mut start = 0;
        while start < tokens.len() {
            let Some((Some(_), length)) = self.board_at(&tokens[start..]) else {
                start += 1;
                continue;
            };
            for token in tokens[start..start + length].iter_mut().filter(|token| token.kind != Kind::LineEnd)
            {
                (token.kind, token.text) = (Kind::Mark, "#");
            }
            start += length;
        }
    }

    /// Whether a line could be a piece of a board.
    pub fn resembles(&self, line: &[Token]) -> bool {
        let split = Split::of(line, 0, self.commas_part_disks);
        let is_ours = |token: &&Token| self.parts.contains(&Part::Wording(token.text.into()));
        let numbers = split.slots.concat();
        let has_every_disk = numbers.len() > 2
            && numbers.len() == self.disks.len()
            && self.disks.iter().all(|disk| numbers.contains(disk));
        let is_cut_short = !split.wording.is_empty() && split.wording.iter().all(is_ours);
        has_every_disk || (is_cut_short && numbers.iter().any(|number| self.disks.contains(number)))
    }

    pub fn description(&self) -> Phrase {
        let written = |part: &Part| match part {
            Part::Wording(text) | Part::Label(text) => text.replace('\n', "/"),
            Part::Pile(peg) => format!("{{{peg}}}"),
        };
        let parts: Vec<String> = self.parts.iter().map(written).collect();
        let template = format!("\"{}\"", parts.join(" "));
        phrase!("reading.boards", template, smallest = self.disks[0].to_string())
    }
}
