//! The classic recursion: clear the way, move the largest disk, pile the rest back on.

use super::{Programs, function, story};
use crate::Result;
use crate::puzzle::{Move, Peg, Puzzle};
use crate::run::graph::{Action, Call, CallId};
use crate::run::{Builder, Language, Run};

const PROGRAMS: &Programs = &[
    (Language::Rust, include_str!("listings/classic/hanoi.rs")),
    (Language::Python, include_str!("listings/classic/hanoi.py")),
    (Language::Java, include_str!("listings/classic/Hanoi.java")),
    (Language::C, include_str!("listings/classic/hanoi.c")),
    (Language::JavaScript, include_str!("listings/classic/hanoi.js")),
    (Language::Racket, include_str!("listings/classic/hanoi.rkt")),
    (Language::Pseudocode, include_str!("listings/classic/hanoi.txt")),
];

pub fn solve(puzzle: Puzzle) -> Result<Run> {
    let (source, target) = puzzle.tower_ends().unwrap_or((Peg::A, Peg::C));
    let mut graph = Builder::new();
    let root = hanoi(&mut graph, puzzle.disks(), source, target);
    let function =
        function(PROGRAMS, 0, "hanoi", &["n", "source", "target", "spare"], "{n}: {source}→{target}");
    graph.finish(root, vec![function], story(puzzle, "start.classic"))
}

fn hanoi(graph: &mut Builder<(u8, Peg, Peg)>, n: u8, source: Peg, target: Peg) -> CallId {
    graph.once((n, source, target), |graph| {
        let spare = source.third(target);
        let mut call = Call::new(0, vec![n.into(), source.into(), target.into(), spare.into()], n);
        if n == 0 {
            call.idle = true;
            call.then(Action::Enter, "enter", "classic.enter.0");
            call.then(Action::Return, "base", "classic.base");
            return call;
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
