//! The variables that patterns bind.

use syn::ext::IdentExt;
use syn::visit::{self, Visit};
use syn::{FieldPat, Ident, Item, Pat, PatIdent, PatOr, Stmt};

use super::tokens::is_conditional;

pub fn name_of(variable: &Ident) -> String {
    variable.unraw().to_string()
}

/// Every name that may be a new variable.
pub fn bindings(pattern: &Pat) -> Vec<&PatIdent> {
    let mut finder = Finder::default();
    finder.visit_pat(pattern);
    finder.0
}

/// The same, for all the patterns inside a statement.
pub fn bindings_within(statement: &Stmt) -> Vec<&PatIdent> {
    let mut finder = Finder::default();
    finder.visit_stmt(statement);
    finder.0
}

/// The bindings that are certainly variables, and can be read at once.
pub fn readable(pattern: &Pat) -> Vec<Ident> {
    let is_constant = |binding: &PatIdent| name_of(&binding.ident).starts_with(char::is_uppercase);
    let overlaps = |binding: &PatIdent| binding.subpat.iter().any(|(_, inner)| !readable(inner).is_empty());
    let variables =
        bindings(pattern).into_iter().filter(|binding| !is_constant(binding) && !overlaps(binding));
    variables.map(|binding| binding.ident.clone()).collect()
}

#[derive(Default)]
struct Finder<'a>(Vec<&'a PatIdent>);

impl<'a> Visit<'a> for Finder<'a> {
    fn visit_pat_ident(&mut self, binding: &'a PatIdent) {
        self.0.push(binding);
        visit::visit_pat_ident(self, binding);
    }

    /// All alternatives bind the same names.
    fn visit_pat_or(&mut self, alternatives: &'a PatOr) {
        self.visit_pat(&alternatives.cases[0]);
    }

    fn visit_field_pat(&mut self, field: &'a FieldPat) {
        if !is_conditional(field) {
            self.visit_pat(&field.pat);
        }
    }

    fn visit_item(&mut self, _: &'a Item) {}
}
