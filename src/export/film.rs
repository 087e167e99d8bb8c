//! A film, in each of its formats.

use std::io::Write;
use std::path::Path;

use super::{Progress, animated_svg, files, subtitles};
#[cfg(feature = "films")]
use super::{gif, video};
use crate::view::Film;
use crate::{Error, Format, Result};

const FORMATS: &[Format] = if cfg!(feature = "films") {
    &[Format::Gif, Format::Mp4, Format::Webm, Format::Svg, Format::Vtt]
} else {
    &[Format::Svg, Format::Vtt]
};

impl Film {
    /// Saves it as an animated `.svg` or, with the `films` feature, as `.gif`, `.mp4` or `.webm`.
    /// The last two need ffmpeg. A `.vtt` file gets its subtitles alone.
    pub fn save(&self, path: impl AsRef<Path>, progress: Progress) -> Result<()> {
        files::save(path.as_ref(), FORMATS, |file, format| self.write(file, format, progress))
    }

    /// Writes it in one of the formats of [`Film::save`]. MP4 and WebM pass through a temporary file.
    ///
    /// ```
    /// use hanoi_lab::*;
    /// let mut svg = Vec::new();
    /// Lesson::from(solve(2)?).film(Part::default())?.write(&mut svg, Format::Svg, NO_PROGRESS)?;
    /// # Ok::<(), Error>(())
    /// ```
    pub fn write(&self, out: impl Write + Send, format: Format, progress: Progress) -> Result<()> {
        match format {
            Format::Svg => animated_svg::write(self, out, progress),
            Format::Vtt => subtitles::write(&self.subtitles, out),
            #[cfg(feature = "films")]
            Format::Gif => gif::write(self, out, progress),
            #[cfg(feature = "films")]
            Format::Mp4 => video::write(self, out, video::MP4, progress),
            #[cfg(feature = "films")]
            Format::Webm => video::write(self, out, video::WEBM, progress),
            _ => Err(Error::WrongFormat { format, choices: FORMATS }),
        }
    }
}
