//! How much room text takes, estimated without a font.
//!
//! The estimates follow DejaVu Sans, which is as wide as common fonts get.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::bidi::with_isolates_closed;
pub use crate::shorten::shortened;

pub const SANS: &str = "DejaVu Sans, Verdana, sans-serif";
pub const MONO: &str = "DejaVu Sans Mono, Menlo, Consolas, monospace";
/// The width of a monospaced letter, as a share of the font size.
pub const MONO_WIDTH: f64 = 0.603;
/// No text in a frame is smaller. What does not fit at this size is folded, scrolled or cut.
pub const SMALLEST_TEXT: f64 = 15.0;
/// How much wider bold text is.
pub const BOLD: f64 = 1.14;

pub fn letter_width(letter: char) -> f64 {
    match letter {
        _ if letter.width() == Some(0) => 0.0,
        'i' | 'j' | 'l' | 'I' | 'J' | '\'' => 0.29,
        ' ' | '.' | ',' | ':' | ';' | '|' | '/' => 0.33,
        'f' | 't' | 'r' | '(' | ')' | '[' | ']' | '!' | '-' | '⁰'..='⁹' | '¹' | '²' | '³' => 0.4,
        'm' | 'M' | 'W' | '@' | '%' | '…' | '—' | '\u{2e80}'.. => 1.0,
        'w' | '=' | '+' | '<' | '>' | '&' | '#' | '×' | '\u{2190}'..='\u{2bff}' => 0.84,
        'A'..='F' => 0.7,
        _ if letter.is_uppercase() => 0.76,
        _ if letter.is_ascii_lowercase() => 0.61,
        _ => 0.64,
    }
}

pub fn width(text: &str, size: f64) -> f64 {
    text.chars().map(letter_width).sum::<f64>() * size
}

/// The largest font size, up to `most`, at which the text fits the room.
pub fn size_to_fit(text: &str, room: f64, most: f64) -> f64 {
    tenths((room / width(text, 1.0).max(0.1)).min(most))
}

/// How many places a text takes in a monospaced font. A Japanese letter takes two.
pub fn columns(text: &str) -> usize {
    text.width()
}

/// As [`shortened`], for a number of [`columns`].
pub fn shortened_to_columns(text: &str, most: usize) -> String {
    if columns(text) <= most {
        return text.into();
    }
    let mut used = 0;
    let fits = |letter: &char| {
        used += letter.width().unwrap_or(1);
        used < most
    };
    text.chars().take_while(fits).chain((most > 0).then_some('…')).collect()
}

/// Breaks text into lines: at spaces, and inside a word only if it is longer than a line.
pub fn wrap(text: &str, size: f64, room: f64) -> Vec<String> {
    let letters: Vec<char> = text.chars().collect();
    let lines = wrap_by(&letters, |&letter| (letter, letter_width(letter) * size), room);
    lines.into_iter().map(String::from_iter).collect()
}

/// The same for any kind of letter, given its character and its width.
pub fn wrap_by<Letter>(
    letters: &[Letter],
    measure: impl Fn(&Letter) -> (char, f64),
    room: f64,
) -> Vec<&[Letter]> {
    let is_space = |letter: &Letter| measure(letter).0 == ' ';
    let (mut lines, mut start, mut used) = (Vec::new(), 0, 0.0);
    for (index, letter) in letters.iter().enumerate() {
        used += measure(letter).1;
        if used > room && !is_space(letter) && index > start {
            let end =
                letters[start..index].iter().rposition(is_space).map_or(index, |space| start + space + 1);
            let line = &letters[start..end];
            lines.push(&line[..line.iter().rposition(|letter| !is_space(letter)).map_or(0, |last| last + 1)]);
            (start, used) = (end, letters[end..=index].iter().map(|letter| measure(letter).1).sum());
        }
    }
    lines.extend((start < letters.len()).then_some(&letters[start..]));
    lines
}

/// Rounded to one decimal, which keeps SVG short and equal in Rust and the page.
pub fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

/// A call in at most so many columns. Its longest arguments are cut first, so that short ones stay.
pub fn shortened_call(name: &str, arguments: &[String], most: usize) -> String {
    const SHORTEST_ARGUMENT: usize = 4;
    let widths: Vec<usize> = arguments.iter().map(|argument| columns(argument)).collect();
    let room = most.saturating_sub(columns(name) + ", ".len() * arguments.len());
    let fits = |longest: &usize| widths.iter().map(|width| width.min(longest)).sum::<usize>() <= room;
    let longest = (SHORTEST_ARGUMENT..=most).rev().find(fits).unwrap_or(SHORTEST_ARGUMENT);
    let cut = |argument: &String| with_isolates_closed(shortened_to_columns(argument, longest));
    let arguments: Vec<String> = arguments.iter().map(cut).collect();
    shortened_to_columns(&format!("{name}({})", arguments.join(", ")), most)
}
