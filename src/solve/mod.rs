//! Solvers. Each one only describes its calls; views never know which one ran.

mod classic;

use std::collections::BTreeMap;

use crate::Result;
use crate::puzzle::{Disks, Puzzle};
use crate::run::graph::{Function, Story};
use crate::run::{Language, Listing, Pane, Run};

/// Solves the classic puzzle: a tower of 0 to 64 disks goes from A to C.
///
/// ```
/// assert_eq!(hanoi_lab::solve(4)?.move_count(), 15);
/// # Ok::<(), hanoi_lab::Error>(())
/// ```
pub fn solve(disks: impl Disks) -> Result<Run> {
    Puzzle::new(disks)?.solve()
}

impl Puzzle {
    /// Solves it by recursion.
    pub fn solve(self) -> Result<Run> {
        classic::solve(self)
    }
}

/// A solver's programs, one for each language it is written in.
type Programs = [(Language, &'static str)];

/// The `index`th function of each program, with its name, parameters and label in the tree.
fn function(programs: &Programs, index: usize, name: &str, parameters: &[&str], label: &str) -> Function {
    let cut = |&(language, program)| (language, Listing::cut_from(program).swap_remove(index));
    Function {
        name: name.into(),
        parameters: parameters.iter().map(|&name| name.into()).collect(),
        label: label.into(),
        listings: BTreeMap::from_iter(programs.iter().map(cut)),
    }
}

/// The story of a solution that starts with the caption `opening`.
fn story(puzzle: Puzzle, opening: &str) -> Story {
    let (title, opening, closing) = match puzzle.disks() {
        0 => ("title.no-disks", "start.no-disks", "finish.no-disks"),
        1 => ("title.one-disk", "start.one-disk", "finish.one-disk"),
        _ => ("title.tower", opening, "finish.tower"),
    };
    Story {
        puzzle,
        title: title.into(),
        opening: opening.into(),
        closing: Some(closing.into()),
        facts: puzzle
            .tower_ends()
            .map_or(Vec::new(), |(from, to)| vec![("start".into(), from.into()), ("goal".into(), to.into())]),
        panes: vec![Pane::Board, Pane::Caption, Pane::Code, Pane::Stack, Pane::Tree],
    }
}
