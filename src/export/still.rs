//! Saving single pictures and plots.

use std::path::Path;

use super::files;
use crate::Result;
use crate::view::{Picture, Plot};

impl Picture {
    /// Saves it as `.svg`.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        match files::extension(path).as_str() {
            "svg" => files::write(path, self.svg()),
            _ => Err(files::unknown_format(path, ".svg")),
        }
    }
}

impl Plot {
    /// Saves its exact counts as `.csv`, or its picture as [`Picture::save`] does.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        match files::extension(path).as_str() {
            "csv" => files::write_with(path, |file| super::table::write_csv(file, self.table())),
            "svg" => self.picture().save(path),
            _ => Err(files::unknown_format(path, ".svg or .csv")),
        }
    }
}
