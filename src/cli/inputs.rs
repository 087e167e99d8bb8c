//! Keeps a command from writing over what it reads.

use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::Result;
use crate::error::require;

/// Refuses an output that is one of the inputs, by any name or link. The input `-` is standard input.
pub fn protect<'a>(inputs: impl IntoIterator<Item = &'a PathBuf>, output: Option<&Path>) -> Result<()> {
    let Some(output) = output else { return Ok(()) };
    let Some(written) = open(output) else { return Ok(()) };
    for input in inputs {
        let read = if input == Path::new("-") { Handle::stdin().ok() } else { open(input) };
        require!(
            read.as_ref() != Some(&written),
            "cannot write {}: it is the same file as the input {}; choose another name with -o",
            output.display(),
            input.display()
        );
    }
    Ok(())
}

/// Only a regular file can be replaced, and opening a named pipe would wait for its writer.
fn open(path: &Path) -> Option<Handle> {
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}
