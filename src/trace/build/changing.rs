//! The variables that can change in the middle of a line, so that their values cannot be put in it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::run::datum::Datum;
use crate::trace::event::{Event, Name, Observed};

/// The names of objects that are ever changed, and of shared variables that ever get another value.
pub fn changing_names(events: &[Event]) -> HashSet<Name> {
    let mut objects: HashMap<_, (&Arc<Datum>, HashSet<&Name>)> = HashMap::new();
    let mut changed_objects = HashSet::new();
    let mut globals: HashMap<&Name, &Arc<Datum>> = HashMap::new();
    let mut names = HashSet::new();
    for (name, observed, is_global) in events.iter().flat_map(sights) {
        let Observed { value, id, start, .. } = observed;
        if is_global && !globals.entry(name).or_insert(value).looks_like(value) {
            names.insert(name.clone());
        }
        if !value.is_scalar() && id.or(*start).is_some() {
            // A slice is known by where it starts and how long it is.
            let object = (*id, id.is_none().then_some((*start, value.entries.len())));
            let (first_value, known_as) = objects.entry(object).or_insert((value, HashSet::new()));
            known_as.insert(name);
            changed_objects.extend((!first_value.looks_like(value)).then_some(object));
        }
    }
    names.extend(changed_objects.iter().flat_map(|object| &objects[object].1).map(|&name| name.clone()));
    names
}

/// The variables in an event, each with whether it is shared.
fn sights(event: &Event) -> Vec<(&Name, &Observed, bool)> {
    match event {
        Event::Call(call) => call.arguments.iter().map(|(name, argument)| (name, argument, false)).collect(),
        Event::Set(name, observed) => vec![(name, observed, false)],
        Event::Global(name, observed) => vec![(name, observed, true)],
        _ => Vec::new(),
    }
}
