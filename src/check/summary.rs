//! A judgement in a sentence or two.

use super::judge::Refusal;
use super::{Attempt, Judgement, Verdict};
use crate::puzzle::{IllegalMove, Peg};
use crate::words::{Phrase, phrase};

const MOST_DETOURS_LISTED: usize = 6;

impl Judgement {
    pub fn summary(&self) -> Phrase {
        let goes_on = self.spoilt_after.map(|number| phrase!("verdict.goes-on", number));
        Phrase::sentences([Some(self.outcome()), self.comparison(), goes_on])
    }

    /// Where the moves lead.
    fn outcome(&self) -> Phrase {
        if let Some(Refusal { number, attempt: Attempt { from, to, .. }, rule, .. }) = self.refusal {
            return phrase!("verdict.illegal", number, from, to, rule);
        }
        let moves = Phrase::counted("count.moves", self.count);
        let tower = self.board.tower();
        let peg = tower.map(Phrase::from).unwrap_or_default();
        let for_ending = |key: &str| format!("{key}.{}", if tower.is_some() { "tower" } else { "position" });
        match (self.verdict, self.wasted()) {
            (Verdict::Optimal, _) => phrase!(&for_ending("verdict.optimal"), moves, peg),
            (Verdict::Solved, None) => phrase!(&for_ending("verdict.solved"), moves, peg),
            (Verdict::Solved, Some(count)) => {
                let wasted = Phrase::counted("count.moves", count);
                phrase!(&for_ending("verdict.wasteful"), moves, peg, wasted)
            }
            (Verdict::WrongPeg, _) => {
                let goal = self.puzzle.goal().tower().unwrap_or(Peg::C);
                phrase!("verdict.wrong-peg", moves, peg, goal)
            }
            _ => phrase!("verdict.unfinished", moves),
        }
    }

    /// How the moves compare with the shortest way to the same place.
    fn comparison(&self) -> Option<Phrase> {
        match (self.verdict, self.fewest) {
            (Verdict::Solved, Some(_)) => Some(self.where_wasted()),
            (Verdict::Solved, None) => Some(self.best_known()),
            (Verdict::WrongPeg, Some(fewest)) if fewest == self.count.into() => {
                Some(phrase!("verdict.otherwise-perfect"))
            }
            (Verdict::WrongPeg, Some(fewest)) => {
                Some(phrase!("verdict.otherwise-wasteful", fewest = Phrase::counted("count.moves", fewest)))
            }
            _ => None,
        }
    }

    fn where_wasted(&self) -> Phrase {
        let key = match self.detours.len() {
            0 => "verdict.detours.unknown",
            1 => "verdict.detours.1",
            2..=MOST_DETOURS_LISTED => "verdict.detours.few",
            _ => "verdict.detours.many",
        };
        let listed = self.detours.iter().copied().take(MOST_DETOURS_LISTED);
        phrase!(key, numbers = Phrase::joined(listed, ", "))
    }

    fn best_known(&self) -> Phrase {
        match self.puzzle.solve() {
            Ok(run) => phrase!("verdict.best-known", best = run.move_count()),
            Err(_) => phrase!("verdict.fewest-unknown"),
        }
    }
}

impl From<IllegalMove> for Phrase {
    fn from(rule: IllegalMove) -> Phrase {
        match rule {
            IllegalMove::NoSuchPeg { peg } => phrase!("rule.no-such-peg", peg),
            IllegalMove::EmptyPeg { peg } => phrase!("rule.empty-peg", peg),
            IllegalMove::NotOnTop { disk, peg, top } => phrase!("rule.not-on-top", disk, peg, top),
            IllegalMove::SamePeg { peg } => phrase!("rule.same-peg", peg),
            IllegalMove::WrongWay { rules, from, to } => {
                phrase!(&format!("rule.wrong-way.{rules}"), from, to)
            }
            IllegalMove::OntoSmaller { disk, peg, top } => phrase!("rule.onto-smaller", disk, peg, top),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Rules;

    #[test]
    fn a_broken_rule_reads_the_same_in_a_verdict_and_in_an_error() {
        let (disk, peg, top) = (3, Peg::B, 1);
        let mut rules = vec![
            IllegalMove::NoSuchPeg { peg },
            IllegalMove::EmptyPeg { peg },
            IllegalMove::NotOnTop { disk, peg, top },
            IllegalMove::SamePeg { peg },
            IllegalMove::OntoSmaller { disk, peg, top },
        ];
        rules.extend(Rules::ALL.iter().map(|&rules| IllegalMove::WrongWay { rules, from: peg, to: Peg::A }));
        for rule in rules {
            assert_eq!(Phrase::from(rule).to_string(), rule.to_string());
        }
    }
}
