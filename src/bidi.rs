//! Keeps Hebrew or Arabic words from reordering the text around them.
//!
//! Two such names with an arrow or a comma between them would be shown in each other's place.

const START_ISOLATE: char = '\u{2068}';
const END_ISOLATE: char = '\u{2069}';

fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// A name, which reads in its own direction and stays in its place.
pub fn isolated(name: &str) -> String {
    if name.contains(is_right_to_left) { format!("{START_ISOLATE}{name}{END_ISOLATE}") } else { name.into() }
}

/// A value as code writes it, such as a list of strings, with its items in order.
pub fn in_code_order(value: &str) -> String {
    let is_syntax = |letter: char| letter.is_ascii_punctuation();
    let pieces =
        value.split_inclusive(is_syntax).map(|piece| piece.split_at(piece.trim_end_matches(is_syntax).len()));
    pieces.map(|(words, syntax)| isolated(words) + syntax).collect()
}
