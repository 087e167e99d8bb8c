//! The usual mistakes in students' solvers. Each is recognised by running a solver that makes it.

use serde::{Deserialize, Serialize};

use super::{Attempt, Ending};
use crate::choice::choose;
use crate::puzzle::{Board, MAX_DISKS, Peg, Puzzle};

/// A common fault in a recursive solver.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs, reason = "`cause` describes each one")]
#[non_exhaustive]
pub enum Mistake {
    PegsNeverChange,
    FixedSpare,
    FirstCallOrder,
    SecondCallOrder,
    SwappedAtTheTop,
    NeverEnds,
    BaseFallsThrough,
    IdleBaseCase,
    MoveForNoDisks,
    MoveTooEarly,
    MoveTooLate,
    MissingMove,
    MissingCall,
    DiskOffByOne,
    OtherSize,
}

impl Mistake {
    /// Every mistake, in order.
    pub const ALL: &[Mistake] = strum::VariantArray::VARIANTS;

    /// The name that users type.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl std::str::FromStr for Mistake {
    type Err = crate::Error;

    fn from_str(text: &str) -> crate::Result<Mistake> {
        choose("mistake", Mistake::ALL, text)
    }
}

impl Mistake {
    /// What is wrong with the program.
    pub fn cause(self) -> &'static str {
        self.words().0
    }

    /// A question that leads to the fix without giving it away.
    pub fn hint(self) -> &'static str {
        self.words().1
    }

    #[rustfmt::skip]
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::PegsNeverChange => ("the recursive calls get the pegs unchanged", "Does the smaller tower go to the same peg as the whole one?"),
            Self::FixedSpare => ("the spare is always the same peg", "Which peg is free when the target is the middle one?"),
            Self::FirstCallOrder => ("the first recursive call has its pegs in the wrong order", "Where must the smaller disks wait while the largest moves?"),
            Self::SecondCallOrder => ("the second recursive call has its pegs in the wrong order", "Where are the smaller disks after the largest has moved, and where must they go?"),
            Self::SwappedAtTheTop => ("the very first call swaps the target and the spare", "Compare that call's arguments with the function's parameters."),
            Self::NeverEnds => ("the problem never shrinks to a base case", "What gets smaller with every call, and what stops the calls when it is small enough?"),
            Self::BaseFallsThrough => ("the base case does not return", "Which lines run after the base case has done its work?"),
            Self::IdleBaseCase => ("the base case for one disk moves nothing", "Which line ever moves the smallest disk?"),
            Self::MoveForNoDisks => ("the base case for no disks makes a move", "How many moves does it take to move no disks?"),
            Self::MoveTooEarly => ("the move comes before both recursive calls", "What is on top of the largest disk when it tries to move?"),
            Self::MoveTooLate => ("the move comes after both recursive calls", "What is on the target when the largest disk tries to land?"),
            Self::MissingMove => ("there is no move between the recursive calls", "Which line moves the largest disk?"),
            Self::MissingCall => ("the second recursive call is missing", "The largest disk has arrived. Where are the others?"),
            Self::DiskOffByOne => ("the pegs are right, but every disk's number is off by one", "Which disk does a call for n disks move itself?"),
            Self::OtherSize => ("it solves the puzzle for another number of disks", "Where does the first call get its number of disks from?"),
        }
    }

    /// One line on the mistakes that fit some moves, unless none do.
    pub(crate) fn advice(causes: &[Mistake]) -> Option<String> {
        match causes {
            [] => None,
            [only] => Some(format!("Likely cause: {}. {}", only.cause(), only.hint())),
            several => {
                let causes: Vec<&str> = several.iter().map(|mistake| mistake.cause()).collect();
                let hint = several[several.len() - 1].hint();
                Some(format!("Several mistakes give these moves: {}. {hint}", causes.join("; or ")))
            }
        }
    }
}

/// Which of source, target and spare a recursive call passes on, in that order.
type Order = [usize; 3];
const ORDERS: [Order; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

#[derive(Clone, Copy)]
enum Line {
    /// A call for one disk fewer.
    Call(Order),
    /// A last call, for as many disks as before.
    CallAgain(Order),
    Move,
}
const FIRST: Line = Line::Call([0, 2, 1]);
const SECOND: Line = Line::Call([2, 1, 0]);

#[derive(Clone, Copy)]
struct Solver {
    mistake: Mistake,
    /// The number of disks in the base case.
    base: i16,
    base_moves: bool,
    base_returns: bool,
    /// Whether calls for fewer disks than that return too.
    is_guarded: bool,
    /// What it adds to each disk's number.
    disk_offset: i16,
    body: [Option<Line>; 3],
}

/// Every faulty solver, each with either of the usual base cases where that matters.
fn faulty_solvers() -> Vec<Solver> {
    use Mistake::*;
    let body = [FIRST, Line::Move, SECOND].map(Some);
    let right = |mistake| Solver {
        mistake,
        base: 1,
        base_moves: true,
        base_returns: true,
        is_guarded: true,
        disk_offset: 0,
        body,
    };
    let with = |mistake, body: [Line; 3]| Solver { body: body.map(Some), ..right(mistake) };
    let unchanged = Line::Call(ORDERS[0]);
    let mut solvers = vec![
        with(PegsNeverChange, [unchanged, Line::Move, unchanged]),
        right(FixedSpare),
        right(SwappedAtTheTop),
        with(NeverEnds, [FIRST, Line::Move, Line::CallAgain([2, 1, 0])]),
        Solver { base_returns: false, ..right(BaseFallsThrough) },
        Solver { base_returns: false, is_guarded: false, ..right(BaseFallsThrough) },
        Solver { base_moves: false, ..right(IdleBaseCase) },
        Solver { base: 0, ..right(MoveForNoDisks) },
        with(MoveTooEarly, [Line::Move, FIRST, SECOND]),
        with(MoveTooLate, [FIRST, SECOND, Line::Move]),
        Solver { body: [Some(FIRST), None, Some(SECOND)], ..right(MissingMove) },
        Solver { body: [Some(FIRST), Some(Line::Move), None], ..right(MissingCall) },
        Solver { disk_offset: 1, ..right(DiskOffByOne) },
        Solver { disk_offset: -1, ..right(DiskOffByOne) },
    ];
    let but = |right: Order| ORDERS.into_iter().filter(move |&order| order != right).map(Line::Call);
    solvers.extend(but([0, 2, 1]).map(|first| with(FirstCallOrder, [first, Line::Move, SECOND])));
    solvers.extend(but([2, 1, 0]).map(|second| with(SecondCallOrder, [FIRST, Line::Move, second])));
    solvers
}

/// How a comparison of moves ended before the solver did.
enum Halt {
    Differs,
    OutOfMoves,
    OutOfStack,
}

/// Deeper than any puzzle needs.
const MOST_DEPTH: usize = 200;

type Given<'a> = std::slice::Iter<'a, Attempt>;

impl Solver {
    /// Runs the solver, comparing each move with the next one given.
    fn run(&self, n: i16, mut pegs: [Peg; 3], depth: usize, given: &mut Given) -> Result<(), Halt> {
        if depth > MOST_DEPTH {
            return Err(Halt::OutOfStack);
        }
        if self.mistake == Mistake::FixedSpare {
            pegs[2] = Peg::B;
        }
        if n == self.base && self.base_moves {
            self.make_move(n, pegs, given)?;
        }
        if (n == self.base && self.base_returns) || (n < self.base && self.is_guarded) {
            return Ok(());
        }
        let mut lines = self.body.into_iter().flatten();
        while let Some(line) = lines.next() {
            match line {
                Line::Move => self.make_move(n, pegs, given)?,
                Line::Call(order) => self.run(n - 1, order.map(|role| pegs[role]), depth + 1, given)?,
                // As a loop, since a real program goes on for as long as its language lets it.
                Line::CallAgain(order) => {
                    (pegs, lines) = (order.map(|role| pegs[role]), self.body.into_iter().flatten())
                }
            }
        }
        Ok(())
    }

    fn make_move(&self, n: i16, [source, target, _]: [Peg; 3], given: &mut Given) -> Result<(), Halt> {
        let Attempt { disk, from, to } = *given.next().ok_or(Halt::OutOfMoves)?;
        let is_same_disk = disk.map_or(self.disk_offset == 0, |disk| i16::from(disk) == n + self.disk_offset);
        if (from, to) == (source, target) && is_same_disk { Ok(()) } else { Err(Halt::Differs) }
    }
}

/// A list of moves that is not a shortest solution.
pub struct Evidence<'a> {
    pub moves: &'a [Attempt],
    pub ending: Ending,
    pub is_illegal: bool,
    pub start: Board,
    pub goals: &'a [Board],
}

impl Evidence<'_> {
    /// The mistakes that give every one of the moves.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let gives_them = |solver: &Solver| self.goals.iter().any(|goal| self.comes_from(solver, goal));
        let mut mistakes: Vec<Mistake> =
            faulty_solvers().into_iter().filter(gives_them).map(|solver| solver.mistake).collect();
        mistakes.extend(self.other_size().map(|_| Mistake::OtherSize));
        mistakes.sort();
        mistakes.dedup();
        mistakes
    }

    fn comes_from(&self, solver: &Solver, goal: &Board) -> bool {
        let (Some(source), Some(target)) = (self.start.tower(), goal.tower()) else { return false };
        if !self.start.is_classic() || self.moves.is_empty() {
            return false;
        }
        let spare = source.third(target);
        let swaps = solver.mistake == Mistake::SwappedAtTheTop;
        let pegs = if swaps { [source, spare, target] } else { [source, target, spare] };
        let mut given = self.moves.iter();
        match solver.run(self.start.disks().into(), pegs, 0, &mut given) {
            Ok(()) | Err(Halt::OutOfStack) => given.len() == 0,
            Err(Halt::Differs) => false,
            // Many solvers start with legal moves, so those alone show nothing.
            Err(Halt::OutOfMoves) => {
                self.is_illegal && (self.ending == Ending::CutShort || solver.mistake == Mistake::NeverEnds)
            }
        }
    }

    /// The number of disks that the moves are the whole solution for, if it is not the puzzle's.
    pub fn other_size(&self) -> Option<u8> {
        let count = self.moves.len() as u128;
        let size_for = |&goal: &Board| {
            let puzzle = Puzzle::from_boards(self.start, goal).ok()?;
            let mut runs = (2..=MAX_DISKS).map_while(|disks| puzzle.with_disks(disks).ok()?.solve().ok());
            let run = runs.find(|run| run.move_count() >= count)?;
            let is_solution =
                run.move_count() == count && run.moves().zip(self.moves).all(|(step, given)| given.is(step));
            is_solution.then(|| run.puzzle().disks()).filter(|&disks| disks != puzzle.disks())
        };
        self.goals.iter().filter(|_| self.ending == Ending::Whole).find_map(size_for)
    }
}
