//! Installs what is missing. A step is marked as done only at its end, so set-up can resume.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::json;

use super::home::{Home, JUPYTERLAB_VERSION, KERNEL_VERSION, lock_file, printed, put};
use super::source;
use crate::cli::terminal::tell;
use crate::error::require;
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
        let test = "import ensurepip, sys, venv; sys.exit(sys.version_info < (3, 11))";
        let names = ["python3", "python", "py", "python3.14", "python3.13", "python3.12", "python3.11"];
        let python = names
            .iter()
            .filter_map(|name| which::which(name).ok())
            .find(|path| printed(path, &["-I", "-c", test]).is_some());
        steps.push(Step::Jupyter { python: python.ok_or_else(|| Error::Input(NO_PYTHON.into()))? });
    }
    require!(which::which("cargo").and(which::which("rustc")).is_ok(), "{NO_RUST}");
    steps.extend(home.kernel().is_none().then_some(Step::Kernel));
    steps.extend((!is_done(&home.library())).then_some(Step::Library));
    Ok(steps)
}

fn is_done(folder: &Path) -> bool {
    folder.join("done").exists()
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
            Step::Library => "this library, compiled for the kernel, which also adds rust-src to your Rust (about a minute)".into(),
        }
    }

    fn take(&self, home: &Home) -> Result<()> {
        match self {
            Step::Jupyter { python } => {
                run(
                    "make a Python environment",
                    Command::new(python).args(["-I", "-m", "venv", "--clear"]).arg(home.environment()),
                )?;
                let package = format!("jupyterlab=={JUPYTERLAB_VERSION}.*");
                run(
                    "install JupyterLab",
                    home.python().args(["-m", "pip", "install", "--disable-pip-version-check", &package]),
                )?;
                put(&home.environment().join("done"), "")
            }
            Step::Kernel => {
                // The build is kept until it succeeds, so that an interrupted one goes on.
                let build = home.0.join("evcxr-build");
                let mut cargo = Command::new("cargo");
                cargo.args([
                    "install",
                    "--locked",
                    "--force",
                    &format!("evcxr_jupyter@{KERNEL_VERSION}"),
                    "--root",
                ]);
                run("compile the kernel", cargo.arg(home.kernel_root()).arg("--target-dir").arg(&build))?;
                std::fs::remove_dir_all(&build).map_err(Error::file("remove", &build))
            }
            Step::Library => {
                let library = home.library();
                remove_unused_libraries(home, &library);
                source::unpack(&library.join("source"))?;
                // Cells compile quickly, unoptimised. The library is compiled just once, so it can run quickly.
                put(&library.join(".cargo/config.toml"), "[profile.dev.package.\"*\"]\nopt-level = 2\n")?;
                // Once everything is downloaded, kernels never wait for the network again.
                configure_kernel(&library, false)?;
                run(
                    "start the kernel",
                    home.python().args(["-c", include_str!("warm_up.py")]).current_dir(&library),
                )?;
                configure_kernel(&library, true)?;
                put(&library.join("done"), "")
            }
        }
    }
}

/// Builds for another release or another Rust are large, and can be made again.
fn remove_unused_libraries(home: &Home, current: &Path) {
    let inside =
        |folder: &Path| std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_held = |path: PathBuf| {
        path.extension() == Some("lock".as_ref())
            && lock_file(&path).is_ok_and(|lock| lock.try_lock().is_err())
    };
    for folder in
        inside(&home.0).filter(|folder| folder != current && folder.join("source/src/puzzle").exists())
    {
        let is_library =
            folder.file_name().is_some_and(|name| name.to_string_lossy().starts_with("library-"));
        if is_library && folder.join("evcxr.toml").exists() && !inside(&folder).any(is_held) {
            _ = std::fs::remove_dir_all(folder);
        }
    }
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
    let source = json!(library.join("source").to_string_lossy()).to_string();
    let settings = include_str!("../../../notebooks/evcxr.toml").replace("\"..\"", &source);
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
