//! What `hanoi frames` does with the frames that a folder already holds.

use std::fs;
use std::path::Path;

use hanoi_lab::*;
use tempfile::tempdir;

use crate::support::{hanoi, names_in, printed, refused};

fn contents_of(folder: &Path) -> Vec<Vec<u8>> {
    names_in(folder).iter().map(|name| fs::read(folder.join(name)).unwrap()).collect()
}

/// Changes one byte, and leaves the seal.
fn edit(path: &Path) -> Vec<u8> {
    let mut contents = fs::read(path).unwrap();
    contents[400] ^= 1;
    fs::write(path, &contents).unwrap();
    contents
}

#[test]
fn parts_of_one_run_add_up_to_the_whole() {
    for format in ["svg", "png"] {
        let folder = tempdir().unwrap();
        let frames = |options: &str| {
            printed(hanoi(folder.path(), &format!("frames 4 --size 320x180 --format {format} {options}")))
        };
        frames("-o parts --moves 1..7");
        assert_eq!(frames("-o parts --moves 8..15"), "Wrote 9 frames to parts\n");
        frames("-o whole");
        let [parts, whole] = ["parts", "whole"].map(|name| folder.path().join(name));
        assert_eq!(names_in(&parts), names_in(&whole));
        assert!(contents_of(&parts) == contents_of(&whole));
    }
}

#[test]
fn an_edited_frame_is_never_replaced_or_removed() {
    for format in ["svg", "png"] {
        let folder = tempdir().unwrap();
        let out = folder.path().join("frames");
        let frames = |options: &str| {
            hanoi(folder.path(), &format!("frames {options} --size 320x180 --format {format}"))
        };
        printed(frames("4 --moves 1..7"));
        let [third, seventh] = ["03", "07"].map(|number| out.join(format!("frame-{number}.{format}")));
        let edited = edit(&third);
        fs::write(&seventh, "saved by an editor that drops comments").unwrap();

        let said = printed(frames("4"));
        assert!(
            said.contains(&format!("Kept frame-03.{format}")) && said.contains("Wrote 14 frames"),
            "{said}"
        );
        assert_eq!(fs::read(&third).unwrap(), edited);
        assert!(fs::read_to_string(&seventh).unwrap().starts_with("saved by"));

        let before = contents_of(&out);
        refused(frames("5"), &format!("frame-03.{format} was edited"));
        assert!(contents_of(&out) == before);
    }
}

#[test]
fn a_frame_that_the_user_copied_is_theirs() {
    let folder = tempdir().unwrap();
    let out = folder.path().join("frames");
    printed(hanoi(folder.path(), "frames 2"));
    fs::copy(out.join("frame-3.svg"), out.join("frame-4.svg")).unwrap();
    refused(hanoi(folder.path(), "frames 1"), "frame-4.svg was edited or renamed");
}

#[test]
fn frames_of_another_run_are_removed_and_counted() {
    let folder = tempdir().unwrap();
    for other in ["3 --to B", "3 --step line", "3 --method iterative", "2"] {
        printed(hanoi(folder.path(), "frames 3"));
        let said = printed(hanoi(folder.path(), &format!("frames {other} --moves 1")));
        assert!(said.starts_with("Removed 8 frames of another run"), "{other}: {said}");
        assert!(said.contains(&format!("Wrote {} frames", names_in(&folder.path().join("frames")).len())));
    }
}

#[test]
fn parts_in_another_look_stay_and_are_counted() {
    let folder = tempdir().unwrap();
    printed(hanoi(folder.path(), "frames 3"));
    assert_eq!(
        printed(hanoi(folder.path(), "frames 3 --moves 7 --theme dark")),
        "Kept 6 frames of this run in another look\nWrote 2 frames to frames\n"
    );
}

#[test]
fn frames_with_no_seal_are_left_to_the_user() {
    let folder = tempdir().unwrap();
    // Release 0.1.0 wrote just this.
    let frame = solve(2).unwrap().frame(1).unwrap();
    frame.save(folder.path().join("frame-1.svg")).unwrap();
    refused(hanoi(folder.path(), "frames 2 -o ."), "release 0.1.0");
    assert_eq!(contents_of(folder.path()), [frame.svg().as_bytes()]);
}

#[test]
fn saving_bare_frames_replaces_only_unchanged_ones() {
    let folder = tempdir().unwrap();
    let save = |disks: u8| {
        Lesson::from(solve(disks)?).frames(Part::default())?.save(folder.path(), FrameFormat::Svg, &|_, _| {})
    };
    assert_eq!((save(3).unwrap(), save(1).unwrap()), (8, 2));
    assert_eq!(names_in(folder.path()), ["frame-0.svg", "frame-1.svg"]);
    let edited = edit(&folder.path().join("frame-1.svg"));
    assert!(save(1).unwrap_err().to_string().contains("frame-1.svg was edited"));
    assert_eq!(contents_of(folder.path())[1], edited);
}
