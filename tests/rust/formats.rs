//! Every format can be had in memory.

use std::fs;
use std::path::Path;

use hanoi_lab::*;
use tempfile::tempdir;

/// What is written must bear its format's signature near the start, and be what is saved.
#[track_caller]
fn check(format: Format, write: impl Fn(&mut Vec<u8>) -> Result<()>, save: impl Fn(&Path) -> Result<()>) {
    let signature: &[u8] = match format {
        Format::Svg => b"<svg",
        Format::Png => b"\x89PNG",
        Format::Pdf => b"%PDF",
        Format::Gif => b"GIF89a",
        Format::Mp4 => b"ftyp",
        Format::Webm => b"webm",
        Format::Html => b"<!doctype html>",
        _ => b"disk",
    };
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    assert!(
        bytes.windows(signature.len()).take(64).any(|window| window.eq_ignore_ascii_case(signature)),
        "{format}"
    );

    let folder = tempdir().unwrap();
    let path = folder.path().join(format!("a.{format}").to_uppercase());
    save(&path).unwrap();
    let saved = fs::read(path).unwrap();
    // Each WebM gets a random name inside it.
    assert!(saved == bytes || (format == Format::Webm && saved.len() == bytes.len()), "{format}");
}

fn small_lesson() -> Lesson {
    let look = Look { size: Size::new(320, 180).unwrap(), seconds_per_move: Some(0.1), ..Look::default() };
    solve(1).unwrap().with(look).unwrap()
}

#[test]
fn pictures_plots_and_tables_are_written_as_they_are_saved() {
    let run = solve(2).unwrap();
    let (tree, plot, table) = (run.tree(), plot(3).unwrap(), run.table(..).unwrap());
    for format in [Format::Svg, Format::Png, Format::Pdf] {
        check(format, |out| tree.write(out, format), |path| tree.save(path));
    }
    for format in [Format::Svg, Format::Csv] {
        check(format, |out| plot.write(out, format), |path| plot.save(path));
    }
    for format in [Format::Csv, Format::Html] {
        check(format, |out| table.write(out, format), |path| table.save(path));
    }
}

#[test]
fn films_and_slides_are_written_as_they_are_saved() {
    let film = small_lesson().film(Part::default()).unwrap();
    for format in [Format::Svg, Format::Gif, Format::Mp4, Format::Webm] {
        check(format, |out| film.write(out, format, NO_PROGRESS), |path| film.save(path, &|_, _| {}));
    }
    let lesson = small_lesson();
    let slides = || lesson.slides(Part::default()).unwrap();
    check(
        Format::Pdf,
        |out| write_pdf(out, slides(), NO_PROGRESS),
        |path| save_pdf(path, slides(), &|_, _| {}),
    );
}

#[test]
fn a_full_writer_is_an_error() {
    let film = small_lesson().film(Part::default()).unwrap();
    for format in [Format::Svg, Format::Gif, Format::Mp4] {
        let error = film.write(&mut [0; 1000][..], format, NO_PROGRESS).unwrap_err();
        assert!(
            matches!(&error, Error::Stream(cause) if cause.kind() == std::io::ErrorKind::WriteZero),
            "{error}"
        );
    }
}

#[test]
fn a_format_that_does_not_suit_names_those_that_do() {
    let error = solve(1).unwrap().tree().write(Vec::new(), Format::Gif).unwrap_err();
    assert_eq!(error.to_string(), "cannot write this as .gif; choose .svg, .png or .pdf");
}
