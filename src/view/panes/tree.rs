//! The tree pane: the window that holds the running call.

use std::sync::OnceLock;

use serde::Serialize;

use crate::run::Moment;
use crate::run::graph::CallId;
use crate::view::drawing::shapes::text;
use crate::view::drawing::template::{SvgTemplate, fill};
use crate::view::drawing::theme::Palette;
use crate::view::layout::Extent;
use crate::view::lesson_text::LessonText;
use crate::view::tree::layout::{TreeLayout, Window};
use crate::view::tree::shapes::{Span, State, TreeShapes};

#[derive(Serialize)]
pub struct TreePane {
    extent: Extent,
    pen: TreeShapes,
    /// Says how many calls are above the window.
    zoomed: SvgTemplate,
    /// Each call's window, worked out when first needed.
    #[serde(skip)]
    windows: Vec<OnceLock<Window>>,
    #[serde(skip)]
    fitted: Vec<OnceLock<(Window, Vec<Option<CallId>>)>>,
}

impl TreePane {
    pub fn new(texts: &LessonText, palette: Palette, extent: Extent) -> TreePane {
        TreePane {
            extent,
            pen: TreeShapes::new(palette),
            zoomed: SvgTemplate::new(text("{text}", 2, 26, 16, palette.accent).set("class", "zoomed")),
            windows: vec![OnceLock::new(); texts.calls.len()],
            fitted: vec![OnceLock::new(); texts.calls.len()],
        }
    }

    fn fitted(&self, texts: &LessonText, root: CallId) -> &(Window, Vec<Option<CallId>>) {
        self.fitted[root].get_or_init(|| TreeLayout::within(texts, root, self.extent))
    }

    /// A folded call opens. So does any call that can be shown whole, if its window here is not.
    fn window(&self, texts: &LessonText, root: CallId) -> &Window {
        let fitted = |call| self.fitted(texts, call);
        self.windows[root].get_or_init(|| {
            let (mut window, calls) = fitted(root).clone();
            if !window.is_whole() {
                for (node, call) in window.nodes.iter_mut().zip(calls).skip(1) {
                    let is_worth_showing = |own: &Window| own.is_whole() && own.nodes.len() > 1;
                    node.opens = node.folded || call.is_some_and(|call| is_worth_showing(&fitted(call).0));
                }
            }
            window
        })
    }

    /// The window of each call that can ever be at the top of the pane.
    pub fn reachable_windows(&self, texts: &LessonText) -> Vec<Option<&Window>> {
        let mut windows = vec![None; texts.calls.len()];
        let mut pending = vec![texts.run.graph.root];
        while let Some(root) = pending.pop() {
            if windows[root].is_some() {
                continue;
            }
            let window = windows[root].insert(self.window(texts, root));
            let calls = &self.fitted(texts, root).1;
            for node in window.nodes.iter().filter(|node| node.opens) {
                let parent = texts.run.call(calls[node.parent].unwrap_or(root));
                pending.extend(
                    parent.body[node.first..=node.last]
                        .iter()
                        .filter_map(|statement| statement.action.inner()),
                );
            }
        }
        windows
    }

    /// With no moment, the top of the tree, unmarked. Returns the height that it used.
    pub fn draw(&self, texts: &LessonText, moment: Option<&Moment>, out: &mut String) -> f64 {
        let run = &texts.run;
        let mut root = Span::of_call(run, run.graph.root, 0, 1);
        loop {
            let window = self.window(texts, root.call);
            let spans = Span::all(run, window, root);
            let opened = moment.and_then(|moment| {
                let is_live = |span: &Span| matches!(span.state(moment), State::Stacked | State::Running);
                let (_, span) =
                    window.nodes.iter().zip(&spans).find(|(node, span)| node.opens && is_live(span))?;
                moment
                    .visits
                    .get(span.depth)
                    .map(|visit| Span::of_call(run, visit.call, span.depth, visit.first_step))
            });
            if let Some(inner) = opened {
                root = inner;
                continue;
            }
            if root.depth > 0 {
                fill!(
                    out,
                    self.zoomed,
                    text = &texts.say("tree.zoomed", &[("count", &root.depth.to_string())])
                );
            }
            self.pen.draw(texts, window, &spans, moment, out);
            return window.height();
        }
    }
}
