//! What a formula may give.

use std::fmt::Display;

use super::Count;

/// Any of Rust's integers, or a float.
#[diagnostic::on_unimplemented(message = "a plot needs a number here, and `{Self}` is not one")]
pub trait Number: Display + Copy {
    /// None for a negative integer.
    fn count(self) -> Option<Count>;
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl Number for $integer {
            fn count(self) -> Option<Count> {
                u128::try_from(self).ok().map(Count::Known)
            }
        }
    )*};
}
integers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

impl Number for f64 {
    fn count(self) -> Option<Count> {
        Some(Count::of_float(self))
    }
}

impl Number for f32 {
    fn count(self) -> Option<Count> {
        f64::from(self).count()
    }
}

impl<T: Number> Number for &T {
    fn count(self) -> Option<Count> {
        T::count(*self)
    }
}
