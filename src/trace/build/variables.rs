//! Keeps every variable up to date, and notes what the data pane shows at each step.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::card::shared_values;
use super::code::Word;
use super::figures::{Drawn, Figures};
use super::frame::{Frame, value_named};
use super::functions::Functions;
use super::memory::{Clock, Place, Variable};
use super::search::Search;
use crate::run::datum::{Datum, Kind};
use crate::run::program::{Changes, Portion};
use crate::trace::event::{CallStart, Name, Observed};

/// So many of a call's earlier calls are remembered, to tell equal nodes apart.
const CALLS_REMEMBERED: usize = 8;

pub struct Variables<'a> {
    pub globals: Vec<Variable>,
    pub globals_changed_at: HashMap<Name, u64>,
    pub changing: HashSet<Name>,
    pub clock: Clock,
    pub figures: Figures<'a>,
    pub shared: Changes<Vec<String>>,
}

impl<'a> Variables<'a> {
    pub fn new(figures: Figures<'a>, changing: HashSet<Name>) -> Variables<'a> {
        Variables {
            changing,
            globals: Vec::new(),
            globals_changed_at: HashMap::new(),
            clock: Clock::default(),
            figures,
            shared: Changes::default(),
        }
    }

    /// The value of a variable that stays the same from one end of a line to the other.
    pub fn steady_value(&self, name: &str, own: &[Variable]) -> Option<Arc<Datum>> {
        value_named(name, own, &self.globals).filter(|_| !self.changing.contains(name))
    }

    fn needs_place(&self, name: &str, observed: &Observed) -> bool {
        let value = &observed.value;
        !value.is_scalar() || (self.figures.has_slot(name) && (value.kind == Kind::Text || value.is_null()))
    }

    /// The parameters of a new call, each in the place that it shares with its caller, if it does.
    pub fn arguments(&mut self, call: &CallStart, caller: &mut Frame) -> Vec<Variable> {
        let written = caller.work.as_ref().map_or(&[][..], |work| work.awaited_words());
        let mut arguments: Vec<Variable> = Vec::new();
        for (name, observed) in &call.arguments {
            // A number may be a leaf of a nested list.
            let place = (self.needs_place(name, observed) || self.figures.has_slot(name)).then(|| {
                let mut among: Vec<&Variable> =
                    caller.variables.iter().chain(&self.globals).chain(&arguments).collect();
                among.sort_by_key(|known| known.name != *name);
                let may_be_copy = |known: &Variable| {
                    known.name == *name || written.iter().any(|word| known.name.ends_with(word.text))
                };
                let search = Search {
                    among,
                    written,
                    taken: caller.given.iter().collect(),
                    may_be_copy: &may_be_copy,
                };
                search.place_of(observed, &mut self.clock)
            });
            let is_leaf = |place: &Place| place.drawn().portion != Portion::Whole;
            let place = place.filter(|place| self.needs_place(name, observed) || is_leaf(place));
            arguments.push(Variable::new(name, observed, place, self.clock));
        }
        caller.given.extend(arguments.iter().filter_map(|argument| Some(argument.place.as_ref()?.drawn())));
        caller.given.drain(..caller.given.len().saturating_sub(CALLS_REMEMBERED));
        arguments
    }

    /// Whether the value differs from what was known. `written` is the line that gave it.
    pub fn set(&mut self, frame: &mut Frame, name: &Name, observed: &Observed, written: &[Word]) -> bool {
        let is_answer = frame.work.is_some();
        let is_sliced = |known: &Variable| {
            !is_answer
                && written.windows(2).any(|words| words[0].text == &*known.name && words[1].text == "[")
        };
        let own = frame.variables.iter().position(|variable| variable.name == *name);
        let among: Vec<&Variable> = frame.variables.iter().chain(&self.globals).collect();
        let taken = frame
            .variables
            .iter()
            .filter(|other| other.name != *name)
            .filter_map(|other| other.place.as_ref());
        let search = Search { among, written, taken: taken.collect(), may_be_copy: &is_sliced };
        let known = own.map(|own| &frame.variables[own]);
        let needs_place = self.needs_place(name, observed);
        let (variable, has_changed) =
            updated(known, name, observed, needs_place.then_some(search), &mut self.clock);
        put(&mut frame.variables, own, variable);
        self.follow_unlinked(frame);
        has_changed
    }

    /// Whether one that was known has changed. It may be the variable of an outer function, on the stack.
    pub fn set_global(&mut self, stack: &mut [Frame], name: &Name, observed: &Observed) -> bool {
        let own = self.globals.iter().position(|variable| variable.name == *name);
        let is_new = own.is_none_or(|own| self.globals[own].observed.id != observed.id);
        let outer =
            stack.iter().rev().take(if is_new { stack.len() } else { 1 }).flat_map(|frame| &frame.variables);
        let among = outer.chain(&self.globals).collect();
        let search = Search { among, written: &[], taken: Vec::new(), may_be_copy: &|_| false };
        let known = own.map(|own| &self.globals[own]);
        let needs_place = self.needs_place(name, observed);
        let (variable, has_changed) =
            updated(known, name, observed, needs_place.then_some(search), &mut self.clock);
        put(&mut self.globals, own, variable);
        stack.last_mut().into_iter().for_each(|frame| self.follow_unlinked(frame));
        if has_changed && own.is_some() {
            self.clock.now += 1;
            self.globals_changed_at.insert(name.clone(), self.clock.now);
        }
        has_changed && own.is_some()
    }

    /// Whether a call's variable has changed while it waited: through another, or as an inner function's.
    pub fn has_changed_while_waiting(&self, variable: &Variable, frame: &Frame) -> bool {
        variable.has_changed_since(frame.waiting_since)
            || self.globals_changed_at.get(&variable.name).is_some_and(|&time| time > frame.waiting_since)
    }

    /// Due whenever an object may have changed.
    pub fn follow_unlinked(&mut self, frame: &mut Frame) {
        frame
            .variables
            .iter_mut()
            .chain(&mut self.globals)
            .for_each(|own| own.follow_if_unlinked(self.clock));
    }

    pub fn drawn(&self, frame: &Frame) -> Drawn {
        self.figures.drawn(
            frame.variables.iter().chain(&self.globals),
            frame.arguments.len(),
            &frame.inherited,
        )
    }

    pub fn note_step(&mut self, step: u64, frame: &Frame, functions: &Functions) {
        if !self.figures.is_empty() {
            let drawn = self.drawn(frame);
            self.figures.note(step, &drawn, frame.call.function, &frame.variables, self.clock);
        }
        self.shared.note(step, shared_values(frame, &self.globals, functions, !self.figures.is_empty()));
        self.clock.at_last_step = self.clock.now;
    }
}

/// A variable after a new sight of it, and whether it has changed.
fn updated(
    known: Option<&Variable>,
    name: &Name,
    observed: &Observed,
    search: Option<Search>,
    clock: &mut Clock,
) -> (Variable, bool) {
    let has_changed = known.and_then(Variable::value).is_none_or(|old| !old.looks_like(&observed.value));
    let same_place: Option<&Place> =
        known.filter(|known| known.is_same_object(observed)).and_then(|known| known.place.as_ref());
    let place = match same_place {
        Some(place) => {
            place.write(&observed.value, clock);
            Some(place.clone())
        }
        None if !has_changed && observed.id.is_none() && observed.start.is_none() => {
            known.and_then(|known| known.place.clone())
        }
        None => search.map(|search| search.place_of(observed, clock)),
    };
    (Variable::new(name, observed, place, *clock), has_changed)
}

fn put(variables: &mut Vec<Variable>, index: Option<usize>, variable: Variable) {
    match index {
        Some(index) => variables[index] = variable,
        None => variables.push(variable),
    }
}
