//! The layer whose items look different before, during and after a call.
//!
//! A window shows one call and some of those below it. It depends on the distinct call alone, so
//! even 64 disks have few. The layer shows the innermost window that holds the running call.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::{Serialize, Serializer};

use super::{Item, Shape};
use crate::run::graph::CallId;
use crate::run::{Moment, Run};

/// A stretch of the run: one call, or several in a row. It counts from its window's first call.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Span {
    /// The last of its calls.
    pub call: CallId,
    #[serde(skip)]
    pub calls: Vec<CallId>,
    pub depth: usize,
    #[serde(with = "crate::numbers::text")]
    #[cfg_attr(test, ts(type = "string"))]
    pub first_step: u128,
    #[serde(with = "crate::numbers::text")]
    #[cfg_attr(test, ts(type = "string"))]
    pub last_step: u128,
    /// While it is on the stack, its own window is shown instead.
    pub opens: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TimedItem {
    /// Its place among the window's spans.
    pub span: usize,
    /// As it looks with no moment marked.
    pub item: Item,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Window {
    pub spans: Vec<Span>,
    pub items: Vec<TimedItem>,
    #[serde(skip)]
    pub height: f64,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ByState {
    pub waiting: Shape,
    pub stacked: Shape,
    pub running: Shape,
    pub done: Shape,
}

/// Where in the run a window's first call is.
#[derive(Clone, Copy)]
struct Origin {
    depth: usize,
    first_step: u128,
}

const FIRST_CALL: Origin = Origin { depth: 0, first_step: 1 };

impl Span {
    fn holds(&self, origin: Origin, moment: &Moment) -> bool {
        (origin.first_step + self.first_step..=origin.first_step + self.last_step).contains(&moment.step())
    }

    fn shape(&self, shapes: &ByState, origin: Origin, moment: &Moment) -> Shape {
        let is_newest = origin.depth + self.depth + 1 == moment.visits.len();
        match self.holds(origin, moment) {
            true if is_newest => shapes.running,
            true => shapes.stacked,
            false if moment.step() < origin.first_step + self.first_step => shapes.waiting,
            false => shapes.done,
        }
    }
}

impl Window {
    pub fn unmarked(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().map(|timed| &timed.item)
    }

    /// For a window of the run's first call.
    pub fn marked(&self, states: &BTreeMap<Shape, ByState>, moment: &Moment) -> Vec<Item> {
        self.marked_from(FIRST_CALL, states, moment)
    }

    fn marked_from(&self, origin: Origin, states: &BTreeMap<Shape, ByState>, moment: &Moment) -> Vec<Item> {
        let marked = |TimedItem { span, item }: &TimedItem| {
            let shape = states.get(&item.shape).map(|shapes| self.spans[*span].shape(shapes, origin, moment));
            Item { shape: shape.unwrap_or(item.shape), ..item.clone() }
        };
        self.items.iter().map(marked).collect()
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Windows {
    #[cfg_attr(test, ts(as = "BTreeMap<CallId, Window>"))]
    by_call: WindowsByCall,
    /// What takes a shape's place in each state.
    #[cfg_attr(test, ts(as = "BTreeMap<usize, ByState>"))]
    states: BTreeMap<Shape, ByState>,
    /// What says that 1, 2, 3... calls are above the window.
    above: Vec<Item>,
}

/// Each call's window, made when it is first needed.
struct WindowsByCall {
    root: CallId,
    make: Box<dyn Fn(CallId) -> Window + Send + Sync>,
    made: Vec<OnceLock<Window>>,
}

impl WindowsByCall {
    fn get(&self, call: CallId) -> &Window {
        self.made[call].get_or_init(|| (self.make)(call))
    }
}

/// A page carries each window that can ever be shown.
impl Serialize for WindowsByCall {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut reached = BTreeMap::new();
        let mut pending = vec![self.root];
        while let Some(call) = pending.pop() {
            let window = self.get(call);
            if reached.insert(call, window).is_none() {
                pending.extend(window.spans.iter().filter(|span| span.opens).flat_map(|span| &span.calls));
            }
        }
        reached.serialize(serializer)
    }
}

impl Windows {
    pub fn new(
        run: &Run,
        states: BTreeMap<Shape, ByState>,
        above: Vec<Item>,
        make: impl Fn(CallId) -> Window + Send + Sync + 'static,
    ) -> Windows {
        let made = run.graph.calls.iter().map(|_| OnceLock::new()).collect();
        Windows { by_call: WindowsByCall { root: run.graph.root, make: Box::new(make), made }, states, above }
    }

    /// The window of the run's first call.
    pub fn outermost(&self) -> &Window {
        self.by_call.get(self.by_call.root)
    }

    pub fn height_at(&self, moment: &Moment) -> f64 {
        self.innermost(moment).0.height
    }

    fn innermost(&self, moment: &Moment) -> (&Window, Origin) {
        let (mut window, mut origin) = (self.outermost(), FIRST_CALL);
        while let Some(span) = window.spans.iter().find(|span| span.opens && span.holds(origin, moment))
            && let Some(visit) = moment.visits.get(origin.depth + span.depth)
        {
            origin = Origin { depth: origin.depth + span.depth, first_step: visit.first_step };
            window = self.by_call.get(visit.call);
        }
        (window, origin)
    }

    pub fn items(&self, moment: &Moment) -> Vec<Item> {
        let (window, origin) = self.innermost(moment);
        let above = origin.depth.checked_sub(1).map(|index| self.above[index].clone());
        above.into_iter().chain(window.marked_from(origin, &self.states, moment)).collect()
    }
}
