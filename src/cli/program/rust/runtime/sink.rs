//! Writes events to standard output, among the program's own text: the byte 0x1E, JSON and a line end.

use std::cell::{Cell, RefCell};
use std::fmt::{self, Display, Formatter, Write as _};
use std::io::Write as _;

use super::shown::Shown;

#[derive(Clone, Copy, PartialEq)]
enum State {
    OtherThread,
    Recording,
    Formatting,
}

thread_local! {
    static STATE: Cell<State> = const { Cell::new(State::OtherThread) };
    static DEPTH: Cell<usize> = const { Cell::new(0) };
    static LAST_PANIC: RefCell<String> = const { RefCell::new(String::new()) };
}

pub fn start() {
    STATE.set(State::Recording);
}

pub fn is_recording() -> bool {
    STATE.get() == State::Recording
}

/// `work` must not unwind.
pub fn without_recording<T>(work: impl FnOnce() -> T) -> T {
    let before = STATE.replace(State::Formatting);
    let result = work();
    STATE.set(before);
    result
}

/// Whether a panic needs no message of Rust's own, whose place would be in the rewritten code.
pub fn takes_panic(message: &str) -> bool {
    if is_recording() {
        LAST_PANIC.set(format!("panicked: {message}"));
        if DEPTH.get() == 0 {
            eprintln!("--call panicked outside the traced functions: {message}");
        }
    }
    STATE.get() != State::OtherThread
}

pub fn call(
    name: &'static str,
    _: Option<&'static str>,
    first_line: u32,
    arguments: Vec<(&'static str, Shown)>,
) {
    DEPTH.set(DEPTH.get() + 1);
    let (name, arguments) = (Quoted(name), Variables(&arguments));
    write(format_args!(r#""call":{name},"line":{first_line},"arguments":{arguments}"#));
}

pub fn line(number: u32) {
    write(format_args!(r#""line":{number}"#));
}

pub fn set(name: &'static str, value: Shown) {
    write(format_args!(r#""set":{}"#, Variables(&[(name, value)])));
}

/// What the program prints is in the stream already.
pub fn print(_: &str) {}

pub fn leave(result: Shown) {
    DEPTH.set(DEPTH.get() - 1);
    if result.text == "()" {
        write(format_args!(r#""return":null"#));
    } else {
        write(format_args!(r#""return":{}"#, Value(&result)));
    }
}

pub fn raise() {
    if is_recording() {
        DEPTH.set(DEPTH.get() - 1);
        LAST_PANIC.with_borrow(|message| write(format_args!(r#""raise":{}"#, Quoted(message))));
    }
}

fn write(fields: fmt::Arguments) {
    // If the reader has gone, there is nothing left to run for.
    if is_recording() && std::io::stdout().write_all(format!("\x1e{{{fields}}}\n").as_bytes()).is_err() {
        std::process::exit(1);
    }
}

struct Variables<'a>(&'a [(&'static str, Shown)]);

impl Display for Variables<'_> {
    fn fmt(&self, json: &mut Formatter) -> fmt::Result {
        let mut separator = "";
        json.write_char('{')?;
        for (name, value) in self.0 {
            write!(json, "{separator}{}:{}", Quoted(name), Value(value))?;
            separator = ",";
        }
        json.write_char('}')
    }
}

struct Value<'a>(&'a Shown);

impl Display for Value<'_> {
    fn fmt(&self, json: &mut Formatter) -> fmt::Result {
        write!(json, r#"{{"$text":{}"#, Quoted(&self.0.text))?;
        if let Some(id) = self.0.id {
            write!(json, r#","id":{id}"#)?;
        }
        if let Some(start) = self.0.start {
            write!(json, r#","start":{start}"#)?;
        }
        json.write_str(if self.0.is_borrowed { r#","borrowed":true}"# } else { "}" })
    }
}

struct Quoted<'a>(&'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, json: &mut Formatter) -> fmt::Result {
        let (bytes, mut written, mut index) = (self.0.as_bytes(), 0, 0);
        json.write_char('"')?;
        // This is compiled without optimisation, where a plain loop is many times faster than an iterator.
        while index < bytes.len() {
            if let special @ (b'"' | b'\\' | ..b' ') = bytes[index] {
                write!(json, "{}\\u{special:04x}", &self.0[written..index])?;
                written = index + 1;
            }
            index += 1;
        }
        write!(json, "{}\"", &self.0[written..])
    }
}
