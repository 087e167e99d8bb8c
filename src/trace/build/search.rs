//! Finds a new value among those that are known: as the same object, as a slice, or as a node further down.

use std::sync::Arc;

use super::code::Word;
use super::memory::{Clock, Place, Variable};
use crate::run::datum::{Datum, Kind};
use crate::run::program::Portion;
use crate::trace::event::Observed;

/// How far below a variable a node is looked for. `Some` and `RefCell` are levels too.
const MOST_LEVELS: usize = 5;

pub struct Search<'a> {
    /// The variables that it may come from, the likeliest first.
    pub among: Vec<&'a Variable>,
    /// The code that gave it, which may say `.left` or `[1:]`.
    pub written: &'a [Word<'a>],
    /// Places that have had their turn. Of two that look alike, the other one is meant.
    pub taken: Vec<&'a Place>,
    /// Whether it could be a copy of all or a part of a variable.
    pub may_be_copy: &'a dyn Fn(&Variable) -> bool,
}

impl Search<'_> {
    pub fn place_of(&self, new: &Observed, clock: &mut Clock) -> Place {
        if let Some(shared) = self.among.iter().find_map(|known| shared_with(known, new)) {
            // It may have changed where that could not be seen. A node is just cut off at another depth.
            if !matches!(shared.portion, Portion::Inner(_)) {
                shared.write(&new.value, clock);
            }
            return shared;
        }
        let among = self.among.iter().filter(|known| (self.may_be_copy)(known) || new.is_borrowed);
        let alike = among.into_iter().find_map(|known| self.alike_in(known, &new.value));
        let is_that_node = |place: &Place| new.is_borrowed && matches!(place.portion, Portion::Inner(_));
        match alike {
            Some(place) if is_that_node(&place) => place,
            original => Place::of_new_object(&new.value, original),
        }
    }

    fn alike_in(&self, known: &Variable, new: &Datum) -> Option<Place> {
        let (place, value) = (known.place.as_ref()?, known.value()?);
        let cells = match (value.kind, new.kind) {
            (Kind::Text, Kind::Text) => {
                self.stretch(&value.letters(), &new.letters(), |one, other| one == other)
            }
            (Kind::List, Kind::List) | (Kind::Tuple, Kind::Tuple) => {
                self.stretch(&value.entries, &new.entries, |one, other| one.value.looks_like(&other.value))
            }
            _ => None,
        };
        if let Some(cells) = cells {
            return Some(place.narrowed(&cells));
        }
        let is_link = !new.is_scalar() || value.unwrapped().is_record() || value.is_nested();
        let paths = paths_to(&value, &|inner| is_link && inner.looks_like(new));
        let rank = |path: &Vec<usize>| {
            let inner = place.narrowed(&Portion::Inner(path.clone()));
            let is_taken = self
                .taken
                .iter()
                .any(|other| other.is_in_same_object(&inner) && other.portion == inner.portion);
            (!self.names_field(&value, path), is_taken, path.len())
        };
        Some(place.narrowed(&Portion::Inner(paths.into_iter().min_by_key(rank)?)))
    }

    /// Whether the code names the last field on a path.
    fn names_field(&self, value: &Arc<Datum>, path: &[usize]) -> bool {
        let key_at = |level: usize| value.at(&path[..level])?.entries[path[level]].key.clone();
        let last_key = (0..path.len()).rev().find_map(key_at);
        last_key.is_some_and(|key| self.written.iter().any(|word| word.text == key.name))
    }

    /// Where `part` is in `whole`. Of several places: the end that the code keeps, or else the middle.
    fn stretch<T>(&self, whole: &[T], part: &[T], is_alike: impl Fn(&T, &T) -> bool) -> Option<Portion> {
        let fits = |&start: &usize| whole[start..].iter().zip(part).all(|(one, other)| is_alike(one, other));
        let starts: Vec<usize> = (0..=whole.len().checked_sub(part.len())?).filter(fits).collect();
        let says =
            |pair: [&str; 2]| self.written.windows(2).any(|words| [words[0].text, words[1].text] == pair);
        let start = *if says(["[", ":"]) || says(["[", ".."]) {
            starts.first()
        } else if says([":", "]"]) || says(["..", "]"]) {
            starts.last()
        } else {
            starts.get(starts.len() / 2)
        }?;
        Some(if part.len() == whole.len() {
            Portion::Whole
        } else {
            Portion::Cells(start..start + part.len())
        })
    }
}

fn shared_with(known: &Variable, new: &Observed) -> Option<Place> {
    let (place, old) = (known.place.as_ref()?, &known.observed);
    // A record and its first field have the same address.
    let is_same_type =
        old.value.kind == new.value.kind && (!new.value.is_record() || old.value.name == new.value.name);
    if new.id.is_some() && new.id == old.id && is_same_type {
        return Some(place.clone());
    }
    if let Some(offset) = new.start.zip(old.start).and_then(|(new, old)| new.checked_sub(old)) {
        let (offset, known_cells) = (offset as usize, known.value()?.length());
        let end = offset.saturating_add(new.value.length());
        let is_inside = end <= known_cells || (old.value.is_cut && offset < known_cells);
        let cells = offset..end.min(known_cells);
        let portion = if cells == (0..known_cells) { Portion::Whole } else { Portion::Cells(cells) };
        return (new.is_borrowed && is_inside && is_same_type).then(|| place.narrowed(&portion));
    }
    let id = new.value.id?;
    let path_in = |place: &Place| {
        let paths = paths_to(&place.value()?, &|inner| inner.id == Some(id) && inner.kind != Kind::Reference);
        Some(place.narrowed(&Portion::Inner(paths.into_iter().next()?)))
    };
    // A link may also lead back to a node that is above this one.
    path_in(place).or_else(|| path_in(&Place { portion: Portion::Whole, ..place.clone() }))
}

/// The ways from a value down to each that passes a test, itself included.
fn paths_to(value: &Arc<Datum>, test: &dyn Fn(&Datum) -> bool) -> Vec<Vec<usize>> {
    fn visit(
        value: &Datum,
        test: &dyn Fn(&Datum) -> bool,
        path: &mut Vec<usize>,
        found: &mut Vec<Vec<usize>>,
    ) {
        found.extend(test(value).then(|| path.clone()));
        if path.len() == MOST_LEVELS {
            return;
        }
        for (index, inner) in value.values().enumerate() {
            path.push(index);
            visit(inner, test, path, found);
            path.pop();
        }
    }
    let mut found = Vec::new();
    visit(value, test, &mut Vec::new(), &mut found);
    found
}
