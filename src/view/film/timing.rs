//! How long each shot of a film stays.

use std::iter::once;

/// The least seconds for the first and the last picture, and what a teacher's pause adds.
const OPENING: f64 = 1.5;
const CLOSING: f64 = 2.0;
const PAUSE: f64 = 3.0;

/// When each shot starts, and when the last one ends. `pauses` says for each step whether it has one.
///
/// After the last move of all comes a shot for the finish. Any other last shot just lingers.
pub fn cuts(pace: f64, pauses: &[bool], shows_the_finish: bool) -> Vec<f64> {
    let paces = once(pace.max(OPENING)).chain(std::iter::repeat(pace));
    let steps =
        paces.zip(pauses).map(|(seconds, &has_pause)| if has_pause { seconds + PAUSE } else { seconds });
    let lengths = steps.chain(shows_the_finish.then_some(pace.max(CLOSING)));
    let ends = lengths.scan(0.0, |time, length| {
        *time += length;
        Some(*time)
    });
    let mut cuts: Vec<f64> = once(0.0).chain(ends).collect();
    if let Some(end) = cuts.last_mut().filter(|_| !shows_the_finish) {
        *end += CLOSING;
    }
    cuts
}
