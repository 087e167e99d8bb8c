//! A line of a user's source as rows: wrapped, numbered and coloured.

use svg::node::Text as Words;
use svg::node::element::{Group, TSpan, Text};
use unicode_width::UnicodeWidthChar;

use crate::run::Run;
use crate::run::source::{Token, TokenKind};
use crate::view::drawing::shapes::{baseline, text};
use crate::view::drawing::template::printable;
use crate::view::drawing::text::{MONO, MONO_WIDTH, columns, tenths};
use crate::view::drawing::theme::Palette;

/// Left of the code, for a waiting call's mark and the lines' numbers.
pub const GUTTER: f64 = 48.0;
const NUMBERS_END: f64 = 38.0;
const NUMBER_SIZE: f64 = 13.0;
/// As a share of the font size.
pub const ROW_HEIGHT: f64 = 1.3;
/// How much further in the rest of a wrapped line starts, in columns.
const HANGING_INDENT: usize = 4;

/// A row of code: its indent in columns, and its tokens.
pub type Row<'a> = (usize, Vec<Token<'a>>);

/// Breaks a line between tokens, and inside one only if it is longer than a row.
pub fn wrapped<'a>(line: &[Token<'a>], most_columns: usize) -> Vec<Row<'a>> {
    let indent =
        line.first().filter(|first| first.kind == TokenKind::Space).map_or(0, |first| first.text.len());
    let indent = indent.min(most_columns / 2);
    let hanging = (indent + HANGING_INDENT).min(most_columns / 2);
    let (mut rows, mut row, mut used): (_, Row, _) = (Vec::new(), (indent, Vec::new()), indent);
    for piece in line.iter().flat_map(|token| pieces(*token, most_columns - hanging)) {
        if piece.kind != TokenKind::Space && used + columns(piece.text) > most_columns && !row.1.is_empty() {
            rows.push(std::mem::replace(&mut row, (hanging, Vec::new())));
            used = hanging;
        }
        if piece.kind != TokenKind::Space || !row.1.is_empty() {
            used += columns(piece.text);
            row.1.push(piece);
        }
    }
    rows.push(row);
    rows
}

/// A comment or a text may break after a space.
fn pieces(token: Token<'_>, most_columns: usize) -> impl Iterator<Item = Token<'_>> {
    let mut used = 0;
    let ends_piece = move |letter: char| {
        used += letter.width().unwrap_or(1);
        let is_end = letter == ' ' || used + 1 >= most_columns;
        used = if is_end { 0 } else { used };
        is_end
    };
    token.text.split_inclusive(ends_piece).map(move |text| Token { text, ..token })
}

/// The traced functions' names stand out most: that a function calls itself is the point.
pub fn draw_row(
    number: Option<usize>,
    (indent, tokens): &Row,
    run: &Run,
    size: f64,
    palette: Palette,
) -> Group {
    let y = tenths(size * ROW_HEIGHT / 2.0 + baseline(size));
    let x = tenths(GUTTER + *indent as f64 * size * MONO_WIDTH);
    let is_traced = |name: &str| run.graph.functions.iter().skip(1).any(|function| function.name == name);
    let mut code = text("", x, y, size, palette.ink).set("xml:space", "preserve");
    for token in tokens {
        let coloured = |colour: &str| TSpan::new(printable(token.text)).set("fill", colour);
        code = match token.kind {
            TokenKind::Name if is_traced(token.text) => {
                code.add(coloured(palette.accent).set("font-weight", "bold"))
            }
            TokenKind::Keyword => code.add(coloured(palette.bad)),
            TokenKind::Number | TokenKind::Text => code.add(coloured(palette.good)),
            TokenKind::Comment => code.add(coloured(palette.muted)),
            _ => code.add(Words::new(printable(token.text))),
        };
    }
    let number: Text = text(
        &number.map_or(String::new(), |number| number.to_string()),
        NUMBERS_END,
        y,
        NUMBER_SIZE,
        palette.muted,
    );
    Group::new().set("font-family", MONO).add(number.set("text-anchor", "end")).add(code)
}
