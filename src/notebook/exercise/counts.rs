//! Exercises that count moves and positions.

use std::collections::HashMap;

use super::compare::compare;
use super::{Feedback, method};
use crate::{Board, Puzzle, Result, Rules, record, solve};

const POWERS: &str = "A power such as 3ⁿ is written 3_u32.pow(n): in Rust, ^ means something else.";

/// Each number of disks up to `most`, with the fewest moves under some rules.
fn counts(rules: Rules, most: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..=most).filter_map(move |disks| {
        Some((disks, Puzzle::new(disks).ok()?.with_rules(rules).ok()?.fewest_moves()? as u32))
    })
}

fn classic_counts() -> impl Iterator<Item = (u32, u128)> {
    counts(Rules::Classic, 10).map(|(disks, moves)| (disks, moves.into()))
}

/// Is this the number of moves for one more disk, given the number for the smaller tower?
pub fn recurrence(function: impl Fn(u32) -> u32) -> Feedback {
    let totals: Vec<u32> = counts(Rules::Classic, 20).map(|(_, moves)| moves).collect();
    let cases = totals.array_windows().map(|&[smaller, larger]| (smaller, larger));
    let hint = "How often does the smaller tower move? And the largest disk?";
    compare(|&smaller| function(smaller), cases, ["Twice the smaller job, and one move more.", hint])
}

/// Does this traced function count the moves for `n` disks by calling itself?
pub fn moves_by_recurrence(function: impl Fn(u32) -> u128) -> Feedback {
    let hint = "No disks take no moves. For the others, use the count for n - 1.";
    compare(|&n| function(n), classic_counts(), ["It has the solver's own shape.", hint])
        .and(|| method::is_plain_recursion(&record(|| function(6)), "n = 6", 5))
}

/// Is this the number of moves for `n` disks?
pub fn move_count(function: impl Fn(u32) -> u32) -> Feedback {
    let hint = format!("Add 1 to each count. Do you know those numbers? {POWERS}");
    compare(|&n| function(n), counts(Rules::Classic, 20), ["Those are 0 to 20 disks.", &hint])
}

/// Does this traced function give that number directly, with no recursion and no loop?
pub fn move_formula(function: impl Fn(u32) -> u128) -> Feedback {
    let hint = "Put k = n into what you unrolled. A power such as 3ⁿ is 3_u128.pow(n): in Rust, ^ means something else.";
    compare(|&n| function(n), classic_counts(), ["It needs none of the smaller counts.", hint])
        .and(|| method::is_formula(&record(|| function(6))))
}

/// Is this the number of moves for `n` disks from end to end, between neighbouring pegs only?
pub fn adjacent_move_count(function: impl Fn(u32) -> u32) -> Feedback {
    let hint = format!("The smaller tower now moves three times. Add 1 to each count. {POWERS}");
    compare(|&n| function(n), counts(Rules::Adjacent, 20), ["Those are 0 to 20 disks.", &hint])
}

/// Is this the number of positions of `n` disks on three pegs?
pub fn position_count(function: impl Fn(u32) -> u32) -> Feedback {
    let cases = (0..=12).filter_map(|disks| Some((disks, Board::new(disks).ok()?.position_count() as u32)));
    let hint = format!("How many pegs can each disk be on? Is the order on a peg ever a choice? {POWERS}");
    compare(|&n| function(n), cases, ["Each disk can be on any peg.", &hint])
}

/// Does this traced function find the disk that moves at a move's number, by calling itself?
pub fn disk_of_move(function: impl Fn(u64) -> u32) -> Result<Feedback> {
    let cases = (1..).zip(solve(7)?.moves().map(|step| step.disk.into()));
    let hint = "Odd moves are disk 1's. Without them, the moves that are left look like the whole list, one disk larger.";
    let feedback = compare(|&number| function(number), cases, ["Those are the moves of 7 disks.", hint]);
    Ok(feedback.and(|| method::is_plain_recursion(&record(|| function(64)), "move 64", 5)))
}

/// Does this traced function find the fewest moves on four pegs, by trying every split and remembering?
pub fn four_pegs(function: impl Fn(u32, &mut HashMap<u32, u64>) -> u64) -> Feedback {
    let fewest = |disks| Some((disks, Puzzle::new(disks).ok()?.with_pegs(4).ok()?.fewest_moves()? as u64));
    let afresh = |&disks: &u32| function(disks, &mut HashMap::new());
    let hint = "Park k disks, move the other n - k on three pegs, and bring the k back. What do no disks cost? Is every k from 0 to n - 1 tried?";
    compare(afresh, (0..=10).filter_map(fewest), ["Those are the proven counts for 0 to 10 disks.", hint])
        .and(|| {
            let run = record(|| afresh(&12));
            method::is_recursive(&run)?;
            method::makes_calls(
                &run,
                "n = 12",
                40..=u128::MAX,
                "That is too few for a search: try every number of disks to park.",
            )?;
            method::makes_calls(
                &run,
                "n = 12",
                0..=300,
                "Look each n up in the table first, and write each answer in it.",
            )
        })
}
