//! Which calls of a tree are drawn, and where: one call, and as many whole levels under it as fit.
//! What does not fit is folded.

use crate::run::Run;
use crate::run::graph::{Action, CallId};
use crate::view::drawing::text::{self, SMALLEST_TEXT};
use crate::view::layout::Extent;
use crate::view::lesson_text::LessonText;

pub const NODE_HEIGHT: f64 = 30.0;
pub const CONTENTS_SIZE: f64 = SMALLEST_TEXT;
const LARGEST_TEXT: f64 = 18.0;
/// Only for a single label that is wider than the pane.
const TINIEST_TEXT: f64 = 5.0;
const MOST_NODES_IN_LARGE_TEXT: usize = 63;
/// Around a label, as a share of the font size.
const LABEL_PADDING: f64 = 0.9;
const NARROWEST_NODE: f64 = 40.0;
const TIGHTEST_ROWS: f64 = 40.0;
const LOOSEST_ROWS: f64 = 68.0;
const TOP: f64 = 4.0;
/// Below the last row, where a folded call says what it holds, and a base case shows while it runs.
const BOTTOM: f64 = 26.0;
const BOTTOM_WITHOUT_FOLDS: f64 = 2.0;
const LEVELS_TRIED: usize = 12;
const GAP: f64 = 8.0;
/// A small tree spreads out by up to this factor. Past the second, its nodes get wider too.
const MOST_STRETCH: f64 = 2.4;
const ROOMY_STRETCH: f64 = 1.3;
const ROOMY_EXTRA_WIDTH: f64 = 12.0;

#[derive(Debug, Clone, Default)]
pub struct Node {
    /// A bundle of siblings that do not fit side by side has none.
    pub call: Option<CallId>,
    /// An index into the nodes. The first node, the root, has none.
    pub parent: usize,
    /// The parent's statements that it stands for.
    pub first: usize,
    pub last: usize,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    /// It makes calls that are not drawn.
    pub folded: bool,
    /// While it is on the stack, its own tree is shown instead.
    pub opens: bool,
}

/// Nodes level by level, parents before children.
#[derive(Debug, Clone)]
pub struct Arrangement {
    pub root: CallId,
    pub text_size: f64,
    pub nodes: Vec<Node>,
}

impl Arrangement {
    /// How far down it reaches.
    pub fn height(&self) -> f64 {
        self.nodes.last().map_or(0.0, |node| node.y) + NODE_HEIGHT / 2.0 + BOTTOM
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

/// A tree that gains a level at a time.
#[derive(Clone)]
pub struct TreeLayout<'a> {
    texts: &'a LessonText,
    root: CallId,
    nodes: Vec<Node>,
    /// Where the last level starts.
    frontier: usize,
    levels: usize,
}

/// The room that a node's whole sub-tree takes, and that its children take.
#[derive(Clone, Copy, Default)]
struct Room {
    whole: f64,
    below: f64,
}

impl<'a> TreeLayout<'a> {
    fn new(texts: &'a LessonText, root: CallId) -> Self {
        let mut layout = TreeLayout { texts, root, nodes: Vec::new(), frontier: 0, levels: 1 };
        layout.add(0, &[(0, root)]);
        layout
    }

    /// A tree of so many levels, and the width that it needs.
    pub fn with_levels(texts: &'a LessonText, root: CallId, levels: usize) -> (Arrangement, f64) {
        let mut layout = TreeLayout::new(texts, root);
        while layout.levels < levels && layout.can_grow() {
            layout = layout.grown(usize::MAX);
        }
        let size = if layout.nodes.len() <= MOST_NODES_IN_LARGE_TEXT { LARGEST_TEXT } else { SMALLEST_TEXT };
        let width = layout.width(size).ceil();
        (layout.arrange(size, Extent { width, height: f64::INFINITY }), width)
    }

    /// The most levels that fit, and always the root's own calls.
    pub fn within(texts: &'a LessonText, root: CallId, extent: Extent) -> Arrangement {
        let mut layout = TreeLayout::new(texts, root).with_second_level(extent);
        while layout.can_grow() && layout.nodes.iter().all(|node| node.call.is_some()) {
            let larger = layout.clone().grown(usize::MAX);
            if !larger.fits(extent) {
                break;
            }
            layout = larger;
        }
        let mut sizes = (TINIEST_TEXT as u8..=LARGEST_TEXT as u8).rev().map(f64::from);
        let size = sizes.find(|&size| layout.width(size) <= extent.width).unwrap_or(TINIEST_TEXT);
        layout.arrange(size, extent)
    }

    /// Whether it is for want of width that a run's tree must be folded.
    pub fn is_too_wide(texts: &'a LessonText, extent: Extent) -> bool {
        let mut layout = TreeLayout::new(texts, texts.run.graph.root);
        while layout.can_grow() && layout.levels < LEVELS_TRIED && layout.width(SMALLEST_TEXT) <= extent.width
        {
            layout = layout.grown(usize::MAX);
        }
        layout.width(SMALLEST_TEXT) > extent.width
    }

    /// With the root's calls, in as many bundles as fit.
    fn with_second_level(self, extent: Extent) -> Self {
        if !self.can_grow() {
            return self;
        }
        let most = children(&self.texts.run, self.root).count().min((extent.width / NARROWEST_NODE) as usize);
        let mut widest_first = (2..=most).rev().map(|bundles| self.clone().grown(bundles));
        widest_first.find(|larger| larger.fits(extent)).unwrap_or_else(|| self.grown(1))
    }

    fn can_grow(&self) -> bool {
        self.nodes[self.frontier..].iter().any(|node| node.folded)
    }

    /// The height of one row, with what is above the first and below the last.
    fn least_height(&self) -> f64 {
        let is_idle = |id: CallId| self.texts.run.call(id).idle;
        let calls = self.nodes[self.frontier..].iter().filter_map(|node| node.call);
        let has_base_case = calls
            .flat_map(|call| &self.texts.run.call(call).body)
            .filter_map(|own| own.action.inner())
            .any(is_idle);
        TOP + NODE_HEIGHT + if self.can_grow() || has_base_case { BOTTOM } else { BOTTOM_WITHOUT_FOLDS }
    }

    fn fits(&self, extent: Extent) -> bool {
        let height = self.least_height() + TIGHTEST_ROWS * (self.levels - 1) as f64;
        height <= extent.height && self.width(SMALLEST_TEXT) <= extent.width
    }

    fn add(&mut self, parent: usize, bundle: &[(usize, CallId)]) {
        let call = (bundle.len() == 1).then(|| bundle[0].1);
        let folded = call.is_none_or(|call| children(&self.texts.run, call).next().is_some());
        let (first, last) = (bundle[0].0, bundle[bundle.len() - 1].0);
        self.nodes.push(Node { call, parent, first, last, folded, ..Node::default() });
    }

    /// With one more level, which has at most `most` nodes under each parent.
    fn grown(mut self, most: usize) -> Self {
        let parents = self.frontier..self.nodes.len();
        self.frontier = parents.end;
        self.levels += 1;
        for parent in parents {
            let Some(call) = self.nodes[parent].call else { continue };
            let calls: Vec<_> = children(&self.texts.run, call).collect();
            self.nodes[parent].folded = false;
            calls.chunks(calls.len().div_ceil(most).max(1)).for_each(|bundle| self.add(parent, bundle));
        }
        self
    }

    /// An even number, so that a node's edges are whole too.
    fn node_width(&self, node: &Node, size: f64) -> f64 {
        let label = match node.call {
            Some(call) => self.texts.calls[call].label_width * size,
            None => text::width(&self.texts.say("tree.bundle", &[("count", "0000")]), size),
        };
        ((label + size * LABEL_PADDING) / 2.0).ceil() * 2.0
    }

    fn width(&self, size: f64) -> f64 {
        self.rooms(size)[0].whole
    }

    fn rooms(&self, size: f64) -> Vec<Room> {
        let mut rooms = vec![Room::default(); self.nodes.len()];
        for (index, node) in self.nodes.iter().enumerate().rev() {
            let mut own = self.node_width(node, size);
            if node.folded {
                let contents = node.call.map_or(0.0, |call| self.texts.calls[call].contents_width);
                own = (own + GAP).max(contents * CONTENTS_SIZE);
            }
            rooms[index].whole = (own + GAP).max(rooms[index].below);
            if index > 0 {
                rooms[node.parent].below += rooms[index].whole;
            }
        }
        rooms
    }

    /// Sub-trees go side by side in the order they run, so each call sits above its own move.
    fn arrange(&self, text_size: f64, extent: Extent) -> Arrangement {
        let rooms = self.rooms(text_size);
        let stretch = (extent.width / rooms[0].whole).min(MOST_STRETCH);
        let extra_width = if stretch > ROOMY_STRETCH { ROOMY_EXTRA_WIDTH } else { 0.0 };
        let gaps = (self.levels - 1).max(1) as f64;
        let row_height = ((extent.height - self.least_height()) / gaps).min(LOOSEST_ROWS).trunc();

        let mut nodes = self.nodes.clone();
        // For each node, where its next child starts.
        let mut next_left = vec![0.0; nodes.len()];
        for (index, room) in rooms.iter().enumerate() {
            let parent = nodes[index].parent;
            let left = next_left[parent];
            next_left[parent] += room.whole;
            next_left[index] = left + (room.whole - room.below) / 2.0;
            let from_the_middle = left + (room.whole - rooms[0].whole) / 2.0;
            nodes[index].x = (extent.width / 2.0 + from_the_middle * stretch).round();
            nodes[index].y = if index == 0 { TOP + NODE_HEIGHT / 2.0 } else { nodes[parent].y + row_height };
            nodes[index].width = self.node_width(&nodes[index], text_size) + extra_width;
        }
        Arrangement { root: self.root, text_size, nodes }
    }
}
