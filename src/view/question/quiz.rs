//! Chooses a quiz: a few questions of each kind, spread over a stretch of a run.

use std::ops::RangeInclusive;

use oorandom::Rand32;

use super::choices::shuffle;
use super::places::{Place, places_at};
use super::{Question, after_return, answer, move_count, next_call, next_move};
use crate::run::{Form, Run};
use crate::view::lesson_text::LessonText;

const OF_EACH_KIND: usize = 3;
/// A stretch is cut into sections, and only a few steps in a row of each are looked at.
const SECTIONS: u128 = 12;
const STEPS_IN_A_ROW: u128 = 40;
/// How many places are tried for one question, when they only repeat what is asked already.
const MOST_TRIES: usize = 6;

/// How one kind of question is made.
struct Maker {
    /// Whether there is one about a place. It is tried on hundreds, so it words nothing.
    fits: fn(&Run, &Place) -> bool,
    ask: fn(&LessonText, &Place, &mut Rand32) -> Option<Question>,
}

const MAKERS: [Maker; 5] = [
    Maker { fits: move_count::fits, ask: move_count::ask },
    Maker { fits: next_call::fits, ask: next_call::ask },
    Maker { fits: after_return::fits, ask: after_return::ask },
    Maker { fits: next_move::fits, ask: next_move::ask },
    Maker { fits: answer::fits, ask: answer::ask },
];

/// Up to three questions of each kind, each at a step of its own, asked and answered within `steps`.
///
/// With no seed they are in the order of the run, and the first comes as early as it can.
/// A seed varies which are asked, their order, and their choices.
pub fn quiz(texts: &LessonText, steps: RangeInclusive<u128>, seed: Option<u64>) -> Vec<Question> {
    let run = &texts.run;
    let steps = *steps.start()..=run.last_step().min(*steps.end());
    if run.form() == Form::List || steps.is_empty() {
        return Vec::new();
    }
    let mut random = Rand32::new(seed.unwrap_or(run.last_step() as u64));
    let places = places_at(run, &sample(&steps, seed));

    let mut questions: Vec<Question> = Vec::new();
    for (rank, (maker, fitting)) in by_earliest_place(run, &places).into_iter().enumerate() {
        for part in parts(&fitting) {
            // Without a seed each kind starts further into its parts, so the kinds take turns.
            let start = match seed {
                Some(_) => random.rand_range(0..part.len() as u32) as usize,
                None => part.len() * rank / MAKERS.len(),
            };
            let in_turn = part[start..].iter().chain(&part[..start]).take(MOST_TRIES);
            let mut possible = in_turn.filter_map(|place| (maker.ask)(texts, place, &mut random));
            let found = possible.find(|question| can_join(question, &questions, &steps));
            questions.extend(found);
        }
    }
    match seed {
        Some(_) => shuffle(&mut questions, &mut random),
        None => questions.sort_by_key(|question| question.step),
    }
    questions
}

/// The steps to look at, rising: all those of a short stretch.
fn sample(steps: &RangeInclusive<u128>, seed: Option<u64>) -> Vec<u128> {
    let mut random = seed.map(Rand32::new);
    let length = steps.end() - steps.start() + 1;
    let start_of = |section| steps.start() + length * section / SECTIONS;
    let mut sample = Vec::new();
    for section in 0..SECTIONS {
        let (start, end) = (start_of(section), start_of(section + 1));
        let left_out = (end - start).saturating_sub(STEPS_IN_A_ROW);
        let share_skipped = random.as_mut().map_or(0.0, Rand32::rand_float);
        let skipped = (left_out as f64 * f64::from(share_skipped)) as u128;
        sample.extend((start + skipped..end).take(STEPS_IN_A_ROW as usize));
    }
    sample
}

/// Each maker that fits some of the places, with those places. The one that fits earliest is first.
fn by_earliest_place(run: &Run, places: &[Place]) -> Vec<(&'static Maker, Vec<Place>)> {
    let fitting = |maker: &Maker| places.iter().copied().filter(|place| (maker.fits)(run, place)).collect();
    let mut makers: Vec<(_, Vec<Place>)> = MAKERS.iter().map(|maker| (maker, fitting(maker))).collect();
    makers.retain(|(_, places)| !places.is_empty());
    makers.sort_by_key(|(_, places)| places[0].step);
    makers
}

/// Cuts places into even parts, one for each question. None is empty.
fn parts(places: &[Place]) -> impl Iterator<Item = &[Place]> {
    let count = OF_EACH_KIND.min(places.len());
    let start_of = move |part| places.len() * part / count;
    (0..count).map(move |part| &places[start_of(part)..start_of(part + 1)])
}

fn can_join(question: &Question, chosen: &[Question], steps: &RangeInclusive<u128>) -> bool {
    let is_inside = steps.contains(&question.step) && steps.contains(&question.answer_step);
    let is_new = chosen.iter().all(|other| other.step != question.step && !is_repeat(question, other));
    is_inside && is_new && question.choices.len() > 1
}

/// Whether two questions read the same and have the same answer.
fn is_repeat(one: &Question, other: &Question) -> bool {
    one.prompt == other.prompt && one.right_answer() == other.right_answer()
}
