//! What the moves themselves say about whether they were read rightly.

use crate::check::{Attempt, Judgement, Mistake};

/// A misreading soon breaks a rule. So many legal moves after a doubt put it to rest.
const MOVES_THAT_SETTLE: u64 = 4;

/// Whether the moves make too much sense for a doubt to stand.
pub fn settles(judgement: &Judgement, moves_before: u64) -> bool {
    // Any line that is printed again and again looks like pegs that never change.
    let is_explained =
        judgement.count >= 3 && judgement.causes.iter().any(|&cause| cause != Mistake::PegsNeverChange);
    judgement.builds_a_tower()
        || is_explained
        || judgement.legal_moves() >= moves_before + MOVES_THAT_SETTLE
        || (moves_before == 0 && is_mostly_the_solution(judgement))
}

/// Whether two moves in three are those of a shortest solution. No misreading comes that close.
fn is_mostly_the_solution(judgement: &Judgement) -> bool {
    let Ok(run) = judgement.puzzle.solve() else { return false };
    let right = run.moves().zip(&judgement.kept).filter(|(step, attempt)| attempt.is(*step)).count();
    right >= 2 && right * 3 >= judgement.kept.len() * 2
}

/// Whether the moves between two remarks solve the puzzle by themselves.
pub fn holds_a_solution(judgement: &Judgement, remarks_at: Vec<usize>) -> bool {
    let mut bounds: Vec<usize> = [0].into_iter().chain(remarks_at).chain([judgement.kept.len()]).collect();
    bounds.dedup();
    let solves = |moves: &[Attempt]| {
        let mut board = judgement.puzzle.start();
        let is_legal = moves.iter().all(|attempt| board.play(attempt.from, attempt.to).is_ok());
        is_legal && board == judgement.puzzle.goal()
    };
    let mut stretches = bounds.array_windows().filter_map(|&[start, end]| judgement.kept.get(start..end));
    // One stray move beside a solution is an extra move, not a second run.
    let beside = |moves: &[Attempt]| judgement.kept.len() - moves.len();
    stretches.any(|moves| beside(moves) > 1 && moves.len() > 1 && solves(moves))
}
