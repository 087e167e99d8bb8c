//! The variables in scope, and what their declarations say of them.

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Expr, Ident, Pat, Type};

use super::patterns;

/// Types that borrow nothing, unless their type arguments do.
const PLAIN_TYPES: &str = "bool char f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize \
    String Vec VecDeque Box Option Result HashMap HashSet BTreeMap BTreeSet";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// `&T`.
    Shared,
    /// `&mut T`, with no named lifetime, so a borrow that is passed as one ends with the call.
    Mutable,
    /// `&'a mut T`.
    MutableForLifetime,
    /// It borrows nothing.
    Plain,
    Unknown,
}

impl Kind {
    pub fn of(declared: &Type) -> Kind {
        match declared {
            Type::Reference(reference) if reference.mutability.is_none() => Kind::Shared,
            Type::Reference(reference) if reference.lifetime.is_none() => Kind::Mutable,
            Type::Reference(_) => Kind::MutableForLifetime,
            _ if is_plain(declared.to_token_stream()) => Kind::Plain,
            _ => Kind::Unknown,
        }
    }

    pub fn of_value(value: &Expr) -> Kind {
        match value {
            Expr::Reference(reference) if reference.mutability.is_some() => Kind::Mutable,
            Expr::Reference(_) => Kind::Shared,
            Expr::Lit(_) | Expr::Binary(_) | Expr::Range(_) => Kind::Plain,
            _ => Kind::Unknown,
        }
    }

    pub fn is_reference(self) -> bool {
        matches!(self, Kind::Shared | Kind::Mutable | Kind::MutableForLifetime)
    }
}

pub fn is_plain(declared: TokenStream) -> bool {
    declared.into_iter().all(|token| match token {
        TokenTree::Group(group) => is_plain(group.stream()),
        TokenTree::Ident(name) => PLAIN_TYPES.split(' ').any(|plain| name == plain),
        TokenTree::Punct(mark) => mark.as_char() != '&',
        TokenTree::Literal(_) => true,
    })
}

#[derive(Clone)]
pub struct Variable {
    pub name: Ident,
    pub kind: Kind,
    pub is_mut: bool,
    pub is_parameter: bool,
    /// A field of it may have been moved or mutably borrowed.
    pub has_lent_part: bool,
}

impl Variable {
    pub fn new(name: Ident, kind: Kind) -> Variable {
        Variable { name, kind, is_mut: false, is_parameter: false, has_lent_part: false }
    }

    /// Whether a borrow of another variable could be stored in it. A parameter outlives them all.
    pub fn can_hold_borrow(&self) -> bool {
        !self.is_parameter && self.kind != Kind::Plain
    }
}

/// The variables of a pattern, whose whole value is of this kind.
pub fn declared_by(pattern: &Pat, kind: Kind) -> Vec<Variable> {
    if let Pat::Type(typed) = pattern {
        return declared_by(&typed.pat, Kind::of(&typed.ty));
    }
    let declare = |binding: &syn::PatIdent| {
        let kind = match (binding.by_ref, binding.mutability) {
            (Some(_), Some(_)) => Kind::Mutable,
            (Some(_), None) => Kind::Shared,
            (None, _) if matches!(pattern, Pat::Ident(_)) || kind == Kind::Plain => kind,
            (None, _) => Kind::Unknown,
        };
        Variable { is_mut: binding.mutability.is_some(), ..Variable::new(binding.ident.clone(), kind) }
    };
    patterns::bindings(pattern).into_iter().map(declare).collect()
}

/// The innermost variable of this name.
pub fn find<'a>(scope: &'a [Variable], name: &Ident) -> Option<&'a Variable> {
    scope.iter().rfind(|variable| variable.name == *name)
}
