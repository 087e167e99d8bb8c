//! Layers that go by the step, not by the call: a traced program's data, and its output.

use std::hash::Hash;

use indexmap::IndexSet;
use serde::{Serialize, Serializer};

use super::{Distinct, Item, Shape};
use crate::run::Moment;

/// Pictures that follow one another. One that comes back is stored once.
pub struct Timeline {
    /// The step from which each of the `picks` is shown.
    steps: Vec<u64>,
    picks: Vec<usize>,
    /// What each distinct picture is drawn from.
    sources: Vec<usize>,
    draw: Box<dyn Fn(usize) -> Vec<Item> + Send + Sync>,
}

impl Timeline {
    /// Each change is a step, and whatever tells its picture from others. `draw` gets a change's number.
    pub fn new<Key: Hash + Eq>(
        changes: impl Iterator<Item = (u64, Key)>,
        draw: impl Fn(usize) -> Vec<Item> + Send + Sync + 'static,
    ) -> Timeline {
        let mut timeline =
            Timeline { steps: Vec::new(), picks: Vec::new(), sources: Vec::new(), draw: Box::new(draw) };
        let mut keys = IndexSet::new();
        for (change, (step, key)) in changes.enumerate() {
            let (pick, is_new) = keys.insert_full(key);
            timeline.sources.extend(is_new.then_some(change));
            if timeline.picks.last() != Some(&pick) {
                // The start looks like the first step.
                timeline.steps.push(if step == 1 { 0 } else { step });
                timeline.picks.push(pick);
            }
        }
        timeline
    }

    pub fn items(&self, moment: &Moment) -> Vec<Item> {
        last_reached(&self.steps, moment)
            .map_or(Vec::new(), |change| (self.draw)(self.sources[self.picks[change]]))
    }
}

fn last_reached(steps: &[u64], moment: &Moment) -> Option<usize> {
    steps.partition_point(|&step| u128::from(step) <= moment.step()).checked_sub(1)
}

/// A timeline as a page carries it. Pictures have most of their items in common, so those are stored once too.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TimelineData {
    #[cfg_attr(test, ts(type = "number[]"))]
    steps: Vec<u64>,
    picks: Vec<usize>,
    pictures: Vec<Vec<usize>>,
    #[cfg_attr(test, ts(as = "Vec<Item>"))]
    items: Distinct,
}

impl Serialize for Timeline {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut items = Distinct::default();
        let picture = |&source: &usize| (self.draw)(source).iter().map(|item| items.add(item)).collect();
        let pictures = self.sources.iter().map(picture).collect();
        let (steps, picks) = (self.steps.clone(), self.picks.clone());
        TimelineData { pictures, steps, picks, items }.serialize(serializer)
    }
}

/// Rows of text that are added at the bottom. The latest are in view.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Log {
    pub tops: Vec<f64>,
    pub older: Shape,
    pub newest: Shape,
    pub rows: Vec<String>,
    /// From each of these steps, a row is the newest, with so many of its letters.
    #[cfg_attr(test, ts(type = "number[]"))]
    pub steps: Vec<u64>,
    pub ends: Vec<(usize, usize)>,
}

impl Log {
    pub fn items(&self, moment: &Moment) -> Vec<Item> {
        let Some(change) = last_reached(&self.steps, moment) else { return Vec::new() };
        let (last, letters) = self.ends[change];
        let in_view = (last + 1).saturating_sub(self.tops.len())..=last;
        let item = |(row, &y): (usize, &f64)| match row == last {
            true => {
                self.newest.at(0.0, y).with("text", self.rows[row].chars().take(letters).collect::<String>())
            }
            false => self.older.at(0.0, y).with("text", self.rows[row].clone()),
        };
        in_view.zip(&self.tops).map(item).collect()
    }
}
