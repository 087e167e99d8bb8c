//! Which calls of a tree are drawn, and where.
//!
//! A window is one call and as many whole levels under it as fit. What does not fit is folded.
//! It depends on the distinct call alone, so even 64 disks have only a few different windows.

use serde::Serialize;

use crate::run::Run;
use crate::run::graph::{Action, CallId};
use crate::view::drawing::text;
use crate::view::layout::Extent;
use crate::view::lesson_text::LessonText;

pub const NODE_HEIGHT: f64 = 30.0;
pub const CONTENTS_SIZE: f64 = 14.0;
const SMALLEST_TEXT: f64 = 15.0;
const LARGEST_TEXT: f64 = 18.0;
const TIGHTEST_ROWS: f64 = 44.0;
const LOOSEST_ROWS: f64 = 68.0;
/// Above the first row and below the last, where a folded call says what it holds.
const TOP: f64 = 6.0;
const BOTTOM: f64 = 24.0;
const GAP: f64 = 8.0;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Node {
    /// An index into the window's nodes. The first node, the root, has none.
    pub parent: usize,
    /// The parent's statements that it stands for: one call, or a bundle if siblings do not fit.
    pub first: usize,
    pub last: usize,
    pub x: i32,
    pub y: i32,
    pub width: i32,
    /// It makes calls that are not drawn.
    pub folded: bool,
    /// While it is on the stack, its own window is shown instead.
    pub opens: bool,
}

/// Pages carry a node as a row of numbers.
impl Serialize for Node {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Node { parent, first, last, x, y, width, folded, opens } = *self;
        (parent, first, last, x, y, width, u8::from(folded), u8::from(opens)).serialize(serializer)
    }
}

/// Nodes level by level, parents before children.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Window {
    pub size: i32,
    pub nodes: Vec<Node>,
}

impl Window {
    /// How far down it reaches.
    pub fn height(&self) -> f64 {
        self.nodes.last().map_or(0.0, |node| f64::from(node.y)) + NODE_HEIGHT / 2.0 + BOTTOM
    }

    pub fn is_whole(&self) -> bool {
        !self.nodes.iter().any(|node| node.folded)
    }
}

/// The sub-calls that a tree draws, each with its statement.
pub fn children(run: &Run, call: CallId) -> impl Iterator<Item = (usize, CallId)> {
    run.call(call).body.iter().enumerate().filter_map(|(index, statement)| match statement.action {
        Action::Call(child) if !run.call(child).idle => Some((index, child)),
        _ => None,
    })
}

/// A window being grown.
#[derive(Clone)]
pub struct TreeLayout<'a> {
    texts: &'a LessonText,
    nodes: Vec<Node>,
    /// The call of each node; a bundle has none.
    calls: Vec<Option<CallId>>,
    /// Where the last level starts.
    frontier: usize,
    levels: usize,
}

impl<'a> TreeLayout<'a> {
    fn new(texts: &'a LessonText, root: CallId) -> Self {
        let mut layout = TreeLayout { texts, nodes: Vec::new(), calls: Vec::new(), frontier: 0, levels: 1 };
        layout.add(0, &[(0, root)]);
        layout
    }

    /// A tree of so many levels, and the width that it needs.
    pub fn with_levels(texts: &'a LessonText, root: CallId, levels: usize) -> (Window, f64) {
        let mut layout = TreeLayout::new(texts, root);
        while layout.levels < levels && layout.can_grow() {
            layout.grow(usize::MAX);
        }
        let size = if layout.nodes.len() < 64 { LARGEST_TEXT } else { SMALLEST_TEXT };
        let width = layout.spans(size).0[0].ceil();
        (layout.arrange(size, Extent { width, height: f64::INFINITY }), width)
    }

    /// The most levels that fit, and always the root's own calls. Also gives each node's call.
    pub fn within(texts: &'a LessonText, root: CallId, extent: Extent) -> (Window, Vec<Option<CallId>>) {
        let fits = |layout: &TreeLayout, size| {
            let folds = if layout.can_grow() { BOTTOM } else { 2.0 };
            let height = TOP + NODE_HEIGHT + folds + TIGHTEST_ROWS * (layout.levels - 1) as f64;
            layout.spans(size).0[0] <= extent.width && height <= extent.height
        };
        let grown = |layout: &Self, most| {
            let mut larger = layout.clone();
            larger.grow(most);
            larger
        };
        let mut layout = TreeLayout::new(texts, root);
        if layout.can_grow() {
            let most = children(&texts.run, root).count().min((extent.width / 40.0) as usize);
            let fitting =
                (2..=most).rev().map(|most| grown(&layout, most)).find(|larger| fits(larger, SMALLEST_TEXT));
            layout = fitting.unwrap_or_else(|| grown(&layout, 1));
        }
        while layout.can_grow() && !layout.calls.contains(&None) {
            let larger = grown(&layout, usize::MAX);
            if !fits(&larger, SMALLEST_TEXT) {
                break;
            }
            layout = larger;
        }
        // Text only goes below its smallest size when a single label is wider than the pane.
        let size = (5..=LARGEST_TEXT as i32)
            .rev()
            .map(f64::from)
            .find(|&size| layout.spans(size).0[0] <= extent.width);
        (layout.arrange(size.unwrap_or(5.0), extent), layout.calls)
    }

    fn can_grow(&self) -> bool {
        self.nodes[self.frontier..].iter().any(|node| node.folded)
    }

    fn add(&mut self, parent: usize, bundle: &[(usize, CallId)]) {
        let call = (bundle.len() == 1).then(|| bundle[0].1);
        let folded = call.is_none_or(|call| children(&self.texts.run, call).next().is_some());
        let (first, last) = (bundle[0].0, bundle[bundle.len() - 1].0);
        self.nodes.push(Node { parent, first, last, x: 0, y: 0, width: 0, folded, opens: false });
        self.calls.push(call);
    }

    /// Adds a level, with at most `most` nodes under each parent.
    fn grow(&mut self, most: usize) {
        let parents = self.frontier..self.nodes.len();
        self.frontier = parents.end;
        self.levels += 1;
        for parent in parents {
            let Some(call) = self.calls[parent] else { continue };
            let calls: Vec<_> = children(&self.texts.run, call).collect();
            self.nodes[parent].folded = false;
            calls.chunks(calls.len().div_ceil(most).max(1)).for_each(|bundle| self.add(parent, bundle));
        }
    }

    fn width(&self, node: usize, size: f64) -> f64 {
        let words = match self.calls[node] {
            Some(call) => self.texts.calls[call].label_width * size,
            None => text::width(&self.texts.say("tree.bundle", &[("count", "0000")]), size),
        };
        ((words + size * 0.9) / 2.0).ceil() * 2.0
    }

    /// For each node, the room that its whole sub-tree takes, and that its children take.
    fn spans(&self, size: f64) -> (Vec<f64>, Vec<f64>) {
        let (mut spans, mut below) = (vec![0.0; self.nodes.len()], vec![0.0; self.nodes.len()]);
        for (index, node) in self.nodes.iter().enumerate().rev() {
            let mut own = self.width(index, size);
            if node.folded {
                let contents = self.calls[index].map_or(0.0, |call| self.texts.calls[call].contents_width);
                own = (own + GAP).max(contents * CONTENTS_SIZE);
            }
            spans[index] = (own + GAP).max(below[index]);
            if index > 0 {
                below[node.parent] += spans[index];
            }
        }
        (spans, below)
    }

    /// Sub-trees go side by side in the order they run, so each call sits above its own move.
    fn arrange(&self, size: f64, extent: Extent) -> Window {
        let (spans, below) = self.spans(size);
        let stretch = (extent.width / spans[0]).min(2.4);
        let bottom = if self.can_grow() { BOTTOM } else { 2.0 };
        let pitch = ((extent.height - TOP - NODE_HEIGHT - bottom) / (self.levels - 1).max(1) as f64)
            .min(LOOSEST_ROWS);
        let mut nodes = self.nodes.clone();
        let mut next_left = vec![0.0; nodes.len()];
        for index in 0..nodes.len() {
            let parent = nodes[index].parent;
            let left = next_left[parent];
            next_left[parent] += spans[index];
            next_left[index] = left + (spans[index] - below[index]) / 2.0;
            nodes[index].x =
                (extent.width / 2.0 + (left + (spans[index] - spans[0]) / 2.0) * stretch).round() as i32;
            nodes[index].y =
                if index == 0 { (TOP + NODE_HEIGHT / 2.0) as i32 } else { nodes[parent].y + pitch as i32 };
            nodes[index].width = self.width(index, size) as i32 + if stretch > 1.3 { 12 } else { 0 };
        }
        Window { size: size as i32, nodes }
    }
}
