//! One shape as pixels.

use std::rc::Rc;

use resvg::tiny_skia::{IntRect, IntSize, Pixmap};
use resvg::usvg::Tree;

use super::Pixel;
use super::shapes::{Offset, Shape};
use crate::Result;
use crate::export::fonts;

/// Pixels around a shape, so that its smoothed edges are not cut off.
const MARGIN: f32 = 2.0;

/// It is kept as runs of one colour, so a big flat shape takes little memory and is quick to draw.
pub struct Sprite {
    area: IntRect,
    /// Row after row, from left to right. Clear pixels are left out.
    runs: Vec<ColourRun>,
    /// Where each row starts in `runs`, and where the last one ends.
    row_starts: Vec<usize>,
}

struct ColourRun {
    left: i32,
    right: i32,
    colour: Pixel,
}

impl Sprite {
    /// Draws as much of a shape as could show in a picture of this size.
    pub fn of(shape: &Shape, size: IntSize) -> Result<Option<Sprite>> {
        let tree = fonts::parse(&shape.svg())?;
        Ok(Sprite::render(&tree, shape, size))
    }

    fn render(tree: &Tree, shape: &Shape, size: IntSize) -> Option<Sprite> {
        // The shape's origin may be put anywhere in the picture.
        let (width, height) = (size.width() as i32, size.height() as i32);
        let could_show = IntRect::from_ltrb(-width, -height, width, height)?;
        let drawn = tree.root().abs_layer_bounding_box().transform(shape.transform())?;
        let area = drawn.to_rect().outset(MARGIN, MARGIN)?.round_out()?.intersect(&could_show)?;
        let mut pixmap = Pixmap::new(area.width(), area.height())?;
        let transform = shape.transform().post_translate(-area.x() as f32, -area.y() as f32);
        resvg::render(tree, transform, &mut pixmap.as_mut());
        Sprite::from_pixels(area, pixmap.data().as_chunks().0)
    }

    fn from_pixels(area: IntRect, pixels: &[Pixel]) -> Option<Sprite> {
        let mut runs = Vec::new();
        let mut row_starts = vec![0];
        for row in pixels.chunks(area.width() as usize) {
            let mut left = area.left();
            for alike in row.chunk_by(Pixel::eq) {
                let (right, colour) = (left + alike.len() as i32, alike[0]);
                if colour != [0; 4] {
                    runs.push(ColourRun { left, right, colour });
                }
                left = right;
            }
            row_starts.push(runs.len());
        }
        runs.shrink_to_fit();
        (!runs.is_empty()).then_some(Sprite { area, runs, row_starts })
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.runs[..]) + size_of_val(&self.row_starts[..])
    }

    /// Lays a part of the row at `y` over pixels, the first of which is at `left`.
    fn draw_row(&self, left: i32, y: i32, pixels: &mut [Pixel]) {
        let right = left + pixels.len() as i32;
        let row = (y - self.area.top()) as usize;
        let runs = &self.runs[self.row_starts[row]..self.row_starts[row + 1]];
        let first = runs.partition_point(|run| run.right <= left);
        for run in runs[first..].iter().take_while(|run| run.left < right) {
            let (start, end) = (run.left.max(left) - left, run.right.min(right) - left);
            lay_over(&mut pixels[start as usize..end as usize], run.colour);
        }
    }
}

fn lay_over(pixels: &mut [Pixel], colour: Pixel) {
    let clearness = u16::from(u8::MAX - colour[3]);
    if clearness == 0 {
        return pixels.fill(colour);
    }
    // Rounded as resvg does it, so that a tint is just the colour that resvg would give.
    let showing = |value: u8| (u16::from(value) * clearness).div_ceil(256) as u8;
    for under in pixels {
        *under = std::array::from_fn(|channel| colour[channel].saturating_add(showing(under[channel])));
    }
}

/// A sprite at a place in a picture.
#[derive(Clone)]
pub struct PlacedSprite {
    sprite: Rc<Sprite>,
    offset: Offset,
}

impl PlacedSprite {
    pub(super) fn new(sprite: Rc<Sprite>, offset: Offset) -> PlacedSprite {
        PlacedSprite { sprite, offset }
    }

    #[cfg(feature = "films")]
    pub fn moved_by(&self, (x, y): Offset) -> PlacedSprite {
        PlacedSprite::new(self.sprite.clone(), (self.offset.0 + x, self.offset.1 + y))
    }

    /// The part of an area that it covers.
    pub(super) fn part_of(&self, area: IntRect) -> Option<IntRect> {
        self.sprite.area.translate(self.offset.0, self.offset.1)?.intersect(&area)
    }

    /// Lays it over a row of pixels that it covers, the first of which is at `left` and `y`.
    pub(super) fn draw_row(&self, left: i32, y: i32, pixels: &mut [Pixel]) {
        self.sprite.draw_row(left - self.offset.0, y - self.offset.1, pixels);
    }
}

impl PartialEq for PlacedSprite {
    fn eq(&self, other: &PlacedSprite) -> bool {
        Rc::ptr_eq(&self.sprite, &other.sprite) && self.offset == other.offset
    }
}
