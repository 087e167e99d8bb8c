//! Learns how a list prints its boards. Among like lines, the runs of numbers that grow and shrink are piles.

use super::boards::{BoardStyle, Part, Split};
use super::peg_names::PegNames;
use super::records::{commonest_first, grouped};
use super::tokens::{Kind, Token};
use crate::check::Checker;
use crate::puzzle::Peg;

/// Enough lines to learn from.
const MOST_LINES: usize = 400;
const MOST_SHAPES: usize = 8;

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
        let count = usize::from(checker.puzzle.disks());
        let disks = likeliest_disks(splits.iter().flat_map(on_board), count);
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
}

/// The commonest numbers in the piles, from the lowest.
fn likeliest_disks(numbers: impl Iterator<Item = i64>, count: usize) -> Vec<i64> {
    let mut disks = commonest_first(numbers);
    // Beside a full set of disks, a zero is an empty place.
    if disks.len() > count {
        disks.retain(|&number| number != 0);
    }
    disks.truncate(count);
    disks.sort_unstable();
    disks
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
        let holds_the_only_disk = splits.len() == 1 && slots.concat() == [1] && slots[slot] == [1];
        changes || is_padded || holds_the_only_disk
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
    let from_the_end = opening.iter().rev().zip(between.iter().rev());
    let opens_with = from_the_end.take_while(|(one, other)| is_alike(one, other)).count();
    let closes_with = usize::from(!closing.is_empty() && closing.first() == between.first());
    sections[0] = &opening[opening.len() - opens_with..];
    sections[piles.len()] = &closing[..closes_with];

    let pegs = pegs_by_label(&sections[..piles.len()], checker);
    let mut parts = sections[0].to_vec();
    for (peg, &section) in pegs.into_iter().zip(&sections[1..]) {
        parts.push(Part::Pile(peg));
        parts.extend_from_slice(section);
    }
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
