//! The page of an explanation: chapters of cues, whose questions wait for the class.

use serde::Serialize;

use super::page::{Module, Page, Parts, escaped, modules};
use super::shared::Shared;
use super::windows::WindowShape;
use crate::Result;
use crate::view::Explanation;
use crate::view::explanation::scene_drawing::SceneDrawing;
use crate::view::explanation::timeline::CueTime;
use crate::view::explanation::{PlannedCue, PlannedScene};
use crate::view::layers::{Distinct, Item, Shapes};
use crate::view::layout::Extent;

const MODULES: &[Module] = modules![
    "explanation/controls.js",
    "explanation/picture.js",
    "explanation/playing.js",
    "shared/window.js",
];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExplanationData {
    shared: Shared,
    chapters: Vec<ChapterData>,
    cues: Vec<CueData>,
    layouts: Vec<ScenesLayout>,
    /// Pictures give their items by their places here.
    #[cfg_attr(test, ts(as = "Vec<Item>"))]
    items: Distinct,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChapterData {
    title: String,
    progress: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CueData {
    chapter: usize,
    scene: usize,
    html: String,
    description: String,
    is_question: bool,
    /// Whether its last step is a move that turns back.
    is_refused: bool,
    /// In seconds: where it is in the narration, how long it waits before its steps, and the length of each.
    start: f64,
    end: f64,
    lead: f64,
    step: f64,
    flight: f64,
}

/// All the pictures, for one shape of window.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ScenesLayout {
    window: WindowShape,
    caption_height: f64,
    scenes: Vec<SceneData>,
    cues: Vec<CuePictures>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SceneData {
    extent: Extent,
    panes: Vec<ScenePane>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ScenePane {
    name: String,
    transform: String,
    extent: Extent,
    shapes: Shapes,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CuePictures {
    caption_size: f64,
    /// SVG.
    beside_panes: String,
    /// The items of each pane, at its start and after each step.
    steps: Vec<Vec<Vec<usize>>>,
    /// The items as they would be after its refused move.
    tried: Vec<Vec<usize>>,
}

impl Explanation {
    /// A page that plays it, or steps through it cue by cue. If it is narrated, that needs ffmpeg.
    pub fn page(&self) -> Result<Page> {
        let mut items = Distinct::default();
        let layouts =
            WindowShape::for_scenes().map(|(window, room)| self.layout(window, room, &mut items)).into();
        let chapter = |(index, title): (usize, &String)| ChapterData {
            title: title.clone(),
            progress: self.progress(index),
        };
        let data = ExplanationData {
            shared: Shared::new(&self.scenes[0].texts, &["player.", "scenes."]),
            chapters: self.chapters.iter().enumerate().map(chapter).collect(),
            cues: self.cue_data(),
            layouts,
            items,
        };
        let parts = Parts {
            title: self.title(),
            look: &self.lesson.look,
            body: include_str!("explanation/explanation.html"),
            pieces: &[("chapter_buttons", self.chapter_buttons()), ("narration", self.audio_element()?)],
            style: include_str!("explanation/explanation.css"),
            modules: &[MODULES],
            entry: "explanation/controls.js",
            data,
            still: self.slides().next().expect("there is a cue"),
        };
        Ok(parts.assemble())
    }

    fn cue_data(&self) -> Vec<CueData> {
        let data = |(cue, time): (&PlannedCue, CueTime)| CueData {
            chapter: self.scenes[cue.scene].chapter,
            scene: cue.scene,
            html: cue.text.html(),
            description: self.describe_picture(cue),
            is_question: cue.is_question,
            is_refused: cue.refused.is_some(),
            start: time.start,
            end: time.end,
            lead: time.lead,
            step: time.step,
            flight: time.flight(),
        };
        self.cues.iter().zip(self.timeline()).map(data).collect()
    }

    fn layout(&self, window: WindowShape, room: Extent, items: &mut Distinct) -> ScenesLayout {
        let (rooms, palette) = (self.rooms(room), self.lesson.palette().by_variable());
        let drawings: Vec<SceneDrawing> =
            self.scenes.iter().map(|scene| SceneDrawing::legible(scene, rooms.scene, palette)).collect();
        let cues = self
            .cues
            .iter()
            .map(|cue| {
                pictures(cue, &self.scenes[cue.scene], &drawings[cue.scene], rooms.words_size(cue), items)
            })
            .collect();
        let scenes = drawings.into_iter().map(SceneData::from).collect();
        ScenesLayout { window, caption_height: rooms.words.height, scenes, cues }
    }

    /// Each is as wide as its chapter is long.
    fn chapter_buttons(&self) -> String {
        let button = |(index, title): (usize, &String)| {
            let cues = self.cues.iter().filter(|cue| self.scenes[cue.scene].chapter == index).count();
            let (number, title) = (index + 1, escaped(title));
            format!(
                r#"<button style="flex-grow:{cues}" title="{title}" aria-label="{number}. {title}">{number}</button>"#
            )
        };
        self.chapters.iter().enumerate().map(button).collect()
    }

    fn audio_element(&self) -> Result<String> {
        #[cfg(feature = "films")]
        if let Some(sound) = self.sound() {
            use base64::prelude::{BASE64_STANDARD, Engine};
            let source = BASE64_STANDARD.encode(crate::export::ffmpeg::mp3(&sound)?);
            return Ok(format!(r#"<audio id="narration" src="data:audio/mpeg;base64,{source}"></audio>"#));
        }
        Ok(String::new())
    }
}

fn pictures(
    cue: &PlannedCue,
    scene: &PlannedScene,
    drawing: &SceneDrawing,
    caption_size: f64,
    items: &mut Distinct,
) -> CuePictures {
    let mut numbered = |panes: Vec<Vec<Item>>| -> Vec<Vec<usize>> {
        panes.iter().map(|own| own.iter().map(|item| items.add(item)).collect()).collect()
    };
    let mut steps: Vec<_> = cue.moments.iter().map(|moment| numbered(drawing.panes.items(moment))).collect();
    let mut tried = Vec::new();
    if let Some([marked, after]) = cue.refused.map(|pegs| drawing.with_refusal(scene, cue.end(), pegs)) {
        steps.push(numbered(marked));
        tried = numbered(after);
    }
    CuePictures { caption_size, beside_panes: drawing.beside_panes(scene, cue), steps, tried }
}

impl From<SceneDrawing> for SceneData {
    fn from(drawing: SceneDrawing) -> SceneData {
        let panes = drawing.panes.0.into_iter().map(|(place, pane)| ScenePane {
            name: place.pane.to_string(),
            transform: place.transform(),
            extent: pane.extent,
            shapes: pane.shapes,
        });
        SceneData { extent: drawing.extent, panes: panes.collect() }
    }
}
