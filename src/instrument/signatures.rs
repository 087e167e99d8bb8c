//! What the signatures in sight promise about the borrows that are passed to them.

use std::collections::HashMap;

use quote::ToTokens;
use syn::{FnArg, ReturnType, Signature, Type};

use super::variables::{Kind, is_plain};

#[derive(Clone, PartialEq)]
pub struct Promise {
    /// `self` comes first.
    pub parameters: Vec<Kind>,
    /// Whether the result may hold one of the borrows.
    pub returns_borrow: bool,
}

/// By name, and by whether it is a method. Functions that share both, and differ, promise nothing.
pub struct Signatures(HashMap<(String, bool), Option<Promise>>);

impl Signatures {
    pub fn find(&self, name: &syn::Ident, is_method: bool, arguments: usize) -> Option<&Promise> {
        let promise = self.0.get(&(name.to_string(), is_method))?.as_ref()?;
        (promise.parameters.len() == arguments).then_some(promise)
    }
}

impl<'a> FromIterator<&'a Signature> for Signatures {
    fn from_iter<I: IntoIterator<Item = &'a Signature>>(signatures: I) -> Signatures {
        let mut promises = HashMap::new();
        for signature in signatures {
            let parameters = signature.inputs.iter().map(|input| Kind::of(type_of(input))).collect();
            let promise = Some(Promise { parameters, returns_borrow: returns_borrow(signature) });
            let key = (signature.ident.to_string(), signature.receiver().is_some());
            let known = promises.entry(key).or_insert(promise.clone());
            if *known != promise {
                *known = None;
            }
        }
        Signatures(promises)
    }
}

pub fn type_of(input: &FnArg) -> &Type {
    match input {
        FnArg::Receiver(receiver) => &receiver.ty,
        FnArg::Typed(parameter) => &parameter.ty,
    }
}

pub fn returns_borrow(signature: &Signature) -> bool {
    match &signature.output {
        ReturnType::Default => false,
        ReturnType::Type(_, result) => !is_plain(result.to_token_stream()),
    }
}
