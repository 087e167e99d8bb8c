//! Plays moves one by one, and gives the verdict on them.

use serde::{Deserialize, Serialize};

use super::faulty_solvers::Evidence;
use super::{Judgement, Mistake};
use crate::choice::choose;
use crate::puzzle::{Board, IllegalMove, Move, Peg, Puzzle};
use crate::run::Moves;
use crate::solve::Guide;
use crate::words::{Phrase, phrase};

/// So many moves are kept, to diagnose and to show. Later ones are only judged.
const KEPT: usize = 1 << 21;
/// So many keep their lines too. No traced program makes more.
const LINES_KEPT: usize = 1 << 17;

/// What a list of moves comes to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// It solves the puzzle in the fewest moves.
    Optimal,
    /// It solves the puzzle, but not in a way known to be shortest.
    Solved,
    /// Its moves solve the puzzle, but the program crashed.
    Crashed,
    /// It moves the tower to another peg than the one asked for.
    WrongPeg,
    /// Every move is legal, but the puzzle is not solved.
    Unfinished,
    /// A move breaks a rule.
    Illegal,
    /// It holds no moves, or some that could not be read.
    Unreadable,
    /// There is no list for this size.
    Missing,
}

impl Verdict {
    /// Every verdict, in order.
    pub const ALL: &[Verdict] = strum::VariantArray::VARIANTS;

    /// The name that users type.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl std::str::FromStr for Verdict {
    type Err = crate::Error;

    fn from_str(text: &str) -> crate::Result<Verdict> {
        choose("verdict", Verdict::ALL, text)
    }
}

impl Verdict {
    /// Whether the puzzle was solved, with no crash.
    pub fn is_success(self) -> bool {
        self <= Verdict::Solved
    }
}

/// A move as someone gave it: perhaps illegal, perhaps without its disk.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Attempt {
    pub disk: Option<u8>,
    pub from: Peg,
    pub to: Peg,
}

impl Attempt {
    pub fn is(self, step: Move) -> bool {
        (self.from, self.to) == (step.from, step.to) && self.disk.is_none_or(|disk| disk == step.disk)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Refusal {
    pub number: u64,
    pub line: u64,
    pub attempt: Attempt,
    pub rule: IllegalMove,
}

/// How a list of moves came to its end.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ending {
    Whole,
    /// The program crashed or was stopped, and might have gone on.
    CutShort,
}

/// A shortest solution, followed for as long as the list does the same.
#[derive(Clone)]
struct ShortestWay {
    goal: Board,
    moves: Moves,
    /// The first move of the list that differs.
    left_at: Option<u64>,
}

impl ShortestWay {
    fn between(start: Board, goal: Board) -> Option<ShortestWay> {
        let run = Puzzle::from_boards(start, goal).and_then(Puzzle::solve).ok()?;
        Some(ShortestWay { goal, moves: run.moves(), left_at: None })
    }

    fn follow(&mut self, step: Move, number: u64) {
        if self.left_at.is_none() && self.moves.next() != Some(step) {
            self.left_at = Some(number);
        }
    }
}

#[derive(Clone)]
pub struct Judge {
    puzzle: Puzzle,
    goals: Vec<Board>,
    board: Board,
    count: u64,
    kept: Vec<Attempt>,
    lines: Vec<u32>,
    refusal: Option<Refusal>,
    shortest_ways: Vec<ShortestWay>,
    first_solved_at: Option<u64>,
}

impl Judge {
    pub fn new(puzzle: Puzzle, any_peg: bool) -> Judge {
        let start = puzzle.start();
        let goals = goals_that_count(puzzle, any_peg);
        // With more pegs there are many shortest ways, so leaving one of them means nothing.
        let shortest_ways = match start.pegs().len() {
            3 => goals.iter().filter_map(|&goal| ShortestWay::between(start, goal)).collect(),
            _ => Vec::new(),
        };
        Judge {
            puzzle,
            goals,
            board: start,
            count: 0,
            kept: Vec::new(),
            lines: Vec::new(),
            refusal: None,
            shortest_ways,
            first_solved_at: None,
        }
    }

    /// Takes the next move, and returns it if it was made. After an illegal one, it only counts.
    pub fn take(&mut self, attempt: Attempt, line: u64) -> Option<Move> {
        self.count += 1;
        if self.kept.len() < KEPT {
            self.kept.push(attempt);
        }
        if self.lines.len() < LINES_KEPT {
            self.lines.push(line as u32);
        }
        if self.refusal.is_some() {
            return None;
        }
        let Attempt { disk, from, to } = attempt;
        let step = Move { disk: disk.or(self.board.top(from)).unwrap_or(0), from, to };
        if let Err(rule) = self.board.apply(step) {
            self.refusal = Some(Refusal { number: self.count, line, attempt, rule });
            return None;
        }
        for way in &mut self.shortest_ways {
            way.follow(step, self.count);
        }
        if self.first_solved_at.is_none() && self.is_at_goal() {
            self.first_solved_at = Some(self.count);
        }
        Some(step)
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn has_refused(&self) -> bool {
        self.refusal.is_some()
    }

    pub fn is_at_goal(&self) -> bool {
        self.goals.contains(&self.board)
    }

    pub fn finish(self, ending: Ending) -> Judgement {
        let fewest = self.fewest_moves_to_here();
        let verdict = self.verdict(fewest);
        let is_all_kept = self.kept.len() as u64 == self.count;
        let evidence = self.evidence(ending);
        let causes =
            if verdict != Verdict::Optimal && is_all_kept { evidence.mistakes() } else { Vec::new() };
        let remark = if causes == [Mistake::OtherSize] { remark_on_size(&evidence) } else { None };
        Judgement {
            verdict,
            puzzle: Puzzle::from_boards(self.puzzle.start(), self.likeliest_goal()).unwrap_or(self.puzzle),
            count: self.count,
            board: self.board,
            refusal: self.refusal,
            fewest,
            detours: if verdict == Verdict::Solved { self.detours() } else { Vec::new() },
            spoilt_after: self.first_solved_at.filter(|_| !verdict.is_success()),
            causes,
            remark,
            kept: self.kept,
            lines: self.lines,
            ending,
            goals: self.goals,
        }
    }

    /// Whether legal moves have led to the goal, or to a tower on another peg.
    fn has_arrived(&self) -> bool {
        let wants_a_tower = self.puzzle.goal().tower().is_some();
        let is_other_tower = other_towers(self.puzzle.start()).any(|tower| tower == self.board);
        !self.has_refused() && (self.is_at_goal() || (wants_a_tower && is_other_tower))
    }

    fn fewest_moves_to_here(&self) -> Option<u128> {
        if !self.has_arrived() {
            return None;
        }
        Puzzle::from_boards(self.puzzle.start(), self.board).ok()?.fewest_moves()
    }

    fn verdict(&self, fewest: Option<u128>) -> Verdict {
        if self.has_refused() {
            Verdict::Illegal
        } else if !self.has_arrived() {
            Verdict::Unfinished
        } else if !self.is_at_goal() {
            Verdict::WrongPeg
        } else if fewest == Some(self.count.into()) {
            Verdict::Optimal
        } else {
            Verdict::Solved
        }
    }

    fn evidence(&self, ending: Ending) -> Evidence<'_> {
        let start = self.puzzle.start();
        Evidence { moves: &self.kept, ending, is_illegal: self.has_refused(), start, goals: &self.goals }
    }

    /// Of the goals that count, the one that was reached, or else the one that was aimed at longest.
    fn likeliest_goal(&self) -> Board {
        if self.is_at_goal() {
            return self.board;
        }
        let followed_longest =
            self.shortest_ways.iter().rev().max_by_key(|way| way.left_at.unwrap_or(u64::MAX));
        followed_longest.map_or(self.puzzle.goal(), |way| way.goal)
    }

    /// Every move that brought the goal no closer or, where no guide can tell, the first.
    fn detours(&self) -> Vec<u64> {
        let mut detours = Guide::to(self.board).map_or(Vec::new(), |guide| self.detours_by(&guide));
        if detours.is_empty() {
            let way = self.shortest_ways.iter().find(|way| way.goal == self.board);
            detours.extend(way.and_then(|way| way.left_at));
        }
        detours
    }

    fn detours_by(&self, guide: &Guide) -> Vec<u64> {
        let mut detours = Vec::new();
        let mut board = self.puzzle.start();
        for (number, attempt) in (1..).zip(&self.kept) {
            let before = guide.distance(&board);
            board.play(attempt.from, attempt.to).expect("a solution has only legal moves");
            if guide.distance(&board) >= before {
                detours.push(number);
            }
        }
        detours
    }
}

fn remark_on_size(evidence: &Evidence) -> Option<Phrase> {
    let solved = Phrase::counted("count.disks", evidence.other_size()?);
    let hint = Mistake::OtherSize.hint_phrase();
    Some(phrase!("advice.other-size", solved, disks = evidence.start.disks(), hint))
}

/// The puzzle's own goal comes first.
fn goals_that_count(puzzle: Puzzle, any_peg: bool) -> Vec<Board> {
    let (start, goal) = (puzzle.start(), puzzle.goal());
    let mut goals = vec![goal];
    if any_peg && goal.tower().is_some() {
        // Gathering the disks on the largest one is no other peg, and far easier.
        let moves_the_largest = |tower: &Board| tower.tower() != start.peg_of(start.disks());
        goals.extend(other_towers(start).filter(moves_the_largest).filter(|&tower| tower != goal));
    }
    goals
}

/// The disks as one tower on each peg, unless that is how they start.
fn other_towers(start: Board) -> impl Iterator<Item = Board> {
    start
        .pegs()
        .iter()
        .filter_map(move |&peg| start.gathered_on(peg).ok())
        .filter(move |&tower| tower != start)
}
