//! A traced value, as text of bounded length. Like the probe, it needs only the standard library.

use std::any::type_name;
use std::fmt::{self, Debug, Write};

/// Formatting stops here, so that a huge or cyclic value costs little more than a small one.
pub const LONGEST: usize = 1500;

#[doc(hidden)]
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Shown {
    pub(crate) text: String,
    /// Values that were cut short may differ, though they look the same.
    pub(crate) is_whole: bool,
    pub(crate) is_peg: bool,
    /// Where the value is, after following references. A scalar has none.
    pub(crate) id: Option<u64>,
    /// For a list: the address of its first cell, counted in cells.
    pub(crate) start: Option<u64>,
    /// Whether the variable is a reference.
    pub(crate) is_borrowed: bool,
}

struct Bounded(String);

impl Write for Bounded {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if text.len() <= LONGEST - self.0.len() {
            self.0.push_str(text);
            return Ok(());
        }
        let fitting = (0..=LONGEST - self.0.len()).rfind(|&end| text.is_char_boundary(end));
        self.0.push_str(&text[..fitting.unwrap_or(0)]);
        Err(fmt::Error)
    }
}

pub fn is_reference<T: ?Sized>() -> bool {
    type_name::<T>().starts_with('&')
}

impl Shown {
    /// The value's text, with nothing about where it is.
    pub fn of<T: Debug + ?Sized>(value: &T) -> Shown {
        let referent = type_name::<T>().trim_start_matches('&').trim_start_matches("mut ");
        let is_peg = referent.starts_with("hanoi_lab::") && referent.ends_with("::Peg");
        Shown { is_peg, is_borrowed: is_reference::<T>(), ..Shown::formatted(&value) }
    }

    /// Stands for a value without `Debug`.
    pub(crate) fn hidden() -> Shown {
        Shown {
            text: "…".into(), is_whole: false, is_peg: false, id: None, start: None, is_borrowed: false
        }
    }

    fn formatted(value: &dyn Debug) -> Shown {
        let mut text = Bounded(String::new());
        let is_whole = write!(text, "{value:?}").is_ok();
        let Bounded(mut text) = text;
        if !is_whole {
            text.push('…');
        }
        Shown { text, is_whole, ..Shown::hidden() }
    }
}
