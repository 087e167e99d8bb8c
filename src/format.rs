//! The kinds of file that can be written, and the endings that name them.

use std::path::Path;

/// A kind of file, for the `write` methods. `save` takes it from the ending of the file's name.
///
/// ```
/// use hanoi_lab::*;
/// let mut bytes = Vec::new();
/// solve(3)?.tree().write(&mut bytes, Format::Svg)?;
/// assert_eq!(Format::of("tree.SVG"), Some(Format::Svg));
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Format {
    /// A vector picture, or a film that plays by itself.
    Svg,
    /// A picture in pixels. This needs the `png` feature.
    Png,
    /// Pages to print or project. This needs the `pdf` feature.
    Pdf,
    /// A film. This needs the `films` feature.
    Gif,
    /// A video. This needs the `films` feature, and ffmpeg.
    Mp4,
    /// A video. This needs the `films` feature, and ffmpeg.
    Webm,
    /// A film's subtitles, as WebVTT.
    Vtt,
    /// A table.
    Csv,
    /// A program's trace.
    Jsonl,
    /// A quiz for a course site, as a SCORM 1.2 package. This needs the `scorm` feature.
    Zip,
    /// A web page.
    #[strum(to_string = "html", serialize = "htm")]
    Html,
}

impl Format {
    /// The format that a file's ending names, in any letter case.
    pub fn of(path: impl AsRef<Path>) -> Option<Format> {
        path.as_ref().extension()?.to_str()?.parse().ok()
    }
}

/// As in ".svg, .png or .pdf".
pub fn endings(formats: &[Format]) -> String {
    let endings: Vec<String> = formats.iter().map(|format| format!(".{format}")).collect();
    match endings.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => endings.concat(),
    }
}
