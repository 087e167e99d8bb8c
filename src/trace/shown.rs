//! A traced argument or result, as text of bounded length.

use std::any::type_name;
use std::fmt::{self, Debug, Write};

use crate::puzzle::Peg;
use crate::run::Value;

/// Formatting stops here, so that a huge list costs no more than a short one.
const LONGEST: usize = 200;

#[doc(hidden)]
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Shown {
    pub(super) value: Value,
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
        let peg = if is_peg { text.parse().ok() } else { None };
        Shown { value: peg.map_or(Value::Text(text), Value::Peg), is_whole }
    }
}
