//! Draws a film frame by frame. Only what differs from the frame before is drawn again.

use resvg::tiny_skia::{IntRect, IntSize};

use super::Progress;
use super::raster::{Canvas, PlacedSprite, SpriteCache, checked_size};
use crate::Result;
use crate::view::Film;
use crate::view::film::motion::seconds_per_step;
use crate::view::film::{Flight, Scene};

const USUAL_RATE: u64 = 30;
/// One frame for a move of 0.02 seconds, which is the quickest pace, and the shortest delay that
/// browsers keep to in a GIF.
const QUICK_RATE: u64 = 50;

/// Frames a second: enough that every step has a frame.
pub fn frame_rate(film: &Film) -> u64 {
    let frames_a_step = seconds_per_step(&film.renderer.texts.look) * USUAL_RATE as f64;
    if frames_a_step >= 1.0 { USUAL_RATE } else { QUICK_RATE }
}

/// Gives `take` each frame, and the areas in which it may differ from the one before, in reading order.
pub fn for_each_frame(
    film: &Film,
    progress: Progress,
    mut take: impl FnMut(&Canvas, &[IntRect]) -> Result<()>,
) -> Result<()> {
    let rate = frame_rate(film) as f64;
    let count = (film.seconds() * rate).round() as u64;
    let size = film.renderer.texts.look.size;
    let size = checked_size(size.width(), size.height())?;
    let mut canvas = Canvas::new(size);
    let mut cache = SpriteCache::default();
    let mut scene = SceneSprites::new(film, 0, size, &mut cache)?;
    let mut shown = None;
    for frame in 0..count {
        let (index, seconds) = film.scene_at(frame as f64 / rate);
        if index != scene.index {
            scene = SceneSprites::new(film, index, size, &mut cache)?;
        }
        let offset = scene.flight.as_ref().map_or((0, 0), |flight| flight.offset(seconds));
        let is_still = shown.replace((index, offset)) == Some((index, offset));
        let redrawn = if is_still { Vec::new() } else { canvas.show(scene.with_flight_at(offset)) };
        take(&canvas, &redrawn)?;
        progress(frame + 1, count);
    }
    Ok(())
}

/// One scene as sprites.
struct SceneSprites {
    index: usize,
    backdrop: Vec<PlacedSprite>,
    flight: Option<Flight>,
    /// What flies, where it lands.
    flying: Vec<PlacedSprite>,
}

impl SceneSprites {
    fn new(film: &Film, index: usize, size: IntSize, cache: &mut SpriteCache) -> Result<SceneSprites> {
        let Scene { moment, backdrop, flight } = film.scene(index);
        let backdrop = cache.of(film.renderer.picture(&moment, backdrop).svg(), size)?;
        let flying = match &flight {
            Some(flight) => cache.of(&film.renderer.without_paper(&flight.drawing), size)?,
            None => Vec::new(),
        };
        Ok(SceneSprites { index, backdrop, flight, flying })
    }

    fn with_flight_at(&self, offset: (i32, i32)) -> Vec<PlacedSprite> {
        let flying = self.flying.iter().map(|sprite| sprite.moved_by(offset));
        self.backdrop.iter().cloned().chain(flying).collect()
    }
}
