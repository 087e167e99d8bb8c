//! Runs rustc on a program's text, and gives its errors in the user's own terms.

use std::fs::{self, File};
use std::path::{Path, PathBuf, absolute};
use std::process::Command;

use crate::error::bail;
use crate::{Error, Result};

/// The first that a file compiles in is taken.
pub const EDITIONS: [&str; 2] = ["2024", "2021"];
/// What rustc calls a file that it reads from standard input.
const NAME_OF_INPUT: &str = "<anon>";

/// Whether it compiled, or else what rustc said.
type Verdict = std::result::Result<(), String>;

pub struct Compiler<'a> {
    rustc: PathBuf,
    /// The user's file.
    path: &'a Path,
    pub folder: PathBuf,
}

impl<'a> Compiler<'a> {
    pub fn find(path: &'a Path, folder: &Path) -> Result<Compiler<'a>> {
        let Ok(rustc) = which::which("rustc") else {
            bail!("a .rs file needs rustc, and there is none on your PATH; install it from rustup.rs");
        };
        Ok(Compiler { rustc, path, folder: absolute(folder)? })
    }

    pub fn program(&self) -> PathBuf {
        self.folder.join("program").with_extension(std::env::consts::EXE_EXTENSION)
    }

    pub fn build(&self, code: &str, edition: &str, options: &[&str]) -> Result<Verdict> {
        let settings = ["-C", "overflow-checks=on", "-C", "strip=debuginfo", "--error-format=short"];
        self.run(code, edition, &[&settings, options].concat())
    }

    /// Fails with rustc's own message if the code compiles in none.
    pub fn edition_of(&self, source: &str, crate_type: &str) -> Result<&'static str> {
        let mut newest_failure = None;
        for edition in EDITIONS {
            match self.run(source, edition, &["--crate-type", crate_type, "--emit=obj"])? {
                Ok(()) => return Ok(edition),
                Err(messages) => _ = newest_failure.get_or_insert(messages),
            }
        }
        let name = self.path.display().to_string();
        let messages = newest_failure.unwrap_or_default().replace(NAME_OF_INPUT, &name);
        bail!("{name} does not compile:\n\n{}", messages.trim_end())
    }

    /// `variables` declares those that the call may use.
    pub fn check_call(&self, source: &str, variables: &str, call: &str, edition: &str) -> Result<()> {
        let code = format!("{source}\nconst _: fn() = || {{ {variables} _ = {call}\n; }};");
        let options = ["--crate-type=lib", "--emit=metadata", "--error-format=short"];
        if let Err(messages) = self.run(&code, edition, &options)? {
            bail!("--call {call:?} does not compile: {}", first_error(&messages));
        }
        Ok(())
    }

    /// The code comes through standard input, so that `include_str!` looks beside the user's file.
    fn run(&self, code: &str, edition: &str, options: &[&str]) -> Result<Verdict> {
        let input = self.folder.join("input.rs");
        fs::write(&input, code).map_err(Error::file("write", &input))?;
        let mut rustc = Command::new(&self.rustc);
        rustc.args(["-", "--crate-name=program", "--allow=warnings", "--edition", edition]).args(options);
        rustc.arg("-o").arg(self.program()).stdin(File::open(&input)?);
        rustc.current_dir(absolute(self.path)?.parent().unwrap_or(&self.folder));
        let output = rustc.output().map_err(Error::file("run", &self.rustc))?;
        let messages = String::from_utf8_lossy(&output.stderr).into_owned();
        Ok(if output.status.success() { Ok(()) } else { Err(messages) })
    }
}

/// From rustc's short messages, without its place, which is in code that the user has not seen.
pub fn first_error(messages: &str) -> &str {
    let after_place = messages.lines().find_map(|line| line[line.find("error")?..].split_once(": "));
    after_place.map_or(messages, |(_, message)| message)
}
