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
use crate::{Error, Format, Result};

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

/// Replaces `path` with what `write` writes, in whichever of the formats its ending names.
pub fn save(
    path: &Path,
    choices: &'static [Format],
    write: impl FnOnce(&mut BufWriter<File>, Format) -> Result<()>,
) -> Result<()> {
    let format = choose_format(path, choices).map_err(failures::printed)?;
    replace(path, |file| write(file, format)).map_err(failures::printed)
}

/// Replaces `path` with these contents, whatever its ending.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    replace(path, |file| Ok(file.write_all(contents.as_ref())?)).map_err(failures::printed)
}

/// The one of the formats that the file's ending names.
pub fn choose_format(path: &Path, choices: &'static [Format]) -> Result<Format> {
    let format = Format::of(path).filter(|format| choices.contains(format));
    format.ok_or_else(|| Error::WrongEnding { path: path.to_owned(), choices })
}

fn replace(path: &Path, write: impl FnOnce(&mut BufWriter<File>) -> Result<()>) -> Result<()> {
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
    let new = draft.path().join("draft");
    create(&new, write).map_err(Error::in_file("write", path))?;
    if let Some(old) = old {
        fs::set_permissions(&new, old.permissions()).map_err(failed())?;
    }
    let _moving = drafts();
    fs::rename(&new, &target).map_err(failed())
}

fn create(path: &Path, write: impl FnOnce(&mut BufWriter<File>) -> Result<()>) -> Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    write(&mut file)?;
    Ok(file.flush()?)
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
