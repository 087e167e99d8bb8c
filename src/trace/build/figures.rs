//! Chooses the variables that are drawn, from their values, and follows them from step to step.

use std::sync::Arc;

use super::code::Code;
use super::functions::Functions;
use super::memory::{Clock, Place, Variable};
use super::pointers::{Indexes, Pointers, Subscripts};
use crate::run::datum::{Datum, Kind};
use crate::run::program::{Changes, Figure, FigureForm, FigureHistory, Portion};
use crate::trace::event::{Event, Name, Observed};

const MOST_FOLLOWED: usize = 8;
const MOST_DRAWN: usize = 3;

/// For each slot, the place that is drawn there, and its name.
pub type Drawn = Vec<Option<(Name, Place)>>;

/// A place in the data pane, for the variables of one name.
struct Slot {
    name: Name,
    role: Role,
    history: FigureHistory,
}

/// The more telling come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Argument,
    Global,
    Local,
}

pub struct Figures<'a> {
    slots: Vec<Slot>,
    functions: &'a Functions,
    /// For each function.
    subscripts: Vec<Subscripts<'a>>,
    /// What to add to a range's high end to get past it, once a call for a whole list has shown that.
    past_the_end: Option<i128>,
}

impl<'a> Figures<'a> {
    pub fn survey(events: &[Event], code: &Code<'a>, functions: &'a Functions) -> Figures<'a> {
        let subscripts = functions.all.iter().map(|function| Subscripts::of(function, code)).collect();
        let mut figures = Figures { slots: Vec::new(), functions, subscripts, past_the_end: None };
        let mut arguments_on_stack: Vec<&[(Name, _)]> = Vec::new();
        for event in events {
            match event {
                Event::Call(call) => {
                    for (name, argument) in &call.arguments {
                        let callers =
                            arguments_on_stack.last().and_then(|own| own.iter().find(|(own, _)| own == name));
                        let callers = callers.map(|(_, own): &(_, Observed)| &*own.value);
                        figures.consider(name, &argument.value, Role::Argument, callers);
                    }
                    arguments_on_stack.push(&call.arguments);
                }
                Event::Leave(_) => drop(arguments_on_stack.pop()),
                Event::Global(name, global) => figures.consider(name, &global.value, Role::Global, None),
                Event::Set(name, local) if !arguments_on_stack.last().is_none_or(|own| own.is_empty()) => {
                    let is_argument =
                        arguments_on_stack.last().is_some_and(|own| own.iter().any(|(own, _)| own == name));
                    figures.consider(
                        name,
                        &local.value,
                        if is_argument { Role::Argument } else { Role::Local },
                        None,
                    );
                }
                _ => {}
            }
        }
        figures.slots.sort_by_key(|slot| slot.role);
        figures.slots.truncate(MOST_FOLLOWED);
        figures
    }

    /// `callers` is the argument of the same name one call up.
    fn consider(&mut self, name: &Name, value: &Datum, role: Role, callers: Option<&Datum>) {
        let Some(form) = self.form_of(name, value, role, callers) else { return };
        match self.slots.iter_mut().find(|slot| slot.name == *name) {
            Some(slot) => (slot.history.form, slot.role) = (form.max(slot.history.form), role.min(slot.role)),
            None => {
                let history = FigureHistory { form, changes: Changes::default() };
                self.slots.push(Slot { name: name.clone(), role, history });
            }
        }
    }

    fn form_of(&self, name: &str, value: &Datum, role: Role, callers: Option<&Datum>) -> Option<FigureForm> {
        let levels = || self.subscripts.iter().filter_map(|own| own.of_variable(name));
        let is_indexed = || levels().next().is_some();
        let is_row = |row: &Arc<Datum>| match row.kind {
            Kind::List => row.values().all(|cell| cell.unwrapped().is_scalar()),
            kind => kind == Kind::Text && levels().any(|[_, columns]| !columns.is_empty()),
        };
        let value = value.unwrapped();
        let is_inside = |outer: &Datum| outer.values().any(|inner| inner.looks_like(value));
        match value.kind {
            // A recursion that goes into a nested list treats it as a tree.
            _ if callers.is_some_and(|outer| outer.is_nested() && is_inside(outer)) => {
                Some(FigureForm::Nodes)
            }
            Kind::Text => {
                let is_shrinking = callers.is_some_and(|longer| {
                    longer.name.len() > value.name.len() && longer.name.contains(&value.letters().concat())
                });
                (role != Role::Local && (is_shrinking || is_indexed())).then_some(FigureForm::Cells)
            }
            _ if value.entries.is_empty() => None,
            Kind::Tuple if role == Role::Local || value.entries.len() < 3 => None,
            Kind::List | Kind::Tuple if value.entries.len() > 1 && value.values().all(is_row) => {
                Some(FigureForm::Grid)
            }
            Kind::List | Kind::Tuple | Kind::Set => Some(FigureForm::Cells),
            Kind::Map => Some(FigureForm::Table),
            _ if ["Ok", "Err"].contains(&value.name.as_str()) => None,
            _ => value.holds(&|inner| inner.is_record() && !inner.is_wrapper()).then_some(FigureForm::Nodes),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    fn slot_of(&self, name: &str) -> Option<usize> {
        self.slots.iter().position(|slot| &*slot.name == name)
    }

    pub fn has_slot(&self, name: &str) -> bool {
        self.slot_of(name).is_some()
    }

    /// What a call shows: its own variables, then the shared ones. An object is drawn once, where it was before.
    pub fn drawn<'v>(
        &self,
        variables: impl Iterator<Item = &'v Variable> + Clone,
        parameters: usize,
        inherited: &Drawn,
    ) -> Drawn {
        let mut drawn: Drawn = vec![None; self.slots.len()];
        let slot_with = |drawn: &Drawn, place: &Place| {
            drawn.iter().position(|own| own.as_ref().is_some_and(|(_, own)| own.is_in_same_figure(place)))
        };
        for (index, variable) in variables.clone().enumerate() {
            // A local copy is drawn as itself, and an argument in what it is a copy of.
            let drawn_at = if index < parameters { Place::drawn } else { Place::clone };
            let Some(place) = variable.place.as_ref().map(drawn_at) else { continue };
            let is_free = |&slot: &usize| variables.clone().all(|own| own.name != self.slots[slot].name);
            let slot = slot_with(inherited, &place).filter(is_free).or(self.slot_of(&variable.name));
            // The main part's data stays where the calls that it makes have it.
            let form = || self.form_of(&variable.name, &variable.observed.value, Role::Local, None);
            let is_fitting = |own: &Slot| {
                parameters == 0 && own.role == Role::Argument && Some(own.history.form) == form()
            };
            let slot = slot.or_else(|| self.slots.iter().position(is_fitting).filter(is_free));
            if let Some(slot) =
                slot.filter(|&slot| drawn[slot].is_none() && slot_with(&drawn, &place).is_none())
            {
                drawn[slot] = Some((variable.name.clone(), place));
            }
        }
        for (slot, earlier) in
            inherited.iter().enumerate().filter(|(slot, _)| self.slots[*slot].role == Role::Argument)
        {
            if drawn[slot].is_none()
                && earlier.as_ref().is_some_and(|(_, place)| slot_with(&drawn, place).is_none())
            {
                drawn[slot].clone_from(earlier);
            }
        }
        drawn
    }

    /// Notes what a step shows. `variables` are those of the running call, of that function.
    pub fn note(&mut self, step: u64, drawn: &Drawn, function: usize, variables: &[Variable], clock: Clock) {
        let indexes = Indexes {
            function: &self.functions.all[function],
            subscripts: &self.subscripts[function],
            variables,
        };
        for (slot, shown) in self.slots.iter_mut().zip(drawn) {
            let figure = shown.as_ref().map(|(name, place)| {
                let object = place.object.borrow();
                let path = place.path_to_figure();
                let within = |whole: &Arc<Datum>| whole.at(path).unwrap_or(whole).clone();
                let earlier = (object.changed_at > clock.at_last_step).then(|| within(&object.earlier));
                let portion = match &place.portion {
                    Portion::Inner(own) if own.len() == path.len() && !path.is_empty() => Portion::Whole,
                    Portion::Inner(own) => Portion::Inner(own[path.len()..].into()),
                    other => other.clone(),
                };
                let (name, value) = (name.clone(), within(&object.value));
                let mut figure = Figure { name, value, earlier, portion, pointers: Pointers::new() };
                point(&mut figure, slot.history.form, &indexes, &mut self.past_the_end);
                figure
            });
            slot.history.changes.note(step, figure);
        }
    }

    pub fn finish(self) -> Vec<FigureHistory> {
        let histories = self.slots.into_iter().map(|slot| slot.history);
        histories.filter(|history| !history.changes.0.is_empty()).take(MOST_DRAWN).collect()
    }
}

/// Adds the pointers, and narrows a list to the range between two of them.
fn point(figure: &mut Figure, form: FigureForm, indexes: &Indexes, past_the_end: &mut Option<i128>) {
    let (name, value) = (&*figure.name, figure.value.unwrapped());
    let length = value.length();
    figure.pointers = match (form, &figure.portion) {
        (_, Portion::Inner(_)) | (FigureForm::Nodes, _) => Pointers::new(),
        (FigureForm::Table, _) => indexes.in_table(name, value),
        (FigureForm::Grid, Portion::Whole) => indexes.in_grid(name),
        (FigureForm::Grid, _) => Pointers::new(),
        (FigureForm::Cells, _) if value.kind == Kind::Set => Pointers::new(),
        (FigureForm::Cells, Portion::Cells(own)) => indexes
            .in_cells(name, own.len())
            .into_iter()
            .map(|(name, index)| (name, own.start + index))
            .collect(),
        (FigureForm::Cells, Portion::Whole) => indexes.in_cells(name, length),
    };
    let is_whole_list =
        form == FigureForm::Cells && figure.portion == Portion::Whole && value.kind != Kind::Set;
    let Some(ends) = indexes.ends(name).filter(|_| is_whole_list) else { return };
    let missing = length as i128 - ends.end;
    *past_the_end =
        past_the_end.or((ends.start == 0 && !value.is_cut && (0..=1).contains(&missing)).then_some(missing));
    if let Some(extra) = *past_the_end {
        let [start, end] =
            [ends.start, ends.end.saturating_add(extra)].map(|end| end.clamp(0, length as i128) as usize);
        figure.portion = Portion::Cells(start..end.max(start));
    }
}
