//! What the first tokens of any piece of code say about it.

use proc_macro2::{Span, TokenTree};
use quote::ToTokens;

/// Where the code starts, after its attributes.
pub fn start_of(code: &impl ToTokens) -> Span {
    attributes_and_start(code).1
}

/// Whether `#[cfg]` may remove the code.
pub fn is_conditional(code: &impl ToTokens) -> bool {
    attributes_and_start(code).0.iter().any(|name| name == "cfg" || name == "cfg_attr")
}

fn attributes_and_start(code: &impl ToTokens) -> (Vec<String>, Span) {
    let mut names = Vec::new();
    let mut tokens = code.to_token_stream().into_iter();
    while let Some(token) = tokens.next() {
        match (&token, tokens.next()) {
            (TokenTree::Punct(mark), Some(TokenTree::Group(attribute))) if mark.as_char() == '#' => {
                names.extend(attribute.stream().into_iter().next().map(|name| name.to_string()));
            }
            _ => return (names, token.span()),
        }
    }
    (names, Span::call_site())
}
