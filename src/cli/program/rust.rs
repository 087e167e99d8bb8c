//! Compiles a single Rust file so that it prints its trace.

use std::path::Path;
use std::process::Command;

pub fn command(_: &Path, _: &str, _: Option<&str>, _: &Path) -> crate::Result<Command> {
    crate::error::bail!("a .rs file cannot be traced yet")
}
