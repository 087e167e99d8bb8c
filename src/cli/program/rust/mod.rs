//! Compiles a single Rust file so that it prints its trace, or counts its calls.

mod compiler;
mod rewrite;

use std::fs;
use std::path::Path;
use std::process::Command;

use compiler::{Compiler, EDITIONS};
use quote::ToTokens;

use crate::error::{bail, require};
use crate::{Error, Result};

/// The files of the module that is added to the program, besides its `mod.rs`.
const RUNTIME: [(&str, &str); 4] = [
    ("sink.rs", include_str!("runtime/sink.rs")),
    ("shown.rs", include_str!("../../../trace/shown.rs")),
    ("probe/mod.rs", include_str!("../../../trace/probe/mod.rs")),
    ("probe/ways.rs", include_str!("../../../trace/probe/ways.rs")),
];

/// What differs between a program that is traced and one that is counted.
struct Purpose {
    runtime_mod: &'static str,
    /// Statements that come before the call: what they declare, and then how they set it.
    variables: &'static str,
    settings: &'static str,
    rustc_options: &'static [&'static str],
}

const TRACING: Purpose =
    Purpose { runtime_mod: include_str!("runtime/mod.rs"), variables: "", settings: "", rustc_options: &[] };

const COUNTING: Purpose = Purpose {
    runtime_mod: include_str!("runtime/counting.rs"),
    variables: "let mut n = 0;",
    settings: "crate::__tracer::set_n(&mut n);",
    rustc_options: &["-C", "opt-level=1"],
};

pub fn command(path: &Path, source: &str, call: Option<&str>, folder: &Path) -> Result<Command> {
    compile(&TRACING, path, source, call, folder)
}

pub fn counting_command(path: &Path, source: &str, call: &str, folder: &Path) -> Result<Command> {
    let mut words = call.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    require!(words.any(|word| word == "n"), "--call {call:?} has no n to grow; write it like \"fib(n)\"");
    compile(&COUNTING, path, source, Some(call), folder)
}

fn compile(
    purpose: &Purpose,
    path: &Path,
    source: &str,
    call: Option<&str>,
    folder: &Path,
) -> Result<Command> {
    let compiler = Compiler::find(path, folder)?;
    let source = rewrite::without_library_lines(source);
    let runtime = write_runtime(&compiler.folder.join("runtime"), purpose)?;
    let name = path.display();
    let Ok(file) = syn::parse_file(&source) else {
        compiler.edition_of(&source, "lib")?;
        bail!("{name} compiles, but has syntax that cannot be traced");
    };
    let call = call.map(|call| call.trim().trim_end_matches(';'));
    let main = call.map(|call| parse_call(call, purpose)).transpose()?;
    if call.is_none() && !rewrite::has_main(&file) {
        compiler.edition_of(&source, "lib")?;
        bail!("{name} has no main function; say which call to watch, as in --call \"fib(5)\"");
    }
    let traced = |reports_changes| rewrite::traced(file.clone(), main.as_ref(), &runtime, reports_changes);

    // Usually this is the only run of the compiler. The others find out why it failed.
    if compiler.build(&traced(true), EDITIONS[0], purpose.rustc_options)?.is_ok() {
        return Ok(Command::new(compiler.program()));
    }
    let edition = compiler.edition_of(&source, if call.is_some() { "lib" } else { "bin" })?;
    if let Some(call) = call {
        compiler.check_call(&source, purpose.variables, call, edition)?;
    }
    // If it has not compiled by now, it forbids a lint, or a variable was read where it was borrowed.
    let options = [purpose.rustc_options, &["--cap-lints", "allow"]].concat();
    let mut failure = String::new();
    for reports_changes in [true, false] {
        match compiler.build(&traced(reports_changes), edition, &options)? {
            Ok(()) => return Ok(Command::new(compiler.program())),
            Err(messages) => failure = messages,
        }
    }
    bail!("{name} compiles, but not when it is traced: {}", compiler::first_error(&failure))
}

fn parse_call(call: &str, purpose: &Purpose) -> Result<syn::Expr> {
    let Ok(expression) = syn::parse_str::<syn::Expr>(call) else {
        bail!("--call {call:?} is not a Rust expression; write one such as \"fib(5)\"");
    };
    let Purpose { variables, settings, .. } = purpose;
    let with_variables = format!("{{ {variables} {settings} _ = {}; }}", expression.to_token_stream());
    Ok(syn::parse_str(&with_variables).expect("each part is Rust"))
}

/// Gives the path of the module.
fn write_runtime(folder: &Path, purpose: &Purpose) -> Result<String> {
    fs::create_dir_all(folder.join("probe")).map_err(Error::file("make the folder", folder))?;
    for (name, code) in RUNTIME.into_iter().chain([("mod.rs", purpose.runtime_mod)]) {
        fs::write(folder.join(name), code).map_err(Error::file("write in", folder))?;
    }
    Ok(folder.join("mod.rs").to_string_lossy().into_owned())
}
