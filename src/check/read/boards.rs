//! Learns how a list prints its boards: fixed wording, with a pile of disks for each peg.

use super::names::PegNames;
use super::records::{Record, commonest_first, grouped};
use super::tokens::{Kind, Token};
use super::vocabulary::EMPTY;
use crate::check::Checker;
use crate::puzzle::{MAX_DISKS, Peg};
use crate::words::{Phrase, phrase};

/// Enough lines to learn from.
const MOST_LINES: usize = 400;
const MOST_SHAPES: usize = 8;

/// The peg of disk 1, 2, 3...
pub type Places = [Option<Peg>; MAX_DISKS as usize];

#[derive(Debug, Clone, PartialEq)]
enum Part {
    Wording(String),
    /// A peg's number.
    Label(String),
    Pile(Peg),
}

#[derive(Debug, Clone)]
pub struct BoardStyle {
    parts: Vec<Part>,
    /// The numbers of disk 1, 2, 3...
    disks: Vec<i64>,
    /// Whether commas part the disks, rather than the piles.
    commas_part_disks: bool,
}

/// A record as its fixed tokens, with the numbers before each and after the last.
struct Split<'a> {
    /// Which line it starts on, of those that are not blank.
    row: usize,
    wording: Vec<&'a Token<'a>>,
    slots: Vec<Vec<i64>>,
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
    fn of(record: Record<'a>, row: usize, commas_part_disks: bool) -> Self {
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
    /// The style of the boards in a list, if it has any: on one line, or a row a peg.
    pub fn learn(tokens: &[Token], checker: &Checker) -> Option<BoardStyle> {
        let pegs = checker.puzzle.start().pegs().len();
        let mut fitting = Vec::new();
        for (rows, commas_part_disks) in [(1, false), (pegs, true), (1, true)] {
            for shape in shapes(tokens, rows, commas_part_disks) {
                // Where all rows look alike, a board could start at any of them.
                for first in 0..rows.min(shape.len()) {
                    let splits = without_overlaps(&shape[first..], rows);
                    fitting.extend(BoardStyle::of(&splits, commas_part_disks, checker));
                }
            }
        }
        fitting.into_iter().max_by_key(|&(_, boards)| boards).map(|(style, _)| style)
    }

    /// The style of some like records, and how many of them are boards, if most are.
    fn of(splits: &[&Split], commas_part_disks: bool, checker: &Checker) -> Option<(BoardStyle, usize)> {
        let piles = pile_slots(splits, checker)?;
        let on_board =
            |split: &&Split| piles.iter().flat_map(|&slot| split.slots[slot].clone()).collect::<Vec<_>>();
        let mut disks = commonest_first(splits.iter().flat_map(on_board));
        // Beside a full set of disks, a zero is an empty place.
        let count = usize::from(checker.puzzle.disks());
        if disks.len() > count {
            disks.retain(|&number| number != 0);
        }
        disks.truncate(count);
        disks.sort_unstable();
        let is_board = |split: &&&Split| {
            let mut numbers = on_board(split);
            numbers.retain(|number| *number != 0 || disks.contains(number));
            numbers.sort_unstable();
            numbers == disks
        };
        let boards = splits.iter().filter(is_board).count();
        if disks.len() != count || boards * 3 <= splits.len() * 2 {
            return None;
        }
        Some((BoardStyle { parts: parts(splits[0], &piles, checker)?, disks, commas_part_disks }, boards))
    }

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
                    length +=
                        tokens[length..].iter().take_while(|token| length > 0 && is_filler(token)).count();
                    tokens.get(length).filter(|token| token.text == text)?;
                    length += 1;
                }
                Part::Pile(peg) => {
                    let in_pile = |token: &&Token| token.kind == Kind::Number || is_filler(token);
                    for token in tokens[length..].iter().take_while(in_pile) {
                        length += 1;
                        let Some(number) = token.number() else { continue };
                        let disk = self.disks.iter().position(|&own| own == number);
                        is_sound &= disk.map_or(number == 0, |disk| places[disk].replace(*peg).is_none());
                        placed += usize::from(disk.is_some());
                    }
                }
            }
        }
        (length > 0).then(|| ((is_sound && placed == self.disks.len()).then_some(places), length))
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

/// Every stretch of so many lines that has a number, grouped by what else it has.
fn shapes<'a>(tokens: &'a [Token<'a>], rows: usize, commas_part_disks: bool) -> Vec<Vec<Split<'a>>> {
    let line_ends = (0..tokens.len()).filter(|&at| tokens[at].kind == Kind::LineEnd);
    let last = tokens.last().filter(|token| token.kind != Kind::LineEnd).map(|_| tokens.len());
    let ends: Vec<usize> = line_ends.chain(last).take(MOST_LINES).collect();
    let split = |row: usize| {
        let start = row.checked_sub(1).map_or(0, |above| ends[above] + 1);
        Split::of(&tokens[start..ends[row + rows - 1]], row, commas_part_disks)
    };
    let splits = (0..(ends.len() + 1).saturating_sub(rows)).map(split);
    let with_numbers = splits.filter(|split| split.slots.iter().any(|slot| !slot.is_empty()));
    let outline = |split: &Split<'a>| split.wording.iter().map(|token| token.outline()).collect::<Vec<_>>();
    grouped(with_numbers, outline).into_iter().take(MOST_SHAPES).collect()
}

fn without_overlaps<'s, 'a>(splits: &'s [Split<'a>], rows: usize) -> Vec<&'s Split<'a>> {
    let mut kept: Vec<&Split> = Vec::new();
    for split in splits {
        if kept.last().is_none_or(|last| last.row + rows <= split.row) {
            kept.push(split);
        }
    }
    kept
}

/// A pile grows and shrinks. A slot that always holds as many numbers is a label or a counter.
fn pile_slots(splits: &[&Split], checker: &Checker) -> Option<Vec<usize>> {
    let Split { wording, slots, .. } = splits[0];
    let (disks, pegs) = (usize::from(checker.puzzle.disks()), checker.puzzle.start().pegs().len());
    let is_pile = |&slot: &usize| {
        let changes = splits.iter().any(|split| split.slots[slot].len() != slots[slot].len());
        let is_padded =
            slots[slot].len() == disks && splits.iter().any(|split| split.slots[slot].ends_with(&[0, 0]));
        changes || is_padded || (splits.len() == 1 && slots.concat() == [1] && slots[slot] == [1])
    };
    let mut piles: Vec<usize> = (0..slots.len()).filter(is_pile).collect();
    if piles.len() < pegs {
        // A peg that is never used shows by opening as the others do.
        let opener = |slot: usize| slot.checked_sub(1).map(|before| wording[before].text);
        let openers: Vec<_> = piles.iter().map(|&slot| opener(slot)).collect();
        let is_outer_bracket = |slot: usize| {
            opener(slot) == wording.get(slot).map(|next| next.text) && opener(slot) != Some("|")
        };
        piles = (0..slots.len())
            .filter(|&slot| openers.contains(&opener(slot)) && !is_outer_bracket(slot))
            .collect();
    }
    (piles.len() == pegs).then_some(piles)
}

/// The board alone, without what else its line may hold.
fn parts(Split { wording, slots, .. }: &Split, piles: &[usize], checker: &Checker) -> Option<Vec<Part>> {
    let mut all = Vec::new();
    for (slot, numbers) in slots.iter().enumerate() {
        match piles.iter().position(|&own| own == slot) {
            Some(place) => all.push(Part::Pile(Peg::ALL[place])),
            None => all.extend(numbers.iter().map(|number| Part::Label(number.to_string()))),
        }
        all.extend(wording.get(slot).map(|token| Part::Wording(token.text.into())));
    }
    let mut sections: Vec<&[Part]> = all.split(|part| matches!(part, Part::Pile(_))).collect();
    // The first pile opens as the second does, and the last closes as the first does.
    let (opening, between, closing) = (sections[0], sections[1], sections[piles.len()]);
    let opens_with = opening
        .iter()
        .rev()
        .zip(between.iter().rev())
        .take_while(|(one, other)| is_alike(one, other))
        .count();
    let closes_with = usize::from(!closing.is_empty() && closing.first() == between.first());
    sections[0] = &opening[opening.len() - opens_with..];
    sections[piles.len()] = &closing[..closes_with];

    let pegs = pegs_by_label(&sections[..piles.len()], checker);
    let piles = pegs.into_iter().map(|peg| Some(Part::Pile(peg))).chain([None]);
    let parts: Vec<Part> =
        sections.iter().zip(piles).flat_map(|(section, pile)| section.iter().cloned().chain(pile)).collect();
    parts.iter().any(|part| matches!(part, Part::Wording(_))).then_some(parts)
}

fn is_alike(one: &Part, other: &Part) -> bool {
    let is_word = |text: &str| text.starts_with(char::is_alphabetic);
    match (one, other) {
        (Part::Wording(one), Part::Wording(other)) => one == other || (is_word(one) && is_word(other)),
        (Part::Label(_), Part::Label(_)) => true,
        _ => false,
    }
}

/// The piles are in the order of the pegs, unless their labels say otherwise.
fn pegs_by_label(openings: &[&[Part]], checker: &Checker) -> Vec<Peg> {
    let in_order = checker.puzzle.start().pegs().to_vec();
    let label = |opening: &&[Part]| {
        let is_its_own = |part: &&Part| openings.iter().filter(|other| other.contains(part)).count() == 1;
        match opening.iter().rfind(is_its_own)? {
            Part::Wording(text) | Part::Label(text) => Some(text.clone()),
            Part::Pile(_) => None,
        }
    };
    let labels: Vec<String> = openings.iter().filter_map(label).collect();
    let labels: Vec<&str> = labels.iter().map(String::as_str).collect();
    let pegs_of = |names: PegNames| labels.iter().filter_map(|label| names.peg(label)).collect::<Vec<Peg>>();
    let mut namings =
        PegNames::of(&labels, checker).into_iter().filter(|names| names.tell_the_goal).map(pegs_of);
    namings.find(|pegs| in_order.iter().all(|peg| pegs.contains(peg))).unwrap_or(in_order)
}
