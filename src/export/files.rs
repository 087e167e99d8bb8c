//! Writing files whole or not at all.
//!
//! Output is made in a draft folder beside its destination, and renamed into place when done.

use std::fs::{self, File};
use std::io::{BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempDir;

use super::failures;
use crate::error::require;
use crate::{Error, Result};

static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The draft folders that exist now. While this is held, no output is being moved into place.
pub fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A hidden folder for unfinished output, removed when dropped.
pub struct Draft(TempDir);

impl Draft {
    /// `folder` must exist. Errors name `output`, since that is what the user asked for.
    pub fn inside(folder: &Path, output: &Path) -> Result<Draft> {
        let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
        require!(
            folder.is_dir(),
            "cannot write {}: there is no folder {}",
            output.display(),
            folder.display()
        );
        let mut drafts = drafts();
        let draft = tempfile::Builder::new().prefix(".hanoi-draft-").tempdir_in(folder);
        let draft = draft.map_err(|error| Error::file("write", output)(error.kind().into()))?;
        drafts.push(draft.path().to_owned());
        Ok(Draft(draft))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        drafts().retain(|path| path != self.0.path());
    }
}

/// Has `make` create a file at a draft path with the same extension, then puts it at `path`.
pub fn replace(path: &Path, make: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    replace_silently(path, make).map_err(failures::printed)
}

fn replace_silently(path: &Path, make: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    let failed = || Error::file("write", path);
    refuse_dangling_link(path)?;
    // Through a link, it is the linked file that is replaced.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&target).ok();
    if let Some(old) = &old {
        require!(old.is_file(), "cannot write {}: it is a folder or a device, not a file", path.display());
        if old.permissions().readonly() {
            return Err(failed()(ErrorKind::PermissionDenied.into()));
        }
    }
    let draft = Draft::inside(target.parent().unwrap_or(Path::new(".")), path)?;
    let made = draft.path().join("draft").with_extension(extension(path));
    make(&made).map_err(Error::in_file("write", path))?;
    if let Some(old) = old {
        fs::set_permissions(&made, old.permissions()).map_err(failed())?;
    }
    let _moving = drafts();
    fs::rename(&made, &target).map_err(failed())
}

/// A link to nothing cannot be written through, and must not be replaced.
pub fn refuse_dangling_link(path: &Path) -> Result<()> {
    match fs::read_link(path) {
        Ok(target) if !path.exists() => Err(Error::Input(format!(
            "cannot write {}: it is a link to {}, which does not exist; remove the link, or choose another name",
            path.display(),
            target.display()
        ))),
        _ => Ok(()),
    }
}

/// Replaces `path` with what `write` writes.
pub fn write_with(path: &Path, write: impl FnOnce(&mut BufWriter<File>) -> Result<()>) -> Result<()> {
    replace(path, |draft| {
        let mut file = BufWriter::new(File::create(draft)?);
        write(&mut file)?;
        Ok(file.flush()?)
    })
}

pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    write_with(path, |file| Ok(file.write_all(contents.as_ref())?))
}

/// In lower case, without the dot.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Fails a save whose file name has an ending that names no format that fits.
pub fn unknown_format(path: &Path, endings: &str) -> Error {
    let message = format!("cannot tell what to write in {}: end its name with {endings}", path.display());
    failures::printed(Error::Input(message))
}
