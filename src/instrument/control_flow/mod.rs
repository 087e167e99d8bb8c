//! Adds reports to branches and loops, wherever they are in an expression.

mod branches;
mod heads;
mod loops;

use syn::visit_mut::{self, VisitMut};
use syn::{Expr, FieldValue, Pat};

use super::body::{Context, Rewriter};
use super::changes::Contents;
use super::tokens::{is_conditional, start_of};
use super::uses::{Access, Fate, Place, Use};
use super::variables::{self, Kind, Variable};
use super::{liveness, patterns};

impl Rewriter<'_> {
    /// The borrows that its heads take end with it, unless it hands them to code outside.
    pub fn control_flow_statement(&mut self, expression: &mut Expr, context: &Context) {
        let (before, contents) = (self.scope.clone(), Contents::of(expression));
        let mentioned = liveness::read_by(expression).with(&contents.written);
        let is_holder =
            |variable: &Variable| variable.can_hold_borrow() && mentioned.contains(&variable.name);
        let hands_on = before.iter().any(is_holder)
            || !context.is_unit
            || (contents.has_jump_with_value && self.returns_borrow);
        self.expression(expression, context);
        for (variable, earlier) in self.scope.iter_mut().zip(before) {
            if variable.kind == Kind::Mutable && !hands_on {
                variable.has_lent_part = earlier.has_lent_part;
            }
        }
    }

    pub fn expression(&mut self, expression: &mut Expr, context: &Context) {
        match expression {
            _ if is_conditional(expression) => {}
            // Their code runs at another time, or in another call.
            Expr::Closure(_) | Expr::Async(_) | Expr::Const(_) => {}
            Expr::Repeat(array) => self.operand(&mut array.expr, context),
            Expr::Block(inner) => self.block(&mut inner.block, context),
            Expr::Unsafe(inner) => self.block(&mut inner.block, context),
            Expr::If(choice) => self.branches(choice, context),
            Expr::Match(choice) => self.arms(choice, context),
            Expr::Loop(_) | Expr::While(_) | Expr::ForLoop(_) => self.any_loop(expression, context),
            Expr::Continue(jump) => *expression = self.next_round_before(jump),
            _ => visit_mut::visit_expr_mut(&mut Operands { rewriter: self, context }, expression),
        }
    }

    fn operand(&mut self, operand: &mut Expr, context: &Context) {
        self.expression(operand, &Context { is_in_operand: true, ..context.for_value() });
    }
}

/// Rewrites each expression that is directly inside another.
struct Operands<'a, 'b> {
    rewriter: &'a mut Rewriter<'b>,
    context: &'a Context,
}

impl VisitMut for Operands<'_, '_> {
    fn visit_expr_mut(&mut self, operand: &mut Expr) {
        self.rewriter.operand(operand, self.context);
    }

    fn visit_field_value_mut(&mut self, field: &mut FieldValue) {
        if !is_conditional(field) {
            self.visit_expr_mut(&mut field.expr);
        }
    }

    // An expression in any of these is a constant.
    fn visit_attribute_mut(&mut self, _: &mut syn::Attribute) {}
    fn visit_generic_argument_mut(&mut self, _: &mut syn::GenericArgument) {}
    fn visit_pat_mut(&mut self, _: &mut Pat) {}
    fn visit_type_mut(&mut self, _: &mut syn::Type) {}
}
