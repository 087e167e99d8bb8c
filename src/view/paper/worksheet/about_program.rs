//! Chooses tracing tasks on a user's program.
//!
//! A call may do something else each time that it is made, so every task is about the first time.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use oorandom::Rand32;

use super::Exercise;
use super::task::{CallRow, Given, Room, Task, in_turn};
use crate::error::require;
use crate::run::graph::CallId;
use crate::view::drawing::text::columns;
use crate::view::lesson_text::LessonText;
use crate::view::question::{sheet, shuffle, sub_calls};
use crate::{Result, Run};

const MOST_LINES_OF_CODE: usize = 200;
/// What can be traced by hand.
const CALLS_IN_A_TREE: RangeInclusive<u128> = 4..=15;
const CALLS_ON_A_STACK: RangeInclusive<u128> = 4..=8;
const CALLS_FOR_AN_ANSWER: RangeInclusive<u128> = 2..=30;
const TABLE_ROWS: usize = 4;
const CALLS_PER_GIVEN: u32 = 5;
const LONGEST_ANSWER: usize = 26;

/// A call, when it is first made.
#[derive(Clone, Copy)]
struct FirstCall {
    id: CallId,
    step: u128,
    /// Of the stack, with this call on it.
    depth: u128,
}

pub fn sheet(texts: &LessonText, exercises: &[Exercise], seed: u64) -> Result<(Vec<Given>, Vec<Task>)> {
    let (run, mut random) = (&texts.run, Rand32::new(seed));
    let source = run.graph.program.source.clone();
    let lines = source.as_ref().map_or(0, |source| source.text.trim_end().lines().count());
    require!(
        lines <= MOST_LINES_OF_CODE,
        "a worksheet has room for {MOST_LINES_OF_CODE} lines of code, not {lines}"
    );
    require!(run.outcome().is_finished(), "the program does not finish; see why with `hanoi export`");
    let has_inner_call = |id| is_a_call(run, id) && run.totals(id).calls > 1;
    require!(
        (0..run.graph.calls.len()).any(has_inner_call),
        "no function of the program calls one, so there is nothing to trace"
    );
    let calls = first_calls(texts);
    let is_traceable = calls.iter().any(|call| run.totals(call.id).calls > 1);
    require!(is_traceable, "the calls are too long to write by hand; choose smaller arguments with --call");

    let task = |exercise: &Exercise| match exercise {
        Exercise::Tree => tree(texts, &calls, seed, &mut random),
        Exercise::Stack => stack(texts, &calls, seed),
        _ => table(texts, &calls, &mut random),
    };
    let tasks = exercises.iter().map(task).collect();
    let mut from_the_top = [run.graph.root].into_iter().chain(sub_calls(run.call(run.graph.root)));
    let first = from_the_top.find(|&id| is_a_call(run, id)).map_or("", |id| &texts.calls[id].signature);
    let may_have_a_cache = source.as_ref().is_some_and(|source| source.text.contains("cache"));
    let remarks = [
        Some(texts.say("sheet.first-call", &[("call", first)])),
        may_have_a_cache.then(|| texts.say("sheet.cache", &[])),
    ];
    let remarks = remarks.into_iter().flatten().map(Given::Remark);
    Ok((source.map(Given::Program).into_iter().chain(remarks).collect(), tasks))
}

/// A run that starts with several calls has the whole program above them, as its first function.
pub fn is_a_call(run: &Run, id: CallId) -> bool {
    !run.is_traced() || run.call(id).function != 0
}

/// Each call that can be written whole, in the order of the run.
fn first_calls(texts: &LessonText) -> Vec<FirstCall> {
    let run = &texts.run;
    let (mut found, mut seen, mut written) = (Vec::new(), HashSet::new(), HashSet::new());
    let mut ahead =
        vec![FirstCall { id: run.graph.root, step: 1, depth: is_a_call(run, run.graph.root).into() }];
    while let Some(call) = ahead.pop() {
        if !seen.insert(call.id) {
            continue;
        }
        let signature = &texts.calls[call.id].signature;
        found.extend(
            (call.depth > 0 && !signature.contains('…') && written.insert(signature)).then_some(call),
        );
        let (mut step, mut inner_calls) = (call.step, Vec::new());
        for statement in &run.call(call.id).body {
            step += statement.action.steps();
            if let Some(id) = statement.action.inner() {
                inner_calls.push(FirstCall { id, step, depth: call.depth + 1 });
                step += run.totals(id).steps;
            }
        }
        ahead.extend(inner_calls.into_iter().rev());
    }
    found
}

/// Those whose measure is within the range, or else nearest to it.
fn nearest(
    calls: &[FirstCall],
    range: RangeInclusive<u128>,
    measure: impl Fn(&FirstCall) -> u128,
) -> Vec<FirstCall> {
    let distance =
        |call: &FirstCall| measure(call).abs_diff(measure(call).clamp(*range.start(), *range.end()));
    let least = calls.iter().map(distance).min();
    calls.iter().copied().filter(|call| Some(distance(call)) == least).collect()
}

/// What a call returns, if that is short enough to write.
fn answer_of(texts: &LessonText, id: CallId) -> Option<String> {
    let call = texts.run.call(id);
    call.result
        .clone()
        .filter(|own| !call.is_interrupted && !own.contains('…') && columns(own) <= LONGEST_ANSWER)
}

fn tree(texts: &LessonText, calls: &[FirstCall], seed: u64, random: &mut Rand32) -> Task {
    let size = |call: &FirstCall| texts.run.totals(call.id).calls;
    let callers: Vec<FirstCall> = calls.iter().copied().filter(|call| size(call) > 1).collect();
    let top = *in_turn(&nearest(&callers, CALLS_IN_A_TREE, size), seed);
    let (mut rows, mut ahead) = (Vec::new(), vec![(top.id, 0)]);
    while let Some((id, depth)) = ahead.pop().filter(|_| (rows.len() as u128) < *CALLS_IN_A_TREE.end()) {
        let call = texts.calls[id].signature.clone();
        // The first one that the top call makes is never given as a hint.
        let is_hint = rows.len() > 1 && random.rand_range(0..CALLS_PER_GIVEN) == 0;
        let is_given = depth == 0 || is_hint || call.contains('…');
        rows.push(CallRow { depth, call, is_given, answer: answer_of(texts, id) });
        let inner: Vec<CallId> = sub_calls(texts.run.call(id)).collect();
        ahead.extend(inner.into_iter().rev().map(|id| (id, depth + 1)));
    }
    let key =
        if rows.iter().any(|row| row.answer.is_some()) { "sheet.calls-and-answers" } else { "sheet.calls" };
    Task { question: sheet::about_call(texts, key, top.id, top.step), room: Room::Calls(rows) }
}

fn stack(texts: &LessonText, calls: &[FirstCall], seed: u64) -> Task {
    let choices = nearest(calls, CALLS_ON_A_STACK, |call| call.depth);
    let call = in_turn(&choices, seed);
    let lines = choices.iter().map(|call| call.depth).max().unwrap_or(0).min(*CALLS_ON_A_STACK.end());
    Task {
        question: sheet::about_call(texts, "sheet.stack-at-call", call.id, call.step),
        room: Room::Stack(lines as usize),
    }
}

/// What some calls return or, if none returns anything, how many calls each leads to.
fn table(texts: &LessonText, calls: &[FirstCall], random: &mut Rand32) -> Task {
    let size = |call: &FirstCall| texts.run.totals(call.id).calls;
    let answering: Vec<FirstCall> =
        calls.iter().copied().filter(|call| answer_of(texts, call.id).is_some()).collect();
    let (key, calls) =
        if answering.is_empty() { ("sheet.call-counts", calls) } else { ("sheet.answers", &answering[..]) };
    let mut chosen = nearest(calls, CALLS_FOR_AN_ANSWER, size);
    shuffle(&mut chosen, random);
    let row = |call: &FirstCall| CallRow {
        depth: 0,
        call: texts.calls[call.id].signature.clone(),
        is_given: true,
        answer: answer_of(texts, call.id).or(Some(size(call).to_string())),
    };
    Task {
        question: sheet::whole_run(texts, key),
        room: Room::Calls(chosen.iter().take(TABLE_ROWS).map(row).collect()),
    }
}
