//! Draws a window of the tree, with each call waiting, on the stack or done.

use serde::Serialize;
use svg::node::element::{Circle, Group, Line, Path};

use super::layout::{CONTENTS_SIZE, NODE_HEIGHT, Window};
use crate::numbers::grouped;
use crate::run::graph::{Action, CallId};
use crate::run::{Moment, Run};
use crate::view::drawing::shapes::{centred, placed, rect};
use crate::view::drawing::template::{SvgTemplate, fill};
use crate::view::drawing::theme::{ON_DISK, Palette};
use crate::view::lesson_text::LessonText;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum State {
    Waiting,
    Stacked,
    Running,
    Done,
}

/// The part of the run that a node stands for.
#[derive(Debug, Clone, Copy)]
pub struct Span {
    /// The call; for a bundle, the last of its calls.
    pub call: CallId,
    pub calls: u128,
    pub depth: usize,
    pub first_step: u128,
    pub last_step: u128,
}

impl Span {
    pub fn of_call(run: &Run, call: CallId, depth: usize, first_step: u128) -> Span {
        Span { call, calls: 1, depth, first_step, last_step: first_step + run.totals(call).steps - 1 }
    }

    /// The span of each node of a window, given its root's.
    pub fn all(run: &Run, window: &Window, root: Span) -> Vec<Span> {
        let mut spans = vec![root];
        for node in &window.nodes[1..] {
            let parent = spans[node.parent];
            let mut span = Span { calls: 0, depth: parent.depth + 1, ..parent };
            let mut step = parent.first_step;
            for (index, statement) in run.call(parent.call).body[..=node.last].iter().enumerate() {
                step += statement.action.steps();
                if index == node.first {
                    span.first_step = step;
                }
                step += statement.action.inner().map_or(0, |inner| run.totals(inner).steps);
                if let (Action::Call(call), true) = (statement.action, index >= node.first) {
                    span = Span { call, calls: span.calls + 1, last_step: step - 1, ..span };
                }
            }
            spans.push(span);
        }
        spans
    }

    pub fn state(&self, moment: &Moment) -> State {
        match moment.step() {
            step if step < self.first_step => State::Waiting,
            step if step > self.last_step => State::Done,
            _ if self.depth + 1 == moment.visits.len() => State::Running,
            _ => State::Stacked,
        }
    }
}

#[derive(Serialize)]
pub struct TreeShapes {
    waiting: SvgTemplate,
    stacked: SvgTemplate,
    running: SvgTemplate,
    done: SvgTemplate,
    /// The cards behind a folded call, and what they hold.
    fold: SvgTemplate,
    edge: SvgTemplate,
    /// An edge between two calls on the stack.
    path: SvgTemplate,
    #[serde(skip)]
    palette: Palette,
}

impl TreeShapes {
    pub fn new(palette: Palette) -> TreeShapes {
        let half = NODE_HEIGHT / 2.0;
        let card = |fill| rect("{left}", -half, "{width}", NODE_HEIGHT).set("rx", 8).set("fill", fill);
        let label = |colour| centred("{label}", 0, 6, "{size}", colour);
        let call = || placed().set("class", "call");
        let lit = |outline: f64| {
            call()
                .add(card("{colour}").set("stroke", palette.ink).set("stroke-width", outline))
                .add(label(ON_DISK))
        };
        let waiting = card(palette.paper)
            .set("stroke", palette.line)
            .set("stroke-width", 1.3)
            .set("stroke-dasharray", "4 3");
        let tint = |strength: f64| card("{colour}").set("fill-opacity", strength);
        let tick = Path::new()
            .set("d", "M-3.5 0l2.5 3l4.5 -6")
            .set("fill", "none")
            .set("stroke", palette.paper)
            .set("stroke-width", 1.8);
        let badge = Group::new().set("transform", format!("translate({{left}} {})", 3.0 - half));
        let badge = badge.add(Circle::new().set("r", 7).set("fill", palette.muted)).add(tick);
        let behind = |offset: i32| {
            card(palette.panel)
                .set("stroke", palette.line)
                .set("transform", format!("translate({offset} {offset})"))
        };
        let line = |colour, width: f64| {
            let line = Line::new().set("x1", "{x1}").set("y1", "{y1}").set("x2", "{x2}").set("y2", "{y2}");
            SvgTemplate::new(line.set("stroke", colour).set("stroke-width", width))
        };
        TreeShapes {
            waiting: SvgTemplate::new(call().add(waiting).add(tint(0.1)).add(label(palette.muted))),
            stacked: SvgTemplate::new(lit(1.3)),
            running: SvgTemplate::new(lit(3.5)),
            done: SvgTemplate::new(
                call().add(card(palette.panel)).add(tint(0.25)).add(label(palette.ink)).add(badge),
            ),
            fold: SvgTemplate::new(placed().set("class", "fold").add(behind(6)).add(behind(3)).add(centred(
                "{contents}",
                0,
                half + 21.0,
                CONTENTS_SIZE,
                palette.muted,
            ))),
            edge: line(palette.line, 1.0),
            path: line(palette.ink, 3.0),
            palette,
        }
    }

    /// Without a moment, every call is drawn in full colour, with its result.
    pub fn draw(
        &self,
        texts: &LessonText,
        window: &Window,
        spans: &[Span],
        moment: Option<&Moment>,
        out: &mut String,
    ) {
        let state = |span: &Span| moment.map(|moment| span.state(moment));
        let nodes = || window.nodes.iter().zip(spans);
        for (node, span) in nodes().skip(1) {
            let parent = &window.nodes[node.parent];
            let line = if matches!(state(span), Some(State::Stacked | State::Running)) {
                &self.path
            } else {
                &self.edge
            };
            fill!(
                out,
                line,
                x1 = f64::from(parent.x),
                y1 = f64::from(parent.y),
                x2 = f64::from(node.x),
                y2 = f64::from(node.y)
            );
        }
        for (node, span) in nodes() {
            let (x, y, width) = (f64::from(node.x), f64::from(node.y), f64::from(node.width));
            let call = &texts.calls[span.call];
            let bundle =
                (span.calls > 1).then(|| texts.say("tree.bundle", &[("count", &grouped(span.calls))]));
            if node.folded {
                let contents = if bundle.is_some() { "" } else { &call.contents };
                fill!(out, self.fold, x = x, y = y, left = -width / 2.0, width = width, contents = contents);
            }
            let (shape, label) = match state(span) {
                None => (&self.stacked, &call.done_label),
                Some(State::Waiting) => (&self.waiting, &call.label),
                Some(State::Stacked) => (&self.stacked, &call.label),
                Some(State::Running) => (&self.running, &call.label),
                Some(State::Done) => (&self.done, &call.done_label),
            };
            let colour =
                self.palette.disk(if bundle.is_some() { 0 } else { texts.run.call(span.call).colour });
            let (label, size) = (bundle.as_ref().unwrap_or(label), f64::from(window.size));
            fill!(
                out,
                shape,
                x = x,
                y = y,
                left = -width / 2.0,
                width = width,
                colour = colour,
                label = label,
                size = size
            );
        }
    }
}
