//! A teacher's words, with `*emphasis*` and `` `code` ``. Nothing else in them is markup.

use std::fmt;

use super::template::printable;
use super::text::{BOLD, MONO_WIDTH, columns, letter_width};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Style {
    Plain,
    Headline,
    Emphasis,
    Code,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Letter {
    pub character: char,
    pub style: Style,
}

impl Letter {
    /// At font size 1.
    pub fn width(self) -> f64 {
        match self.style {
            Style::Plain => letter_width(self.character),
            Style::Headline | Style::Emphasis => letter_width(self.character) * BOLD,
            Style::Code => columns(self.character.encode_utf8(&mut [0; 4])) as f64 * MONO_WIDTH,
        }
    }
}

/// It prints as its letters alone.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct RichText(pub Vec<Letter>);

/// Text that [`RichText::parse`] leaves as it is.
pub fn escaped(text: &str) -> String {
    text.replace('*', "\\*").replace('`', "\\`")
}

impl RichText {
    pub fn new(text: &str, style: Style) -> RichText {
        RichText(text.chars().map(|character| Letter { character, style }).collect())
    }

    /// A first line in bold, and the rest plain.
    pub fn with_headline(text: &str) -> RichText {
        let (headline, rest) = text.split_at(text.find('\n').unwrap_or(text.len()));
        RichText::new(headline, Style::Headline).followed_by(RichText::new(rest, Style::Plain))
    }

    /// Marks count only in pairs round whole words, so `2*3*4` and `2 * n` are just text. `\*` always is.
    pub fn parse(marked: &str) -> RichText {
        let marked = marked.replace("\r\n", "\n");
        let (mut text, mut rest) = (RichText::default(), marked.as_str());
        while let Some((before, style, inner, after)) = first_marked(rest) {
            text = text.followed_by(unescaped(before, Style::Plain)).followed_by(unescaped(inner, style));
            rest = after;
        }
        text.followed_by(unescaped(rest, Style::Plain))
    }

    pub fn followed_by(mut self, more: RichText) -> RichText {
        self.0.extend(more.0);
        self
    }

    pub fn paragraphs(&self) -> impl Iterator<Item = &[Letter]> {
        self.0.split(|letter| letter.character == '\n').filter(|paragraph| !paragraph.is_empty())
    }

    /// An element for each paragraph.
    pub fn html(&self) -> String {
        let piece = |(style, words): (Style, String)| {
            let words = html_escape::encode_text(&printable(&words)).into_owned();
            match style {
                Style::Plain | Style::Headline => words,
                Style::Emphasis => format!("<em>{words}</em>"),
                Style::Code => format!("<code>{words}</code>"),
            }
        };
        let paragraph = |letters: &[Letter]| {
            let tag = if letters[0].style == Style::Headline { "strong" } else { "span" };
            format!("<{tag}>{}</{tag}>", pieces(letters).map(piece).collect::<String>())
        };
        self.paragraphs().map(paragraph).collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for RichText {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&text_of(&self.0))
    }
}

pub fn text_of(letters: &[Letter]) -> String {
    letters.iter().map(|letter| letter.character).collect()
}

/// Each stretch of one style.
pub fn pieces(letters: &[Letter]) -> impl Iterator<Item = (Style, String)> {
    letters.chunk_by(|one, next| one.style == next.style).map(|piece| (piece[0].style, text_of(piece)))
}

fn unescaped(text: &str, style: Style) -> RichText {
    RichText::new(&text.replace("\\*", "*").replace("\\`", "`"), style)
}

/// The text before the first pair of marks, their style, and the texts between and after them.
fn first_marked(text: &str) -> Option<(&str, Style, &str, &str)> {
    // Scripts without spaces, such as Japanese, have no edges of words to go by.
    let joins_a_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '*';
    text.match_indices(['*', '`']).find_map(|(at, _)| {
        let (before, rest) = text.split_at(at);
        let marks = [("**", Style::Emphasis), ("*", Style::Emphasis), ("`", Style::Code)];
        let (mark, style) = marks.into_iter().find(|(mark, _)| rest.starts_with(mark))?;
        let rest = &rest[mark.len()..];
        let (end, _) = rest.match_indices(mark).find(|&(end, _)| !rest[..end].ends_with('\\'))?;
        let (inner, after) = (&rest[..end], &rest[end + mark.len()..]);
        let is_round_words =
            !before.ends_with(joins_a_word) && !after.starts_with(joins_a_word) && inner.trim() == inner;
        let counts = !before.ends_with('\\') && !inner.is_empty() && (style == Style::Code || is_round_words);
        counts.then_some((before, style, inner, after))
    })
}
