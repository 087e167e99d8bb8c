//! What a program prints for each move: fixed wording, with fields in it.

use std::collections::BTreeSet;
use std::ops::Range;

use super::disk_names::DiskNames;
use super::peg_names::PegNames;
use super::tokens::{Kind, Token};
use crate::check::Column;
use crate::check::doubt::Choice;
use crate::puzzle::Peg;
use crate::words::{Phrase, phrase};

#[derive(Debug, Clone, PartialEq)]
pub enum Part {
    /// A word or a mark that never changes.
    Wording(String),
    /// One of a few words that add nothing, such as a second name for a peg.
    Label(Vec<String>),
    /// A number that is no disk, such as the move's own.
    Number,
    Disk,
    From,
    To,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Template {
    pub parts: Vec<Part>,
    /// Whether one move takes several lines.
    pub crosses_lines: bool,
}

/// A move as it was printed. It has its disk, or the peg that it leaves, or both.
#[derive(Debug, Clone, Copy)]
pub struct PrintedMove {
    pub disk: Option<u8>,
    pub from: Option<Peg>,
    pub to: Peg,
}

impl PrintedMove {
    pub fn values(&self) -> usize {
        1 + usize::from(self.disk.is_some()) + usize::from(self.from.is_some())
    }
}

/// One way to read the moves of a list.
#[derive(Debug, Clone, PartialEq)]
pub struct MoveStyle {
    /// There are two where the base case has a `print` of its own.
    pub templates: Vec<Template>,
    pub pegs: PegNames,
    pub disks: DiskNames,
    /// The pegs' names, exactly as the list spells them.
    pub spellings: Vec<String>,
    /// The disks of the moves that it was learnt from. A move that names none counts as disk 1's.
    pub disks_named: BTreeSet<u8>,
    /// How many moves it was learnt from.
    pub examples: usize,
    /// Whether the text alone leaves it open that these are moves, or which field is which.
    pub is_guess: bool,
}

impl MoveStyle {
    /// The move that the tokens start with, and how many of them it takes.
    pub fn move_at(&self, tokens: &[Token]) -> Option<(PrintedMove, usize)> {
        self.templates.iter().find_map(|template| self.read(template, tokens))
    }

    /// Each move, with the tokens that it takes.
    pub fn moves_in(&self, tokens: &[Token]) -> impl Iterator<Item = (Range<usize>, PrintedMove)> {
        let mut end = 0;
        std::iter::from_fn(move || {
            let (start, (printed, length)) =
                (end..tokens.len()).find_map(|at| Some((at, self.move_at(&tokens[at..])?)))?;
            end = start + length;
            Some((start..end, printed))
        })
    }

    pub fn names_both_pegs(&self) -> bool {
        self.templates[0].parts.contains(&Part::From)
    }

    /// A style with both wordings, if they name the pegs alike.
    pub fn joined(&self, other: &MoveStyle) -> Option<MoveStyle> {
        // A prompt in front of a move makes no new wording.
        if other.templates[0].parts.ends_with(&self.templates[0].parts) && other.examples == 1 {
            return None;
        }
        let mut templates = [self.templates.clone(), other.templates.clone()].concat();
        templates.sort_by_key(|template| std::cmp::Reverse(template.parts.len()));
        // Two lines about the same disk may be one move, said twice.
        let may_repeat = !self.disks_named.is_disjoint(&other.disks_named);
        Some(MoveStyle {
            templates,
            pegs: self.pegs.joined(&other.pegs)?,
            disks: self.disks.clone(),
            spellings: [self.spellings.clone(), other.spellings.clone()].concat(),
            disks_named: &self.disks_named | &other.disks_named,
            examples: self.examples + other.examples,
            is_guess: self.is_guess || other.is_guess || may_repeat,
        })
    }

    fn read(&self, template: &Template, tokens: &[Token]) -> Option<(PrintedMove, usize)> {
        let mut printed = PrintedMove { disk: None, from: None, to: Peg::A };
        let mut length = 0;
        for part in &template.parts {
            let may_break = template.crosses_lines && length > 0;
            if may_break && tokens.get(length)?.kind == Kind::LineEnd {
                length += 1;
            }
            let token = tokens.get(length)?;
            match part {
                Part::Disk => printed.disk = Some(self.disks.disk(token)?),
                Part::From => printed.from = Some(self.peg(token)?),
                Part::To => printed.to = self.peg(token)?,
                _ if self.fits(part, token) => {}
                _ => return None,
            }
            length += 1;
        }
        Some((printed, length))
    }

    fn peg(&self, token: &Token) -> Option<Peg> {
        self.pegs.peg(token.text).filter(|_| token.is_value())
    }

    pub fn fits(&self, part: &Part, token: &Token) -> bool {
        match part {
            Part::Wording(text) => text.eq_ignore_ascii_case(token.text),
            Part::Label(words) => words.iter().any(|word| word == token.text),
            Part::Number => token.kind == Kind::Number,
            Part::Disk => self.disks.disk(token).is_some(),
            Part::From | Part::To => self.peg(token).is_some(),
        }
    }

    /// What it assumes: the order of a move's values, and how pegs are numbered.
    pub fn choice(&self) -> Choice {
        let column = |part: &Part| match part {
            Part::Number => Some(Column::Step),
            Part::Disk => Some(Column::Disk),
            Part::From => Some(Column::From),
            Part::To => Some(Column::To),
            Part::Wording(_) | Part::Label(_) => None,
        };
        let columns = self.templates[0].parts.iter().filter_map(column).collect();
        Choice { columns, first_peg: self.pegs.first_number }
    }

    pub fn description(&self) -> Phrase {
        let templates = self.templates.iter().map(Template::description);
        let template = templates.reduce(|one, other| phrase!("reading.either-template", one, other));
        let names_disks = self.templates.iter().any(|template| template.parts.contains(&Part::Disk));
        phrase!(
            if names_disks { "reading.moves-with-disks" } else { "reading.moves" },
            template = template.unwrap_or_default(),
            pegs = self.pegs.description(),
            smallest = self.disks.smallest()
        )
    }
}

impl Template {
    /// As in `"Move disk {disk} from {from} to {to}"`.
    fn description(&self) -> Phrase {
        let field = |key| Phrase::Sequence(vec!["{".into(), phrase!(key), "}".into()]);
        let written = |part: &Part| match part {
            Part::Wording(text) => text.as_str().into(),
            Part::Label(_) => field("reading.field.word"),
            Part::Number => field("reading.field.number"),
            Part::Disk => field("reading.field.disk"),
            Part::From => field("reading.field.from"),
            Part::To => field("reading.field.to"),
        };
        let parts = Phrase::joined(self.parts.iter().map(written), " ");
        Phrase::Sequence(vec!["\"".into(), parts, "\"".into()])
    }
}
