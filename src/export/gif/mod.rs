//! Films as GIF: one palette, and in each frame only the pixels that changed.

mod lzw;
mod palette;
mod screen;

use std::io::{self, Write};

use gif::{Encoder, EncodingError, Frame, Repeat};

use super::Progress;
use super::film_frames::{for_each_frame, frame_rate};
use crate::Result;
use crate::view::Film;
use palette::IndexedColours;
use screen::Screen;

/// A frame is written when the next one differs, since only then is its delay known.
pub fn write(film: &Film, out: impl Write, progress: Progress) -> Result<()> {
    let colours = IndexedColours::of(&film.frame.palette.swatches())?;
    let mut encoder = start(film, out, &colours).map_err(io_error)?;
    let rate = frame_rate(film);
    let hundredths = |frames: u64| (frames * 100 + rate / 2) / rate;
    let mut show = |frame: Frame, since: u64, until: u64| {
        write_frame(&mut encoder, frame, hundredths(until) - hundredths(since)).map_err(io_error)
    };
    let mut screen = Screen::new(colours);
    let mut waiting = None;
    let mut now = 0;
    for_each_frame(film, progress, |canvas, redrawn| {
        if let Some(next) = screen.update(canvas, redrawn)
            && let Some((frame, since)) = waiting.replace((next, now))
        {
            show(frame, since, now)?;
        }
        now += 1;
        Ok(())
    })?;
    if let Some((frame, since)) = waiting {
        show(frame, since, now)?;
    }
    encoder.into_inner().map_err(io_error)?;
    Ok(())
}

fn start<W: Write>(film: &Film, out: W, colours: &IndexedColours) -> Result<Encoder<W>, EncodingError> {
    let size = film.frame.size;
    let mut encoder = Encoder::new(out, size.width() as u16, size.height() as u16, &colours.table())?;
    encoder.set_repeat(Repeat::Infinite)?;
    Ok(encoder)
}

/// A frame that stays for longer than a delay can say is repeated.
fn write_frame(
    encoder: &mut Encoder<impl Write>,
    mut frame: Frame,
    mut hundredths: u64,
) -> Result<(), EncodingError> {
    while hundredths > 0 {
        frame.delay = u16::try_from(hundredths).unwrap_or(u16::MAX);
        encoder.write_lzw_pre_encoded_frame(&frame)?;
        hundredths -= u64::from(frame.delay);
    }
    Ok(())
}

fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
