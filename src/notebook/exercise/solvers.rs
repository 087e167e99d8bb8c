//! Exercises that move disks.

use std::ops::RangeInclusive;

use super::method::{self, Finding};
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
        for &(from, to) in moves {
            trace::attempt(Attempt { disk: None, from, to });
        }
    });
    let hint = match puzzle.goal().tower() {
        Some(_) if judgement.verdict.is_success() => "Which move could be left out, or joined with the next?",
        Some(_) => "Where must the smaller disks be when the largest one moves?",
        None => "Most of the work is moving the smaller disks. Must the largest really move only once?",
    };
    let summary = judgement.summary().to_string();
    if judgement.verdict == Verdict::Optimal {
        return Feedback::right(&summary);
    }
    let picture = Some(run.end().board().picture());
    Feedback { picture, ..Feedback::wrong(&format!("{summary}\n{hint}")) }
}

/// Does this traced function move a tower of so many disks between any two pegs, by way of a helper?
pub fn tower(disks: u8, function: impl Fn(Peg, Peg, Peg)) -> Result<Feedback> {
    let function = &|_, source, target, spare| function(source, target, spare);
    SolverTest::classic(disks..=disks, function).feedback_on(method::uses_helper)
}

/// Does this solver work between any two pegs, for each number of disks up to `most`?
pub fn solver(most: u8, function: impl Fn(u32, Peg, Peg, Peg)) -> Result<Feedback> {
    SolverTest::classic(0..=most, &function).feedback()
}

/// As [`solver`] for up to two disks, if it is traced and leaves the smaller one to a helper.
pub fn helped_solver(function: impl Fn(u32, Peg, Peg, Peg)) -> Result<Feedback> {
    SolverTest::classic(0..=2, &function).feedback_on(method::uses_helper)
}

/// As [`solver`], if it is traced and calls itself.
pub fn recursive_solver(function: impl Fn(u32, Peg, Peg, Peg)) -> Result<Feedback> {
    SolverTest::classic(USUAL_SIZES, &function)
        .feedback_on(|run| method::leans_on_calls(run, "a tower of 5", 16))
}

/// As [`solver`], if it is traced, calls itself, and has a loop in place of its second call.
pub fn half_loop_solver(function: impl Fn(u32, Peg, Peg, Peg)) -> Result<Feedback> {
    SolverTest::classic(USUAL_SIZES, &function).feedback_on(method::has_call_and_loop)
}

/// As [`solver`], if it is traced and keeps the stack flat.
pub fn loop_solver(function: impl Fn(u32, Peg, Peg, Peg)) -> Result<Feedback> {
    SolverTest::classic(USUAL_SIZES, &function).feedback_on(method::is_loop)
}

/// Does this traced recursion move a tower from one end to the other, between neighbouring pegs only?
pub fn adjacent_solver(function: impl Fn(u32, Peg, Peg, Peg)) -> Result<Feedback> {
    SolverTest { rules: Rules::Adjacent, sizes: 0..=4, ways: &[(A, C), (C, A)], function: &function }
        .feedback_on(method::is_recursive)
}

const USUAL_SIZES: RangeInclusive<u8> = 0..=5;

/// A source and a target.
type Way = (Peg, Peg);

const EVERY_WAY: [Way; 6] = [(A, C), (A, B), (B, C), (B, A), (C, A), (C, B)];

/// A student's solver, and the puzzles to try it on.
struct SolverTest<'a> {
    rules: Rules,
    sizes: RangeInclusive<u8>,
    /// The usual way comes first.
    ways: &'a [Way],
    function: &'a dyn Fn(u32, Peg, Peg, Peg),
}

impl<'a> SolverTest<'a> {
    fn classic(sizes: RangeInclusive<u8>, function: &'a dyn Fn(u32, Peg, Peg, Peg)) -> SolverTest<'a> {
        SolverTest { rules: Rules::Classic, sizes, ways: &EVERY_WAY, function }
    }

    /// The method is that of the largest puzzle's run.
    fn feedback_on(&self, check_method: impl Fn(&Run) -> Finding) -> Result<Feedback> {
        let (largest, _) = self.run(*self.sizes.end(), self.ways[0])?;
        Ok(self.feedback()?.and(|| check_method(&largest)))
    }

    fn feedback(&self) -> Result<Feedback> {
        // No disks come last, because a failure with real disks shows more.
        let mut sizes: Vec<u8> = self.sizes.clone().collect();
        sizes.sort_by_key(|&disks| disks == 0);
        for disks in sizes {
            for &way in self.ways {
                if let Some(feedback) = self.failure(disks, way)? {
                    return Ok(feedback);
                }
            }
        }
        let most = counted((*self.sizes.end()).into(), "disk");
        let sizes = if self.sizes.len() > 1 { format!("up to {most}") } else { most };
        Ok(Feedback::right(&format!("Every move is right, with {sizes} and for each pair of pegs tried.")))
    }

    fn run(&self, disks: u8, (source, target): Way) -> Result<(Run, Judgement)> {
        let puzzle = Puzzle::new(disks)?.with_rules(self.rules)?.between(source, target)?;
        Ok(judged(puzzle, || (self.function)(disks.into(), source, target, source.third(target))))
    }

    fn failure(&self, disks: u8, way: Way) -> Result<Option<Feedback>> {
        let (run, judgement) = self.run(disks, way)?;
        let stop = if judgement.refusal.is_some() { None } else { stop_of(&run) };
        if judgement.verdict == Verdict::Optimal && stop.is_none() {
            return Ok(None);
        }
        let problem = match stop {
            _ if disks == 0 => {
                "It is right for each tower tried that has disks. What should it do when n is 0?".into()
            }
            Some(stop) => stop,
            None => self.diagnosis(judgement, disks, way)?,
        };
        let (size, (source, target)) = (counted(disks.into(), "disk"), way);
        let hint = format!("This is with {size} from {source} to {target}. {problem}");
        Ok(Some(Feedback::at_end_of(&run, &hint)))
    }

    /// What went wrong with the moves, and where to look.
    fn diagnosis(&self, mut judgement: Judgement, disks: u8, way: Way) -> Result<String> {
        // A few moves may fit many mistakes. Those that also fit larger puzzles are likelier.
        let mut larger_ones_move = false;
        for larger in disks + 1..=*self.sizes.end().clamp(&2, &4) {
            let (_, other) = self.run(larger, way)?;
            if judgement.count == 0 && !larger_ones_move {
                judgement.causes.clone_from(&other.causes);
            }
            judgement.causes.retain(|cause| other.causes.contains(cause));
            larger_ones_move |= other.count > 0;
        }
        let (largest, _) = self.run(*self.sizes.end(), way)?;
        // The usual mistakes are those of a plain recursion, and a short run may not show that this is none.
        judgement.causes.retain(|_| !method::has_loop(&largest));
        // The first call is ours, and a function for one size has no recursion to get wrong.
        judgement.causes.retain(|&cause| cause != Mistake::SwappedAtTheTop && self.sizes.len() > 1);

        let is_usual_way = way == self.ways[0];
        let advice = match judgement.advice() {
            Some(advice) if is_usual_way => advice.to_string(),
            _ => general_hint(&judgement, is_usual_way, larger_ones_move).into(),
        };
        let mut text = format!("{}\n{advice}", judgement.summary());
        if judgement.refusal.is_some() {
            text += "\nBelow, ✗ is that move, and ✓ the best one from there.";
        }
        Ok(text)
    }
}

/// For moves that fit no known mistake.
fn general_hint(judgement: &Judgement, is_usual_way: bool, larger_ones_move: bool) -> &'static str {
    if judgement.count == 0 && larger_ones_move {
        "Nothing moved, though larger towers do. Which lines run for this one?"
    } else if judgement.count == 0 {
        "Nothing moved. A line such as move_disk(1, source, target); moves disk 1."
    } else if !is_usual_way {
        "With that many disks it does work from A to C. Does it name a particular peg, where it should use a parameter?"
    } else if judgement.refusal.is_some() {
        "Go through your lines in order. Where are the disks after each one?"
    } else {
        "Which disks are still to move, and which line should have moved them?"
    }
}
