//! "Which call is made now?", asked at the line that makes it.

use oorandom::Rand32;

use super::choices::Choices;
use super::places::{Place, sub_calls};
use super::{Kind, Question, panes_to_work_from};
use crate::run::graph::{Action, Call};
use crate::run::{Run, Value};
use crate::view::Pane;
use crate::view::lesson_text::{LONGEST_VALUE, LessonText};

/// How many of the caller's sub-calls can be choices.
const MOST_SUB_CALLS: usize = 3;

/// A caller with no arguments gives nothing to work from.
pub fn fits(run: &Run, place: &Place) -> bool {
    let Action::Call(callee) = place.running.action(run) else { return false };
    !run.call(callee).idle && !run.call(place.running.call).arguments.is_empty()
}

pub fn ask(texts: &LessonText, place: &Place, random: &mut Rand32) -> Option<Question> {
    let run = &texts.run;
    let caller = run.call(place.running.call);
    let callee = run.call(place.running.action(run).inner()?);
    let call = &texts.calls[place.running.call].signature;
    // Real calls and made-up ones are written the same way, or the real one would stand out.
    let written = |call, arguments: &[Value]| {
        texts.written(call, arguments, |peg| texts.look.peg_name(peg), LONGEST_VALUE)
    };
    let as_made = |call| written(call, &call.arguments);

    let mut choices = Choices::new(texts, call, as_made(callee), "quiz.arguments.right");
    choices.add_wrong(as_made(caller), "quiz.arguments.same");
    for other in sub_calls(caller).take(MOST_SUB_CALLS) {
        choices.add_wrong(as_made(run.call(other)), "quiz.arguments.other-call");
    }
    if let Some(deeper) = sub_calls(callee).next() {
        choices.add_wrong(as_made(run.call(deeper)), "quiz.arguments.too-deep");
    }
    let parameters = |call: &Call| &run.graph.functions[call.function].parameters;
    if parameters(caller) == parameters(callee) && callee.arguments.iter().any(is_about_pegs) {
        let unswapped = with_pegs_of(callee, caller);
        let unshrunk = with_pegs_of(caller, callee);
        choices.add_wrong(written(callee, &unswapped), "quiz.arguments.unswapped");
        choices.add_wrong(written(callee, &unshrunk), "quiz.arguments.unshrunk");
    }

    // A user's line may make several calls, so the prompt has to say which is meant.
    let key = if run.has_listings() { "quiz.arguments.ask" } else { "quiz.arguments.ask-traced" };
    let number = place.running.call_number(run).to_string();
    Some(Question {
        kind: Kind::Arguments,
        step: place.step,
        answer_step: place.step + 1,
        prompt: texts.say(key, &[("call", call), ("number", &number)]),
        choices: choices.pick(random),
        needs: panes_to_work_from(run),
        hides: vec![Pane::Tree],
    })
}

fn is_about_pegs(argument: &Value) -> bool {
    matches!(argument, Value::Peg(_) | Value::Pegs(_))
}

/// The arguments of `call`, with the pegs of `other` in place of its own.
fn with_pegs_of(call: &Call, other: &Call) -> Vec<Value> {
    let pairs = call.arguments.iter().zip(&other.arguments);
    pairs.map(|(own, others)| if is_about_pegs(own) { others } else { own }).cloned().collect()
}
