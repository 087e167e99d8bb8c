//! The notebooks and the library's source travel inside the program, so no checkout is needed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use include_dir::{Dir, File, include_dir};

use super::home::put;
use crate::cli::terminal::tell;
use crate::numbers::counted;
use crate::{Error, Result};

static NOTEBOOKS: Dir = include_dir!("$CARGO_MANIFEST_DIR/notebooks");
static SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");
const MANIFEST: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml"));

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

pub fn unpack_library(folder: &Path) -> Result<()> {
    put(&folder.join("Cargo.toml"), MANIFEST)?;
    let source = folder.join("src");
    std::fs::create_dir_all(&source)
        .and_then(|()| SOURCE.extract(&source))
        .map_err(Error::file("write", &source))
}

/// Changes whenever the library, or the compiler for it, does.
pub fn fingerprint(compiler: impl Hash) -> u64 {
    fn files(folder: &'static Dir) -> Vec<&'static File<'static>> {
        folder.files().chain(folder.dirs().flat_map(files)).collect()
    }
    let mut hasher = DefaultHasher::new();
    (compiler, MANIFEST).hash(&mut hasher);
    files(&SOURCE).iter().for_each(|file| file.contents().hash(&mut hasher));
    hasher.finish()
}
