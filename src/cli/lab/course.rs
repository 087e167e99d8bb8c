//! The notebooks travel inside the program, so no checkout is needed.

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::home::put;
use crate::Result;
use crate::cli::terminal::tell;
use crate::numbers::counted;

static NOTEBOOKS: Dir = include_dir!("$CARGO_MANIFEST_DIR/notebooks");

pub const FIRST_NOTEBOOK: &str = "1-the-puzzle.ipynb";

/// Adds the notebooks that the folder lacks.
pub fn put_in(folder: &Path) -> Result<()> {
    let mut added = 0;
    for notebook in NOTEBOOKS.files().filter(|file| file.path().extension() == Some("ipynb".as_ref())) {
        let path = folder.join(notebook.path());
        if path.symlink_metadata().is_err() {
            put(&path, notebook.contents())?;
            added += 1;
        }
    }
    tell(&match added {
        0 => format!("The course is in {}, as you left it.", folder.display()),
        _ => format!("Put {} in {}.", counted(added, "notebook"), folder.display()),
    });
    Ok(())
}
