//! Exercises that compare a function's results with the truth.

use std::fmt::Debug;

use super::{Feedback, stop_of};
use crate::numbers::counted;
use crate::{Puzzle, Result, Rules, record, solve};

/// For 2⁶⁰: twice what halving needs.
const MOST_CALLS_WHEN_HALVING: u128 = 14;

/// Compares a function with the truth. `hint` follows the first input for which they differ.
fn compare<In: Copy + Debug, Out: PartialEq + Debug>(
    function: impl Fn(In) -> Out,
    cases: impl IntoIterator<Item = (In, Out)>,
    [praise, hint]: [&str; 2],
) -> Feedback {
    for (input, truth) in cases {
        let mut given = None;
        let run = record(|| given = Some(function(input)));
        let problem = match given {
            Some(given) if given == truth => continue,
            Some(given) => format!("For {input:?} yours gives {given:?}, but it should give {truth:?}."),
            None => format!("For {input:?} yours gives no answer. {}", stop_of(&run).unwrap_or_default()),
        };
        return Feedback::wrong(&format!("{problem}\n{hint}"));
    }
    Feedback::right(praise)
}

/// Each number of disks, from 0 to 20, with the fewest moves under some rules.
fn counts(rules: Rules) -> impl Iterator<Item = (u32, u32)> {
    (0..=20).filter_map(move |disks| {
        Some((disks, Puzzle::new(disks).ok()?.with_rules(rules).ok()?.fewest_moves()? as u32))
    })
}

/// Is this the number of moves for one more disk, given the number for the smaller tower?
pub fn recurrence(function: impl Fn(u32) -> u32) -> Feedback {
    let totals: Vec<u32> = counts(Rules::Classic).map(|(_, moves)| moves).collect();
    let cases = totals.array_windows().map(|&[smaller, larger]| (smaller, larger));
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
    if !feedback.is_right {
        return feedback;
    }
    let run = record(|| function(60));
    if run.recorded_calls() == 1 {
        return Feedback::wrong(
            "The values are right, but no recursive call was seen. Is the trace! line still there?",
        );
    }
    if stop_of(&run).is_none() && run.call_count() <= MOST_CALLS_WHEN_HALVING {
        return feedback;
    }
    let calls = counted(run.recorded_calls(), "call");
    Feedback::wrong(&format!(
        "The values are right, but 2⁶⁰ takes {calls}, and about 7 would do.\n\
         Make one call for half the power, keep its answer in a variable, and use it twice."
    ))
}
