//! The checks behind the course's exercises. Each works the truth out, and answers with a hint.
//!
//! ```
//! use hanoi_lab::*;
//! assert!(exercise::move_count(|n| 2_u32.pow(n) - 1).is_right());
//! assert!(!exercise::move_count(|n| n * n).is_right());
//! ```

use std::fmt::Debug;

use super::{Output, Show};
use crate::check::{Attempt, Judgement};
use crate::numbers::counted;
use crate::solve;
use crate::trace::{self, follow};
use crate::view::Theme;
use crate::view::lesson_text::LessonText;
use crate::{A, B, C, Lesson, Mistake, Pane, Peg, Picture, Puzzle, Result, Rules, Run, Verdict};

/// Whether an answer is right, and what to think about next.
#[derive(Debug, Clone)]
pub struct Feedback {
    is_right: bool,
    message: String,
    picture: Option<Picture>,
}

impl Feedback {
    fn new(is_right: bool, praise: &str, hint: &str) -> Feedback {
        Feedback { is_right, message: if is_right { praise } else { hint }.into(), picture: None }
    }

    /// A hint, with the moment at which a run ended.
    fn at_end_of(run: &Run, hint: &str) -> Feedback {
        let (lesson, end) = (Lesson::from(run.clone()), run.end());
        let panes = [
            (Pane::Board, run.recorded_moves() > 0 || !end.visits.is_empty()),
            (Pane::Stack, !end.visits.is_empty()),
        ];
        let pictures: Vec<Picture> = panes
            .into_iter()
            .filter(|&(_, tells)| tells)
            .filter_map(|(pane, _)| lesson.pane(pane, &end).ok())
            .collect();
        let picture = (!pictures.is_empty()).then(|| Picture::row(&pictures));
        Feedback { picture, ..Feedback::new(false, "", hint) }
    }

    /// Whether the answer is right.
    pub fn is_right(&self) -> bool {
        self.is_right
    }
}

impl Show for Feedback {
    fn output(&self) -> Output {
        let palette = Theme::Light.palette();
        let (colour, verdict) =
            if self.is_right { (palette.good, "✓ Correct.") } else { (palette.bad, "Not yet.") };
        Output::of_message(colour, format!("{verdict} {}", self.message), self.picture.clone())
    }
}

/// Why a run was stopped, unless it ended by itself.
fn stop_of(run: &Run) -> Option<String> {
    let caption = || LessonText::new(&Lesson::from(run.clone())).caption(&run.end());
    (!run.outcome().is_finished()).then(caption)
}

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
        Verdict::Optimal => Feedback::new(true, &judgement.summary(), ""),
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
        let advice = judgement.advice().filter(|_| way == ways[0]).unwrap_or(plainly.into());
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

/// Compares a function with the truth. `hint` follows the first input for which they differ.
fn compare<In: Copy + Debug, Out: PartialEq + Debug>(
    function: impl Fn(In) -> Out,
    cases: impl IntoIterator<Item = (In, Out)>,
    [praise, hint]: [&str; 2],
) -> Feedback {
    for (input, truth) in cases {
        let mut given = None;
        let (run, _) = follow(None, || given = Some(function(input)));
        let problem = match given {
            Some(given) if given == truth => continue,
            Some(given) => format!("For {input:?} yours gives {given:?}, but it should give {truth:?}."),
            None => format!("For {input:?} yours gives no answer. {}", stop_of(&run).unwrap_or_default()),
        };
        return Feedback::new(false, "", &format!("{problem}\n{hint}"));
    }
    Feedback::new(true, praise, "")
}

/// Each number of disks, from 0 to 20, with the fewest moves under some rules.
fn counts(rules: Rules) -> impl Iterator<Item = (u32, u32)> {
    (0..=20).filter_map(move |disks| {
        Some((disks, Puzzle::new(disks).ok()?.with_rules(rules).ok()?.fewest_moves()? as u32))
    })
}

/// A tower goes from `source` to `target`. Where do the smaller disks wait while the largest moves?
pub fn waiting_peg(source: Peg, target: Peg, answer: Peg) -> Feedback {
    let hint = match answer {
        _ if answer == source => "There they would still be on top of the largest disk.",
        _ if answer == target => "Then the largest disk would have to land on a smaller one.",
        _ => "This board has only the pegs A, B and C.",
    };
    Feedback::new(
        answer == source.third(target),
        "It is the one peg that the largest disk neither leaves nor lands on.",
        hint,
    )
}

/// How many calls are on the stack at most, with the base case for no disks?
pub fn deepest_stack(disks: u8, answer: usize) -> Result<Feedback> {
    let truth = solve(disks)?.deepest_stack();
    let hint = match answer {
        _ if answer + 1 == truth => "One more call is made, though it has nothing to move.",
        _ if answer > truth => {
            "A call that has returned is no longer on the stack. Follow one path down the tree."
        }
        _ => "Each call waits while a call for one disk fewer runs. How far down does that go?",
    };
    Ok(Feedback::new(
        answer == truth,
        "The stack is one path down the tree, so it grows by one with each disk.",
        hint,
    ))
}

/// Which call makes a move? The answer is written like `"hanoi(1, A, C, B)"`.
pub fn call_that_moves(disks: u8, number: u128, answer: &str) -> Result<Feedback> {
    let plain = |text: &str| text.replace(' ', "").to_lowercase();
    let stack: Vec<String> =
        solve(disks)?.after_move(number)?.stack().iter().map(|call| plain(call)).collect();
    let hint = match stack.contains(&plain(answer)) {
        true => "That call is on the stack, but it is waiting. Which one is on top?",
        false => {
            "Each call makes one move: disk n, from its source to its target. Which disk moves, and between which pegs?"
        }
    };
    Ok(Feedback::new(stack.last() == Some(&plain(answer)), "Each move belongs to exactly one call.", hint))
}

/// Is this the number of moves for one more disk, given the number for the smaller tower?
pub fn recurrence(function: impl Fn(u32) -> u32) -> Feedback {
    let cases = counts(Rules::Classic)
        .zip(counts(Rules::Classic).skip(1))
        .map(|((_, smaller), (_, larger))| (smaller, larger));
    compare(
        function,
        cases,
        [
            "Twice the smaller job, and one move more.",
            "How often does the smaller tower move? And the largest disk?",
        ],
    )
}

/// Is this the number of moves for `n` disks?
pub fn move_count(function: impl Fn(u32) -> u32) -> Feedback {
    compare(
        function,
        counts(Rules::Classic),
        ["It holds for 0 to 20 disks.", "Add 1 to each count. Do you know those numbers?"],
    )
}

/// Is this the number of moves for `n` disks from end to end, between neighbouring pegs only?
pub fn adjacent_move_count(function: impl Fn(u32) -> u32) -> Feedback {
    compare(
        function,
        counts(Rules::Adjacent),
        ["It holds for 0 to 20 disks.", "The smaller tower now moves three times. Add 1 to each count."],
    )
}

/// Is this the number of positions of `n` disks on three pegs?
pub fn position_count(function: impl Fn(u32) -> u32) -> Feedback {
    let cases =
        (0..=12).filter_map(|disks| Some((disks, crate::Board::new(disks).ok()?.position_count() as u32)));
    compare(
        function,
        cases,
        [
            "Each disk can be on any peg.",
            "How many pegs can each disk be on? Is the order on a peg ever a choice?",
        ],
    )
}

/// Is this the disk that moves at a move's number?
pub fn disk_of_move(function: impl Fn(u64) -> u32) -> Result<Feedback> {
    let cases = (1..).zip(solve(7)?.moves().map(|step| step.disk.into()));
    let hint = "Odd moves are disk 1's. Without them, the moves that are left look like the whole list, one disk larger.";
    Ok(compare(function, cases, ["It holds for all 127 moves of 7 disks.", hint]))
}

/// Does this function add up a number's decimal digits?
pub fn digit_sum(function: impl Fn(u64) -> u64) -> Feedback {
    let sum = |number: u64| number.to_string().bytes().map(|digit| u64::from(digit - b'0')).sum();
    let cases = [0, 7, 10, 42, 1883, 90_210, u64::MAX].map(|number| (number, sum(number)));
    compare(
        function,
        cases,
        [
            "The smaller problem has one digit fewer.",
            "n % 10 is the last digit, and n / 10 is all the others.",
        ],
    )
}

/// Does this traced function raise 2 to a power, with far fewer calls than the power?
pub fn fast_power(function: impl Fn(u32) -> u64) -> Feedback {
    let cases = [0, 1, 2, 5, 8, 13].map(|power| (power, 1 << power));
    let feedback =
        compare(&function, cases, ["Halving the problem takes only a few calls.", "2⁶ is 2³ × 2³. And 2⁷?"]);
    let (run, _) = follow(None, || function(60));
    if feedback.is_right && run.recorded_calls() == 1 {
        return Feedback::new(
            false,
            "",
            "The values are right, but no recursive call was seen. Is the trace! line still there?",
        );
    }
    if !feedback.is_right || (stop_of(&run).is_none() && run.call_count() <= 14) {
        return feedback;
    }
    let hint = format!(
        "The values are right, but 2⁶⁰ takes {}, and about 7 would do.",
        counted(run.recorded_calls(), "call")
    );
    Feedback::new(
        false,
        "",
        &(hint + "\nMake one call for half the power, keep its answer in a variable, and use it twice."),
    )
}
