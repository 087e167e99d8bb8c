//! Films as one SVG that plays by itself, with no script.

use std::io::Write;

use super::Progress;
use crate::Result;
use crate::view::Film;
use crate::view::film::motion::KEY_FRAMES;

/// Stands for the scenes, which are streamed into the picture's place for them.
const SCENES: &str = "<!--scenes-->";

pub fn write(film: &Film, mut out: impl Write, progress: Progress) -> Result<()> {
    let picture = film.renderer.picture(&film.scene(0).moment, SCENES.into());
    let (head, foot) = picture.svg().split_once(SCENES).unwrap_or_default();
    let looping = format!("dur=\"{:.3}s\" repeatCount=\"indefinite\"", film.seconds());
    let share = |seconds: f64| format!("{:.9}", seconds / film.seconds());
    write!(out, "{head}")?;
    for (index, &[start, end]) in film.cuts.array_windows().enumerate() {
        let scene = film.scene(index);
        // A viewer that cannot animate shows the first scene.
        let (usual, times) =
            (if index == 0 { "inline" } else { "none" }, format!("0;{};{}", share(start), share(end)));
        writeln!(out, "<g display=\"{usual}\">")?;
        writeln!(
            out,
            "<animate attributeName=\"display\" values=\"none;inline;none\" keyTimes=\"{times}\" calcMode=\"discrete\" {looping}/>"
        )?;
        writeln!(out, "{}", scene.backdrop)?;
        if let Some(flight) = scene.flight {
            let poses =
                || (0..=KEY_FRAMES).map(|pose| flight.seconds * f64::from(pose) / f64::from(KEY_FRAMES));
            let times: String = poses().map(|seconds| share(start + seconds) + ";").collect();
            let place = |seconds| film.in_units(flight.offset(seconds));
            let places: String =
                [0.0].into_iter().chain(poses()).map(place).map(|(x, y)| format!("{x:.1} {y:.1};")).collect();
            let motion =
                format!("type=\"translate\" values=\"{places}0 0\" keyTimes=\"0;{times}1\" {looping}");
            writeln!(
                out,
                "<g><animateTransform attributeName=\"transform\" {motion}/>{}</g>",
                flight.drawing
            )?;
        }
        writeln!(out, "</g>")?;
        progress(index as u64 + 1, film.cuts.len() as u64 - 1);
    }
    Ok(write!(out, "{foot}")?)
}
