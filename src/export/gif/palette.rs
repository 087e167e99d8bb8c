//! The colours of a GIF, and the nearest of them to any pixel.

use std::collections::HashSet;

use crate::Result;
use crate::export::raster::{Pixel, Rasterizer};
use crate::view::Picture;

/// The palette's last entry lets the frame before show through.
pub const UNCHANGED: u8 = 255;
/// Two to this power is how many look-ups are remembered.
const SLOT_BITS: u32 = 16;

pub struct IndexedColours {
    colours: Vec<Pixel>,
    /// Pixels with their indexes, each in the slot that its hash picks. A `HashMap` is too slow here.
    recent: Vec<(Pixel, u8)>,
}

impl IndexedColours {
    /// The colours of a picture, each once.
    pub fn of(swatches: &Picture) -> Result<IndexedColours> {
        let mut colours = Rasterizer::default().rasterize(swatches)?.pixels.clone();
        let mut seen = HashSet::new();
        colours.retain(|&colour| seen.insert(colour));
        debug_assert!(colours.len() <= UNCHANGED.into(), "too many swatches");
        Ok(IndexedColours { recent: vec![(colours[0], 0); 1 << SLOT_BITS], colours })
    }

    /// Red, green and blue for all 256 entries. Those that never show are black.
    pub fn table(&self) -> Vec<u8> {
        let mut table: Vec<u8> = self.colours.iter().flat_map(|colour| &colour[..3]).copied().collect();
        table.resize(3 * 256, 0);
        table
    }

    pub fn index_of(&mut self, pixel: Pixel) -> u8 {
        // Fibonacci hashing: multiply by 2³² over the golden ratio, and keep the top bits.
        let slot = (u32::from_le_bytes(pixel).wrapping_mul(0x9e37_79b9) >> (u32::BITS - SLOT_BITS)) as usize;
        if self.recent[slot].0 != pixel {
            self.recent[slot] = (pixel, self.nearest(pixel));
        }
        self.recent[slot].1
    }

    fn nearest(&self, pixel: Pixel) -> u8 {
        let distance = |colour: &Pixel| {
            (0..3).map(|part| u32::from(colour[part].abs_diff(pixel[part])).pow(2)).sum::<u32>()
        };
        let indexed = (0..UNCHANGED).zip(&self.colours);
        indexed.min_by_key(|(_, colour)| distance(colour)).map_or(0, |(index, _)| index)
    }
}
