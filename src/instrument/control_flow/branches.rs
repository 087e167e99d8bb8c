//! Adds reports to the branches of an `if` and the arms of a `match`.

use std::mem;

use syn::{Arm, Block, Expr, ExprBinary, ExprIf, ExprMatch, Stmt, parse_quote};

use super::heads::{Head, bind_tests};
use super::{Context, Kind, Place, Rewriter, is_conditional, liveness, start_of};

impl Rewriter<'_> {
    pub(super) fn branches(&mut self, choice: &mut ExprIf, context: &Context) {
        let head = self.condition(&mut choice.cond, context);
        let is_unit = context.is_unit || choice.else_branch.is_none();
        self.body(&mut choice.then_branch, head, None, &Context { is_unit, ..context.clone() });
        let Some((_, otherwise)) = &mut choice.else_branch else { return };
        if let Expr::If(_) = **otherwise {
            **otherwise = parse_quote!({ #otherwise });
        }
        self.expression(otherwise, context);
    }

    pub(super) fn arms(&mut self, choice: &mut ExprMatch, context: &Context) {
        let patterns = choice.arms.iter().map(|arm| &arm.pat);
        let uses = self.uses(|uses| uses.add_matched(&choice.expr, patterns));
        let head = self.head(&mut choice.expr, &uses, context);
        for mut arm in mem::take(&mut choice.arms) {
            if !is_conditional(&arm) {
                choice.arms.extend(self.arm(&mut arm, head.clone(), context));
            }
            choice.arms.push(arm);
        }
    }

    /// Gives another arm to put before it, if it needs one.
    fn arm(&mut self, arm: &mut Arm, mut head: Head, context: &Context) -> Option<Arm> {
        head.bind(&arm.pat, Kind::Unknown);
        if let Some((_, guard)) = &arm.guard {
            let mut tests = Head::default();
            bind_tests(guard, &mut tests);
            head.changed.clear();
            head.variables.extend(tests.variables);
        }
        let start = start_of(&arm.pat);
        let (mut body, line) = (as_block(&arm.body), self.line(start, context));
        if Place::of(&arm.body).is_some() || is_drop(&arm.body) {
            head.changed.clear();
            return report_in_guard(arm, &self.opening(&head, &body, line));
        }
        self.body(&mut body, head, line, &Context { line: Some(start.start().line), ..context.clone() });
        *arm.body = Expr::Block(syn::ExprBlock { attrs: Vec::new(), label: None, block: body });
        None
    }
}

/// The compiler excuses a needless `drop(..)` only if it is an arm's whole body.
fn is_drop(body: &Expr) -> bool {
    matches!(body, Expr::Call(call) if liveness::variable(&call.func).is_some_and(|name| name == "drop"))
}

fn as_block(body: &Expr) -> Block {
    match body {
        Expr::Block(plain) if plain.label.is_none() && plain.attrs.is_empty() => plain.block.clone(),
        _ => Block { brace_token: Default::default(), stmts: vec![Stmt::Expr(body.clone(), None)] },
    }
}

/// `=> x` may borrow `x` anew, where `=> { report; x }` would move it. So a guard reports: the arm's own,
/// or that of a twin that is never taken.
fn report_in_guard(arm: &mut Arm, reports: &[Stmt]) -> Option<Arm> {
    let Some((_, guard)) = &mut arm.guard else {
        let pattern = &arm.pat;
        return Some(parse_quote!(#[allow(warnings, unused)] #pattern if { #(#reports)* false } => loop {},));
    };
    let right = parse_quote!({ #(#reports)* true });
    **guard =
        Expr::Binary(ExprBinary { attrs: Vec::new(), left: guard.clone(), op: parse_quote!(&&), right });
    None
}
