//! The user's code as statements: their words, their tests, and the lines under them.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use crate::run::source::{Source, Token, TokenKind};

/// A statement is followed over at most so many lines.
const MOST_LINES: usize = 12;

/// A token that means something.
#[derive(Debug, Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    pub kind: TokenKind,
    pub follows_space: bool,
    /// How many round or square brackets are open around it. A bracket is outside itself.
    pub depth: i32,
}

pub struct Code<'a> {
    pub source: Option<&'a Source>,
    lines: Vec<Line<'a>>,
}

struct Line<'a> {
    tokens: Vec<Token<'a>>,
    statement: OnceCell<Statement<'a>>,
}

#[derive(Default)]
pub struct Statement<'a> {
    pub words: Vec<Word<'a>>,
    /// For an `if` or a `while`: the words of its test, and the lines that depend on it.
    pub test: Option<(Range<usize>, RangeInclusive<u32>)>,
    /// In Rust: the names that it declares, and the lines in which they exist.
    pub declares: Option<(Vec<&'a str>, Range<u32>)>,
    /// For a `for`: the lines that it repeats.
    pub repeats: Option<RangeInclusive<u32>>,
}

impl<'a> Code<'a> {
    pub fn new(source: Option<&'a Source>) -> Code<'a> {
        let lines = source.map_or(Vec::new(), Source::lines).into_iter();
        Code { source, lines: lines.map(|tokens| Line { tokens, statement: OnceCell::new() }).collect() }
    }

    pub fn is_python(&self) -> bool {
        self.source.is_some_and(Source::is_python)
    }

    /// Our own tracers report every line that runs. Another trace may leave some out.
    pub fn has_every_line_reported(&self) -> bool {
        self.source.is_some_and(|source| source.is_python() || source.is_rust())
    }

    /// The statement that starts on a line.
    pub fn statement(&self, number: Option<u32>) -> &Statement<'a> {
        static NONE: Statement = Statement { words: Vec::new(), test: None, declares: None, repeats: None };
        match number.and_then(|number| Some((number, self.line(number)?))) {
            Some((number, line)) => line.statement.get_or_init(|| self.read_statement(number)),
            None => &NONE,
        }
    }

    fn line(&self, number: u32) -> Option<&Line<'a>> {
        self.lines.get((number as usize).checked_sub(1)?)
    }

    /// The words of some lines.
    pub fn words(&self, lines: RangeInclusive<u32>) -> Vec<Word<'a>> {
        let (mut words, mut depth) = (Vec::new(), 0);
        for line in lines.map_while(|number| self.line(number)) {
            let mut follows_space = true;
            for &Token { kind, text } in &line.tokens {
                let is_gap = matches!(kind, TokenKind::Space | TokenKind::Comment) || text == "\\";
                depth -= i32::from(matches!(text, ")" | "]"));
                words.extend((!is_gap).then_some(Word { text, kind, follows_space, depth }));
                depth += i32::from(matches!(text, "(" | "["));
                follows_space = is_gap;
            }
        }
        words
    }

    fn read_statement(&self, first: u32) -> Statement<'a> {
        let last = self.last_line_of_statement(first);
        let words = self.words(first..=last);
        let test = self.test(&words, first, last);
        let is_loop = words.first().is_some_and(|word| word.text == "for");
        let repeats =
            is_loop.then(|| last + 1..=self.last_line_under(first, last)).filter(|lines| !lines.is_empty());
        let declares =
            self.declaration(&words, first, last).filter(|_| self.source.is_some_and(Source::is_rust));
        Statement { words, test, declares, repeats }
    }

    fn test(&self, words: &[Word], first: u32, last: u32) -> Option<(Range<usize>, RangeInclusive<u32>)> {
        let keyword = words.iter().position(|word| !matches!(word.text, "}" | "else"))?;
        let opens_block =
            |at: &usize| words[*at].depth == 0 && words[*at].text == if self.is_python() { ":" } else { "{" };
        let open = (keyword + 2..words.len()).find(opens_block)?;
        if !matches!(words[keyword].text, "if" | "elif" | "while")
            || words.iter().any(|word| word.text == "let")
        {
            return None;
        }
        let lines = match words.get(open + 1) {
            None => last + 1..=self.last_line_under(first, last),
            // If `if n < 2: return n` has run and the call goes on, it was false.
            Some(word) if word.text == "return" && words[open..].iter().all(|word| word.text != "else") => {
                last + 1..=last
            }
            Some(_) => return None,
        };
        Some((keyword + 1..open, lines))
    }

    fn declaration(&self, words: &[Word<'a>], first: u32, last: u32) -> Option<(Vec<&'a str>, Range<u32>)> {
        let place_of = |text: &str| words.iter().position(|word| word.text == text);
        let pattern = match words.iter().position(|word| matches!(word.text, "let" | "for" | "=>"))? {
            arrow if words[arrow].text == "=>" => 0..place_of("if").unwrap_or(arrow).min(arrow),
            keyword => keyword..place_of(if words[keyword].text == "for" { "in" } else { "=" })?,
        };
        let end = match (words[0].text, words[words.len() - 1].text) {
            ("let", _) => self.line_that_closes(first),
            (_, "{") => self.line_that_closes(last + 1),
            _ => last + 1,
        };
        Some((words.get(pattern)?.iter().map(|word| word.text).collect(), first..end))
    }

    /// The first line from `first` on with a `}` whose `{` came before `first`.
    fn line_that_closes(&self, first: u32) -> u32 {
        let mut open = 0;
        let mut closes = |word: &Word| {
            open += i32::from(word.text == "{") - i32::from(word.text == "}");
            open < 0
        };
        let mut lines = first..=self.lines.len() as u32;
        lines.find(|&line| self.words(line..=line).iter().any(&mut closes)).unwrap_or(u32::MAX)
    }

    fn is_complete(&self, first: u32, last: u32) -> bool {
        let words = self.words(first..=last);
        let Some(end) = words.last() else { return true };
        let is_open = end.depth > 0 || matches!(end.text, "(" | "[");
        let next = self.words(last + 1..=last + 1).first().map_or("}", |word| word.text);
        let is_continued = match self.is_python() {
            true => self.line(last).and_then(|line| line.tokens.last()).is_some_and(|end| end.text == "\\"),
            false => !matches!(end.text, ";" | "{" | "}" | ",") && next != "}",
        };
        !is_open && !is_continued
    }

    /// None for a line with no code.
    fn indent(&self, number: u32) -> Option<usize> {
        let tokens = &self.line(number)?.tokens;
        let first = tokens.iter().position(|token| token.kind != TokenKind::Space)?;
        let is_code = !matches!(tokens[first].kind, TokenKind::Comment);
        is_code.then(|| tokens[..first].iter().map(|token| token.text.len()).sum())
    }

    /// The last line of the block that a statement opens, without a line that only closes it.
    fn last_line_under(&self, first: u32, last: u32) -> u32 {
        if !self.is_python() {
            let close = self.line_that_closes(last + 1).min(self.lines.len() as u32);
            let only_closes = self.words(close..=close).first().is_some_and(|word| word.text == "}");
            let opens_block = self.words(last..=last).last().is_some_and(|word| word.text == "{");
            return if opens_block { close - u32::from(only_closes) } else { last };
        }
        let with_code = (last + 1..=self.lines.len() as u32).filter(|&number| self.indent(number).is_some());
        with_code.take_while(|&number| self.indent(number) > self.indent(first)).last().unwrap_or(last)
    }

    /// The last line of the function that starts on a line.
    pub fn end_of_block(&self, first: u32) -> u32 {
        let head_end = self.last_line_of_statement(first);
        let end = self.last_line_under(first, head_end);
        let is_closed =
            end > head_end && self.words(end + 1..=end + 1).first().is_some_and(|word| word.text == "}");
        end + u32::from(is_closed)
    }

    fn last_line_of_statement(&self, first: u32) -> u32 {
        (first..).take(MOST_LINES).find(|&last| self.is_complete(first, last)).unwrap_or(first)
    }

    /// The first and the last line of each statement that has run and has several.
    pub fn long_statements(&self) -> BTreeMap<usize, usize> {
        let have_run = (1..).zip(&self.lines).filter(|(_, line)| line.statement.get().is_some());
        let lines = have_run.map(|(first, _)| (first as usize, self.last_line_of_statement(first) as usize));
        lines.filter(|(first, last)| first < last).collect()
    }
}

/// Where the bracket that opens at `open` closes.
pub fn closing(words: &[Word], open: usize) -> Option<usize> {
    (open + 1..words.len()).find(|&at| words[at].depth <= words[open].depth)
}

/// Words as they are written.
pub fn written(words: &[Word]) -> String {
    let pieces = words.iter().flat_map(|word| [if word.follows_space { " " } else { "" }, word.text]);
    pieces.collect::<String>().trim_start().into()
}
