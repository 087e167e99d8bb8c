//! Keeps Hebrew or Arabic words from reordering the text around them.
//!
//! Two such names with an arrow or a comma between them would be shown in each other's place.

const START_ISOLATE: char = '\u{2068}';
const END_ISOLATE: char = '\u{2069}';
/// Starts an isolate that reads from the right, and ends it.
const RIGHT_TO_LEFT: [&str; 2] = ["\u{2067}", "\u{2069}"];

fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// A name, which reads in its own direction and stays in its place.
pub fn isolated(name: &str) -> String {
    if name.contains(is_right_to_left) { format!("{START_ISOLATE}{name}{END_ISOLATE}") } else { name.into() }
}

/// A line that reads as its first letter does, not counting names.
pub fn in_own_direction(line: &str) -> String {
    direction_marks(line).join(line)
}

/// What goes before and after each line of a paragraph, for it to read as the paragraph's first letter does.
pub fn direction_marks(paragraph: &str) -> [&'static str; 2] {
    let mut depth = 0;
    let mut outside_names = paragraph.chars().filter(|&letter| {
        depth += i32::from(letter == START_ISOLATE) - i32::from(letter == END_ISOLATE);
        depth == 0
    });
    match outside_names.find(|letter| letter.is_alphabetic()) {
        Some(first) if is_right_to_left(first) => RIGHT_TO_LEFT,
        _ => ["", ""],
    }
}

/// A value as code writes it, such as a list of strings, with its items in order.
pub fn in_code_order(value: &str) -> String {
    let is_syntax = |letter: char| letter.is_ascii_punctuation();
    let pieces =
        value.split_inclusive(is_syntax).map(|piece| piece.split_at(piece.trim_end_matches(is_syntax).len()));
    pieces.map(|(words, syntax)| isolated(words) + syntax).collect()
}

/// Text that was cut, perhaps in the middle of a name.
pub fn with_isolates_closed(mut text: String) -> String {
    let open = text.matches(START_ISOLATE).count().saturating_sub(text.matches(END_ISOLATE).count());
    text.extend(std::iter::repeat_n(END_ISOLATE, open));
    text
}
