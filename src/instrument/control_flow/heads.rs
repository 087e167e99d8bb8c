//! The part of an `if`, a `match` or a loop that runs before its body.

use syn::{BinOp, Block, Expr, Ident, Pat, Stmt};

use super::{Access, Context, Fate, Kind, Rewriter, Use, Variable, liveness, patterns, variables};

/// What the head of an `if`, a `match` or a loop does before a body starts.
#[derive(Clone, Default)]
pub struct Head {
    pub variables: Vec<Variable>,
    /// The new variables that are safe to read.
    bound: Vec<Ident>,
    pub changed: Vec<Ident>,
}

impl Head {
    pub fn bind(&mut self, pattern: &Pat, kind: Kind) {
        let variables = variables::declared_by(pattern, kind);
        self.changed.retain(|name| variables::find(&variables, name).is_none());
        self.variables.extend(variables);
        self.bound.extend(patterns::readable(pattern));
    }
}

impl Rewriter<'_> {
    pub(super) fn head(&mut self, value: &mut Expr, uses: &[Use], context: &Context) -> Head {
        let rebound = liveness::bound_within(&Stmt::Expr(value.clone(), None));
        let changed = self.changed_by(uses, rebound, None, context);
        self.operand(value, context);
        self.note_lent_parts(uses);
        Head { changed, ..Head::default() }
    }

    pub(super) fn condition(&mut self, condition: &mut Expr, context: &Context) -> Head {
        let uses = self.uses(|uses| uses.add(condition, Access::Take, Fate::Used));
        let original = condition.clone();
        let mut head = self.head(condition, &uses, context);
        bind_tests(&original, &mut head);
        head
    }

    /// Starts a body with what its head has bound and changed, and then with `line`.
    pub(super) fn body(&mut self, body: &mut Block, head: Head, line: Option<Stmt>, context: &Context) {
        let opening = self.opening(&head, body, line);
        let outer_variables = self.scope.len();
        self.scope.extend(head.variables);
        self.block(body, context);
        self.scope.truncate(outer_variables);
        body.stmts.splice(0..0, opening);
    }

    pub(super) fn opening(&mut self, head: &Head, body: &Block, line: Option<Stmt>) -> Vec<Stmt> {
        let used = liveness::read_in(body);
        let bound = head.bound.iter().filter(|name| used.contains(name));
        head.changed.iter().chain(bound).map(|variable| self.reports.set(variable)).chain(line).collect()
    }
}

/// Adds the variables of each `let` in a condition. A later test may move or borrow those that it names.
pub fn bind_tests(condition: &Expr, head: &mut Head) {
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
