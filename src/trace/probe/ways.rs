//! The ways to show a value, and the choice between them.
//!
//! Rust cannot ask whether a type has a trait. But a method call tries `&&x`, then `&x`, then `x`, and
//! takes the first that fits. So each way has its own number of `&`, and the best has the most.

use std::fmt::Debug;
use std::marker::PhantomData;
use std::ops::Deref;

use super::shown::{LONGEST, Shown, is_reference};

pub trait Way<T> {
    fn show(value: &T) -> Shown;
}

pub struct Chooser<T>(pub PhantomData<T>);

/// Finds the best way to show a type.
pub trait Choose {
    /// That way.
    type Way;

    /// It is never run: only its type matters.
    fn best_way(self) -> Self::Way
    where
        Self: Sized,
    {
        unreachable!()
    }
}

macro_rules! way {
    ($way:ident for $chooser:ty where [$($bounds:tt)*] |$value:pat_param| $show:expr) => {
        pub struct $way;

        impl<T> Choose for $chooser where $($bounds)* {
            type Way = $way;
        }

        impl<T> Way<T> for $way where $($bounds)* {
            fn show($value: &T) -> Shown {
                $show
            }
        }
    };
}

// A type that is still unknown after the whole function is a number, and fits anything. So this is first.
way!(AsScalar for &&&&&&&Chooser<T> where [T: Scalar] |value| Shown::of(value));
way!(AsText for &&&&&&Chooser<T> where [T: Text] |value| text(value));
way!(AsList for &&&&&Chooser<T> where [T: List, T::Cell: Debug] |value| list(value));
way!(BehindTwoPointers for &&&&Chooser<T> where [T: Pointer + Debug, T::Target: Pointer] |value| at(value, &***value));
way!(BehindPointer for &&&Chooser<T> where [T: Pointer + Debug] |value| at(value, &**value));
way!(InPlace for &&Chooser<T> where [T: Debug] |value| at(value, value));
way!(Hidden for &Chooser<T> where [] |_| Shown { is_borrowed: is_reference::<T>(), ..Shown::hidden() });

fn at<T: Debug, Target: ?Sized>(value: &T, target: &Target) -> Shown {
    let shown = Shown::of(value);
    Shown { id: (!shown.is_peg).then_some(address_of(target)), ..shown }
}

fn text<T: Text>(value: &T) -> Shown {
    let (id, text) = value.text();
    let start = text.is_ascii().then_some(address_of(text));
    Shown { id: unless_slice(id, text), start, ..Shown::of(value) }
}

fn list<T: List<Cell: Debug>>(value: &T) -> Shown {
    let (id, cells) = value.cells();
    let start = address_of(cells).checked_div(size_of::<T::Cell>() as u64);
    // Even after formatting has stopped, `Debug` would visit every cell.
    let shown = Shown::of(&cells[..cells.len().min(LONGEST)]);
    Shown { id: unless_slice(id, cells), start, is_borrowed: is_reference::<T>(), ..shown }
}

/// A slice has the address of its first cell, and so has any shorter one that starts there.
fn unless_slice<Cells: ?Sized>(id: u64, cells: &Cells) -> Option<u64> {
    (id != address_of(cells)).then_some(id)
}

fn address_of<T: ?Sized>(value: &T) -> u64 {
    std::ptr::from_ref(value).cast::<()>() as u64
}

pub trait Scalar: Debug {}

macro_rules! scalars {
    ($($scalar:ty),*) => { $(impl Scalar for $scalar {})* };
}

scalars!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64, bool, char, (), Never);
impl<T: Scalar> Scalar for &T {}
impl<T: Scalar> Scalar for &mut T {}

/// The type `!`, which cannot be named directly. It is that of `x` in `let x = todo!();`.
type Never = <fn() -> ! as Returns>::Type;

pub trait Returns {
    type Type;
}

impl<T> Returns for fn() -> T {
    type Type = T;
}

pub trait Pointer: Deref {}

impl<T: ?Sized> Pointer for &T {}
impl<T: ?Sized> Pointer for &mut T {}
impl<T: ?Sized> Pointer for Box<T> {}
impl<T: ?Sized> Pointer for std::rc::Rc<T> {}

pub trait Text: Debug {
    /// Its address, and its letters.
    fn text(&self) -> (u64, &str);
}

impl Text for str {
    fn text(&self) -> (u64, &str) {
        (address_of(self), self)
    }
}

impl Text for String {
    fn text(&self) -> (u64, &str) {
        (address_of(self), self)
    }
}

impl<T: Text + ?Sized> Text for &T {
    fn text(&self) -> (u64, &str) {
        T::text(self)
    }
}

impl<T: Text + ?Sized> Text for &mut T {
    fn text(&self) -> (u64, &str) {
        T::text(self)
    }
}

pub trait List {
    type Cell;

    /// Its address, and its cells.
    fn cells(&self) -> (u64, &[Self::Cell]);
}

macro_rules! list {
    ([$($generics:tt)*] $list:ty, $cell:ty, |$this:ident| $cells:expr) => {
        impl<$($generics)*> List for $list {
            type Cell = $cell;

            fn cells(&self) -> (u64, &[$cell]) {
                let $this = self;
                $cells
            }
        }
    };
}

list!([T][T], T, |slice| (address_of(slice), slice));
list!([T, const N: usize] [T; N], T, |array| (address_of(array), array));
list!([T] Vec<T>, T, |vector| (address_of(vector), vector));
list!([L: List + ?Sized] &L, L::Cell, |reference| L::cells(reference));
list!([L: List + ?Sized] &mut L, L::Cell, |reference| L::cells(reference));
