//! Takes the place of `mod.rs` in a program whose calls are only counted. The `sink` is never started.
//!
//! A process counts for one n, so that each n has fresh statics. `program/counting.rs` reads its answer.

pub mod probe;
mod shown;
mod sink;

use std::{env, fs, panic, process, thread};

/// Room for the deepest stack, even of large frames. Memory is taken only as it is used.
const STACK_BYTES: usize = 1 << 30;
const MOST_DEPTH: u64 = 100_000;

mod stack {
    /// The stack is large enough from the start.
    pub fn with_room<T>(body: impl FnOnce() -> T) -> T {
        body()
    }
}

mod counter {
    use std::cell::Cell;

    thread_local! {
        pub static CALLS: Cell<u64> = const { Cell::new(0) };
        pub static DEEPEST: Cell<u64> = const { Cell::new(0) };
        static DEPTH: Cell<u64> = const { Cell::new(0) };
    }

    pub fn is_counting() -> bool {
        true
    }

    pub fn call() {
        CALLS.set(CALLS.get() + 1);
        DEPTH.set(DEPTH.get() + 1);
        DEEPEST.set(DEEPEST.get().max(DEPTH.get()));
        if DEPTH.get() > super::MOST_DEPTH {
            super::answer(&format!("deep {}", super::MOST_DEPTH));
        }
    }

    pub fn line() {}

    pub fn leave() {
        DEPTH.set(DEPTH.get() - 1);
    }
}

/// The variable has whichever integer type the call needs.
pub fn set_n<N: std::str::FromStr>(n: &mut N) {
    let text = env::args().nth(2).expect("the first n is given");
    *n = text.parse().unwrap_or_else(|_| panic!("n is too large for {}", std::any::type_name::<N>()));
}

pub fn start(program: fn()) {
    // The plot tells of a panic.
    panic::set_hook(Box::new(|_| {}));
    let counted = thread::Builder::new().name("main".into()).stack_size(STACK_BYTES).spawn(move || {
        program();
        answer(&format!("counts {} {}", counter::CALLS.get(), counter::DEEPEST.get()));
    });
    if let Err(payload) = counted.expect("there should be memory for the stack").join() {
        let literal = payload.downcast_ref::<&str>().copied();
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        answer(&format!("panic {}", literal.or(formatted).unwrap_or("no reason given")));
    }
}

/// Ends the process.
fn answer(text: &str) {
    let results = env::args_os().nth(1).expect("the file is given");
    let written = fs::write(results, text.replace('\n', " ") + "\n");
    process::exit(if written.is_ok() { 0 } else { 1 });
}
