//! Draws a film frame by frame. Only what differs from the frame before is drawn again.

use resvg::tiny_skia::{IntRect, IntSize};

use super::Progress;
use super::raster::{Canvas, PlacedSprite, SpriteCache, checked_size};
use crate::Result;
use crate::view::Film;
use crate::view::film::{Flight, Shot};

const USUAL_RATE: u64 = 30;
/// One frame for a move of 0.02 seconds, which is the quickest pace, and the shortest delay that
/// browsers keep to in a GIF.
const QUICK_RATE: u64 = 50;

/// Frames a second: enough that every shot has a frame.
pub fn frame_rate(film: &Film) -> u64 {
    let has_a_frame = |&[start, end]: &[f64; 2]| (end - start) * USUAL_RATE as f64 > 0.999;
    if film.cuts.array_windows().all(has_a_frame) { USUAL_RATE } else { QUICK_RATE }
}

/// Gives `take` each frame, and the areas in which it may differ from the one before, in reading order.
pub fn for_each_frame(
    film: &Film,
    progress: Progress,
    mut take: impl FnMut(&Canvas, &[IntRect]) -> Result<()>,
) -> Result<()> {
    let rate = frame_rate(film) as f64;
    let count = (film.seconds() * rate).round() as u64;
    let size = film.frame.size;
    let size = checked_size(size.width(), size.height())?;
    let mut canvas = Canvas::new(size);
    let mut cache = SpriteCache::default();
    let mut shot = ShotSprites::new(film, 0, size, &mut cache)?;
    let mut shown = None;
    for frame in 0..count {
        let (index, seconds) = film.shot_at(frame as f64 / rate);
        if index != shot.index {
            shot = ShotSprites::new(film, index, size, &mut cache)?;
        }
        let offsets: Vec<_> = shot.flights.iter().map(|(flight, _)| flight.offset(seconds)).collect();
        let now = Some((index, offsets.clone()));
        let redrawn = if now == shown { Vec::new() } else { canvas.show(shot.with_flights_at(&offsets)) };
        shown = now;
        take(&canvas, &redrawn)?;
        progress(frame + 1, count);
    }
    Ok(())
}

/// One shot as sprites.
struct ShotSprites {
    index: usize,
    backdrop: Vec<PlacedSprite>,
    /// Each with what flies, where it lands.
    flights: Vec<(Flight, Vec<PlacedSprite>)>,
}

impl ShotSprites {
    fn new(film: &Film, index: usize, size: IntSize, cache: &mut SpriteCache) -> Result<ShotSprites> {
        let Shot { backdrop, flights, .. } = (film.shot)(index);
        let backdrop = cache.of(film.frame.picture("", "", backdrop).svg(), size)?;
        let with_sprites = |flight: Flight| {
            let sprites = cache.of(film.frame.without_paper(flight.drawing.clone()).svg(), size)?;
            Ok((flight, sprites))
        };
        Ok(ShotSprites {
            index,
            backdrop,
            flights: flights.into_iter().map(with_sprites).collect::<Result<_>>()?,
        })
    }

    fn with_flights_at(&self, offsets: &[(i32, i32)]) -> Vec<PlacedSprite> {
        let mut sprites = self.backdrop.clone();
        for ((_, flying), &offset) in self.flights.iter().zip(offsets) {
            sprites.extend(flying.iter().map(|sprite| sprite.moved_by(offset)));
        }
        sprites
    }
}
