//! Finds students' names, and their lists, among files and folders.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::error::bail;
use crate::{Error, Result};

/// What a list's name may end with. Windows hides the last one, so it may be there twice.
const ENDINGS: [&str; 4] = [".txt", ".out", ".log", ".csv"];

/// A name for each path: its last part or, where that is not enough, as much of it as tells it from the others.
pub fn names(paths: &[PathBuf]) -> Vec<String> {
    let parts: Vec<Vec<String>> = paths.iter().map(|path| parts_of(path)).collect();
    let ending = |parts: &[String], count: usize| parts[parts.len().saturating_sub(count)..].join("/");
    let mut times: HashMap<String, usize> = HashMap::new();
    for own in &parts {
        (1..=own.len()).for_each(|count| *times.entry(ending(own, count)).or_default() += 1);
    }
    let name = |own: &Vec<String>| {
        let mut endings = (1..=own.len()).map(|count| ending(own, count));
        endings.find(|name| times[name] == 1).unwrap_or_else(|| ending(own, 1))
    };
    parts.iter().map(name).collect()
}

/// A file's name goes without its ending.
fn parts_of(path: &Path) -> Vec<String> {
    let whole = if path.file_name().is_some() {
        path.to_owned()
    } else {
        fs::canonicalize(path).unwrap_or(path.into())
    };
    let whole = if whole.is_dir() { whole } else { whole.with_extension("") };
    whole.iter().map(|part| part.to_string_lossy().into()).collect()
}

/// The file for a number of disks: `3.txt`, or else the one list whose name has just that number in it.
pub fn list_in(folder: &Path, disks: u8) -> Result<Option<PathBuf>> {
    let usual = folder.join(format!("{disks}.txt"));
    if usual.is_file() {
        return Ok(Some(usual));
    }
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).map_err(Error::file("read", folder))? {
        let path = entry.map_err(Error::file("read", folder))?.path();
        let is_for_size = path.file_name().and_then(|name| size_in(&name.to_string_lossy())) == Some(disks);
        found.extend((is_for_size && path.is_file()).then_some(path));
    }
    found.sort();
    if let [one, other, ..] = &found[..] {
        bail!(
            "both {} and {} could be the list for {disks}; call the right one {disks}.txt",
            one.display(),
            other.display()
        );
    }
    Ok(found.pop())
}

fn size_in(file_name: &str) -> Option<u8> {
    let name = file_name.to_lowercase();
    let is_list = !name.starts_with('.')
        && (!name.contains('.') || ENDINGS.iter().any(|ending| name.ends_with(ending)));
    let mut numbers = name.split(|letter: char| !letter.is_ascii_digit()).filter(|digits| !digits.is_empty());
    numbers.next().filter(|_| is_list && numbers.next().is_none())?.parse().ok()
}
