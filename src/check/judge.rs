//! Plays moves one by one, and gives the verdict on them.

use serde::{Deserialize, Serialize};

use super::mistakes::{Evidence, Mistake};
use crate::choice::choose;
use crate::numbers::{counted, grouped};
use crate::puzzle::{Board, IllegalMove, Move, Peg, Puzzle};
use crate::run::Moves;
use crate::solve::Guide;

/// So many moves are kept, to diagnose and to show. Later ones are only judged.
const KEPT: usize = 1 << 21;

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

/// Follows a shortest solution for as long as the list does.
#[derive(Clone)]
struct Rival {
    goal: Board,
    moves: Moves,
    parted_at: Option<u64>,
}

#[derive(Clone)]
pub struct Judge {
    puzzle: Puzzle,
    goals: Vec<Board>,
    board: Board,
    count: u64,
    kept: Vec<Attempt>,
    refusal: Option<Refusal>,
    rivals: Vec<Rival>,
    first_solved_at: Option<u64>,
}

#[derive(Debug, Clone)]
pub struct Judgement {
    pub verdict: Verdict,
    /// With the goal that the moves reached or aimed at, if several count.
    pub puzzle: Puzzle,
    pub count: u64,
    /// After the last legal move.
    pub board: Board,
    pub kept: Vec<Attempt>,
    pub refusal: Option<Refusal>,
    /// For a whole tower or the goal: the fewest moves that get there, if that is known.
    pub fewest: Option<u128>,
    /// Moves that brought the goal no closer. In a big puzzle, only the first is found.
    pub detours: Vec<u64>,
    /// The move that solved the puzzle, if the list then went on and spoilt it.
    pub spoilt_after: Option<u64>,
    pub causes: Vec<Mistake>,
    /// What else is known about why it went wrong.
    pub remark: Option<String>,
}

impl Judge {
    pub fn new(puzzle: Puzzle, any_peg: bool) -> Judge {
        let (start, mut goals) = (puzzle.start(), vec![puzzle.goal()]);
        if any_peg && puzzle.goal().tower().is_some() {
            // Gathering the disks on the largest one is no other peg, and far easier.
            let moves_the_largest = |tower: &Board| tower.tower() != start.peg_of(start.disks());
            goals.extend(
                other_towers(start).filter(moves_the_largest).filter(|&tower| tower != puzzle.goal()),
            );
        }
        let rival = |&goal| {
            let run = Puzzle::from_boards(start, goal).and_then(Puzzle::solve).ok()?;
            Some(Rival { goal, moves: run.moves(), parted_at: None })
        };
        // With more pegs there are many shortest ways, so leaving one of them means nothing.
        let rivals = goals.iter().filter(|_| start.pegs().len() == 3).filter_map(rival).collect();
        Judge {
            puzzle,
            goals,
            board: start,
            count: 0,
            kept: Vec::new(),
            refusal: None,
            rivals,
            first_solved_at: None,
        }
    }

    /// Takes the next move, and returns it if it was made. After an illegal one, it only counts.
    pub fn take(&mut self, attempt: Attempt, line: u64) -> Option<Move> {
        self.count += 1;
        if self.kept.len() < KEPT {
            self.kept.push(attempt);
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
        for rival in self.rivals.iter_mut().filter(|rival| rival.parted_at.is_none()) {
            rival.parted_at = (rival.moves.next() != Some(step)).then_some(self.count);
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
        let Judge { board, count, refusal, .. } = self;
        let start = self.puzzle.start();
        let is_other_tower =
            self.puzzle.goal().tower().is_some() && other_towers(start).any(|tower| tower == board);
        let has_arrived = refusal.is_none() && (self.is_at_goal() || is_other_tower);
        let fewest =
            Puzzle::from_boards(start, board).ok().filter(|_| has_arrived).and_then(Puzzle::fewest_moves);
        let verdict = match () {
            () if refusal.is_some() => Verdict::Illegal,
            () if !has_arrived => Verdict::Unfinished,
            () if !self.is_at_goal() => Verdict::WrongPeg,
            () if fewest == Some(count.into()) => Verdict::Optimal,
            () => Verdict::Solved,
        };
        let detours = if verdict == Verdict::Solved { self.detours() } else { Vec::new() };
        let spoilt_after = self.first_solved_at.filter(|_| !verdict.is_success());
        let is_all_kept = self.kept.len() as u64 == count;
        let evidence =
            Evidence { moves: &self.kept, ending, is_illegal: refusal.is_some(), start, goals: &self.goals };
        let (mut causes, mut remark) = (Vec::new(), None);
        if verdict != Verdict::Optimal && is_all_kept {
            causes = evidence.mistakes();
            remark = evidence.other_size().filter(|_| causes == [Mistake::OtherSize]).map(|disks| {
                let (solved, wanted) = (counted(disks.into(), "disk"), start.disks());
                format!(
                    "These moves solve the puzzle for {solved}, not {wanted}. {}",
                    Mistake::OtherSize.hint()
                )
            });
        }
        let puzzle = Puzzle::from_boards(start, self.likeliest_goal()).unwrap_or(self.puzzle);
        Judgement {
            verdict,
            puzzle,
            count,
            board,
            kept: self.kept,
            refusal,
            fewest,
            detours,
            spoilt_after,
            causes,
            remark,
        }
    }

    /// Of the goals that count, the one that was reached, or else the one that was aimed at longest.
    fn likeliest_goal(&self) -> Board {
        let followed_longest =
            self.rivals.iter().rev().max_by_key(|rival| rival.parted_at.unwrap_or(u64::MAX));
        match self.is_at_goal() {
            true => self.board,
            false => followed_longest.map_or(self.puzzle.goal(), |rival| rival.goal),
        }
    }

    fn detours(&self) -> Vec<u64> {
        let mut detours = Vec::new();
        if let Some(guide) = Guide::to(self.board) {
            let mut board = self.puzzle.start();
            for (number, attempt) in (1..).zip(&self.kept) {
                let before = guide.distance(&board);
                _ = board.play(attempt.from, attempt.to);
                detours.extend((guide.distance(&board) >= before).then_some(number));
            }
        }
        let rival = self.rivals.iter().find(|rival| rival.goal == self.board && detours.is_empty());
        detours.extend(rival.and_then(|rival| rival.parted_at));
        detours
    }
}

/// The disks as one tower on each peg, unless that is how they start.
fn other_towers(start: Board) -> impl Iterator<Item = Board> {
    start
        .pegs()
        .iter()
        .filter_map(move |&peg| start.gathered_on(peg).ok())
        .filter(move |&tower| tower != start)
}

impl Judgement {
    /// How many more moves a solution took than it needed, where that is known.
    pub fn wasted(&self) -> Option<u128> {
        self.fewest.filter(|_| self.verdict.is_success()).map(|fewest| u128::from(self.count) - fewest)
    }

    pub fn legal_moves(&self) -> u64 {
        self.refusal.map_or(self.count, |refusal| refusal.number - 1)
    }

    /// Whether the moves end at the goal, or in a tower on another peg.
    pub fn builds_a_tower(&self) -> bool {
        self.verdict <= Verdict::WrongPeg
    }

    /// What to look into, if anything is known.
    pub fn advice(&self) -> Option<String> {
        self.remark.clone().or_else(|| Mistake::advice(&self.causes))
    }

    /// The verdict as a sentence or two.
    pub fn summary(&self) -> String {
        let went_on = |number: u64| {
            format!(" The puzzle was solved at move {}, but the list goes on.", grouped(number.into()))
        };
        self.outcome() + &self.spoilt_after.map(went_on).unwrap_or_default()
    }

    fn outcome(&self) -> String {
        let moves = counted(self.count.into(), "move");
        let reached =
            self.board.tower().map_or("the goal is reached".into(), |peg| format!("the tower is on {peg}"));
        match (self.verdict, self.refusal, self.wasted()) {
            (_, Some(Refusal { number, attempt: Attempt { from, to, .. }, rule, .. }), _) => {
                format!("Move {}, from {from} to {to}, is illegal: {rule}.", grouped(number.into()))
            }
            (Verdict::Optimal, ..) => format!("After {moves}, the fewest possible, {reached}."),
            (Verdict::Solved, _, Some(wasted)) => {
                format!(
                    "After {moves} {reached}, with {} wasted.{}",
                    counted(wasted, "move"),
                    self.where_wasted()
                )
            }
            (Verdict::Solved, ..) => match self.puzzle.solve() {
                Ok(best) => format!(
                    "After {moves} {reached}. The best way known takes {}, but is not proven shortest.",
                    grouped(best.move_count())
                ),
                Err(_) => format!("After {moves} {reached}. The fewest possible is not known."),
            },
            (Verdict::WrongPeg, ..) => {
                let wanted = self.puzzle.goal().tower().unwrap_or(Peg::C);
                let otherwise = match self.fewest {
                    Some(fewest) if fewest == self.count.into() => " Otherwise it is perfect.".into(),
                    Some(fewest) => format!(" Even there, {} would do.", counted(fewest, "move")),
                    None => String::new(),
                };
                format!("After {moves} {reached}, but it should be on {wanted}.{otherwise}")
            }
            _ => format!("After {moves}, none of them illegal, the puzzle is not solved."),
        }
    }

    fn where_wasted(&self) -> String {
        const SHOWN: usize = 6;
        let numbers: Vec<String> =
            self.detours.iter().take(SHOWN).map(|&number| grouped(number.into())).collect();
        match self.detours.len() {
            0 => " The puzzle is too big to tell where.".into(),
            1 => format!(" It leaves the shortest way at move {}.", numbers[0]),
            2..=SHOWN => format!(" Moves {} bring the goal no closer.", numbers.join(", ")),
            _ => format!(" Moves {} and later ones bring the goal no closer.", numbers.join(", ")),
        }
    }
}
