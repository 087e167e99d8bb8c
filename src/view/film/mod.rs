//! A lesson in time: which moment is on the screen when, and where its flying items are.

pub mod motion;
mod timing;

use std::ops::RangeInclusive;

use crate::Result;
use crate::error::{Limit, Remedy};
use crate::run::{Moment, Part, Step};
use crate::view::drawing::shapes::translated;
use crate::view::frame::FrameRenderer;
use crate::view::layers::Item;
use crate::view::{Lesson, Picture};
use motion::Pose;

const ANIMATED: Limit =
    Limit { things: "animated steps", most: 5_000, remedies: &[Remedy::FewerMoves, Remedy::MakePage] };

/// A part of a lesson, as a moving picture.
///
/// ```
/// use hanoi_lab::*;
/// let film = Lesson::from(solve(3)?).film(Part::default())?;
/// assert_eq!(film.seconds(), 18.0);
/// assert!(film.frame_at(2.5).description().contains("Move 1 of 7"));
/// # Ok::<(), Error>(())
/// ```
pub struct Film {
    pub(crate) renderer: FrameRenderer,
    part: Part,
    numbers: RangeInclusive<u128>,
    /// When each scene starts, and when the last one ends.
    pub(crate) cuts: Vec<f64>,
}

/// One moment's time on the screen.
pub(crate) struct Scene {
    pub moment: Moment,
    /// Everything but what flies.
    pub backdrop: String,
    pub flight: Option<Flight>,
}

pub(crate) struct Flight {
    /// What flies, where it lands.
    pub drawing: String,
    pub seconds: f64,
    /// Where it starts, and the height at which it cruises, in pixels from where it lands.
    start: (f64, f64),
    cruise: f64,
}

impl Flight {
    /// How many pixels it is from its landing place, so long into its scene.
    pub fn offset(&self, seconds: f64) -> (i32, i32) {
        let Pose { across, leaving, landing } = Pose::at(seconds / self.seconds);
        let y = self.cruise * (1.0 - leaving - landing) + self.start.1 * leaving;
        ((self.start.0 * (1.0 - across)).round() as i32, y.round() as i32)
    }
}

impl Lesson {
    /// A film of a part of the run. It may have 5,000 steps.
    pub fn film(&self, part: Part) -> Result<Film> {
        let (run, numbers) = (&self.run, part.numbers(&self.run)?);
        self.check_length(ANIMATED, numbers.end() - numbers.start())?;
        let renderer = FrameRenderer::new(self);
        let has_pause =
            |number| Ok(renderer.texts.note(&part.moment(run, number)?).is_some_and(|note| note.pause));
        let pauses = numbers.clone().map(has_pause).collect::<Result<Vec<bool>>>()?;
        let shows_the_finish = part.step_in(run) == Step::Move && *numbers.end() == run.recorded_moves();
        let cuts = timing::cuts(motion::seconds_per_step(&self.look), &pauses, shows_the_finish);
        Ok(Film { renderer, part, numbers, cuts })
    }
}

impl Film {
    /// The running time.
    pub fn seconds(&self) -> f64 {
        self.cuts[self.cuts.len() - 1]
    }

    /// The picture on the screen at a time.
    pub fn frame_at(&self, seconds: f64) -> Picture {
        let (index, seconds) = self.scene_at(seconds);
        let Scene { moment, mut backdrop, flight } = self.scene(index);
        if let Some(flight) = flight {
            let (x, y) = self.in_units(flight.offset(seconds));
            backdrop += &translated(x, y, flight.drawing);
        }
        self.renderer.picture(&moment, backdrop)
    }

    pub(crate) fn in_units(&self, (x, y): (i32, i32)) -> (f64, f64) {
        (f64::from(x) / self.renderer.layout.scale, f64::from(y) / self.renderer.layout.scale)
    }

    /// Which scene is on at a time, and for how long it has been.
    pub(crate) fn scene_at(&self, seconds: f64) -> (usize, f64) {
        // The margin keeps a rounding error in the sum of lengths from delaying a cut.
        let index = self.cuts.partition_point(|&cut| cut <= seconds + 1e-6).clamp(1, self.cuts.len() - 1) - 1;
        (index, seconds - self.cuts[index])
    }

    fn moment(&self, scene: usize) -> Moment {
        let run = &self.renderer.texts.run;
        // The scene after the last move shows the finish.
        self.part.moment(run, self.numbers.start() + scene as u128).unwrap_or_else(|_| run.end())
    }

    pub(crate) fn scene(&self, index: usize) -> Scene {
        let moment = self.moment(index);
        let mut items = self.renderer.items(&moment);
        let flight =
            index.checked_sub(1).and_then(|before| self.take_flight(&self.moment(before), &mut items));
        Scene { backdrop: self.renderer.drawing(&moment, &items), moment, flight }
    }

    /// Takes out the keyed items that were elsewhere before. They fly as one block.
    fn take_flight(&self, before: &Moment, items: &mut [Vec<Item>]) -> Option<Flight> {
        let FrameRenderer { layout, panes, texts, .. } = &self.renderer;
        let has_keys = |(_, items): &(_, &mut Vec<Item>)| items.iter().any(|item| item.key.is_some());
        layout.places.iter().zip(panes).zip(items).filter(has_keys).find_map(|((place, pane), items)| {
            let earlier = pane.items(before);
            let start_of = |item: &Item| earlier.iter().find(|own| own.key.is_some() && own.key == item.key);
            let has_moved = |item: &mut Item| start_of(item).is_some_and(|start| start.x != item.x);
            let flying: Vec<Item> = items.extract_if(.., has_moved).collect();
            let end = flying.first()?;
            let (start, pixels) = (start_of(end)?, place.zoom * layout.scale);
            Some(Flight {
                drawing: format!("<g transform=\"{}\">{}</g>", place.transform(), pane.shapes.draw(&flying)),
                seconds: motion::flight_seconds(&texts.look),
                start: ((start.x - end.x) * pixels, (start.y - end.y) * pixels),
                cruise: (end.key?.cruise - end.y) * pixels,
            })
        })
    }
}
