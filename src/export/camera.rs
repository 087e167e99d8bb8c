//! Shoots a film frame by frame. Within a scene, only the flying disk is drawn again.

use resvg::tiny_skia::IntRect;

use super::Progress;
use super::painter::{Canvas, Painter, Sprite};
use crate::Result;
use crate::view::Film;

pub const FRAMES_A_SECOND: u64 = 30;

/// Gives `take` each frame, and the areas in which it may differ from the one before.
pub fn shoot(
    film: &Film,
    progress: Progress,
    mut take: impl FnMut(&Canvas, &[IntRect]) -> Result<()>,
) -> Result<()> {
    let count = (film.seconds() * FRAMES_A_SECOND as f64).round() as u64;
    let times = (0..count).map(|frame| (frame, film.scene_at(frame as f64 / FRAMES_A_SECOND as f64)));
    let (mut painter, mut times) = (Painter::default(), times.peekable());
    while let Some(&(_, (index, _))) = times.peek() {
        let scene = film.scene(index);
        let picture = |drawing| film.stage.picture(&scene.moment, drawing);
        let mut canvas = painter.paint(&picture(scene.backdrop.clone()))?;
        let alone = |drawing: &String| Sprite::of(&film.stage.without_paper(drawing));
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
