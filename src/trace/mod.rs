//! Records a user's own function into the same call graph that the solvers build.
//!
//! A tracer reports `event`s to a `recording`: from this process through the `sink`, and from any other
//! as `jsonl`. `build` makes the run from those. The `counter` only counts, and keeps no events.

mod build;
pub(crate) mod counter;
mod event;
pub(crate) mod jsonl;
mod literal;
mod panics;
pub mod probe;
pub(crate) mod recording;
mod shown;
mod sink;
mod stack;

use std::fmt::Debug;
use std::panic;

use counter::Deadline;
use event::Event;
use recording::Recording;
pub use shown::Shown;
pub(crate) use sink::attempt;

use crate::Result;
use crate::check::{Attempt, Ending, Judge, Judgement};
use crate::puzzle::{Board, Disks, Peg, Puzzle};
use crate::run::datum::Kind;
use crate::run::{Reason, Run};
use crate::words::{Phrase, phrase};

/// Room for the deepest recording, even of large frames. Memory is taken only as it is used.
const STACK_BYTES: usize = 256 << 20;

pub(crate) const NOTHING_TRACED: &str =
    "no call was seen; put #[traced] on the line above the function, run that cell again, and call it here";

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

/// Runs a function that is `#[traced]` or has a [`trace!`](crate::trace!) line, and returns every call that it made.
///
/// A panic, 2,500 calls on the stack or 120,000 calls in all stop the function. The run then ends at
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

/// How many calls a function makes, if it is `#[traced]` or has a [`trace!`](crate::trace!) line.
///
/// Nothing is recorded, so it can count many millions. What `#[traced]` functions print is left out.
///
/// ```
/// #[hanoi_traced::traced]
/// fn fib(n: u64) -> u64 {
///     if n < 2 { n } else { fib(n - 1) + fib(n - 2) }
/// }
/// assert_eq!(hanoi_lab::count_calls(|| fib(25)), 242_785);
/// ```
///
/// # Panics
///
/// If it sees no call, or the function panics or passes a limit of [`Plot::calls_of`](crate::Plot::calls_of).
#[track_caller]
pub fn count_calls<T>(program: impl FnOnce() -> T) -> u128 {
    match counter::count(Deadline::from_now(), program) {
        Ok(counts) if counts.calls == 0 => panic!("{NOTHING_TRACED}"),
        Ok(counts) => counts.calls.into(),
        Err(failure) => panic!("the calls could not be counted: {}", Phrase::from(failure)),
    }
}

/// Moves a disk from one peg to another, on the board of [`watch`]. Disk 1 is the smallest. An
/// illegal move stops the function. With no board, it prints the move, unless a plot is counting it.
pub fn move_disk(disk: impl Disks, from: Peg, to: Peg) {
    if is_only_counting() {
        counter::add_move();
    } else if !attempt(Attempt { disk: Some(disk.try_into().unwrap_or(0)), from, to }) {
        println!("Move disk {disk} from {from} to {to}");
    }
}

fn is_only_counting() -> bool {
    counter::is_counting() && !sink::is_recording()
}

/// Whether this is a new call, which the macro must make again to see its result.
#[doc(hidden)]
pub fn trace_enter(
    name: &'static str,
    place: &'static str,
    parameters: &[&'static str],
    arguments: &dyn Fn() -> Vec<Shown>,
) -> bool {
    if !sink::is_recording() {
        return counter::call_unless_repeated(place);
    }
    // A closure's type is named after the function that it is in, as in `path::sort<T>::{{closure}}`.
    if !place.split([':', '<']).any(|part| part == name.trim_start_matches("r#")) {
        sink::stop(Reason::Mismatch);
    }
    let arguments = sink::without_recording(arguments);
    sink::call_unless_repeated(name, parameters.iter().copied().zip(arguments).collect())
}

#[doc(hidden)]
pub fn trace_leave<T: Debug>(result: T) -> T {
    if sink::is_recording() {
        sink::leave(sink::without_recording(|| Shown::of(&result)));
    } else {
        counter::leave();
    }
    result
}

/// A function's result, or why it has none: it panicked, or its traced calls passed a limit.
pub(crate) fn within_limits<T>(function: impl FnOnce() -> T) -> Result<T, Reason> {
    let (result, recording, _) = run_recorded(None, function);
    recording.stop.map_or_else(|| Ok(result.expect("nothing stopped it")), Err)
}

/// A function's result, or its panic, which is not printed.
pub(crate) fn catch_panic<T>(function: impl FnOnce() -> T) -> Result<T, Reason> {
    panics::catch(function)
        .map_err(|panic| panic.unwrap_or_else(|| panic::resume_unwind(Box::new(sink::Stop))))
}

fn run_recorded<T>(
    judge: Option<Judge>,
    program: impl FnOnce() -> T,
) -> (Option<T>, Recording, Option<Judge>) {
    let (outcome, recorder) = sink::recorded(judge, || stacker::grow(STACK_BYTES, || panics::catch(program)));
    let mut recording = recorder.recording;
    let result = outcome.map_err(|panic| recording.stop = recording.stop.take().or(panic)).ok();
    (result, recording, recorder.judge)
}

/// Runs a program, and judges its moves if it has a puzzle.
pub(crate) fn follow<T>(puzzle: Option<Puzzle>, program: impl FnOnce() -> T) -> (Run, Option<Judgement>) {
    let (_, recording, judge) = run_recorded(puzzle.map(|puzzle| Judge::new(puzzle, false)), program);
    let judgement = judge.map(|judge| judgement_of(judge, &recording));
    (build::run_of(recording, judgement.as_ref()), judgement)
}

fn judgement_of(judge: Judge, recording: &Recording) -> Judgement {
    let is_whole = recording.stop.is_none() && !judge.has_refused();
    let mut judgement = judge.finish(if is_whole { Ending::Whole } else { Ending::CutShort });
    let mut calls = recording.events.iter().filter_map(Event::call);
    let first = calls.next();
    let is_one_function = first.is_some_and(|first| calls.all(|call| call.name == first.name));
    let misfit = first.and_then(|first| misfit(first, judgement.puzzle.start()));
    // The usual mistakes are those of one recursive function with no loop, called for the board that it has.
    if misfit.is_some() || !is_one_function || has_loop(&recording.events) {
        judgement.causes.clear();
    }
    judgement.remark = if judgement.verdict.is_success() { None } else { misfit };
    judgement
}

/// Whether a call goes back to an earlier line.
fn has_loop(events: &[Event]) -> bool {
    let mut last_lines = Vec::new();
    events.iter().any(|event| {
        match event {
            Event::Call(_) => last_lines.push(0),
            Event::Leave(_) => drop(last_lines.pop()),
            Event::Line(line) => {
                return last_lines.last_mut().is_some_and(|last| std::mem::replace(last, *line) > *line);
            }
            _ => {}
        }
        false
    })
}

/// How the first call's arguments disagree with the board, if they do.
fn misfit(first_call: &event::CallStart, board: Board) -> Option<Phrase> {
    let [(_, count), (_, source), ..] = &first_call.arguments[..] else { return None };
    let Kind::Peg(source) = source.value.kind else { return None };
    let disks = board.disks();
    let count = count.value.integer()?;
    if count != disks.into() {
        return Some(phrase!("advice.first-call-disks", count = count.to_string(), disks));
    }
    let start = board.tower()?;
    (start != source).then(|| phrase!("advice.first-call-peg", start, source))
}
