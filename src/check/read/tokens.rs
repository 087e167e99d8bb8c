//! Cuts text into words, numbers, marks and line ends.

use std::borrow::Cow;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Word,
    Number,
    Mark,
    /// One token stands for any number of blank lines.
    LineEnd,
}

#[derive(Debug, Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub kind: Kind,
    pub line: u64,
    /// Where it ends in the text, in bytes.
    pub end: u32,
}

/// However an arrow was typed, its token has one of these texts.
pub const RIGHT_ARROW: &str = "→";
pub const LEFT_ARROW: &str = "←";

impl<'a> Token<'a> {
    pub fn is_value(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Number)
    }

    pub fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    pub fn is_arrow(&self) -> bool {
        self.text == RIGHT_ARROW || self.text == LEFT_ARROW
    }

    pub fn number(&self) -> Option<i64> {
        if self.kind == Kind::Number { self.text.parse().ok() } else { None }
    }

    /// Whether it is one of some words, which are in lower case with spaces between them.
    pub fn is_one_of(&self, words: &str) -> bool {
        is_one_of(self.text, words)
    }

    /// What it has in common with the same token of another line from the same `print`.
    pub fn outline(&self) -> &'a str {
        match self.kind {
            Kind::Word => "word",
            Kind::Number => "number",
            Kind::Mark | Kind::LineEnd => self.text,
        }
    }
}

pub fn is_one_of(text: &str, words: &str) -> bool {
    let text = if text.is_ascii() { Cow::from(text) } else { text.to_lowercase().into() };
    words.as_bytes().split(|&byte| byte == b' ').any(|word| word.eq_ignore_ascii_case(text.as_bytes()))
}

pub fn lines<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    tokens.split(|token| token.kind == Kind::LineEnd)
}

/// From the first word or number to the last.
pub fn trimmed<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let start = tokens.iter().position(Token::is_value).unwrap_or(0);
    let end = tokens.iter().rposition(Token::is_value).map_or(0, |last| last + 1);
    &tokens[start..end]
}

/// Where words end.
#[derive(Clone, Copy)]
pub struct Tokenizer<'a> {
    /// Each of these is one word, whatever it is made of.
    pub names: &'a [String],
    /// Whether names may touch, as in "AC", "AtoC" or Chinese.
    pub splits_names: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Blank,
    Digit,
    Letter,
    /// Scripts without spaces. A word ends where the script changes.
    Han,
    Kana,
    /// An emoji or the like, which can be a name.
    Symbol,
    Mark,
}

fn class_of(letter: char) -> Class {
    match letter {
        'a'..='z' | 'A'..='Z' => Class::Letter,
        ' ' | '"' | '\'' => Class::Blank,
        '0'..='9' => Class::Digit,
        '\u{200b}'..='\u{200f}' | '‘'..='‟' | '\u{fe0f}' | '\u{feff}' => Class::Blank,
        _ if letter.is_whitespace() => Class::Blank,
        '\0'..='¿' | '\u{2010}'..='\u{245f}' | '\u{2500}'..='\u{259f}' => Class::Mark,
        '\u{2794}'..='\u{297f}' | '\u{3001}'..='\u{303f}' | '\u{ff01}'..='\u{ff20}' => Class::Mark,
        '\u{2460}'..='\u{2bff}' | '\u{1f000}'..='\u{1ffff}' => Class::Symbol,
        '\u{3040}'..='\u{30ff}' => Class::Kana,
        '\u{3400}'..='\u{d7ff}' => Class::Han,
        _ => Class::Letter,
    }
}

impl Tokenizer<'_> {
    pub fn cut<'a>(&self, text: &'a str, mut line: u64) -> Vec<Token<'a>> {
        let mut tokens: Vec<Token> = Vec::with_capacity(text.len() / 3);
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            let (kind, length) = match first {
                // The commonest cases come first, for speed.
                ' ' => (None, 1),
                '(' | ')' | '[' | ']' | '{' | '}' | ',' | ':' if self.names.is_empty() => {
                    (Some(Kind::Mark), 1)
                }
                '0'..='9' if self.names.is_empty() => {
                    (Some(Kind::Number), rest.bytes().take_while(u8::is_ascii_digit).count())
                }
                '\r' if rest.starts_with("\r\n") => (Some(Kind::LineEnd), 2),
                '\n' | '\r' => (Some(Kind::LineEnd), 1),
                '\u{1b}' => (None, colour_code_length(rest)),
                '-' if is_minus_sign(&text[..text.len() - rest.len()], rest) => {
                    (Some(Kind::Number), 1 + run_length(&rest[1..], Class::Digit))
                }
                _ => self.next_token(rest, first),
            };
            let (taken, after) = rest.split_at(length);
            rest = after;
            let Some(kind) = kind else { continue };
            let is_blank_line = kind == Kind::LineEnd && tokens.last().is_some_and(|last| last.kind == kind);
            if !is_blank_line {
                let end = (text.len() - rest.len()) as u32;
                tokens.push(Token { text: usual_form(kind, taken), kind, line, end });
            }
            line += u64::from(kind == Kind::LineEnd);
        }
        tokens
    }

    fn next_token(&self, text: &str, first: char) -> (Option<Kind>, usize) {
        if let Some(length) = self.name_length(text) {
            return (Some(Kind::Word), length);
        }
        match class_of(first) {
            Class::Blank => (None, first.len_utf8()),
            Class::Digit => (Some(Kind::Number), run_length(text, Class::Digit)),
            Class::Mark => (Some(Kind::Mark), mark_length(text, first)),
            Class::Symbol => (Some(Kind::Word), first.len_utf8()),
            class => {
                let word = &text[..run_length(text, class)];
                let is_split = match class {
                    Class::Letter => self.splits_names && first.is_ascii_uppercase(),
                    _ => self.splits_names || !self.names.is_empty(),
                };
                (Some(Kind::Word), if is_split { first.len_utf8() } else { first_part(word).len() })
            }
        }
    }

    /// The longest given name that the text starts with. Numbers stay numbers.
    fn name_length(&self, text: &str) -> Option<usize> {
        let is_next = |name: &&String| {
            let Some((start, after)) = text.split_at_checked(name.len()) else { return false };
            let is_inside_word = start.ends_with(|last| class_of(last) == Class::Letter)
                && after.starts_with(|next| class_of(next) == Class::Letter);
            start.eq_ignore_ascii_case(name) && !is_inside_word && name.parse::<i64>().is_err()
        };
        self.names.iter().filter(is_next).map(String::len).max()
    }
}

fn run_length(text: &str, class: Class) -> usize {
    text.find(|letter| class_of(letter) != class).unwrap_or(text.len())
}

/// "PegA" is two words.
fn first_part(word: &str) -> &str {
    let is_joint = |[last, next]: &[u8; 2]| last.is_ascii_lowercase() && next.is_ascii_uppercase();
    word.as_bytes().array_windows().position(is_joint).map_or(word, |last| &word[..=last])
}

/// A rule such as `-----` is one mark, and so is an arrow of any length.
fn mark_length(text: &str, first: char) -> usize {
    let shaft = text.strip_prefix('<').unwrap_or(text);
    let after = shaft.trim_start_matches(['-', '=', '─', '—']);
    if after.len() == shaft.len() {
        return first.len_utf8();
    }
    text.len() - after.trim_start_matches('>').len()
}

fn usual_form(kind: Kind, text: &str) -> &str {
    match kind {
        Kind::LineEnd => "\n",
        Kind::Word | Kind::Number => text,
        Kind::Mark if text.len() == 1 => text,
        Kind::Mark if text.ends_with(['>', '→', '⇒', '⟶', '➔', '➜', '➡']) => RIGHT_ARROW,
        Kind::Mark if text.starts_with(['<', '←', '⇐', '⟵']) => LEFT_ARROW,
        Kind::Mark => text,
    }
}

fn is_minus_sign(before: &str, text: &str) -> bool {
    before.ends_with([' ', '=', '(']) && text[1..].starts_with(|next: char| next.is_ascii_digit())
}

/// A terminal's colour code ends with a letter.
fn colour_code_length(text: &str) -> usize {
    text.bytes().take(24).position(|byte| byte.is_ascii_alphabetic()).map_or(1, |last| last + 1)
}
