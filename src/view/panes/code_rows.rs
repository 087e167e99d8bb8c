//! A line of code as rows: wrapped, numbered and coloured.

use svg::node::Text as Words;
use svg::node::element::{Group, TSpan};
use unicode_width::UnicodeWidthChar;

use crate::run::Run;
use crate::run::source::{Token, TokenKind};
use crate::view::drawing::shapes::{baseline, text};
use crate::view::drawing::template::printable;
use crate::view::drawing::text::{MONO, MONO_WIDTH, SMALLEST_TEXT, columns, tenths};
use crate::view::drawing::theme::Palette;

/// Between a line's number and its code, in columns.
const AFTER_NUMBER: f64 = 0.9;
/// As shares of the font size.
const NUMBER_SIZE: f64 = 0.75;
pub const ROW_HEIGHT: f64 = 1.25;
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

/// How the rows of one pane are drawn.
#[derive(Clone, Copy)]
pub struct RowStyle {
    pub size: f64,
    /// Left of the code, for the lines' numbers and any marks, in columns.
    pub gutter: f64,
    pub palette: Palette,
}

impl RowStyle {
    /// The run's own functions stand out most: that a function calls itself is the point.
    pub fn draw(self, number: Option<usize>, (indent, tokens): &Row, run: &Run) -> Group {
        let RowStyle { size, gutter, palette } = self;
        let column = |column: f64| tenths(column * size * MONO_WIDTH);
        let y = tenths(size * ROW_HEIGHT / 2.0 + baseline(size));
        // A user's first function stands for the whole program.
        let functions = &run.graph.functions[usize::from(!run.has_listings())..];
        let mut code =
            text("", column(gutter + *indent as f64), y, size, palette.ink).set("xml:space", "preserve");
        for token in tokens {
            let coloured = |colour: &str| TSpan::new(printable(token.text)).set("fill", colour);
            code = match token.kind {
                TokenKind::Name if functions.iter().any(|function| function.name == token.text) => {
                    code.add(coloured(palette.accent).set("font-weight", "bold"))
                }
                TokenKind::Keyword => code.add(coloured(palette.bad)),
                TokenKind::Number | TokenKind::Text => code.add(coloured(palette.good)),
                TokenKind::Comment => code.add(coloured(palette.muted)),
                _ => code.add(Words::new(printable(token.text))),
            };
        }
        let digits = number.map_or(String::new(), |number| number.to_string());
        let number_size = tenths((size * NUMBER_SIZE).max(SMALLEST_TEXT.min(size)));
        let number = text(&digits, column(gutter - AFTER_NUMBER), y, number_size, palette.muted);
        Group::new().set("font-family", MONO).add(number.set("text-anchor", "end")).add(code)
    }
}
