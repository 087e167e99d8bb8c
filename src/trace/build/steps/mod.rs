//! Goes through the events once, and makes a step of each call, line and return.

mod calls;
mod last;

use std::sync::Arc;

use super::card::card_of;
use super::changing::changing_names;
use super::code::Code;
use super::figures::Figures;
use super::finished_calls::FinishedCalls;
use super::frame::{Frame, Pending, value_named};
use super::functions::Functions;
use super::line_caption::of_line;
use super::variables::Variables;
use crate::run::Reason;
use crate::run::graph::{Action, CallId, Statement};
use crate::trace::event::Event;
use crate::words::Phrase;

/// After so many lines with no call among them, the rest are one step. An endless loop needs few to show.
const MOST_LINES_IN_A_ROW: usize = 10_000;
const MOST_LINES_OF_ENDLESS_LOOP: usize = 60;

pub struct Steps<'a> {
    code: &'a Code<'a>,
    functions: &'a Functions,
    /// The program comes first. It has steps only if it is shown.
    stack: Vec<Frame<'a>>,
    shows_program: bool,
    variables: Variables<'a>,
    finished: FinishedCalls,
    output: Vec<(u64, String)>,
    step: u64,
    most_lines_in_a_row: usize,
    /// The call that ended last.
    last_ended: Option<CallId>,
    title: Option<Phrase>,
    calls_made: u64,
    deepest: usize,
    depth_of_last_change: usize,
}

impl<'a> Steps<'a> {
    pub fn new(
        events: &[Event],
        code: &'a Code<'a>,
        functions: &'a Functions,
        shows_program: bool,
    ) -> Steps<'a> {
        Steps {
            code,
            functions,
            stack: vec![Frame { pending: Some(Pending::Enter("trace.program")), ..Frame::default() }],
            shows_program,
            variables: Variables::new(Figures::survey(events, code, functions), changing_names(events)),
            finished: FinishedCalls::default(),
            output: Vec::new(),
            step: 0,
            most_lines_in_a_row: MOST_LINES_IN_A_ROW,
            last_ended: None,
            title: None,
            calls_made: 0,
            deepest: 0,
            depth_of_last_change: 0,
        }
    }

    pub fn take_all(&mut self, events: &[Event], stop: Option<&Reason>) {
        let last_call = events.iter().rposition(|event| matches!(event, Event::Call(_) | Event::Leave(_)));
        let (before_loop, in_loop) = events.split_at(last_call.map_or(0, |last| last + 1));
        before_loop.iter().for_each(|event| self.take(event));
        if let Some(Reason::LongLoop { .. }) = stop {
            self.most_lines_in_a_row = MOST_LINES_OF_ENDLESS_LOOP;
        }
        in_loop.iter().for_each(|event| self.take(event));
    }

    fn running(&mut self) -> &mut Frame<'a> {
        self.stack.last_mut().expect("the program never leaves the stack")
    }

    fn take(&mut self, event: &Event) {
        let depth = self.stack.len();
        let frame = &mut self.stack[depth - 1];
        match event {
            Event::Call(call) => self.call(call),
            Event::Leave(exit) if depth > 1 => self.leave(exit),
            Event::Leave(_) => {}
            Event::Line(number) => {
                self.end_step(Some(*number));
                self.running().go_to(*number);
            }
            Event::Set(name, observed) => {
                let statement = self.code.statement(frame.line);
                let declared = statement.declares.as_ref().filter(|(names, _)| names.contains(&&**name));
                declared.inspect(|(_, lines)| frame.declare(name, lines));
                let earlier = value_named(name, &frame.variables, &[]).filter(|_| declared.is_none());
                let has_changed = self.variables.set(frame, name, observed, &statement.words);
                frame.card = None;
                if has_changed || declared.is_some() {
                    frame.note_change(name, earlier, &observed.value);
                }
            }
            Event::Global(name, observed) => {
                let earlier = value_named(name, &[], &self.variables.globals);
                if self.variables.set_global(&mut self.stack, name, observed) {
                    self.depth_of_last_change = depth;
                    self.running().note_change(name, earlier, &observed.value);
                }
            }
            Event::Print(text) | Event::Input(text) => self.print(text, matches!(event, Event::Print(_))),
            Event::Move(step) => {
                self.end_step_before_action();
                self.add(Action::Move(*step), "trace.move");
            }
        }
    }

    fn print(&mut self, text: &str, is_own: bool) {
        if self.is_shown() && matches!(self.running().pending, Some(Pending::Enter(_))) {
            self.end_step(None);
        }
        // What is printed before the first call is there from the start.
        let step = if self.step == 0 { 0 } else { self.step + 1 };
        match self.output.last_mut() {
            Some((last, earlier)) if *last == step => earlier.push_str(text),
            _ => self.output.push((step, text.into())),
        }
        let frame = self.running();
        frame.printed.push_str(if is_own { text } else { "" });
        frame.pending.get_or_insert(Pending::Line);
    }

    fn is_shown(&self) -> bool {
        self.shows_program || self.stack.len() > 1
    }

    /// Ends the running call's step before a call, a move or a return, which stands for its own line.
    fn end_step_before_action(&mut self) {
        self.running().pending.take_if(|pending| matches!(pending, Pending::Line));
        self.end_last_step();
    }

    fn end_last_step(&mut self) {
        self.end_step(None);
        let count = std::mem::take(&mut self.running().lines_folded);
        if count > 0
            && let Some(statement) = self.add(Action::Think, "trace.folded")
        {
            statement.fact("count", Phrase::from(count));
        }
    }

    /// Adds the step that the running call is in. `next` is the line that it goes on to.
    fn end_step(&mut self, next: Option<u32>) {
        let most_lines = self.most_lines_in_a_row;
        let frame = self.running();
        match frame.pending.take() {
            None => {}
            Some(Pending::Enter(caption)) => drop(self.add(Action::Enter, caption)),
            Some(Pending::Resume { callee, caption }) => {
                let answer = self.finished.calls[callee].result.clone();
                let with_work = if caption == "trace.back-value" { "trace.back-work" } else { caption };
                let statement = self.add_with_work(Action::Resume(callee), [caption, with_work]);
                if let Some((statement, answer)) = statement.zip(answer) {
                    statement.fact("answer", answer);
                }
            }
            Some(Pending::Line) if frame.lines_in_a_row >= most_lines => {
                frame.lines_folded += 1;
                frame.forget_effects();
            }
            Some(Pending::Line) => {
                frame.lines_in_a_row += 1;
                let (frame, globals) = (&self.stack[self.stack.len() - 1], &self.variables.globals);
                let scope = |name: &str| value_named(name, &frame.variables, globals);
                let (caption, facts) = of_line(frame, next, self.code, &scope);
                if let Some(statement) = self.add(Action::Think, caption) {
                    statement.facts = facts;
                }
            }
        }
    }

    fn add_with_work(&mut self, action: Action, [plain, with_work]: [&str; 2]) -> Option<&mut Statement> {
        let frame = &self.stack[self.stack.len() - 1];
        let scope = |name: &str| self.variables.steady_value(name, &frame.variables);
        let work = frame.work.as_ref().map_or(String::new(), |work| work.text(&scope));
        let statement = self.add(action, if work.is_empty() { plain } else { with_work })?;
        statement.work = work;
        Some(statement)
    }

    /// Adds a step to the running call, if that is shown, with its variables and data as they are now.
    fn add(&mut self, action: Action, caption: &str) -> Option<&mut Statement> {
        let is_shown = self.is_shown();
        let frame = self.stack.last_mut().filter(|_| is_shown)?;
        self.step += 1;
        self.variables.note_step(self.step, frame, self.functions);
        frame.forget_effects();

        let now = self.variables.clock.now;
        if frame.card.as_ref().is_none_or(|&(_, made_at)| made_at != now) {
            frame.card =
                Some((Arc::new(card_of(frame, self.functions, !self.variables.figures.is_empty())), now));
        }
        let statement =
            frame.call.then(action, &frame.line.map_or(String::new(), |line| line.to_string()), caption);
        statement.card = frame.card.as_ref().map(|(card, _)| card.clone());
        Some(statement)
    }
}
