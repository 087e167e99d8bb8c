//! Films as one SVG that plays by itself, with no script.

use std::io::Write;

use super::Progress;
use crate::Result;
use crate::view::Film;
use crate::view::film::Flight;
use crate::view::film::motion::KEY_FRAMES;

/// Stands for the shots, which are streamed into the picture's place for them.
const SHOTS: &str = "<!--shots-->";

pub fn write(film: &Film, mut out: impl Write, progress: Progress) -> Result<()> {
    let first = (film.shot)(0);
    let picture = film.frame.picture(&first.title, &first.description, SHOTS.into());
    let (head, foot) = picture.svg().split_once(SHOTS).unwrap_or_default();
    write!(out, "{head}")?;
    for (index, &[start, end]) in film.cuts.array_windows().enumerate() {
        let shot = (film.shot)(index);
        // A viewer that cannot animate shows the first shot.
        let display = if index == 0 { "inline" } else { "none" };
        writeln!(out, r#"<g display="{display}">"#)?;
        writeln!(out, "{}", shown_between(film, start, end))?;
        writeln!(out, "{}", shot.backdrop)?;
        for flight in shot.flights {
            writeln!(out, "<g>{}{}</g>", flown_from(film, &flight, start), flight.drawing)?;
        }
        writeln!(out, "</g>")?;
        progress(index as u64 + 1, film.cuts.len() as u64 - 1);
    }
    Ok(write!(out, "{foot}")?)
}

/// The animation that shows a shot from one second of the film to another.
fn shown_between(film: &Film, start: f64, end: f64) -> String {
    let what = r#"attributeName="display" values="none;inline;none" calcMode="discrete""#;
    format!("<animate {what} {}/>", timing(film, &[0.0, start, end]))
}

/// The animation that holds something in its old place until `start`, and then flies it.
fn flown_from(film: &Film, flight: &Flight, start: f64) -> String {
    let place = |seconds| {
        let (x, y) = film.in_units(flight.offset(seconds));
        format!("{x:.1} {y:.1}")
    };
    let mut times = vec![0.0];
    let mut places = vec![place(0.0)];
    for pose in 0..=KEY_FRAMES {
        let seconds = flight.seconds * f64::from(pose) / f64::from(KEY_FRAMES);
        times.push(start + seconds);
        places.push(place(seconds));
    }
    times.push(film.seconds());
    places.push(place(flight.seconds));
    let what = format!(r#"attributeName="transform" type="translate" values="{}""#, places.join(";"));
    format!("<animateTransform {what} {}/>", timing(film, &times))
}

/// Every animation lasts the whole film, and gives its times as shares of that.
fn timing(film: &Film, times: &[f64]) -> String {
    let seconds = film.seconds();
    let shares: Vec<String> = times.iter().map(|time| format!("{:.9}", time / seconds)).collect();
    format!(r#"keyTimes="{}" dur="{seconds:.3}s" repeatCount="indefinite""#, shares.join(";"))
}
