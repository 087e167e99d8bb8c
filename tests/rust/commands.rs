use std::fs;
use std::io::Read;
use std::process::Stdio;

use tempfile::tempdir;

use crate::support::{closed_form, command, hanoi, names_in, printed, refused};

#[test]
fn boards_match_the_reference() {
    let folder = tempdir().unwrap();
    assert_eq!(
        printed(hanoi(folder.path(), "solve 3 --format boards")),
        include_str!("../reference/boards-3.txt")
    );
    assert_eq!(
        printed(hanoi(folder.path(), "solve 11 --format boards --moves 1024")),
        "() (1 2 3 4 5 6 7 8 9 10) (11)\n"
    );
}

#[test]
fn every_list_format_gives_the_closed_forms_moves() {
    let folder = tempdir().unwrap();
    for (disks, first, last) in
        [(13, 1, 8191), (64, 9_999_999_999_999_998_990, 10_000_000_000_000_001_010_u128), (2, 2, 2)]
    {
        let list = |format| {
            printed(hanoi(folder.path(), &format!("solve {disks} --moves {first}..{last} --format {format}")))
        };
        let moves = || (first..=last).map(|number| (number, closed_form(disks, number)));
        let csv: String = moves()
            .map(|(number, step)| format!("{number},{},{},{}\n", step.disk, step.from, step.to))
            .collect();
        assert_eq!(list("csv"), format!("move,disk,from,to\n{csv}"));
        assert_eq!(
            list("text"),
            moves().map(|(number, step)| format!("{number}. Move {step}\n")).collect::<String>()
        );
        let json = moves().map(|(number, step)| serde_json::json!({"move": number.to_string(), "disk": step.disk, "from": step.from, "to": step.to}));
        assert_eq!(
            serde_json::from_str::<Vec<serde_json::Value>>(&list("json")).unwrap(),
            json.collect::<Vec<_>>()
        );
    }
    assert_eq!(printed(hanoi(folder.path(), "solve 0 --format json")), "[\n]\n");
    assert_eq!(printed(hanoi(folder.path(), "solve 64 --format count")), "18446744073709551615\n");
    assert_eq!(printed(hanoi(folder.path(), "solve 1 --from c --to b")), "1. Move disk 1 from C to B\n");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = tempdir().unwrap();
    let mut child = command(folder.path(), &["solve", "30"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn bad_input_names_the_cause_and_writes_nothing() {
    let folder = tempdir().unwrap();
    let cases = [
        ("export 65", "0 to 64 disks, not 65"),
        ("export -1", "0 to 64 disks, not -1"),
        ("export 1e99", "whole number from 0 to 64"),
        ("export 3 --from B --to B", "start and end on B"),
        ("export 3 --to D", "no peg D"),
        ("export 3 -o lesson.docx", "end its name with .html"),
        ("export 3 -o missing/lesson.html", "there is no folder missing"),
        ("export 3 --moves 5..2", "runs backwards"),
        ("export 3 --moves 0..2", "count from 1"),
        ("export 3 --moves 2..8", "needs move 8, but this run has 7 moves"),
        ("export 3 --moves a..b", "like 5..12"),
        ("export 3 --seconds-per-move NaN", "0.02 to 60 seconds"),
        ("export 3 --code cobol", "possible values: rust, python"),
        ("frames 3 --size 0x0", "160 to 8192"),
        ("frames 17", "131,072 frames, and the limit is 100,000; choose some with --moves"),
        ("frames 17 --moves 1..100000", "100,001 frames"),
        ("tree 64 --depth all", "18,446,744,073,709,551,615 calls in one tree"),
        ("tree 3 --depth 0", "at least 1"),
        ("tree 3 --at 8", "no move 8"),
        ("export 13 -o a.gif", "8,191 animated steps, and the limit is 5,000"),
        ("export 13 -o a.svg --moves 1..5001", "5,001 animated steps"),
        ("export 11 -o a.pdf", "2,048 steps in one PDF"),
        ("export 3 -o a.pdf --per-page 13", "1 to 12 steps a page"),
        ("export 3 -o a.mp4 --size 641x360", "must be even"),
        ("export 3 -o a.gif --quiz", "--quiz needs a page"),
        ("export 3 --paper a4", "a handout is a PDF"),
        ("export 8 --panes graph", "at most 7 disks"),
        ("export 3 --rules cyclic --panes counter", "needs the classic puzzle"),
        ("export 3 --rules cyclic --code java", "no java listing; choose from rust, python, pseudo"),
        ("tree 13 --depth all -o a.png", "pixels, and the limit is"),
        ("tree 3 --method iterative", "no tree"),
        ("graph 8", "6,561 positions"),
        ("graph 3 --pegs 4", "three pegs, not 4"),
        ("play 0", "nothing to play"),
        ("worksheet 7", "2 to 6 disks"),
        ("plot --compare 10", "put DISKS first"),
        ("plot 12 --show depth", "points in one line"),
        ("solve 3 --pegs 9", "3 to 8 pegs"),
        ("solve 3 --pegs 4 --rules cyclic", "for three pegs"),
        ("solve 3 --pegs 4 --method iterative", "iterative method"),
        ("solve 3 --start A:2,1", "has 3 disks, but the position"),
        ("solve --start A:2,1 --from B", "either `from` or `start`"),
        ("solve --start A:1 --goal A:1", "same position"),
        ("solve --start A:2,B:1 --rules cyclic", "only for three pegs and the classic rules"),
        ("check 3 missing.txt", "cannot read missing.txt"),
        ("check 3 - --start random", "needs a seed"),
        ("check 3 - --columns disk,from", "one `from` and one `to`"),
        ("export --lesson missing.toml", "cannot read missing.toml"),
        ("solve 33", "8,589,934,591 moves, and the limit is 4,294,967,296"),
    ];
    for (arguments, cause) in cases {
        refused(hanoi(folder.path(), arguments), cause);
        assert!(names_in(folder.path()).is_empty(), "{arguments}");
    }
}

#[test]
fn an_option_that_cannot_apply_is_refused() {
    let folder = tempdir().unwrap();
    let cases = [
        ("export 2", "--size 640x360"),
        ("export 2", "--slides"),
        ("export 2 -o a.svg", "--slides"),
        ("export 2 -o a.gif", "--per-page 2"),
        ("export 2 -o a.pdf", "--seconds-per-move 1"),
        ("export 2 -o a.svg --panes board", "--code python"),
        ("export 2 -o a.pdf --panes board", "--code python"),
        ("export 2 -o a.pdf --per-page 12", "--code python"),
        ("frames 2 --panes board,tree", "--code python"),
        ("worksheet --start A:3,B:2,1", "--code python"),
        ("plot 2 -o a.csv", "--log"),
        ("plot 2 -o a.csv", "--title Mine"),
        ("plot 2 -o a.csv", "--size 640x360"),
        ("plot 2 -o a.csv", "--theme dark"),
        ("plot 2 --compare", "--method iterative"),
        ("play 2", "--method iterative"),
    ];
    let seedless = ["export 2 -o a.svg", "export 2 -o a.pdf", "frames 2", "tree", "graph", "plot", "solve"];
    for (arguments, option) in cases.into_iter().chain(seedless.map(|arguments| (arguments, "--seed 1"))) {
        let name = option.split(' ').next().unwrap();
        refused(hanoi(folder.path(), &format!("{arguments} {option}")), &format!("{name} does not apply"));
        assert!(names_in(folder.path()).is_empty(), "{arguments} {option}");
    }
    for arguments in [
        "export 2 --panes board --code python --seed 1",
        "export 2 -o a.svg --panes stack --code python",
        "export 2 -o a.pdf --per-page 4 --panes code --code python",
        "worksheet 2 --code python --seed 1",
        "play 2 --seed 1",
        "tree 3 --goal random --seed 1",
    ] {
        printed(hanoi(folder.path(), arguments));
    }
}

#[test]
fn new_frames_replace_old_ones_and_nothing_else() {
    let folder = tempdir().unwrap();
    let out = folder.path().join("out");
    printed(hanoi(folder.path(), "frames 4 -o out"));
    assert_eq!((names_in(&out).len(), names_in(&out)[0].as_str()), (16, "frame-00.svg"));
    fs::write(out.join("notes.txt"), "mine").unwrap();
    printed(hanoi(folder.path(), "frames 1 -o out"));
    assert_eq!(names_in(&out), ["frame-0.svg", "frame-1.svg", "notes.txt"]);

    fs::write(out.join("frame-9.svg"), "<svg>my own drawing</svg>").unwrap();
    refused(hanoi(folder.path(), "frames 2 -o out"), "frame-9.svg is not a frame that hanoi made");
    assert_eq!(names_in(&out), ["frame-0.svg", "frame-1.svg", "frame-9.svg", "notes.txt"]);
}

#[test]
fn each_command_writes_its_usual_file() {
    let folder = tempdir().unwrap();
    for arguments in
        ["export", "tree", "plot", "plot 2 -o counts.CSV", "play", "graph", "worksheet", "lesson"]
    {
        printed(hanoi(folder.path(), arguments));
    }
    assert_eq!(
        names_in(folder.path()),
        [
            "counts.CSV",
            "game.html",
            "graph.svg",
            "lesson.html",
            "lesson.toml",
            "plot.svg",
            "tree.svg",
            "worksheet.pdf"
        ]
    );
    assert_eq!(fs::read_to_string(folder.path().join("counts.CSV")).unwrap(), "disks,moves\n0,0\n1,1\n2,3\n");
}

#[test]
fn two_runs_into_one_folder_never_mix() {
    let folder = tempdir().unwrap();
    let runs = ["9", "10"].map(|disks| {
        command(folder.path(), &["frames", disks, "--panes", "caption"])
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    });
    assert!(runs.map(|mut run| run.wait().unwrap().success()).contains(&true));
    assert!([512, 1024].contains(&names_in(&folder.path().join("frames")).len()));
}

#[test]
fn odd_file_names_are_just_names() {
    let folder = tempdir().unwrap();
    let names = ["-é l'a.gif", "-é l'a.html", "-é l'a.mp4", "-é l'a.pdf", "pipe:1.webm"];
    for name in names {
        let mut export = command(folder.path(), &["export", "1", &format!("--output={name}")]);
        printed(export.args((!name.ends_with("html")).then_some("--size=320x180")).output().unwrap());
    }
    assert_eq!(names_in(folder.path()), names);
}

#[test]
fn completions_know_the_commands() {
    assert!(printed(hanoi(tempdir().unwrap().path(), "completions bash")).contains("worksheet"));
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;
    use crate::support::tool;

    #[test]
    fn an_interrupted_run_leaves_the_old_frames_and_no_litter() {
        let folder = tempdir().unwrap();
        let out = folder.path().join("frames");
        printed(hanoi(folder.path(), "frames 1"));
        let child = command(folder.path(), &["frames", "16"]).stderr(Stdio::piped()).spawn().unwrap();
        while !names_in(&out)[0].starts_with(".hanoi-draft") {
            std::thread::yield_now();
        }
        tool(folder.path(), "kill", &["-INT", &child.id().to_string()]);
        assert_eq!(child.wait_with_output().unwrap().status.code(), Some(130));
        assert_eq!(names_in(&out), ["frame-0.svg", "frame-1.svg"]);
    }

    #[test]
    fn a_write_that_fails_midway_leaves_the_old_file() {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("lesson.html"), "old").unwrap();
        // A limit on file size stands in for a full disk.
        let script = format!(
            "trap '' XFSZ; ulimit -f 8; exec '{}' export 3 -o lesson.html",
            env!("CARGO_BIN_EXE_hanoi")
        );
        refused(
            std::process::Command::new("sh")
                .current_dir(folder.path())
                .args(["-c", &script])
                .output()
                .unwrap(),
            "cannot write lesson.html",
        );
        assert_eq!(fs::read_to_string(folder.path().join("lesson.html")).unwrap(), "old");
        assert_eq!(names_in(folder.path()), ["lesson.html"]);
    }

    #[test]
    fn a_link_to_nothing_is_left_as_it_is() {
        let folder = tempdir().unwrap();
        let cases = [
            ("tree -o a.svg", "a.svg"),
            ("export", "lesson.html"),
            ("lesson", "lesson.toml"),
            ("frames", "frames"),
        ];
        for (arguments, name) in cases {
            let link = folder.path().join(name);
            symlink("elsewhere", &link).unwrap();
            refused(hanoi(folder.path(), arguments), "it is a link to elsewhere, which does not exist");
            assert!(link.is_symlink());
        }
    }

    #[test]
    fn a_replaced_file_keeps_its_link_and_permissions() {
        let folder = tempdir().unwrap();
        let real = folder.path().join("real.svg");
        fs::write(&real, "old").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o600)).unwrap();
        symlink(&real, folder.path().join("tree.svg")).unwrap();
        printed(hanoi(folder.path(), "tree 2 -o tree.svg"));
        assert!(fs::read_to_string(&real).unwrap().starts_with("<svg"));
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o600);
    }
}
