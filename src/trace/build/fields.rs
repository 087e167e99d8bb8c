//! A `self` that is one object throughout only holds the data. Its fields become shared variables.

use std::collections::HashMap;
use std::sync::Arc;

use crate::run::datum::{Datum, Entry};
use crate::trace::event::{Event, Name, Observed};

/// A function's name and a parameter's.
type Parameter = (Name, Name);

/// Wherever such an object is reported, its fields are instead, with names such as `self.memo`.
pub fn spread(events: Vec<Event>) -> Vec<Event> {
    let holders = holders(&events);
    if holders.is_empty() {
        return events;
    }
    let mut spread = Vec::with_capacity(events.len());
    let mut stack: Vec<Name> = Vec::new();
    for mut event in events {
        let mut fields = Vec::new();
        let is_holder = |function: &Name, name: &Name| holders.contains(&(function.clone(), name.clone()));
        match &mut event {
            Event::Call(call) => {
                stack.push(call.name.clone());
                for (name, holder) in
                    call.arguments.iter_mut().filter(|(name, _)| is_holder(&call.name, name))
                {
                    fields.extend(fields_of(name, holder));
                    *holder = Arc::new(Datum::new(holder.value.kind, &holder.value.name)).into();
                }
            }
            Event::Set(name, holder) if stack.last().is_some_and(|function| is_holder(function, name)) => {
                spread.extend(fields_of(name, holder));
                continue;
            }
            Event::Leave(_) => drop(stack.pop()),
            _ => {}
        }
        spread.push(event);
        spread.extend(fields);
    }
    spread
}

fn holders(events: &[Event]) -> Vec<Parameter> {
    // The one id that each parameter has had, or none.
    let mut ids: HashMap<Parameter, Option<u64>> = HashMap::new();
    for event in events {
        let Event::Call(call) = event else { continue };
        for (name, observed) in call.arguments.iter().filter(|(_, observed)| observed.value.is_record()) {
            let known = ids.entry((call.name.clone(), name.clone())).or_insert(observed.id);
            *known = known.filter(|&id| observed.id == Some(id) && is_holder(&observed.value));
        }
    }
    ids.into_iter().filter_map(|(parameter, id)| id.and(Some(parameter))).collect()
}

/// A record with named fields that is no node: it holds no other of its kind, and no room for one.
fn is_holder(record: &Datum) -> bool {
    let is_own_kind = |inner: &Datum| inner.is_record() && inner.name == record.name;
    let is_leaf =
        record.values().any(|value| value.is_null()) && record.values().all(|value| value.is_scalar());
    record.entries.iter().all(|entry| entry.key.is_some()) && !record.holds(&is_own_kind) && !is_leaf
}

fn fields_of(name: &str, holder: &Observed) -> Vec<Event> {
    let field = |(number, Entry { key, value }): (u64, &Entry)| {
        let name = format!("{name}.{}", key.as_ref()?.name);
        // Where fields have no identity of their own, they get one that no object has.
        let id = value.id.or(holder.id.map(|id| !(id.wrapping_mul(1_000).wrapping_add(number))));
        Some(Event::Global(name.into(), Observed { id, ..value.clone().into() }))
    };
    (0..).zip(&holder.value.entries).filter_map(field).collect()
}
