//! Starts a kernel in a folder where the library is already compiled.
//!
//! Two kernels in one folder would run each other's code. So each takes a free folder from a pool,
//! and a new one starts as a copy of the folder that set-up compiled in.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Command, ExitCode};

use walkdir::WalkDir;

use super::home::{Home, lock_file, printed};
use crate::{Error, Result};

pub fn run(home: &Home, connection: &Path) -> Result<ExitCode> {
    let library = home.library();
    let (template, mut folder) = (library.join("template"), library.join("template"));
    let mut turn = None;
    for number in (0..).take_while(|_| library.join("done").exists()) {
        let lock = lock_file(&library.join(format!("build-{number}.lock")))?;
        if !matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)) {
            (folder, turn) = (library.join(format!("build-{number}")), Some(lock));
            break;
        }
    }
    if turn.is_some() && !folder.exists() {
        copy_build(&template, &folder).map_err(Error::file("write", &folder))?;
    }

    let missing = || Error::Input("the kernel is not installed; run `hanoi lab`".into());
    let mut kernel = Command::new(home.kernel().ok_or_else(missing)?);
    kernel
        .arg("--control_file")
        .arg(connection)
        .env("EVCXR_TMPDIR", &folder)
        .env("EVCXR_CONFIG_DIR", &library);
    // The kernel rewrites any description of itself that it finds here, so it is shown none.
    kernel.env("JUPYTER_PATH", &library);
    // Without this, it cannot load what it compiles when Rust and its folder share a parent.
    let standard_library = printed("rustc", &["--print", "target-libdir"]).into_iter().map(Into::into);
    let others: Vec<_> = std::env::var_os("LD_LIBRARY_PATH").iter().flat_map(std::env::split_paths).collect();
    kernel.envs(std::env::join_paths(standard_library.chain(others)).map(|paths| ("LD_LIBRARY_PATH", paths)));
    Ok(if kernel.status()?.success() { ExitCode::SUCCESS } else { ExitCode::from(2) })
}

/// Cargo goes by the files' times, so those are kept. Compiled libraries never change, and are shared.
fn copy_build(from: &Path, to: &Path) -> io::Result<()> {
    let is_wanted =
        |name: &str| name != "incremental" && !name.trim_start_matches("lib").starts_with("code_");
    for entry in
        WalkDir::new(from).into_iter().filter_entry(|entry| is_wanted(&entry.file_name().to_string_lossy()))
    {
        let entry = entry?;
        let (original, copy) =
            (entry.path(), to.join(entry.path().strip_prefix(from).map_err(io::Error::other)?));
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
