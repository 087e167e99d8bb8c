//! Imports point one way. This reads the source as text, which is enough for code that rustfmt laid out.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// For each module, the others that it uses.
type Imports = BTreeMap<String, BTreeSet<String>>;

fn source(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path)
}

/// The code in a file or a folder, without comments and unit tests.
fn code(path: &Path) -> String {
    let files = WalkDir::new(path).into_iter().map(|entry| entry.unwrap().into_path());
    let mut code = String::new();
    for file in files.filter(|file| file.extension() == Some("rs".as_ref())) {
        let text = fs::read_to_string(file).unwrap();
        let lines = text.lines().map(str::trim).take_while(|&line| line != "#[cfg(test)]");
        code.extend(lines.filter(|line| !line.starts_with("//")).flat_map(|line| [line, " "]));
    }
    code
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}

/// What follows a prefix: `a` in `crate::a::b`, and both `a` and `c` in `crate::{a::b, c};`.
fn names_after<'a>(prefix: &str, code: &'a str) -> Vec<&'a str> {
    let mut names = Vec::new();
    for rest in code.split(prefix).skip(1) {
        let paths = if rest.starts_with('{') {
            rest.split(';').next().unwrap().split(',').collect()
        } else {
            vec![rest]
        };
        names.extend(paths.into_iter().filter_map(|path| words(path).next()));
    }
    names
}

/// Each name that lib.rs exports, with the module that it comes from.
fn exports() -> BTreeMap<String, String> {
    let mut exports = BTreeMap::new();
    for statement in code(&source("lib.rs")).split("pub use ").skip(1) {
        let mut words = words(statement.split(';').next().unwrap());
        let module = words.next().unwrap();
        exports.extend(words.map(|name| (name.to_owned(), module.to_owned())));
    }
    exports
}

/// The imports between the modules in a folder, which reach each other by these prefixes.
fn imports(folder: &str, prefixes: &[&str], exports: &BTreeMap<String, String>) -> Imports {
    let mut imports = Imports::new();
    for entry in fs::read_dir(source(folder)).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let code = code(&path);
        let names = prefixes.iter().flat_map(|prefix| names_after(prefix, &code));
        let used = names.map(|name| exports.get(name).map_or(name, String::as_str));
        imports.insert(module.clone(), used.filter(|&other| other != module).map(String::from).collect());
    }
    imports
}

/// Takes away the modules that use none of the rest, again and again. Circles, and their users, are left.
fn circles(mut imports: Imports) -> Imports {
    while let Some((leaf, _)) =
        imports.iter().find(|(_, used)| !used.iter().any(|other| imports.contains_key(other)))
    {
        imports.remove(&leaf.clone());
    }
    imports
}

#[test]
fn no_top_level_modules_import_in_a_circle() {
    let mut imports = imports("", &["crate::"], &exports());
    assert!(imports["settings"].contains("view"), "it uses `crate::Look`, which lib.rs takes from there");
    assert_eq!(circles(imports.clone()), Imports::new());

    imports.get_mut("error").unwrap().insert("puzzle".into());
    assert!(circles(imports).contains_key("error"));
}

#[test]
fn no_files_of_the_lab_import_in_a_circle() {
    let imports = imports("cli/lab", &["super::", "crate::cli::lab::"], &BTreeMap::new());
    assert!(imports["course"].contains("home"));
    assert_eq!(circles(imports), Imports::new());
}
