//! The work that a line has still to do: `4 * □` while a call runs, and `4 * 6` once it has answered.

use std::ops::Range;

use super::code::{Word, closing};
use super::expression::{Scope, value_of, with_values};
use super::functions::Functions;
use crate::run::source::TokenKind;
use crate::trace::event::CallStart;

const AWAITED: &str = "□";

/// The calls that are written in one statement, and how far it has got with them.
pub struct Work<'a> {
    words: &'a [Word<'a>],
    is_python: bool,
    /// In the order in which they are made: inner ones first.
    sites: Vec<Site>,
    awaited: Option<usize>,
}

/// A call as it is written.
struct Site {
    words: Range<usize>,
    name: usize,
    is_made: bool,
    answer: Option<String>,
}

impl<'a> Work<'a> {
    pub fn new(words: &'a [Word<'a>], functions: &Functions, is_python: bool) -> Work<'a> {
        let site = |name: usize| {
            let is_definition = name > 0 && matches!(words[name - 1].text, "def" | "fn");
            let is_call =
                !is_definition && words[name + 1].text == "(" && functions.has_one_called(words[name].text);
            let end = closing(words, name + 1).filter(|_| is_call)?;
            Some(Site { words: start_of_call(words, name)..end + 1, name, is_made: false, answer: None })
        };
        let mut sites: Vec<Site> = (0..words.len().saturating_sub(1)).filter_map(site).collect();
        sites.sort_by_key(|site| site.words.end);
        Work { words, is_python, sites, awaited: None }
    }

    /// Finds where a call is written. Where that is in doubt, no work is shown.
    pub fn start(&mut self, call: &CallStart, scope: Scope) {
        if self.sites.iter().all(|site| site.is_made) {
            // A loop inside the line has come round.
            self.sites.iter_mut().for_each(|site| (site.is_made, site.answer) = (false, None));
        }
        let from = self.sites.iter().rposition(|site| site.is_made).map_or(0, |last| last + 1);
        let fitting: Vec<usize> =
            (from..self.sites.len()).filter(|&at| self.fits(&self.sites[at], call, scope)).collect();
        self.awaited = fitting.first().copied().filter(|&first| {
            let (first, last) = (&self.sites[first], &self.sites[fitting[fitting.len() - 1]]);
            let between = &self.words[first.words.end..last.words.end];
            !between.iter().any(|word| {
                matches!(word.text, "else" | "=>" | "if") || word.text == ":" && word.follows_space
            })
        });
        if let Some(awaited) = self.awaited {
            self.sites[awaited].is_made = true;
        }
    }

    /// Whether nothing speaks against it. A decorator's wrapper is called under another name.
    fn fits(&self, site: &Site, call: &CallStart, scope: Scope) -> bool {
        let is_named = |site: &Site| self.words[site.name].text == &*call.name;
        if !is_named(site) {
            return !self.sites.iter().any(is_named);
        }
        let written = self.arguments(site);
        let has_receiver =
            site.words.start < site.name && call.arguments.first().is_some_and(|(name, _)| &**name == "self");
        let mut pairs = written.iter().zip(&call.arguments[usize::from(has_receiver)..]);
        pairs.all(|(words, (_, argument))| {
            let numbers =
                value_of(words, scope).and_then(|value| value.integer()).zip(argument.value.integer());
            numbers.is_none_or(|(written, given)| written == given)
        })
    }

    fn arguments(&self, site: &Site) -> Vec<&'a [Word<'a>]> {
        let inside = &self.words[site.name + 2..site.words.end - 1];
        let depth = self.words[site.name].depth + 1;
        inside.split(|word| word.text == "," && word.depth == depth).collect()
    }

    /// How the awaited call is written, if that is known.
    pub fn awaited_words(&self) -> &'a [Word<'a>] {
        self.awaited.map_or(&[], |awaited| &self.words[self.sites[awaited].words.clone()])
    }

    pub fn answer(&mut self, answer: Option<String>) {
        match (self.awaited, answer) {
            (Some(awaited), Some(answer)) => self.sites[awaited].answer = Some(answer),
            _ => self.awaited = None,
        }
    }

    /// Empty if the line does nothing with the answer.
    pub fn text(&self, scope: Scope) -> String {
        let Some(awaited) = self.awaited.map(|awaited| &self.sites[awaited]) else { return String::new() };
        let around = self.expression_around(&awaited.words);
        if around == awaited.words {
            return String::new();
        }
        let words = &self.words[around.clone()];
        let target = words
            .iter()
            .position(|word| word.depth == 0 && matches!(word.text, "=" | "+=" | "-=" | "*=" | "/="));
        with_values(words, scope, |at| {
            let made_here =
                self.sites.iter().filter(|site| site.is_made && site.words.start == around.start + at);
            match made_here.max_by_key(|site| site.words.end) {
                Some(site) => Some((site.answer.as_deref().unwrap_or(AWAITED).into(), site.words.len())),
                None => target.filter(|&target| at < target).map(|_| (words[at].text.into(), 1)),
            }
        })
    }

    /// The branch of the statement that a call is in.
    fn expression_around(&self, call: &Range<usize>) -> Range<usize> {
        let is_edge = |at: &usize, python: &[&str], others: &[&str]| {
            let edges = if self.is_python { python } else { others };
            self.words[*at].depth == 0 && edges.contains(&self.words[*at].text)
        };
        let before = |at: &usize| is_edge(at, &["else", ":", ";"], &["{", "}", ";", "=>", "else", "?", ":"]);
        let after = |at: &usize| is_edge(at, &["if", "else", ":", ";"], &["{", "}", ";", ",", "else", ":"]);
        let mut start = (0..call.start).rev().find(before).map_or(0, |edge| edge + 1);
        // What follows a colon may be the type in `let sum: u32 = …`.
        if let Some(declaration) = self.words[..start].iter().rposition(|word| word.text == "let")
            && self.words[start - 1].text == ":"
        {
            start = declaration;
        }
        start += self.words[start..].iter().take_while(|word| matches!(word.text, "let" | "mut")).count();
        start..(call.end..self.words.len()).find(after).unwrap_or(self.words.len())
    }
}

/// The first word of `self.left.height(…)`, given the place of its name.
fn start_of_call(words: &[Word], name: usize) -> usize {
    let mut start = name;
    while start >= 2 && matches!(words[start - 1].text, "." | "::") {
        start -= 2;
        while matches!(words[start].text, ")" | "]") {
            let depth = words[start].depth;
            let Some(open) = (0..start).rev().find(|&at| words[at].depth <= depth) else { return start };
            let is_named = open > 0
                && (words[open - 1].kind == TokenKind::Name
                    || !words[open].follows_space && words[open - 1].text == "]");
            start = if is_named { open - 1 } else { open };
        }
    }
    start
}
