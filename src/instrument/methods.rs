//! What the standard library's common methods do with the value that they are called on.

use syn::ExprMethodCall;

const READING: &str = "len is_empty get contains contains_key iter clone to_vec to_string to_owned first last \
    front back as_ref as_deref as_str as_slice as_bytes chars keys values is_some is_none is_ok is_err \
    starts_with ends_with split_at split_first split_last join concat borrow";
/// They return `()`, so one whose result is used is a namesake.
const CHANGING: &str = "push swap clear extend extend_from_slice append truncate resize retain dedup fill \
    reverse rotate_left rotate_right sort sort_by sort_by_key sort_unstable copy_from_slice clone_from_slice \
    push_str push_back push_front";
/// Their results borrow nothing from the value.
const EXCHANGING: &str = "pop insert remove swap_remove split_off pop_back pop_front pop_first pop_last take";
const LENDING: &str = "entry drain next get_or_insert get_or_insert_with";
const CHANGING_CELL: &str = "borrow_mut set lock";
/// Whatever they are called on, their results hold no mutable borrow.
const COUNTING: &str =
    "len is_empty contains contains_key is_some is_none is_ok is_err count sum all any to_string";

#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    Reads,
    /// It takes `&mut self`, and the borrow ends with the call.
    Changes,
    /// It takes `&mut self`, and its result holds the borrow.
    Lends,
    /// It changes the value through `&self`.
    ChangesCell,
    Unknown,
}

pub fn effect_of(call: &ExprMethodCall, is_discarded: bool) -> Effect {
    let name = call.method.to_string();
    match (name.as_str(), call.args.len()) {
        // These belong to options, iterators and the entries of maps, not to lists.
        ("insert", 1) => Effect::Lends,
        ("take", 1) | ("insert" | "remove" | "into_mut", 0) => Effect::Unknown,
        _ if has(READING, &name) => Effect::Reads,
        _ if has(EXCHANGING, &name) || (is_discarded && has(CHANGING, &name)) => Effect::Changes,
        _ if has(CHANGING_CELL, &name) => Effect::ChangesCell,
        _ if has(LENDING, &name) || name.ends_with("_mut") => Effect::Lends,
        _ => Effect::Unknown,
    }
}

pub fn gives_plain_result(call: &ExprMethodCall) -> bool {
    has(COUNTING, &call.method.to_string())
}

fn has(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}
