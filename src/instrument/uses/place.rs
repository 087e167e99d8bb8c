//! Expressions that name a place in memory.

use syn::{Expr, UnOp};

use super::liveness;

/// An expression such as `x`, `*x` or `x.rows[i]`.
pub struct Place<'a> {
    pub root: &'a Expr,
    pub indices: Vec<&'a Expr>,
    pub has_field: bool,
    /// How many fields, indices and `*` lead from the root to it.
    pub steps: usize,
}

impl<'a> Place<'a> {
    pub fn of(expression: &'a Expr) -> Option<Place<'a>> {
        let mut place = Place { root: expression, indices: Vec::new(), has_field: false, steps: 0 };
        loop {
            place.root = match place.root {
                Expr::Paren(syn::ExprParen { expr, .. }) | Expr::Group(syn::ExprGroup { expr, .. }) => {
                    place.root = expr;
                    continue;
                }
                Expr::Unary(unary) if matches!(unary.op, UnOp::Deref(_)) => &unary.expr,
                Expr::Field(field) => {
                    place.has_field = true;
                    &field.base
                }
                Expr::Index(cell) => {
                    place.indices.push(&cell.index);
                    &cell.expr
                }
                _ => break,
            };
            place.steps += 1;
        }
        let is_place = !std::ptr::eq(place.root, expression) || liveness::variable(expression).is_some();
        is_place.then_some(place)
    }
}
