//! This module is compiled into a user's program, with the library's `probe` and `shown` beside it.

pub mod probe;
mod shown;
mod sink;

use std::io::Write;
use std::{panic, process, thread};

/// Room for the deepest recording, even of large frames. Memory is taken only as it is used.
const STACK_BYTES: usize = 512 << 20;
/// What Rust's own `main` ends with after a panic.
const PANIC_STATUS: i32 = 101;

/// A program that is recorded is not counted as well.
mod counter {
    pub fn is_counting() -> bool {
        false
    }

    pub fn call() {}

    pub fn line() {}

    pub fn leave() {}
}

mod stack {
    /// The stack is large enough from the start.
    pub fn with_room<T>(body: impl FnOnce() -> T) -> T {
        body()
    }
}

/// Runs the program on a thread of its own. Only that thread is traced.
pub fn start(program: fn()) {
    if sink::is_recording() {
        return program();
    }
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !sink::takes_panic(panic.payload_as_str().unwrap_or("no reason given")) {
            usual_hook(panic);
        }
    }));
    let traced = thread::Builder::new().name("main".into()).stack_size(STACK_BYTES).spawn(move || {
        sink::start();
        program();
    });
    if traced.expect("there should be memory for the stack").join().is_err() {
        _ = std::io::stdout().flush();
        process::exit(PANIC_STATUS);
    }
}
