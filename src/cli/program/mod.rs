//! A user's program in place of a number of disks: runs it, and takes its trace.
//!
//! `python` and `rust` each prepare a command that prints events, and `watch` runs that. For a plot they
//! prepare one that only counts, and `counting` runs that.

mod counting;
mod python;
mod rust;
mod watch;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytes;
use serde_json::json;

use super::options::refuse;
use crate::error::{bail, require};
use crate::export::files::Draft;
use crate::trace::jsonl::{TraceReader, VERSION};
use crate::view::{Series, TRIED, Work};
use crate::words::Phrase;
use crate::{Error, Result};

/// In bytes.
const LONGEST_SOURCE: u64 = 500_000;

#[derive(Clone)]
pub struct Program {
    pub path: PathBuf,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, strum::EnumString, strum::Display)]
#[strum(ascii_case_insensitive)]
enum Kind {
    #[strum(serialize = "py", to_string = "python")]
    Python,
    #[strum(serialize = "rs", to_string = "rust")]
    Rust,
    #[strum(to_string = "jsonl")]
    Trace,
}

impl Program {
    /// If the name has the ending of one.
    pub fn named(name: &str) -> Option<Program> {
        let path = PathBuf::from(name);
        Some(Program { kind: path.extension()?.to_str()?.parse().ok()?, path })
    }

    /// Gives the reader all that the program does or, with a `call`, all that this does.
    pub fn trace(&self, call: Option<&str>, reader: &mut TraceReader) -> Result<()> {
        let file = File::open(&self.path).map_err(Error::file("read", &self.path))?;
        if self.kind == Kind::Trace {
            refuse("--call", call.is_some(), "a trace has run already; leave it out")?;
            return reader.take_all(file).map_err(Error::in_file("read", &self.path));
        }
        let source = self.source(file)?;
        let folder = private_folder()?;
        let command = match self.kind {
            Kind::Python => python::command(&self.path, &source, call, folder.path())?,
            _ => rust::command(&self.path, &source, call, folder.path())?,
        };
        let (language, source) = (json!(self.kind.to_string()), json!(source));
        reader.take(&format!(r#"{{"trace":{VERSION},"language":{language},"source":{source}}}"#))?;
        let has_succeeded = watch::run(command, reader)?;

        let name = self.path.display();
        require!(has_succeeded || reader.has_events(), "cannot run {name}; the reason is above");
        require!(
            reader.has_calls_or_failure(),
            "{name} calls none of its own functions; say which call to watch, as in --call \"fib(5)\""
        );
        Ok(())
    }

    /// The calls or the depth of `call`, for each n from 0 to `last`.
    pub fn count(&self, work: Work, call: &str, last: u32) -> Result<Series> {
        TRIED.check(u128::from(last) + 1)?;
        let name = self.path.display();
        require!(self.kind != Kind::Trace, "{name} is the trace of one run; a plot needs a .py or .rs file");
        let source = self.source(File::open(&self.path).map_err(Error::file("read", &self.path))?)?;
        let folder = private_folder()?;
        let command = match self.kind {
            Kind::Python => python::counting_command(work, &self.path, &source, call, folder.path())?,
            _ => rust::counting_command(&self.path, &source, call, folder.path())?,
        };
        let outcomes = counting::run(&command, last, &self.path, folder.path())?;

        if !outcomes.iter().flatten().any(|counts| counts.calls > 0 || counts.depth > 0) {
            match outcomes.into_iter().find_map(|outcome| outcome.err()) {
                Some(failure) => bail!("--call {call:?} gives no count for any n: {}", Phrase::from(failure)),
                None => bail!("--call {call:?} calls none of the functions in {name}"),
            }
        }
        let counts = outcomes.into_iter().map(|outcome| work.count_in(outcome));
        Ok(Series::new(call.trim().into(), (0..).zip(counts)))
    }

    fn source(&self, file: File) -> Result<String> {
        let (mut bytes, name) = (Vec::new(), self.path.display());
        let mut decoded = DecodeReaderBytes::new(file).take(LONGEST_SOURCE + 1);
        let length = decoded.read_to_end(&mut bytes).map_err(Error::file("read", &self.path))?;
        require!(length as u64 <= LONGEST_SOURCE, "{name} is larger than the limit of 500 kB");
        let text = String::from_utf8(bytes)
            .map_err(|_| Error::Input(format!("{name} is not UTF-8; save it as that")))?;
        Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
    }
}

/// It holds a copy of the program, which other users must not read.
fn private_folder() -> Result<Draft> {
    let folder = Draft::inside(&std::env::temp_dir(), Path::new("a temporary folder"))?;
    #[cfg(unix)]
    std::fs::set_permissions(folder.path(), std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    Ok(folder)
}
