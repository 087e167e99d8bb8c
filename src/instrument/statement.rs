//! Rewrites what is inside one statement, and finds the variables to report after it.

use syn::{Expr, Ident, Local, Stmt};

use super::body::{Context, Rewriter};
use super::uses::Fate;
use super::variables::{self, Kind};
use super::{changes, liveness, patterns};

impl Rewriter<'_> {
    pub fn statement(
        &mut self,
        statement: &mut Stmt,
        next: Option<&Stmt>,
        is_tail: bool,
        context: &Context,
    ) -> Vec<Ident> {
        if let Stmt::Expr(expression, _) = statement
            && reports_for_itself(expression)
        {
            self.control_flow_statement(expression, context);
            return Vec::new();
        }
        let fate = if is_tail && !context.is_unit { Fate::Kept } else { Fate::Discarded };
        let uses = self.uses(|uses| uses.add_statement(statement, fate));
        let mut changed = self.changed_by(&uses, liveness::bound_within(statement), next, context);
        match statement {
            Stmt::Local(local) => {
                self.operands_of_let(local, context);
                self.note_lent_parts(&uses);
                changed.extend(self.declare(local).into_iter().filter(|name| context.later.contains(name)));
            }
            Stmt::Expr(expression, _) => {
                self.correct_for_assignment(expression, &mut changed, context);
                self.expression(expression, &context.for_value());
                self.note_lent_parts(&uses);
            }
            Stmt::Macro(_) | Stmt::Item(_) => self.note_lent_parts(&uses),
        }
        changed
    }

    /// A variable is safe to read after it gets a new value, but pointless if nothing else reads it.
    fn correct_for_assignment(&self, expression: &Expr, changed: &mut Vec<Ident>, context: &Context) {
        if let Expr::Binary(update) = expression
            && let Some(name) = liveness::variable(&update.left)
            && !context.later.contains(name)
        {
            changed.retain(|other| other != name);
        }
        let Expr::Assign(assignment) = expression else { return };
        for name in changes::assigned_by(assignment) {
            changed.retain(|other| other != name);
            if context.later.contains(name) && variables::find(&self.scope, name).is_some() {
                changed.push(name.clone());
            }
        }
    }

    fn operands_of_let(&mut self, local: &mut Local, context: &Context) {
        let Some(init) = &mut local.init else { return };
        let context = context.for_value();
        self.expression(&mut init.expr, &context);
        if let Some((_, otherwise)) = &mut init.diverge {
            self.expression(otherwise, &context);
        }
    }

    /// Brings the variables of a `let` into scope, and gives those that have a value.
    fn declare(&mut self, local: &Local) -> Vec<Ident> {
        let kind = local.init.as_ref().map_or(Kind::Unknown, |init| Kind::of_value(&init.expr));
        self.scope.extend(variables::declared_by(&local.pat, kind));
        if local.init.is_some() { patterns::readable(&local.pat) } else { Vec::new() }
    }
}

fn reports_for_itself(expression: &Expr) -> bool {
    matches!(
        expression,
        Expr::If(_)
            | Expr::Match(_)
            | Expr::Block(_)
            | Expr::Unsafe(_)
            | Expr::Loop(_)
            | Expr::While(_)
            | Expr::ForLoop(_)
    )
}
