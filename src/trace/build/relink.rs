//! Puts a new sight of one part into the whole value that it belongs to.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::run::datum::{Datum, Entry, Kind};

/// A whole grows as calls see further into it. Past these, it is cut.
const MOST_OBJECTS: usize = 300;
const MOST_DEPTH: usize = 60;

pub fn with_inner(whole: &Arc<Datum>, path: &[usize], inner: &Arc<Datum>) -> Arc<Datum> {
    if inner.id.is_none() {
        return replaced(whole, path, inner);
    }
    // Objects may link to each other in any way, so the whole is written afresh from the latest of each.
    let mut objects = Objects { latest: HashMap::new(), written: HashSet::new() };
    objects.learn(whole);
    objects.learn(inner);
    objects.write(whole, 0)
}

fn replaced(outer: &Arc<Datum>, path: &[usize], inner: &Arc<Datum>) -> Arc<Datum> {
    let [first, rest @ ..] = path else { return inner.clone() };
    let mut changed = Datum::clone(outer);
    if let Some(entry) = changed.entries.get_mut(*first) {
        entry.value = replaced(&entry.value, rest, inner);
    }
    Arc::new(changed)
}

struct Objects<'a> {
    latest: HashMap<u64, &'a Arc<Datum>>,
    written: HashSet<u64>,
}

impl<'a> Objects<'a> {
    /// One that was cut tells less than what is known already.
    fn learn(&mut self, value: &'a Arc<Datum>) {
        if let Some(id) = value.id.filter(|_| value.kind != Kind::Reference)
            && !(value.is_cut && self.latest.get(&id).is_some_and(|known| !known.is_cut))
        {
            self.latest.insert(id, value);
        }
        value.values().for_each(|inner| self.learn(inner));
    }

    fn write(&mut self, value: &'a Arc<Datum>, depth: usize) -> Arc<Datum> {
        let value = value.id.and_then(|id| self.latest.get(&id).copied()).unwrap_or(value);
        // A plain list that is there twice is written twice, as a grid's equal rows are.
        let is_flat = value.values().all(|inner| inner.is_scalar());
        if value.id.is_some_and(|id| !self.written.insert(id)) && (value.is_record() || !is_flat) {
            return Arc::new(Datum { id: value.id, ..Datum::new(Kind::Reference, "") });
        } else if is_flat {
            return value.clone();
        }
        let has_room = self.written.len() < MOST_OBJECTS && depth < MOST_DEPTH;
        let kept = value.entries.iter().filter(|entry| has_room || entry.value.is_scalar());
        let entry =
            |entry: &'a Entry| Entry { key: entry.key.clone(), value: self.write(&entry.value, depth + 1) };
        let entries = kept.map(entry).collect();
        Arc::new(Datum { entries, is_cut: value.is_cut || !has_room, ..Datum::clone(value) })
    }
}
