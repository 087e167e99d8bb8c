//! Where a cue takes the run, the steps on the way there, and the move that it tries.

use std::iter::successors;

use super::Destination;
use crate::error::{bail, require};
use crate::puzzle::{Board, IllegalMove, Peg};
use crate::run::{Happening, Moment, Step};
use crate::view::lesson_text::LessonText;
use crate::view::notes::find_call;
use crate::{Error, Result};

/// In all the scenes together, as in any film.
pub const MOST_STEPS: usize = 5_000;

pub fn find(from: &Moment, destination: &Destination, step: Step, texts: &LessonText) -> Result<Moment> {
    let run = &texts.run;
    let next = |happening| run.find_after(from.step(), happening, |_| true);
    let found = match destination {
        Destination::Next => from.next_stop(step),
        Destination::Move => run.after_move(from.moves_made() + 1).ok(),
        Destination::Call => next(Happening::CallStarts),
        Destination::BaseCase => next(Happening::BaseCase),
        Destination::Return => {
            let mut returns =
                from.visits.iter().rev().map(|visit| visit.first_step + run.totals(visit.call).steps - 1);
            returns.find(|&step| step > from.step()).and_then(|step| run.at_step(step).ok())
        }
        Destination::End => Some(run.end()),
        Destination::AfterMove(number) => {
            Some(run.after_move(*number)?).filter(|moment| moment.step() >= from.step())
        }
        Destination::StartOf(call) => {
            require!(
                call.contains('('),
                "there is no place {call:?}; choose from next, move, call, return, base-case, end, a move's number, or a call such as {}",
                texts.calls[run.graph.root].signature
            );
            find_call(from, Happening::CallStarts, call, &texts.look)
        }
    };
    let place = texts.progress(from).to_lowercase();
    found.ok_or_else(|| Error::Input(format!("cannot go to \"{destination}\": there is none after {place}")))
}

/// Both ends, and each stop between them.
pub fn steps(start: &Moment, end: Moment, step: Step, steps_left: &mut usize) -> Result<Vec<Moment>> {
    let stops = successors(Some(start.clone()), |moment| moment.next_stop(step));
    let mut moments: Vec<Moment> =
        stops.take_while(|moment| moment.step() < end.step()).take(*steps_left + 1).collect();
    require!(
        moments.len() <= *steps_left,
        "the scenes would play more than the limit of 5,000 steps; use fewer disks, or step = \"call\""
    );
    *steps_left -= moments.len();
    moments.push(end);
    Ok(moments)
}

/// The pegs of a move that has a disk to take, and that the rules do not allow.
pub fn refused_move(board: Board, typed: &str) -> Result<(Peg, Peg)> {
    let outcome = |(from, to): (Peg, Peg)| { board }.play(from, to);
    let is_refused = |&pair: &(Peg, Peg)| {
        board.top(pair.0).is_some()
            && matches!(outcome(pair), Err(IllegalMove::OntoSmaller { .. } | IllegalMove::WrongWay { .. }))
    };
    if typed.trim().eq_ignore_ascii_case("illegal") {
        let mut pairs = board.pegs().iter().flat_map(|&from| board.pegs().iter().map(move |&to| (from, to)));
        return pairs.find(is_refused).ok_or_else(|| {
            Error::Input(format!("no move is illegal at {board}; that takes disks on two pegs"))
        });
    }
    let words = typed.split(|letter: char| !letter.is_alphanumeric());
    let pegs: Vec<Peg> = words.filter_map(|word| word.parse().ok()).collect();
    let [from, to] = pegs[..] else {
        bail!("cannot read the move {typed:?}; write two pegs, such as \"A C\", or \"illegal\"")
    };
    match outcome((from, to)) {
        _ if is_refused(&(from, to)) => Ok((from, to)),
        Ok(_) => bail!("the move from {from} to {to} is legal at {board}, so it cannot be refused"),
        Err(reason) => bail!("cannot try the move from {from} to {to}: {reason}"),
    }
}
