//! Base cases with nothing to do would double a tree, so each has a node only while it runs.

use svg::node::element::{Group, Line};

use super::layout::{Arrangement, NODE_HEIGHT};
use crate::run::graph::Action;
use crate::view::drawing::shapes::{baseline, centred, placed, rect};
use crate::view::drawing::text::SMALLEST_TEXT;
use crate::view::drawing::theme::{ON_DISK, Palette};
use crate::view::layers::{ByState, Shape, Shapes, Span, TimedItem, Window};
use crate::view::layout::Extent;
use crate::view::lesson_text::LessonText;

const HEIGHT: f64 = 21.0;
const PADDING: f64 = 12.0;
/// From the caller's middle to the node's, where there is room.
const USUAL_DROP: f64 = 44.0;

pub struct BaseCases {
    /// What a node is unless it is running.
    unseen: Shape,
    running: Shape,
}

impl BaseCases {
    pub fn new(shapes: &mut Shapes, palette: Palette) -> BaseCases {
        let edge = Line::new().set("x2", "{across}").set("y2", "{up}").set("stroke-width", 3);
        let body = rect("{left}", -HEIGHT / 2.0, "{width}", HEIGHT).set("rx", 8).set("stroke-width", 2.5);
        let node = placed()
            .set("class", "base-case")
            .add(edge.set("stroke", palette.ink))
            .add(body.set("fill", palette.disk(0)).set("stroke", palette.ink))
            .add(centred("{label}", 0, baseline(SMALLEST_TEXT), SMALLEST_TEXT, ON_DISK));
        BaseCases { unseen: shapes.add(Group::new()), running: shapes.add(node) }
    }

    pub fn states(&self) -> (Shape, ByState) {
        let BaseCases { unseen, running } = *self;
        (unseen, ByState { waiting: unseen, stacked: unseen, running, done: unseen })
    }

    /// Adds a node under each call that makes such a base case: left of it before its move, and right after.
    pub fn add_to(&self, window: &mut Window, texts: &LessonText, arrangement: &Arrangement, extent: Extent) {
        let run = &texts.run;
        // A call that opens has a window of its own while it runs.
        let callers = arrangement.nodes.iter().enumerate().filter(|(_, node)| !node.opens);
        for (index, node) in callers {
            let Some(caller) = node.call else { continue };
            let Span { depth, first_step: mut step, .. } = window.spans[index];
            let mut side = -1.0;
            for statement in &run.call(caller).body {
                step += statement.action.steps();
                let first_step = step;
                step += statement.action.inner().map_or(0, |inner| run.totals(inner).steps);
                match statement.action {
                    Action::Move(_) => side = 1.0,
                    Action::Call(call) if run.call(call).idle => {
                        let width = (texts.calls[call].label_width * SMALLEST_TEXT + PADDING).round();
                        let x =
                            (node.x + side * width / 3.0).min(extent.width - width / 2.0).max(width / 2.0);
                        let y = (node.y + USUAL_DROP).min(extent.height - HEIGHT / 2.0 - 1.0);
                        let item = self
                            .unseen
                            .at(x, y)
                            .with_width(width)
                            .with("label", texts.calls[call].label.clone());
                        let item = item
                            .with("across", (node.x - x) / 2.0)
                            .with("up", node.y + NODE_HEIGHT / 2.0 - y);
                        window.items.push(TimedItem { span: window.spans.len(), item });
                        let calls = vec![call];
                        window.spans.push(Span {
                            call,
                            calls,
                            depth: depth + 1,
                            first_step,
                            last_step: step - 1,
                            opens: false,
                        });
                    }
                    _ => {}
                }
            }
        }
    }
}
