//! Turns pictures into pixels.
//!
//! Frames are made of the same shapes again and again, and drawing text is slow. So each shape is
//! drawn once, as a sprite, and a canvas is put together from those, only where they have changed.

mod canvas;
mod shapes;
mod sprite;

use std::collections::HashMap;
use std::rc::Rc;

use resvg::tiny_skia::IntSize;

use crate::error::{Limit, Remedy};
use crate::view::Picture;
use crate::{Error, Result};
pub use canvas::Canvas;
use shapes::Shape;
pub use sprite::PlacedSprite;
use sprite::Sprite;

const PIXELS: Limit =
    Limit { things: "pixels", most: 1 << 26, remedies: &[Remedy::FoldTree, Remedy::VectorFormat] };
/// Sprites are forgotten when they take more bytes than this, so memory stays flat.
const MOST_SPRITE_BYTES: usize = 12 << 20;

/// Red, green, blue and alpha. The colours are already multiplied by the alpha.
pub type Pixel = [u8; 4];

/// Draws pictures one after another. The more alike they are, the less work each takes.
#[derive(Default)]
pub struct Rasterizer {
    sprites: SpriteCache,
    canvas: Option<Canvas>,
}

impl Rasterizer {
    pub fn rasterize(&mut self, picture: &Picture) -> Result<&Canvas> {
        let size = checked_size(picture.width(), picture.height())?;
        if self.canvas.as_ref().is_some_and(|canvas| canvas.size() != size) {
            *self = Rasterizer::default();
        }
        let canvas = self.canvas.get_or_insert_with(|| Canvas::new(size));
        canvas.show(self.sprites.of(picture.svg(), size)?);
        Ok(canvas)
    }
}

/// The size of a canvas, unless it is empty or too large.
pub fn checked_size(width: u32, height: u32) -> Result<IntSize> {
    PIXELS.check(u128::from(width) * u128::from(height))?;
    IntSize::from_wh(width, height).ok_or_else(|| Error::Input("cannot draw an empty picture".into()))
}

/// The sprites of pictures that have one size.
#[derive(Default)]
pub struct SpriteCache {
    /// A shape that draws nothing has no sprite.
    sprites: HashMap<Shape, Option<Rc<Sprite>>>,
    bytes: usize,
}

impl SpriteCache {
    /// The sprites that make up an SVG, from back to front.
    pub fn of(&mut self, svg: &str, size: IntSize) -> Result<Vec<PlacedSprite>> {
        let mut placed = Vec::new();
        for (shape, offset) in shapes::split(svg, size)? {
            placed.extend(self.sprite(shape, size)?.map(|sprite| PlacedSprite::new(sprite, offset)));
        }
        Ok(placed)
    }

    fn sprite(&mut self, shape: Shape, size: IntSize) -> Result<Option<Rc<Sprite>>> {
        if let Some(known) = self.sprites.get(&shape) {
            return Ok(known.clone());
        }
        if self.bytes > MOST_SPRITE_BYTES {
            *self = SpriteCache::default();
        }
        let sprite = Sprite::of(&shape, size)?.map(Rc::new);
        self.bytes += shape.bytes() + sprite.as_deref().map_or(0, Sprite::bytes);
        self.sprites.insert(shape, sprite.clone());
        Ok(sprite)
    }
}
