//! Reads a trace that is written as JSON Lines. `docs/traces.md` describes the format.

mod line;

use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;
use line::{Described, Line, Text, Variables};
use serde_json::value::RawValue;

use super::event::{CallStart, Event, Exit, Name, Observed};
use super::recording::{MOST_SECONDS, Recording};
use crate::error::require;
use crate::run::source::Source;
use crate::run::{Reason, Run};
use crate::{Error, Result};

pub const VERSION: u64 = 1;
/// In bytes. The first line holds the whole source.
pub const LONGEST_LINE: u64 = 4_000_000;

impl Run {
    /// The run that a trace file describes. A damaged one is refused, with the number of its line.
    ///
    /// ```
    /// let trace = "{\"call\": \"double\", \"arguments\": {\"n\": 2}}\n{\"return\": 4}";
    /// assert!(hanoi_lab::Run::from_trace(trace.as_bytes())?.tree().svg().contains("double(2) = 4"));
    /// # Ok::<(), hanoi_lab::Error>(())
    /// ```
    pub fn from_trace(trace: impl Read) -> Result<Run> {
        let mut reader = TraceReader::default();
        reader.take_all(trace)?;
        Ok(reader.finish())
    }
}

/// Takes a trace line by line.
#[derive(Default)]
pub struct TraceReader {
    recording: Recording,
    lines_taken: usize,
    source_lines: Option<usize>,
    /// Gains each line, if the trace is to be saved.
    pub copy: Option<String>,
}

impl TraceReader {
    /// Whether a limit has been passed, so that further lines are of no use.
    pub fn has_stopped(&self) -> bool {
        self.recording.stop.is_some()
    }

    pub fn has_events(&self) -> bool {
        !self.recording.events.is_empty()
    }

    pub fn take_all(&mut self, trace: impl Read) -> Result<()> {
        let mut text = BufReader::new(DecodeReaderBytes::new(trace));
        let mut line = Vec::new();
        while !self.has_stopped() && text.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
            self.take(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}'))?;
            line.clear();
        }
        require!(self.has_events(), "the trace has no events; each is a line such as {{\"call\": \"f\"}}");
        Ok(())
    }

    pub fn take(&mut self, text: &str) -> Result<()> {
        self.lines_taken += 1;
        let is_too_long = text.len() as u64 >= LONGEST_LINE;
        let text = text.trim();
        if let Some(copy) = &mut self.copy {
            copy.extend([text, "\n"]);
        }
        let taken = match serde_json::from_str(text) {
            _ if text.is_empty() => Ok(()),
            _ if is_too_long => Err("it is longer than the limit of 4 MB".into()),
            _ if !text.starts_with('{') => {
                Err(r#"it is no JSON object; a program's own output goes in {"print": "…"}"#.into())
            }
            Ok(line) => self.add(line),
            Err(error) => Err(error.to_string().replace("line 1 column", "column")),
        };
        taken.map_err(|problem| Error::Trace { line: self.lines_taken, problem })
    }

    pub fn finish(self) -> Run {
        super::build::run_of(self.recording, None)
    }

    fn add(&mut self, mut line: Line) -> Result<(), String> {
        if let Some(version) = line.trace {
            return self.start(version, line);
        }
        let past_the_end = self.source_lines.map_or(u32::MAX, |count| count as u32 + 1);
        if let Some(number) = line.line.filter(|number| !(1..past_the_end).contains(number)) {
            return Err(format!("the source has no line {number}"));
        }
        if line.stop.is_some() {
            self.recording.stop = Some(Reason::OutOfTime { seconds: MOST_SECONDS });
            return Ok(());
        }
        let mut events = Vec::new();
        match line.call.take() {
            Some(Text(name)) => events.push(Event::Call(CallStart {
                name: self.recording.name(&name),
                line: line.line,
                arguments: self.variables(line.arguments.take()),
                resumes: line.resumes == Some(true),
            })),
            None => events.extend(line.line.map(Event::Line)),
        }
        let has_variables = line.set.is_some() || line.globals.is_some();
        events
            .extend(self.variables(line.set.take()).into_iter().map(|(name, value)| Event::Set(name, value)));
        let globals = self.variables(line.globals.take());
        events.extend(globals.into_iter().map(|(name, value)| Event::Global(name, value)));
        events.extend(line.print.take().map(Event::Print));
        events.extend(line.input.take().map(Event::Input));
        let exit = self.exit(line);
        if events.is_empty() && exit.is_none() && !has_variables {
            return Err("it is no event: it needs a key such as call, return, line, set or print".into());
        }
        events.into_iter().for_each(|event| self.recording.push(event));
        match exit {
            Some(Exit::Return(_) | Exit::Yield(_)) if self.recording.depth() == 0 => {
                return Err("a call ends here, but none is running".into());
            }
            Some(exit) => self.recording.push(Event::Leave(exit)),
            None => {}
        }
        Ok(())
    }

    fn start(&mut self, version: u64, header: Line) -> Result<(), String> {
        if version != VERSION {
            return Err(format!("this is a trace of version {version}, and this hanoi reads {VERSION}"));
        } else if self.has_events() {
            return Err("a second trace starts here; give each its own file".into());
        }
        let source = Source::new(&header.language.unwrap_or_default(), &header.source.unwrap_or_default());
        self.recording.literals.sorts_keys = source.is_rust();
        if !source.text.trim().is_empty() {
            self.source_lines = Some(source.text.trim_end().lines().count());
            self.recording.source = Some(source);
        }
        Ok(())
    }

    fn exit(&mut self, line: Line) -> Option<Exit> {
        if let Some(written) = line.r#return {
            let value = self.observed(written).value;
            let is_nothing = written.get() == "null" || value.text(2) == "()" && self.is_rust();
            return Some(Exit::Return((!is_nothing).then_some(value)));
        }
        let yielded = line.r#yield.map(|written| Exit::Yield(self.observed(written).value));
        yielded.or(line.raise.map(|message| Exit::Raise(Some(message))))
    }

    fn is_rust(&self) -> bool {
        self.recording.source.as_ref().is_some_and(Source::is_rust)
    }

    fn variables(&mut self, variables: Option<Variables>) -> Vec<(Name, Observed)> {
        let named = |(Text(name), value): (Text, _)| (self.recording.name(&name), self.observed(value));
        variables.unwrap_or_default().0.into_iter().map(named).collect()
    }

    fn observed(&mut self, written: &RawValue) -> Observed {
        let (json, literals) = (written.get(), &mut self.recording.literals);
        let described = json.starts_with('{').then(|| serde_json::from_str(json).ok()).flatten();
        let Some(Described { text, id, start, borrowed }) = described else {
            return literals.read(json).into();
        };
        let value = literals.read(&text.0);
        Observed { id: id.or(value.id), value, start, is_borrowed: borrowed }
    }
}

/// For a trace that comes from a running program.
#[cfg(feature = "cli")]
impl TraceReader {
    pub fn copying() -> TraceReader {
        TraceReader { copy: Some(String::new()), ..TraceReader::default() }
    }

    /// Whether there is anything to make a lesson of.
    pub fn has_calls_or_failure(&self) -> bool {
        self.has_stopped()
            || self.recording.events.iter().any(|event| matches!(event, Event::Call(_) | Event::Leave(_)))
    }

    /// All that the program has printed so far.
    pub fn printed(&self) -> String {
        let events = self.recording.events.iter();
        events
            .filter_map(|event| if let Event::Print(text) = event { Some(text.as_str()) } else { None })
            .collect()
    }
}
