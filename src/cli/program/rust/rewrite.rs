//! Traces every function in a file, and gives it a `main` that starts the tracer.

use quote::{ToTokens, quote};
use syn::visit::Visit;
use syn::visit_mut::{self, VisitMut};
use syn::{Expr, File, ImplItemFn, Item, ItemFn, ItemImpl, Signature, TraitItemFn, parse_quote};

use crate::instrument::{self, Options};

/// Their methods run where the program does not visibly call them.
const UNTRACED_TRAITS: [&str; 4] = ["Debug", "Display", "Drop", "GlobalAlloc"];

/// Empties the lines that ask our libraries for tracing, since a single file cannot depend on them.
pub fn without_library_lines(source: &str) -> String {
    let has_library = source.contains("hanoi_lab");
    let asks_for_tracing = |line: &str| {
        ["#[traced]", "#[hanoi_traced::traced]", "use hanoi_lab::*;", "use hanoi_lab::trace;"].contains(&line)
            || (line.starts_with("use hanoi_traced::") && line.ends_with(';'))
            || (has_library
                && line.trim_start_matches("hanoi_lab::").starts_with("trace!(")
                && line.ends_with(");"))
    };
    let lines = source.split('\n').map(|line| if asks_for_tracing(line.trim()) { "" } else { line });
    lines.collect::<Vec<_>>().join("\n")
}

pub fn has_main(file: &File) -> bool {
    file.items.iter().any(is_main)
}

fn is_main(item: &Item) -> bool {
    matches!(item, Item::Fn(function) if function.sig.ident == "main")
}

/// The whole program, which evaluates `call` or else runs the file's own `main`.
pub fn traced(mut file: File, call: Option<&Expr>, runtime: &str, reports_changes: bool) -> String {
    let mut signatures = SignatureFinder::default();
    signatures.visit_file(&file);
    let options = Options {
        probe: quote!(crate::__tracer::probe),
        source: None,
        lines: 1..=usize::MAX,
        signatures: &signatures.0.into_iter().collect(),
        reports_changes,
    };
    Tracer(&options).visit_file_mut(&mut file);

    let own_main: Vec<Item> = file.items.extract_if(.., |item| is_main(item)).collect();
    let call = call.map_or(quote!(main()), Expr::to_token_stream);
    // It comes first, where the file's own macros cannot replace those that it uses.
    file.items.insert(0, parse_quote!(#[path = #runtime] mod __tracer;));
    file.items.push(parse_quote! {
        fn main() {
            #(#own_main)*
            __tracer::start(|| { _ = #call; })
        }
    });
    file.into_token_stream().to_string()
}

#[derive(Default)]
struct SignatureFinder<'a>(Vec<&'a Signature>);

impl<'a> Visit<'a> for SignatureFinder<'a> {
    fn visit_signature(&mut self, signature: &'a Signature) {
        self.0.push(signature);
    }
}

struct Tracer<'a>(&'a Options<'a>);

impl VisitMut for Tracer<'_> {
    fn visit_item_fn_mut(&mut self, function: &mut ItemFn) {
        visit_mut::visit_item_fn_mut(self, function);
        instrument::trace(&function.attrs, &mut function.sig, &mut function.block, self.0);
    }

    fn visit_impl_item_fn_mut(&mut self, method: &mut ImplItemFn) {
        visit_mut::visit_impl_item_fn_mut(self, method);
        instrument::trace(&method.attrs, &mut method.sig, &mut method.block, self.0);
    }

    fn visit_trait_item_fn_mut(&mut self, method: &mut TraitItemFn) {
        visit_mut::visit_trait_item_fn_mut(self, method);
        if let Some(body) = &mut method.default {
            instrument::trace(&method.attrs, &mut method.sig, body, self.0);
        }
    }

    fn visit_item_impl_mut(&mut self, block: &mut ItemImpl) {
        let implemented = block.trait_.as_ref().and_then(|(_, path, _)| path.segments.last());
        if !implemented.is_some_and(|last| UNTRACED_TRAITS.iter().any(|name| last.ident == name)) {
            visit_mut::visit_item_impl_mut(self, block);
        }
    }
}
