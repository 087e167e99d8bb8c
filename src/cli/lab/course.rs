//! The notebooks travel inside the program, so no checkout is needed.

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::home::put;
use crate::Result;
use crate::cli::terminal::tell;
use crate::numbers::counted;

static NOTEBOOKS: Dir = include_dir!("$CARGO_MANIFEST_DIR/notebooks");

pub const FIRST_NOTEBOOK: &str = "01-the-puzzle.ipynb";
/// The first edition's notebooks are numbered otherwise, so beside them the course gets a folder of its own.
const FIRST_EDITION: [&str; 9] = [
    "1-the-puzzle",
    "2-the-recursive-idea",
    "3-inside-the-machine",
    "4-write-your-own",
    "5-how-fast-it-grows",
    "6-the-same-idea-elsewhere",
    "7-stack-and-loop",
    "8-binary-and-sierpinski",
    "9-changing-the-rules",
];
const BESIDE_FIRST_EDITION: &str = "second-edition";

/// Where in a folder the course is, or goes: nothing, or a name and a slash.
pub fn place_in(folder: &Path) -> String {
    let has_first_edition = FIRST_EDITION.iter().any(|name| folder.join(format!("{name}.ipynb")).exists());
    let is_apart = has_first_edition || folder.join(BESIDE_FIRST_EDITION).is_dir();
    if is_apart && !folder.join(FIRST_NOTEBOOK).exists() {
        format!("{BESIDE_FIRST_EDITION}/")
    } else {
        String::new()
    }
}

/// Adds the notebooks that the course lacks. All others stay as they are, and where they are.
pub fn put_in(folder: &Path) -> Result<()> {
    let place = place_in(folder);
    let folder = if place.is_empty() { folder } else { &folder.join(BESIDE_FIRST_EDITION) };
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
    if added > 0 && !place.is_empty() {
        tell("Your notebooks from the first edition are unchanged, one folder up, and still run.");
    }
    Ok(())
}
