//! Find the mistake: a faulty solver's moves, with the judge's verdict as the answer.

use super::task::{Room, Task, in_turn};
use crate::Result;
use crate::check::{Attempt, Ending, Judge, Judgement, Mistake, faulty_lists};
use crate::puzzle::{Move, Puzzle};
use crate::view::lesson_text::LessonText;
use crate::view::question::sheet;
use crate::words::{Phrase, phrase};

/// With fewer the mistakes look alike, and with more the list is too long to play by hand.
const FEWEST_DISKS: u8 = 3;
const MOST_DISKS: u8 = 4;

pub fn task(texts: &LessonText, seed: u64) -> Result<Task> {
    let disks = texts.run.puzzle().disks().clamp(FEWEST_DISKS, MOST_DISKS);
    let puzzle = texts.run.puzzle().with_disks(disks)?;
    let (from, to) = puzzle.tower_ends().expect("the exercise fits the puzzle");
    let mut lists: Vec<Vec<Move>> = Vec::new();
    for list in faulty_lists(disks, from, to) {
        let is_plainly_wrong = list.len() >= 3 && !judged(puzzle, &list).verdict.is_success();
        lists.extend((is_plainly_wrong && !lists.contains(&list)).then_some(list));
    }
    // Six seeds in a row have other pegs, so the seventh takes another list than the first.
    let list = in_turn(&lists, seed.wrapping_add(seed / 6));
    let judgement = judged(puzzle, list);
    let cause = Mistake::any_of(&judgement.causes).map(|cause| phrase!("sheet.cause", cause));
    let answer = Phrase::sentences([Some(judgement.summary()), cause]);
    let written = |(number, &Move { disk, from, to }): (u64, &Move)| {
        texts.look.worded(&phrase!("sheet.move", number, disk, from, to))
    };
    Ok(Task {
        question: sheet::in_words(texts, &phrase!("sheet.mistake", disks, from, to), &answer),
        room: Room::Moves((1..).zip(list).map(written).collect()),
    })
}

fn judged(puzzle: Puzzle, list: &[Move]) -> Judgement {
    let mut judge = Judge::new(puzzle, false);
    for (line, &Move { disk, from, to }) in (1..).zip(list) {
        judge.take(Attempt { disk: Some(disk), from, to }, line);
    }
    judge.finish(Ending::Whole)
}
