//! How much text that is not in a list's template looks like a move all the same.

use std::collections::BTreeSet;

use super::template::{MoveStyle, Part, Template};
use super::tokens::{Token, trimmed};
use super::vocabulary::{BEFORE_FROM, BEFORE_TO, WHOLE_PUZZLE};
use crate::puzzle::{Peg, Puzzle};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    None,
    /// The moves around it must show whether it was taken rightly.
    Faint,
    Strong,
}

/// Where text stands, as seen from the moves.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Place {
    Before,
    Among,
    After,
}

/// As in `hanoi(3, A, C, B)`.
pub fn is_call(tokens: &[Token]) -> bool {
    let opens_call =
        |[name, bracket]: &[Token; 2]| name.is_word() && bracket.text == "(" && bracket.end == name.end + 1;
    tokens.array_windows().any(opens_call)
}

fn has_direction(text: &[Token]) -> bool {
    text.iter().any(|token| token.is_one_of(BEFORE_TO) || token.is_one_of(BEFORE_FROM))
}

impl MoveStyle {
    pub fn likeness(&self, text: &[Token], place: Place, puzzle: Puzzle) -> Likeness {
        let pegs = self.pegs_named(text, puzzle);
        let is_about_the_puzzle = self.is_about_the_puzzle(text, &pegs, puzzle);
        let is_damaged = || self.templates.iter().any(|template| self.is_damaged(template, text, place));
        match BTreeSet::from_iter(&pegs).len() {
            _ if is_about_the_puzzle && place != Place::Among => Likeness::None,
            // A move names two pegs. Three belong to a call, or stand under a drawn board.
            3.. if is_call(text) || (pegs == puzzle.start().pegs() && !has_direction(text)) => Likeness::None,
            3.. if is_about_the_puzzle || !self.starts_like_a_move(text) => Likeness::Faint,
            2 if is_call(text) && !self.starts_like_a_move(text) => Likeness::Faint,
            _ if pegs.len() > 1 || is_damaged() => Likeness::Strong,
            _ => Likeness::None,
        }
    }

    fn is_spelling(&self, token: &Token) -> bool {
        token.is_value() && self.spellings.iter().any(|name| name == token.text)
    }

    /// Among other words and larger numbers, small numbers are seldom pegs.
    fn pegs_named(&self, text: &[Token], puzzle: Puzzle) -> Vec<Peg> {
        let largest = i64::from(puzzle.disks()).max(puzzle.start().pegs().len() as i64);
        let is_bare = text.iter().all(|token| !token.is_word() && token.number() <= Some(largest));
        let may_be_peg = |token: &&Token| token.is_word() || is_bare || has_direction(text);
        let names = text.iter().filter(|token| self.is_spelling(token)).filter(may_be_peg);
        names.filter_map(|token| self.pegs.peg(token.text)).collect()
    }

    fn starts_like_a_move(&self, text: &[Token]) -> bool {
        let first = trimmed(text).first();
        self.templates.iter().any(|template| first.is_some_and(|token| self.fits(&template.parts[0], token)))
    }

    /// A title or a last remark, such as "Move 3 disks from A to C".
    fn is_about_the_puzzle(&self, text: &[Token], pegs: &[Peg], puzzle: Puzzle) -> bool {
        let is_wording = |token: &Token| {
            self.templates
                .iter()
                .flat_map(|own| &own.parts)
                .any(|part| matches!(part, Part::Wording(_)) && self.fits(part, token))
        };
        let names_the_start = puzzle.start().tower().is_none_or(|start| pegs.len() != 2 || pegs[0] == start);
        names_the_start && text.iter().any(|token| token.is_one_of(WHOLE_PUZZLE) && !is_wording(token))
    }

    fn names_a_peg(&self, text: &[Token]) -> bool {
        text.iter().any(|token| self.is_spelling(token))
    }

    fn is_damaged(&self, template: &Template, text: &[Token], place: Place) -> bool {
        let parts = &template.parts;
        self.is_mostly_alike(parts, text)
            || self.is_cut_short(parts, text)
            || self.has_all_wording(parts, text, place)
    }

    fn is_mostly_alike(&self, parts: &[Part], text: &[Token]) -> bool {
        let tokens = trimmed(text);
        let shared = self.shared_length(parts, tokens);
        let longer = parts.len().max(tokens.len());
        if self.names_a_peg(text) { 2 * shared >= longer } else { 2 * shared > longer && shared > 2 }
    }

    /// Whether the text is only the start of a move.
    fn is_cut_short(&self, parts: &[Part], text: &[Token]) -> bool {
        let tokens = trimmed(text);
        let fits_so_far = parts.iter().zip(tokens).all(|(part, token)| self.fits(part, token));
        let words = tokens.iter().filter(|token| token.is_word()).count();
        tokens.len() < parts.len() && fits_so_far && (self.names_a_peg(text) || words > 1)
    }

    /// Whether the text is a move's wording, with other values.
    fn has_all_wording(&self, parts: &[Part], text: &[Token], place: Place) -> bool {
        let wording: Vec<&Part> = parts.iter().filter(|part| is_telling(part)).collect();
        match wording[..] {
            [] => false,
            // "Welcome to Hanoi" is no move.
            [only] => {
                let [_, inner @ .., _] = text else { return false };
                let is_between =
                    |token: &Token| self.fits(only, token) && (token.is_arrow() || place != Place::Before);
                trimmed(text).len() <= parts.len() && inner.iter().any(is_between)
            }
            _ => wording.iter().all(|part| text.iter().any(|token| self.fits(part, token))),
        }
    }

    /// The length of the longest common subsequence.
    fn shared_length(&self, parts: &[Part], tokens: &[Token]) -> usize {
        let mut lengths = vec![0; parts.len() + 1];
        for token in tokens {
            let before = lengths.clone();
            for (index, part) in parts.iter().enumerate() {
                let with_it = before[index] + usize::from(self.fits(part, token));
                lengths[index + 1] = with_it.max(before[index + 1]).max(lengths[index]);
            }
        }
        lengths[parts.len()]
    }
}

/// Words and arrows tell a move from other text. Commas and brackets do not.
fn is_telling(part: &Part) -> bool {
    matches!(part, Part::Wording(text) if text.starts_with(|first: char| first.is_alphabetic() || "→←".contains(first)))
}
