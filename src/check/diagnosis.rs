//! What is wrong with a program, going by its lists for several numbers of disks.

use std::collections::BTreeMap;

use super::faulty_solvers::mistakes_behind;
use super::{Attempt, Judgement, Mistake, Problem, Report, Verdict};

/// By the number of disks.
type Reports = BTreeMap<u8, Report>;

pub fn causes(reports: &Reports) -> Vec<Mistake> {
    let present: Vec<&Report> =
        reports.values().filter(|report| report.verdict() != Verdict::Missing).collect();
    if present.iter().all(|report| report.verdict() == Verdict::Optimal) {
        return Vec::new();
    } else if let [only] = present[..] {
        return only.causes().into();
    } else if is_hard_coded(&present) {
        return vec![Mistake::HardCoded];
    }
    // A right list for a small size rules solvers out too.
    let lists: Vec<_> = present.iter().filter_map(|report| report.judgement()?.evidence()).collect();
    let mut of_solvers = mistakes_behind(&lists);
    // But it is no sign of any of them.
    of_solvers.retain(|cause| present.iter().any(|report| report.causes().contains(cause)));
    let of_largest = present[present.len() - 1].causes();
    if !of_solvers.is_empty() {
        // Without disks' numbers, a faulty solver's moves may be the right ones for another size.
        let is_other_size = present.iter().all(|report| report.causes().contains(&Mistake::OtherSize));
        of_solvers.into_iter().chain(is_other_size.then_some(Mistake::OtherSize)).collect()
    } else if of_largest == [Mistake::NeverEnds] {
        of_largest.into()
    } else if works_only_when_small(reports) {
        vec![Mistake::OnlySmall]
    } else {
        of_largest.iter().copied().filter(|&cause| cause == Mistake::OtherSize).collect()
    }
}

/// Whether every size gets the very same moves, and those solve some tower.
fn is_hard_coded(reports: &[&Report]) -> bool {
    let judgements: Vec<&Judgement> = reports.iter().filter_map(|report| report.judgement()).collect();
    let solves_one = |own: &&Judgement| own.builds_a_tower() || own.causes.contains(&Mistake::OtherSize);
    let is_alike = |pair: &[&Judgement]| have_same_pegs(&pair[0].kept, &pair[1].kept);
    let prints_nothing = |report: &&Report| matches!(report.outcome, Err(Problem::NoMoves));
    judgements.len() > 1
        && judgements.windows(2).all(is_alike)
        && judgements.iter().any(solves_one)
        && !reports.iter().any(prints_nothing)
}

fn have_same_pegs(one: &[Attempt], other: &[Attempt]) -> bool {
    let pegs = |attempt: &Attempt| (attempt.from, attempt.to);
    one.iter().map(pegs).eq(other.iter().map(pegs))
}

/// Whether it solves every size up to one of at least 2 disks, and plainly fails at each size after that.
fn works_only_when_small(reports: &Reports) -> bool {
    let present = reports.iter().filter(|(_, report)| report.verdict() != Verdict::Missing);
    let largest_right = present.clone().take_while(|(_, report)| report.verdict().is_success()).last();
    let mut larger = present.skip_while(|(_, report)| report.verdict().is_success()).peekable();
    // A list that cannot be read may well be right.
    let fails = |report: &Report| match &report.outcome {
        Ok(judgement) => !judgement.verdict.is_success(),
        Err(problem) => *problem == Problem::NoMoves,
    };
    largest_right.is_some_and(|(&disks, _)| disks >= 2)
        && larger.peek().is_some()
        && larger.all(|(_, report)| fails(report))
}
