//! How a function went about its work, as far as its trace shows. A right answer can still miss the point.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use crate::numbers::counted;
use crate::run::Run;
use crate::run::graph::{Action, Call};

/// What is wrong with a method, in words for the student.
pub type Finding = Result<(), String>;

fn require(is_met: bool, otherwise: &str) -> Finding {
    if is_met { Ok(()) } else { Err(otherwise.into()) }
}

fn first_call(run: &Run) -> &Call {
    run.call(run.graph.root)
}

fn callees<'a>(run: &'a Run, call: &'a Call) -> impl Iterator<Item = &'a Call> {
    call.body.iter().filter_map(|statement| statement.action.inner()).map(|id| run.call(id))
}

/// Functions that take turns show by a stack with more calls than there are functions.
pub fn recurses(run: &Run) -> bool {
    let calls_itself = |call: &Call| callees(run, call).any(|callee| callee.function == call.function);
    run.graph.calls.iter().any(calls_itself) || run.recorded_depth() > run.graph.functions.len()
}

/// Whether a call runs one of its lines twice.
pub fn has_loop(run: &Run) -> bool {
    run.graph.calls.iter().any(|call| {
        let mut seen = HashSet::new();
        let mut lines = call.body.iter().filter(|statement| statement.action == Action::Think);
        lines.any(|statement| !seen.insert(&statement.line))
    })
}

/// The first function stands for the code around the traced calls.
pub fn is_traced(run: &Run) -> Finding {
    require(run.graph.functions.len() > 1, "no call was seen. Is #[traced] still above the function?")
}

pub fn is_recursive(run: &Run) -> Finding {
    is_traced(run)?;
    require(recurses(run), "it never calls itself. Let a call for a smaller case do most of the work.")
}

/// `job` names what the run was asked to do.
pub fn makes_calls(run: &Run, job: &str, expected: RangeInclusive<u128>, advice: &str) -> Finding {
    is_traced(run)?;
    let (calls, is_whole) = (run.recorded_calls(), run.outcome().is_finished());
    let count = format!("{}{}", if is_whole { "" } else { "at least " }, counted(calls, "call"));
    require(is_whole && expected.contains(&calls), &format!("{job} takes {count}. {advice}"))
}

/// A recursion in which the smaller calls do the work.
pub fn leans_on_calls(run: &Run, job: &str, fewest: u128) -> Finding {
    is_recursive(run)?;
    makes_calls(
        run,
        job,
        fewest..=u128::MAX,
        "Each call should do one small step, and leave the rest to the next.",
    )
}

/// The same, where there is nothing left for a loop to do.
pub fn is_plain_recursion(run: &Run, job: &str, fewest: u128) -> Finding {
    leans_on_calls(run, job, fewest)?;
    require(!has_loop(run), "it has a loop as well. The smaller call can do all the repeating.")
}

/// Each call answers yes or no, so none only prepares a comparison.
pub fn only_decides(run: &Run, otherwise: &str) -> Finding {
    let mut answers = run.graph.calls.iter().filter_map(|call| call.result.as_deref());
    require(answers.all(|answer| matches!(answer, "true" | "false")), otherwise)
}

pub fn is_formula(run: &Run) -> Finding {
    is_traced(run)?;
    require(
        !recurses(run),
        "it uses recursion, so it is the recurrence again. A formula goes straight from n to the answer.",
    )?;
    require(
        !has_loop(run),
        "it has a loop, which works through the smaller cases. A formula goes straight from n to the answer.",
    )
}

/// The first call moves the largest disk, and another function moves all the others.
pub fn uses_helper(run: &Run) -> Finding {
    is_traced(run)?;
    let first = first_call(run);
    require(
        !recurses(run),
        "it uses recursion. That is the next step: here, call the function for the smaller tower.",
    )?;
    let own_moves = first.body.iter().filter(|statement| matches!(statement.action, Action::Move(_))).count();
    require(
        own_moves == 1,
        "it makes the smaller disks' moves itself. Call the function that already moves that tower.",
    )
}

/// The stack stays flat, since a loop does the repeating.
pub fn is_loop(run: &Run) -> Finding {
    is_traced(run)?;
    let depth = run.recorded_depth();
    require(
        !recurses(run),
        &format!(
            "it uses recursion, and {depth} calls were on the stack at once. Here a loop should do the repeating."
        ),
    )?;
    require(has_loop(run), "no loop was seen in it. The loop should be in this function.")
}

/// One of a solver's two calls is left.
pub fn has_call_and_loop(run: &Run) -> Finding {
    is_recursive(run)?;
    require(has_loop(run), "it still makes both calls. The loop should take the place of the second.")
}
