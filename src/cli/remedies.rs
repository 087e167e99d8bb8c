//! The library's remedies, in terms of flags and commands.

use crate::error::either;
use crate::{Error, Remedy};

/// The error's message, with advice for the command line in place of the library's.
pub fn explain(error: &Error) -> String {
    let message = error.to_string();
    let cause = message.trim_end_matches(&error.advice());
    format!("{cause}{}", either(error.remedies(), with_flags))
}

fn with_flags(remedy: Remedy) -> &'static str {
    match remedy {
        Remedy::FewerMoves => "choose some with --moves",
        Remedy::FewerPoints => "choose a smaller --up-to",
        Remedy::CountMoves => "ask for --format count",
        Remedy::FoldTree => "fold the tree with --depth",
        Remedy::MakePage => "make a page (.html) with `hanoi export`",
        Remedy::GiveSeed => "give one, such as --seed 1",
        Remedy::UseStarter => "`hanoi lesson` writes one to start from",
        Remedy::FewerDisks | Remedy::SmallerInput | Remedy::VectorFormat => remedy.into(),
    }
}
