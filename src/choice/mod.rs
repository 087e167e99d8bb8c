//! Enums that users choose by name: on the command line, in files and in the page.
//!
//! Such an enum derives its names from `strum`, and reads them with [`choose`].

pub mod names;

use crate::{Error, Result};

/// The choice that a text names, in any letter case. `kind` says what is chosen, such as "theme".
pub fn choose<T: Copy + Into<&'static str>>(kind: &'static str, all: &[T], text: &str) -> Result<T> {
    let choices: Vec<&str> = all.iter().map(|&choice| choice.into()).collect();
    match choices.iter().position(|name| name.eq_ignore_ascii_case(text.trim())) {
        Some(index) => Ok(all[index]),
        None => Err(Error::UnknownName { kind, name: text.into(), choices }),
    }
}
