//! The walkthrough page.

use std::collections::{BTreeMap, HashSet};

use serde_json::{Value, json};

use super::data::{self, Pool};
use super::page::{Page, Parts};
use crate::Result;
use crate::run::{Pane, Part, Run, Step};
use crate::view::code::CodePane;
use crate::view::layout::{Extent, Layout, natural};
use crate::view::motion::seconds_per_step;
use crate::view::script::Script;
use crate::view::stage::{Stage, View};
use crate::view::{Lesson, Size};

const SCRIPTS: &[&str] = &[
    include_str!("player/graph.js"),
    include_str!("player/caption.js"),
    include_str!("player/tree.js"),
    include_str!("player/panes.js"),
    include_str!("player/player.js"),
    include_str!("player/pointing.js"),
    include_str!("player/save.js"),
    include_str!("player/address.js"),
    include_str!("player/controls.js"),
];

impl Run {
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
        let (run, stage) = (&self.run, Stage::new(self));
        let (script, story) = (&stage.script, &run.graph.story);
        let steps = Part { step: Step::Line, ..part }.numbers(run)?;
        let mut pool = Pool::default();
        let calls: Vec<_> = (0..run.graph.calls.len()).map(|id| data::call(script, id, &mut pool)).collect();

        let statements = run.graph.calls.iter().flat_map(|call| &call.body);
        let captions: HashSet<&str> = statements
            .map(|statement| &statement.caption)
            .chain([&story.opening])
            .chain(&story.closing)
            .map(String::as_str)
            .collect();
        let is_needed = |key: &str| {
            captions.contains(key)
                || ["progress.", "stack.", "tree.", "player."].iter().any(|group| key.starts_with(group))
        };
        let note = |note: &crate::Note| {
            (note.after_move.to_string(), json!({ "text": note.text, "pause": note.pause }))
        };
        let data = json!({
            "shared": data::shared(script, self.palette(), is_needed),
            "calls": calls,
            "root": run.graph.root,
            "start": data::board(&story.puzzle.start()),
            "opening": story.opening,
            "closing": story.closing,
            "values": script.values,
            "countsMoves": run.counts_moves(),
            "notes": self.look.notes.iter().map(note).collect::<BTreeMap<_, _>>(),
            "steps": [steps.start().to_string(), steps.end().to_string()],
            "stepBy": if run.move_count() > 0 { part.step } else { Step::Line },
            "seconds": seconds_per_step(&self.look),
            "offered": self.offered_panes(),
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
            still: stage.frame(&run.at_step(*steps.start())?),
        };
        Ok(parts.assemble())
    }

    /// Each pane's stamps and geometry: for wide screens as in a frame, and again for phones.
    fn projected_panes(&self, script: &Script, pool: &mut Pool) -> Value {
        let palette = self.palette().by_variable();
        let layout = Layout::new(&self.run.graph.story.panes, Size::default(), &self.run);
        let mut panes = json!({ "wide": {}, "narrow": {}, "code": {} });
        for pane in self.offered_panes() {
            let wide = layout
                .places
                .iter()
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
                Pane::Stack => {}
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
