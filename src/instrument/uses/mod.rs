//! What an expression may do to each variable that it names. Where the text leaves a doubt, it assumes
//! the worst.

mod calls;
mod place;
mod statements;

use syn::visit::{self, Visit};
use syn::{BinOp, Block, Expr, Ident, Item, Macro};

pub use place::Place;

use super::liveness::{self, Names};
use super::variables::{self, Kind, Variable};
use super::{Signatures, patterns};

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Read,
    /// Through a `Cell` or the like.
    ChangeCell,
    /// As the left side of `=` or `+=`.
    Write,
    BorrowMutably,
    /// By value. That is a copy, a move or a new borrow, depending on the type.
    Take,
}

/// What becomes of an expression's value.
#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Discarded,
    /// It is gone by the end of the statement.
    Used,
    /// It may outlive the statement, with any borrow that it holds.
    Kept,
}

pub struct Use {
    pub name: Ident,
    /// Of the whole variable, as in `grid[0][1]`, rather than of one field.
    pub is_whole: bool,
    pub may_change: bool,
    /// The variable may be moved or mutably borrowed afterwards.
    pub may_lend: bool,
}

pub struct Uses<'a> {
    pub scope: &'a [Variable],
    pub signatures: &'a Signatures,
    /// The variables that are given a new value somewhere in the function.
    pub reassigned: &'a Names,
    pub found: Vec<Use>,
}

impl Uses<'_> {
    pub fn add(&mut self, expression: &Expr, access: Access, fate: Fate) {
        if let Some(place) = Place::of(expression) {
            place.indices.iter().for_each(|index| self.add(index, Access::Take, Fate::Used));
            return match liveness::variable(place.root) {
                Some(name) => self.add_place(name, &place, access, fate),
                None => self.add(place.root, Access::Take, fate.or_used()),
            };
        }
        match expression {
            Expr::Reference(borrow) => {
                let access = if borrow.mutability.is_some() { Access::BorrowMutably } else { Access::Read };
                self.add(&borrow.expr, access, fate.or_used());
            }
            Expr::Assign(assignment) => {
                self.add_copied(&assignment.right, Fate::Kept);
                self.add(&assignment.left, Access::Write, Fate::Used);
            }
            Expr::Binary(operation) => {
                let (left, right) = accesses_of(operation.op);
                self.add(&operation.left, left, Fate::Used);
                self.add(&operation.right, right, Fate::Used);
            }
            Expr::Call(call) => self.add_call(call, fate),
            Expr::MethodCall(call) => self.add_method_call(call, fate),
            Expr::Macro(call) => self.add_macro(&call.mac, fate),
            Expr::Try(attempt) => self.add(&attempt.expr, Access::Take, fate),
            Expr::Let(test) => self.add_matched(&test.expr, [&*test.pat]),
            Expr::If(choice) => {
                self.add(&choice.cond, Access::Take, Fate::Used);
                self.add_block(&choice.then_branch, fate);
                choice.else_branch.iter().for_each(|(_, otherwise)| self.add(otherwise, Access::Take, fate));
            }
            Expr::Match(choice) => {
                self.add_matched(&choice.expr, choice.arms.iter().map(|arm| &arm.pat));
                for arm in &choice.arms {
                    arm.guard.iter().for_each(|(_, guard)| self.add_unreported(guard, Fate::Used));
                    self.add(&arm.body, Access::Take, fate);
                }
            }
            Expr::Block(inner) => self.add_block(&inner.block, fate),
            Expr::Closure(closure) if closure.capture.is_some() => {
                self.add_lost(&liveness::read_by(expression))
            }
            Expr::Closure(closure) => self.add_closure(&closure.body, fate),
            Expr::Async(_) => self.add_lost(&liveness::read_by(expression)),
            Expr::Return(_)
            | Expr::Break(_)
            | Expr::Loop(_)
            | Expr::While(_)
            | Expr::ForLoop(_)
            | Expr::Unsafe(_) => {
                self.without_changes(|uses| uses.add_operands(expression, Access::Take, Fate::Kept));
            }
            Expr::RawAddr(pointer) => self.add(&pointer.expr, Access::BorrowMutably, Fate::Kept),
            // On the left of `=`, a tuple or an array stands for each of its parts.
            _ if access == Access::Write => self.add_operands(expression, access, Fate::Used),
            _ => self.add_operands(expression, Access::Take, fate.or_used()),
        }
    }

    /// A closure borrows what it changes for as long as it lives.
    fn add_closure(&mut self, body: &Expr, fate: Fate) {
        if fate == Fate::Kept {
            return self.add_lost(&liveness::read_by(body));
        }
        self.add(body, Access::Take, Fate::Used);
    }

    fn add_unreported(&mut self, expression: &Expr, fate: Fate) {
        self.without_changes(|uses| uses.add(expression, Access::Take, fate));
    }

    fn without_changes(&mut self, add: impl FnOnce(&mut Self)) {
        let start = self.found.len();
        add(self);
        self.found[start..].iter_mut().for_each(|one| one.may_change = false);
    }

    /// Anything may have happened to these.
    fn add_lost(&mut self, names: &Names) {
        for variable in self.scope.iter().filter(|variable| names.contains(&variable.name)) {
            let name = variable.name.clone();
            self.found.push(Use { name, is_whole: false, may_change: false, may_lend: true });
        }
    }

    fn add_operands(&mut self, expression: &Expr, access: Access, fate: Fate) {
        visit::visit_expr(&mut Operands { uses: self, access, fate }, expression);
    }

    fn add_place(&mut self, name: &Ident, place: &Place, access: Access, fate: Fate) {
        let Some(variable) = variables::find(self.scope, name) else { return };
        let is_kept = fate == Fate::Kept || variable.kind == Kind::MutableForLifetime;
        let is_bare = place.steps == 0;
        let cannot_move = !place.indices.is_empty() || (variable.kind.is_reference() && !is_bare);
        let (may_change, may_lend) = match access {
            Access::Read => (false, false),
            Access::Write => (true, false),
            Access::ChangeCell => (fate != Fate::Kept, false),
            _ if variable.kind == Kind::Shared => (false, false),
            Access::BorrowMutably => (true, is_kept),
            Access::Take if cannot_move => (false, is_kept),
            Access::Take => (is_bare && variable.kind != Kind::Plain, true),
        };
        self.found.push(Use { name: name.clone(), is_whole: !place.has_field, may_change, may_lend });
    }
}

impl Fate {
    fn or_used(self) -> Fate {
        if self == Fate::Kept { Fate::Kept } else { Fate::Used }
    }
}

fn accesses_of(operator: BinOp) -> (Access, Access) {
    use BinOp::*;
    match operator {
        Eq(_) | Ne(_) | Lt(_) | Le(_) | Gt(_) | Ge(_) => (Access::Read, Access::Read),
        AddAssign(_) | SubAssign(_) | MulAssign(_) | DivAssign(_) | RemAssign(_) | BitXorAssign(_)
        | BitAndAssign(_) | BitOrAssign(_) | ShlAssign(_) | ShrAssign(_) => (Access::Write, Access::Take),
        _ => (Access::Take, Access::Take),
    }
}

/// Adds each expression and block that is directly inside another.
struct Operands<'a, 'b> {
    uses: &'a mut Uses<'b>,
    access: Access,
    fate: Fate,
}

impl Visit<'_> for Operands<'_, '_> {
    fn visit_expr(&mut self, operand: &Expr) {
        self.uses.add(operand, self.access, self.fate);
    }

    fn visit_block(&mut self, block: &Block) {
        self.uses.add_block(block, self.fate);
    }

    fn visit_macro(&mut self, call: &Macro) {
        self.uses.add_macro(call, self.fate);
    }

    fn visit_item(&mut self, _: &Item) {}
}
