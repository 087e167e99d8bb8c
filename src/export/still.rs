//! Saving single pictures and plots.

use std::path::Path;

use super::files;
use crate::Result;
use crate::view::{Picture, Plot};

/// The endings that this build can save a picture with.
fn endings() -> Vec<&'static str> {
    let all = [("svg", true), ("png", cfg!(feature = "png")), ("pdf", cfg!(feature = "pdf"))];
    all.into_iter().filter(|&(_, is_built)| is_built).map(|(ending, _)| ending).collect()
}

impl Picture {
    /// Saves it as `.svg` or, with the features of those names, as `.png` or `.pdf`.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        match files::extension(path).as_str() {
            "svg" => files::write(path, self.svg()),
            #[cfg(feature = "png")]
            "png" => files::write_with(path, |file| {
                Ok(super::raster::Rasterizer::default().rasterize(self)?.write_png(file)?)
            }),
            #[cfg(feature = "pdf")]
            "pdf" => super::save_pdf(path, [self.clone()].into_iter(), &|_, _| {}),
            _ => Err(files::unknown_format(path, &format!(".{}", endings().join(" or .")))),
        }
    }
}

impl Plot {
    /// Saves its exact counts as `.csv`, or its picture as [`Picture::save`] does.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        match files::extension(path).as_str() {
            "csv" => files::write_with(path, |file| super::table::write_csv(file, self.table())),
            ending if endings().contains(&ending) => self.picture().save(path),
            _ => Err(files::unknown_format(path, &format!(".{} or .csv", endings().join(" or .")))),
        }
    }
}
