//! The walkthrough page.

use std::collections::{BTreeMap, HashSet};

use serde_json::{Value, json};

use super::data::{self, Pool};
use super::page::{Page, Parts};
use crate::Result;
use crate::run::{Part, Run, Step};
use crate::view::Pane;
use crate::view::film::motion::seconds_per_step;
use crate::view::frame::{FrameRenderer, View};
use crate::view::layout::{Extent, Layout, natural};
use crate::view::lesson_text::LessonText;
use crate::view::panes::code::CodePane;
use crate::view::{Lesson, Size};

const SCRIPTS: &[&str] = &[
    include_str!("player/graph.js"),
    include_str!("player/caption.js"),
    include_str!("player/tree.js"),
    include_str!("player/panes.js"),
    include_str!("player/player.js"),
    include_str!("player/pointing.js"),
    include_str!("player/questions.js"),
    include_str!("player/quiz.js"),
    include_str!("player/save.js"),
    include_str!("player/address.js"),
    include_str!("player/controls.js"),
];

/// A page carries the graph pane unasked only up to this many disks, because it grows threefold.
const MOST_DISKS_FOR_UNASKED_GRAPH: u8 = 5;

/// How the page is when it opens.
#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum OpensAt {
    Start,
    Quiz,
    End,
}

impl Run {
    /// A walkthrough that opens in predict mode: it asks before it shows.
    pub fn quiz(&self) -> Page {
        Lesson::from(self.clone()).quiz(Part::default()).expect("every run has a whole")
    }

    /// An animated page that steps through the whole run.
    ///
    /// ```
    /// assert!(hanoi_lab::solve(64)?.walkthrough().html().len() < 150_000);
    /// # Ok::<(), hanoi_lab::Error>(())
    /// ```
    pub fn walkthrough(&self) -> Page {
        Lesson::from(self.clone()).walkthrough(Part::default()).expect("every run has a whole")
    }
}

impl Lesson {
    /// An animated page that steps through a part of the run.
    pub fn walkthrough(&self, part: Part) -> Result<Page> {
        self.player(part, OpensAt::Start)
    }

    /// The same page, opening in predict mode.
    pub fn quiz(&self, part: Part) -> Result<Page> {
        self.player(part, OpensAt::Quiz)
    }

    pub(crate) fn player(&self, part: Part, opens_at: OpensAt) -> Result<Page> {
        let (run, renderer) = (&self.run, FrameRenderer::new(self));
        let (script, story) = (&renderer.texts, &run.graph.story);
        let steps = Part { step: Step::Line, ..part }.numbers(run)?;
        let mut pool = Pool::default();
        let calls: Vec<_> = (0..run.graph.calls.len()).map(|id| data::call(script, id, &mut pool)).collect();

        let closing = match &story.outcome {
            crate::run::Outcome::Finished { caption } => Some(caption),
            _ => None,
        };
        let statements = run.graph.calls.iter().flat_map(|call| &call.body);
        let captions: HashSet<&str> = statements
            .map(|statement| &statement.caption)
            .chain([&story.opening])
            .chain(closing)
            .map(String::as_str)
            .collect();
        let is_needed = |key: &str| {
            captions.contains(key)
                || ["progress.", "stack.", "tree.", "player.", "quiz."]
                    .iter()
                    .any(|group| key.starts_with(group))
        };
        let note = |note: &crate::Note| {
            (note.after_move.to_string(), json!({ "text": note.text, "pause": note.pause }))
        };
        let data = json!({
            "shared": data::shared(script, self.palette(), is_needed),
            "calls": calls,
            "functions": run.graph.functions.iter().map(|own| json!({ "name": own.name, "parameters": own.parameters })).collect::<Value>(),
            "root": run.graph.root,
            "start": data::board(&run.puzzle().start()),
            "opening": story.opening,
            "closing": closing,
            "values": script.values,
            "countsMoves": run.has_board(),
            // A list of moves has no code to predict from, and its moves need not be right.
            "hasQuestions": run.form() != crate::run::Form::List,
            "notes": self.look.notes.iter().map(note).collect::<BTreeMap<_, _>>(),
            "steps": [steps.start().to_string(), steps.end().to_string()],
            "stepBy": if run.recorded_moves() > 0 { part.step } else { Step::Line },
            "opensAt": opens_at,
            "seconds": seconds_per_step(&self.look),
            "offered": self.carried_panes(),
            "shown": self.panes(),
            "language": self.look.code,
            "panes": self.projected_panes(script, &mut pool),
            "pool": pool.into_values(),
        });
        let parts = Parts {
            title: &script.title,
            look: &self.look,
            body: include_str!("player/player.html"),
            style: include_str!("player/player.css"),
            scripts: SCRIPTS,
            data,
            still: renderer.frame(&run.at_step(if let OpensAt::End = opens_at {
                *steps.end()
            } else {
                *steps.start()
            })?),
        };
        Ok(parts.assemble())
    }

    fn carried_panes(&self) -> Vec<Pane> {
        let is_small = self.run.puzzle().disks() <= MOST_DISKS_FOR_UNASKED_GRAPH;
        let is_carried = |pane: &Pane| *pane != Pane::Graph || is_small || self.panes().contains(pane);
        self.offered_panes().into_iter().filter(is_carried).collect()
    }

    /// Each pane's stamps and geometry: for wide screens as in a frame, and again for phones.
    fn projected_panes(&self, script: &LessonText, pool: &mut Pool) -> Value {
        let palette = self.palette().by_variable();
        // Shown panes are drawn for the room that they have, and hidden ones for their usual room.
        let layouts =
            [&self.panes(), &self.usual_panes()].map(|panes| Layout::new(panes, Size::default(), &self.run));
        let mut panes = json!({ "wide": {}, "narrow": {}, "code": {} });
        for pane in self.carried_panes() {
            let wide = layouts
                .iter()
                .flat_map(|layout| &layout.places)
                .find(|place| place.pane == pane)
                .map_or(natural(pane, &self.run), |place| place.extent);
            let mut sizes = vec![("wide", wide)];
            match pane {
                Pane::Caption => continue, // It is the page's own text.
                Pane::Code => {
                    for language in self.languages() {
                        panes["code"][language.name()] =
                            json!(CodePane::new(&self.run, language, palette, wide));
                    }
                    continue;
                }
                Pane::Board => sizes.push(("narrow", Extent { width: 400.0, height: 270.0 })),
                Pane::Tree => sizes.push(("narrow", Extent { width: 400.0, height: wide.height.min(180.0) })),
                Pane::Stack if wide.width > 500.0 => sizes.push(("narrow", natural(pane, &self.run))),
                _ => {}
            }
            for (screen, extent) in sizes {
                let view = View::new(pane, script, palette, extent);
                let projected = &mut panes[screen][pane.name()];
                *projected = json!(view);
                if let View::Tree(tree) = &view {
                    projected["windows"] =
                        tree.reachable_windows(script).iter().map(|window| pool.add(window)).collect();
                }
            }
        }
        panes
    }
}
