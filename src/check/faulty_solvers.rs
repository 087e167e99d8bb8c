//! Recognises a mistake by running a solver that makes it.

use super::{Attempt, Ending, Mistake};
use crate::puzzle::{Board, MAX_DISKS, Peg, Puzzle};

/// Which of source, target and spare a recursive call passes on, in that order.
type Order = [usize; 3];
const ORDERS: [Order; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
const UNCHANGED: Order = [0, 1, 2];
const ONTO_THE_SPARE: Order = [0, 2, 1];
const OFF_THE_SPARE: Order = [2, 1, 0];

#[derive(Clone, Copy)]
enum Line {
    /// A call for one disk fewer.
    Call(Order),
    /// A last call, for as many disks as before.
    CallAgain(Order),
    Move,
}
const FIRST: Line = Line::Call(ONTO_THE_SPARE);
const SECOND: Line = Line::Call(OFF_THE_SPARE);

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
    let unchanged = Line::Call(UNCHANGED);
    let mut solvers = vec![
        with(PegsNeverChange, [unchanged, Line::Move, unchanged]),
        right(FixedSpare),
        right(SwappedAtTheTop),
        with(NeverEnds, [FIRST, Line::Move, Line::CallAgain(OFF_THE_SPARE)]),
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
    let other_calls = |right: Order| ORDERS.into_iter().filter(move |&order| order != right).map(Line::Call);
    solvers
        .extend(other_calls(ONTO_THE_SPARE).map(|first| with(FirstCallOrder, [first, Line::Move, SECOND])));
    solvers
        .extend(other_calls(OFF_THE_SPARE).map(|second| with(SecondCallOrder, [FIRST, Line::Move, second])));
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
                    pegs = order.map(|role| pegs[role]);
                    lines = self.body.into_iter().flatten();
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
        if self.ending == Ending::CutShort {
            return None;
        }
        self.goals.iter().find_map(|&goal| self.other_size_for(goal))
    }

    fn other_size_for(&self, goal: Board) -> Option<u8> {
        let count = self.moves.len() as u128;
        let puzzle = Puzzle::from_boards(self.start, goal).ok()?;
        let mut runs = (2..=MAX_DISKS).map_while(|disks| puzzle.with_disks(disks).ok()?.solve().ok());
        let run = runs.find(|run| run.move_count() >= count)?;
        let is_solution =
            run.move_count() == count && run.moves().zip(self.moves).all(|(step, given)| given.is(step));
        let disks = run.puzzle().disks();
        (is_solution && disks != puzzle.disks()).then_some(disks)
    }
}
