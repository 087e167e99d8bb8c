//! Films as GIF: one palette, and in each frame only the pixels that changed.

use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::mpsc;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use resvg::tiny_skia::IntRect;

use super::Progress;
use super::film_frames::{for_each_frame, frame_rate};
use super::raster::{Canvas, Pixel, Rasterizer};
use crate::Result;
use crate::view::Film;

/// The palette's last entry lets the frame before show through.
const UNCHANGED: u8 = 255;

pub fn write(film: &Film, out: impl Write + Send, progress: Progress) -> Result<()> {
    let mut palette = Rasterizer::default().rasterize(&film.renderer.palette.swatches())?.pixels;
    let mut seen = std::collections::HashSet::new();
    palette.retain(|&colour| seen.insert(colour));
    palette.resize(UNCHANGED.into(), palette[0]);
    let bytes: Vec<u8> = palette.iter().flat_map(|colour| &colour[..3]).copied().chain([0; 3]).collect();
    let size = film.renderer.texts.look.size;
    let mut encoder =
        Encoder::new(out, size.width() as u16, size.height() as u16, &bytes).map_err(io_error)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io_error)?;

    // One core draws while the other compresses.
    let (sender, frames) = mpsc::sync_channel::<Frame>(2);
    std::thread::scope(|scope| {
        let writer = scope.spawn(move || {
            frames.iter().try_for_each(|frame| encoder.write_frame(&frame))?;
            encoder.into_inner().map(drop)
        });
        let mut screen = Screen { palette, nearest: HashMap::new(), shown: Vec::new() };
        // A frame is sent when the next one differs, since only then is its delay known.
        let (mut waiting, mut count): (Option<(Frame, u64)>, u64) = (None, 0);
        let rate = frame_rate(film);
        let send = move |(frame, since): (Frame<'static>, u64), until: u64| {
            let hundredths = |frames: u64| (frames * 100 + rate / 2) / rate;
            sender
                .send(Frame { delay: (hundredths(until) - hundredths(since)) as u16, ..frame })
                .map_err(io::Error::other)
        };
        let shot = for_each_frame(film, progress, |canvas, changed| {
            if let Some(frame) = screen.update(canvas, changed) {
                waiting.replace((frame, count)).map(|last| send(last, count)).transpose()?;
            }
            count += 1;
            Ok(())
        });
        _ = waiting.map(|last| send(last, count));
        drop(send);
        // If writing failed, that is the reason to give, not the closed channel.
        writer.join().expect("the writer does not panic").map_err(io_error)?;
        shot
    })
}

fn io_error(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

/// What a viewer shows after the frames so far.
struct Screen {
    palette: Vec<Pixel>,
    nearest: HashMap<Pixel, u8>,
    shown: Vec<Pixel>,
}

impl Screen {
    /// The frame that turns the screen into the canvas, unless they are alike.
    fn update(&mut self, canvas: &Canvas, changed: &[IntRect]) -> Option<Frame<'static>> {
        self.shown.resize(canvas.pixels.len(), [0; 4]);
        let edge = |side: fn(&IntRect) -> i32| changed.iter().map(side);
        let (left, top) = (edge(IntRect::left).min()?, edge(IntRect::top).min()?);
        let area = IntRect::from_ltrb(left, top, edge(IntRect::right).max()?, edge(IntRect::bottom).max()?)?;

        let mut indexes = vec![UNCHANGED; (area.width() * area.height()) as usize];
        let mut last = ([0; 4], 0);
        for (row, indexes) in canvas.rows(area).zip(indexes.chunks_mut(area.width() as usize)) {
            if canvas.pixels[row.clone()] == self.shown[row.clone()] {
                continue;
            }
            for (at, index) in row.zip(indexes) {
                let pixel = canvas.pixels[at];
                if pixel != self.shown[at] {
                    if pixel != last.0 {
                        last = (pixel, self.index_of(pixel));
                    }
                    (self.shown[at], *index) = last;
                }
            }
        }
        Some(Frame {
            left: left as u16,
            top: top as u16,
            dispose: DisposalMethod::Keep,
            ..Frame::from_indexed_pixels(area.width() as u16, area.height() as u16, indexes, Some(UNCHANGED))
        })
    }

    fn index_of(&mut self, pixel: Pixel) -> u8 {
        let distance = |colour: &Pixel| {
            (0..3).map(|part| u32::from(colour[part].abs_diff(pixel[part])).pow(2)).sum::<u32>()
        };
        let search =
            || (0..UNCHANGED).min_by_key(|&index| distance(&self.palette[usize::from(index)])).unwrap_or(0);
        *self.nearest.entry(pixel).or_insert_with(search)
    }
}
