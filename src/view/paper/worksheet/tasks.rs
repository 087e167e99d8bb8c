//! What a seed chooses to ask. The sheet and its key both show it.

use oorandom::Rand32;

use crate::view::lesson_text::LessonText;
use crate::view::question::{Question, sheet};
use crate::{Result, Run};

pub const TABLE_COLUMNS: u32 = 6;
/// The tree names about one call in so many.
const CALLS_PER_GIVEN: u32 = 4;

pub struct Tasks {
    pub tree: Question,
    /// For each distinct call, whether the tree names it.
    pub is_given: Vec<bool>,
    pub board: Question,
    pub stack: Question,
    pub table: Question,
    /// The first row numbers the columns.
    pub rows: Vec<Row>,
    /// The column that is filled in as an example.
    pub given_column: usize,
}

pub struct Row {
    /// The key of its name.
    pub name: &'static str,
    pub counts: Vec<u128>,
}

impl Tasks {
    pub fn choose(texts: &LessonText, seed: u64) -> Result<Tasks> {
        let (run, mut random) = (&texts.run, Rand32::new(seed));
        let moves = run.recorded_moves() as u32;
        let board_move = random.rand_range(2..moves);
        // Any move but the board's.
        let stack_move = (board_move + random.rand_range(0..moves - 1)) % moves + 1;
        let rows = match run.puzzle().tower_ends() {
            Some(_) => rows_by_tower_size(run, random.rand_range(1..4))?,
            None => rows_by_disk(run),
        };
        Ok(Tasks {
            tree: sheet::tree(texts),
            is_given: given_calls(run, &mut random),
            board: sheet::board(texts, &run.after_move(board_move.into())?),
            stack: sheet::stack(texts, &run.after_move(stack_move.into())?),
            table: sheet::table(texts),
            rows,
            given_column: random.rand_range(0..2) as usize,
        })
    }
}

/// The same puzzle with more and more disks.
fn rows_by_tower_size(run: &Run, fewest_disks: u32) -> Result<Vec<Row>> {
    let sizes = fewest_disks..fewest_disks + TABLE_COLUMNS;
    let runs: Vec<Run> = sizes.map(|disks| run.puzzle().with_disks(disks)?.solve()).collect::<Result<_>>()?;
    let row = |name, count: fn(&Run) -> u128| Row { name, counts: runs.iter().map(count).collect() };
    let mut rows =
        vec![row("sheet.disks", |run| run.puzzle().disks().into()), row("sheet.moves", Run::move_count)];
    if run.recorded_depth() > 1 {
        rows.push(row("sheet.deepest", |run| run.recorded_depth() as u128));
    }
    Ok(rows)
}

/// How often each disk moves in this run.
fn rows_by_disk(run: &Run) -> Vec<Row> {
    vec![
        Row { name: "sheet.disk", counts: (1..=run.puzzle().disks().into()).collect() },
        Row { name: "sheet.moves", counts: run.recorded_moves_by_disk() },
    ]
}

fn given_calls(run: &Run, random: &mut Rand32) -> Vec<bool> {
    let calls = &run.graph.calls;
    let mut is_given: Vec<bool> = (0..calls.len())
        .map(|id| id == run.graph.root || random.rand_range(0..CALLS_PER_GIVEN) == 0)
        .collect();
    // With more pegs, each call's first sub-call is given, since it shows the split.
    if run.puzzle().start().pegs().len() > 3 {
        for first in calls.iter().filter_map(|call| call.body.iter().find_map(|own| own.action.inner())) {
            is_given[first] = true;
        }
    }
    is_given
}
