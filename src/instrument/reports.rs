//! The code that is added to a function.
//!
//! How a variable is shown depends on its type, which the compiler may learn only further down, as with
//! `let mut items = Vec::new();`. So each place that reads one has a `Site`, and the way to show it is
//! chosen after the whole body.

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::{Ident, Stmt, parse_quote};

use super::{Options, patterns};

pub struct Reports<'a> {
    options: &'a Options<'a>,
    sites: Vec<Ident>,
}

impl<'a> Reports<'a> {
    pub fn new(options: &'a Options<'a>) -> Reports<'a> {
        Reports { options, sites: Vec::new() }
    }

    /// There is none for code that a macro brought from elsewhere.
    pub fn line_number(&self, span: Span) -> Option<u32> {
        let (line, lines) = (span.start().line, &self.options.lines);
        lines.contains(&line).then(|| (line - lines.start() + 1) as u32)
    }

    /// Says that the line of `span` starts. If it never can, the compiler's warning points there.
    pub fn line(&self, span: Span) -> Option<Stmt> {
        let (probe, number) = (&self.options.probe, self.line_number(span)?);
        let located = |mut token: proc_macro2::TokenTree| {
            token.set_span(token.span().located_at(span));
            token
        };
        let statement = quote!(#probe::line(#number);).into_iter().map(located).collect();
        syn::parse2(statement).ok()
    }

    /// Says that a loop starts its next round.
    pub fn next_round(&self, span: Span) -> Option<Stmt> {
        let line = self.line(span)?;
        Some(parse_quote!(#[allow(unreachable_code)] { #line };))
    }

    pub fn set(&mut self, variable: &Ident) -> Stmt {
        let name = patterns::name_of(variable);
        let read = self.read(variable, |site, borrowed| quote!(#site.set(#name, #borrowed)));
        parse_quote!(#read)
    }

    pub fn argument(&mut self, arguments: &Ident, variable: &Ident) -> TokenStream {
        let name = patterns::name_of(variable);
        self.read(variable, |site, borrowed| quote!(#arguments.add(#name, #site, #borrowed)))
    }

    /// After `loop {}`, types are checked and borrows are not. So the site learns the variable's type
    /// without keeping anything borrowed.
    fn read(
        &mut self,
        variable: &Ident,
        report: impl FnOnce(&Ident, &TokenStream) -> TokenStream,
    ) -> TokenStream {
        let site = self.new_site(variable.span());
        let borrowed = quote_spanned!(Span::call_site().located_at(variable.span())=> &#variable);
        let report = report(&site, &borrowed);
        quote! {
            #[allow(unreachable_code)]
            { #report; if false { loop {} #site.has_type_of(#borrowed) } };
        }
    }

    /// If its type cannot be inferred, the error points at `span`.
    pub fn new_site(&mut self, span: Span) -> Ident {
        let site = format_ident!("__site_{}", self.sites.len(), span = Span::mixed_site().located_at(span));
        self.sites.push(site.clone());
        site
    }

    pub fn declarations(&self) -> TokenStream {
        let probe = &self.options.probe;
        let declare = |site: &Ident| quote_spanned!(site.span()=> let #site = #probe::Site::new(););
        self.sites.iter().map(declare).collect()
    }

    /// The compiler takes the first way that fits, as it removes one `&` after another.
    pub fn choices(&self) -> TokenStream {
        let (probe, sites) = (&self.options.probe, &self.sites);
        quote! {
            use #probe::Choose as _;
            #(#sites.is_shown((&&&&&&&#sites.chooser()).best_way());)*
        }
    }
}
