//! A lesson of scenes, which explains an idea. Films, slides, subtitles and the page all come from its cues.

mod bars;
mod film;
mod paper;
mod plan;
mod scene;
pub(crate) mod scene_drawing;
mod speech;
pub(crate) mod timeline;
mod values;
mod way;
mod written;

use std::sync::Arc;

pub use scene::{Cue, Destination, Scene};

use super::drawing::rich_text::RichText;
use super::film::Sound;
use super::lesson_text::LessonText;
use super::{Lesson, Pane};
use crate::puzzle::Peg;
use crate::run::Moment;

/// Scenes that are checked against their runs, and ready for any format. See [`Lesson::explain`].
#[derive(Clone)]
pub struct Explanation {
    pub(crate) lesson: Lesson,
    /// The title of each.
    pub(crate) chapters: Vec<String>,
    pub(crate) scenes: Arc<[PlannedScene]>,
    pub(crate) cues: Arc<[PlannedCue]>,
    /// What a voice says for each cue, if it is narrated.
    pub(crate) narration: Option<Arc<[Sound]>>,
}

pub(crate) struct PlannedScene {
    pub chapter: usize,
    pub texts: Arc<LessonText>,
    pub panes: Vec<Pane>,
    /// For its plot: the moves that 1, 2, 3... disks take.
    pub counts: Vec<u128>,
    /// All the lines that its cues write.
    pub written: Vec<RichText>,
}

pub(crate) struct PlannedCue {
    pub scene: usize,
    pub text: RichText,
    pub speech: String,
    pub is_question: bool,
    /// How many of its scene's lines are written, and whether the last of them is its own.
    pub lines_written: usize,
    pub writes: bool,
    /// Where it starts, and then each step that it takes.
    pub moments: Vec<Moment>,
    pub seconds_per_step: Option<f64>,
    /// A move that is tried after those.
    pub refused: Option<(Peg, Peg)>,
}

impl Explanation {
    /// The title of each chapter.
    pub fn chapters(&self) -> &[String] {
        &self.chapters
    }

    /// What a voice says for each cue: its words, with pegs and formulas spelled out.
    pub fn spoken_lines(&self) -> Vec<&str> {
        self.cues.iter().map(|cue| cue.speech.as_str()).collect()
    }

    /// That of the whole lesson.
    pub(crate) fn title(&self) -> &str {
        self.lesson.look.title.as_ref().unwrap_or(&self.chapters[0])
    }

    /// A cue's chapter, and "Chapter 2 of 9".
    pub(crate) fn heading(&self, cue: &PlannedCue) -> (&str, String) {
        let chapter = self.scenes[cue.scene].chapter;
        (&self.chapters[chapter], self.progress(chapter))
    }

    pub(crate) fn progress(&self, chapter: usize) -> String {
        let [number, count] = [chapter + 1, self.chapters.len()].map(|number| number.to_string());
        self.lesson.look.words.say("scenes.progress", &[("number", &number), ("count", &count)])
    }

    /// What is on the screen when a cue ends, for someone who cannot see it.
    pub(crate) fn describe_picture(&self, cue: &PlannedCue) -> String {
        let PlannedScene { texts, panes, counts, written, .. } = &self.scenes[cue.scene];
        let moment = cue.end();
        let board = panes.contains(&Pane::Board).then(|| texts.describe(&moment.board()));
        let stack = panes.contains(&Pane::Stack).then(|| {
            let calls: Vec<String> =
                moment.stack_naming(|peg| texts.look.peg_name(peg)).into_iter().rev().collect();
            format!(
                "{}: {}.",
                texts.say("stack.heading", &[]),
                if calls.is_empty() { texts.say("board.empty", &[]) } else { calls.join("; ") }
            )
        });
        let plot = (!counts.is_empty()).then(|| bars::describe(texts, counts));
        let lines = written[..cue.lines_written].iter().map(RichText::to_string);
        [board, stack, plot].into_iter().flatten().chain(lines).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn describe(&self, cue: &PlannedCue) -> String {
        format!("{} {}", cue.text, self.describe_picture(cue))
    }
}

impl PlannedCue {
    pub fn end(&self) -> &Moment {
        self.moments.last().expect("a cue starts somewhere")
    }
}

impl std::fmt::Debug for Explanation {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "Explanation({:?})", self.chapters)
    }
}
