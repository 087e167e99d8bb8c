//! A function's text, as its author typed it.

use std::ops::RangeInclusive;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::ImplItemFn;

pub struct SourceText {
    /// Without attributes, doc comments or the indentation that all lines share.
    pub text: String,
    /// Where it is in its file.
    pub lines: RangeInclusive<usize>,
}

/// There is none where the compiler keeps no text, as in some editors.
pub fn of(function: &ImplItemFn) -> Option<SourceText> {
    let body = function.block.brace_token.span.join();
    let head = TokenStream::from_iter([function.vis.to_token_stream(), function.sig.to_token_stream()]);
    let start = head.clone().into_iter().next()?.span().start();

    // The compiler has the text of one token, or of a pair of brackets, but not of several together.
    let pieces = head.into_iter().map(|token| (token.span(), text_of(&token)));
    let mut text = String::new();
    let mut end = start;
    for (span, piece) in pieces.chain([(body, body.source_text()?)]) {
        if span.start().line > end.line {
            text += &"\n".repeat(span.start().line - end.line);
            end.column = 0;
        }
        text += &" ".repeat(span.start().column.saturating_sub(end.column));
        text += &piece;
        end = span.end();
    }
    let indentation = indentation_of(text.lines().last()?);
    let lines = text.lines().map(|line| &line[indentation_of(line).min(indentation)..]);
    let lines: Vec<&str> = lines.collect();
    Some(SourceText { text: lines.join("\n"), lines: start.line..=start.line + lines.len() - 1 })
}

fn text_of(token: &TokenTree) -> String {
    let typed = if let TokenTree::Group(group) = token { group.span().source_text() } else { None };
    typed.unwrap_or_else(|| token.to_string())
}

fn indentation_of(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}
