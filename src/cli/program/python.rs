//! Runs a Python file under our tracer, on the user's own Python.

use std::fs;
use std::path::Path;
use std::process::Command;

use include_dir::{Dir, include_dir};

use crate::error::bail;
use crate::view::Work;
use crate::{Error, Result};

static TRACER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/cli/program/tracer");
/// On Windows, `python3` is often only a link to the app store.
const NAMES: [&str; 3] =
    if cfg!(windows) { ["py", "python", "python3"] } else { ["python3", "python", "py"] };

pub fn command(path: &Path, source: &str, call: Option<&str>, folder: &Path) -> Result<Command> {
    tracer(&[], path, source, call, folder)
}

pub fn counting_command(work: Work, path: &Path, source: &str, call: &str, folder: &Path) -> Result<Command> {
    tracer(&["--count", &work.to_string()], path, source, Some(call), folder)
}

fn tracer(options: &[&str], path: &Path, source: &str, call: Option<&str>, folder: &Path) -> Result<Command> {
    let Some(python) = NAMES.iter().find_map(|name| which::which(name).ok()) else {
        bail!(
            "a .py file needs Python 3.9 or later, and there is none on your PATH; install it from python.org"
        );
    };
    let copy = folder.join("source.txt");
    fs::write(&copy, source)
        .and_then(|()| TRACER.extract(folder))
        .map_err(Error::file("write in", folder))?;
    let mut command = Command::new(python);
    command.arg(folder.join("tracer.py")).args(options).arg(path).arg(copy).args(call);
    Ok(command)
}
