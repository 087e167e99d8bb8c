//! Rewrites a function so that it reports its calls, lines and variables to the probe.
//!
//! The rewriter sees no types, and must not break what compiled. So it reads a variable only where the
//! text alone shows that it is neither moved nor mutably borrowed; `changes` decides that.

mod body;
mod changes;
mod control_flow;
mod function;
mod liveness;
mod methods;
mod patterns;
mod prints;
mod reports;
mod signatures;
mod statement;
mod tokens;
mod uses;
mod variables;

use std::ops::RangeInclusive;

use proc_macro2::TokenStream;

pub use function::trace;
pub use signatures::Signatures;

pub struct Options<'a> {
    /// The path by which the rewritten code reaches the probe.
    pub probe: TokenStream,
    /// The function's own text, if its calls should carry it.
    pub source: Option<&'a str>,
    /// The lines of the file that the reader will see. The first is reported as line 1.
    pub lines: RangeInclusive<usize>,
    /// The functions that are known to exist.
    pub signatures: &'a Signatures,
    /// Whether a variable is read again when it changes, and not only where it is bound.
    pub reports_changes: bool,
}
