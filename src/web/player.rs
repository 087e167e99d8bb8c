//! The walkthrough page.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use super::calls::{CallData, calls};
use super::page::{Module, Page, Parts, escaped, modules};
use super::shared::{BoardData, Shared};
use crate::Result;
use crate::run::graph::CallId;
use crate::run::{Language, Part, Run, Step};
use crate::view::film::motion::seconds_per_step;
use crate::view::frame::FrameRenderer;
use crate::view::layers::PaneDrawing;
use crate::view::layout::{Layout, Region, natural, on_a_phone};
use crate::view::lesson_text::LessonText;
use crate::view::question::{Question, quiz};
use crate::view::{Lesson, Pane, Size};

const MODULES: &[Module] = modules![
    "player/address.js",
    "player/answers.js",
    "player/controls.js",
    "player/graph.js",
    "player/layers.js",
    "player/panes.js",
    "player/player.js",
    "player/pointing.js",
    "player/quiz.js",
    "player/save.js",
];

const KEY_STARTS: &[&str] = &["progress.", "player.", "quiz.", "tree."];

/// How the page is when it opens.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum OpensAt {
    Start,
    Quiz,
    End,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LessonData {
    shared: Shared,
    calls: Vec<CallData>,
    root: CallId,
    /// A run with no board has none.
    start: Option<BoardData>,
    opening: String,
    /// A run that did not finish has none.
    closing: Option<String>,
    /// By the step that each one is at.
    notes: BTreeMap<String, NoteData>,
    /// The ends of the part to show.
    first_step: String,
    last_step: String,
    steps_by_line: bool,
    opens_at: OpensAt,
    seconds_per_step: f64,
    /// Whether calls make calls, to step into and over.
    has_calls: bool,
    language: String,
    languages: Vec<String>,
    panes: Vec<PaneData>,
    questions: Vec<Question>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NoteData {
    caption: String,
    pause: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PaneData {
    name: String,
    is_shown: bool,
    /// The last one that suits the screen and the language is used. The caption has none.
    versions: Vec<PaneVersion>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PaneVersion {
    /// None if it suits every language.
    language: Option<String>,
    is_for_phones: bool,
    drawing: PaneDrawing,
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
        let texts = &renderer.texts;
        let steps = Part { step: Step::Line, ..part }.numbers(run)?;
        let still = renderer.frame(&run.at_step(if opens_at == OpensAt::End {
            *steps.end()
        } else {
            *steps.start()
        })?);
        let data = LessonData {
            shared: Shared::new(texts, KEY_STARTS),
            calls: calls(texts),
            root: run.graph.root,
            start: run.subject().puzzle().map(|puzzle| puzzle.start().into()),
            opening: texts.caption(&run.start()),
            closing: run.outcome().is_finished().then(|| texts.caption(&run.end())),
            notes: notes(texts)?,
            first_step: steps.start().to_string(),
            last_step: steps.end().to_string(),
            steps_by_line: part.step == Step::Line || run.recorded_moves() == 0,
            opens_at,
            seconds_per_step: seconds_per_step(&self.look),
            has_calls: run.form() == crate::run::Form::Recursion,
            language: self.look.code.to_string(),
            languages: run.languages().iter().map(Language::to_string).collect(),
            panes: self.pane_data(texts),
            questions: quiz(texts, steps, self.look.seed),
        };
        let parts = Parts {
            title: &texts.title,
            look: &self.look,
            body: include_str!("player/player.html"),
            pieces: &self.pane_markup(),
            style: include_str!("player/player.css"),
            modules: MODULES,
            entry: "player/controls.js",
            data,
            still,
        };
        Ok(parts.assemble())
    }

    /// Each pane that could be shown: as in a frame and for phones, and in each language.
    fn pane_data(&self, texts: &Arc<LessonText>) -> Vec<PaneData> {
        let (run, palette, shown) = (&self.run, self.palette().by_variable(), self.panes());
        let in_language = |code: Language| (Some(code.to_string()), Arc::new(texts.with_code(code)));
        let mut by_language: Vec<_> = run.languages().into_iter().map(in_language).collect();
        let for_any = [(None, texts.clone())];
        if by_language.is_empty() {
            by_language.extend(for_any.clone());
        }
        // Shown panes are drawn for the room that they have, and hidden ones for their usual room.
        let layouts = [&shown, &self.usual_panes()].map(|panes| Layout::new(panes, Size::default(), run));

        let data = |pane: Pane| {
            let place = layouts.iter().flat_map(|layout| &layout.places).find(|place| place.pane == pane);
            let wide = place.map_or(natural(pane, run), |place| place.extent);
            let mut extents = vec![wide, on_a_phone(pane, wide, run)];
            extents.dedup();
            let mut versions = Vec::new();
            for (language, texts) in if pane.kind().shows_code { &by_language[..] } else { &for_any } {
                for &extent in extents.iter().filter(|_| pane.kind().region != Region::Caption) {
                    let drawing = (pane.kind().measure)(texts, palette, extent);
                    versions.push(PaneVersion {
                        language: language.clone(),
                        is_for_phones: extent != wide,
                        drawing,
                    });
                }
            }
            PaneData { name: pane.to_string(), is_shown: shown.contains(&pane), versions }
        };
        self.offered_panes().into_iter().map(data).collect()
    }

    /// An element for each pane, by where it goes in `player.html`, and a checkbox for each.
    fn pane_markup(&self) -> [(&'static str, String); 4] {
        let (mut main, mut side, mut below, mut boxes) = <(String, String, String, String)>::default();
        for pane in self.offered_panes() {
            let label = escaped(&self.look.words.say(&format!("page.{pane}"), &[]));
            boxes += &format!(r#"<label><input id="show-{pane}" type="checkbox"> {label}</label>"#);
            let element = |alignment: &str, over_it: &str| {
                let tells = if pane.kind().shows_the_future { " data-tells" } else { "" };
                let svg = format!(
                    r#"<svg id="{pane}" preserveAspectRatio="{alignment}" role="group" aria-label="{label}"></svg>"#
                );
                format!(r#"<div class="pane" data-shows="{pane}"{tells}>{svg}{over_it}</div>"#)
            };
            match pane.kind().region {
                Region::Main => {
                    let label = escaped(&self.look.words.say("page.pegs", &[]));
                    main += &element(
                        "xMidYMid",
                        &format!(r#"<svg id="pegs" role="group" aria-label="{label}"></svg>"#),
                    );
                }
                Region::BesideMain => main += &element("xMidYMid", ""),
                Region::Side { .. } => side += &element("xMidYMin", ""),
                Region::Below => below += &element("xMidYMid", ""),
                Region::Caption => {}
            }
        }
        [("main_panes", main), ("side_panes", side), ("panes_below", below), ("pane_checkboxes", boxes)]
    }
}

fn notes(texts: &LessonText) -> Result<BTreeMap<String, NoteData>> {
    let data = |note: &crate::Note| {
        let moment = texts.run.after_move(note.after_move)?;
        Ok((moment.step().to_string(), NoteData { caption: texts.caption(&moment), pause: note.pause }))
    };
    texts.look.notes.iter().map(data).collect()
}
