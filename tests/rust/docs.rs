//! Every `hanoi` command in the docs and in the help really runs.

use std::path::Path;
use std::process::Command;

use crate::support::{hanoi, printed};

/// Runs the lines in order, in one folder. The lab and the voice have their own tests, and nothing is opened.
fn run_lines<'a>(lines: impl Iterator<Item = &'a str>) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("submissions")).unwrap();
    std::fs::create_dir_all(folder.path().join("students/one")).unwrap();
    let students = (1..=6).map(|disks| (format!("students/one/{disks}.txt"), disks));
    for (file, disks) in students.chain([("moves.txt".into(), 3), ("submissions/one.txt".into(), 5)]) {
        std::fs::write(folder.path().join(file), printed(hanoi(folder.path(), &format!("solve {disks}"))))
            .unwrap();
    }
    let samples = [
        ("fib.py", "python/fib.py"),
        ("sort.py", "python/merge_sort.py"),
        ("fib.rs", "rust/fib.rs"),
        ("student.py", "python/student_hanoi.py"),
    ];
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    for (name, sample) in samples {
        std::fs::copy(root.join("tests/programs").join(sample), folder.path().join(name)).unwrap();
    }
    std::fs::copy(root.join("docs/gallery/quicksort.py"), folder.path().join("quicksort.py")).unwrap();
    let programs = Path::new(env!("CARGO_BIN_EXE_hanoi")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let commands: Vec<&str> = lines
        .filter(|line| {
            line.trim_start_matches("echo 3 | ").starts_with("hanoi ")
                && !line.starts_with("hanoi lab")
                && !line.contains("--voice")
        })
        .collect();
    assert!(!commands.is_empty());
    for line in commands {
        let line = line.replace(" --open", "");
        let output = Command::new("sh")
            .args(["-c", &line])
            .env("PATH", &path)
            .current_dir(folder.path())
            .output()
            .unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    }
}

#[test]
fn the_commands_in_the_docs_run() {
    for page in [
        "README.md",
        "docs/teachers.md",
        "docs/exercises.md",
        "docs/marking.md",
        "docs/programs.md",
        "docs/lesson-files.md",
        "docs/explanations.md",
        "docs/gallery.md",
    ] {
        let text = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(page)).unwrap();
        run_lines(
            text.lines()
                .map(|line| line.strip_prefix('`').and_then(|line| line.strip_suffix('`')).unwrap_or(line)),
        );
    }
}

#[test]
fn the_examples_in_the_help_run() {
    for command in
        ["", "export", "frames", "tree", "plot", "solve", "play", "check", "graph", "worksheet", "lesson"]
    {
        let help = printed(hanoi(Path::new("."), &format!("help {command}")));
        run_lines(
            help.split("Examples:").nth(1).unwrap().lines().filter_map(|line| line.trim().split("  ").next()),
        );
    }
}
