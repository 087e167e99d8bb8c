//! The folder that holds everything the lab installs. Deleting it undoes the set-up.

use std::env::consts::EXE_SUFFIX;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::source;
use crate::error::require;
use crate::{Error, Result};

pub const KERNEL_VERSION: &str = "0.22.0";
pub const JUPYTERLAB_VERSION: &str = "4.7";

pub struct Home(pub PathBuf);

impl Home {
    pub fn find() -> Result<Home> {
        let chosen = std::env::var_os("HANOI_LAB_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let path = chosen.or(dirs::cache_dir().map(|cache| cache.join("hanoi-lab")));
        let path =
            path.ok_or_else(|| Error::Input("there is no cache folder; set HANOI_LAB_HOME to one".into()))?;
        let path = std::path::absolute(path)?;
        require!(
            !path.to_string_lossy().contains(' '),
            "the Rust kernel cannot load code from a path with a space, such as {}; set HANOI_LAB_HOME to a new folder without one",
            path.display()
        );
        Ok(Home(path))
    }

    pub fn environment(&self) -> PathBuf {
        self.0.join(format!("jupyterlab-{JUPYTERLAB_VERSION}"))
    }

    /// Jupyter's settings, and its description of the kernel.
    pub fn jupyter(&self) -> PathBuf {
        self.0.join("jupyter")
    }

    /// The private Python, which sees the lab's kernel ahead of any of the user's own.
    pub fn python(&self) -> Command {
        let mut python = Command::new(self.environment().join(if cfg!(windows) {
            "Scripts/python.exe"
        } else {
            "bin/python"
        }));
        // Isolated, so that a student's `random.py` in the course folder is not taken for Python's own.
        python.arg("-I").env("JUPYTER_PATH", self.jupyter()).env("JUPYTER_CONFIG_DIR", self.jupyter());
        python
    }

    pub fn kernel_root(&self) -> PathBuf {
        self.0.join(format!("evcxr-{KERNEL_VERSION}"))
    }

    /// The kernel that was installed here, or the same version among the user's own programs.
    pub fn kernel(&self) -> Option<PathBuf> {
        let own = self.kernel_root().join(format!("bin/evcxr_jupyter{EXE_SUFFIX}"));
        let is_listed = || {
            printed("cargo", &["install", "--list"])
                .is_some_and(|list| list.contains(&format!("evcxr_jupyter v{KERNEL_VERSION}:")))
        };
        own.exists().then_some(own).or_else(|| which::which("evcxr_jupyter").ok().filter(|_| is_listed()))
    }

    /// This release's library and its builds. Another release, or another Rust, gets another folder.
    pub fn library(&self) -> PathBuf {
        let compiler = printed("rustc", &["--version"]);
        self.0.join(format!("library-{:016x}", source::fingerprint(compiler)))
    }
}

/// What a program prints, if it is there and succeeds.
pub fn printed(program: impl AsRef<std::ffi::OsStr>, arguments: &[&str]) -> Option<String> {
    let output =
        Command::new(program).args(arguments).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().into())
}

/// Writes a file of the lab's own, making its folder first.
pub fn put(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    std::fs::create_dir_all(path.parent().unwrap_or(path))
        .map_err(Error::file("make the folder for", path))?;
    crate::export::files::write(path, contents)
}

/// Whether set-up has finished what belongs in a folder.
pub fn is_done(folder: &Path) -> bool {
    folder.join("done").exists()
}

pub fn mark_done(folder: &Path) -> Result<()> {
    put(&folder.join("done"), "")
}

/// A file to take turns by. Its lock ends with the process, however that ends.
pub fn lock_file(path: &Path) -> Result<File> {
    std::fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| File::create(path))
        .map_err(Error::file("write", path))
}
