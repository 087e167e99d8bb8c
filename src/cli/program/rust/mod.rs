//! Compiles a single Rust file so that it prints its trace.

mod compiler;
mod rewrite;

use std::fs;
use std::path::Path;
use std::process::Command;

use compiler::{Compiler, EDITIONS};

use crate::error::bail;
use crate::{Error, Result};

/// The files of the module that is added to the program.
const RUNTIME: [(&str, &str); 5] = [
    ("mod.rs", include_str!("runtime/mod.rs")),
    ("sink.rs", include_str!("runtime/sink.rs")),
    ("shown.rs", include_str!("../../../trace/shown.rs")),
    ("probe/mod.rs", include_str!("../../../trace/probe/mod.rs")),
    ("probe/ways.rs", include_str!("../../../trace/probe/ways.rs")),
];

pub fn command(path: &Path, source: &str, call: Option<&str>, folder: &Path) -> Result<Command> {
    let compiler = Compiler::find(path, folder)?;
    let source = rewrite::without_library_lines(source);
    let runtime = write_runtime(&compiler.folder.join("runtime"))?;
    let name = path.display();
    let Ok(file) = syn::parse_file(&source) else {
        compiler.edition_of(&source, "lib")?;
        bail!("{name} compiles, but has syntax that cannot be traced");
    };
    let call = call.map(|call| call.trim().trim_end_matches(';'));
    let main = call.map(parse_call).transpose()?;
    if call.is_none() && !rewrite::has_main(&file) {
        compiler.edition_of(&source, "lib")?;
        bail!("{name} has no main function; say which call to watch, as in --call \"fib(5)\"");
    }
    let traced = |reports_changes| rewrite::traced(file.clone(), main.as_ref(), &runtime, reports_changes);

    // Usually this is the only run of the compiler. The others find out why it failed.
    if compiler.build(&traced(true), EDITIONS[0], &[])?.is_ok() {
        return Ok(Command::new(compiler.program()));
    }
    let edition = compiler.edition_of(&source, if call.is_some() { "lib" } else { "bin" })?;
    if let Some(call) = call {
        compiler.check_call(&source, call, edition)?;
    }
    // If it has not compiled by now, it forbids a lint, or a variable was read where it was borrowed.
    let mut failure = String::new();
    for reports_changes in [true, false] {
        match compiler.build(&traced(reports_changes), edition, &["--cap-lints", "allow"])? {
            Ok(()) => return Ok(Command::new(compiler.program())),
            Err(messages) => failure = messages,
        }
    }
    bail!("{name} compiles, but not when it is traced: {}", compiler::first_error(&failure))
}

fn parse_call(call: &str) -> Result<syn::Expr> {
    let Ok(expression) = syn::parse_str(call) else {
        bail!("--call {call:?} is not a Rust expression; write one such as \"fib(5)\"");
    };
    Ok(expression)
}

/// Gives the path of the module.
fn write_runtime(folder: &Path) -> Result<String> {
    fs::create_dir_all(folder.join("probe")).map_err(Error::file("make the folder", folder))?;
    for (name, code) in RUNTIME {
        fs::write(folder.join(name), code).map_err(Error::file("write in", folder))?;
    }
    Ok(folder.join("mod.rs").to_string_lossy().into_owned())
}
