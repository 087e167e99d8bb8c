//! The steps at which a call starts and ends.

use std::sync::Arc;

use super::Steps;
use crate::run::graph::{Action, Call, CallId, Statement};
use crate::trace::build::card::without_changed;
use crate::trace::build::frame::{Frame, Pending};
use crate::trace::build::functions::LONGEST_VALUE;
use crate::trace::build::line_caption::quoted;
use crate::trace::build::story::title_of;
use crate::trace::build::work::Work;
use crate::trace::event::{CallStart, Exit};

/// So many colours take turns.
const COLOURS: usize = 8;
/// Stands for a call until that has ended and has an id.
const UNFINISHED: CallId = CallId::MAX;

impl Steps<'_> {
    pub(super) fn call(&mut self, start: &CallStart) {
        self.end_step_before_action();
        let (code, functions) = (self.code, self.functions);
        let caller = self.stack.last_mut().expect("the program never leaves the stack");
        let new_work = || Work::new(&code.statement(caller.line).words, functions, code.is_python());
        let work = caller.work.get_or_insert_with(new_work);
        work.start(start, &|name| self.variables.steady_value(name, &caller.variables));
        let variables = self.variables.arguments(start, caller);
        (caller.lines_in_a_row, caller.waiting_since) = (0, self.variables.clock.now);
        let function = functions.find(start).expect("the survey saw every call");
        // A helper works on its caller's data. Another call of the same function has its own.
        let is_helper = function != caller.call.function;
        let inherited = if is_helper { self.variables.drawn(caller) } else { caller.inherited.clone() };
        let caption = match variables.iter().any(|own| own.is_shared_with(&caller.variables)) {
            _ if start.resumes => "trace.resume",
            true => "trace.enter-sharing",
            false if variables.iter().all(|own| own.observed.value.is_scalar()) => "trace.enter",
            false => "trace.enter-own",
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

    pub(super) fn leave(&mut self, exit: &Exit) {
        let answer = match exit {
            Exit::Return(value) => value.as_ref().map(|value| value.text(LONGEST_VALUE)),
            Exit::Yield(value) => Some(value.text(LONGEST_VALUE)),
            Exit::Raise(_) => None,
        };
        // A line that does nothing but end the call is not a step as well.
        let statement = self.code.statement(self.stack[self.stack.len() - 1].line);
        let says_return = statement.words.iter().any(|word| word.text == "return");
        let has_lines_under_it = statement.test.as_ref().is_some_and(|(_, lines)| !lines.is_empty());
        let frame = self.running();
        let has_effects = !frame.printed.is_empty() || !frame.changed.is_empty() || has_lines_under_it;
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
    pub(super) fn name_awaited_call(&mut self, callee: CallId) {
        self.last_ended = Some(callee);
        let caller = self.stack.last_mut().expect("the program never leaves the stack");
        let Some(mut statement) = caller.call.body.pop() else { return };
        statement.action = Action::Call(callee);
        let has_changed = |variable: &_| self.variables.has_changed_while_waiting(variable, caller);
        let card = statement.card.as_ref().and_then(|card| without_changed(card, caller, has_changed));
        statement.card = card.map(Arc::new).or(statement.card);
        caller.call.body.push(statement);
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
