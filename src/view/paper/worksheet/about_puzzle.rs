//! Chooses the tasks of a sheet about one of our own solvers.

use indexmap::IndexSet;
use oorandom::Rand32;

use super::task::{Given, Room, Row, Table, Task, in_turn};
use super::{Exercise, faulty_moves, gapped_code, induction};
use crate::error::require;
use crate::run::Value;
use crate::run::graph::Call;
use crate::view::lesson_text::LessonText;
use crate::view::question::{sheet, sub_calls};
use crate::{Result, Run};

const MOST_DISKS: u8 = 6;
const TABLE_COLUMNS: u32 = 6;
/// The tree names about one call in so many.
const CALLS_PER_GIVEN: u32 = 4;
const FEWEST_STACK_LINES: usize = 4;

pub fn sheet(texts: &LessonText, exercises: &[Exercise], seed: u64) -> Result<(Vec<Given>, Vec<Task>)> {
    let (run, mut random) = (&texts.run, Rand32::new(seed));
    let (disks, moves) = (run.puzzle().disks(), run.recorded_moves() as u32);
    require!(
        (2..=MOST_DISKS).contains(&disks),
        "a worksheet has room for 2 to {MOST_DISKS} disks, not {disks}"
    );
    require!(moves >= 3, "a worksheet needs a puzzle of at least 3 moves");
    // With more pegs there are many shortest ways, so only the code tells which is meant.
    let has_many_pegs = run.puzzle().start().pegs().len() > 3;
    let shows_code =
        exercises.iter().any(|&own| own.needs_code() || (has_many_pegs && own == Exercise::Board));
    let board_move = *in_turn(&Vec::from_iter(2..moves), seed);
    // Any move but the board's.
    let stack_move = (board_move + random.rand_range(0..moves - 1)) % moves + 1;

    let mut tasks = Vec::new();
    for exercise in exercises {
        let task = |question, room| vec![Task { question, room }];
        tasks.extend(match exercise {
            Exercise::Tree => task(sheet::tree(texts), Room::Tree(given_calls(run, &mut random))),
            Exercise::Board => task(sheet::board(texts, &run.after_move(board_move.into())?), Room::Board),
            // As many lines as the stack ever needs, so that their number gives nothing away.
            Exercise::Stack => task(
                sheet::stack(texts, &run.after_move(stack_move.into())?),
                Room::Stack(run.recorded_depth().max(FEWEST_STACK_LINES)),
            ),
            // The proof has the same table.
            Exercise::Table if exercises.contains(&Exercise::Induction) => Vec::new(),
            Exercise::Table => {
                task(sheet::table(texts), Room::Table(table(run, shows_code && !has_many_pegs, &mut random)?))
            }
            Exercise::Mistake => vec![faulty_moves::task(texts, seed)?],
            Exercise::Code => vec![gapped_code::task(texts, &mut random)],
            Exercise::Induction => induction::tasks(texts, seed)?,
        });
    }
    let remark = match shows_code {
        true => has_many_pegs.then(|| splits(texts)),
        false => Some(texts.say("sheet.shortest", &[])),
    };
    Ok((given(run, shows_code).into_iter().chain(remark.map(Given::Remark)).collect(), tasks))
}

/// The many-peg solver's first arguments are its top disk and its bottom one.
fn disks_of(call: &Call) -> Option<u8> {
    let [Value::Text(top), Value::Text(bottom), ..] = &call.arguments[..] else { return None };
    Some(bottom.parse::<u8>().ok()? + 1 - top.parse::<u8>().ok()?)
}

/// How many disks each call with several spares parks, which the listing leaves to `best_split`.
fn splits(texts: &LessonText) -> String {
    let split = |call: &Call| {
        let pegs: usize = call.arguments.iter().map(|argument| argument.pegs().len()).sum();
        let first = texts.run.call(sub_calls(call).next().filter(|_| pegs > 3)?);
        let [parked, disks] = [disks_of(first)?, disks_of(call)?].map(|count| count.to_string());
        Some(texts.say("sheet.split", &[("parked", &parked), ("disks", &disks), ("pegs", &pegs.to_string())]))
    };
    let splits: IndexSet<String> = texts.run.graph.calls.iter().rev().filter_map(split).collect();
    texts.say("sheet.splits", &[("splits", &Vec::from_iter(splits).join("; "))])
}

/// The first two of: the first call's function, one other function, the start and the goal.
fn given(run: &Run, shows_code: bool) -> Vec<Given> {
    let first = run.call(run.graph.root).function;
    let second = run.graph.calls.iter().map(|call| call.function).find(|&function| function != first);
    let listings = [first].into_iter().chain(second).filter(|_| shows_code).map(Given::Listing);
    let ends = [("sheet.start", run.puzzle().start()), ("sheet.goal", run.puzzle().goal())];
    listings.chain(ends.map(|(name, board)| Given::Position(name, board))).take(2).collect()
}

fn table(run: &Run, with_stack: bool, random: &mut Rand32) -> Result<Table> {
    let rows = match run.puzzle().tower_ends() {
        Some(_) => rows_by_tower_size(run, random.rand_range(1..4), with_stack)?,
        None => rows_by_disk(run),
    };
    Ok(Table { rows, given_column: random.rand_range(0..2) as usize })
}

/// The same puzzle with more and more disks.
pub fn rows_by_tower_size(run: &Run, fewest_disks: u32, with_stack: bool) -> Result<Vec<Row>> {
    let sizes = fewest_disks..fewest_disks + TABLE_COLUMNS;
    let runs: Vec<Run> = sizes.map(|disks| run.puzzle().with_disks(disks)?.solve()).collect::<Result<_>>()?;
    let row = |name, count: fn(&Run) -> u128| Row { name, counts: runs.iter().map(count).collect() };
    let mut rows =
        vec![row("sheet.disks", |run| run.puzzle().disks().into()), row("sheet.moves", Run::move_count)];
    if with_stack {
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

/// The first call is always named, and the last one that it makes never is.
fn given_calls(run: &Run, random: &mut Rand32) -> Vec<bool> {
    let (calls, root) = (&run.graph.calls, run.graph.root);
    let mut is_given: Vec<bool> =
        (0..calls.len()).map(|id| id == root || random.rand_range(0..CALLS_PER_GIVEN) == 0).collect();
    // With more pegs, each call's first sub-call is given, since it shows the split.
    if run.puzzle().start().pegs().len() > 3 {
        for first in calls.iter().filter_map(|call| call.body.iter().find_map(|own| own.action.inner())) {
            is_given[first] = true;
        }
    }
    if let Some(last) = calls[root].body.iter().rev().find_map(|own| own.action.inner()) {
        is_given[last] = false;
    }
    is_given
}
