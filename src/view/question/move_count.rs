//! "How many moves will this call make?", asked as the call starts.

use oorandom::Rand32;

use super::choices::Choices;
use super::places::{Place, sub_calls};
use super::{Kind, Question, panes_to_work_from};
use crate::numbers::grouped;
use crate::puzzle::Peg;
use crate::run::Run;
use crate::run::graph::{Action, CallId};
use crate::view::Pane;
use crate::view::lesson_text::LessonText;

pub fn fits(run: &Run, place: &Place) -> bool {
    let id = place.running.call;
    let totals = run.totals(id);
    place.running.action(run) == Action::Enter && totals.moves > 1 && totals.calls > 1 && returns(run, id)
}

pub fn ask(texts: &LessonText, place: &Place, random: &mut Rand32) -> Option<Question> {
    let (run, id) = (&texts.run, place.running.call);
    let call = &texts.calls[id].signature;
    let moves_of = |id| run.totals(id).moves;
    let by_sub_calls: u128 = sub_calls(run.call(id)).map(moves_of).sum();
    let by_first_call = moves_of(sub_calls(run.call(id)).next()?);
    let own = moves_of(id) - by_sub_calls;
    let disks = disks_moved(run, id)?;

    // Some are too small and some too large, or the largest choice would always be right.
    let mut mistakes = vec![
        (own, "quiz.count.own"),
        (own + by_first_call, "quiz.count.first"),
        (by_sub_calls, "quiz.count.smaller"),
        (disks, "quiz.count.each-once"),
        (1 << disks, "quiz.count.power"),
        (run.totals(id).calls, "quiz.count.calls"),
    ];
    if let Some(caller) = place.caller.filter(|caller| returns(run, caller.call)) {
        mistakes.push((moves_of(caller.call), "quiz.count.caller"));
    }
    let mut choices = Choices::new(texts, call, grouped(moves_of(id)), "quiz.count.right");
    for (count, why) in mistakes.into_iter().filter(|&(count, _)| count > 0) {
        choices.add_wrong(grouped(count), why);
    }
    Some(Question {
        kind: Kind::Count,
        step: place.step,
        answer_step: place.step,
        prompt: texts.say("quiz.count.ask", &[("call", call)]),
        choices: choices.pick(random),
        needs: panes_to_work_from(run),
        hides: vec![Pane::Tree, Pane::Graph],
    })
}

/// A call that was stopped has no true count.
fn returns(run: &Run, id: CallId) -> bool {
    run.call(id).body.last().is_some_and(|statement| statement.action == Action::Return)
}

/// How many different disks a call moves: those that it leaves on the same peg wherever they start.
fn disks_moved(run: &Run, id: CallId) -> Option<u128> {
    let after_starting_on = |peg| {
        let mut board = run.puzzle().start().gathered_on(peg).ok()?;
        board.piles.put_all(&run.totals(id).effect);
        Some(board)
    };
    let (one, other) = (after_starting_on(Peg::A)?, after_starting_on(Peg::B)?);
    let moved = (1..=one.disks()).filter(|&disk| one.peg_of(disk) == other.peg_of(disk));
    Some(moved.count() as u128)
}
