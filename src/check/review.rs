//! A list of moves as a run with no sub-calls, so that every view can show it.

use super::judge::Refusal;
use super::{Judgement, Report};
use crate::error::{Limit, Remedy};
use crate::numbers::grouped;
use crate::puzzle::Puzzle;
use crate::run::graph::{Action, Call, Function, Graph};
use crate::run::{Form, Outcome, Run, Story, Subject};
use crate::{Error, Result};

const SHOWN: Limit = Limit { things: "moves to review", most: 5_000, remedies: &[Remedy::FewerDisks] };

impl Report {
    /// The list's moves as a run. It ends where an illegal one is refused.
    pub fn run(&self) -> Result<Run> {
        let judgement =
            self.outcome.as_ref().map_err(|_| Error::Input("an unreadable list cannot be shown".into()))?;
        let legal = judgement.legal_moves();
        SHOWN.check(legal.into())?;

        let (mut list, mut board) = (Call::default(), judgement.puzzle.start());
        for (number, attempt) in (1..=legal).zip(&judgement.kept) {
            let caption = match judgement.spoilt_after {
                Some(solved) if number > solved => "review.extra",
                _ if judgement.detours.contains(&number) => "review.detour",
                _ => "review.move",
            };
            list.then(Action::Move(board.play(attempt.from, attempt.to)?), "", caption);
        }
        let advice = [judgement.advice(), self.crash_remark()].into_iter().flatten().collect::<Vec<_>>();
        let judgement = &Judgement { remark: Some(advice.join(" ")), ..judgement.clone() };
        judgement.refuse_in(&mut list, "review.refuse");
        let story = judgement.story(Form::List, ["title.review", "start.review"]);
        Graph { story, functions: vec![Function::named("moves")], calls: vec![list], root: 0 }.try_into()
    }
}

impl Judgement {
    /// Ends a call with the illegal move, if there was one, and the move that would have been best.
    pub(crate) fn refuse_in(&self, call: &mut Call, caption: &str) {
        let Some(Refusal { number, attempt, rule, .. }) = self.refusal else { return };
        let best_move = Puzzle::from_boards(self.board, self.puzzle.goal()).ok().and_then(Puzzle::best_move);
        let instead = best_move.filter(|step| (step.from, step.to) != (attempt.from, attempt.to));
        let best = match (best_move, instead) {
            (_, Some(step)) => Some(format!("The best move here is {step} (✓).")),
            (Some(step), None) => Some(format!("The pegs are right, but the disk to move is {}.", step.disk)),
            (None, _) => (self.board == self.puzzle.goal())
                .then(|| "The puzzle is solved already, so the best move is none.".into()),
        };
        let advice: Vec<String> = best.into_iter().chain(self.advice()).collect();
        call.then(Action::Refuse { from: attempt.from, to: attempt.to, instead }, "", caption)
            .fact("attempt", grouped(number.into()))
            .fact("rule", rule.to_string())
            .fact("advice", advice.join(" "));
    }

    /// A story whose last caption is the verdict, unless it ends at an illegal move.
    pub(crate) fn story(&self, form: Form, texts: [&str; 2]) -> Story {
        let outcome =
            if self.refusal.is_some() { Outcome::Refused } else { Outcome::finished("finish.verdict") };
        let mut story = Story::new(Subject::Board(self.puzzle), form, texts, outcome);
        story.facts.push(("summary".into(), self.summary().into()));
        story.facts.push(("advice".into(), self.advice().unwrap_or_default().into()));
        story
    }
}
