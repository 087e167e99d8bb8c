//! Single pictures and plots, in each of their formats.

use std::io::Write;
use std::path::Path;

use super::{files, table};
use crate::view::{Picture, Plot};
use crate::{Error, Format, Result};

const PLOT_FORMATS: &[Format] = &[
    Format::Svg,
    #[cfg(feature = "png")]
    Format::Png,
    #[cfg(feature = "pdf")]
    Format::Pdf,
    Format::Csv,
];
/// Those of a plot, without CSV.
const PICTURE_FORMATS: &[Format] = PLOT_FORMATS.split_last().unwrap().1;

impl Picture {
    /// Saves it as `.svg` or, with the features of those names, as `.png` or `.pdf`.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        files::save(path.as_ref(), PICTURE_FORMATS, |file, format| self.write(file, format))
    }

    /// Writes it as SVG or, with the features of those names, as PNG or PDF.
    pub fn write(&self, mut out: impl Write, format: Format) -> Result<()> {
        match format {
            Format::Svg => Ok(out.write_all(self.svg().as_bytes())?),
            #[cfg(feature = "png")]
            Format::Png => super::png::write(self, out, &mut Default::default()),
            #[cfg(feature = "pdf")]
            Format::Pdf => super::write_pdf(out, [self.clone()].into_iter(), super::NO_PROGRESS),
            _ => Err(Error::WrongFormat { format, choices: PICTURE_FORMATS }),
        }
    }
}

impl Plot {
    /// Saves its exact counts as `.csv`, or its picture as [`Picture::save`] does.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        files::save(path.as_ref(), PLOT_FORMATS, |file, format| self.write(file, format))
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
