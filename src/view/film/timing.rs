//! How long words and pictures stay on the screen.

use std::iter::once;

use super::motion::seconds_per_step;
use crate::run::Moment;
use crate::view::drawing::rich_text::RichText;
use crate::view::lesson_text::LessonText;

/// A little under 17, the usual limit for subtitles, so that rounding to whole frames cannot pass that.
const CHARACTERS_A_SECOND: f64 = 16.5;
/// What a teacher's pause or a question adds to a film.
pub const PAUSE: f64 = 3.0;

pub fn reading_seconds(words: &RichText) -> f64 {
    words.0.len() as f64 / CHARACTERS_A_SECOND
}

/// The lesson's pace, or as long as it takes to read a teacher's note.
pub fn seconds_at(texts: &LessonText, moment: &Moment) -> f64 {
    let has_own_words = texts.notes.get(&moment.step()).is_some_and(|note| note.text.is_some());
    let reading = if has_own_words { reading_seconds(&texts.caption(moment)) } else { 0.0 };
    seconds_per_step(&texts.look).max(reading)
}

/// When each of some lengths of time starts, and when the last one ends.
pub fn cuts(lengths: impl IntoIterator<Item = f64>) -> Vec<f64> {
    let ends = lengths.into_iter().scan(0.0, |time, length| {
        *time += length;
        Some(*time)
    });
    once(0.0).chain(ends).collect()
}
