//! "What does it return?", asked as a call starts.

use oorandom::Rand32;

use super::choices::Choices;
use super::places::{Place, sub_calls};
use super::{Kind, Question, panes_to_work_from};
use crate::run::Run;
use crate::run::graph::{Action, Call};
use crate::view::Pane;
use crate::view::drawing::text::shortened;
use crate::view::lesson_text::{LONGEST_VALUE, LessonText};

/// Nobody works out a larger call in their head.
const MOST_CALLS: u128 = 12;

pub fn fits(run: &Run, place: &Place) -> bool {
    let (call, calls) = (run.call(place.running.call), run.totals(place.running.call).calls);
    let has_an_answer =
        call.result.as_ref().is_some_and(|result| !result.contains('…')) && !call.is_interrupted;
    place.running.action(run) == Action::Enter && has_an_answer && calls <= MOST_CALLS
}

pub fn ask(texts: &LessonText, place: &Place, random: &mut Rand32) -> Option<Question> {
    let (run, id) = (&texts.run, place.running.call);
    let (call, name) = (run.call(id), &texts.calls[id].signature);
    let answer = |call: &Call| call.result.as_ref().map(|result| shortened(result, LONGEST_VALUE));
    let is_base_case = sub_calls(call).next().is_none();
    let right = if is_base_case { "quiz.answer.right-base" } else { "quiz.answer.right" };
    let mut choices = Choices::new(texts, name, answer(call)?, right);

    let innermost =
        std::iter::successors(sub_calls(call).next(), |&inner| sub_calls(run.call(inner)).next()).last();
    let smaller = sub_calls(call).take(2).map(|inner| (answer(run.call(inner)), "quiz.answer.smaller"));
    let others = [
        (innermost.and_then(|inner| answer(run.call(inner))), "quiz.answer.base-case"),
        (place.caller.and_then(|caller| answer(run.call(caller.call))), "quiz.answer.caller"),
        (answer(run.call(run.graph.root)), "quiz.answer.first"),
        (texts.telling_arguments(call).into_iter().next(), "quiz.answer.argument"),
    ];
    for (text, why) in smaller.chain(others) {
        text.inspect(|text| choices.add_wrong(shortened(text, LONGEST_VALUE), why));
    }
    let why_not_nothing = if is_base_case { "quiz.answer.nothing-base" } else { "quiz.answer.nothing-back" };
    choices.add_wrong(texts.say("quiz.answer.nothing", &[]), why_not_nothing);
    Some(Question {
        kind: Kind::Answer,
        step: place.step,
        answer_step: place.step + run.totals(id).steps - 1,
        prompt: texts.say("quiz.answer.ask", &[("call", name)]),
        choices: choices.pick(random),
        needs: panes_to_work_from(run),
        hides: vec![Pane::Tree],
    })
}
