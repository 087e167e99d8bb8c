//! Solvers. Each one only describes its calls; views never know which one ran.

mod any_position;
mod classic;
mod guide;
mod iterative;
mod many_pegs;
mod restricted;

use std::collections::BTreeMap;

pub(crate) use guide::Guide;

use serde::{Deserialize, Serialize};

use crate::choice::choose;
use crate::puzzle::{Disks, Move, Peg, Puzzle, Rules};
use crate::run::graph::{Action, Call, Function};
use crate::run::{Builder, Form, Language, Listing, Outcome, Run, Story, Subject};
use crate::{Error, Result};

const NO_LOOP: &str = "the iterative method moves a whole tower on three pegs under the classic rules; \
                       solve this puzzle with the recursive method";
const ONLY_TOWERS: &str = "between any two positions, the shortest way is solved only for three pegs and the \
                           classic rules; with more pegs or other rules, move a whole tower to another peg";

/// How a solution is found.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    /// By a function that calls itself.
    #[default]
    Recursive,
    /// By a loop that counts in binary. It suits only the classic puzzle.
    Iterative,
}

impl Method {
    /// Every method, in order.
    pub const ALL: &[Method] = strum::VariantArray::VARIANTS;

    /// The name that users type.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl std::str::FromStr for Method {
    type Err = crate::Error;

    fn from_str(text: &str) -> crate::Result<Method> {
        choose("method", Method::ALL, text)
    }
}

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
    /// Solves it by recursion, in the fewest moves known.
    ///
    /// ```
    /// use hanoi_lab::*;
    /// assert_eq!(Puzzle::new(5)?.with_pegs(4)?.solve()?.move_count(), 13);
    /// assert_eq!(Puzzle::from_boards("A:3 B:2,1".parse()?, "A:2,1 B:3".parse()?)?.solve()?.move_count(), 5);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn solve(self) -> Result<Run> {
        self.solve_by(Method::Recursive)
    }

    /// Solves it by recursion or by a loop.
    pub fn solve_by(self, method: Method) -> Result<Run> {
        let (board, ends) = (self.start(), self.tower_ends());
        if method == Method::Iterative && !(board.is_classic() && ends.is_some()) {
            return Err(Error::NoSolver(NO_LOOP));
        }
        let Some((source, target)) = ends else {
            return if board.is_classic() {
                any_position::solve(self)
            } else {
                Err(Error::NoSolver(ONLY_TOWERS))
            };
        };
        match (method, board.rules(), board.pegs().len()) {
            (Method::Iterative, ..) => iterative::solve(self, source, target),
            (_, Rules::Classic, 3) => classic::solve(self, source, target),
            (_, Rules::Classic, _) => many_pegs::solve(self, source, target),
            _ => restricted::solve(self, source, target),
        }
    }

    /// The fewest moves that solve it, where that is proven or can be found by search.
    pub fn fewest_moves(self) -> Option<u128> {
        let by_solver = (self.start().pegs().len() <= 4).then(|| self.solve().ok()).flatten();
        let by_search = || Some(Guide::to(self.goal())?.distance(&self.start()).into());
        by_solver.map(|run| run.move_count()).or_else(by_search)
    }

    /// The first move of a shortest solution, if one is known.
    pub(crate) fn best_move(self) -> Option<Move> {
        match self.solve() {
            Ok(run) => run.moves().next(),
            Err(_) => Guide::to(self.goal())?.best_move(&self.start()),
        }
    }
}

/// What tells calls apart on three pegs: the function, the number of disks, and two pegs.
type ThreePegs = Builder<(usize, u8, Peg, Peg)>;

/// A solver's programs, one for each language it is written in.
type Programs = [(Language, &'static str)];

/// The Rust, Python and pseudocode programs in a folder of `listings`.
macro_rules! programs {
    ($folder:literal) => {
        &[
            ($crate::Language::Rust, include_str!(concat!("listings/", $folder, "/hanoi.rs"))),
            ($crate::Language::Python, include_str!(concat!("listings/", $folder, "/hanoi.py"))),
            ($crate::Language::Pseudocode, include_str!(concat!("listings/", $folder, "/hanoi.txt"))),
        ]
    };
}
use programs;

/// A function's name, its parameters, and its calls' label in the tree.
type Header = (&'static str, &'static [&'static str], &'static str);

const TOWER_PARAMETERS: &[&str] = &["n", "source", "target", "spare"];
const TOWER_LABEL: &str = "{n}: {source}→{target}";

/// The functions of a solver, given their headers in the order of its programs.
fn functions(programs: &Programs, headers: &[Header]) -> Vec<Function> {
    let cut: Vec<_> =
        programs.iter().map(|&(language, program)| (language, Listing::cut_from(program))).collect();
    let function = |(index, &(name, parameters, label)): (usize, &Header)| Function {
        name: name.into(),
        parameters: parameters.iter().map(|&name| name.into()).collect(),
        label: Some(label.into()),
        listings: BTreeMap::from_iter(cut.iter().map(|(language, all)| (*language, all[index].clone()))),
        ..Function::default()
    };
    headers.iter().enumerate().map(function).collect()
}

/// A call with the `TOWER_PARAMETERS`, and no body yet.
fn tower_call(function: usize, n: u8, source: Peg, target: Peg) -> Call {
    Call::new(function, vec![n.into(), source.into(), target.into(), source.third(target).into()], n)
}

/// Makes a call the base case for no disks, which returns at once.
fn with_nothing_to_do(mut call: Call) -> Call {
    call.idle = true;
    call.then(Action::Enter, "enter", "classic.enter.0");
    call.then(Action::Return, "base", "classic.base");
    call
}

/// The story of a solution, with its title and its first and last captions.
fn story(puzzle: Puzzle, [title, opening, closing]: [&str; 3]) -> Story {
    let is_plain = puzzle.start().rules() == Rules::Classic && puzzle.tower_ends().is_some();
    let [title, opening, closing] = match puzzle.disks() {
        0 => ["title.no-disks", "start.no-disks", "finish.no-disks"],
        1 if is_plain => ["title.one-disk", "start.one-disk", "finish.one-disk"],
        _ => [title, opening, closing],
    };
    Story::new(Subject::Board(puzzle), Form::Recursion, [title, opening], Outcome::finished(closing))
}
