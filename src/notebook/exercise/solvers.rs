//! Exercises that move disks.

use super::{Feedback, stop_of};
use crate::check::{Attempt, Judgement};
use crate::numbers::counted;
use crate::trace::{self, follow};
use crate::{A, B, C, Mistake, Peg, Puzzle, Result, Rules, Run, Verdict};

fn judged(puzzle: Puzzle, program: impl FnOnce()) -> (Run, Judgement) {
    let (run, judgement) = follow(Some(puzzle), program);
    (run, judgement.expect("a puzzle was given"))
}

/// Do these moves solve the puzzle, in the fewest moves?
pub fn moves(puzzle: Puzzle, moves: &[(Peg, Peg)]) -> Feedback {
    let (run, judgement) = judged(puzzle, || {
        moves.iter().for_each(|&(from, to)| _ = trace::attempt(Attempt { disk: None, from, to }))
    });
    let hint = match puzzle.goal().tower() {
        Some(_) => "Where must the smaller disks be when the largest one moves?",
        None => "Most of the work is moving the smaller disks. Must the largest really move only once?",
    };
    match judgement.verdict {
        Verdict::Optimal => Feedback::new(true, &judgement.summary().to_string(), ""),
        _ => {
            let picture = Some(run.end().board().picture());
            Feedback { picture, ..Feedback::new(false, "", &format!("{}\n{hint}", judgement.summary())) }
        }
    }
}

/// Does this function move a tower of so many disks between any two pegs?
pub fn tower(disks: u8, function: impl Fn(Peg, Peg, Peg)) -> Result<Feedback> {
    attempt(Rules::Classic, disks..=disks, &EVERY_WAY, &|_, source, target, spare| {
        function(source, target, spare)
    })
}

/// Does this solver work between any two pegs, for each number of disks up to `most`?
pub fn solver(most: u8, function: impl Fn(u32, Peg, Peg, Peg)) -> Result<Feedback> {
    attempt(Rules::Classic, 0..=most, &EVERY_WAY, &function)
}

/// Does this solver move a tower from one end to the other, between neighbouring pegs only?
pub fn adjacent_solver(function: impl Fn(u32, Peg, Peg, Peg)) -> Result<Feedback> {
    attempt(Rules::Adjacent, 0..=4, &[(A, C), (C, A)], &function)
}

const EVERY_WAY: [(Peg, Peg); 6] = [(A, C), (A, B), (B, C), (B, A), (C, A), (C, B)];

fn attempt(
    rules: Rules,
    sizes: std::ops::RangeInclusive<u8>,
    ways: &[(Peg, Peg)],
    function: &dyn Fn(u32, Peg, Peg, Peg),
) -> Result<Feedback> {
    let try_out = |disks: u8, (source, target): (Peg, Peg)| {
        let puzzle = Puzzle::new(disks)?.with_rules(rules)?.between(source, target)?;
        Ok::<_, crate::Error>(judged(puzzle, || function(disks.into(), source, target, source.third(target))))
    };
    // No disks come last, because a failure with real disks shows more.
    let order = sizes.clone().filter(|&disks| disks > 0).chain(sizes.clone().filter(|&disks| disks == 0));
    for (disks, way) in order.flat_map(|disks| ways.iter().map(move |&way| (disks, way))) {
        let (run, mut judgement) = try_out(disks, way)?;
        let stop = stop_of(&run).filter(|_| judgement.refusal.is_none());
        if judgement.verdict == Verdict::Optimal && stop.is_none() {
            continue;
        }
        // A few moves may fit many mistakes. Those that also fit larger puzzles are likelier.
        let mut larger_ones_move = false;
        for larger in disks + 1..=*sizes.end().clamp(&2, &4) {
            let (_, other) = try_out(larger, way)?;
            if judgement.count == 0 && !larger_ones_move {
                judgement.causes.clone_from(&other.causes);
            }
            judgement.causes.retain(|cause| other.causes.contains(cause));
            larger_ones_move |= other.count > 0;
        }
        judgement.causes.retain(|&cause| cause != Mistake::SwappedAtTheTop && sizes.len() > 1);
        let plainly = match (disks, judgement.count) {
            (_, 0) if larger_ones_move => {
                "Nothing moved, though larger towers do. Which lines run for this one?"
            }
            (_, 0) => "Nothing moved. A line such as move_disk(n, source, target); moves disk n.",
            _ if way != ways[0] => {
                "It does work from A to C. Does it name a particular peg, where it should use a parameter?"
            }
            _ if judgement.refusal.is_some() => {
                "Go through your lines in order. Where are the disks after each one?"
            }
            _ => "Which disks are still to move, and which line should have moved them?",
        };
        let advice = judgement.advice().filter(|_| way == ways[0]).unwrap_or_else(|| plainly.into());
        let marks = if judgement.refusal.is_some() {
            "\nBelow, ✗ is that move, and ✓ the best one from there."
        } else {
            ""
        };
        let problem = match stop {
            _ if disks == 0 => {
                "It is right for every tower that has disks. What should it do when n is 0?".into()
            }
            Some(stop) => stop,
            None => format!("{}\n{advice}{marks}", judgement.summary()),
        };
        let hint =
            format!("This is with {} from {} to {}. {problem}", counted(disks.into(), "disk"), way.0, way.1);
        return Ok(Feedback::at_end_of(&run, &hint));
    }
    let praise = format!(
        "Every move is right, with {} and for each pair of pegs tried.",
        counted((*sizes.end()).into(), "disk")
    );
    Ok(Feedback::new(true, &praise, ""))
}
