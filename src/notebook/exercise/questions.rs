//! Exercises that ask for one answer.

use super::Feedback;
use crate::{Peg, Result, solve};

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
