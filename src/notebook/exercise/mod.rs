//! The checks behind the course's exercises. Each works the truth out, and answers with a hint.
//! Where an exercise is about a method, such as recursion, its check looks for that in the trace.
//!
//! ```
//! use hanoi_lab::*;
//! assert!(exercise::move_count(|n| 2_u32.pow(n) - 1).is_right());
//! assert!(!exercise::move_count(|n| n * n).is_right());
//! ```

mod compare;
mod counts;
mod lists;
mod method;
mod numbers;
mod proofs;
mod questions;
mod solvers;
mod tree;

pub use counts::{
    adjacent_move_count, disk_of_move, four_pegs, move_count, move_formula, moves_by_recurrence,
    position_count, recurrence,
};
pub use lists::{binary_search, can_pay, list_sum, palindrome, reverse, subsets, tree_height};
pub use numbers::{count_up, digit_sum, factorial, fast_power, halvings, remembering_fib};
pub use proofs::{INDUCTION, LOWER_BOUND, Proof, unrolled};
pub use questions::{call_that_moves, deepest_stack, waiting_peg};
pub use solvers::{
    adjacent_solver, half_loop_solver, helped_solver, loop_solver, moves, recursive_solver, solver, tower,
};
pub use tree::Tree;

use super::{Output, Show};
use crate::view::Theme;
use crate::view::lesson_text::LessonText;
use crate::{Lesson, Pane, Picture, Run};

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

    fn right(praise: &str) -> Feedback {
        Feedback::new(true, praise, "")
    }

    fn wrong(hint: &str) -> Feedback {
        Feedback::new(false, "", hint)
    }

    /// A right answer must also have been got in the way that the exercise is about.
    fn and(self, check_method: impl FnOnce() -> method::Finding) -> Feedback {
        match self.is_right.then(check_method) {
            Some(Err(finding)) => Feedback::wrong(&format!("Its results are right, but {finding}")),
            _ => self,
        }
    }

    /// A hint, with the moment at which a run ended.
    fn at_end_of(run: &Run, hint: &str) -> Feedback {
        let (lesson, end) = (Lesson::from(run.clone()), run.end());
        let is_inside_a_call = !end.visits.is_empty();
        let mut pictures = Vec::new();
        if is_inside_a_call || run.recorded_moves() > 0 {
            pictures.extend(lesson.pane(Pane::Board, &end).ok());
        }
        if is_inside_a_call {
            pictures.extend(lesson.pane(Pane::Stack, &end).ok());
        }
        let picture = (!pictures.is_empty()).then(|| Picture::row(&pictures));
        Feedback { picture, ..Feedback::wrong(hint) }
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
    let caption = || LessonText::new(&Lesson::from(run.clone())).caption(&run.end()).to_string();
    (!run.outcome().is_finished()).then(caption)
}
