//! Narration, with the real piper. `tests/run` installs it and a voice.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::tempdir;

use crate::explanation::{explanation, subtitles};
use crate::support::{command, names_in, printed, refused, tool};

/// The second cue says much more than it shows.
const SCENES: &str = "size = '320x180'\n[[scenes]]\ncues = [\n\
    { text = 'From A to C.', go = 'next' },\n\
    { text = 'Why?', say = 'The smaller disks must all wait on the spare peg, or else the largest could not move.' },\n\
    { text = 'Done.' }]";

fn in_target(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("target").join(path)
}

fn voice() -> PathBuf {
    in_target("voice/en_US-ljspeech-medium.onnx")
}

fn export(folder: &Path, voice: &Path, file: &str) -> Command {
    fs::write(folder.join("a.toml"), SCENES).unwrap();
    let mut export = command(folder, &["export", "--lesson", "a.toml", "-o", file, "--voice"]);
    let path = std::env::var_os("PATH").unwrap();
    let with_piper = std::env::split_paths(&path).chain([in_target("python/bin")]);
    export.arg(voice).env("PATH", std::env::join_paths(with_piper).unwrap());
    export
}

/// For each hundredth of a second, whether there is sound.
fn loudness(folder: &Path, file: &str) -> Vec<bool> {
    tool(
        folder,
        "ffmpeg",
        &["-v", "error", "-y", "-i", file, "-map", "0:a", "-ar", "8000", "-f", "s16le", "sound"],
    );
    let bytes = fs::read(folder.join("sound")).unwrap();
    let is_loud = |sample: &[u8; 2]| i16::from_le_bytes(*sample).unsigned_abs() > 1500;
    bytes.as_chunks().0.chunks(80).map(|samples| samples.iter().any(is_loud)).collect()
}

#[test]
fn each_cue_is_spoken_while_it_is_shown_and_the_pictures_wait() {
    let folder = tempdir().unwrap();
    for file in ["a.mp4", "a.webm"] {
        printed(export(folder.path(), &voice(), file).output().unwrap());
        let (cues, loud) = (subtitles(folder.path(), file), loudness(folder.path(), file));
        let between =
            |start: f64, end: f64| &loud[(start * 100.0) as usize..loud.len().min((end * 100.0) as usize)];
        for (start, end, words) in &cues {
            assert!(between(*start, start + 0.5).contains(&true), "{file}: {words} starts with its cue");
            assert!(!between(end - 0.2, end - 0.05).contains(&true), "{file}: {words} is over in time");
        }
        let (start, end, _) = cues[1];
        assert!(end - start > 3.0 && between(end - 1.2, end).contains(&true), "{file}: {cues:?}");
    }
}

#[test]
fn a_missing_piper_or_voice_gives_the_two_commands_and_leaves_no_file() {
    let folder = tempdir().unwrap();
    let gives_commands = |output: Output| {
        refused(
            output,
            "\n  python3 -m pip install piper-tts\n  python3 -m piper.download_voices en_US-ljspeech-medium\n",
        );
    };
    gives_commands(export(folder.path(), &voice(), "a.mp4").env("PATH", "").output().unwrap());
    gives_commands(export(folder.path(), Path::new("none.onnx"), "a.mp4").output().unwrap());
    for name in ["bad.onnx", "bad.onnx.json"] {
        fs::write(folder.path().join(name), "not a voice").unwrap();
    }
    refused(
        export(folder.path(), Path::new("bad.onnx"), "a.mp4").output().unwrap(),
        "piper could not speak with bad.onnx",
    );
    assert_eq!(names_in(folder.path()), ["a.toml", "bad.onnx", "bad.onnx.json"]);
}

#[test]
fn pegs_and_formulas_are_spelled_out() {
    let spoken = |text: &str, words: &str| {
        let file = format!("[[scenes]]; cues = [{{ text = \"{text}\" }}]; [words]; {words}");
        explanation(&file).unwrap().spoken_lines()[0].to_owned()
    };
    for (text, speech) in [
        ("A disk goes from A to C. A is empty.", "A disk goes from [[ ˈeɪ ]] to C. [[ ˈeɪ ]] is empty."),
        ("So *2ⁿ − 1*, or 2⁶⁴.", "So 2 to the power of n, minus 1, or 2 to the power of 64."),
        ("`m(n) = 2 × m(n - 1) + 1`", "m of (n) equals 2 times m of (n minus 1) plus 1"),
        ("One\\nline, to A.", "One line, to [[ ˈeɪ ]]."),
    ] {
        assert_eq!(spoken(text, ""), speech);
    }
    assert_eq!(spoken("De A a C: 3 − 1", "language = 'es'; voice.minus = 'menos'"), "De A a C: 3 menos 1");
}
