//! Single pictures and plots, in each of their formats.

use std::io::Write;
use std::path::Path;

use super::{files, table};
use crate::view::{Picture, Plot};
use crate::{Error, Format, Result};

const PLOT_FORMATS: &[Format] = &[Format::Svg, Format::Png, Format::Pdf, Format::Csv];
/// Those of a plot, without CSV.
const PICTURE_FORMATS: &[Format] = PLOT_FORMATS.split_last().unwrap().1;

impl Picture {
    /// Saves it as `.svg`, `.png` or `.pdf`. The last two need the features of those names, or else a
    /// notebook that was opened with `hanoi lab`.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        files::save(path.as_ref(), PICTURE_FORMATS, |file, format| self.write(file, format))
    }

    /// Writes it as SVG, PNG or PDF, with the same needs as [`save`](Picture::save).
    pub fn write(&self, mut out: impl Write, format: Format) -> Result<()> {
        match format {
            Format::Svg => Ok(out.write_all(self.svg().as_bytes())?),
            #[cfg(feature = "png")]
            Format::Png => super::png::write(self, out, &mut Default::default()),
            #[cfg(not(feature = "png"))]
            Format::Png => super::conversion::write(self, out, format),
            #[cfg(not(feature = "pdf"))]
            Format::Pdf => super::conversion::write(self, out, format),
            #[cfg(feature = "pdf")]
            Format::Pdf => super::write_pdf(out, [self.clone()].into_iter(), super::NO_PROGRESS),
            _ => Err(Error::WrongFormat { format, choices: PICTURE_FORMATS }),
        }
    }
}

impl Plot {
    pub(crate) const FORMATS: &[Format] = PLOT_FORMATS;

    /// Saves its exact counts as `.csv`, or its picture as [`Picture::save`] does.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        files::save(path.as_ref(), Plot::FORMATS, |file, format| self.write(file, format))
    }

    /// Writes its exact counts as CSV, or its picture as [`Picture::write`] does.
    pub fn write(&self, out: impl Write, format: Format) -> Result<()> {
        match format {
            Format::Csv => table::write_csv(out, self.table()),
            _ if PICTURE_FORMATS.contains(&format) => self.picture().write(out, format),
            _ => Err(Error::WrongFormat { format, choices: PLOT_FORMATS }),
        }
    }
}
