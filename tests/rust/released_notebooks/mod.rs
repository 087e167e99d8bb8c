//! Students keep their copies of the first release's notebooks, so every call in those must go on working.
//!
//! Each file holds one notebook's cells in order. An untouched exercise stands in a block of its
//! own, and its solution follows. If one of these fails, mend the library, never the cell.

#![allow(unused_variables, clippy::manual_is_multiple_of, reason = "the cells are as students have them")]

mod binary_and_sierpinski;
mod changing_the_rules;
mod guides;
mod how_fast_it_grows;
mod inside_the_machine;
mod stack_and_loop;
mod the_puzzle;
mod the_recursive_idea;
mod the_same_idea_elsewhere;
mod write_your_own;

use hanoi_lab::*;

/// As the kernel does with a cell's last value.
fn displayed(value: &impl Show) -> Output {
    value.evcxr_display();
    value.output()
}

#[track_caller]
fn shows(value: &impl Show) {
    let output = displayed(value);
    assert!(output.html().contains("<img") || output.html().contains("<table"), "{}", output.text());
    assert!(!output.text().contains("Error: "), "{}", output.text());
}

#[track_caller]
fn says_not_yet(feedback: &impl Show) {
    let text = displayed(feedback).text();
    assert!(text.starts_with("Not yet. "), "{text}");
}

#[track_caller]
fn says_correct(feedback: &impl Show) {
    let text = displayed(feedback).text();
    assert!(text.starts_with("✓ Correct. "), "{text}");
}
