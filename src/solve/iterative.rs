//! The classic moves from a loop: count in binary, and move the disk whose digit turns to 1.

use super::{TOWER_LABEL, TOWER_PARAMETERS, ThreePegs, functions, programs, story, tower_call};
use crate::Result;
use crate::puzzle::{Move, Peg, Puzzle};
use crate::run::graph::{Action, Call, CallId};
use crate::run::{Form, Run, Story};

pub fn solve(puzzle: Puzzle, source: Peg, target: Peg) -> Result<Run> {
    let n = puzzle.disks();
    let empty = tower_call(0, n, source, target);
    let mut graph = ThreePegs::new();
    let root = graph.once((1, n, source, target), |graph| {
        let mut call = empty.clone();
        call.then(Action::Enter, "enter", "loop.enter");
        call.then(Action::Group(rounds(graph, &empty, n, source, target)), "", "");
        call.then(Action::Return, "end", "loop.return");
        call
    });
    let story = Story { form: Form::Loop, ..story(puzzle, ["title.loop", "start.loop", "finish.loop"]) };
    graph.finish(root, functions(programs!("iterative"), &[("hanoi", TOWER_PARAMETERS, TOWER_LABEL)]), story)
}

/// The rounds in which the lowest `digits` digits count up to all ones. The loop makes no calls,
/// but its rounds repeat in the same pattern, so they are stored as shared groups.
fn rounds(graph: &mut ThreePegs, empty: &Call, digits: u8, from: Peg, to: Peg) -> CallId {
    graph.once((0, digits, from, to), |graph| {
        let mut group = empty.clone();
        if digits > 0 {
            let (spare, size) = (from.third(to), if digits == 1 { "1" } else { "many" });
            group.then(Action::Group(rounds(graph, empty, digits - 1, from, spare)), "", "");
            group.then(Action::Think, "pick", &format!("loop.pick.{size}")).fact("disk", digits);
            group
                .then(Action::Move(Move { disk: digits, from, to }), "move", "loop.move")
                .fact("third", spare);
            group.then(Action::Group(rounds(graph, empty, digits - 1, spare, to)), "", "");
        }
        group
    })
}
