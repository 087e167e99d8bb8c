//! Records a student's own recursive function into the same call graph that the solvers build.
//!
//! [`trace!`](crate::trace!) wraps the function from inside: it notes the call, calls the function
//! again to do the real work, and notes the result.

mod finish;
mod panics;
mod recorder;
mod shown;

use std::cell::RefCell;
use std::fmt::Debug;
use std::panic;

use recorder::{MISMATCH, Recorder, Stop};
pub use shown::Shown;

use crate::Result;
use crate::check::{Attempt, Judge, Judgement};
use crate::puzzle::{Disks, Peg, Puzzle};
use crate::run::{Outcome, Reason, Run};

thread_local! {
    static RECORDER: RefCell<Option<Recorder>> = const { RefCell::new(None) };
}

/// As the first line of a function, lets [`record`] and [`watch`] see its calls.
///
/// Write the function's name and all its parameters, in order. They and the result must implement
/// `Debug`. Outside `record` and `watch`, the line does nothing.
///
/// ```
/// use hanoi_lab::*;
///
/// fn factorial(n: u64) -> u64 {
///     trace!(factorial(n));
///     if n == 0 { 1 } else { n * factorial(n - 1) }
/// }
/// assert_eq!(record(|| factorial(4)).deepest_stack(), 5);
/// ```
#[macro_export]
macro_rules! trace {
    ($function:ident($($argument:ident),* $(,)?)) => {
        if $crate::trace_enter(
            stringify!($function),
            ::std::any::type_name_of_val(&|| ()),
            &[$(stringify!($argument)),*],
            &|| vec![$($crate::Shown::of(&$argument)),*],
        ) {
            return $crate::trace_leave($function($($argument),*));
        }
    };
    ($($other:tt)*) => {
        compile_error!("write the function's name and its parameters, as in: trace!(factorial(n));")
    };
}

/// Runs a function that has a [`trace!`](crate::trace!) line, and returns every call that it made.
///
/// A panic, 500 calls on the stack or 50,000 calls in all stop the function. The run then ends at
/// that moment, with a caption that explains it, and is [cut short](Run::why_cut_short).
pub fn record<T>(program: impl FnOnce() -> T) -> Run {
    follow(None, program).0
}

/// As [`record`], with a board for [`move_disk`]: a tower on A that must reach C.
///
/// ```
/// use hanoi_lab::*;
///
/// fn hanoi(n: u32, source: Peg, target: Peg, spare: Peg) {
///     trace!(hanoi(n, source, target, spare));
///     if n > 0 {
///         hanoi(n - 1, source, spare, target);
///         move_disk(n, source, target);
///         hanoi(n - 1, spare, target, source);
///     }
/// }
/// assert_eq!(watch(3, || hanoi(3, A, C, B))?.end().board().tower(), Some(C));
/// # Ok::<(), Error>(())
/// ```
pub fn watch<T>(disks: impl Disks, program: impl FnOnce() -> T) -> Result<Run> {
    Ok(Puzzle::new(disks)?.watch(program))
}

impl Puzzle {
    /// As [`watch`], on this puzzle's board.
    pub fn watch<T>(self, program: impl FnOnce() -> T) -> Run {
        follow(Some(self), program).0
    }
}

/// Moves a disk from one peg to another, on the board of [`watch`]. Disk 1 is the smallest. An
/// illegal move stops the function. With no board, it prints the move.
pub fn move_disk(disk: impl Disks, from: Peg, to: Peg) {
    if !attempt(Attempt { disk: Some(disk.try_into().unwrap_or(0)), from, to }) {
        println!("Move disk {disk} from {from} to {to}");
    }
}

/// Whether there is a board to make the move on.
pub(crate) fn attempt(attempt: Attempt) -> bool {
    with_recorder(|recorder| recorder.take_move(attempt))
}

/// Whether this is a new call, which the macro must make again to see its result.
#[doc(hidden)]
pub fn trace_enter(
    name: &'static str,
    place: &str,
    parameters: &[&'static str],
    arguments: &dyn Fn() -> Vec<Shown>,
) -> bool {
    if RECORDER.with_borrow(Option::is_none) {
        return false;
    }
    // A closure's type is named after the function that it is in, as in `path::sort<T>::{{closure}}`.
    if !place.split([':', '<']).any(|part| part == name.trim_start_matches("r#")) {
        return with_recorder(|_| Err(MISMATCH));
    }
    // A student's own `Debug` may call a traced function, so the recorder is away meanwhile.
    let arguments = without_recorder(arguments);
    with_recorder(|recorder| recorder.enter(name, parameters, arguments))
}

#[doc(hidden)]
pub fn trace_leave<T: Debug>(result: T) -> T {
    let shown = without_recorder(|| Shown::of(&result));
    with_recorder(|recorder| recorder.leave(shown));
    result
}

fn without_recorder<T>(work: impl FnOnce() -> T) -> T {
    /// Puts the recorder back, even after a panic.
    struct TakenRecorder(Option<Recorder>);
    impl Drop for TakenRecorder {
        fn drop(&mut self) {
            RECORDER.set(self.0.take());
        }
    }
    let _taken = TakenRecorder(RECORDER.take());
    work()
}

/// False if nothing is recording. A stop unwinds the student's function, without any message.
fn with_recorder(work: impl FnOnce(&mut Recorder) -> Result<bool, Stop>) -> bool {
    let outcome = RECORDER.with_borrow_mut(|recorder| recorder.as_mut().map_or(Ok(false), work));
    outcome.unwrap_or_else(|stop| panic::resume_unwind(Box::new(stop)))
}

/// A function's result, or why it has none: it panicked, or its traced calls passed a limit.
pub(crate) fn within_limits<T>(function: impl FnOnce() -> T) -> Result<T, Reason> {
    let mut result = None;
    let run = record(|| result = Some(catch_panic(function)));
    match run.outcome() {
        Outcome::CutShort(reason) => Err(reason.clone()),
        _ => result.expect("with no board, only the recorder's limits stop it"),
    }
}

/// A function's result, or its panic, which is not printed.
pub(crate) fn catch_panic<T>(function: impl FnOnce() -> T) -> Result<T, Reason> {
    panics::catch(function).map_err(|stop| match stop {
        Stop::Cut(panic @ Reason::Panic(_)) => panic,
        by_recorder => panic::resume_unwind(Box::new(by_recorder)),
    })
}

/// Runs a program, and judges its moves if it has a puzzle.
pub(crate) fn follow<T>(puzzle: Option<Puzzle>, program: impl FnOnce() -> T) -> (Run, Option<Judgement>) {
    let judge = puzzle.map(|puzzle| Judge::new(puzzle, false));
    let outer = RECORDER.replace(Some(Recorder::new(judge)));
    let outcome = panics::catch(program);
    let recorder = RECORDER.replace(outer).expect("it was put there above");
    recorder.finish(outcome.err())
}
