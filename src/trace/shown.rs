//! A traced argument or result, as text of bounded length.

use std::any::type_name;
use std::fmt::{self, Debug, Write};

use crate::puzzle::Peg;

/// Formatting stops here, so that a huge list costs no more than a short one.
const LONGEST: usize = 1_500;

#[doc(hidden)]
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Shown {
    pub(super) text: String,
    pub(super) is_peg: bool,
    pub(super) id: Option<u64>,
    pub(super) start: Option<u64>,
    pub(super) is_borrowed: bool,
    /// Values that were cut short may differ, though they look the same.
    pub(super) is_whole: bool,
}

struct Bounded(String);

impl Write for Bounded {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let room = LONGEST.saturating_sub(self.0.len());
        self.0.push_str(&text[..text.floor_char_boundary(room)]);
        if text.len() > room { Err(fmt::Error) } else { Ok(()) }
    }
}

impl Shown {
    pub fn of<T: Debug>(value: &T) -> Shown {
        let mut text = Bounded(String::new());
        let is_whole = write!(text, "{value:?}").is_ok();
        let Bounded(mut text) = text;
        if !is_whole {
            text.push('…');
        }
        let is_peg = type_name::<T>() == type_name::<Peg>();
        Shown { text, is_whole, is_peg, id: None, start: None, is_borrowed: false }
    }
}
