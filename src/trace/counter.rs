//! Counts a traced function's calls and moves without recording them, so nothing is formatted or kept.

use std::cell::RefCell;
use std::panic;
use std::time::{Duration, Instant};

use super::sink::{self, Stop};
use super::{STACK_BYTES, panics};
use crate::run::Reason;
use crate::words::{Phrase, phrase};

/// For one count, or for all the counts of one line of a plot.
pub const MOST_SECONDS: u64 = 10;
const MOST_DEPTH: u64 = 100_000;
/// With no call, return or move among them.
const MOST_LINES_IN_A_ROW: u64 = 50_000_000;
/// A call that finds less of the stack free is not made.
const LEAST_STACK_BYTES: usize = 4 << 20;
/// Reading the clock takes longer than counting does.
const EVENTS_BETWEEN_CLOCK_READINGS: u64 = 64;

thread_local! {
    static COUNTER: RefCell<Option<Counter>> = const { RefCell::new(None) };
}

/// The work that a function did.
#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub calls: u64,
    pub moves: u64,
    /// The most calls that were on the stack at once.
    pub depth: u64,
}

/// Why there are no counts.
#[derive(Clone)]
pub enum Failure {
    /// The function went wrong by itself.
    Fault(Reason),
    /// It passed a limit, or was ended by the system.
    Limit(Phrase),
}

impl Failure {
    pub fn too_deep(depth: u64) -> Failure {
        Failure::Limit(phrase!("cause.count-too-deep", depth))
    }
}

/// When counting must end.
#[derive(Clone, Copy)]
pub struct Deadline(Instant);

impl Deadline {
    pub fn from_now() -> Deadline {
        Deadline(Instant::now() + Duration::from_secs(MOST_SECONDS))
    }

    pub fn check(self) -> Result<(), Failure> {
        if Instant::now() < self.0 {
            return Ok(());
        }
        Err(Failure::Limit(phrase!("cause.count-out-of-time", seconds = MOST_SECONDS)))
    }
}

struct Counter {
    counts: Counts,
    calls_on_stack: u64,
    lines_in_a_row: u64,
    events: u64,
    deadline: Deadline,
    /// The place of the `trace!` line that has counted a call, and now makes it again to do the work.
    repeated_call: Option<&'static str>,
    failure: Option<Failure>,
}

/// Runs a program with a counter of its own.
pub fn count<T>(deadline: Deadline, program: impl FnOnce() -> T) -> Result<Counts, Failure> {
    deadline.check()?;
    let outer = COUNTER.replace(Some(Counter::new(deadline)));
    let outcome = sink::without_recording(|| stacker::grow(STACK_BYTES, || panics::catch(program)));
    let counter = COUNTER.replace(outer).expect("it was put there above");
    let panic = outcome.err().flatten().map(Failure::Fault);
    counter.failure.or(panic).map_or(Ok(counter.counts), Err)
}

pub fn is_counting() -> bool {
    COUNTER.with_borrow(Option::is_some)
}

pub fn call() {
    update(Counter::call);
}

pub fn line() {
    update(Counter::line);
}

pub fn leave() {
    update(Counter::leave);
}

pub fn add_move() {
    update(Counter::add_move);
}

/// For `trace!`: whether this is a new call, rather than the one that the macro makes again.
pub fn call_unless_repeated(place: &'static str) -> bool {
    let mut is_new = false;
    update(|counter| match counter.repeated_call.take() {
        Some(repeated) if repeated == place => Ok(()),
        Some(_) => Err(Failure::Fault(Reason::Mismatch)),
        None => {
            is_new = true;
            counter.repeated_call = Some(place);
            counter.call()
        }
    });
    is_new
}

/// Lets the counter, if there is one, take note. Once it has failed, the student's function is stopped.
fn update(note: impl FnOnce(&mut Counter) -> Result<(), Failure>) {
    let must_stop = COUNTER.with_borrow_mut(|counter| {
        let Some(counter) = counter else { return false };
        if counter.failure.is_none()
            && let Err(failure) = note(counter).and_then(|()| counter.check_time())
        {
            counter.failure = Some(failure);
        }
        counter.failure.is_some()
    });
    if must_stop && !std::thread::panicking() {
        panic::resume_unwind(Box::new(Stop));
    }
}

impl Counter {
    fn new(deadline: Deadline) -> Counter {
        Counter {
            counts: Counts::default(),
            calls_on_stack: 0,
            lines_in_a_row: 0,
            events: 0,
            deadline,
            repeated_call: None,
            failure: None,
        }
    }

    fn call(&mut self) -> Result<(), Failure> {
        self.lines_in_a_row = 0;
        self.counts.calls += 1;
        self.calls_on_stack += 1;
        self.counts.depth = self.counts.depth.max(self.calls_on_stack);
        let is_stack_full = stacker::remaining_stack().is_some_and(|free| free < LEAST_STACK_BYTES);
        if self.calls_on_stack > MOST_DEPTH || is_stack_full {
            return Err(Failure::too_deep(self.calls_on_stack - 1));
        }
        Ok(())
    }

    fn line(&mut self) -> Result<(), Failure> {
        self.lines_in_a_row += 1;
        if self.lines_in_a_row > MOST_LINES_IN_A_ROW {
            return Err(Failure::Limit(phrase!("cause.count-long-loop", limit = MOST_LINES_IN_A_ROW)));
        }
        Ok(())
    }

    fn leave(&mut self) -> Result<(), Failure> {
        if self.repeated_call.is_some() {
            return Err(Failure::Fault(Reason::Mismatch));
        }
        self.lines_in_a_row = 0;
        self.calls_on_stack = self.calls_on_stack.saturating_sub(1);
        Ok(())
    }

    fn add_move(&mut self) -> Result<(), Failure> {
        self.lines_in_a_row = 0;
        self.counts.moves += 1;
        Ok(())
    }

    fn check_time(&mut self) -> Result<(), Failure> {
        self.events += 1;
        if self.events.is_multiple_of(EVENTS_BETWEEN_CLOCK_READINGS) { self.deadline.check() } else { Ok(()) }
    }
}

impl From<Failure> for Phrase {
    fn from(failure: Failure) -> Phrase {
        match failure {
            Failure::Fault(reason) => reason.into(),
            Failure::Limit(cause) => cause,
        }
    }
}
