//! Installs what is missing. A step is marked as done only at its end, so set-up can resume.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::json;

use super::home::{Home, JUPYTERLAB_VERSION, KERNEL_VERSION, is_done, lock_file, mark_done, printed, put};
use super::source;
use crate::cli::terminal::tell;
use crate::error::{bail, require};
use crate::{Error, Result};

const NO_PYTHON: &str = "the lab needs Python 3.11 or later with its venv module, and found none. Install it with \
                         `sudo apt install python3 python3-venv`, with `brew install python`, or from python.org";
const NO_RUST: &str =
    "the notebooks are Rust, so the lab needs cargo and rustc on your PATH. Install them from rustup.rs";

pub enum Step {
    Jupyter { python: PathBuf },
    Kernel,
    Library,
}

/// The steps that are still needed. It fails at once if one could not work.
pub fn plan(home: &Home) -> Result<Vec<Step>> {
    let mut steps = Vec::new();
    if !is_done(&home.environment()) || !Path::new(home.python().get_program()).exists() {
        let Some(python) = find_python() else { bail!("{NO_PYTHON}") };
        steps.push(Step::Jupyter { python });
    }
    require!(which::which("cargo").is_ok() && which::which("rustc").is_ok(), "{NO_RUST}");
    if home.kernel().is_none() {
        steps.push(Step::Kernel);
    }
    if !is_done(&home.library()) {
        steps.push(Step::Library);
    }
    Ok(steps)
}

fn find_python() -> Option<PathBuf> {
    let test = "import ensurepip, sys, venv; sys.exit(sys.version_info < (3, 11))";
    let names = ["python3", "python", "py", "python3.14", "python3.13", "python3.12", "python3.11"];
    let mut installed = names.iter().filter_map(|name| which::which(name).ok());
    installed.find(|python| printed(python, &["-I", "-c", test]).is_some())
}

pub fn carry_out(home: &Home, mut steps: Vec<Step>) -> Result<()> {
    let turn = lock_file(&home.0.join("setup.lock"))?;
    if turn.try_lock().is_err() {
        tell("Waiting for another `hanoi lab` to finish setting up.");
        turn.lock()?;
        steps = plan(home)?;
    }
    if !steps.is_empty() {
        tell(&format!("Setting up in {}:", home.0.display()));
        steps.iter().for_each(|step| tell(&format!("  - {}", step.description())));
        tell("This is slow only the first time. If it is interrupted, run the same command to go on.");
    }
    describe_kernel(home)?;
    for (number, step) in (1..).zip(&steps) {
        tell(&format!("\n[{number}/{}] {}", steps.len(), step.description()));
        step.take(home)?;
    }
    Ok(())
}

impl Step {
    fn description(&self) -> String {
        match self {
            Step::Jupyter { .. } => format!("JupyterLab {JUPYTERLAB_VERSION}, in a private Python environment (about a minute)"),
            Step::Kernel => format!("the Rust kernel, evcxr_jupyter {KERNEL_VERSION}, compiled from source (5 to 15 minutes)"),
            Step::Library => "this library, compiled for the kernel, which also adds rust-src to your Rust (1 to 3 minutes)".into(),
        }
    }

    fn take(&self, home: &Home) -> Result<()> {
        match self {
            Step::Jupyter { python } => install_jupyter(home, python),
            Step::Kernel => install_kernel(home),
            Step::Library => compile_library(home),
        }
    }
}

fn install_jupyter(home: &Home, python: &Path) -> Result<()> {
    let mut venv = Command::new(python);
    venv.args(["-I", "-m", "venv", "--clear"]).arg(home.environment());
    run("make a Python environment", &mut venv)?;

    let mut pip = home.python();
    pip.args(["-m", "pip", "install", "--disable-pip-version-check"]);
    pip.arg(format!("jupyterlab=={JUPYTERLAB_VERSION}.*"));
    run("install JupyterLab", &mut pip)?;
    mark_done(&home.environment())
}

fn install_kernel(home: &Home) -> Result<()> {
    // The build is kept until it succeeds, so that an interrupted one goes on.
    let build = home.0.join("evcxr-build");
    let mut cargo = Command::new("cargo");
    cargo.args(["install", "--locked", "--force", &format!("evcxr_jupyter@{KERNEL_VERSION}")]);
    cargo.arg("--root").arg(home.kernel_root()).arg("--target-dir").arg(&build);
    run("compile the kernel", &mut cargo)?;
    std::fs::remove_dir_all(&build).map_err(Error::file("remove", &build))
}

fn compile_library(home: &Home) -> Result<()> {
    let library = home.library();
    remove_unused_libraries(home, &library);
    source::unpack(&library.join("source"))?;
    // Cells compile quickly, unoptimised. The library is compiled just once, so it can run quickly.
    put(&library.join(".cargo/config.toml"), "[profile.dev.package.\"*\"]\nopt-level = 2\n")?;
    configure_kernel(&library, false)?;
    run("start the kernel", home.python().args(["-c", include_str!("warm_up.py")]).current_dir(&library))?;
    // Now that everything is downloaded, kernels never wait for the network again.
    configure_kernel(&library, true)?;
    mark_done(&library)
}

/// Builds for another release or another Rust are large, and can be made again.
fn remove_unused_libraries(home: &Home, current: &Path) {
    for folder in paths_in(&home.0) {
        if folder != current && is_library(&folder) && !paths_in(&folder).any(is_held_lock) {
            // One that cannot be removed only takes up room.
            std::fs::remove_dir_all(folder).ok();
        }
    }
}

fn is_library(folder: &Path) -> bool {
    folder.file_name().is_some_and(|name| name.to_string_lossy().starts_with("library-"))
        && folder.join("source/src/puzzle").exists()
        && folder.join("evcxr.toml").exists()
}

fn is_held_lock(path: PathBuf) -> bool {
    path.extension() == Some("lock".as_ref()) && lock_file(&path).is_ok_and(|lock| lock.try_lock().is_err())
}

/// Those that can be read.
fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Programs show their own progress, on standard error.
fn run(purpose: &str, command: &mut Command) -> Result<()> {
    let status = command
        .stdout(std::io::stderr())
        .status()
        .map_err(Error::file("run", command.get_program().as_ref()))?;
    require!(
        status.success(),
        "could not {purpose}; the reason is above. Once that is mended, run the same command to go on"
    );
    Ok(())
}

/// Every notebook can then start with `use hanoi_lab::*;`.
fn configure_kernel(library: &Path, is_offline: bool) -> Result<()> {
    // These are the checkout's settings, with the unpacked library in place of the folder above.
    let quoted = |folder: &str| json!(library.join(folder).to_string_lossy()).to_string();
    let settings = include_str!("../../../notebooks/evcxr.toml")
        .replace("\"..\"", &quoted("source"))
        .replace("\"../src/traced\"", &quoted("source/src/traced"));
    put(
        &library.join("evcxr.toml"),
        settings.replace("offline_mode = false", &format!("offline_mode = {is_offline}")),
    )
}

/// Written each time, because this program may have moved.
fn describe_kernel(home: &Home) -> Result<()> {
    let kernel = json!({
        "argv": [std::env::current_exe()?.to_string_lossy(), "lab", "--kernel", "{connection_file}"],
        "display_name": "Rust",
        "language": "rust",
        "interrupt_mode": "message",
    });
    put(&home.jupyter().join("kernels/rust/kernel.json"), kernel.to_string())?;
    let no_news = json!({ "disabledExtensions": { "@jupyterlab/apputils-extension:announcements": true } });
    put(&home.jupyter().join("labconfig/page_config.json"), no_news.to_string())
}
