//! Which variables share a value, so that a change made through one of them shows in all.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::relink::with_inner;
use crate::run::datum::{Datum, Kind};
use crate::run::program::Portion;
use crate::trace::event::{Name, Observed};

/// Counts changes to objects.
#[derive(Debug, Clone, Copy, Default)]
pub struct Clock {
    pub now: u64,
    pub at_last_step: u64,
}

/// A value that is inside no other that is known.
pub struct Object {
    pub value: Arc<Datum>,
    /// As it was before the step that last changed it.
    pub earlier: Arc<Datum>,
    pub changed_at: u64,
    /// What it is a copy of, and when that had last changed. It is drawn there until either changes.
    original: Option<(Place, u64)>,
}

/// An object, or a portion of one.
#[derive(Clone)]
pub struct Place {
    pub object: Rc<RefCell<Object>>,
    pub portion: Portion,
}

#[derive(Clone)]
pub struct Variable {
    pub name: Name,
    pub observed: Observed,
    observed_at: u64,
    /// A number has none.
    pub place: Option<Place>,
}

impl Variable {
    pub fn new(name: &Name, observed: &Observed, place: Option<Place>, clock: Clock) -> Variable {
        Variable { name: name.clone(), observed: observed.clone(), observed_at: clock.now, place }
    }

    /// As it is now, if that is known.
    pub fn value(&self) -> Option<Arc<Datum>> {
        match &self.place {
            Some(place) if self.has_changed_since(self.observed_at) => place.value(),
            _ => Some(self.observed.value.clone()),
        }
    }

    pub fn has_changed_since(&self, time: u64) -> bool {
        self.place.as_ref().is_some_and(|place| place.object.borrow().changed_at > time)
    }

    pub fn is_shared_with(&self, others: &[Variable]) -> bool {
        let mut places = others.iter().filter_map(|other| other.place.as_ref());
        self.observed.is_borrowed
            || self.place.as_ref().is_some_and(|own| places.any(|other| own.is_in_same_object(other)))
    }

    /// A node that has been unlinked from its object becomes an object of its own.
    pub fn follow_if_unlinked(&mut self, clock: Clock) {
        let (Some(id), Some(place)) = (self.observed.value.id, &self.place) else { return };
        if place.value().is_none_or(|there| there.id != Some(id) || there.kind == Kind::Reference) {
            self.place = Some(Place::of_new_object(&self.observed.value, None));
            self.observed_at = clock.now;
        }
    }

    /// Whether a new sight of it is of the same object, as against one that has taken over its name.
    pub fn is_same_object(&self, new: &Observed) -> bool {
        let old = &self.observed;
        match (old.id, new.id) {
            (Some(old), Some(new)) => old == new,
            _ if old.start.is_some() => old.start == new.start && old.value.length() == new.value.length(),
            _ => old.is_borrowed && new.is_borrowed && old.value.is_null(),
        }
    }
}

impl Place {
    pub fn of_new_object(value: &Arc<Datum>, original: Option<Place>) -> Place {
        let original = original.map(|place| place.drawn()).map(|place| {
            let changed_at = place.object.borrow().changed_at;
            (place, changed_at)
        });
        let object = Object { value: value.clone(), earlier: value.clone(), changed_at: 0, original };
        Place { object: Rc::new(RefCell::new(object)), portion: Portion::Whole }
    }

    pub fn is_in_same_object(&self, other: &Place) -> bool {
        Rc::ptr_eq(&self.object, &other.object)
    }

    /// The way from its object to what is drawn. A list in a record's field is drawn by itself.
    pub fn path_to_figure(&self) -> &[usize] {
        let (Portion::Inner(path), whole) = (&self.portion, &self.object.borrow().value) else { return &[] };
        let is_node = |value: &Arc<Datum>| value.unwrapped().is_record() || value.unwrapped().is_null();
        if whole.at(path).is_none_or(is_node) {
            return &[];
        }
        let mut ways = (0..=path.len()).map(|length| &path[..length]);
        ways.find(|way| whole.at(way).is_some_and(|value| !value.is_record())).unwrap_or(&[])
    }

    pub fn is_in_same_figure(&self, other: &Place) -> bool {
        self.is_in_same_object(other) && self.path_to_figure() == other.path_to_figure()
    }

    /// A portion of this place.
    pub fn narrowed(&self, inner: &Portion) -> Place {
        let portion = match (&self.portion, inner) {
            (Portion::Whole, inner) => inner.clone(),
            (Portion::Cells(outer), Portion::Cells(inner)) => {
                Portion::Cells(outer.start + inner.start..outer.start + inner.end)
            }
            (Portion::Cells(cells), Portion::Inner(path)) if !path.is_empty() => {
                Portion::Inner([&[cells.start + path[0]], &path[1..]].concat())
            }
            (Portion::Inner(outer), Portion::Inner(inner)) => Portion::Inner([&outer[..], inner].concat()),
            (outer, _) => outer.clone(),
        };
        Place { object: self.object.clone(), portion }
    }

    /// Where it is drawn: in its original, if it is a true copy still.
    pub fn drawn(&self) -> Place {
        match &self.object.borrow().original {
            Some((original, changed_at)) if original.object.borrow().changed_at == *changed_at => {
                original.narrowed(&self.portion)
            }
            _ => self.clone(),
        }
    }

    pub fn value(&self) -> Option<Arc<Datum>> {
        let whole = &self.object.borrow().value;
        match &self.portion {
            Portion::Whole => Some(whole.clone()),
            Portion::Inner(path) => whole.at(path).cloned(),
            Portion::Cells(_) if whole.kind == Kind::Text => None,
            Portion::Cells(cells) => {
                let entries = whole.entries.get(cells.clone())?.to_vec();
                Some(Arc::new(Datum { entries, ..Datum::new(Kind::List, "") }))
            }
        }
    }

    pub fn write(&self, value: &Arc<Datum>, clock: &mut Clock) {
        let mut object = self.object.borrow_mut();
        let whole = match &self.portion {
            Portion::Whole => value.clone(),
            Portion::Inner(path) => with_inner(&object.value, path, value),
            Portion::Cells(cells) => {
                let mut list = Datum::clone(&object.value);
                let own = list.entries.iter_mut().take(cells.end).skip(cells.start);
                own.zip(&value.entries).for_each(|(old, new)| *old = new.clone());
                Arc::new(list)
            }
        };
        if whole.looks_like(&object.value) {
            return;
        }
        if object.changed_at <= clock.at_last_step {
            object.earlier = object.value.clone();
        }
        clock.now += 1;
        (object.value, object.changed_at, object.original) = (whole, clock.now, None);
    }
}
