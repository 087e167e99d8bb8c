//! Starts a kernel in a folder where the library is already compiled.
//!
//! Two kernels in one folder would run each other's code. So each takes a free folder from a pool,
//! and a new one starts as a copy of the folder that set-up compiled in.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, io};

use walkdir::{DirEntry, WalkDir};

use super::home::{Home, is_done, lock_file, printed};
use crate::error::bail;
use crate::export::conversion::PROGRAM_VARIABLE;
use crate::{Error, Result};

pub fn run(home: &Home, connection: &Path) -> Result<ExitCode> {
    let library = home.library();
    let template = library.join("template");
    if !is_done(&library) {
        // This is set-up's own kernel, which compiles the template.
        return run_in(&template, home, &library, connection);
    }
    let (folder, _lock) = take_free_folder(&library)?;
    if !folder.exists() {
        copy_build(&template, &folder).map_err(Error::file("write", &folder))?;
    }
    run_in(&folder, home, &library, connection)
}

/// The first folder of the pool that no kernel is using, and the lock that keeps it.
fn take_free_folder(library: &Path) -> Result<(PathBuf, File)> {
    let mut number = 0;
    loop {
        let folder = library.join(format!("build-{number}"));
        let lock = lock_file(&folder.with_extension("lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => number += 1,
            _ => return Ok((folder, lock)),
        }
    }
}

fn run_in(folder: &Path, home: &Home, library: &Path, connection: &Path) -> Result<ExitCode> {
    let Some(program) = home.kernel() else { bail!("the kernel is not installed; run `hanoi lab`") };
    let mut kernel = Command::new(program);
    kernel.arg("--control_file").arg(connection);
    kernel.env("EVCXR_TMPDIR", folder).env("EVCXR_CONFIG_DIR", library);
    kernel.env(PROGRAM_VARIABLE, env::current_exe()?);
    // The kernel rewrites any description of itself that it finds here, so it is shown none.
    kernel.env("JUPYTER_PATH", library);
    if let Ok(paths) = env::join_paths(shared_library_folders()) {
        kernel.env("LD_LIBRARY_PATH", paths);
    }
    Ok(if kernel.status()?.success() { ExitCode::SUCCESS } else { ExitCode::from(2) })
}

/// Without Rust's own first, the kernel cannot load what it compiles when Rust and its folder share a parent.
fn shared_library_folders() -> Vec<PathBuf> {
    let standard_library = printed("rustc", &["--print", "target-libdir"]).map(PathBuf::from);
    let others = env::var_os("LD_LIBRARY_PATH");
    standard_library.into_iter().chain(others.iter().flat_map(env::split_paths)).collect()
}

/// Cargo goes by the files' times, so those are kept. Compiled libraries never change, and are shared.
fn copy_build(from: &Path, to: &Path) -> io::Result<()> {
    for entry in WalkDir::new(from).into_iter().filter_entry(is_reusable) {
        let entry = entry?;
        let original = entry.path();
        let copy = to.join(original.strip_prefix(from).map_err(io::Error::other)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy)?;
        } else if original.extension().is_some_and(|ending| ending == "rlib" || ending == "rmeta") {
            fs::hard_link(original, copy)?;
        } else {
            fs::copy(original, &copy)?;
            File::options().write(true).open(copy)?.set_modified(entry.metadata()?.modified()?)?;
        }
    }
    Ok(())
}

/// What was compiled for another kernel's cells is of no use.
fn is_reusable(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    name != "incremental" && !name.trim_start_matches("lib").starts_with("code_")
}
