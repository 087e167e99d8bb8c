//! The usual mistakes in students' solvers. Each is recognised by running a solver that makes it.

use super::Attempt;
use crate::choice::choices;
use crate::puzzle::{Board, Peg};

choices! {
    /// A common fault in a recursive solver.
    #[allow(missing_docs, reason = "`cause` describes each one")]
    pub enum Mistake ("mistake") {
        PegsNeverChange = "pegs-never-change",
        FixedSpare = "fixed-spare",
        FirstCallOrder = "first-call-order",
        SecondCallOrder = "second-call-order",
        SwappedAtTheTop = "swapped-at-the-top",
        NeverEnds = "never-ends",
        BaseFallsThrough = "base-falls-through",
        IdleBaseCase = "idle-base-case",
        MoveForNoDisks = "move-for-no-disks",
        MoveTooEarly = "move-too-early",
        MoveTooLate = "move-too-late",
        MissingMove = "missing-move",
        MissingCall = "missing-call",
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
    /// A call for as many disks as before.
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
    body: [Option<Line>; 3],
}

/// Every faulty solver, each with either of the usual base cases where that matters.
fn faulty_solvers() -> Vec<Solver> {
    use Mistake::*;
    let body = [FIRST, Line::Move, SECOND].map(Some);
    let right =
        |mistake| Solver { mistake, base: 1, base_moves: true, base_returns: true, is_guarded: true, body };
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

impl Solver {
    /// Runs the solver, comparing each move with the next one given.
    fn run(
        &self,
        n: i16,
        pegs: [Peg; 3],
        depth: usize,
        given: &mut std::slice::Iter<Attempt>,
    ) -> Result<(), Halt> {
        let [source, target, spare] = pegs;
        let pegs = [source, target, if self.mistake == Mistake::FixedSpare { Peg::B } else { spare }];
        let make_move = |given: &mut std::slice::Iter<Attempt>| {
            let Attempt { disk, from, to } = *given.next().ok_or(Halt::OutOfMoves)?;
            let fits = (from, to) == (source, target) && disk.is_none_or(|disk| i16::from(disk) == n);
            if fits { Ok(()) } else { Err(Halt::Differs) }
        };
        if depth > 200 {
            return Err(Halt::OutOfStack);
        }
        if n == self.base && self.base_moves {
            make_move(given)?;
        }
        if (n == self.base && self.base_returns) || (n < self.base && self.is_guarded) {
            return Ok(());
        }
        for line in self.body.into_iter().flatten() {
            match line {
                Line::Move => make_move(given)?,
                Line::Call(order) => self.run(n - 1, order.map(|role| pegs[role]), depth + 1, given)?,
                Line::CallAgain(order) => self.run(n, order.map(|role| pegs[role]), depth + 1, given)?,
            }
        }
        Ok(())
    }

    /// Whether it prints these moves or, if they are not a whole list, starts with them.
    fn gives(&self, moves: &[Attempt], is_whole: bool, disks: u8, pegs: [Peg; 3]) -> bool {
        let mut given = moves.iter();
        match self.run(disks.into(), pegs, 0, &mut given) {
            Ok(()) => given.len() == 0,
            Err(Halt::Differs) => false,
            Err(Halt::OutOfMoves) => !is_whole,
            // Where a real program crashes depends on its language.
            Err(Halt::OutOfStack) => given.len() == 0 || self.mistake == Mistake::NeverEnds,
        }
    }
}

/// The mistakes that give these moves, in a classic puzzle with one of these goals.
pub fn that_give(moves: &[Attempt], is_whole: bool, start: Board, goals: &[Board]) -> Vec<Mistake> {
    let Some(source) = start.tower().filter(|_| start.is_classic() && !moves.is_empty()) else {
        return Vec::new();
    };
    let gives = |solver: &Solver, goal: &Board| {
        let Some(target) = goal.tower() else { return false };
        let spare = source.third(target);
        let swaps = solver.mistake == Mistake::SwappedAtTheTop;
        let pegs = if swaps { [source, spare, target] } else { [source, target, spare] };
        solver.gives(moves, is_whole, start.disks(), pegs)
    };
    let fitting = faulty_solvers().into_iter().filter(|solver| goals.iter().any(|goal| gives(solver, goal)));
    let mut mistakes: Vec<Mistake> = fitting.map(|solver| solver.mistake).collect();
    mistakes.sort();
    mistakes.dedup();
    mistakes
}
