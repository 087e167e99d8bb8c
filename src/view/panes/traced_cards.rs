//! The stack's cards for a user's function: named arguments above, locals and waiting work below.

use std::sync::Arc;

use svg::node::element::Group;

use super::stack::{CALL_LEFT, CardDesign, LARGEST_CALL, LINE_HEIGHT, card_body};
use crate::run::graph::{Action, Call, Card};
use crate::run::{Run, Value};
use crate::view::drawing::shapes::{baseline, text};
use crate::view::drawing::template::Values;
use crate::view::drawing::text::{
    MONO, MONO_WIDTH, SMALLEST_TEXT, columns, shortened_call, shortened_to_columns, width,
};
use crate::view::drawing::theme::Palette;
use crate::view::layers::{Per, Picker, Spot};
use crate::view::layout::Extent;
use crate::view::lesson_text::LessonText;

const STATUS_SIZE: f64 = SMALLEST_TEXT;
const PADDING: f64 = 10.0;
/// So many calls, spread over the run, set the size of the text.
const CALLS_MEASURED: usize = 200;
const SHORTEST_VALUE: usize = 8;

type Variables = [(Arc<str>, Option<Value>)];

/// Whether any card has locals or work to show.
pub fn has_second_line(run: &Run) -> bool {
    let mut statements = run.graph.calls.iter().flat_map(|call| &call.body);
    statements
        .any(|own| !own.work.is_empty() || own.card.as_ref().is_some_and(|card| !card.locals.is_empty()))
}

pub fn design(texts: &Arc<LessonText>, palette: Palette, extent: Extent) -> CardDesign {
    let run = &texts.run;
    let statuses = if run.has_code() { &["stack.line"][..] } else { &["stack.running", "stack.waiting"] };
    let status_width =
        statuses.iter().map(|key| width(&texts.say(key, &[("line", "00")]), STATUS_SIZE)).fold(0.0, f64::max);
    let room = extent.width - CALL_LEFT - PADDING;
    let title_room = (room - status_width - PADDING).max(room / 2.0);

    let sample = run.graph.calls.iter().step_by(run.graph.calls.len().div_ceil(CALLS_MEASURED));
    let longest = sample
        .map(|call| columns(&title(texts, call, first_card(call), usize::from(u8::MAX))))
        .max()
        .unwrap_or(1);
    let size =
        ((title_room / longest as f64 / MONO_WIDTH * 10.0).floor() / 10.0).clamp(SMALLEST_TEXT, LARGEST_CALL);
    let lower_size = SMALLEST_TEXT;
    let (title_columns, lower_columns) =
        ((title_room / size / MONO_WIDTH) as usize, (room / lower_size / MONO_WIDTH) as usize);
    let has_second_line = has_second_line(run);

    let of_call = Picker::new(texts, Per::Call, move |texts, spot| {
        let call = texts.run.call(spot.call);
        let values = Values::default().with("call", title(texts, call, first_card(call), title_columns));
        values.with("colour", palette.disk(call.colour)).with("locals", "").with("work", "")
    });
    let of_line = Picker::new(texts, Per::Line, |texts, spot| {
        let line = spot.statement(&texts.run).and_then(|statement| statement.line_number());
        let status = |plain| {
            line.map_or(texts.say(plain, &[]), |line| texts.say("stack.line", &[("line", &line.to_string())]))
        };
        Values::default().with("running", status("stack.running")).with("waiting", status("stack.waiting"))
    });
    let of_statement = Picker::new(texts, Per::Statement, move |texts, spot| {
        changes(texts, spot, title_columns, if has_second_line { lower_columns } else { 0 })
            .unwrap_or_default()
    });

    let upper = extent.height / 2.0 - if has_second_line { LINE_HEIGHT / 2.0 } else { 0.0 };
    let shape = |status: &str, outline: &str, status_colour: &str| {
        let right = |words: &str, y: f64, size: f64, colour: &str| {
            text(words, extent.width - PADDING, y + baseline(size), size, colour).set("text-anchor", "end")
        };
        let code = Group::new()
            .set("font-family", MONO)
            .add(text("{call}", CALL_LEFT, upper + baseline(size), size, palette.ink))
            .add(text(
                "{locals}",
                CALL_LEFT,
                upper + LINE_HEIGHT + baseline(lower_size),
                lower_size,
                palette.muted,
            ))
            .add(right("{work}", upper + LINE_HEIGHT, lower_size, palette.accent).set("font-weight", "bold"));
        card_body(extent, outline, palette).add(code).add(right(status, upper, STATUS_SIZE, status_colour))
    };
    CardDesign {
        running: shape("{running}", palette.ink, palette.ink),
        waiting: shape("{waiting}", "none", palette.muted),
        values: vec![of_call, of_line, of_statement],
    }
}

fn first_card(call: &Call) -> Option<&Card> {
    call.body.first()?.card.as_deref()
}

/// What a statement's card has that the call's first one lacks.
fn changes(texts: &LessonText, spot: Spot, title_columns: usize, lower_columns: usize) -> Option<Values> {
    let (call, statement) = (texts.run.call(spot.call), spot.statement(&texts.run)?);
    let card = statement.card.as_deref()?;
    let work = match &call.result {
        Some(result) if statement.action == Action::Return => &format!("↩ {result}"),
        _ => &statement.work,
    };
    let work =
        shortened_work(work, if card.locals.is_empty() { lower_columns } else { lower_columns * 2 / 3 });
    let locals = locals(texts, &card.locals, lower_columns.saturating_sub(columns(&work) + 2));
    let has_other_arguments = first_card(call).is_some_and(|first| first.arguments != card.arguments);
    let title =
        if has_other_arguments { title(texts, call, Some(card), title_columns) } else { String::new() };
    let changed = [("call", title), ("locals", locals), ("work", work)]
        .into_iter()
        .filter(|(_, text)| !text.is_empty());
    Some(Values(changed.map(|(blank, text)| (blank, text.into())).collect()))
}

/// The box stays in view.
fn shortened_work(work: &str, most: usize) -> String {
    let letters_to_box = work.chars().position(|letter| letter == '□').map_or(0, |place| place + 2);
    match letters_to_box.checked_sub(most).filter(|_| columns(work) > most && most > 0) {
        Some(excess) => shortened_to_columns(
            &['…'].into_iter().chain(work.chars().skip(excess + 1)).collect::<String>(),
            most,
        ),
        None if most == 0 => String::new(),
        None => shortened_to_columns(work, most),
    }
}

fn written(texts: &LessonText, variables: &Variables, sign: &str, longest_value: usize) -> Vec<String> {
    let written = |(name, value): &(Arc<str>, Option<Value>)| match value {
        Some(value) => {
            format!("{name}{sign}{}", shortened_to_columns(&texts.short_text(value), longest_value))
        }
        None => name.to_string(),
    };
    variables.iter().map(written).collect()
}

/// `search(low = 0, high = 20)`, more tightly if need be.
fn title(texts: &LessonText, call: &Call, card: Option<&Card>, most: usize) -> String {
    let name = &texts.run.graph.functions[call.function].name;
    let arguments = card.map_or(&[][..], |card| &card.arguments);
    let roomy = format!("{name}({})", written(texts, arguments, " = ", most).join(", "));
    if columns(&roomy) <= most {
        roomy
    } else {
        shortened_call(name, &written(texts, arguments, "=", most), most)
    }
}

/// Long values are cut first, and then the oldest variables go.
fn locals(texts: &LessonText, locals: &Variables, most: usize) -> String {
    let cuts = [most, most / 2, most / 3].map(|longest| (0, longest.max(SHORTEST_VALUE)));
    let fewer = (1..locals.len()).map(|left_out| (left_out, SHORTEST_VALUE.max(most / 3)));
    let lines = cuts
        .into_iter()
        .chain(fewer)
        .map(|(left_out, longest)| written(texts, &locals[left_out..], " = ", longest).join(", "));
    lines.into_iter().find(|line| columns(line) <= most).unwrap_or_default()
}
