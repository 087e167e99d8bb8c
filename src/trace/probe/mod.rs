//! What a rewritten function calls as it runs.
//!
//! The same files are compiled into a user's own program, beside another `sink`, `counter` and `stack`.
//! So they use only the standard library, and suit both the 2021 and the 2024 edition.

mod ways;

use std::fmt;
use std::marker::PhantomData;
use std::panic::{self, AssertUnwindSafe};

use super::shown::{self, Shown};
use super::{counter, sink, stack};
pub use ways::Choose;
use ways::{Chooser, Way};

/// A place where a value of type `T` is read, and shown in the way `W`. The compiler infers both.
pub struct Site<T, W>(PhantomData<fn() -> (T, W)>);

impl<T, W> Copy for Site<T, W> {}

impl<T, W> Clone for Site<T, W> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T, W> Site<T, W> {
    /// Reports a variable's new value.
    pub fn set<V>(self, name: &'static str, value: &V)
    where
        W: Way<V>,
    {
        if sink::is_recording() {
            set(name, &|| W::show(value));
        }
    }

    /// A site whose types are still to be inferred.
    #[allow(clippy::new_without_default)]
    pub fn new() -> Self {
        Site(PhantomData)
    }

    /// Tells the compiler what `T` is.
    pub fn has_type_of(self, _: &T) {}

    /// Tells the compiler what `T` is, by being returned in code that never runs.
    pub fn value(self) -> T {
        unreachable!()
    }

    /// What [`Choose`] finds a way for.
    pub fn chooser(self) -> Chooser<T> {
        Chooser(PhantomData)
    }

    /// Tells the compiler what `W` is.
    pub fn is_shown(self, _: W) {}
}

/// The arguments of a call that is about to be reported.
#[derive(Default)]
pub struct Arguments(Vec<(&'static str, Shown)>);

impl Arguments {
    /// Adds the next one.
    pub fn add<T, W: Way<V>, V>(&mut self, name: &'static str, _: Site<T, W>, value: &V) {
        if sink::is_recording() {
            self.push(name, &|| W::show(value));
        }
    }

    fn push(&mut self, name: &'static str, show: &dyn Fn() -> Shown) {
        self.0.push((name, quietly(show)));
    }
}

/// Reports that a call starts.
pub fn call(name: &'static str, source: Option<&'static str>, first_line: u32, arguments: &mut Arguments) {
    if sink::is_recording() {
        sink::call(name, source, first_line, std::mem::take(&mut arguments.0));
    } else {
        counter::call();
    }
}

/// Runs a function's body, and reports how it ends. The last closure is only for the compiler to read.
pub fn run<T, W: Way<T>>(_: Site<T, W>, body: impl FnOnce() -> T, _: impl FnOnce()) -> T {
    let unwinding = RaiseOnDrop;
    let result = stack::with_room(body);
    std::mem::forget(unwinding);
    if sink::is_recording() {
        leave(&|| W::show(&result));
    } else {
        counter::leave();
    }
    result
}

/// Reports that a line starts.
pub fn line(number: u32) {
    if sink::is_recording() {
        sink::line(number);
    } else {
        counter::line();
    }
}

/// Prints, and reports what was printed. While calls are only counted, it does neither.
pub fn print(text: fmt::Arguments, ending: &str) {
    if sink::is_recording() {
        let text = format!("{text}{ending}");
        print!("{text}");
        sink::print(&text);
    } else if !counter::is_counting() {
        print!("{text}{ending}");
    }
}

fn set(name: &'static str, show: &dyn Fn() -> Shown) {
    sink::set(name, quietly(show));
}

fn leave(show: &dyn Fn() -> Shown) {
    sink::leave(quietly(show));
}

/// A user's own `Debug` may call traced functions, or panic. The program must not notice.
fn quietly(show: &dyn Fn() -> Shown) -> Shown {
    sink::without_recording(|| panic::catch_unwind(AssertUnwindSafe(show)))
        .unwrap_or_else(|_| Shown::hidden())
}

struct RaiseOnDrop;

impl Drop for RaiseOnDrop {
    fn drop(&mut self) {
        if sink::is_recording() {
            sink::raise();
        } else {
            counter::leave();
        }
    }
}
