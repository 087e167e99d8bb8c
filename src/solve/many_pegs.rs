//! Four to eight pegs, by Frame and Stewart's method: park some disks on a spare peg, move the
//! rest without using that peg, and bring the parked ones back.

use super::{functions, programs, story, with_nothing_to_do};
use crate::Result;
use crate::puzzle::{Move, Peg, Puzzle};
use crate::run::graph::{Action, Call, CallId};
use crate::run::{Builder, Run, Value};

/// Disks `top` to `bottom` go from `source` to `target`, with the help of the `spares`.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Job {
    top: u8,
    bottom: u8,
    source: Peg,
    target: Peg,
    spares: Vec<Peg>,
}

/// For a number of spares and of disks: the fewest moves, and how many disks to park for that.
type Splits = Vec<Vec<(u128, u8)>>;

pub fn solve(puzzle: Puzzle, source: Peg, target: Peg) -> Result<Run> {
    let pegs = puzzle.start().pegs();
    let spares: Vec<Peg> = pegs.iter().copied().filter(|&peg| peg != source && peg != target).collect();
    let splits = best_splits(spares.len(), puzzle.disks());
    let mut graph = Builder::new();
    let root = hanoi(&mut graph, &splits, Job { top: 1, bottom: puzzle.disks(), source, target, spares });

    let parameters = &["top", "bottom", "source", "target", "spares"];
    let functions = functions(programs!("many_pegs"), &[("hanoi", parameters, "{range}: {source}→{target}")]);
    // Bousch proved the method best for four pegs in 2014. For more, it is a conjecture.
    let closing = if pegs.len() == 4 { "finish.four-pegs" } else { "finish.more-pegs" };
    graph.finish(root, functions, story(puzzle, ["title.pegs", "start.pegs", closing]))
}

/// Tries every split. With no spare, only a single disk can move.
fn best_splits(spares: usize, disks: u8) -> Splits {
    const IMPOSSIBLE: u128 = 1 << 100;
    let mut table = vec![vec![(IMPOSSIBLE, 0); usize::from(disks) + 2]; spares + 1];
    table.iter_mut().for_each(|row| row[1] = (1, 0));
    for spares in 1..=spares {
        for n in 2..=usize::from(disks) {
            let cost =
                |parked: usize| (2 * table[spares][parked].0 + table[spares - 1][n - parked].0, parked as u8);
            table[spares][n] = (1..n).map(cost).min().unwrap_or_default();
        }
    }
    table
}

fn hanoi(graph: &mut Builder<Job>, splits: &Splits, job: Job) -> CallId {
    graph.once(job.clone(), |graph| {
        let Job { top, bottom, source, target, spares } = job;
        let arguments =
            vec![top.into(), bottom.into(), source.into(), target.into(), Value::Pegs(spares.clone())];
        let mut call = Call::new(0, arguments, bottom);
        call.fact("range", if top < bottom { format!("{top}–{bottom}") } else { bottom.to_string() });
        if top > bottom {
            return with_nothing_to_do(call);
        }
        if top == bottom {
            call.then(Action::Enter, "enter", "pegs.enter.1");
            call.then(Action::Move(Move { disk: top, from: source, to: target }), "move", "pegs.move");
            call.then(Action::Return, "base", "call.return");
            return call;
        }
        let (moves, parked) = splits[spares.len()][usize::from(bottom - top) + 1];
        let (parking, others) = (spares[0], &spares[1..]);
        let mut part = |top, bottom, source, target, also_spare: Option<Peg>| {
            let mut spares: Vec<Peg> = others.iter().copied().chain(also_spare).collect();
            spares.sort();
            hanoi(graph, splits, Job { top, bottom, source, target, spares })
        };
        let cut = top + parked;
        call.fact("parking", parking);

        call.then(Action::Enter, "enter", "pegs.enter.many");
        call.then(Action::Think, "split", "pegs.split")
            .fact("parked", parked)
            .fact("rest", bottom - cut + 1)
            .fact("moves", crate::numbers::grouped(moves));
        call.then_call(part(top, cut - 1, source, parking, Some(target)), "first", "pegs.park", "call.back");
        call.then_call(part(cut, bottom, source, target, None), "second", "pegs.rest", "call.back");
        call.then_call(part(top, cut - 1, parking, target, Some(source)), "third", "pegs.fetch", "call.back");
        call.then(Action::Return, "end", "call.return");
        call
    })
}
