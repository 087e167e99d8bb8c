//! The events of one run, and the limits at which a program is stopped.

use std::collections::HashSet;

use super::event::{Event, Name};
use super::literal::Literals;
use crate::run::Reason;
use crate::run::source::Source;

const MOST_DEPTH: u64 = 2_500;
/// The most calls, and the most moves.
const MOST_CALLS: u64 = 120_000;
/// With no call or return among them.
const MOST_LINES_IN_A_ROW: u64 = 250_000;
const MOST_LINES: u64 = 1_500_000;
/// Bounds the memory, whatever the events are.
const MOST_EVENTS: usize = 5_000_000;
/// Of distinct values and output together.
const MOST_MEGABYTES: u64 = 100;
/// How long a program may run.
pub const MOST_SECONDS: u64 = 30;

#[derive(Default)]
pub struct Recording {
    pub source: Option<Source>,
    pub events: Vec<Event>,
    pub literals: Literals,
    /// Why it ended early. Nothing is added after that.
    pub stop: Option<Reason>,
    names: HashSet<Name>,
    depth: u64,
    calls: u64,
    moves: u64,
    lines: u64,
    lines_in_a_row: u64,
    output_bytes: usize,
}

impl Recording {
    /// How many calls have started and not ended.
    pub fn depth(&self) -> u64 {
        self.depth
    }

    /// All uses of a name share one copy.
    pub fn name(&mut self, text: &str) -> Name {
        if let Some(known) = self.names.get(text) {
            return known.clone();
        }
        let name = Name::from(text);
        self.names.insert(name.clone());
        name
    }

    /// Adds an event, unless that passes a limit.
    pub fn push(&mut self, event: Event) {
        if self.stop.is_some() {
            return;
        }
        self.count(&event);
        self.stop = self.limit_passed();
        if self.stop.is_none() {
            self.events.push(event);
        }
    }

    fn count(&mut self, event: &Event) {
        match event {
            Event::Call(_) => {
                (self.depth, self.calls, self.lines_in_a_row) = (self.depth + 1, self.calls + 1, 0)
            }
            Event::Leave(_) => (self.depth, self.lines_in_a_row) = (self.depth.saturating_sub(1), 0),
            Event::Line(_) => (self.lines, self.lines_in_a_row) = (self.lines + 1, self.lines_in_a_row + 1),
            Event::Move(_) => (self.moves, self.lines_in_a_row) = (self.moves + 1, 0),
            Event::Print(text) | Event::Input(text) => self.output_bytes += text.len(),
            Event::Set(..) | Event::Global(..) => {}
        }
    }

    fn limit_passed(&self) -> Option<Reason> {
        let megabytes = (self.literals.bytes + self.output_bytes) as u64 / 1_000_000;
        if self.depth > MOST_DEPTH {
            Some(Reason::TooDeep { limit: MOST_DEPTH })
        } else if self.calls.max(self.moves) > MOST_CALLS {
            Some(Reason::TooLong { limit: MOST_CALLS })
        } else if self.lines_in_a_row > MOST_LINES_IN_A_ROW {
            Some(Reason::LongLoop { limit: MOST_LINES_IN_A_ROW })
        } else if self.lines > MOST_LINES {
            Some(Reason::TooManyLines { limit: MOST_LINES })
        } else if megabytes >= MOST_MEGABYTES || self.events.len() == MOST_EVENTS {
            Some(Reason::TooMuchData)
        } else {
            None
        }
    }
}
