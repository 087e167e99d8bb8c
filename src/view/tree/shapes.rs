//! Draws an arrangement of calls, each of them waiting, on the stack or done.

use std::collections::BTreeMap;

use svg::node::element::{Circle, Group, Line, Path, Rectangle, Text};

use super::layout::{Arrangement, CONTENTS_SIZE, NODE_HEIGHT, Node};
use crate::numbers::grouped;
use crate::run::Run;
use crate::run::graph::Action;
use crate::view::drawing::shapes::{centred, placed, rect};
use crate::view::drawing::theme::{ON_DISK, Palette};
use crate::view::layers::{ByState, Item, Shape, Shapes, Span, TimedItem, Window};
use crate::view::lesson_text::LessonText;

const HALF_HEIGHT: f64 = NODE_HEIGHT / 2.0;
const LABEL_BASELINE: f64 = 6.0;
const CONTENTS_BASELINE: f64 = HALF_HEIGHT + 21.0;
const THIN_OUTLINE: f64 = 1.3;
const THICK_OUTLINE: f64 = 3.5;
const TICK: &str = "M-3.5 0l2.5 3l4.5 -6";

pub struct TreeShapes {
    /// In full colour, with its result.
    card: Shape,
    card_states: ByState,
    edge: Shape,
    /// An edge between two calls on the stack.
    thick_edge: Shape,
    /// The cards behind a folded call, and what they hold.
    fold: Shape,
    palette: Palette,
}

impl TreeShapes {
    pub fn new(shapes: &mut Shapes, palette: Palette) -> TreeShapes {
        TreeShapes {
            card: shapes.add(solid_card("{done_label}", THIN_OUTLINE, palette)),
            card_states: ByState {
                waiting: shapes.add(waiting_card(palette)),
                stacked: shapes.add(solid_card("{label}", THIN_OUTLINE, palette)),
                running: shapes.add(solid_card("{label}", THICK_OUTLINE, palette)),
                done: shapes.add(done_card(palette)),
            },
            edge: shapes.add(edge(palette.line, 1.0)),
            thick_edge: shapes.add(edge(palette.ink, 3.0)),
            fold: shapes.add(fold(palette)),
            palette,
        }
    }

    pub fn states(&self) -> BTreeMap<Shape, ByState> {
        let (thin, thick) = (self.edge, self.thick_edge);
        let edge_states = ByState { waiting: thin, stacked: thick, running: thick, done: thin };
        BTreeMap::from([(self.card, self.card_states), (self.edge, edge_states)])
    }

    /// The edges, and over them the cards.
    pub fn window(&self, texts: &LessonText, arrangement: &Arrangement) -> Window {
        let (nodes, spans) = (&arrangement.nodes, spans(&texts.run, arrangement));
        let mut items = Vec::new();
        for (span, node) in nodes.iter().enumerate().skip(1) {
            let parent = &nodes[node.parent];
            let item = self.edge.at(node.x, node.y).with("x1", parent.x).with("y1", parent.y);
            items.push(TimedItem { span, item });
        }
        for (span, node) in nodes.iter().enumerate() {
            let own = self.items_of(texts, node, &spans[span], arrangement.text_size);
            items.extend(own.map(|item| TimedItem { span, item }));
        }
        Window { spans, items, height: arrangement.height() }
    }

    fn items_of(
        &self,
        texts: &LessonText,
        node: &Node,
        span: &Span,
        size: f64,
    ) -> impl Iterator<Item = Item> {
        let (label, done_label, contents, colour) = match node.call {
            Some(id) => {
                let call = &texts.calls[id];
                (
                    call.label.clone(),
                    call.done_label.clone(),
                    call.contents.as_str(),
                    texts.run.call(id).colour,
                )
            }
            None => {
                let label = texts.say("tree.bundle", &[("count", &grouped(span.calls.len() as u128))]);
                (label.clone(), label, "", 0)
            }
        };
        let place = |shape: Shape| shape.at(node.x, node.y).with_width(node.width);
        let fold = node.folded.then(|| place(self.fold).with("contents", contents.to_owned()));
        let card = place(self.card).with("colour", self.palette.disk(colour)).with("size", size);
        fold.into_iter().chain([card.with("label", label).with("done_label", done_label)])
    }
}

/// The part of the run that each node stands for.
fn spans(run: &Run, arrangement: &Arrangement) -> Vec<Span> {
    let root = arrangement.root;
    let last_step = run.totals(root).steps.saturating_sub(1);
    let mut spans =
        vec![Span { call: root, calls: vec![root], depth: 0, first_step: 0, last_step, opens: false }];
    // Siblings come in order, so each goes on through the parent's body from where the last stopped.
    let (mut parent, mut statement, mut step) = (0, 0, 0);
    for node in &arrangement.nodes[1..] {
        if node.parent != parent {
            (parent, statement, step) = (node.parent, 0, spans[node.parent].first_step);
        }
        let mut span =
            Span { calls: Vec::new(), depth: spans[parent].depth + 1, opens: node.opens, ..spans[parent] };
        for own in &run.call(spans[parent].call).body[statement..=node.last] {
            step += own.action.steps();
            if statement == node.first {
                span.first_step = step;
            }
            step += own.action.inner().map_or(0, |inner| run.totals(inner).steps);
            if let (Action::Call(call), true) = (own.action, statement >= node.first) {
                span.calls.push(call);
                (span.call, span.last_step) = (call, step - 1);
            }
            statement += 1;
        }
        spans.push(span);
    }
    spans
}

fn body(fill: &str) -> Rectangle {
    rect("{left}", -HALF_HEIGHT, "{width}", NODE_HEIGHT).set("rx", 8).set("fill", fill)
}

fn tint(opacity: f64) -> Rectangle {
    body("{colour}").set("fill-opacity", opacity)
}

fn label(blank: &str, colour: &str) -> Text {
    centred(blank, 0, LABEL_BASELINE, "{size}", colour)
}

fn card() -> Group {
    placed().set("class", "call")
}

fn solid_card(blank: &str, outline: f64, palette: Palette) -> Group {
    card()
        .add(body("{colour}").set("stroke", palette.ink).set("stroke-width", outline))
        .add(label(blank, ON_DISK))
}

fn waiting_card(palette: Palette) -> Group {
    let outline = body(palette.paper).set("stroke", palette.line).set("stroke-width", THIN_OUTLINE);
    card().add(outline.set("stroke-dasharray", "4 3")).add(tint(0.1)).add(label("{label}", palette.muted))
}

fn done_card(palette: Palette) -> Group {
    let tick =
        Path::new().set("d", TICK).set("fill", "none").set("stroke", palette.paper).set("stroke-width", 1.8);
    let corner = format!("translate({{left}} {})", 3.0 - HALF_HEIGHT);
    let badge =
        Group::new().set("transform", corner).add(Circle::new().set("r", 7).set("fill", palette.muted));
    card()
        .add(body(palette.panel))
        .add(tint(0.25))
        .add(label("{done_label}", palette.ink))
        .add(badge.add(tick))
}

fn fold(palette: Palette) -> Group {
    let behind = |offset: i32| {
        body(palette.panel)
            .set("stroke", palette.line)
            .set("transform", format!("translate({offset} {offset})"))
    };
    let contents = centred("{contents}", 0, CONTENTS_BASELINE, CONTENTS_SIZE, palette.muted);
    placed().set("class", "fold").add(behind(6)).add(behind(3)).add(contents)
}

/// From the parent, at `x1` and `y1`.
fn edge(colour: &str, width: f64) -> Line {
    let line = Line::new().set("x1", "{x1}").set("y1", "{y1}").set("x2", "{x}").set("y2", "{y}");
    line.set("stroke", colour).set("stroke-width", width)
}
