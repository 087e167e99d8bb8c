//! Cyclic and adjacent rules. Where a disk may not go straight to its target, it goes by way of
//! the spare, and the smaller tower has to make way twice.

use super::{
    Header, TOWER_LABEL, TOWER_PARAMETERS, ThreePegs, functions, programs, story, tower_call,
    with_nothing_to_do,
};
use crate::Result;
use crate::puzzle::{Move, Peg, Puzzle, Rules};
use crate::run::Run;
use crate::run::graph::{Action, Call, CallId};

pub fn solve(puzzle: Puzzle, source: Peg, target: Peg) -> Result<Run> {
    let rules = puzzle.start().rules();
    let mut graph = ThreePegs::new();
    let root = tower(&mut graph, rules, puzzle.disks(), source, target);
    let header = |name| -> Header { (name, TOWER_PARAMETERS, TOWER_LABEL) };
    let functions = match rules {
        Rules::Cyclic => functions(programs!("cyclic"), &["two_on", "one_on"].map(header)),
        _ => functions(programs!("adjacent"), &["across", "inward", "outward"].map(header)),
    };
    let texts = [&format!("title.{rules}"), &format!("start.{rules}"), "finish.restricted"];
    graph.finish(root, functions, story(puzzle, texts))
}

fn tower(graph: &mut ThreePegs, rules: Rules, n: u8, source: Peg, target: Peg) -> CallId {
    let is_direct = rules.allow(source, target);
    let function = usize::from(is_direct) + usize::from(rules == Rules::Adjacent && source == Peg::B);
    graph.once((function, n, source, target), |graph| {
        let spare = source.third(target);
        let mut call = tower_call(function, n, source, target);
        if n == 0 {
            return with_nothing_to_do(call);
        }
        let mut smaller = |call: &mut Call, from, to, line: &str, caption: &str| {
            call.then_call(tower(graph, rules, n - 1, from, to), line, caption, "call.back");
        };
        let disk = |from, to| Action::Move(Move { disk: n, from, to });

        call.then(Action::Enter, "enter", if is_direct { "direct.enter" } else { "detour.enter" });
        call.then(Action::Think, "test", "classic.test");
        if is_direct {
            smaller(&mut call, source, spare, "first", "direct.first");
            call.then(disk(source, target), "move", "direct.move");
            smaller(&mut call, spare, target, "second", "call.pile-on");
        } else {
            smaller(&mut call, source, target, "first", "detour.first");
            call.then(disk(source, spare), "move", "detour.halfway");
            smaller(&mut call, target, source, "second", "detour.second");
            call.then(disk(spare, target), "again", "detour.arrive");
            smaller(&mut call, source, target, "third", "call.pile-on");
        }
        call.then(Action::Return, "end", "call.return");
        call
    })
}
