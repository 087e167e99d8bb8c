//! What a viewer shows after the frames so far, and the frame that brings it up to date.

use gif::{DisposalMethod, Frame};
use resvg::tiny_skia::IntRect;

use super::lzw::Compressor;
use super::palette::{IndexedColours, UNCHANGED};
use crate::export::raster::{Canvas, Pixel};

pub struct Screen {
    colours: IndexedColours,
    compressor: Compressor,
    shown: Vec<Pixel>,
    /// The next frame's pixels, before they are compressed. The memory is used again.
    indexes: Vec<u8>,
}

impl Screen {
    pub fn new(colours: IndexedColours) -> Screen {
        Screen { colours, compressor: Compressor::new(), shown: Vec::new(), indexes: Vec::new() }
    }

    /// The compressed frame that turns the screen into the canvas, unless they are alike.
    pub fn update(&mut self, canvas: &Canvas, redrawn: &[IntRect]) -> Option<Frame<'static>> {
        self.shown.resize(canvas.pixels.len(), [0; 4]);
        let changes: Vec<IntRect> = redrawn.iter().flat_map(|&area| self.changes_in(canvas, area)).collect();
        let bounds = bounds(&changes)?;
        self.indexes.clear();
        self.indexes.resize((bounds.width() * bounds.height()) as usize, UNCHANGED);
        for change in changes {
            self.copy(canvas, change, bounds);
        }
        Some(Frame {
            left: bounds.left() as u16,
            top: bounds.top() as u16,
            width: bounds.width() as u16,
            height: bounds.height() as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: self.compressor.compress(&self.indexes).into(),
            ..Frame::default()
        })
    }

    /// Each row of an area, from the first pixel that differs from the screen to the last.
    fn changes_in(&self, canvas: &Canvas, area: IntRect) -> impl Iterator<Item = IntRect> {
        canvas.rows(area).filter_map(move |(y, row)| {
            let (pixels, shown) = (&canvas.pixels[row.clone()], &self.shown[row]);
            // Comparing whole rows is much quicker than searching them.
            if pixels == shown {
                return None;
            }
            let differences = || pixels.iter().zip(shown).map(|(pixel, shown)| pixel != shown);
            let first = differences().position(|differs| differs)?;
            let last = differences().rposition(|differs| differs)?;
            IntRect::from_xywh(area.left() + first as i32, y, (last - first + 1) as u32, 1)
        })
    }

    /// Puts the changed pixels of an area on the screen, and in the frame that has these bounds.
    fn copy(&mut self, canvas: &Canvas, area: IntRect, bounds: IntRect) {
        for (y, row) in canvas.rows(area) {
            let start = (y - bounds.top()) * bounds.width() as i32 + area.left() - bounds.left();
            let pairs = canvas.pixels[row.clone()].iter().zip(&mut self.shown[row]);
            for ((&pixel, shown), index) in pairs.zip(&mut self.indexes[start as usize..]) {
                if pixel != *shown {
                    *shown = pixel;
                    *index = self.colours.index_of(pixel);
                }
            }
        }
    }
}

/// The smallest area that holds them all.
fn bounds(areas: &[IntRect]) -> Option<IntRect> {
    let edges = |side: fn(&IntRect) -> i32| areas.iter().map(side);
    let (left, top) = (edges(IntRect::left).min()?, edges(IntRect::top).min()?);
    IntRect::from_ltrb(left, top, edges(IntRect::right).max()?, edges(IntRect::bottom).max()?)
}
