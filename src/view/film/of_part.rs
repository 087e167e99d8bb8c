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
        let (run, numbers) = (self.run.clone(), part.numbers(&self.run)?);
        self.check_length(ANIMATED, numbers.end() - numbers.start())?;
        let renderer = FrameRenderer::new(self);
        let has_pause =
            |number| Ok(renderer.texts.note(&part.moment(&run, number)?).is_some_and(|note| note.pause));
        let pauses = numbers.clone().map(has_pause).collect::<Result<Vec<bool>>>()?;
        let shows_the_finish = part.step_in(&run) == Step::Move && *numbers.end() == run.recorded_moves();
        let cuts = timing::cuts(motion::seconds_per_step(&self.look), &pauses, shows_the_finish);
        // The shot after the last move shows the finish.
        let moment = move |index: usize| {
            part.moment(&run, numbers.start() + index as u128).unwrap_or_else(|_| run.end())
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
