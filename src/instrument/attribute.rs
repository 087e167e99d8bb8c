//! `#[traced]`, which lets `hanoi_lab::record` follow a function line by line.

// This is the root of the crate `hanoi-traced`. The `hanoi` command has the same rewriter as a module.
#[path = "mod.rs"]
mod instrument;
mod source_text;

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Error, ImplItemFn};

use instrument::{Options, Signatures};

/// Above a function or a method, lets `record` and `watch` see its calls, lines and variables.
///
/// The function gives the same results as before. A value without `Debug` is shown as `…`. Functions
/// that are `const`, `async` or `#[track_caller]` are left as they are.
#[proc_macro_attribute]
pub fn traced(arguments: proc_macro::TokenStream, item: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let item = TokenStream::from(item);
    let traced = trace(arguments.into(), item.clone());
    // The item stays beside an error, so that its callers add no errors of their own.
    traced.unwrap_or_else(|error| TokenStream::from_iter([error.into_compile_error(), item])).into()
}

fn trace(arguments: TokenStream, item: TokenStream) -> syn::Result<TokenStream> {
    if !arguments.is_empty() {
        return Err(Error::new_spanned(arguments, "write just #[traced], with no arguments"));
    }
    let Ok(mut function) = syn::parse2::<ImplItemFn>(item.clone()) else {
        // The compiler explains a syntax error better.
        return if is_function(&item) { Ok(item) } else { Err(not_a_function()) };
    };
    let source = source_text::of(&function);
    let options = Options {
        probe: quote!(::hanoi_lab::__probe),
        source: source.as_ref().map(|source| source.text.as_str()),
        lines: source.as_ref().map_or(0..=0, |source| source.lines.clone()),
        signatures: &Signatures::from_iter([&function.sig]),
        reports_changes: true,
    };
    instrument::trace(&function.attrs, &mut function.sig, &mut function.block, &options);
    Ok(function.into_token_stream())
}

fn is_function(item: &TokenStream) -> bool {
    item.clone().into_iter().any(|token| token.to_string() == "fn")
}

fn not_a_function() -> Error {
    Error::new(proc_macro2::Span::call_site(), "#[traced] goes directly above a function or a method")
}
