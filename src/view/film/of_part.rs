//! The film of a part of a run: a shot for each step.

use super::{Film, Flight, Shot, motion, timing};
use crate::Result;
use crate::error::{Limit, Remedy};
use crate::run::{Moment, Part, Step};
use crate::view::Lesson;
use crate::view::frame::FrameRenderer;

const ANIMATED: Limit =
    Limit { things: "animated steps", most: 5_000, remedies: &[Remedy::FewerMoves, Remedy::MakePage] };

impl Lesson {
    /// A film of a part of the run. It may have 5,000 steps.
    pub fn film(&self, part: Part) -> Result<Film> {
        let (run, stops) = (self.run.clone(), part.stops(&self.run)?);
        self.check_length(ANIMATED, stops.count() - 1)?;
        let renderer = FrameRenderer::new(self, part.step);
        let has_pause = |moment| renderer.texts.note(&moment).is_some_and(|note| note.pause);
        let pauses: Vec<bool> = stops.moments().map(has_pause).collect();
        let shows_the_finish =
            part.step_in(&run) == Step::Move && *stops.numbers.end() == run.recorded_moves();
        let cuts = timing::cuts(motion::seconds_per_step(&self.look), &pauses, shows_the_finish);
        // The shot after the last move shows the finish.
        let moment = move |index: usize| {
            stops.numbers.clone().nth(index).map_or_else(|| run.end(), |number| stops.moment(number))
        };
        let frame = renderer.frame;
        let shot = move |index: usize| shot(&renderer, &moment(index), index.checked_sub(1).map(&moment));
        Ok(Film { frame, cuts, shot: Box::new(shot) })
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
