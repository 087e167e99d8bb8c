//! The recursion tree: its layout, its shapes, and a picture of it alone.

pub mod base_cases;
pub mod layout;
pub mod shapes;

use std::collections::HashMap;
use std::str::FromStr;
use std::sync::Arc;

use layout::{TreeLayout, children};
use serde::{Deserialize, Serialize};
use shapes::TreeShapes;

use super::drawing::picture::Sheet;
use super::drawing::shapes::{text, translated};
use super::drawing::template::markup;
use super::drawing::text::{BOLD, width as text_width};
use super::drawing::theme::Palette;
use super::layers::Shapes;
use super::layout::{Extent, MARGIN, TITLE_BASELINE};
use super::lesson_text::LessonText;
use super::{Lesson, Picture, panes};
use crate::error::{Limit, Remedy, require};
use crate::run::{Moment, Run};
use crate::{Error, Result};

const SLIDE: Extent = Extent { width: 1216.0, height: 580.0 };
const TITLE_SIZE: f64 = 24.0;
const TREE_TOP: f64 = 62.0;
const REMARK_SIZE: f64 = 15.0;
const REMARK_HEIGHT: f64 = 22.0;

const NODES: Limit =
    Limit { things: "calls in one tree", most: 100_000, remedies: &[Remedy::FoldTree, Remedy::MakePage] };

/// How much of a tree to draw.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Depth {
    /// As much as is readable on a slide, around the marked call.
    #[default]
    Readable,
    /// So many levels from the top, with the rest folded.
    Levels(usize),
    /// Every call.
    All,
}

impl FromStr for Depth {
    type Err = Error;

    fn from_str(text: &str) -> Result<Depth> {
        if text.eq_ignore_ascii_case("all") {
            return Ok(Depth::All);
        }
        text.parse()
            .map(Depth::Levels)
            .map_err(|_| Error::Input(format!("the depth is a number of levels or \"all\", not {text:?}")))
    }
}

/// Choices for [`Lesson::tree_with`]. End it with `..TreeOptions::default()`, in case fields are added.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TreeOptions {
    /// How much to draw.
    pub depth: Depth,
    /// Marks which calls are done, on the stack and waiting just after this move.
    pub at_move: Option<u128>,
}

impl Lesson {
    /// The recursion tree, folded or marked as the options say.
    ///
    /// ```
    /// use hanoi_lab::*;
    /// let options = TreeOptions { depth: Depth::Levels(2), at_move: Some(100) };
    /// assert!(Lesson::from(solve(10)?).tree_with(options)?.svg().contains("511 moves"));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn tree_with(&self, options: TreeOptions) -> Result<Picture> {
        let moment = options.at_move.map(|number| self.run.after_move(number)).transpose()?;
        let (texts, palette) = (Arc::new(LessonText::new(self)), self.palette());
        let root = self.run.graph.root;
        let (tree, extent) = match options.depth {
            // A small tree takes only the width that it needs.
            Depth::Readable if !TreeLayout::within(&texts, root, SLIDE).is_whole() => {
                as_much_as_fits(&texts, palette, moment.as_ref())
            }
            Depth::Readable | Depth::All => with_levels(&texts, palette, usize::MAX, moment.as_ref())?,
            Depth::Levels(levels) => with_levels(&texts, palette, levels, moment.as_ref())?,
        };
        Ok(sheet(&texts, tree, extent, moment.as_ref()))
    }
}

fn as_much_as_fits(texts: &Arc<LessonText>, palette: Palette, moment: Option<&Moment>) -> (String, Extent) {
    let (shapes, windows) = panes::tree::windows(texts, palette, SLIDE);
    let (tree, height) = match moment {
        Some(moment) => (shapes.draw(&windows.items(moment)), windows.height_at(moment)),
        None => (shapes.draw(windows.outermost().unmarked()), windows.outermost().height),
    };
    (tree, Extent { height, ..SLIDE })
}

fn with_levels(
    texts: &LessonText,
    palette: Palette,
    levels: usize,
    moment: Option<&Moment>,
) -> Result<(String, Extent)> {
    require!(levels > 0, "a tree needs a depth of at least 1");
    NODES.check(count_nodes(&texts.run, levels))?;
    let (arrangement, width) = TreeLayout::with_levels(texts, texts.run.graph.root, levels);
    let mut shapes = Shapes::default();
    let tree_shapes = TreeShapes::new(&mut shapes, palette);
    let window = tree_shapes.window(texts, &arrangement);
    let tree = match moment {
        Some(moment) => shapes.draw(&window.marked(&tree_shapes.states(), moment)),
        None => shapes.draw(window.unmarked()),
    };
    Ok((tree, Extent { width, height: window.height }))
}

/// Counts level by level, keeping how often each distinct call occurs, so that it never takes long.
fn count_nodes(run: &Run, levels: usize) -> u128 {
    let mut level = HashMap::from([(run.graph.root, 1)]);
    let mut nodes = 0;
    for _ in 0..levels.min(run.recorded_depth()) {
        let mut next = HashMap::new();
        for (call, times) in level {
            nodes += times;
            children(run, call).for_each(|(_, child)| *next.entry(child).or_default() += times);
        }
        level = next;
    }
    nodes
}

/// What the marks in a tree mean.
fn remarks(texts: &LessonText, moment: Option<&Moment>) -> Vec<String> {
    let calls = &texts.run.graph.calls;
    let key = moment.map(|moment| texts.say("tree.key", &[("progress", &texts.progress(moment))]));
    let others = [
        ("tree.idle", calls.iter().any(|call| call.idle)),
        ("tree.repeat", calls.iter().any(|call| call.repeat)),
        ("tree.stopped", !texts.run.outcome().is_finished()),
    ];
    let that_apply = others.into_iter().filter(|&(_, applies)| applies).map(|(key, _)| texts.say(key, &[]));
    key.into_iter().chain(that_apply).collect()
}

/// Puts a title above the tree, and the remarks below it.
fn sheet(texts: &LessonText, tree: String, extent: Extent, moment: Option<&Moment>) -> Picture {
    let palette = texts.look.theme.unwrap_or_default().palette();
    let title =
        texts.look.title.clone().unwrap_or_else(|| texts.say("tree.title", &[("title", &texts.title)]));
    let remarks = remarks(texts, moment);
    let widths = remarks.iter().map(|remark| text_width(remark, REMARK_SIZE));
    let width = widths.fold(extent.width, f64::max).max(text_width(&title, TITLE_SIZE) * BOLD).ceil();

    let mut drawing = translated((MARGIN + (width - extent.width) / 2.0).round(), TREE_TOP, tree);
    let heading = text(&title, MARGIN, TITLE_BASELINE, TITLE_SIZE, palette.ink).set("font-weight", "bold");
    drawing.insert_str(0, &markup(heading));
    let mut y = TREE_TOP + extent.height + 4.0;
    for remark in &remarks {
        y += REMARK_HEIGHT;
        drawing += &markup(text(remark, MARGIN, y, REMARK_SIZE, palette.muted));
    }
    let extent = Extent { width: width + 2.0 * MARGIN, height: y + 20.0 };
    let root = &texts.calls[texts.run.graph.root];
    let description = format!("{}: {}. {}", root.signature, root.contents, remarks.join(" "));
    Sheet { extent, scale: 1.0, paper: palette.paper, title: &title, description: &description }
        .around(drawing)
}
