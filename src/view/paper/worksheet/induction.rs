//! A table, a conjecture and a proof, for puzzles whose n disks take bⁿ − 1 moves.

use super::about_puzzle::rows_by_tower_size;
use super::task::{Room, Table, Task, in_turn};
use crate::Result;
use crate::puzzle::{Puzzle, Rules};
use crate::view::lesson_text::LessonText;
use crate::view::question::sheet;
use crate::words::phrase;

/// The b of that formula, if the puzzle has one.
pub fn base_of(puzzle: Puzzle) -> Option<u8> {
    let (from, to) = puzzle.tower_ends().filter(|_| puzzle.start().pegs().len() == 3)?;
    match puzzle.start().rules() {
        Rules::Classic => Some(2),
        Rules::Adjacent if from.index().abs_diff(to.index()) == 2 => Some(3),
        _ => None,
    }
}

pub fn tasks(texts: &LessonText, seed: u64) -> Result<Vec<Task>> {
    let puzzle = texts.run.puzzle();
    let base = base_of(puzzle).expect("the exercise fits the puzzle");
    let (own, disks) = (base - 1, *in_turn(&Vec::from_iter(8..=20_u8), seed));
    let moves = puzzle.with_disks(disks)?.solve()?.move_count();
    let table = Table { rows: rows_by_tower_size(&texts.run, 1, false)?, given_column: (seed % 2) as usize };
    let task = |prompt, answer, room| Task { question: sheet::in_words(texts, &prompt, &answer), room };
    Ok(vec![
        Task { question: sheet::count(texts), room: Room::Table(table) },
        task(phrase!("sheet.rule"), phrase!("sheet.rule-answer", base, own), Room::Lines(3)),
        task(
            phrase!("sheet.guess", disks),
            phrase!("sheet.guess-answer", base, disks, moves),
            Room::Lines(1),
        ),
        task(phrase!("sheet.proof"), phrase!("sheet.proof-answer", base, own), Room::Lines(6)),
    ])
}
