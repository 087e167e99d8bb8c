//! The notebooks' exercises that ask for one answer.

use hanoi_lab::exercise::{Feedback, call_that_moves, deepest_stack, waiting_peg};
use hanoi_lab::*;

#[track_caller]
fn assert_says(feedback: Feedback, is_right: bool, words: &str) {
    let said = feedback.output().text().to_string();
    assert_eq!(feedback.is_right(), is_right, "{said}");
    assert!(said.contains(words) && !said.contains("The answer is"), "{said}");
}

#[test]
fn each_wrong_waiting_peg_gets_its_own_hint() {
    assert_says(waiting_peg(B, A, C), true, "neither leaves nor lands");
    assert_says(waiting_peg(B, A, B), false, "still be on top");
    assert_says(waiting_peg(B, A, A), false, "land on a smaller one");
    assert_says(waiting_peg(B, A, D), false, "only the pegs A, B and C");
}

#[test]
fn each_wrong_depth_gets_its_own_hint() {
    let answering = |depth| deepest_stack(5, depth).unwrap();
    assert_says(answering(6), true, "one path down the tree");
    assert_says(answering(5), false, "One more call");
    assert_says(answering(0), false, "How far down");
    assert_says(answering(63), false, "no longer on the stack");
    assert_says(deepest_stack(0, 1).unwrap(), true, "one path down the tree");
}

#[test]
fn each_wrong_call_gets_its_own_hint() {
    let answering = |call| call_that_moves(4, 6, call).unwrap();
    assert_says(answering("Hanoi(2,c,b,a)"), true, "exactly one call");
    assert_says(answering("hanoi(4, A, C, B)"), false, "it is waiting");
    assert_says(answering("hanoi(2, A, B, C)"), false, "Which disk moves");
    assert!(call_that_moves(4, 0, "").is_err() && call_that_moves(4, 16, "").is_err());
}
