//! Draws a film frame by frame. Within a scene, only the flying disk is drawn again.

use resvg::tiny_skia::IntRect;

use super::Progress;
use super::raster::{Canvas, Rasterizer, Sprite};
use crate::Result;
use crate::view::Film;
use crate::view::film::motion::seconds_per_step;

const USUAL_RATE: u64 = 30;
/// One frame for a move of 0.02 seconds, which is the quickest pace, and the shortest delay that
/// browsers keep to in a GIF.
const QUICK_RATE: u64 = 50;

/// Frames a second: enough that every step has a frame.
pub fn frame_rate(film: &Film) -> u64 {
    let frames_a_step = seconds_per_step(&film.renderer.texts.look) * USUAL_RATE as f64;
    if frames_a_step >= 1.0 { USUAL_RATE } else { QUICK_RATE }
}

/// Gives `take` each frame, and the areas in which it may differ from the one before.
pub fn for_each_frame(
    film: &Film,
    progress: Progress,
    mut take: impl FnMut(&Canvas, &[IntRect]) -> Result<()>,
) -> Result<()> {
    let rate = frame_rate(film) as f64;
    let count = (film.seconds() * rate).round() as u64;
    let times = (0..count).map(|frame| (frame, film.scene_at(frame as f64 / rate)));
    let (mut rasterizer, mut times) = (Rasterizer::default(), times.peekable());
    while let Some(&(_, (index, _))) = times.peek() {
        let scene = film.scene(index);
        let picture = |drawing| film.renderer.picture(&scene.moment, drawing);
        let mut canvas = rasterizer.rasterize(&picture(scene.backdrop.clone()))?;
        let alone = |drawing: &String| Sprite::of(&film.renderer.without_paper(drawing));
        let disk = scene.flight.as_ref().map(|flight| alone(&flight.drawing)).transpose()?.flatten();
        let backdrop = canvas.pixels.clone();

        let (mut changed, mut covered, mut last_offset) = (vec![canvas.area()], None, None);
        while let Some((frame, (_, seconds))) = times.next_if(|(_, (own, _))| *own == index) {
            let offset = scene.flight.as_ref().map(|flight| flight.offset(seconds));
            if let (Some(disk), Some(to), true) = (&disk, offset, offset != last_offset) {
                for row in covered.map(|area| canvas.rows(area)).into_iter().flatten() {
                    canvas.pixels[row.clone()].copy_from_slice(&backdrop[row]);
                }
                changed.extend(covered);
                (covered, last_offset) = (canvas.draw(disk, to), offset);
                changed.extend(covered);
            }
            take(&canvas, &changed)?;
            changed.clear();
            progress(frame + 1, count);
        }
    }
    Ok(())
}
