//! Which files a command may replace.

use std::fs;

use tempfile::tempdir;

use crate::support::{hanoi, refused};

const DEFAULT_NAMES: [(&str, &str); 6] = [
    ("export", "lesson.html"),
    ("play", "game.html"),
    ("tree", "tree.svg"),
    ("plot", "plot.svg"),
    ("graph", "graph.svg"),
    ("worksheet", "worksheet.pdf"),
];

#[test]
fn a_lesson_file_is_never_the_output() {
    let folder = tempdir().unwrap();
    for (command, name) in DEFAULT_NAMES.into_iter().chain([("frames", "frames")]) {
        let path = folder.path().join(name);
        fs::write(&path, "disks = 3").unwrap();
        let other_name = format!("{command}.toml");
        fs::hard_link(&path, folder.path().join(&other_name)).unwrap();
        for input in [name, &other_name] {
            let output = hanoi(folder.path(), &format!("{command} --lesson {input} -o ./{name}"));
            refused(output, &format!("the same file as the input {input}"));
        }
        assert_eq!(fs::read_to_string(path).unwrap(), "disks = 3");
    }
}

#[cfg(unix)]
#[test]
fn a_link_to_the_lesson_file_is_never_the_output() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("mine.toml"), "disks = 3").unwrap();
    std::os::unix::fs::symlink("mine.toml", folder.path().join("a.html")).unwrap();
    refused(hanoi(folder.path(), "export --lesson mine.toml -o a.html"), "the same file as the input");
}
