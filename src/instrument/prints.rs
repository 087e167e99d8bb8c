//! Sends `print!` and `println!` through the probe.

use proc_macro2::TokenStream;
use quote::quote;
use syn::visit_mut::{self, VisitMut};
use syn::{Block, Expr, Item, Macro, Stmt, StmtMacro, parse_quote};

pub fn redirect(body: &mut Block, probe: &TokenStream) {
    Redirector { probe }.visit_block_mut(body);
}

struct Redirector<'a> {
    probe: &'a TokenStream,
}

impl Redirector<'_> {
    fn replacement(&self, call: &Macro) -> Option<TokenStream> {
        let path: Vec<String> = call.path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        let ending = match path.join("::").trim_start_matches("std::") {
            "print" => "",
            "println" => "\n",
            _ => return None,
        };
        let is_empty_line = call.tokens.is_empty() && ending == "\n";
        let arguments = if is_empty_line { &quote!("") } else { &call.tokens };
        // With the span of the macro's name, a mistake in its arguments is reported there.
        let span = call.path.segments.last()?.ident.span();
        let (probe, text) = (self.probe, quote::quote_spanned!(span=> ::core::format_args!(#arguments)));
        Some(quote!({ #probe::print(#text, #ending); }))
    }
}

impl VisitMut for Redirector<'_> {
    fn visit_stmt_mut(&mut self, statement: &mut Stmt) {
        if let Stmt::Macro(StmtMacro { attrs, mac, semi_token }) = statement
            && let Some(block) = self.replacement(mac)
        {
            *statement = Stmt::Expr(parse_quote!(#(#attrs)* #block), *semi_token);
        } else {
            visit_mut::visit_stmt_mut(self, statement);
        }
    }

    fn visit_expr_mut(&mut self, expression: &mut Expr) {
        if let Expr::Macro(call) = expression
            && let Some(block) = self.replacement(&call.mac)
        {
            let attributes = &call.attrs;
            *expression = parse_quote!(#(#attributes)* #block);
        } else {
            visit_mut::visit_expr_mut(self, expression);
        }
    }

    /// A nested function has its own `#[traced]`, or none.
    fn visit_item_mut(&mut self, _: &mut Item) {}
}
