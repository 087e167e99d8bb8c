//! The title of a traced run, and its first and last captions.

use super::code::Code;
use super::ending::signature;
use super::functions::{Functions, PROGRAM};
use crate::check::Judgement;
use crate::run::graph::Call;
use crate::run::{Form, Outcome, Story, Subject};
use crate::words::Phrase;

/// Python stops at about this depth, unless a program asks for more.
const PYTHONS_USUAL_DEPTH: usize = 1_000;

pub struct Summary<'a> {
    pub root: &'a Call,
    /// The first call that the program made.
    pub first: Option<&'a Call>,
    pub calls_made: u64,
    pub deepest: usize,
}

pub fn story(summary: Summary, judgement: Option<&Judgement>, functions: &Functions, code: &Code) -> Story {
    let Summary { root, first, calls_made, deepest } = summary;
    let without_board = |opening, closing| {
        Story::new(Subject::Nothing, Form::Recursion, ["title.trace", opening], Outcome::finished(closing))
    };
    let has_own_limit = code.source.is_some_and(|source| source.text.contains("setrecursionlimit"));
    let mut story = match judgement {
        Some(judgement) => judgement.story(Form::Recursion, ["title.trace", "start.trace"]),
        None if calls_made == 0 => without_board("finish.untraced", "finish.untraced"),
        None if code.is_python() && deepest >= PYTHONS_USUAL_DEPTH && !has_own_limit => {
            without_board("start.trace", "finish.deep-for-python")
        }
        None if root.function == PROGRAM => without_board("start.trace", "finish.program"),
        None if root.result.is_some() => without_board("start.trace", "finish.trace-value"),
        None => without_board("start.trace", "finish.trace"),
    };
    let title = match first.filter(|_| root.function == PROGRAM) {
        Some(first) => Phrase::joined([signature(first, functions, true), "…".into()], " "),
        None => signature(root, functions, true),
    };
    story.facts.push(("first".into(), title.into()));
    story.facts.push(("calls".into(), Phrase::from(calls_made).into()));
    story.facts.extend(root.result.clone().map(|result| ("answer".into(), result.into())));
    story
}
