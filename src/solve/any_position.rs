//! The shortest way between any two positions on three pegs.
//!
//! The largest disk that is out of place moves once, or twice if that saves the smaller ones more.
//! Before that they gather into a tower, and afterwards they scatter to their places.

use super::classic::{self, hanoi};
use super::{Header, ThreePegs, functions, programs, story, tower_call, with_nothing_to_do};
use crate::Result;
use crate::numbers::grouped;
use crate::puzzle::{Board, Move, Peg, Puzzle};
use crate::run::Run;
use crate::run::graph::{Action, Call, CallId};

const HEADERS: &[Header] = &[
    classic::HEADER,
    ("gather", &["n", "target"], "gather {n}→{target}"),
    ("scatter", &["n", "source"], "scatter {n} from {source}"),
    ("once", &["n", "source", "target", "spare"], "once {n}: {source}→{target}"),
    ("twice", &["n", "source", "target", "spare"], "twice {n}: {source}→{target}"),
    ("rearrange", &["n"], "rearrange {n}"),
];
const GATHER: usize = 1;
const SCATTER: usize = 2;
const ONCE: usize = 3;
const TWICE: usize = 4;
const REARRANGE: usize = 5;

struct Solver {
    start: Board,
    goal: Board,
}

pub fn solve(puzzle: Puzzle) -> Result<Run> {
    let mut graph = ThreePegs::new();
    let root = Solver { start: puzzle.start(), goal: puzzle.goal() }.rearrange(&mut graph, puzzle.disks());
    let texts = match puzzle.goal().tower() {
        Some(_) => ["title.gather", "start.gather", "finish.position"],
        None => ["title.position", "start.position", "finish.position"],
    };
    graph.finish(root, functions(programs!("any_position"), HEADERS), story(puzzle, texts))
}

fn peg_of(board: &Board, disk: u8) -> Peg {
    board.peg_of(disk).unwrap_or(Peg::A)
}

/// The moves between a position of disks 1 to `n` and their tower on a peg.
fn distance(board: &Board, n: u8, tower: Peg) -> u128 {
    match peg_of(board, n) {
        _ if n == 0 => 0,
        peg if peg == tower => distance(board, n - 1, tower),
        peg => distance(board, n - 1, peg.third(tower)) + (1 << (n - 1)),
    }
}

impl Solver {
    fn rearrange(&self, graph: &mut ThreePegs, n: u8) -> CallId {
        let (source, target) = (peg_of(&self.start, n), peg_of(&self.goal, n));
        graph.once((REARRANGE, n, source, target), |graph| {
            let mut call = Call::new(REARRANGE, vec![n.into()], n);
            if n == 0 {
                return with_nothing_to_do(call);
            }
            call.then(Action::Enter, "enter", "rearrange.enter");
            if source == target {
                call.then_call(self.rearrange(graph, n - 1), "skip", "position.skip", "call.back");
            } else {
                let spare = source.third(target);
                let once = distance(&self.start, n - 1, spare) + 1 + distance(&self.goal, n - 1, spare);
                let twice = distance(&self.start, n - 1, target)
                    + 1
                    + (1 << (n - 1))
                    + distance(&self.goal, n - 1, source);
                call.then(Action::Think, "compare", "rearrange.compare")
                    .fact("once", grouped(once))
                    .fact("twice", grouped(twice));
                let function = if twice < once { TWICE } else { ONCE };
                let line = HEADERS[function].0;
                call.then_call(
                    self.cross(graph, function, n, source, target),
                    line,
                    "rearrange.choose",
                    "call.back",
                );
            }
            call.then(Action::Return, "end", "call.return");
            call
        })
    }

    /// Takes disk `n` to its place, straight there or by way of the spare.
    fn cross(&self, graph: &mut ThreePegs, function: usize, n: u8, source: Peg, target: Peg) -> CallId {
        graph.once((function, n, source, target), |graph| {
            let spare = source.third(target);
            let mut call = tower_call(function, n, source, target);
            let disk = |from, to| Action::Move(Move { disk: n, from, to });
            if function == ONCE {
                call.then(Action::Enter, "enter", "position.once");
                call.then_call(self.gather(graph, n - 1, spare), "first", "direct.first", "call.back");
                call.then(disk(source, target), "move", "direct.move");
                call.then_call(self.scatter(graph, n - 1, spare), "second", "position.scatter", "call.back");
            } else {
                call.then(Action::Enter, "enter", "position.twice");
                call.then_call(self.gather(graph, n - 1, target), "first", "detour.first", "call.back");
                call.then(disk(source, spare), "move", "position.halfway");
                call.then_call(hanoi(graph, n - 1, target, source), "second", "detour.second", "call.back");
                call.then(disk(spare, target), "again", "detour.arrive");
                call.then_call(self.scatter(graph, n - 1, source), "third", "position.scatter", "call.back");
            }
            call.then(Action::Return, "end", "call.return");
            call
        })
    }

    /// From their starting places, disks 1 to `n` form a tower on `target`.
    fn gather(&self, graph: &mut ThreePegs, n: u8, target: Peg) -> CallId {
        let source = peg_of(&self.start, n);
        graph.once((GATHER, n, source, target), |graph| {
            let mut call = Call::new(GATHER, vec![n.into(), target.into()], n);
            if n == 0 {
                return with_nothing_to_do(call);
            }
            call.then(Action::Enter, "enter", "gather.enter");
            if source == target {
                call.then_call(self.gather(graph, n - 1, target), "skip", "position.skip", "call.back");
            } else {
                let spare = source.third(target);
                call.fact("source", source);
                call.fact("spare", spare);
                call.then_call(self.gather(graph, n - 1, spare), "first", "direct.first", "call.back");
                call.then(Action::Move(Move { disk: n, from: source, to: target }), "move", "direct.move");
                call.then_call(hanoi(graph, n - 1, spare, target), "second", "call.pile-on", "call.back");
            }
            call.then(Action::Return, "end", "call.return");
            call
        })
    }

    /// From a tower on `source`, disks 1 to `n` go to their places in the goal.
    fn scatter(&self, graph: &mut ThreePegs, n: u8, source: Peg) -> CallId {
        let target = peg_of(&self.goal, n);
        graph.once((SCATTER, n, source, target), |graph| {
            let mut call = Call::new(SCATTER, vec![n.into(), source.into()], n);
            if n == 0 {
                return with_nothing_to_do(call);
            }
            call.then(Action::Enter, "enter", "scatter.enter");
            if source == target {
                call.then_call(self.scatter(graph, n - 1, source), "skip", "position.skip", "call.back");
            } else {
                let spare = source.third(target);
                call.fact("target", target);
                call.fact("spare", spare);
                call.then_call(hanoi(graph, n - 1, source, spare), "first", "direct.first", "call.back");
                call.then(Action::Move(Move { disk: n, from: source, to: target }), "move", "direct.move");
                call.then_call(self.scatter(graph, n - 1, spare), "second", "position.scatter", "call.back");
            }
            call.then(Action::Return, "end", "call.return");
            call
        })
    }
}
