//! Checks scenes against their runs, and works out what each cue shows and says.

use std::sync::Arc;

use super::{Cue, Explanation, PlannedCue, PlannedScene, Scene, speech, values, way};
use crate::error::require;
use crate::run::{Form, Moment, Run, Step};
use crate::shorten::shortened;
use crate::solve::Method;
use crate::view::drawing::rich_text::RichText;
use crate::view::drawing::template::printable;
use crate::view::lesson_text::LessonText;
use crate::view::{Lesson, Look, Pane};
use crate::{Error, Result};

const MOST_CUES: usize = 1_000;
const LONGEST_TITLE: usize = 60;
const LONGEST_TEXT: usize = 300;
const LONGEST_LINE: usize = 80;
const MOST_LINES: usize = 8;
const LONGEST_QUOTE: usize = 30;
const MOST_BARS: u8 = 12;

impl Lesson {
    /// An explanation that plays these scenes on this lesson's run, in its look.
    ///
    /// ```
    /// use hanoi_lab::*;
    /// let cue = Cue { text: "That took {moves} moves.".into(), go: Some(Destination::End), ..Cue::default() };
    /// let explanation = Lesson::from(solve(3)?).explain(&[Scene { cues: vec![cue], ..Scene::default() }])?;
    /// assert!(explanation.slides().all(|slide| slide.description().contains("That took 7 moves.")));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn explain(&self, scenes: &[Scene]) -> Result<Explanation> {
        require!(!scenes.is_empty(), "an explanation needs at least one scene");
        let count: usize = scenes.iter().map(|scene| scene.cues.len()).sum();
        require!(count <= MOST_CUES, "there are {count} cues, and the limit is 1,000");
        let mut plan = Plan {
            lesson: self,
            chapters: Vec::new(),
            scenes: Vec::new(),
            cues: Vec::new(),
            steps_left: way::MOST_STEPS,
        };
        for (number, scene) in (1..).zip(scenes) {
            let first_words = scene.cues.first().map(|cue| &cue.text);
            let title = quoted(scene.title.as_ref().or(first_words).map_or("", String::as_str));
            plan.add(scene).map_err(|error| within(&format!("scene {number}{title}"), error))?;
        }
        let Plan { chapters, scenes, cues, .. } = plan;
        Ok(Explanation {
            lesson: self.clone(),
            chapters,
            scenes: scenes.into(),
            cues: cues.into(),
            narration: None,
        })
    }
}

/// Enough of a title or a text to search the file for.
fn quoted(words: &str) -> String {
    if words.is_empty() { String::new() } else { format!(" ({:?})", shortened(words, LONGEST_QUOTE)) }
}

fn within(place: &str, error: Error) -> Error {
    Error::Input(format!("{place}: {error}"))
}

struct Plan<'a> {
    lesson: &'a Lesson,
    chapters: Vec<String>,
    scenes: Vec<PlannedScene>,
    cues: Vec<PlannedCue>,
    steps_left: usize,
}

impl Plan<'_> {
    fn add(&mut self, scene: &Scene) -> Result<()> {
        require!(!scene.cues.is_empty(), "it has no cues; add one, such as cues = [{{ text = \"Look.\" }}]");
        let step = step_of(scene, &self.lesson.run)?;
        let (texts, panes) = self.texts_and_panes(scene, step)?;
        let mut moment = texts.run.start();
        if let Some(destination) = &scene.at {
            moment = way::find(&moment, destination, step, &texts)?;
        }
        if scene.title.is_some() || self.chapters.is_empty() {
            let title =
                scene.title.as_ref().map(|title| values::filled(title, &values::at(&texts, &moment, None)));
            let title =
                title.transpose()?.map_or(texts.title.clone(), |title| printable(&title.to_string()).into());
            require!(
                scene.title.is_none() || title.chars().count() <= LONGEST_TITLE,
                "a title may have {LONGEST_TITLE} characters"
            );
            self.chapters.push(title);
        }
        let counts = self.counts(scene.plot)?;
        let mut planned = PlannedScene {
            chapter: self.chapters.len() - 1,
            texts: Arc::new(texts),
            panes,
            counts,
            written: Vec::new(),
        };
        for (number, cue) in (1..).zip(&scene.cues) {
            let cue = self
                .cue(cue, &mut planned, moment, step)
                .map_err(|error| within(&format!("cue {number}{}", quoted(&cue.text)), error))?;
            moment = cue.end().clone();
            self.cues.push(cue);
        }
        self.scenes.push(planned);
        Ok(())
    }

    fn texts_and_panes(&self, scene: &Scene, step: Step) -> Result<(LessonText, Vec<Pane>)> {
        let run = scene.disks.map_or(Ok(self.lesson.run.clone()), |disks| self.run_with(disks))?;
        let panes = match &scene.panes {
            Some(panes) => panes.clone(),
            None if scene.plot.is_some() => Vec::new(),
            None if run.has_board() => vec![Pane::Board],
            None => self
                .lesson
                .usual_panes()
                .into_iter()
                .filter(|pane| matches!(pane, Pane::Code | Pane::Stack))
                .collect(),
        };
        require!(
            scene.plot.is_none() || panes.is_empty(),
            "a scene shows either `panes` or a `plot`, not both"
        );
        let look = Look {
            panes: Some(panes.clone()).filter(|panes| !panes.is_empty()),
            notes: Vec::new(),
            ..self.lesson.look.clone()
        };
        let texts = LessonText::new(&run.with(look)?).stepping(step);
        Ok((if scene.roles { texts } else { texts.without_roles() }, panes))
    }

    /// The lesson's puzzle, solved in the same way for another number of disks.
    fn run_with(&self, disks: u8) -> Result<Run> {
        let run = &self.lesson.run;
        require!(run.has_listings(), "`disks` and `plot` are for a puzzle; a program chooses its own work");
        let method = if run.form() == Form::Loop { Method::Iterative } else { Method::Recursive };
        run.puzzle().with_disks(disks)?.solve_by(method)
    }

    fn counts(&self, plot: Option<u8>) -> Result<Vec<u128>> {
        let Some(most) = plot else { return Ok(Vec::new()) };
        require!((1..=MOST_BARS).contains(&most), "a plot takes 1 to {MOST_BARS} disks, not {most}");
        (1..=most).map(|disks| Ok(self.run_with(disks)?.move_count())).collect()
    }

    fn cue(&mut self, cue: &Cue, scene: &mut PlannedScene, start: Moment, step: Step) -> Result<PlannedCue> {
        if let Some(seconds) = cue.seconds {
            require!((0.05..=60.0).contains(&seconds), "a step takes 0.05 to 60 seconds, not {seconds}");
        }
        let texts = &scene.texts;
        let mut moments = vec![start];
        if let Some(destination) = &cue.go {
            let end = way::find(&moments[0], destination, step, texts)?;
            moments = way::steps(&moments[0], end, step, &mut self.steps_left)?;
        }
        let end = &moments[moments.len() - 1];
        require!(
            cue.attempt.is_none() || scene.panes.contains(&Pane::Board),
            "`try` needs the board among the scene's panes"
        );
        let refused = cue.attempt.as_ref().map(|typed| way::refused_move(end.board(), typed)).transpose()?;
        let values = values::at(texts, end, refused);
        let worded = |key: &str, words: &str, most: usize| -> Result<RichText> {
            let words = values::filled(words.trim(), &values)?;
            require!(!words.0.is_empty(), "its `{key}` is empty");
            require!(
                words.0.len() <= most,
                "its `{key}` has {} characters, and there is room for {most}; make two cues of it",
                words.0.len()
            );
            Ok(words)
        };
        let text = worded("text", &cue.text, LONGEST_TEXT)?;
        let said = cue.say.as_ref().map(|say| worded("say", say, 3 * LONGEST_TEXT)).transpose()?;
        scene.written.extend(cue.write.as_ref().map(|line| worded("write", line, LONGEST_LINE)).transpose()?);
        require!(
            scene.written.len() <= MOST_LINES,
            "a scene has room to write {MOST_LINES} lines; start another scene"
        );
        Ok(PlannedCue {
            scene: self.scenes.len(),
            speech: speech::spelled_out(&said.as_ref().unwrap_or(&text).to_string(), &texts.look.words),
            text,
            is_question: cue.ask,
            lines_written: scene.written.len(),
            writes: cue.write.is_some(),
            moments,
            seconds_per_step: cue.seconds,
            refused,
        })
    }
}

fn step_of(scene: &Scene, run: &Run) -> Result<Step> {
    let step = scene.step.unwrap_or_default().at_depth(scene.depth);
    require!(
        scene.depth.is_none() || matches!(step, Step::Call(_)),
        "`depth` is for stepping over calls; add step = \"call\""
    );
    step.check(run).map(|()| step)
}
