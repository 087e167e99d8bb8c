//! Which files a command may replace, and what is said when a file is not written.

use std::fs;

use hanoi_lab::*;
use tempfile::tempdir;

use crate::support::{hanoi, printed, refused, texts};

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

#[test]
fn a_review_never_replaces_the_moves() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("s.html");
    fs::write(&path, "A -> C").unwrap();
    refused(hanoi(folder.path(), "check 1 s.html -o ./s.html"), "the same file as the input s.html");
    let mut piped = crate::support::command(folder.path(), &["check", "1", "-", "-o", "s.html"]);
    refused(piped.stdin(fs::File::open(&path).unwrap()).output().unwrap(), "the same file as the input -");
    assert_eq!(fs::read_to_string(path).unwrap(), "A -> C");
}

#[cfg(unix)]
#[test]
fn a_link_to_the_lesson_file_is_never_the_output() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("mine.toml"), "disks = 3").unwrap();
    std::os::unix::fs::symlink("mine.toml", folder.path().join("a.html")).unwrap();
    refused(hanoi(folder.path(), "export --lesson mine.toml -o a.html"), "the same file as the input");
}

#[test]
fn a_default_name_replaces_only_what_hanoi_wrote_and_nobody_changed() {
    let folder = tempdir().unwrap();
    for (command, name) in DEFAULT_NAMES {
        let path = folder.path().join(name);
        fs::write(&path, "mine").unwrap();
        refused(hanoi(folder.path(), command), &format!("{name} exists, and may hold your work"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "mine");

        let mut ours = Vec::new();
        for options in [&format!("2 -o {name}"), "3", "2"] {
            printed(hanoi(folder.path(), &format!("{command} {options}")));
            let written = fs::read(&path).unwrap();
            assert!(written != ours, "{command} {options}");
            ours = written;
        }

        for edited in [[b" ", &ours[1..]].concat(), [&ours[..], b"a note"].concat()] {
            fs::write(&path, &edited).unwrap();
            refused(hanoi(folder.path(), command), &format!("{name} was changed after hanoi wrote it"));
            assert!(fs::read(&path).unwrap() == edited);
        }
    }
}

#[test]
fn a_sealed_file_is_still_valid() {
    let folder = tempdir().unwrap();
    for command in ["tree", "worksheet"] {
        printed(hanoi(folder.path(), command));
    }
    assert!(texts(&fs::read_to_string(folder.path().join("tree.svg")).unwrap()).contains(&"4: A→C".into()));
    let mut reader = std::process::Command::new("pdftotext");
    let read = reader.current_dir(folder.path()).args(["worksheet.pdf", "-"]).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&read.stderr), "");
    assert!(printed(read).contains("Answer key"));
}

/// Drops the result of each save, as a cell does. Only the last one works.
fn save_carelessly() {
    _ = plot(20).save("a.docx");
    _ = plot(99).save("b.svg");
    _ = plot(3).unwrap().save("missing/c.svg");
    _ = game(3).unwrap().save("d.svg");
    _ = solve(2).unwrap().table(..).output().save("e.svg");
    _ = Lesson::from(solve(1).unwrap()).save_frames(Part::default(), "file", FrameFormat::Svg, &|_, _| {});
    _ = plot(3).save("counts.csv");
}

/// The test runs itself again, to read its own standard error.
#[test]
fn a_failed_save_is_printed_once_though_its_result_is_dropped() {
    if std::env::var_os("SAVE_CARELESSLY").is_some() {
        return save_carelessly();
    }
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    let output = std::process::Command::new(std::env::current_exe().unwrap())
        .arg("a_failed_save_is_printed_once")
        .env("SAVE_CARELESSLY", "1")
        .current_dir(folder.path())
        .output()
        .unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    let causes = ["a.docx", "not 99", "no folder missing", "d.svg", "e.svg", "it is a file"];
    assert_eq!(said.lines().count(), causes.len(), "{said}");
    for (line, cause) in said.lines().zip(causes) {
        assert!(line.starts_with("Not saved: ") && line.contains(cause), "{line}");
    }
    assert!(folder.path().join("counts.csv").exists());

    let from_command = String::from_utf8(hanoi(folder.path(), "plot -o a.docx").stderr).unwrap();
    assert_eq!(from_command.matches("a.docx").count(), 1, "{from_command}");
}
