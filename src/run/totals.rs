//! What a whole call amounts to. Knowing it, a walk can step over the call.

use super::graph::{Action, Call, Graph};
use crate::error::require;
use crate::puzzle::{Board, Move, Piles};
use crate::{Error, Result};

/// More steps than any puzzle takes, and few enough that sums cannot overflow.
const MOST_STEPS: u128 = 1 << 120;
/// Views recurse over the calls, so their depth is bounded.
const MOST_DEPTH: usize = 3_000;

#[derive(Debug, Clone, Default)]
pub struct Totals {
    pub moves: u128,
    pub steps: u128,
    /// Calls made, this one included.
    pub calls: u128,
    /// The most calls on the stack at once, this one included.
    pub depth: usize,
    /// Where it leaves each disk that it moves.
    pub effect: Piles,
}

/// Totals for each call. Also checks what a graph read from a file might get wrong.
pub fn add_up(graph: &Graph) -> Result<Vec<Totals>> {
    let mut all = Vec::with_capacity(graph.calls.len());
    for call in &graph.calls {
        require!(call.function < graph.functions.len(), "a call names a function that the run lacks");
        all.push(of_call(call, &all, graph.story.subject.puzzle().map(|puzzle| puzzle.start()))?);
    }
    require!(graph.root < all.len(), "the run lacks its first call");
    Ok(all)
}

fn of_call(call: &Call, earlier: &[Totals], board: Option<Board>) -> Result<Totals> {
    let mut totals = Totals { calls: 1, depth: 1, ..Totals::default() };
    let fits = |step: Move| {
        board.is_some_and(|board| {
            board.peg_of(step.disk).is_some() && step.from.max(step.to) <= board.last_peg()
        })
    };
    for statement in &call.body {
        totals.steps += statement.action.steps();
        match statement.action {
            Action::Move(step) => {
                require!(fits(step), "the board has no room for moving {step}");
                totals.moves += 1;
                totals.effect.put(step.disk, step.to);
            }
            Action::Refuse { instead, .. } => {
                require!(instead.is_none_or(fits), "the board has no room for a suggested move");
            }
            Action::Call(id) | Action::Group(id) | Action::Resume(id) => {
                let inner =
                    earlier.get(id).ok_or_else(|| Error::Input("a call refers to a later one".into()))?;
                if statement.action.inner().is_some() {
                    // A group is not a call, so it adds neither to the calls nor to the depth.
                    let group = matches!(statement.action, Action::Group(_));
                    totals.moves += inner.moves;
                    totals.steps += inner.steps;
                    totals.calls += inner.calls - u128::from(group);
                    totals.depth = totals.depth.max(inner.depth + usize::from(!group));
                    totals.effect.put_all(&inner.effect);
                }
            }
            Action::Enter | Action::Think | Action::Return => {}
        }
        require!(totals.steps <= MOST_STEPS && totals.depth <= MOST_DEPTH, "the run is too long or too deep");
    }
    Ok(totals)
}
