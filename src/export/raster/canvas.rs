//! Pixels that are put together from sprites. A tile is drawn again only if its sprites change.

use std::ops::Range;

use resvg::tiny_skia::{IntRect, IntSize};

use super::{Pixel, PlacedSprite};

const TILE_WIDTH: u32 = 32;
const TILE_HEIGHT: u32 = 16;
const WHITE: Pixel = [255; 4];

pub struct Canvas {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<Pixel>,
    /// What it shows, from back to front.
    sprites: Vec<PlacedSprite>,
    /// For each tile, row by row, the indexes of the sprites that reach into it.
    tiles: Vec<Vec<usize>>,
    /// The tiles before the last change. Their memory is used again.
    earlier_tiles: Vec<Vec<usize>>,
}

impl Canvas {
    pub fn new(size: IntSize) -> Canvas {
        let (width, height) = size.dimensions();
        let pixels = vec![WHITE; (width * height) as usize];
        let tiles = vec![Vec::new(); (width.div_ceil(TILE_WIDTH) * height.div_ceil(TILE_HEIGHT)) as usize];
        Canvas { width, height, pixels, sprites: Vec::new(), earlier_tiles: tiles.clone(), tiles }
    }

    pub fn size(&self) -> IntSize {
        IntSize::from_wh(self.width, self.height).expect("a canvas is never empty")
    }

    /// For each row of an area inside the canvas, its `y` and the indexes of its pixels.
    pub fn rows(&self, area: IntRect) -> impl Iterator<Item = (i32, Range<usize>)> + use<> {
        let width = self.width as usize;
        let start = move |y: i32| y as usize * width + area.x() as usize;
        (area.top()..area.bottom()).map(move |y| (y, start(y)..start(y) + area.width() as usize))
    }

    /// Shows these sprites in place of the last. Returns the areas that it drew, in reading order.
    pub fn show(&mut self, sprites: Vec<PlacedSprite>) -> Vec<IntRect> {
        let earlier_sprites = std::mem::replace(&mut self.sprites, sprites);
        std::mem::swap(&mut self.tiles, &mut self.earlier_tiles);
        self.sort_into_tiles();
        let has_changed = |(now, earlier): (&Vec<usize>, &Vec<usize>)| {
            let now = now.iter().map(|&index| &self.sprites[index]);
            now.ne(earlier.iter().map(|&index| &earlier_sprites[index]))
        };
        let changes: Vec<bool> = self.tiles.iter().zip(&self.earlier_tiles).map(has_changed).collect();
        let areas = self.areas_of(&changes);
        areas.iter().for_each(|&area| self.draw(area));
        areas
    }

    fn area(&self) -> IntRect {
        self.size().to_int_rect(0, 0)
    }

    fn tiles_across(&self) -> u32 {
        self.width.div_ceil(TILE_WIDTH)
    }

    fn sort_into_tiles(&mut self) {
        let (whole, across) = (self.area(), self.tiles_across());
        self.tiles.iter_mut().for_each(Vec::clear);
        for (index, sprite) in self.sprites.iter().enumerate() {
            let Some(area) = sprite.part_of(whole) else { continue };
            for row in area.top() as u32 / TILE_HEIGHT..(area.bottom() as u32).div_ceil(TILE_HEIGHT) {
                for column in area.left() as u32 / TILE_WIDTH..(area.right() as u32).div_ceil(TILE_WIDTH) {
                    self.tiles[(row * across + column) as usize].push(index);
                }
            }
        }
    }

    /// Joins changed tiles that are side by side.
    fn areas_of(&self, changes: &[bool]) -> Vec<IntRect> {
        let mut areas = Vec::new();
        let tops = (0..).step_by(TILE_HEIGHT as usize);
        for (row, top) in changes.chunks(self.tiles_across() as usize).zip(tops) {
            let mut left = 0;
            for alike in row.chunk_by(bool::eq) {
                let width = alike.len() as u32 * TILE_WIDTH;
                let area = IntRect::from_xywh(left, top, width, TILE_HEIGHT).filter(|_| alike[0]);
                areas.extend(area.and_then(|area| area.intersect(&self.area())));
                left += width as i32;
            }
        }
        areas
    }

    fn draw(&mut self, area: IntRect) {
        for (_, row) in self.rows(area) {
            self.pixels[row].fill(WHITE);
        }
        for sprite in &self.sprites {
            let Some(part) = sprite.part_of(area) else { continue };
            for (y, row) in self.rows(part) {
                sprite.draw_row(part.left(), y, &mut self.pixels[row]);
            }
        }
    }
}
