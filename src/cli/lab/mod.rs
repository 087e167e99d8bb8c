//! `hanoi lab`

mod course;
mod home;
mod kernel;
mod setup;
mod source;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use home::Home;

use super::terminal::tell;
use crate::{Error, Result};

/// Set up the notebook course, and open it in JupyterLab
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi lab                     the course, in the folder hanoi-course
  hanoi lab week-3 --no-launch  only set up, say the night before class
  hanoi lab -- --port 9000      pass options on to Jupyter

It needs Python 3.11 or later, and Rust. The first run needs the network and 10 to 20 minutes; later
ones need neither. What it installs goes in one folder, which HANOI_LAB_HOME can choose.")]
pub struct Lab {
    /// Where the notebooks go. One that is already there is never replaced
    #[arg(value_name = "DIR", default_value = "hanoi-course")]
    folder: PathBuf,
    /// Stop after setting up
    #[arg(long)]
    no_launch: bool,
    /// Jupyter starts each kernel through this
    #[arg(long, hide = true, value_name = "CONNECTION_FILE")]
    kernel: Option<PathBuf>,
    /// Options for `jupyter lab`
    #[arg(last = true, value_name = "JUPYTER_OPTION")]
    jupyter: Vec<OsString>,
}

impl Lab {
    pub fn run(self) -> Result<ExitCode> {
        let home = Home::find()?;
        if let Some(connection) = &self.kernel {
            return kernel::run(&home, connection);
        }
        let steps = setup::plan(&home)?;
        course::put_in(&self.folder)?;
        setup::carry_out(&home, steps)?;
        if self.no_launch {
            tell(&format!("Ready. To open the course: hanoi lab {:?}", self.folder));
            return Ok(ExitCode::SUCCESS);
        }
        tell("Starting JupyterLab. To stop it, save your notebooks and press Ctrl-C here.");
        let mut jupyter = home.python();
        // Its settings are its own, so the token is on whatever the user's other Jupyter does.
        jupyter.args(["-m", "jupyterlab", "-y", "--allow-root", "--ip=127.0.0.1"]);
        jupyter.arg("--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate");
        // Once a notebook has been opened, Jupyter goes on where the student left off.
        let place = course::place_in(&self.folder);
        if !self.folder.join(&place).join(".ipynb_checkpoints").exists() {
            jupyter.arg(format!("--LabApp.default_url=/lab/tree/{place}{}", course::FIRST_NOTEBOOK));
        }
        jupyter.args(self.jupyter).current_dir(&self.folder);
        hand_over(&mut jupyter).map_err(Error::file("start", Path::new("JupyterLab")))
    }
}

/// Lets a program take this one's place, so that it alone gets Ctrl-C.
fn hand_over(command: &mut Command) -> std::io::Result<ExitCode> {
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(command));
    #[cfg(not(unix))]
    Ok(if command.status()?.success() { ExitCode::SUCCESS } else { ExitCode::from(2) })
}
