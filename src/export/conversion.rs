//! PNG and PDF for a build that lacks their features, as a notebook's does: the `hanoi` program makes them.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::error::{bail, require};
use crate::view::Picture;
use crate::{Error, Format, Result};

/// The environment variable in which `hanoi lab` tells a kernel where the program is.
pub const PROGRAM_VARIABLE: &str = "HANOI_LAB_PROGRAM";

#[cfg_attr(all(feature = "png", feature = "pdf"), expect(dead_code, reason = "this build draws both itself"))]
pub fn write(picture: &Picture, mut out: impl Write, format: Format) -> Result<()> {
    let Some(program) = std::env::var_os(PROGRAM_VARIABLE) else {
        bail!(
            "a .{format} file needs a notebook that was opened with `hanoi lab`, or this library's feature \
             \"{format}\"; .svg needs neither"
        );
    };
    let mut command = Command::new(&program);
    command.args(["convert", &format.to_string()]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().map_err(Error::file("run", program.as_ref()))?;
    // If the program stops reading, its own message says why.
    _ = serde_json::to_writer(child.stdin.take().expect("it is piped"), picture);
    let output = child.wait_with_output()?;
    let message = String::from_utf8_lossy(&output.stderr);
    require!(
        output.status.success(),
        "cannot make a .{format} file: {}",
        message.trim().trim_start_matches("error: ")
    );
    Ok(out.write_all(&output.stdout)?)
}
