//! "Which call goes on, and where?", asked as a call returns.
//!
//! Where is told by counting calls, since line numbers differ from one language to the next.

use oorandom::Rand32;

use super::choices::Choices;
use super::places::{Place, sub_calls};
use super::{Kind, Question};
use crate::run::Run;
use crate::run::graph::{Action, CallId};
use crate::view::Pane;
use crate::view::lesson_text::LessonText;

const AFTER_CALL: [&str; 3] =
    ["quiz.return.after-first", "quiz.return.after-second", "quiz.return.after-third"];

/// The code pane shows only the function that returns, so that must be the caller's function too.
pub fn fits(run: &Run, place: &Place) -> bool {
    let Some(caller) = place.caller else { return false };
    let callee = run.call(place.running.call);
    let is_other_code = run.has_listings() && run.call(caller.call).function != callee.function;
    place.running.action(run) == Action::Return && !callee.idle && !callee.is_interrupted && !is_other_code
}

pub fn ask(texts: &LessonText, place: &Place, random: &mut Rand32) -> Option<Question> {
    let (run, caller) = (&texts.run, place.caller?);
    let signature = |id: CallId| &texts.calls[id].signature;
    let call = signature(place.running.call);
    let from_top = |id| texts.say("quiz.return.from-top", &[("call", signature(id))]);

    let answer = after_call(texts, caller.call, caller.call_number(run));
    let mut choices = Choices::new(texts, call, answer, "quiz.return.right");
    for (number, other) in (1..=AFTER_CALL.len()).zip(sub_calls(run.call(caller.call))) {
        // Nothing on the screen tells two equal calls apart.
        if signature(other) != call {
            choices.add_wrong(after_call(texts, caller.call, number), "quiz.return.other-line");
        }
    }
    if let Some(older) = place.callers_caller.filter(|older| signature(older.call) != signature(caller.call))
    {
        choices.add_wrong(after_call(texts, older.call, older.call_number(run)), "quiz.return.too-far");
    }
    choices.add_wrong(from_top(caller.call), "quiz.return.restart");
    choices.add_wrong(from_top(place.running.call), "quiz.return.loop");
    choices.add_wrong(texts.say("quiz.return.none", &[]), "quiz.return.ends");

    // Beside code, the stack names the very line. With no code, it is all there is to go by.
    let (needs, hides) = match run.has_listings() {
        true => (vec![Pane::Code], vec![Pane::Stack, Pane::Tree]),
        false => (vec![Pane::Stack], vec![Pane::Tree]),
    };
    Some(Question {
        kind: Kind::Return,
        step: place.step,
        answer_step: place.step + 1,
        prompt: texts.say("quiz.return.ask", &[("call", call)]),
        choices: choices.pick(random),
        needs,
        hides,
    })
}

/// "hanoi(2, A, B, C), just after its first recursive call", for `number` 1.
fn after_call(texts: &LessonText, id: CallId, number: usize) -> String {
    // A listing shows other calls too, so only recursive ones are counted. A traced call may be any.
    let key = AFTER_CALL
        .get(number - 1)
        .filter(|_| texts.run.has_listings())
        .unwrap_or(&"quiz.return.after-number");
    texts.say(key, &[("call", &texts.calls[id].signature), ("number", &number.to_string())])
}
