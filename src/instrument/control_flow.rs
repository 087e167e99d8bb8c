//! Adds reports to branches and loops, wherever they are in an expression.

use proc_macro2::Span;
use syn::visit_mut::{self, VisitMut};
use syn::{Arm, BinOp, Block, Expr, ExprIf, FieldValue, Ident, Label, Pat, Stmt, parse_quote};

use super::body::{Context, Rewriter};
use super::changes::Contents;
use super::liveness::{self, Names};
use super::patterns;
use super::tokens::{is_conditional, start_of};
use super::uses::{Access, Fate, Use};
use super::variables::{self, Kind, Variable};

/// What the head of an `if`, a `match` or a loop does before a body starts.
#[derive(Clone, Default)]
struct Head {
    variables: Vec<Variable>,
    /// The new variables that are safe to read.
    bound: Vec<Ident>,
    changed: Vec<Ident>,
}

impl Head {
    fn bind(&mut self, pattern: &Pat, kind: Kind) {
        let variables = variables::declared_by(pattern, kind);
        self.changed.retain(|name| variables::find(&variables, name).is_none());
        self.variables.extend(variables);
        self.bound.extend(patterns::readable(pattern));
    }
}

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
        let in_loop = |whole: &Expr| Context {
            later: liveness::read_by(whole).with(&context.later),
            ..context.clone()
        };
        match expression {
            _ if is_conditional(expression) => {}
            // Their code runs at another time, or in another call.
            Expr::Closure(_) | Expr::Async(_) | Expr::Const(_) => {}
            Expr::Repeat(array) => self.operand(&mut array.expr, context),
            Expr::Block(inner) => self.block(&mut inner.block, context),
            Expr::Unsafe(inner) => self.block(&mut inner.block, context),
            Expr::If(choice) => self.branches(choice, context),
            Expr::Match(choice) => {
                let uses =
                    self.uses(|uses| uses.add_matched(&choice.expr, choice.arms.iter().map(|arm| &arm.pat)));
                let head = self.head(&mut choice.expr, &uses, context);
                for arm in choice.arms.iter_mut().filter(|arm| !is_conditional(arm)) {
                    self.arm(arm, head.clone(), context);
                }
            }
            Expr::Loop(_) | Expr::While(_) | Expr::ForLoop(_) => {
                let context = in_loop(expression);
                self.any_loop(expression, &context);
            }
            Expr::Continue(jump) => {
                let target =
                    self.loops.iter().rfind(|(label, _)| jump.label.is_none() || *label == jump.label);
                let line = target.and_then(|&(_, start)| self.reports.next_round(start));
                *expression = parse_quote!({ #line #jump });
            }
            _ => visit_mut::visit_expr_mut(&mut Operands { rewriter: self, context }, expression),
        }
    }

    fn operand(&mut self, operand: &mut Expr, context: &Context) {
        self.expression(operand, &Context { is_unit: false, is_in_operand: true, ..context.clone() });
    }

    fn head(&mut self, value: &mut Expr, uses: &[Use], context: &Context) -> Head {
        let mut rebound = Names::default();
        let statement = Stmt::Expr(value.clone(), None);
        patterns::bindings_within(&statement).iter().for_each(|binding| rebound.insert(&binding.ident));
        let changed = self.changed_by(uses, rebound, None, context);
        self.operand(value, context);
        self.note_lent_parts(uses);
        Head { changed, ..Head::default() }
    }

    fn condition(&mut self, condition: &mut Expr, context: &Context) -> Head {
        let uses = self.uses(|uses| uses.add(condition, Access::Take, Fate::Used));
        let original = condition.clone();
        let mut head = self.head(condition, &uses, context);
        bind_tests(&original, &mut head);
        head
    }

    fn branches(&mut self, choice: &mut ExprIf, context: &Context) {
        let head = self.condition(&mut choice.cond, context);
        let is_unit = context.is_unit || choice.else_branch.is_none();
        self.body(&mut choice.then_branch, head, None, &Context { is_unit, ..context.clone() });
        let Some((_, otherwise)) = &mut choice.else_branch else { return };
        if let Expr::If(_) = **otherwise {
            **otherwise = parse_quote!({ #otherwise });
        }
        self.expression(otherwise, context);
    }

    fn arm(&mut self, arm: &mut Arm, mut head: Head, context: &Context) {
        head.bind(&arm.pat, Kind::Unknown);
        if let Some((_, guard)) = &arm.guard {
            let mut tests = Head::default();
            bind_tests(guard, &mut tests);
            head.changed.clear();
            head.variables.extend(tests.variables);
        }
        let start = start_of(&arm.pat);
        let mut body = match &*arm.body {
            Expr::Block(plain) if plain.label.is_none() && plain.attrs.is_empty() => plain.block.clone(),
            other => Block { brace_token: Default::default(), stmts: vec![Stmt::Expr(other.clone(), None)] },
        };
        let line = self.line(start, context);
        self.body(&mut body, head, line, &Context { line: Some(start.start().line), ..context.clone() });
        *arm.body = Expr::Block(syn::ExprBlock { attrs: Vec::new(), label: None, block: body });
    }

    fn any_loop(&mut self, expression: &mut Expr, context: &Context) {
        let start = start_of(expression);
        match expression {
            Expr::Loop(endless) => {
                self.rounds(&mut endless.body, &endless.label, start, Head::default(), context)
            }
            Expr::While(repeated) => {
                let head = self.condition(&mut repeated.cond, context);
                self.rounds(&mut repeated.body, &repeated.label, start, head, context);
            }
            Expr::ForLoop(each) => {
                let uses = self.uses(|uses| uses.add(&each.expr, Access::Take, Fate::Kept));
                let kind = if matches!(*each.expr, Expr::Range(_)) { Kind::Plain } else { Kind::Unknown };
                let mut head = self.head(&mut each.expr, &uses, context);
                head.changed.clear();
                head.bind(&each.pat, kind);
                self.rounds(&mut each.body, &each.label, start, head, context);
            }
            _ => unreachable!("it is called for loops"),
        }
    }

    /// Each round ends by reporting the loop's own line, so that even an empty loop can be stopped.
    fn rounds(
        &mut self,
        body: &mut Block,
        label: &Option<Label>,
        start: Span,
        head: Head,
        context: &Context,
    ) {
        self.loops.push((label.as_ref().map(|label| label.name.clone()), start));
        self.body(body, head, None, &Context { line: None, is_unit: true, ..context.clone() });
        self.loops.pop();
        let next_round = self.reports.next_round(start);
        *body = parse_quote!({ #body #next_round });
    }

    /// Starts a body with what its head has bound and changed, and then with `line`.
    fn body(&mut self, body: &mut Block, head: Head, line: Option<Stmt>, context: &Context) {
        let (outer_variables, used) = (self.scope.len(), liveness::read_in(body));
        self.scope.extend(head.variables);
        self.block(body, context);
        self.scope.truncate(outer_variables);
        let variables = head.changed.iter().chain(head.bound.iter().filter(|name| used.contains(name)));
        let reports: Vec<Stmt> = variables.map(|variable| self.reports.set(variable)).chain(line).collect();
        body.stmts.splice(0..0, reports);
    }
}

/// Adds the variables of each `let` in a condition. A later test may move or borrow those that it names.
fn bind_tests(condition: &Expr, head: &mut Head) {
    match condition {
        Expr::Let(test) => head.bind(&test.pat, Kind::Unknown),
        Expr::Binary(both) if matches!(both.op, BinOp::And(_)) => {
            bind_tests(&both.left, head);
            let named_later = liveness::read_by(&both.right);
            head.bound.retain(|name| !named_later.contains(name));
            head.variables.iter_mut().for_each(|variable| variable.has_lent_part = true);
            bind_tests(&both.right, head);
        }
        _ => {}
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
