//! What statements, and the patterns in them, may do to variables.

use syn::{Block, Expr, Pat, Stmt};

use super::{Access, Fate, Kind, Place, Uses, liveness, patterns};

impl Uses<'_> {
    /// The value of `let x = ...` or `x = ...`. A place there is copied or moved, and not borrowed anew.
    pub fn add_copied(&mut self, value: &Expr, fate: Fate) {
        let is_field = matches!(value, Expr::Field(_) | Expr::Index(_))
            && Place::of(value).is_some_and(|place| liveness::variable(place.root).is_some());
        self.add(value, Access::Take, if is_field { Fate::Used } else { fate });
    }

    /// A value that is matched against patterns, which may borrow or move its parts.
    pub fn add_matched<'p>(&mut self, value: &Expr, patterns: impl IntoIterator<Item = &'p Pat>) {
        if patterns.into_iter().all(|pattern| patterns::readable(pattern).is_empty()) {
            return self.add(value, Access::Read, Fate::Used);
        }
        let start = self.found.len();
        self.add(value, Access::Take, Fate::Kept);
        self.found[start..].iter_mut().filter(|one| one.may_lend).for_each(|one| one.is_whole = false);
    }

    pub fn add_statement(&mut self, statement: &Stmt, fate_of_tail: Fate) {
        match statement {
            Stmt::Local(local) => {
                let Some(init) = &local.init else { return };
                match &local.pat {
                    Pat::Ident(plain) if plain.by_ref.is_none() => self.add_copied(&init.expr, Fate::Kept),
                    Pat::Type(typed) if Kind::of(&typed.ty) == Kind::Plain => {
                        self.add(&init.expr, Access::Take, Fate::Used)
                    }
                    pattern => self.add_matched(&init.expr, [pattern]),
                }
            }
            Stmt::Expr(expression, Some(_)) => self.add(expression, Access::Take, Fate::Discarded),
            Stmt::Expr(expression, None) => self.add(expression, Access::Take, fate_of_tail),
            Stmt::Macro(call) => self.add_macro(&call.mac, fate_of_tail),
            Stmt::Item(_) => {}
        }
    }

    /// Statements report their own changes. Those of the last expression are left to its parent.
    pub(super) fn add_block(&mut self, block: &Block, fate: Fate) {
        for statement in &block.stmts {
            match statement {
                Stmt::Expr(tail, None) if std::ptr::eq(statement, &block.stmts[block.stmts.len() - 1]) => {
                    self.add(tail, Access::Take, fate);
                }
                _ => self.without_changes(|uses| uses.add_statement(statement, fate)),
            }
        }
    }
}
