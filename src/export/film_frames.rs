//! Draws a film frame by frame. Within a scene, only the flying disk is drawn again.

use resvg::tiny_skia::IntRect;

use super::Progress;
use super::raster::{Canvas, Pixel, Rasterizer, Sprite};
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

/// Gives `take` each frame, and the areas in which it may differ from the one before.
pub fn for_each_frame(
    film: &Film,
    progress: Progress,
    mut take: impl FnMut(&Canvas, &[IntRect]) -> Result<()>,
) -> Result<()> {
    let rate = frame_rate(film) as f64;
    let count = (film.seconds() * rate).round() as u64;
    let mut rasterizer = Rasterizer::default();
    let mut current: Option<SceneCanvas> = None;
    for frame in 0..count {
        let (index, seconds) = film.scene_at(frame as f64 / rate);
        let mut scene = match current.take() {
            Some(scene) if scene.index == index => scene,
            _ => SceneCanvas::new(film, index, &mut rasterizer)?,
        };
        scene.advance_to(seconds);
        take(&scene.canvas, &scene.changed)?;
        scene.changed.clear();
        current = Some(scene);
        progress(frame + 1, count);
    }
    Ok(())
}

/// One scene as pixels.
struct SceneCanvas {
    index: usize,
    canvas: Canvas,
    changed: Vec<IntRect>,
    flying: Option<FlyingSprite>,
}

struct FlyingSprite {
    flight: Flight,
    sprite: Sprite,
    /// The canvas's pixels without the sprite.
    backdrop: Vec<Pixel>,
    /// Where it was last drawn, and what that covered.
    offset: Option<(i32, i32)>,
    covered: Option<IntRect>,
}

impl SceneCanvas {
    fn new(film: &Film, index: usize, rasterizer: &mut Rasterizer) -> Result<SceneCanvas> {
        let Scene { moment, backdrop, flight } = film.scene(index);
        let canvas = rasterizer.rasterize(&film.renderer.picture(&moment, backdrop))?;
        let mut flying = None;
        if let Some(flight) = flight
            && let Some(sprite) = Sprite::of(&film.renderer.without_paper(&flight.drawing))?
        {
            let backdrop = canvas.pixels.clone();
            flying = Some(FlyingSprite { flight, sprite, backdrop, offset: None, covered: None });
        }
        Ok(SceneCanvas { index, changed: vec![canvas.area()], canvas, flying })
    }

    /// Erases what flies, and draws it where it is so long into the scene.
    fn advance_to(&mut self, seconds: f64) {
        let Some(flying) = &mut self.flying else { return };
        let offset = flying.flight.offset(seconds);
        if flying.offset == Some(offset) {
            return;
        }
        if let Some(area) = flying.covered {
            for row in self.canvas.rows(area) {
                self.canvas.pixels[row.clone()].copy_from_slice(&flying.backdrop[row]);
            }
            self.changed.push(area);
        }
        flying.offset = Some(offset);
        flying.covered = self.canvas.draw(&flying.sprite, offset);
        self.changed.extend(flying.covered);
    }
}
