//! `hanoi convert`, which a notebook runs to save a picture as PNG or PDF.

use std::io::{self, Write};

use crate::{Format, Picture, Result};

/// Read a picture as JSON from standard input, and write it to standard output
#[derive(clap::Args)]
pub struct Convert {
    format: Format,
}

impl Convert {
    pub fn run(self) -> Result<()> {
        let picture: Picture = serde_json::from_reader(io::stdin().lock()).map_err(io::Error::from)?;
        let mut out = io::stdout().lock();
        picture.write(&mut out, self.format)?;
        Ok(out.flush()?)
    }
}
