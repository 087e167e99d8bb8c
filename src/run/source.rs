//! Code, cut into tokens. That is enough to colour it and to find the calls on a line.

use serde::{Deserialize, Serialize};

const PYTHON_KEYWORDS: &str = "and as assert async await break class continue def del elif else except \
    finally for from global if import in is lambda nonlocal not or pass raise return try while with yield";
const RUST_KEYWORDS: &str = "as break const continue dyn else enum fn for if impl in let loop match mod move \
    mut pub ref return static struct trait type unsafe use where while";
const RACKET_KEYWORDS: &str = "cond define else";
const PSEUDOCODE_KEYWORDS: &str = "else for if return";
const OTHER_KEYWORDS: &str = "boolean break case catch char class const continue do double else final for \
    function if import int let long new private public return static switch throw try var void while";
const DOUBLE_SIGNS: [&str; 15] =
    ["==", "!=", "<=", ">=", "=>", "->", "::", "..", "+=", "-=", "*=", "/=", "&&", "||", "//"];

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Source {
    /// In lower case, such as `python`.
    pub language: String,
    pub text: String,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum TokenKind {
    Name,
    Keyword,
    Number,
    Text,
    Comment,
    Space,
    Sign,
}

impl Source {
    pub fn new(language: &str, text: &str) -> Source {
        Source { language: language.to_lowercase(), text: text.replace('\r', "").replace('\t', "    ") }
    }

    pub fn is_python(&self) -> bool {
        self.language == "python"
    }

    pub fn is_rust(&self) -> bool {
        self.language == "rust"
    }

    /// The tokens of each line. A text or a comment that spans lines is cut at their ends.
    pub fn lines(&self) -> Vec<Vec<Token<'_>>> {
        let mut lines = vec![Vec::new()];
        let mut rest = self.text.trim_end();
        while !rest.is_empty() {
            let (kind, length) = self.first_token(rest);
            for (index, text) in rest[..length].split('\n').enumerate() {
                lines.extend((index > 0).then(Vec::new));
                let line = lines.last_mut().expect("there is a first line");
                line.extend((!text.is_empty()).then_some(Token { kind, text }));
            }
            rest = &rest[length..];
        }
        lines
    }

    fn first_token(&self, code: &str) -> (TokenKind, usize) {
        let run_of = |test: fn(char) -> bool| code.find(|letter| !test(letter)).unwrap_or(code.len());
        let through = |end: &str| code[end.len()..].find(end).map_or(code.len(), |at| at + 2 * end.len());
        let is_in_name: fn(char) -> bool =
            |letter| letter == '_' || !(letter.is_ascii_punctuation() || letter.is_whitespace());
        match code.chars().next().unwrap_or(' ') {
            first if first.is_whitespace() => (TokenKind::Space, run_of(char::is_whitespace)),
            first if first.is_ascii_digit() => (TokenKind::Number, run_of(is_in_name)),
            first if is_in_name(first) => {
                (self.kind_of_word(&code[..run_of(is_in_name)]), run_of(is_in_name))
            }
            _ if code.starts_with(if self.is_python() { "#" } else { "//" }) => {
                (TokenKind::Comment, run_of(|letter| letter != '\n'))
            }
            _ if code.starts_with("/*") && !self.is_python() => (TokenKind::Comment, through("*/")),
            _ if code.starts_with("\"\"\"") || code.starts_with("'''") => {
                (TokenKind::Text, through(&code[..3]))
            }
            '\'' if self.is_rust() && is_lifetime(code) => (TokenKind::Sign, 1),
            '"' | '\'' => (TokenKind::Text, quoted_length(code).unwrap_or(code.len())),
            _ if DOUBLE_SIGNS.iter().any(|sign| code.starts_with(sign)) => (TokenKind::Sign, 2),
            _ => (TokenKind::Sign, 1),
        }
    }

    fn kind_of_word(&self, word: &str) -> TokenKind {
        let keywords = match self.language.as_str() {
            "python" => PYTHON_KEYWORDS,
            "rust" => RUST_KEYWORDS,
            "racket" => RACKET_KEYWORDS,
            "pseudo" => PSEUDOCODE_KEYWORDS,
            _ => OTHER_KEYWORDS,
        };
        if keywords.split(' ').any(|keyword| keyword == word) { TokenKind::Keyword } else { TokenKind::Name }
    }
}

/// `'a` is one; `'a'` and `'\n'` are not.
fn is_lifetime(code: &str) -> bool {
    !code.starts_with("'\\") && code.chars().nth(2) != Some('\'')
}

/// The bytes in the string that a text starts with, quotes included, if it ends.
pub fn quoted_length(text: &str) -> Option<usize> {
    let mut letters = text.char_indices();
    let (_, quote) = letters.next()?;
    while let Some((index, letter)) = letters.next() {
        if letter == quote {
            return Some(index + 1);
        } else if letter == '\\' {
            letters.next();
        }
    }
    None
}
