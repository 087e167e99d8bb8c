//! The library's source travels inside the program, to be compiled for the kernel.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use include_dir::{Dir, File, include_dir};

use crate::export::files;
use crate::{Error, Result};

static SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");
const MANIFEST: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml"));
/// A copy of `src/traced/Cargo.toml`, which a package archive cannot contain.
const TRACED_MANIFEST: &str = include_str!("traced_manifest.toml");

pub fn unpack(folder: &Path) -> Result<()> {
    let source = folder.join("src");
    fs::create_dir_all(&source).map_err(Error::file("make the folder", &source))?;
    SOURCE.extract(&source).map_err(Error::file("write", &source))?;
    let traced = source.join("traced");
    fs::create_dir_all(&traced).map_err(Error::file("make the folder", &traced))?;
    files::write(&traced.join("Cargo.toml"), TRACED_MANIFEST)?;
    files::write(&folder.join("Cargo.toml"), MANIFEST)
}

/// Changes whenever the library, or the compiler for it, does.
pub fn fingerprint(compiler: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    (compiler, MANIFEST).hash(&mut hasher);
    for file in files_under(&SOURCE) {
        file.contents().hash(&mut hasher);
    }
    hasher.finish()
}

fn files_under(folder: &'static Dir) -> Vec<&'static File<'static>> {
    folder.files().chain(folder.dirs().flat_map(files_under)).collect()
}
