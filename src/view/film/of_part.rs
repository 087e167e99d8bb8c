//! The film of a part of a run: a shot for each step.

use super::{Film, Flight, Shot, TimedText, motion, timing};
use crate::Result;
use crate::error::{Limit, Remedy};
use crate::run::{Moment, Part, Step};
use crate::view::Lesson;
use crate::view::frame::FrameRenderer;

const ANIMATED: Limit =
    Limit { things: "animated steps", most: 5_000, remedies: &[Remedy::FewerMoves, Remedy::MakePage] };
/// The least seconds for the first and the last picture.
const OPENING: f64 = 1.5;
const CLOSING: f64 = 2.0;

impl Lesson {
    /// A film of a part of the run. It may have 5,000 steps.
    pub fn film(&self, part: Part) -> Result<Film> {
        self.check_length(ANIMATED, part.stops(&self.run)?.count() - 1)?;
        let renderer = FrameRenderer::new(self, part.step);
        let steps = renderer.texts.steps_shown(part)?;
        let run = self.run.clone();
        let moment = move |step: u128| run.at_step(step).expect("it is a step of this run");
        let mut lengths: Vec<f64> =
            steps.iter().map(|&step| timing::seconds_at(&renderer.texts, &moment(step))).collect();
        lengths[0] = lengths[0].max(OPENING);
        if let Some(last) = lengths.last_mut() {
            // By move, the finish is a shot of its own. Any other last shot lingers.
            let is_the_finish =
                part.step_in(&self.run) == Step::Move && steps.last() == Some(&self.run.last_step());
            *last = if is_the_finish { last.max(CLOSING) } else { *last + CLOSING };
        }
        let pause =
            |step| renderer.texts.notes.get(step).filter(|note| note.pause).map_or(0.0, |_| timing::PAUSE);
        let cuts = timing::cuts(lengths.iter().zip(&steps).map(|(length, step)| length + pause(step)));
        let subtitle = |(&step, &[start, end]): (&u128, &[f64; 2])| TimedText {
            start,
            end,
            text: renderer.texts.caption(&moment(step)).to_string(),
        };
        let subtitles = steps.iter().zip(cuts.array_windows()).map(subtitle).collect();
        let frame = renderer.frame;
        let shot = move |index: usize| {
            shot(&renderer, &moment(steps[index]), index.checked_sub(1).map(|before| moment(steps[before])))
        };
        Ok(Film { frame, cuts, shot: Box::new(shot), subtitles, chapters: Vec::new(), sound: None })
    }
}

fn shot(renderer: &FrameRenderer, moment: &Moment, before: Option<Moment>) -> Shot {
    let FrameRenderer { texts, frame, panes, .. } = renderer;
    let (mut items, mut flights) = (panes.items(moment), Vec::new());
    for ((place, pane), items) in panes.0.iter().zip(&mut items) {
        if let Some(before) = before.as_ref().filter(|_| items.iter().any(|item| item.key.is_some())) {
            let seconds = motion::flight_seconds(&texts.look);
            flights.extend(Flight::take(items, &pane.items(before), (place, pane), frame, seconds));
        }
    }
    let backdrop = renderer.drawing(moment, &items) + &renderer.timeline(moment);
    Shot { title: texts.title.clone(), description: texts.describe_moment(moment), backdrop, flights }
}
