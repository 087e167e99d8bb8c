//! What the whole run says about each function: where its code is, and which arguments tell calls apart.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::code::Code;
use super::printed_moves::peg_named;
use crate::run::Value;
use crate::run::datum::{Datum, Kind};
use crate::run::graph::Function;
use crate::trace::event::{CallStart, Event, Name, Observed};

/// The function that stands for the code around the calls.
pub const PROGRAM: usize = 0;
/// In bytes, before a view shortens it further.
pub const LONGEST_VALUE: usize = 90;
/// A list that all calls share is named in their labels only if it stays this short.
const LONGEST_SHARED: usize = 16;

pub struct Functions {
    pub all: Vec<Summary>,
    by_place: HashMap<(Name, Option<u32>), Vec<usize>>,
    pub has_board: bool,
}

pub struct Summary {
    pub name: Name,
    pub parameters: Vec<Parameter>,
    pub lines: Option<RangeInclusive<u32>>,
    calls: usize,
}

pub struct Parameter {
    pub name: Name,
    /// Whether a call's label names it.
    pub is_in_label: bool,
    pub varies: bool,
    first: Observed,
    is_one_object: bool,
    is_short_list: bool,
}

impl Functions {
    pub fn survey(events: &[Event], code: &Code, has_board: bool) -> Functions {
        let program = Summary { name: "program".into(), parameters: Vec::new(), lines: None, calls: 1 };
        let mut functions = Functions { all: vec![program], by_place: HashMap::new(), has_board };
        for event in events {
            if let Event::Call(call) = event {
                let index = functions.find(call).unwrap_or_else(|| functions.add(call, code));
                functions.all[index].note(call);
            }
        }
        functions.all.iter_mut().for_each(|function| function.choose_label(has_board));
        functions
    }

    pub fn find(&self, call: &CallStart) -> Option<usize> {
        let has_its_parameters = |&index: &usize| {
            let own = self.all[index].parameters.iter().map(|parameter| &parameter.name);
            own.eq(call.arguments.iter().map(|(name, _)| name))
        };
        self.by_place.get(&(call.name.clone(), call.line))?.iter().copied().find(has_its_parameters)
    }

    fn add(&mut self, call: &CallStart, code: &Code) -> usize {
        let parameter = |(name, first): &(Name, Observed)| Parameter {
            name: name.clone(),
            is_in_label: true,
            varies: false,
            first: first.clone(),
            is_one_object: first.id.or(first.start).is_some() && !first.value.is_scalar(),
            is_short_list: true,
        };
        let parameters = call.arguments.iter().map(parameter).collect();
        let lines = call.line.map(|first| first..=code.end_of_block(first));
        self.all.push(Summary { name: call.name.clone(), parameters, lines, calls: 0 });
        self.by_place.entry((call.name.clone(), call.line)).or_default().push(self.all.len() - 1);
        self.all.len() - 1
    }

    pub fn has_one_called(&self, name: &str) -> bool {
        self.all[PROGRAM + 1..].iter().any(|function| &*function.name == name)
    }

    /// Whether some argument could not be shown at all.
    pub fn has_hidden_argument(&self) -> bool {
        self.all.iter().flat_map(|function| &function.parameters).any(|own| own.first.value.name == "…")
    }

    /// A value as a run holds it. Beside a board, pegs stay pegs, so that a lesson can rename them.
    pub fn value_of(&self, datum: &Datum) -> Value {
        match peg_named(datum) {
            Some(peg) if self.has_board || datum.kind == Kind::Peg(peg) => Value::Peg(peg),
            _ => Value::Text(datum.text(LONGEST_VALUE)),
        }
    }

    pub fn for_graph(&self) -> Vec<Function> {
        let function = |summary: &Summary| Function {
            parameters: summary.parameters.iter().map(|parameter| parameter.name.to_string()).collect(),
            left_out: (0..summary.parameters.len())
                .filter(|&at| !summary.parameters[at].is_in_label)
                .collect(),
            shown_by_name: (0..summary.parameters.len())
                .filter(|&at| summary.parameters[at].is_shown_by_name())
                .collect(),
            lines: summary.lines.clone(),
            label: self.solver_label(summary),
            ..Function::named(&summary.name)
        };
        self.all.iter().map(function).collect()
    }

    /// A lone function of a number and three pegs gets the solver's short labels in the tree.
    fn solver_label(&self, function: &Summary) -> Option<String> {
        let [n, one, two, three] = &function.parameters[..] else { return None };
        let is_peg = |parameter: &Parameter| matches!(self.value_of(&parameter.first.value), Value::Peg(_));
        let has_usual_names = [&*one.name, &*two.name] == ["source", "target"];
        let is_solver = self.all.len() == 2 && [n, one, two, three].map(is_peg) == [false, true, true, true];
        let [n, one, two, three] = [n, one, two, three].map(|parameter| format!("{{{}}}", parameter.name));
        let pegs = if has_usual_names { format!("{one}→{two}") } else { format!("{one}{two}{three}") };
        is_solver.then(|| format!("{n}: {pegs}"))
    }
}

impl Parameter {
    /// Shared data is drawn in its own pane.
    pub fn is_shown_by_name(&self) -> bool {
        !self.is_in_label && (!self.first.value.is_scalar() || self.first.value.name.len() > LONGEST_SHARED)
    }
}

impl Summary {
    fn note(&mut self, call: &CallStart) {
        self.calls += 1;
        for (parameter, (_, Observed { value, id, start, .. })) in
            self.parameters.iter_mut().zip(&call.arguments)
        {
            parameter.varies = parameter.varies || !value.looks_like(&parameter.first.value);
            let first = &parameter.first;
            let is_same_slice = *start == first.start && value.length() == first.value.length();
            parameter.is_one_object &= *id == first.id && (id.is_some() || is_same_slice);
            parameter.is_short_list = parameter.is_short_list
                && value.kind == Kind::List
                && value.text(LONGEST_SHARED).len() <= LONGEST_SHARED;
        }
    }

    /// Only what differs between calls. With nothing else to go by, also what they share.
    fn choose_label(&mut self, has_board: bool) {
        let tells_apart: fn(&Parameter) -> bool =
            |own| own.varies && (!own.is_one_object || own.is_short_list);
        let varies: fn(&Parameter) -> bool = |own| own.varies && &*own.name != "self";
        let is_plain: fn(&Parameter) -> bool = |own| &*own.name != "self";
        let test = [tells_apart, varies].into_iter().find(|&test| self.parameters.iter().any(test));
        for parameter in &mut self.parameters {
            let is_on_board = has_board && parameter.first.value.is_scalar();
            parameter.is_in_label = is_on_board || test.unwrap_or(is_plain)(parameter);
        }
    }
}
