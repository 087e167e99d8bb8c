//! The title of a traced run, and its first and last captions.

use super::code::Code;
use super::ending::written_call;
use super::functions::{Functions, PROGRAM};
use super::line_caption::quoted;
use crate::check::Judgement;
use crate::run::graph::Call;
use crate::run::source::Source;
use crate::run::{Form, Outcome, Story, Subject, Value};
use crate::trace::event::CallStart;
use crate::words::Phrase;

/// In bytes.
const LONGEST_IN_TITLE: usize = 30;
/// Python stops at about this depth, unless a program asks for more.
const PYTHONS_USUAL_DEPTH: usize = 1_000;

pub struct Summary<'a> {
    pub root: &'a Call,
    /// The first call that the program made.
    pub first: Option<Phrase>,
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
    if functions.has_hidden_argument() && code.source.is_some_and(Source::is_rust) {
        story.opening = "start.no-debug".into();
    }
    let root_name = &*functions.all[root.function].name;
    let title = match first {
        Some(first) if root.function == PROGRAM || root_name == "main" => {
            Phrase::joined([first, "…".into()], " ")
        }
        first => first.unwrap_or(format!("{root_name}()").into()),
    };
    story.facts.push(("first".into(), title.into()));
    story.facts.push(("calls".into(), Phrase::from(calls_made).into()));
    story.facts.extend(root.result.clone().map(|result| ("answer".into(), result.into())));
    story
}

/// A call with all its arguments. A long one that all calls share goes by its name.
pub fn title_of(call: &CallStart, function: usize, functions: &Functions) -> Phrase {
    let parameters = functions.all[function].parameters.iter().zip(&call.arguments);
    let shown = parameters.filter(|(own, _)| own.is_in_label || &*own.name != "self");
    let arguments = shown.map(|(parameter, (name, argument))| match functions.value_of(&argument.value) {
        Value::Text(text) if text.len() > LONGEST_IN_TITLE && !parameter.is_in_label => Phrase::from(&**name),
        Value::Text(_) => Value::Text(quoted(&argument.value.text(LONGEST_IN_TITLE))).into(),
        peg => peg.into(),
    });
    written_call(&call.name, arguments)
}
