//! Chooses the events that a lesson on the recursion needs.

use std::collections::{HashMap, HashSet};

use crate::run::Reason;
use crate::trace::event::{Event, Exit};

/// The code around all calls.
const PROGRAM: usize = 0;

/// One call's stretch of the events. A call comes after the one that made it.
struct Span<'a> {
    name: &'a str,
    parent: usize,
    /// The event that ends it.
    end: Option<usize>,
    /// It is of a recursive function, or leads to a call of one.
    holds_recursion: bool,
    /// It moves a disk itself, or leads to a call that does.
    holds_move: bool,
    moves_itself: bool,
}

fn spans(events: &[Event]) -> Vec<Span<'_>> {
    let span = |name, parent| Span {
        name,
        parent,
        end: None,
        holds_recursion: false,
        holds_move: false,
        moves_itself: false,
    };
    let mut spans = vec![span("", PROGRAM)];
    let mut running = PROGRAM;
    let mut times_on_stack: HashMap<&str, usize> = HashMap::new();
    let mut recursive = HashSet::new();
    for (index, event) in events.iter().enumerate() {
        match event {
            Event::Call(call) => {
                let times = times_on_stack.entry(&call.name).or_default();
                *times += 1;
                recursive.extend((*times > 1).then_some(&*call.name));
                spans.push(span(&call.name, running));
                running = spans.len() - 1;
            }
            Event::Leave(_) => {
                spans[running].end = Some(index);
                times_on_stack.entry(spans[running].name).and_modify(|times| *times -= 1);
                running = spans[running].parent;
            }
            Event::Move(_) => (spans[running].moves_itself, spans[running].holds_move) = (true, true),
            _ => {}
        }
    }
    for index in (1..spans.len()).rev() {
        spans[index].holds_recursion |= recursive.contains(spans[index].name);
        let Span { parent, holds_recursion, holds_move, .. } = spans[index];
        spans[parent].holds_recursion |= holds_recursion;
        spans[parent].holds_move |= holds_move;
    }
    spans
}

/// Drops all that follows the first raising of an exception that nothing caught.
pub fn end_at_uncaught_exception(events: &mut Vec<Event>, stop: &mut Option<Reason>) {
    let Some(last) = events.iter().rposition(|event| !matches!(event, Event::Print(_))) else { return };
    let Event::Leave(Exit::Raise(message)) = &events[last] else { return };
    match (message, &stop) {
        (Some(message), None) => *stop = Some(Reason::of_exception(message)),
        (None, Some(Reason::Panic(_))) => {}
        _ => return,
    }
    let spans = spans(events);
    // A panic of no known message must come straight from the call before.
    let passes_on = |inner: usize, outer: usize| {
        matches!(&events[inner], Event::Leave(Exit::Raise(own)) if own == message)
            && (message.is_some() || inner + 1 == outer)
    };
    let mut origin = spans.iter().position(|span| span.end == Some(last)).unwrap_or(PROGRAM);
    let mut end = last;
    let mut last_raising_child = HashMap::new();
    for (index, span) in spans.iter().enumerate().skip(1) {
        if span.end.zip(spans[span.parent].end).is_some_and(|(inner, outer)| passes_on(inner, outer)) {
            last_raising_child.insert(span.parent, index);
        }
    }
    while let Some(&child) = last_raising_child.get(&origin) {
        (origin, end) = (child, spans[child].end.unwrap_or(end));
    }
    events.truncate(end);
}

/// The events without constructors and the like, and without a `main` that makes just one call.
/// All output stays. Also says whether the code around the calls is still to be shown.
pub fn without_set_up(events: Vec<Event>, ends_early: bool) -> (Vec<Event>, bool) {
    let spans = spans(&events);
    let mut is_shown = vec![true; spans.len()];
    for (index, span) in spans.iter().enumerate().skip(1) {
        is_shown[index] = is_shown[span.parent] && !is_set_up(span, &spans);
    }
    let mut outer = PROGRAM;
    while let Some(only) = only_call(outer, &spans, &is_shown, &events)
        && !(ends_early && spans[only].end.is_some())
    {
        is_shown[outer] = false;
        outer = only;
    }

    let parents: Vec<usize> = spans.iter().map(|span| span.parent).collect();
    let (mut running, mut calls) = (PROGRAM, 0);
    let mut events = events;
    events.retain(|event| {
        if let Event::Call(_) = event {
            calls += 1;
            running = calls;
        }
        let is_kept = is_shown[running] || matches!(event, Event::Print(_) | Event::Input(_));
        if let Event::Leave(_) = event {
            running = parents[running];
        }
        is_kept
    });
    (events, is_shown[PROGRAM])
}

fn is_main(index: usize, spans: &[Span]) -> bool {
    index == PROGRAM || (spans[index].name == "main" && spans[index].parent == PROGRAM)
}

fn is_set_up(span: &Span, spans: &[Span]) -> bool {
    let is_special = span.name.starts_with("__") && span.name.ends_with("__") || span.name == "new";
    let is_beside_recursion =
        spans[PROGRAM].holds_recursion && (is_main(span.parent, spans) || span.name == "lambda");
    let is_needed = span.holds_recursion || span.holds_move || span.end.is_none();
    (is_special || is_beside_recursion) && !is_needed
}

/// The one call that a main part makes, if all that matters happens inside it.
fn only_call(outer: usize, spans: &[Span], is_shown: &[bool], events: &[Event]) -> Option<usize> {
    let mut children = (1..spans.len()).filter(|&index| spans[index].parent == outer && is_shown[index]);
    let only = children.next().filter(|_| children.next().is_none())?;
    let has_returned = |end: usize| matches!(events[end], Event::Leave(Exit::Return(_)));
    let ends_well = spans[only].end.is_none_or(has_returned);
    let is_plain =
        is_main(outer, spans) && !spans[outer].moves_itself && spans[only].name != spans[outer].name;
    (is_plain && ends_well).then_some(only)
}
