//! The recursion tree, as a pane and as a picture of its own.

pub mod layout;
pub mod shapes;

use std::collections::HashMap;
use std::str::FromStr;

use crate::view::panes::tree::TreePane;
use layout::{TreeLayout, children};
use serde::{Deserialize, Serialize};
use shapes::{Span, TreeShapes};

use crate::error::{Limit, Remedy, require};
use crate::run::Run;
use crate::view::drawing::picture::Sheet;
use crate::view::drawing::shapes::text;
use crate::view::drawing::template::markup;
use crate::view::layout::{Extent, MARGIN};
use crate::view::lesson_text::LessonText;
use crate::view::{Lesson, Picture};
use crate::{Error, Result};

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
        let (texts, palette) = (LessonText::new(self), self.palette());
        let mut tree = String::new();
        let slide = Extent { width: 1216.0, height: 580.0 };
        let levels = match options.depth {
            // A small tree takes only the width that it needs.
            Depth::Readable if TreeLayout::within(&texts, self.run.graph.root, slide).0.is_whole() => {
                usize::MAX
            }
            Depth::Readable => {
                let height = TreePane::new(&texts, palette, slide).draw(&texts, moment.as_ref(), &mut tree);
                return Ok(sheet(&texts, tree, Extent { height, ..slide }, moment.as_ref()));
            }
            Depth::Levels(levels) => levels,
            Depth::All => usize::MAX,
        };
        require!(levels > 0, "a tree needs a depth of at least 1");
        NODES.check(count_nodes(&self.run, levels))?;
        let root = self.run.graph.root;
        let (window, width) = TreeLayout::with_levels(&texts, root, levels);
        let spans = Span::all(&self.run, &window, Span::of_call(&self.run, root, 0, 1));
        TreeShapes::new(palette).draw(&texts, &window, &spans, moment.as_ref(), &mut tree);
        Ok(sheet(&texts, tree, Extent { width, height: window.height() }, moment.as_ref()))
    }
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

/// Puts a title above the tree, and below it a key to its marks.
fn sheet(texts: &LessonText, tree: String, extent: Extent, moment: Option<&crate::Moment>) -> Picture {
    let palette = texts.look.theme.unwrap_or_default().palette();
    let title =
        texts.look.title.clone().unwrap_or_else(|| texts.say("tree.title", &[("title", &texts.title)]));
    let calls = &texts.run.graph.calls;
    let mut remarks = Vec::new();
    remarks.extend(moment.map(|moment| texts.say("tree.key", &[("progress", &texts.progress(moment))])));
    remarks.extend(calls.iter().any(|call| call.idle).then(|| texts.say("tree.idle", &[])));
    remarks.extend(calls.iter().any(|call| call.repeat).then(|| texts.say("tree.repeat", &[])));

    remarks.extend((!texts.run.outcome().is_finished()).then(|| texts.say("tree.stopped", &[])));
    let widths = remarks.iter().map(|remark| crate::view::drawing::text::width(remark, 15.0));
    let width = widths
        .fold(extent.width, f64::max)
        .max(crate::view::drawing::text::width(&title, 24.0) * crate::view::drawing::text::BOLD)
        .ceil();
    let mut drawing = markup(text(&title, MARGIN, 42, 24, palette.ink).set("font-weight", "bold"));
    drawing += &format!(
        "<g transform=\"translate({} 62)\">{tree}</g>",
        (MARGIN + (width - extent.width) / 2.0).round()
    );
    let mut y = extent.height + 66.0;
    for remark in &remarks {
        y += 22.0;
        drawing += &markup(text(remark, MARGIN, y, 15, palette.muted));
    }
    let extent = Extent { width: width + 2.0 * MARGIN, height: y + 20.0 };
    let root = &texts.calls[texts.run.graph.root];
    let description = format!("{}: {}. {}", root.signature, root.contents, remarks.join(" "));
    Sheet { extent, scale: 1.0, paper: palette.paper, title: &title, description: &description }
        .around(drawing)
}
