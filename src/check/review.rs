//! A list of moves as a run with no sub-calls, so that every view can show it.

use super::judge::Refusal;
use super::{Attempt, Judgement, Report};
use crate::error::{Limit, Remedy};
use crate::puzzle::{Move, Puzzle};
use crate::run::graph::{Action, Call, Function, Graph};
use crate::run::{Form, Outcome, Run, Story, Subject};
use crate::words::{Phrase, phrase};
use crate::{Error, Result};

const SHOWN: Limit = Limit { things: "moves to review", most: 5_000, remedies: &[Remedy::FewerDisks] };

impl Report {
    /// The list's moves as a run. It ends where an illegal one is refused.
    pub fn run(&self) -> Result<Run> {
        let judgement =
            self.outcome.as_ref().map_err(|_| Error::Input("an unreadable list cannot be shown".into()))?;
        let legal = judgement.legal_moves();
        SHOWN.check(legal.into())?;

        let mut list = Call::default();
        let mut board = judgement.puzzle.start();
        for (number, attempt) in (1..=legal).zip(&judgement.kept) {
            let step = board.play(attempt.from, attempt.to)?;
            list.then(Action::Move(step), "", judgement.caption_of_move(number));
        }
        let advice = Phrase::sentences([judgement.advice(), self.crash_remark()]);
        let judgement = Judgement { remark: Some(advice), ..judgement.clone() };
        judgement.refuse_in(&mut list, "review.refuse");
        let story = judgement.story(Form::List, ["title.review", "start.review"]);
        Graph::new(story, vec![Function::named("moves")], vec![list], 0).try_into()
    }
}

impl Judgement {
    fn caption_of_move(&self, number: u64) -> &'static str {
        if self.spoilt_after.is_some_and(|solved| number > solved) {
            "review.extra"
        } else if self.detours.contains(&number) {
            "review.detour"
        } else {
            "review.move"
        }
    }

    /// Ends a call with the illegal move, if there was one, and the move that would have been best.
    pub(crate) fn refuse_in(&self, call: &mut Call, caption: &str) {
        let Some(Refusal { number, attempt: Attempt { from, to, .. }, rule, .. }) = self.refusal else {
            return;
        };
        let best_move = Puzzle::from_boards(self.board, self.puzzle.goal()).ok().and_then(Puzzle::best_move);
        let instead = best_move.filter(|step| (step.from, step.to) != (from, to));
        let correction = match best_move {
            Some(Move { disk, .. }) if instead.is_none() => Some(phrase!("advice.other-disk", disk)),
            Some(Move { disk, from, to }) => Some(phrase!("advice.best-move", disk, from, to)),
            None if self.board == self.puzzle.goal() => Some(phrase!("advice.no-move")),
            None => None,
        };
        call.then(Action::Refuse { from, to, instead }, "", caption)
            .fact("attempt", Phrase::from(number))
            .fact("rule", Phrase::from(rule))
            .fact("advice", Phrase::sentences([correction, self.advice()]));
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
