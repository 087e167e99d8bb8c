//! Films as GIF: one palette, and in each frame only the pixels that changed.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use resvg::tiny_skia::IntRect;

use super::Progress;
use super::film_frames::{for_each_frame, frame_rate};
use super::raster::{Canvas, Pixel, Rasterizer};
use crate::Result;
use crate::view::Film;

/// The palette's last entry lets the frame before show through.
const UNCHANGED: u8 = 255;
/// How many frames may be drawn ahead of the one being compressed.
const QUEUE_LENGTH: usize = 2;

pub fn write(film: &Film, out: impl Write + Send, progress: Progress) -> Result<()> {
    let palette = palette(film)?;
    let encoder = start(film, out, &palette).map_err(io_error)?;
    // One core draws while the other compresses.
    let (sender, frames) = mpsc::sync_channel(QUEUE_LENGTH);
    std::thread::scope(|scope| {
        let compressing = scope.spawn(|| compress(frames, encoder));
        let drawn = draw(film, palette, sender, progress);
        // If writing failed, that is the reason to give, not the closed channel.
        compressing.join().expect("compressing does not panic").map_err(io_error)?;
        drawn
    })
}

/// The theme's colours, each once, filled up to the entry for unchanged pixels.
fn palette(film: &Film) -> Result<Vec<Pixel>> {
    let mut palette = Rasterizer::default().rasterize(&film.renderer.palette.swatches())?.pixels.clone();
    let mut seen = HashSet::new();
    palette.retain(|&colour| seen.insert(colour));
    palette.resize(UNCHANGED.into(), palette[0]);
    Ok(palette)
}

fn start<W: Write>(film: &Film, out: W, palette: &[Pixel]) -> Result<Encoder<W>, EncodingError> {
    let size = film.renderer.texts.look.size;
    let mut colours: Vec<u8> = palette.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
    // The entry for unchanged pixels needs a colour too, though it never shows.
    colours.extend([0, 0, 0]);
    let mut encoder = Encoder::new(out, size.width() as u16, size.height() as u16, &colours)?;
    encoder.set_repeat(Repeat::Infinite)?;
    Ok(encoder)
}

/// A frame is sent when the next one differs, since only then is its delay known.
fn draw(
    film: &Film,
    palette: Vec<Pixel>,
    sender: SyncSender<Frame<'static>>,
    progress: Progress,
) -> Result<()> {
    let rate = frame_rate(film);
    let hundredths = |frames: u64| (frames * 100 + rate / 2) / rate;
    let send = |frame: Frame<'static>, since: u64, until: u64| {
        let delay = (hundredths(until) - hundredths(since)) as u16;
        sender.send(Frame { delay, ..frame }).map_err(io::Error::other)
    };
    let mut screen = Screen { palette, nearest: HashMap::new(), shown: Vec::new() };
    let mut waiting = None;
    let mut now = 0;
    for_each_frame(film, progress, |canvas, changed| {
        if let Some(next) = screen.update(canvas, changed)
            && let Some((frame, since)) = waiting.replace((next, now))
        {
            send(frame, since, now)?;
        }
        now += 1;
        Ok(())
    })?;
    if let Some((frame, since)) = waiting {
        send(frame, since, now)?;
    }
    Ok(())
}

fn compress(frames: Receiver<Frame>, mut encoder: Encoder<impl Write>) -> Result<(), EncodingError> {
    for frame in frames {
        encoder.write_frame(&frame)?;
    }
    encoder.into_inner().map(drop)
}

fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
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
        // Neighbours are mostly alike, so the last look-up is kept.
        let (mut last_pixel, mut last_index) = ([0; 4], 0);
        for ((_, row), indexes) in canvas.rows(area).zip(indexes.chunks_mut(area.width() as usize)) {
            if canvas.pixels[row.clone()] == self.shown[row.clone()] {
                continue;
            }
            for (at, index) in row.zip(indexes) {
                let pixel = canvas.pixels[at];
                if pixel != self.shown[at] {
                    if pixel != last_pixel {
                        (last_pixel, last_index) = (pixel, self.index_of(pixel));
                    }
                    self.shown[at] = pixel;
                    *index = last_index;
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
