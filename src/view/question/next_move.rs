//! "Which move comes next?", asked one step before the move and answered on the board.

use oorandom::Rand32;

use super::choices::feedback;
use super::places::Place;
use super::{Choice, Kind, PegPair, Question, panes_to_work_from};
use crate::numbers::grouped;
use crate::puzzle::{Move, Peg};
use crate::run::graph::{Action, CallId};
use crate::run::{Form, Moment, Run};
use crate::view::Pane;
use crate::view::lesson_text::LessonText;
use crate::words::Phrase;

pub fn fits(run: &Run, place: &Place) -> bool {
    let Action::Move(Move { disk, .. }) = place.running.action(run) else { return false };
    if run.form() == Form::Loop {
        // Every other move is disk 1's, and the prompt tells its way, so only the first is asked.
        return disk > 1 || run.after_move(1).is_ok_and(|first| first.step() == place.step);
    }
    // A call with no arguments gives nothing to work from.
    !run.call(place.running.call).arguments.is_empty()
}

pub fn ask(texts: &LessonText, place: &Place, _: &mut Rand32) -> Option<Question> {
    let run = &texts.run;
    let Action::Move(right) = place.running.action(run) else { return None };
    let before = run.at_step(place.step - 1).ok()?;
    let call = &texts.calls[place.running.call].signature;
    let answer = say_move(texts, "quiz.move.answer", right);

    let choice = |(from, to): (Peg, Peg)| {
        let is_right = (from, to) == (right.from, right.to);
        let explanation = match before.board().play(from, to) {
            Ok(made) => texts.say(why(run, made, right), &[("call", call)]),
            Err(rule) => {
                let rule = texts.look.worded(&Phrase::from(rule));
                texts.say("quiz.move.illegal", &[("rule", &rule)])
            }
        };
        Choice {
            text: say_move(texts, "quiz.move.choice", Move { from, to, ..right }),
            is_right,
            feedback: feedback(texts, is_right, &answer, &explanation),
            pegs: Some(PegPair { from: from.index(), to: to.index() }),
        }
    };
    let pegs = before.board().pegs();
    let pairs = pegs.iter().flat_map(|&from| pegs.iter().map(move |&to| (from, to)));
    let clues = if run.form() == Form::Loop { vec![Pane::Counter] } else { panes_to_work_from(run) };
    Some(Question {
        kind: Kind::Move,
        step: before.step(),
        answer_step: place.step,
        prompt: prompt(texts, place.running.call, &before)?,
        choices: pairs.filter(|(from, to)| from != to).map(choice).collect(),
        needs: [vec![Pane::Board], clues].concat(),
        hides: vec![Pane::Tree, Pane::Graph],
    })
}

/// It says what the panes do not: the board shows no roles while the question is open.
fn prompt(texts: &LessonText, id: CallId, before: &Moment) -> Option<String> {
    let run = &texts.run;
    if run.form() == Form::Loop {
        // Only disk 1 ever has two legal moves, and the first move shows which way it goes round.
        let Move { from, to, .. } = run.moves().next()?;
        let [first, second, third] = [from, to, from.third(to)].map(|peg| texts.look.peg_name(peg));
        let number = grouped(before.moves_made() + 1);
        let values = [("number", &*number), ("first", &first), ("second", &second), ("third", &third)];
        return Some(texts.say("quiz.move.ask-loop", &values));
    }
    let key = if run.has_listings() { "quiz.move.ask" } else { "quiz.move.ask-traced" };
    let parameters = run.graph.functions[run.call(id).function].parameters.join(", ");
    Some(texts.say(key, &[("call", &texts.calls[id].signature), ("parameters", &parameters)]))
}

/// The key of the explanation for a legal move.
fn why(run: &Run, made: Move, right: Move) -> &'static str {
    match (made == right, made.disk == right.disk, run.form()) {
        (true, _, Form::Loop) => "quiz.move.right-loop",
        (true, _, _) => "quiz.move.right",
        (_, true, Form::Loop) => "quiz.move.other-peg-loop",
        (_, true, _) => "quiz.move.other-peg",
        (_, _, Form::Loop) => "quiz.move.other-disk-loop",
        _ => "quiz.move.other-disk",
    }
}

fn say_move(texts: &LessonText, key: &str, Move { disk, from, to }: Move) -> String {
    let [from, to] = [from, to].map(|peg| texts.look.peg_name(peg));
    texts.say(key, &[("disk", &disk.to_string()), ("from", &from), ("to", &to)])
}
