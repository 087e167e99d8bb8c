//! A lesson in time: which moment is on the screen when, and where its disk is in the air.

pub mod motion;

use std::ops::RangeInclusive;

use crate::Result;
use crate::error::{Limit, Remedy};
use crate::run::{Event, Moment, Part, Step};
use crate::view::frame::{FrameRenderer, View};
use crate::view::{Lesson, Picture};
use motion::Pose;

const ANIMATED: Limit =
    Limit { things: "animated steps", most: 5_000, remedies: &[Remedy::FewerMoves, Remedy::MakePage] };
/// The least seconds for the first and the last picture, and what a teacher's pause adds.
const OPENING: f64 = 1.5;
const CLOSING: f64 = 2.0;
const PAUSE: f64 = 3.0;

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
    /// Everything but a flying disk.
    pub backdrop: String,
    pub flight: Option<Flight>,
}

pub(crate) struct Flight {
    /// The disk where it lands.
    pub drawing: String,
    pub seconds: f64,
    /// Where it starts, and the height at which it cruises, in pixels from where it lands.
    start: (f64, f64),
    cruise: f64,
}

impl Flight {
    /// How many pixels the disk is from its landing place, so long into its scene.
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
        ANIMATED.check(numbers.end() - numbers.start())?;
        let (renderer, pace) = (FrameRenderer::new(self), motion::seconds_per_step(&self.look));
        let mut lengths = Vec::new();
        for number in numbers.clone() {
            let pauses = renderer.texts.note(&part.moment(run, number)?).is_some_and(|note| note.pause);
            lengths.push(
                if lengths.is_empty() { pace.max(OPENING) } else { pace } + if pauses { PAUSE } else { 0.0 },
            );
        }
        // After the last move of all comes the last caption. Any other end just lingers.
        if part.step == Step::Move && *numbers.end() == run.recorded_moves() {
            lengths.push(pace.max(CLOSING));
        } else if let Some(last) = lengths.last_mut() {
            *last += CLOSING;
        }
        let mut cuts = vec![0.0];
        lengths.iter().for_each(|length| cuts.push(cuts[cuts.len() - 1] + length));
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
            backdrop += &format!("<g transform=\"translate({x} {y})\">{}</g>", flight.drawing);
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

    pub(crate) fn scene(&self, index: usize) -> Scene {
        let (renderer, texts) = (&self.renderer, &self.renderer.texts);
        let moment = self
            .part
            .moment(&texts.run, self.numbers.start() + index as u128)
            .unwrap_or_else(|_| texts.run.end());
        let board = renderer.views.iter().find_map(|(place, view)| match view {
            View::Board(board) => Some((place, board)),
            _ => None,
        });
        let (Event::Move(step), Some((place, pane)), 1..) = (moment.event(), board, index) else {
            let backdrop = renderer.drawing(&moment, |view, out| view.draw(texts, &moment, out));
            return Scene { moment, backdrop, flight: None };
        };

        let (mut resting, start) =
            (pane.places(&moment.board()), pane.above_pile(&moment.board(), step.from));
        let (_, x, y) = resting.remove(resting.iter().position(|&(disk, ..)| disk == step.disk).unwrap_or(0));
        let backdrop = renderer.drawing(&moment, |view, out| match view {
            View::Board(_) => {
                pane.draw_around_disks(texts, &moment, out);
                resting.iter().for_each(|&(disk, x, y)| pane.draw_disk(disk, (x, y), false, out));
            }
            _ => view.draw(texts, &moment, out),
        });
        let mut drawing = format!("<g transform=\"{}\">", place.transform());
        pane.draw_disk(step.disk, (x, y), true, &mut drawing);
        let pixels = place.zoom * renderer.layout.scale;
        let flight = Flight {
            drawing: drawing + "</g>",
            seconds: motion::flight_seconds(&texts.look),
            start: ((start.0 - x) * pixels, (start.1 - y) * pixels),
            cruise: (pane.cruise - y) * pixels,
        };
        Scene { moment, backdrop, flight: Some(flight) }
    }
}
