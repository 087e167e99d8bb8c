//! What calls may do to their arguments.

use syn::punctuated::Punctuated;
use syn::{Expr, ExprCall, ExprMethodCall, Macro, Token};

use super::super::methods::{self, Effect};
use super::super::signatures::Promise;
use super::{Access, Fate, Kind, Place, Uses, Variable, liveness, variables};

/// These only look at their arguments.
const READING_MACROS: &str = "print println eprint eprintln format panic unreachable todo unimplemented \
    assert assert_eq assert_ne debug_assert debug_assert_eq debug_assert_ne";

impl Uses<'_> {
    pub(super) fn add_call(&mut self, call: &ExprCall, fate: Fate) {
        let arguments: Vec<&Expr> = call.args.iter().collect();
        if let Some(name) = self.function_named_by(&call.func)
            && let Some(promise) = self.signatures.find(name, false, arguments.len())
        {
            return self.add_promised(&arguments, promise, fate);
        }
        self.without_changes(|uses| uses.add(&call.func, Access::Take, fate.or_used()));
        for &argument in &arguments {
            let others = arguments.iter().copied().chain([&*call.func]);
            self.add(argument, Access::Take, self.fate_beside(argument, others, fate));
        }
    }

    pub(super) fn add_method_call(&mut self, call: &ExprMethodCall, fate: Fate) {
        let arguments: Vec<&Expr> = [&*call.receiver].into_iter().chain(&call.args).collect();
        let effect = methods::effect_of(call, fate == Fate::Discarded);
        let promise = self.signatures.find(&call.method, true, arguments.len());
        // A method's name does not say whose it is, so one that takes `self` by value is not trusted.
        if let Some(promise) = promise.filter(|promise| promise.parameters[0].is_reference()) {
            return self.add_promised(&arguments, promise, fate);
        }
        let effect = if promise.is_some() { Effect::Unknown } else { effect };
        let result = if methods::gives_plain_result(call) { Fate::Used } else { fate.or_used() };
        self.add_receiver(&call.receiver, effect, fate, self.fate_beside(&call.receiver, &call.args, result));
        for argument in &call.args {
            self.add(argument, Access::Take, self.fate_beside(argument, arguments.iter().copied(), result));
        }
    }

    fn add_receiver(&mut self, receiver: &Expr, effect: Effect, fate_of_result: Fate, fate: Fate) {
        let place = Place::of(receiver);
        let root = place.as_ref().and_then(|place| self.variable_at(place.root));
        let Some((place, root)) = place.as_ref().zip(root) else {
            return self.add(receiver, Access::Take, fate);
        };
        let cannot_move = root.kind.is_reference() || !place.indices.is_empty();
        // A student's own `pop(self)` may take its list by value, but then its result matters.
        let is_discarded = fate_of_result == Fate::Discarded;
        let is_mut_for_methods = root.is_mut && (is_discarded || !self.reassigned.contains(&root.name));
        let may_be_reference = !root.is_parameter && root.kind == Kind::Unknown;
        let can_be_changed = root.is_mut || may_be_reference || place.has_field;
        match effect {
            Effect::Reads => self.add(receiver, Access::Read, fate),
            Effect::Changes if cannot_move || is_mut_for_methods || (is_discarded && can_be_changed) => {
                self.add(receiver, Access::BorrowMutably, Fate::Used);
            }
            Effect::Lends if is_mut_for_methods || (is_discarded && place.has_field) => {
                self.add(receiver, Access::BorrowMutably, fate);
            }
            Effect::ChangesCell if root.kind == Kind::Shared => self.add(receiver, Access::ChangeCell, fate),
            _ if cannot_move => self.add(receiver, Access::BorrowMutably, fate),
            _ => self.add(receiver, Access::Take, fate),
        }
    }

    pub(super) fn add_macro(&mut self, call: &Macro, fate: Fate) {
        let name = call.path.segments.last().map_or(String::new(), |last| last.ident.to_string());
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        let is_write = name == "write" || name == "writeln";
        match arguments {
            Ok(arguments) if is_write || READING_MACROS.split(' ').any(|known| known == name) => {
                for (index, argument) in arguments.iter().enumerate() {
                    let access = if is_write && index == 0 { Access::BorrowMutably } else { Access::Read };
                    // In `width = 3`, the name is no variable.
                    let value = if let Expr::Assign(named) = argument { &named.right } else { argument };
                    self.add(value, access, Fate::Used);
                }
            }
            Ok(cells) if name == "vec" => {
                cells.iter().for_each(|cell| self.add(cell, Access::Take, fate.or_used()))
            }
            _ => self.add_lost(&liveness::read_by(&syn::parse_quote!(#call))),
        }
    }

    fn add_promised(&mut self, arguments: &[&Expr], promise: &Promise, fate: Fate) {
        let result = if promise.returns_borrow { fate.or_used() } else { Fate::Used };
        for (&argument, kind) in arguments.iter().zip(&promise.parameters) {
            match kind {
                Kind::Shared => self.add(argument, Access::Read, result),
                Kind::Mutable => self.add(argument, Access::BorrowMutably, result),
                Kind::MutableForLifetime => self.add(argument, Access::BorrowMutably, Fate::Kept),
                Kind::Plain => self.add(argument, Access::Take, Fate::Used),
                Kind::Unknown => {
                    self.add(
                        argument,
                        Access::Take,
                        self.fate_beside(argument, arguments.iter().copied(), result),
                    );
                }
            }
        }
    }

    /// A call may store one argument in another, as `list.push(&mut x)` does.
    fn fate_beside<'e>(
        &self,
        argument: &Expr,
        all: impl IntoIterator<Item = &'e Expr>,
        result: Fate,
    ) -> Fate {
        let can_hold = |other: &Expr| {
            let names = liveness::read_by(other);
            let is_number = matches!(other, Expr::Binary(_));
            !is_number
                && self.scope.iter().any(|local| local.can_hold_borrow() && names.contains(&local.name))
        };
        let mut others = all.into_iter().filter(|&other| !std::ptr::eq(other, argument));
        if others.any(can_hold) { Fate::Kept } else { result.or_used() }
    }

    /// The `f` of `f(..)` or `Self::f(..)`, unless it is a variable.
    fn function_named_by<'e>(&self, callee: &'e Expr) -> Option<&'e syn::Ident> {
        let Expr::Path(path) = callee else { return None };
        let names: Vec<&syn::Ident> = path.path.segments.iter().map(|segment| &segment.ident).collect();
        match names[..] {
            [name] if self.variable_at(callee).is_none() => Some(name),
            [owner, name] if owner == "Self" => Some(name),
            _ => None,
        }
    }

    fn variable_at(&self, expression: &Expr) -> Option<&Variable> {
        variables::find(self.scope, liveness::variable(expression)?)
    }
}
