//! Which variables code reads. To report one that it does not would hide the compiler's warning about it.

use std::collections::HashSet;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Block, Expr, Ident, Item, Macro, Stmt};

use super::patterns::{self, name_of};

#[derive(Clone, Default)]
pub struct Names(HashSet<String>);

impl Names {
    pub fn contains(&self, variable: &Ident) -> bool {
        self.0.contains(&name_of(variable))
    }

    pub fn insert(&mut self, variable: &Ident) {
        self.0.insert(name_of(variable));
    }

    pub fn with(mut self, others: &Names) -> Names {
        self.0.extend(others.0.iter().cloned());
        self
    }

    fn remove(&mut self, variable: &Ident) {
        self.0.remove(&name_of(variable));
    }
}

/// The variables from outside a block whose values it reads.
pub fn read_in(block: &Block) -> Names {
    block.stmts.iter().rev().fold(Names::default(), |later, statement| read_from(statement, later))
}

pub fn read_by(expression: &Expr) -> Names {
    let mut names = Names::default();
    names.visit_expr(expression);
    names
}

/// The names that any pattern inside a statement binds.
pub fn bound_within(statement: &Stmt) -> Names {
    Names(patterns::bindings_within(statement).iter().map(|binding| name_of(&binding.ident)).collect())
}

/// The variables whose values are read from a statement on, given those that are read after it.
pub fn read_from(statement: &Stmt, mut later: Names) -> Names {
    match statement {
        Stmt::Local(local) => patterns::bindings(&local.pat).iter().for_each(|new| later.remove(&new.ident)),
        Stmt::Expr(expression, _) => overwritten(expression).into_iter().for_each(|old| later.remove(old)),
        Stmt::Item(_) | Stmt::Macro(_) => {}
    }
    later.visit_stmt(statement);
    later
}

/// The variables that get a new value whichever way an expression goes.
fn overwritten(expression: &Expr) -> Vec<&Ident> {
    fn in_block(block: &Block) -> Vec<&Ident> {
        let statements = block.stmts.iter().map_while(|statement| match statement {
            Stmt::Expr(expression, _) => Some(overwritten(expression)),
            _ => None,
        });
        statements.flatten().collect()
    }
    let branches: Vec<Vec<&Ident>> = match expression {
        Expr::Assign(assignment) => return variable(&assignment.left).into_iter().collect(),
        Expr::Block(inner) => return in_block(&inner.block),
        Expr::If(choice) => {
            let otherwise = choice.else_branch.iter().flat_map(|(_, otherwise)| overwritten(otherwise));
            vec![in_block(&choice.then_branch), otherwise.collect()]
        }
        Expr::Match(choice) => choice.arms.iter().map(|arm| overwritten(&arm.body)).collect(),
        _ => Vec::new(),
    };
    let candidates = branches.first().into_iter().flatten().copied();
    candidates.filter(|name| branches.iter().all(|branch| branch.contains(name))).collect()
}

/// The name, if the expression is nothing but one.
pub fn variable(expression: &Expr) -> Option<&Ident> {
    match expression {
        Expr::Path(path) if path.qself.is_none() => path.path.get_ident(),
        _ => None,
    }
}

/// The identifiers among tokens, with those that a format string captures.
pub fn words_in(tokens: TokenStream) -> impl Iterator<Item = String> {
    tokens.into_iter().flat_map(|token| match token {
        TokenTree::Group(group) => words_in(group.stream()).collect(),
        TokenTree::Ident(word) => vec![name_of(&word)],
        TokenTree::Literal(text) => captured_by(&text.to_string()),
        TokenTree::Punct(_) => Vec::new(),
    })
}

fn captured_by(format: &str) -> Vec<String> {
    let blanks = format.split('{').skip(1).filter_map(|rest| rest.split('}').next());
    let words =
        blanks.flat_map(|blank| blank.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
    words.map(String::from).collect()
}

impl Visit<'_> for Names {
    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Assign(assignment) if variable(&assignment.left).is_some() => {
                self.visit_expr(&assignment.right)
            }
            _ => match variable(expression) {
                Some(name) => self.insert(name),
                None => visit::visit_expr(self, expression),
            },
        }
    }

    fn visit_block(&mut self, block: &Block) {
        self.0.extend(read_in(block).0);
    }

    fn visit_macro(&mut self, call: &Macro) {
        self.0.extend(words_in(call.tokens.clone()));
    }

    fn visit_item(&mut self, item: &Item) {
        if let Item::Macro(definition) = item {
            self.visit_macro(&definition.mac);
        }
    }
}
