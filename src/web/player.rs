//! The walkthrough page.

use std::collections::BTreeMap;

use serde::Serialize;

use super::calls::{CallData, calls};
use super::page::{BOARD_MODULES, Module, Page, Parts, modules};
use super::panes::{PageLayout, PaneData, pane_data, pane_markup};
use super::shared::{BoardData, Shared};
use crate::Result;
use crate::run::graph::CallId;
use crate::run::{Form, Language, Part, Run, Step};
use crate::view::Lesson;
use crate::view::film::motion::seconds_per_step;
use crate::view::film::timing::seconds_at;
use crate::view::frame::FrameRenderer;
use crate::view::layers::{Distinct, Tables};
use crate::view::lesson_text::LessonText;
use crate::view::question::{Question, quiz};

const MODULES: &[Module] = modules![
    "player/address.js",
    "player/answers.js",
    "player/controls.js",
    "player/course.js",
    "player/graph.js",
    "player/layers.js",
    "player/layout.js",
    "player/panes.js",
    "player/player.js",
    "player/pointing.js",
    "player/quiz.js",
    "player/result.js",
    "player/save.js",
    "shared/download.js",
    "shared/window.js",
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

/// What some pages have besides the walkthrough.
#[derive(Default)]
pub(super) struct Extras<'a> {
    /// HTML above the panes.
    pub banner: &'a str,
    pub style: &'a str,
    pub course_quizzes: Vec<Vec<Question>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LessonData {
    shared: Shared,
    calls: Vec<CallData>,
    #[cfg_attr(test, ts(as = "Vec<Vec<String>>"))]
    captions: Distinct,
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
    /// "move", "line" or "call".
    step_by: &'static str,
    /// The steps of the stops over calls, if it steps so.
    call_stops: Vec<String>,
    opens_at: OpensAt,
    seconds_per_step: f64,
    /// Whether calls make calls, to step into and over.
    has_calls: bool,
    language: String,
    languages: Vec<String>,
    layouts: Vec<PageLayout>,
    panes: Vec<PaneData>,
    questions: Vec<Question>,
    /// For a course site: quizzes to share out among its students.
    course_quizzes: Vec<Vec<Question>>,
    #[cfg_attr(test, ts(as = "Vec<crate::view::layers::Answers>"))]
    tables: Tables,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NoteData {
    /// The whole caption.
    html: String,
    /// The time to read it.
    seconds: f64,
    pause: bool,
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
        self.player_with(Extras::default(), part, opens_at)
    }

    pub(super) fn player_with(&self, extras: Extras, part: Part, opens_at: OpensAt) -> Result<Page> {
        let Extras { banner, style, course_quizzes } = extras;
        let (run, renderer) = (&self.run, FrameRenderer::new(self, part.step));
        let texts = &renderer.texts;
        let steps = part.steps(run)?;
        let first_seen = if opens_at == OpensAt::End { steps.end() } else { steps.start() };
        let still = renderer.frame(&run.at_step(*first_seen)?);
        let (calls, captions) = calls(texts);
        let (layouts, panes) = pane_data(self, texts);
        let data = LessonData {
            shared: Shared::new(texts, KEY_STARTS),
            calls,
            captions,
            root: run.graph.root,
            start: run.subject().puzzle().map(|puzzle| puzzle.start().into()),
            opening: texts.caption(&run.start()).to_string(),
            closing: run.outcome().is_finished().then(|| texts.caption(&run.end()).to_string()),
            notes: notes(texts)?,
            first_step: steps.start().to_string(),
            last_step: steps.end().to_string(),
            step_by: if part.step == Step::Move && run.recorded_moves() == 0 {
                Step::Line
            } else {
                part.step
            }
            .name(),
            call_stops: call_stops(run, part)?,
            opens_at,
            seconds_per_step: seconds_per_step(&self.look),
            has_calls: run.form() == Form::Recursion,
            language: self.look.code.to_string(),
            languages: run.languages().iter().map(Language::to_string).collect(),
            layouts,
            panes,
            questions: quiz(texts, steps, self.look.seed),
            course_quizzes,
            tables: texts.tables.clone(),
        };
        let parts = Parts {
            title: &texts.title,
            look: &self.look,
            body: include_str!("player/player.html"),
            pieces: &[pane_markup(self).to_vec(), vec![("banner", banner.into())]].concat(),
            style: &format!("{}{style}", include_str!("player/player.css")),
            modules: &[BOARD_MODULES, MODULES],
            entry: "player/controls.js",
            data,
            still,
        };
        Ok(parts.assemble())
    }
}

fn call_stops(run: &Run, part: Part) -> Result<Vec<String>> {
    let Step::Call(_) = part.step else { return Ok(Vec::new()) };
    Ok(part.stops(run)?.moments().map(|moment| moment.step().to_string()).collect())
}

fn notes(texts: &LessonText) -> Result<BTreeMap<String, NoteData>> {
    let data = |(&step, note): (&u128, &crate::Note)| {
        let moment = texts.run.at_step(step)?;
        let (html, seconds) = (texts.caption(&moment).html(), seconds_at(texts, &moment));
        Ok((step.to_string(), NoteData { html, seconds, pause: note.pause }))
    };
    texts.notes.iter().map(data).collect()
}
