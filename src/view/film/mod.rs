//! A lesson in time: which picture is on the screen when, and where its flying items are.

mod flight;
pub mod motion;
mod of_part;
pub mod timing;

pub(crate) use flight::Flight;

use crate::view::Picture;
use crate::view::drawing::shapes::translated;
use crate::view::frame::Frame;

/// A lesson as a moving picture.
///
/// ```
/// use hanoi_lab::*;
/// let film = Lesson::from(solve(3)?).film(Part::default())?;
/// assert_eq!(film.seconds(), 18.0);
/// assert!(film.frame_at(2.5).description().contains("Move 1 of 7"));
/// # Ok::<(), Error>(())
/// ```
pub struct Film {
    pub(crate) frame: Frame,
    /// When each shot starts, and when the last one ends.
    pub(crate) cuts: Vec<f64>,
    /// Draws the shot with an index.
    pub(crate) shot: Box<dyn Fn(usize) -> Shot + Send + Sync>,
    pub(crate) subtitles: Vec<TimedText>,
    /// Only an explanation has these. They go into a video, with the subtitles and the sound.
    #[cfg_attr(not(feature = "films"), expect(dead_code))]
    pub(crate) chapters: Vec<TimedText>,
    #[cfg_attr(not(feature = "films"), expect(dead_code))]
    pub(crate) sound: Option<Sound>,
}

/// From one second of a film to another.
pub(crate) struct TimedText {
    pub start: f64,
    pub end: f64,
    pub text: String,
}

/// One channel of samples.
pub(crate) struct Sound {
    /// Samples a second.
    pub rate: u32,
    pub samples: Vec<i16>,
}

impl Sound {
    pub fn seconds(&self) -> f64 {
        self.samples.len() as f64 / f64::from(self.rate)
    }
}

/// What is on the screen from one cut to the next.
pub(crate) struct Shot {
    pub title: String,
    pub description: String,
    /// Everything but what flies.
    pub backdrop: String,
    pub flights: Vec<Flight>,
}

impl Film {
    /// The running time.
    pub fn seconds(&self) -> f64 {
        self.cuts[self.cuts.len() - 1]
    }

    /// The picture on the screen at a time.
    pub fn frame_at(&self, seconds: f64) -> Picture {
        let (index, seconds) = self.shot_at(seconds);
        let Shot { title, description, mut backdrop, flights } = (self.shot)(index);
        for flight in flights {
            let (x, y) = self.in_units(flight.offset(seconds));
            backdrop += &translated(x, y, flight.drawing);
        }
        self.frame.picture(&title, &description, backdrop)
    }

    pub(crate) fn in_units(&self, (x, y): (i32, i32)) -> (f64, f64) {
        (f64::from(x) / self.frame.scale, f64::from(y) / self.frame.scale)
    }

    /// Which shot is on at a time, and for how long it has been.
    pub(crate) fn shot_at(&self, seconds: f64) -> (usize, f64) {
        // The margin keeps a rounding error in the sum of lengths from delaying a cut.
        let index = self.cuts.partition_point(|&cut| cut <= seconds + 1e-6).clamp(1, self.cuts.len() - 1) - 1;
        (index, seconds - self.cuts[index])
    }
}
