//! Which variables to read again after a statement: those that it may have changed, if that is safe.

use syn::visit::{self, Visit};
use syn::{Block, Expr, ExprAssign, Ident, Stmt};

use super::liveness::{self, Names};
use super::uses::{Place, Use};
use super::variables::{self, Variable};

/// What is known around a statement, besides its own uses.
pub struct Surroundings<'a> {
    pub scope: &'a [Variable],
    /// The names that the statement binds itself, which hide those in scope.
    pub rebound: Names,
    pub next: Option<&'a Stmt>,
    /// The statement is inside an expression that may have borrowed a field already.
    pub is_in_operand: bool,
}

pub fn readable_after(uses: &[Use], around: &Surroundings) -> Vec<Ident> {
    let used_next = around.next.and_then(first_used_by);
    let is_safe = |name: &Ident| {
        let Some(variable) = variables::find(around.scope, name) else { return false };
        let own = || uses.iter().filter(|one| one.name == *name);
        // Code that changes the whole variable compiles only if no part of it is lent.
        let has_all_parts = own().all(|one| one.is_whole || !one.may_change)
            || !(variable.has_lent_part || around.is_in_operand);
        used_next == Some(name) || (has_all_parts && !own().any(|one| one.may_lend))
    };
    let mut readable = Vec::new();
    for Use { name, .. } in uses.iter().filter(|one| one.may_change) {
        if !readable.contains(name) && !around.rebound.contains(name) && is_safe(name) {
            // If the value has moved, the compiler's error belongs at its next use.
            readable.push(used_next.filter(|next| *next == name).unwrap_or(name).clone());
        }
    }
    readable
}

/// The variable that a statement uses before anything else, if it uses the whole of it. It can then
/// be read just before the statement.
fn first_used_by(statement: &Stmt) -> Option<&Ident> {
    match statement {
        Stmt::Local(local) if local.attrs.is_empty() => first_operand(&local.init.as_ref()?.expr),
        Stmt::Expr(expression, _) => first_operand(expression),
        _ => None,
    }
}

fn first_operand(expression: &Expr) -> Option<&Ident> {
    match expression {
        Expr::Call(call) if call.attrs.is_empty() && matches!(*call.func, Expr::Path(_)) => {
            whole(call.args.first()?)
        }
        Expr::MethodCall(call) if call.attrs.is_empty() => whole(&call.receiver),
        Expr::If(choice) if choice.attrs.is_empty() => first_operand(&choice.cond),
        Expr::Binary(operation) => first_operand(&operation.left),
        Expr::Try(attempt) => first_operand(&attempt.expr),
        _ => None,
    }
}

fn whole(operand: &Expr) -> Option<&Ident> {
    match operand {
        Expr::Reference(borrow) => whole(&borrow.expr),
        Expr::Index(part) if matches!(*part.index, Expr::Range(_)) => whole(&part.expr),
        _ => liveness::variable(operand).or_else(|| first_operand(operand)),
    }
}

/// The variables that an assignment gives whole new values, as `(a, b) = (b, a)` does.
pub fn assigned_by(assignment: &ExprAssign) -> Vec<&Ident> {
    match &*assignment.left {
        Expr::Tuple(targets) => targets.elems.iter().filter_map(liveness::variable).collect(),
        target => liveness::variable(target).into_iter().collect(),
    }
}

/// What a function, or a part of one, contains anywhere.
#[derive(Default)]
pub struct Contents {
    /// Variables that get whole new values.
    pub reassigned: Names,
    /// Variables that get new values, or whose parts do.
    pub written: Names,
    pub has_jump_with_value: bool,
    /// Its uses of variables cannot be seen where it is called.
    pub defines_macro: bool,
}

impl Contents {
    pub fn of_block(block: &Block) -> Contents {
        let mut contents = Contents::default();
        contents.visit_block(block);
        contents
    }

    pub fn of(expression: &Expr) -> Contents {
        let mut contents = Contents::default();
        contents.visit_expr(expression);
        contents
    }
}

impl Visit<'_> for Contents {
    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Assign(assignment) => {
                assigned_by(assignment).into_iter().for_each(|name| self.reassigned.insert(name));
                assigned_by(assignment).into_iter().for_each(|name| self.written.insert(name));
                let root = Place::of(&assignment.left).and_then(|place| liveness::variable(place.root));
                root.into_iter().for_each(|name| self.written.insert(name));
            }
            Expr::Return(syn::ExprReturn { expr, .. }) | Expr::Break(syn::ExprBreak { expr, .. }) => {
                self.has_jump_with_value |= expr.is_some();
            }
            _ => {}
        }
        visit::visit_expr(self, expression);
    }

    fn visit_item_macro(&mut self, _: &syn::ItemMacro) {
        self.defines_macro = true;
    }
}
