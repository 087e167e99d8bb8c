//! Recognises a mistake by running a solver that makes it.

use super::{Attempt, Ending, Mistake};
use crate::puzzle::{Board, MAX_DISKS, Move, Peg, Puzzle};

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

/// Takes a move's disk, which may be one that there is not, and its pegs.
type Printer<'a> = dyn FnMut(i16, Peg, Peg) -> Result<(), Halt> + 'a;

impl Solver {
    fn solve(&self, disks: u8, source: Peg, target: Peg, print: &mut Printer) -> Result<(), Halt> {
        let spare = source.third(target);
        let swaps = self.mistake == Mistake::SwappedAtTheTop;
        self.run(
            disks.into(),
            if swaps { [source, spare, target] } else { [source, target, spare] },
            0,
            print,
        )
    }

    fn run(&self, n: i16, mut pegs: [Peg; 3], depth: usize, print: &mut Printer) -> Result<(), Halt> {
        if depth > MOST_DEPTH {
            return Err(Halt::OutOfStack);
        }
        if self.mistake == Mistake::FixedSpare {
            pegs[2] = Peg::B;
        }
        if n == self.base && self.base_moves {
            print(n + self.disk_offset, pegs[0], pegs[1])?;
        }
        if (n == self.base && self.base_returns) || (n < self.base && self.is_guarded) {
            return Ok(());
        }
        let mut lines = self.body.into_iter().flatten();
        while let Some(line) = lines.next() {
            match line {
                Line::Move => print(n + self.disk_offset, pegs[0], pegs[1])?,
                Line::Call(order) => self.run(n - 1, order.map(|role| pegs[role]), depth + 1, print)?,
                // As a loop, since a real program goes on for as long as its language lets it.
                Line::CallAgain(order) => {
                    pegs = order.map(|role| pegs[role]);
                    lines = self.body.into_iter().flatten();
                }
            }
        }
        Ok(())
    }
}

/// What each faulty solver prints for a tower, if that is a short list of the tower's own disks.
pub fn faulty_lists(disks: u8, source: Peg, target: Peg) -> Vec<Vec<Move>> {
    let list_of = |solver: Solver| {
        let mut moves = Vec::new();
        let mut print = |disk: i16, from, to| {
            let disk =
                u8::try_from(disk).ok().filter(|disk| (1..=disks).contains(disk)).ok_or(Halt::Differs)?;
            moves.push(Move { disk, from, to });
            if moves.len() < 1 << disks { Ok(()) } else { Err(Halt::OutOfMoves) }
        };
        solver.solve(disks, source, target, &mut print).ok().map(|()| moves)
    };
    faulty_solvers().into_iter().filter_map(list_of).collect()
}

/// How a solver's moves compare with a list.
#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
enum Likeness {
    Different,
    /// The list was cut short, and the solver starts in the same way.
    Possible,
    Same,
}

/// The mistakes of the solvers that give one of the lists, and that no other list rules out.
pub fn mistakes_behind(lists: &[Evidence]) -> Vec<Mistake> {
    let gives_them = |solver: &Solver| {
        let likenesses: Vec<Likeness> = lists.iter().map(|list| list.likeness_to(solver)).collect();
        likenesses.contains(&Likeness::Same) && !likenesses.contains(&Likeness::Different)
    };
    let mut mistakes: Vec<Mistake> =
        faulty_solvers().into_iter().filter(gives_them).map(|solver| solver.mistake).collect();
    mistakes.sort();
    mistakes.dedup();
    mistakes
}

/// A list of moves, and what it was meant to solve.
#[derive(Clone, Copy)]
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
        let mut mistakes = mistakes_behind(&[*self]);
        mistakes.extend(self.other_size().map(|_| Mistake::OtherSize));
        mistakes
    }

    fn likeness_to(&self, solver: &Solver) -> Likeness {
        self.goals.iter().map(|goal| self.likeness_for(solver, goal)).max().unwrap_or(Likeness::Different)
    }

    fn likeness_for(&self, solver: &Solver, goal: &Board) -> Likeness {
        let (Some(source), Some(target)) = (self.start.tower(), goal.tower()) else {
            return Likeness::Different;
        };
        if !self.start.is_classic() || self.moves.is_empty() {
            return Likeness::Different;
        }
        let mut given = self.moves.iter();
        let mut compare = |printed: i16, source, target| {
            let Attempt { disk, from, to } = *given.next().ok_or(Halt::OutOfMoves)?;
            let is_same_disk = disk.map_or(solver.disk_offset == 0, |disk| i16::from(disk) == printed);
            if (from, to) == (source, target) && is_same_disk { Ok(()) } else { Err(Halt::Differs) }
        };
        let might_go_on = self.ending == Ending::CutShort || solver.mistake == Mistake::NeverEnds;
        match solver.solve(self.start.disks(), source, target, &mut compare) {
            Ok(()) | Err(Halt::OutOfStack) if given.len() == 0 => Likeness::Same,
            // Many solvers start with legal moves, so those alone show nothing.
            Err(Halt::OutOfMoves) if might_go_on && self.is_illegal => Likeness::Same,
            Err(Halt::OutOfMoves) if self.ending == Ending::CutShort => Likeness::Possible,
            _ => Likeness::Different,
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
