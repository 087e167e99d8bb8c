//! Compares a function's results with the truth, smallest case first.

use std::fmt::Debug;

use super::{Feedback, method, stop_of};
use crate::run::{Outcome, Reason};
use crate::{Run, record};

/// `hint` follows the first input for which they differ.
pub fn compare<In: Debug, Out: PartialEq + Debug>(
    function: impl Fn(&In) -> Out,
    cases: impl IntoIterator<Item = (In, Out)>,
    [praise, hint]: [&str; 2],
) -> Feedback {
    let mut tried = 0;
    for (input, truth) in cases {
        tried += 1;
        let mut given = None;
        let run = record(|| given = Some(function(&input)));
        let problem = match &given {
            Some(given) if *given == truth => continue,
            Some(given) => {
                format!("For {input:?} yours gives {given:?}, but it should give {truth:?}.\n{hint}")
            }
            None => format!("For {input:?} yours gives no answer. {}", why_no_answer(&run)),
        };
        let picture = (given.is_some() && method::recurses(&run)).then(|| run.tree());
        return Feedback { picture, ..Feedback::wrong(&problem) };
    }
    Feedback::right(&format!("It is right for all {tried} cases tried. {praise}"))
}

/// A panic in the very first call may or may not be about a base case.
fn why_no_answer(run: &Run) -> String {
    match run.outcome() {
        Outcome::CutShort(Reason::Panic(message)) if message.contains("subtract with overflow") && !method::recurses(run) => {
            "A subtraction went below zero, which a u32 or a u64 cannot hold. What should happen for this input? \
             (If you meant a power: in Rust, ^ means something else.)"
                .into()
        }
        Outcome::CutShort(Reason::Panic(message)) if method::is_traced(run).is_err() => format!("It panicked: {message}."),
        _ => stop_of(run).unwrap_or_default(),
    }
}

/// Every list of these items up to a length, the shortest first.
pub fn lists_of<T: Clone>(items: &[T], longest: usize) -> Vec<Vec<T>> {
    let mut lists = vec![Vec::new()];
    let mut next = 0;
    while lists[next].len() < longest {
        let longer: Vec<Vec<T>> =
            items.iter().map(|item| [&lists[next][..], std::slice::from_ref(item)].concat()).collect();
        lists.extend(longer);
        next += 1;
    }
    lists
}
