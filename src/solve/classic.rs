//! The classic recursion: clear the way, move the largest disk, pile the rest back on.

use super::{
    Header, Programs, TOWER_LABEL, TOWER_PARAMETERS, ThreePegs, functions, story, tower_call,
    with_nothing_to_do,
};
use crate::Result;
use crate::puzzle::{Move, Peg, Puzzle};
use crate::run::graph::{Action, CallId};
use crate::run::{Language, Run};

const PROGRAMS: &Programs = &[
    (Language::Rust, include_str!("listings/classic/hanoi.rs")),
    (Language::Python, include_str!("listings/classic/hanoi.py")),
    (Language::Java, include_str!("listings/classic/Hanoi.java")),
    (Language::C, include_str!("listings/classic/hanoi.c")),
    (Language::JavaScript, include_str!("listings/classic/hanoi.js")),
    (Language::Racket, include_str!("listings/classic/hanoi.rkt")),
    (Language::Pseudocode, include_str!("listings/classic/hanoi.txt")),
];

pub const HEADER: Header = ("hanoi", TOWER_PARAMETERS, TOWER_LABEL);

pub fn solve(puzzle: Puzzle, source: Peg, target: Peg) -> Result<Run> {
    let mut graph = ThreePegs::new();
    let root = hanoi(&mut graph, puzzle.disks(), source, target);
    let story = story(puzzle, ["title.tower", "start.classic", "finish.tower"]);
    graph.finish(root, functions(PROGRAMS, &[HEADER]), story)
}

/// It must be the first function of the graph.
pub fn hanoi(graph: &mut ThreePegs, n: u8, source: Peg, target: Peg) -> CallId {
    graph.once((0, n, source, target), |graph| {
        let spare = source.third(target);
        let mut call = tower_call(0, n, source, target);
        if n == 0 {
            return with_nothing_to_do(call);
        }
        // One and two disks get their own words: "the 1 smaller disks" would not do.
        let size = ["1", "2", "many"][usize::from(n.min(3)) - 1];
        let say = |what: &str| format!("classic.{what}.{size}");
        call.fact("smaller", n - 1);
        call.then(Action::Enter, "enter", &say("enter"));
        call.then(Action::Think, "test", "classic.test");
        call.then_call(hanoi(graph, n - 1, source, spare), "first", &say("first"), &say("first-done"));
        call.then(Action::Move(Move { disk: n, from: source, to: target }), "move", &say("move"));
        call.then_call(hanoi(graph, n - 1, spare, target), "second", &say("second"), &say("second-done"));
        call.then(Action::Return, "end", &say("return"));
        call
    })
}
