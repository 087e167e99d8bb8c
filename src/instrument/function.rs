//! Moves a function's body into a closure, so that the probe sees every way out of it, `?` included.

use proc_macro2::{Span, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use syn::{Attribute, Block, FnArg, Pat, PatType, ReturnType, Signature, Stmt, parse_quote};

use super::body::Rewriter;
use super::liveness::{self, Names};
use super::reports::Reports;
use super::tokens::is_conditional;
use super::{Options, patterns, prints};

/// Rewrites a function in place, unless that would change its meaning.
pub fn trace(attributes: &[Attribute], signature: &mut Signature, body: &mut Block, options: &Options) {
    if !can_be_traced(attributes, signature) {
        return;
    }
    body.stmts.retain(|statement| !is_trace_line(statement, signature));
    let used = liveness::read_in(body);
    let name = patterns::name_of(&signature.ident);

    let mut rewriter = Rewriter::new(signature, body, options);
    rewriter.function_body(body, signature);
    let mut reports = rewriter.reports;
    prints::redirect(body, &options.probe);

    let first_line = reports.line_number(signature.fn_token.span).unwrap_or(1);
    let source = options.source.map_or(quote!(None), |text| quote!(Some(#text)));
    let arguments = format_ident!("__arguments", span = Span::mixed_site());
    let parameters = signature.inputs.iter_mut().enumerate();
    let parameters: Vec<TokenStream> = parameters
        .map(|(index, input)| take_parameter(index, input, &used, &arguments, &mut reports))
        .collect();
    let result = reports.new_site(Span::call_site());
    let (declarations, choices) = (reports.declarations(), reports.choices());
    let (probe, output) = (&options.probe, closure_output(&signature.output));

    // `if false` gives the site the function's type, which cannot always be written down. The arm of a
    // match drops the body's temporaries before the parameters, as a function does.
    *body = Block {
        brace_token: body.brace_token,
        stmts: parse_quote! {
            #declarations
            #[allow(unreachable_code)]
            if false { return #result.value() };
            #probe::run(
                #result,
                move || #output {
                    let #arguments = &mut #probe::Arguments::default();
                    #(#parameters)*
                    #probe::call(#name, ::core::option::Option::#source, #first_line, #arguments);
                    match () { () => #body }
                },
                || { #choices },
            )
        },
    };
}

fn can_be_traced(attributes: &[Attribute], signature: &Signature) -> bool {
    let needs_own_frame = |attribute: &Attribute| {
        liveness::words_in(attribute.meta.to_token_stream())
            .any(|word| word == "track_caller" || word == "naked")
    };
    signature.constness.is_none()
        && signature.asyncness.is_none()
        && !attributes.iter().any(needs_own_frame)
        && !signature.inputs.iter().any(is_conditional)
}

/// With `trace!(name(..))` left in, each call would be reported twice.
fn is_trace_line(statement: &Stmt, signature: &Signature) -> bool {
    let Stmt::Macro(line) = statement else { return false };
    let tokens: Vec<TokenTree> = line.mac.tokens.clone().into_iter().collect();
    line.mac.path.segments.last().is_some_and(|last| last.ident == "trace")
        && matches!(&tokens[..], [TokenTree::Ident(name), TokenTree::Group(_)] if *name == signature.ident)
}

/// Code that reports a parameter and binds it anew inside the closure, which keeps the order of drops.
fn take_parameter(
    index: usize,
    input: &mut FnArg,
    used: &Names,
    arguments: &syn::Ident,
    reports: &mut Reports,
) -> TokenStream {
    let PatType { attrs, pat, .. } = match input {
        FnArg::Receiver(receiver) => return reports.argument(arguments, &receiver.self_token.into()),
        FnArg::Typed(parameter) => parameter,
    };
    let (attributes, pattern) = (std::mem::take(attrs), pat.clone());
    if let Pat::Ident(plain) = &mut **pat
        && plain.by_ref.is_none()
        && plain.subpat.is_none()
    {
        plain.mutability = None;
        // It is read before it is bound anew, so an unused parameter still gets its warning.
        let (name, report) = (&plain.ident, reports.argument(arguments, &plain.ident));
        return quote!(#report #(#attributes)* let #pattern = #name;);
    }
    let whole = format_ident!("__argument_{index}", span = Span::mixed_site());
    **pat = parse_quote!(#whole);
    let bindings = patterns::readable(&pattern).into_iter().filter(|name| used.contains(name));
    let bindings: Vec<TokenStream> = bindings.map(|name| reports.argument(arguments, &name)).collect();
    quote!(#[allow(unused_mut)] let mut #whole = #whole; #(#attributes)* let #pattern = #whole; #(#bindings)*)
}

/// The function's own `-> Type`, for the sake of error messages, if a closure may have it.
fn closure_output(output: &ReturnType) -> Option<&ReturnType> {
    let is_opaque = liveness::words_in(output.to_token_stream()).any(|word| word == "impl");
    (!is_opaque).then_some(output)
}
