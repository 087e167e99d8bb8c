//! Films are decoded by ffmpeg and drawn again by resvg, whole, with none of our shortcuts.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;
use std::process::Command;

use hanoi_lab::*;
use tempfile::tempdir;

use crate::support::{command, hanoi, names_in, printed, redrawn, refused, tool};

fn pixels(file: &Path, filter: &str) -> Vec<u8> {
    let mut ffmpeg = Command::new("ffmpeg");
    ffmpeg.args(["-v", "error", "-i"]).arg(file).args([
        "-vf",
        filter,
        "-frames:v",
        "1",
        "-f",
        "rawvideo",
        "-pix_fmt",
        "rgb24",
        "-",
    ]);
    ffmpeg.output().expect("ffmpeg is needed, and tests/run installs it").stdout
}

/// How many colour values differ by more than a little.
fn differences(one: &[u8], other: &[u8], little: u8) -> usize {
    assert_eq!(one.len(), other.len());
    one.iter().zip(other).filter(|(one, other)| one.abs_diff(**other) > little).count()
}

/// How many pixels inside areas of one colour are not just that colour. A GIF's palette should have them.
fn inexact_flat_pixels(decoded: &[u8], expected: &[u8], width: u32) -> usize {
    let (decoded, expected) = (decoded.as_chunks::<3>().0, expected.as_chunks::<3>().0);
    let neighbours = [1, 2, 3, width as usize];
    let is_flat = |&at: &usize| neighbours.iter().all(|gap| expected.get(at + gap) == Some(&expected[at]));
    (0..expected.len()).filter(|&at| decoded[at] != expected[at]).filter(is_flat).count()
}

/// The run of one of the Python programs in `tests/programs`.
pub fn traced(folder: &Path, name: &str) -> Run {
    let program = format!("{}/tests/programs/python/{name}.py", env!("CARGO_MANIFEST_DIR"));
    printed(command(folder, &["export", &program, "-o", "run.jsonl"]).output().unwrap());
    Run::from_trace(File::open(folder.join("run.jsonl")).unwrap()).unwrap()
}

fn probe(folder: &Path, file: &str, entries: &str) -> String {
    tool(
        folder,
        "ffprobe",
        &["-v", "error", "-count_frames", "-show_entries", entries, "-of", "csv=p=0", file],
    )
    .trim()
    .into()
}

#[test]
fn film_frames_match_a_full_redraw_of_the_same_instant() {
    let folder = tempdir().unwrap();
    for (theme, size) in [(Theme::Light, "1280x720"), (Theme::Dark, "900x700")] {
        let look = Look {
            theme: Some(theme),
            size: size.parse().unwrap(),
            seconds_per_move: Some(0.5),
            ..Look::default()
        };
        let film = solve(2).unwrap().with(look).unwrap().film(Part::default()).unwrap();
        for (name, little) in [("film.gif", 64), ("film.mp4", 110), ("film.webm", 110)] {
            let path = folder.path().join(name);
            film.save(&path, &|_, _| {}).unwrap();
            for frame in [0, 48, 51, 69, 81, 149] {
                let picture = film.frame_at(f64::from(frame) / 30.0);
                let decoded = pixels(&path, &format!("fps=30,select=eq(n\\,{frame})"));
                let expected = redrawn(&picture);
                assert!(
                    differences(&decoded, &expected, little) < 300,
                    "{name}, frame {frame}: {}",
                    differences(&decoded, &expected, little)
                );
                assert!(
                    name != "film.gif" || inexact_flat_pixels(&decoded, &expected, picture.width()) < 1500
                );
            }
        }
        assert!(differences(&redrawn(&film.frame_at(1.6)), &redrawn(&film.frame_at(1.7)), 110) > 300);
    }
}

#[test]
fn a_traced_programs_gif_matches_a_full_redraw_to_its_last_scene() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("film.gif");
    for (name, theme, size) in [
        ("quicksort", Theme::Light, "1280x720"),
        ("flood_fill", Theme::Dark, "1001x701"),
        ("tree_height", Theme::Print, "1280x720"),
    ] {
        let look = Look { theme: Some(theme), size: size.parse().unwrap(), ..Look::default() };
        let film = traced(folder.path(), name).with(look).unwrap().film(Part::default()).unwrap();
        film.save(&path, &|_, _| {}).unwrap();
        // Each scene is one frame of two seconds, and the last stays for two more.
        let last = film.seconds() as u32 / 2 - 2;
        for scene in [1, last / 3, last / 2, last] {
            let picture = film.frame_at(f64::from(2 * scene + 1));
            let (decoded, expected) = (pixels(&path, &format!("select=eq(n\\,{scene})")), redrawn(&picture));
            let wrong = differences(&decoded, &expected, 64);
            assert!(wrong < 100, "{name}, scene {scene}: {wrong} values differ");
            let inexact = inexact_flat_pixels(&decoded, &expected, picture.width());
            assert!(inexact < 1500, "{name}, scene {scene}: {inexact} flat pixels differ");
        }
    }
}

#[test]
fn every_png_frame_of_a_traced_program_matches_a_full_redraw() {
    let folder = tempdir().unwrap();
    let look = Look { size: "901x603".parse().unwrap(), ..Look::default() };
    let lesson = traced(folder.path(), "tree_height").with(look).unwrap();
    let saved = folder.path().join("frames");
    lesson.save_frames(Part::default(), &saved, FrameFormat::Png, &|_, _| {}).unwrap();
    for (name, (_, picture)) in names_in(&saved).iter().zip(lesson.frames(Part::default()).unwrap()) {
        let mut reader =
            png::Decoder::new(BufReader::new(File::open(saved.join(name)).unwrap())).read_info().unwrap();
        let mut with_alpha = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut with_alpha).unwrap();
        let decoded: Vec<u8> = with_alpha.chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect();
        let wrong = differences(&decoded, &redrawn(&picture), 64);
        assert!(wrong < 30, "{name}: {wrong} values differ");
    }
}

#[test]
fn the_running_time_is_true_in_every_format() {
    let folder = tempdir().unwrap();
    for file in ["a.gif", "a.mp4", "a.webm"] {
        printed(hanoi(
            folder.path(),
            &format!("export 5 --size 320x180 --seconds-per-move 0.3 --moves 2..31 -o {file}"),
        ));
        // The opening, thirty moves and the closing.
        assert_eq!(
            probe(folder.path(), file, "format=duration").parse::<f64>().unwrap(),
            1.5 + 9.0 + 2.0,
            "{file}"
        );
    }
    assert_eq!(
        probe(folder.path(), "a.mp4", "stream=codec_name,width,height,pix_fmt,nb_read_frames"),
        "h264,320,180,yuv420p,375"
    );
    let bytes = std::fs::read(folder.path().join("a.mp4")).unwrap();
    let place = |name: &[u8]| bytes.windows(4).position(|window| window == name).unwrap();
    assert!(place(b"moov") < place(b"mdat"), "it starts before it has all arrived");
}

#[test]
fn the_quickest_films_have_a_frame_for_every_move() {
    let folder = tempdir().unwrap();
    let export = |pace: f64, file: &str| {
        // With no board, a GIF has just one frame for each step.
        let options = format!("--size 320x180 --panes caption --seconds-per-move {pace} -o {file}");
        printed(hanoi(folder.path(), &format!("export 5 {options}")));
    };
    for pace in [0.02, 0.025, 0.033, 0.034] {
        export(pace, "a.gif");
        // The opening, 31 moves and the closing.
        assert_eq!(probe(folder.path(), "a.gif", "stream=nb_read_frames"), "33", "{pace}");
    }
    for file in ["a.gif", "a.mp4", "a.webm"] {
        export(0.02, file);
        assert_eq!(probe(folder.path(), file, "format=duration"), "4.120000", "{file}");
    }
    for file in ["a.mp4", "a.webm"] {
        assert_eq!(probe(folder.path(), file, "stream=nb_read_frames"), (75 + 31 + 100).to_string());
    }
}

#[test]
fn a_teachers_pause_lengthens_the_film() {
    let seconds = |pause| {
        let look = Look { notes: vec![Note { after_move: 2, pause, ..Note::default() }], ..Look::default() };
        solve(2)
            .unwrap()
            .with(look)
            .unwrap()
            .film(Part { step: Step::Line, ..Part::default() })
            .unwrap()
            .seconds()
    };
    assert_eq!(seconds(true), seconds(false) + 3.0);
}

#[test]
fn png_frames_match_a_full_redraw_and_replace_earlier_ones() {
    let folder = tempdir().unwrap();
    for options in ["3 --format png", "2", "2 --format png"] {
        printed(hanoi(folder.path(), &format!("frames {options}")));
    }
    assert_eq!(names_in(&folder.path().join("frames")).len(), 4 + 4, "the SVG frames stay");
    let decoded = pixels(&folder.path().join("frames/frame-2.png"), "null");
    assert!(differences(&decoded, &redrawn(&solve(2).unwrap().frame(2).unwrap()), 64) < 30);
}

#[cfg(unix)]
#[test]
fn a_missing_or_failing_ffmpeg_is_explained_and_leaves_no_file() {
    use std::os::unix::fs::PermissionsExt;
    let (folder, programs) = (tempdir().unwrap(), tempdir().unwrap());
    let export = || {
        command(folder.path(), &["export", "2", "-o", "a.mp4"]).env("PATH", programs.path()).output().unwrap()
    };
    refused(export(), "or write a .gif, which needs nothing");
    let ffmpeg = programs.path().join("ffmpeg");
    std::fs::write(
        &ffmpeg,
        "#!/bin/sh\nfor last; do :; done\necho half > \"$last\"\necho Unknown encoder >&2\nexit 1",
    )
    .unwrap();
    std::fs::set_permissions(&ffmpeg, std::fs::Permissions::from_mode(0o755)).unwrap();
    refused(export(), "Unknown encoder");
    assert!(names_in(folder.path()).is_empty());
}

#[test]
fn a_letter_that_no_font_has_is_refused_by_name() {
    let folder = tempdir().unwrap();
    for file in ["a.png", "a.pdf"] {
        refused(
            hanoi(folder.path(), &format!("tree 2 --title x\u{10fffd} -o {file}")),
            "no installed font has the letters \"\\u{10fffd}\"",
        );
    }
    assert!(names_in(folder.path()).is_empty());
}
