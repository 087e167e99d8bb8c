//! Where a traced function in this process reports to: the recorder of its thread, if there is one.

use std::cell::RefCell;
use std::panic;
use std::sync::Arc;

use super::Shown;
use super::event::{CallStart, Event, Exit, Observed};
use super::recording::Recording;
use crate::check::{Attempt, Judge};
use crate::run::Reason;
use crate::run::datum::{Datum, Kind};
use crate::run::source::Source;

thread_local! {
    static RECORDER: RefCell<Option<Recorder>> = const { RefCell::new(None) };
}

/// Unwinds a function that must stop. The recorder knows why.
pub struct Stop;

#[derive(Default)]
pub struct Recorder {
    pub recording: Recording,
    pub judge: Option<Judge>,
    /// Each function's text, and how many lines come before it in the recording's source.
    functions: Vec<(&'static str, u32)>,
    /// That number, for each call on the stack.
    line_offsets: Vec<u32>,
    /// The call that `trace!` has reported, and now makes again to do the work.
    repeated_call: Option<(&'static str, Vec<String>)>,
}

/// Runs `work` with a recorder of its own.
pub fn recorded<T>(judge: Option<Judge>, work: impl FnOnce() -> T) -> (T, Recorder) {
    let mut recorder = Recorder { judge, ..Recorder::default() };
    recorder.recording.literals.sorts_keys = true;
    let outer = RECORDER.replace(Some(recorder));
    let result = work();
    (result, RECORDER.replace(outer).expect("it was put there above"))
}

pub fn is_recording() -> bool {
    RECORDER.with_borrow(Option::is_some)
}

/// For formatting values, since a student's own `Debug` may call a traced function.
pub fn without_recording<T>(work: impl FnOnce() -> T) -> T {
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

/// `source` is the function's own text. Its first line is line 1.
pub fn call(
    name: &'static str,
    source: Option<&'static str>,
    _first_line: u32,
    arguments: Vec<(&'static str, Shown)>,
) {
    report(|recorder| recorder.call(name, source, arguments));
}

pub fn line(number: u32) {
    report(|recorder| {
        let offset = recorder.line_offsets.last().unwrap_or(&0);
        recorder.recording.push(Event::Line(offset + number));
    });
}

pub fn set(name: &'static str, value: Shown) {
    report(|recorder| {
        let event = Event::Set(recorder.recording.name(name), recorder.observed(&value));
        recorder.recording.push(event);
    });
}

pub fn print(text: &str) {
    report(|recorder| recorder.recording.push(Event::Print(text.into())));
}

pub fn leave(result: Shown) {
    report(|recorder| {
        let result = (result.text != "()").then(|| recorder.observed(&result).value);
        recorder.leave(Exit::Return(result));
    });
}

/// A panic unwinds the running call.
pub fn raise() {
    report(|recorder| recorder.leave(Exit::Raise(None)));
}

/// For `trace!`: whether this is a new call, rather than the one that the macro makes again.
pub fn call_unless_repeated(name: &'static str, arguments: Vec<(&'static str, Shown)>) -> bool {
    let this_call = (name, arguments.iter().map(|(_, value)| value.text.clone()).collect());
    let mut is_new = false;
    report(|recorder| match recorder.repeated_call.take() {
        Some(repeated) if repeated == this_call => {}
        Some(_) => recorder.stop(Reason::Mismatch),
        None => {
            recorder.call(name, None, arguments);
            (recorder.repeated_call, is_new) = (Some(this_call), true);
        }
    });
    is_new
}

pub fn stop(reason: Reason) {
    report(|recorder| recorder.stop(reason));
}

/// Whether there is a board to make the move on.
pub fn attempt(attempt: Attempt) -> bool {
    let mut has_board = false;
    report(|recorder| {
        let Some(judge) = &mut recorder.judge else { return };
        has_board = true;
        if let Some(step) = judge.take(attempt, 0) {
            recorder.recording.push(Event::Move(step));
        }
    });
    has_board
}

/// Lets the recorder, if there is one, take note. Once it has stopped, so does the student's function.
fn report(note: impl FnOnce(&mut Recorder)) {
    let must_stop = RECORDER.with_borrow_mut(|recorder| {
        let Some(recorder) = recorder else { return false };
        if !recorder.has_stopped() {
            note(recorder);
        }
        recorder.has_stopped()
    });
    if must_stop && !std::thread::panicking() {
        panic::resume_unwind(Box::new(Stop));
    }
}

impl Recorder {
    fn has_stopped(&self) -> bool {
        self.recording.stop.is_some() || self.judge.as_ref().is_some_and(Judge::has_refused)
    }

    fn stop(&mut self, reason: Reason) {
        self.recording.stop = Some(reason);
    }

    fn call(&mut self, name: &str, source: Option<&'static str>, arguments: Vec<(&'static str, Shown)>) {
        let offset = source.map(|source| self.lines_before(source));
        self.line_offsets.push(offset.unwrap_or(0));
        let named = |(name, value): &(&str, Shown)| (self.recording.name(name), self.observed(value));
        let arguments = arguments.iter().map(named).collect();
        let (name, line) = (self.recording.name(name), offset.map(|offset| offset + 1));
        self.recording.push(Event::Call(CallStart { name, line, arguments, resumes: false }));
    }

    fn leave(&mut self, exit: Exit) {
        if self.repeated_call.is_some() {
            return self.stop(Reason::Mismatch);
        }
        self.line_offsets.pop();
        self.recording.push(Event::Leave(exit));
    }

    /// The source gains each function when it is first called.
    fn lines_before(&mut self, function: &'static str) -> u32 {
        if let Some(&(_, offset)) = self.functions.iter().find(|(known, _)| *known == function) {
            return offset;
        }
        let earlier = self.recording.source.take().map_or(String::new(), |source| source.text + "\n\n");
        let offset = earlier.matches('\n').count() as u32;
        self.recording.source = Some(Source::new("rust", &(earlier + function)));
        self.functions.push((function, offset));
        offset
    }

    fn observed(&mut self, shown: &Shown) -> Observed {
        let value = match shown.text.parse().ok().filter(|_| shown.is_peg) {
            Some(peg) => Arc::new(Datum::new(Kind::Peg(peg), &shown.text)),
            None => self.recording.literals.read(&shown.text),
        };
        Observed { value, id: shown.id, start: shown.start, is_borrowed: shown.is_borrowed }
    }
}
