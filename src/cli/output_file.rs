//! The file that a command writes: the one named with -o, or else the command's default.

use std::fs;
use std::path::{Path, PathBuf};

use super::inputs;
use super::options::PuzzleOptions;
use super::terminal::wrote;
use crate::export::{files, seal};
use crate::{Error, Result};

pub struct OutputFile {
    pub path: PathBuf,
    default_name: &'static str,
}

impl OutputFile {
    /// A named file may be replaced. The default may only if it is as this program left it.
    pub fn choose(
        named: Option<&Path>,
        default_name: &'static str,
        puzzle: &PuzzleOptions,
    ) -> Result<OutputFile> {
        let path = named.unwrap_or(Path::new(default_name));
        inputs::protect(puzzle.inputs(), Some(path))?;
        if named.is_none() && path.is_file() {
            refuse_users_work(path)?;
        }
        Ok(OutputFile { path: path.to_owned(), default_name })
    }

    /// Says that the file is written. One with the default name is sealed, so that a later run knows it.
    pub fn finish(&self, what: &str, open: bool) -> Result<()> {
        if self.path.ends_with(self.default_name) {
            files::write(&self.path, seal::add(&self.path, "output", &read(&self.path)?))?;
        }
        wrote(what, &self.path, open)
    }
}

fn refuse_users_work(path: &Path) -> Result<()> {
    let problem = match seal::find(path, &read(path)?) {
        Some(seal) if seal.is_intact => return Ok(()),
        Some(_) => "was changed after hanoi wrote it",
        None => "exists, and may hold your work",
    };
    let name = path.display();
    Err(Error::Input(format!("{name} {problem}; choose another name with -o, or replace it with -o {name}")))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(Error::file("read", path))
}
