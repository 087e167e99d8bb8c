//! Turns pictures into pixels.
//!
//! Frames are made of the same shapes again and again, and drawing text is slow. So each shape is
//! drawn once, as a sprite, and a frame is put together from those.

use std::collections::HashMap;
use std::ops::Range;

use resvg::tiny_skia::{IntRect, Pixmap, Transform};
use resvg::usvg::roxmltree::{Document, Node};

use super::fonts;
use crate::error::{Limit, Remedy};
use crate::view::Picture;
use crate::{Error, Result};

const PIXELS: Limit =
    Limit { things: "pixels", most: 1 << 26, remedies: &[Remedy::FoldTree, Remedy::VectorFormat] };
/// Sprites are forgotten when they take more bytes than this, so memory stays flat.
const MOST_SPRITE_BYTES: usize = 14 << 20;
/// Pixels around a shape, so that its smoothed edges are not cut off.
const SPRITE_MARGIN: f32 = 3.0;

/// Red, green, blue and alpha. The colours are already multiplied by the alpha.
pub type Pixel = [u8; 4];

pub struct Sprite {
    /// Its place in the picture.
    area: IntRect,
    pixmap: Pixmap,
}

pub struct Canvas {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<Pixel>,
}

#[derive(Default)]
pub struct Rasterizer {
    sprites: HashMap<String, Option<Sprite>>,
    bytes: usize,
}

impl Sprite {
    /// The part of an SVG that has anything drawn on it.
    pub fn of(svg: &str) -> Result<Option<Sprite>> {
        let tree = fonts::parse(svg)?;
        let whole = tree.size().to_int_size().to_int_rect(0, 0);
        let drawn = tree
            .root()
            .abs_layer_bounding_box()
            .to_rect()
            .outset(SPRITE_MARGIN, SPRITE_MARGIN)
            .and_then(|area| area.round_out());
        Ok(drawn.and_then(|area| area.intersect(&whole)).and_then(|area| {
            let mut pixmap = Pixmap::new(area.width(), area.height())?;
            resvg::render(
                &tree,
                Transform::from_translate(-area.x() as f32, -area.y() as f32),
                &mut pixmap.as_mut(),
            );
            Some(Sprite { area, pixmap })
        }))
    }
}

impl Canvas {
    pub fn area(&self) -> IntRect {
        IntRect::from_xywh(0, 0, self.width, self.height).expect("a picture is never empty")
    }

    /// For each row of an area inside the canvas, the indexes of its pixels.
    pub fn rows(&self, area: IntRect) -> impl Iterator<Item = Range<usize>> + use<> {
        let width = self.width as usize;
        let start = move |y: i32| y as usize * width + area.x() as usize;
        (area.top()..area.bottom()).map(move |y| start(y)..start(y) + area.width() as usize)
    }

    /// Lays a sprite over the canvas, away from its own place by `offset`. Returns what it covers.
    pub fn draw(&mut self, sprite: &Sprite, offset: (i32, i32)) -> Option<IntRect> {
        let place = sprite.area.translate(offset.0, offset.1)?;
        let area = place.intersect(&self.area())?;
        let lines = sprite.pixmap.data().as_chunks().0.chunks(place.width() as usize);
        for (row, line) in self.rows(area).zip(lines.skip((area.y() - place.y()) as usize)) {
            let line: &[Pixel] = &line[(area.x() - place.x()) as usize..];
            for (under, over) in self.pixels[row].iter_mut().zip(line) {
                match over[3] {
                    0 => {}
                    255 => *under = *over,
                    alpha => {
                        let showing =
                            |value: u8| ((u16::from(value) * u16::from(255 - alpha) + 127) / 255) as u8;
                        *under = std::array::from_fn(|channel| {
                            over[channel].saturating_add(showing(under[channel]))
                        });
                    }
                }
            }
        }
        Some(area)
    }
}

impl Rasterizer {
    pub fn rasterize(&mut self, picture: &Picture) -> Result<Canvas> {
        let (svg, width, height) = (picture.svg(), picture.width(), picture.height());
        PIXELS.check(u128::from(width) * u128::from(height))?;
        let mut canvas = Canvas { width, height, pixels: vec![[255; 4]; (width * height) as usize] };
        let document = Document::parse(svg)
            .map_err(|error| Error::Input(format!("cannot draw the picture: {error}")))?;
        let opening = |node: Node| &svg[node.range().start..node.first_child().unwrap_or(node).range().start];
        let root = document.root_element();
        for part in root
            .children()
            .filter(|node| node.is_element() && !["title", "desc"].contains(&node.tag_name().name()))
        {
            if part.has_attribute("data-pane") {
                for shape in part.children().filter(Node::is_element) {
                    self.draw(
                        [opening(root), opening(part), &svg[shape.range()], "</g></svg>"].concat(),
                        &mut canvas,
                    )?;
                }
            } else {
                self.draw([opening(root), &svg[part.range()], "</svg>"].concat(), &mut canvas)?;
            }
        }
        Ok(canvas)
    }

    fn draw(&mut self, shape: String, canvas: &mut Canvas) -> Result<()> {
        if !self.sprites.contains_key(&shape) {
            if self.bytes > MOST_SPRITE_BYTES {
                *self = Rasterizer::default();
            }
            let sprite = Sprite::of(&shape)?;
            self.bytes += shape.len() + sprite.as_ref().map_or(0, |sprite| sprite.pixmap.data().len());
            self.sprites.insert(shape.clone(), sprite);
        }
        if let Some(sprite) = &self.sprites[&shape] {
            canvas.draw(sprite, (0, 0));
        }
        Ok(())
    }
}
