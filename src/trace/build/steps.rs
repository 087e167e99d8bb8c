//! Goes through the events once, and makes a step of each call, line and return.

use std::sync::Arc;

use super::card::{card_of, without_changed};
use super::code::Code;
use super::ending::Ending;
use super::figures::Figures;
use super::finished_calls::FinishedCalls;
use super::frame::{Frame, Pending, value_named};
use super::functions::{Functions, LONGEST_VALUE};
use super::line_caption::{of_line, quoted};
use super::story::{Summary, story, title_of};
use super::variables::Variables;
use super::work::Work;
use crate::check::Judgement;
use crate::run::graph::{Action, Call, CallId, Graph, Statement};
use crate::run::program::Program;
use crate::run::{Outcome, Reason};
use crate::trace::event::{CallStart, Event, Exit};
use crate::words::Phrase;

/// After so many lines with no call among them, the rest are one step. An endless loop needs few to show.
const MOST_LINES_IN_A_ROW: usize = 10_000;
const MOST_LINES_OF_ENDLESS_LOOP: usize = 60;
/// So many colours take turns.
const COLOURS: usize = 8;
/// Stands for a call until that has ended and has an id.
const UNFINISHED: CallId = CallId::MAX;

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
            variables: Variables::new(Figures::survey(events, code, functions)),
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
                let has_changed = self.variables.set(frame, name, observed, &statement.words);
                frame.card = None;
                if has_changed || declared.is_some() {
                    frame.note_change(name);
                }
            }
            Event::Global(name, observed) => {
                if self.variables.set_global(&mut self.stack, name, observed) {
                    self.depth_of_last_change = depth;
                    self.running().note_change(name);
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

    fn call(&mut self, start: &CallStart) {
        self.end_step_before_action();
        let (code, functions, globals) = (self.code, self.functions, &self.variables.globals);
        let caller = self.stack.last_mut().expect("the program never leaves the stack");
        let new_work = || Work::new(&code.statement(caller.line).words, functions, code.is_python());
        let work = caller.work.get_or_insert_with(new_work);
        work.start(start, &|name| value_named(name, &caller.variables, globals));
        let variables = self.variables.arguments(start, caller);
        (caller.lines_in_a_row, caller.waiting_since) = (0, self.variables.clock.now);
        let function = functions.find(start).expect("the survey saw every call");
        // A helper works on its caller's data. Another call of the same function has its own.
        let is_helper = function != caller.call.function;
        let inherited = if is_helper { self.variables.drawn(caller) } else { caller.inherited.clone() };
        let caption = match variables.iter().any(|own| own.is_shared_with(&caller.variables)) {
            _ if start.resumes => "trace.resume",
            true => "trace.enter-sharing",
            false => "trace.enter",
        };
        self.add_with_work(Action::Call(UNFINISHED), ["trace.call", "trace.call-work"]);

        let arguments: Vec<_> = start.arguments.iter().map(|(_, argument)| argument.value.clone()).collect();
        let values = arguments.iter().map(|argument| functions.value_of(argument)).collect();
        let call = Call::new(function, values, self.colour(function, start));
        if self.title.is_none() && &*start.name != "main" {
            self.title = Some(title_of(start, function, functions));
        }
        let pending = Some(Pending::Enter(caption));
        self.deepest = self.deepest.max(self.stack.len());
        self.calls_made += 1;
        self.stack.push(Frame {
            call,
            arguments,
            variables,
            inherited,
            line: start.line,
            pending,
            ..Frame::default()
        });
    }

    /// A small number that alone tells calls apart picks the colour, as a disk would. Else the depth does.
    fn colour(&self, function: usize, start: &CallStart) -> u8 {
        let parameters = self.functions.all[function].parameters.iter().zip(&start.arguments);
        let mut in_label =
            parameters.filter(|(own, _)| own.is_in_label).map(|(_, (_, argument))| &argument.value);
        let first = in_label.next().filter(|_| self.functions.has_board || in_label.next().is_none());
        let number = first.and_then(|first| first.integer()?.try_into().ok());
        number.unwrap_or(((self.stack.len() - 1) % COLOURS + 1) as u8)
    }

    fn leave(&mut self, exit: &Exit) {
        let answer = match exit {
            Exit::Return(value) => value.as_ref().map(|value| value.text(LONGEST_VALUE)),
            Exit::Yield(value) => Some(value.text(LONGEST_VALUE)),
            Exit::Raise(_) => None,
        };
        // A line that does nothing but end the call is not a step as well.
        let statement = self.code.statement(self.stack[self.stack.len() - 1].line);
        let says_return = statement.words.iter().any(|word| word.text == "return");
        let frame = self.running();
        let has_effects = !frame.printed.is_empty() || !frame.changed.is_empty() || statement.test.is_some();
        match exit {
            Exit::Raise(_) => self.end_step_before_action(),
            _ if (answer.is_some() || says_return) && !has_effects => self.end_step_before_action(),
            _ => self.end_last_step(),
        }

        let is_inner = self.functions.has_board && self.stack.len() > 2;
        let call = &mut self.running().call;
        let is_work = |statement: &Statement| matches!(statement.action, Action::Call(_) | Action::Move(_));
        call.is_interrupted = !matches!(exit, Exit::Return(_));
        call.idle = is_inner && answer.is_none() && !call.is_interrupted && !call.body.iter().any(is_work);
        call.result.clone_from(&answer);
        let [own_caption, callers_caption] = captions_of_exit(exit, call);
        let statement = self.add(Action::Return, own_caption);
        if let (Some(statement), Exit::Raise(message)) = (statement, exit) {
            statement.fact("message", quoted(message.as_deref().unwrap_or("panic")));
        }

        let Frame { call, arguments, .. } = self.stack.pop().expect("a call is running");
        let callee = match exit {
            Exit::Return(Some(_)) => self.finished.add_answered(call, &arguments),
            _ => self.finished.add(call),
        };
        self.name_awaited_call(callee);
        let caller = self.stack.last_mut().expect("the program never leaves the stack");
        self.variables.follow_unlinked(caller);
        caller
            .work
            .iter_mut()
            .for_each(|work| work.answer(answer.clone().filter(|_| matches!(exit, Exit::Return(_)))));
        caller.pending = Some(Pending::Resume { callee, caption: callers_caption });
    }

    /// Completes the statement at which the running call has waited.
    fn name_awaited_call(&mut self, callee: CallId) {
        self.last_ended = Some(callee);
        let caller = self.stack.last_mut().expect("the program never leaves the stack");
        let Some(mut statement) = caller.call.body.pop() else { return };
        statement.action = Action::Call(callee);
        let has_changed = |variable: &_| self.variables.has_changed_while_waiting(variable, caller);
        let card = statement.card.as_ref().and_then(|card| without_changed(card, caller, has_changed));
        statement.card = card.map(Arc::new).or(statement.card);
        caller.call.body.push(statement);
    }

    /// Ends the running call's step before a call, a move or a return, which stands for its own line.
    fn end_step_before_action(&mut self) {
        self.running().pending.take_if(|pending| matches!(pending, Pending::Line));
        self.end_last_step();
    }

    fn end_last_step(&mut self) {
        self.end_step(None);
        let count = std::mem::take(&mut self.running().lines_folded);
        if count > 0 {
            self.add(Action::Think, "trace.folded").map(|step| step.fact("count", Phrase::from(count)));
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
                statement.zip(answer).map(|(statement, answer)| statement.fact("answer", answer));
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
                self.add(Action::Think, caption).map(|statement| statement.facts = facts);
            }
        }
    }

    fn add_with_work(&mut self, action: Action, [plain, with_work]: [&str; 2]) -> Option<&mut Statement> {
        let (frame, globals) = (&self.stack[self.stack.len() - 1], &self.variables.globals);
        let scope = |name: &str| value_named(name, &frame.variables, globals);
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

    pub fn finish(mut self, stop: Option<Reason>, judgement: Option<&Judgement>) -> Graph {
        let refusal = judgement.filter(|judgement| judgement.refusal.is_some());
        let is_unfinished = self.stack.len() > 1 && refusal.is_none();
        let stop = stop.or(is_unfinished.then_some(Reason::Unfinished));
        let stop = self.add_last_step(stop, refusal);
        // Calls that were stopped never return: each ends at the call that it was waiting for.
        while self.is_shown() {
            let id = self.finished.add(std::mem::take(&mut self.stack.last_mut().expect("it is shown").call));
            self.last_ended = Some(id);
            self.stack.pop();
            self.shows_program &= !self.stack.is_empty();
            if !self.stack.is_empty() {
                self.name_awaited_call(id);
            }
        }

        let root = self.last_ended.expect("the program is shown unless it made a call");
        let calls: Vec<Call> = self.finished.calls.into_iter().collect();
        let (first, calls_made, deepest) = (self.title, self.calls_made, self.deepest);
        let mut story = story(
            Summary { root: &calls[root], first, calls_made, deepest },
            judgement,
            self.functions,
            self.code,
        );
        story.outcome = stop.map_or(story.outcome, Outcome::CutShort);
        let Variables { figures, shared, .. } = self.variables;
        let program = Program { source: None, output: self.output, figures: figures.finish(), shared };
        Graph { story, functions: self.functions.for_graph(), calls, root, program }
    }

    /// Gives back the reason, if the run ends with it.
    fn add_last_step(&mut self, stop: Option<Reason>, refusal: Option<&Judgement>) -> Option<Reason> {
        if stop.is_none() && refusal.is_none() {
            self.end_last_step();
            self.add(Action::Return, "call.return");
            return None;
        }
        self.end_step_before_action();
        let mut last = self.add(Action::Think, "").cloned()?;
        if let Some(judgement) = refusal {
            let mut ending = Call::default();
            judgement.refuse_in(&mut ending, "trace.refuse");
            last = Statement { line: last.line, card: last.card, ..ending.body.remove(0) };
        } else if let Some(reason) = &stop {
            let (stack, functions) = (&self.stack[..], self.functions);
            Ending { reason, stack, functions, depth_of_last_change: self.depth_of_last_change }
                .explain_in(&mut last);
        }
        self.running().call.body.last_mut().map(|own| *own = last);
        stop.filter(|_| refusal.is_none())
    }
}

/// The keys for the step that ends a call, and for the next one, in its caller.
fn captions_of_exit(exit: &Exit, call: &Call) -> [&'static str; 2] {
    let made_a_call = call.body.iter().any(|statement| statement.action.inner().is_some());
    match exit {
        Exit::Raise(_) => ["trace.raise", "trace.back-raise"],
        Exit::Yield(_) => ["trace.yield", "trace.back-value"],
        Exit::Return(Some(_)) if made_a_call => ["trace.return-value", "trace.back-value"],
        Exit::Return(Some(_)) => ["trace.base-value", "trace.back-value"],
        Exit::Return(None) if made_a_call => ["trace.return", "trace.back"],
        Exit::Return(None) => ["trace.base", "trace.back"],
    }
}
