//! The stack's cards for a solver: each call with its arguments named, and the line that it is at.

use std::sync::Arc;

use super::stack::{CALL_LEFT, CardDesign, LINE_HEIGHT, card_body};
use crate::run::graph::{Action, CallId};
use crate::view::drawing::shapes::{baseline, text};
use crate::view::drawing::template::Values;
use crate::view::drawing::text::{MONO, MONO_WIDTH, SMALLEST_TEXT, columns, shortened_to_columns, width};
use crate::view::drawing::theme::Palette;
use crate::view::layers::{Per, Picker, Spot};
use crate::view::layout::Extent;
use crate::view::lesson_text::LessonText;

const PADDING: f64 = 8.0;
/// As a share of a card's height.
const TEXT_IN_CARD: f64 = 0.6;

/// The keys of what a card says while its call is running, waiting and returning.
type Statuses = [&'static str; 3];
const IN_FULL: Statuses = ["stack.running-line", "stack.waiting-line", "stack.returning"];
const IN_SHORT: Statuses = ["stack.line"; 3];

/// As in `n=2, source=A`.
fn named_arguments(texts: &LessonText, id: CallId) -> String {
    let call = texts.run.call(id);
    let parameters = &texts.run.graph.functions[call.function].parameters;
    let named = |(name, value)| format!("{name}={}", texts.short_text(value));
    parameters.iter().zip(&call.arguments).map(named).collect::<Vec<_>>().join(", ")
}

fn named_call(texts: &LessonText, id: CallId) -> String {
    let name = &texts.run.graph.functions[texts.run.call(id).function].name;
    format!("{name}({})", named_arguments(texts, id))
}

/// That of the widest, at font size 1.
fn status_width(texts: &LessonText, statuses: Statuses) -> f64 {
    statuses.iter().map(|key| width(&texts.say(key, &[("line", "00")]), 1.0)).fold(0.0, f64::max)
}

fn room_for_words(card_width: f64) -> f64 {
    card_width - CALL_LEFT - 2.0 * PADDING
}

/// The fullest statuses that leave room for every named call on one line, and the size of the text then.
fn on_one_line(texts: &LessonText, card_width: f64) -> Option<(Statuses, f64)> {
    let longest = (0..texts.calls.len()).map(|id| columns(&named_call(texts, id))).max()? as f64;
    let size = |statuses| room_for_words(card_width) / (longest * MONO_WIDTH + status_width(texts, statuses));
    let designs = [IN_FULL, IN_SHORT].map(|statuses| (statuses, (size(statuses) * 10.0).floor() / 10.0));
    designs.into_iter().find(|&(_, size)| size >= SMALLEST_TEXT)
}

/// On a narrow card, the arguments' names go under the call.
pub fn has_second_line(texts: &LessonText, card_width: f64) -> bool {
    on_one_line(texts, card_width).is_none()
}

pub fn design(texts: &Arc<LessonText>, palette: Palette, extent: Extent) -> CardDesign {
    let one_line = on_one_line(texts, extent.width);
    let (statuses, size) = one_line.unwrap_or((IN_FULL, SMALLEST_TEXT));
    let size = size.min((extent.height * TEXT_IN_CARD).floor()).max(SMALLEST_TEXT);
    let room = room_for_words(extent.width) / size;
    let [upper_columns, lower_columns] =
        [room - status_width(texts, statuses), room].map(|room| (room / MONO_WIDTH) as usize);
    let calls = Picker::new(texts, Per::Call, move |texts, Spot { call, .. }| {
        let values = Values::default().with("colour", palette.disk(texts.run.call(call).colour));
        match one_line {
            Some(_) => values.with("call", named_call(texts, call)),
            None => values
                .with("call", texts.signature_within(call, upper_columns))
                .with("arguments", shortened_to_columns(&named_arguments(texts, call), lower_columns)),
        }
    });
    let lines = Picker::new(texts, Per::Line, move |texts, spot| {
        let [running, waiting, returning] = statuses.map(|key| status(texts, spot, key));
        let returns = spot.statement(&texts.run).is_some_and(|statement| statement.action == Action::Return);
        Values::default().with("running", if returns { returning } else { running }).with("waiting", waiting)
    });

    let upper = extent.height / 2.0 - if one_line.is_some() { 0.0 } else { LINE_HEIGHT / 2.0 };
    let shape = |status: &str, outline: &str, status_colour: &str| {
        let code = |blank, y: f64, colour| {
            text(blank, CALL_LEFT, y + baseline(size), size, colour).set("font-family", MONO)
        };
        let status = text(status, extent.width - PADDING, upper + baseline(size), size, status_colour);
        let card = card_body(extent, outline, palette).add(code("{call}", upper, palette.ink));
        let card = card.add(status.set("text-anchor", "end"));
        if one_line.is_some() {
            card
        } else {
            card.add(code("{arguments}", upper + LINE_HEIGHT, palette.muted))
        }
    };
    CardDesign {
        running: shape("{running}", palette.ink, palette.ink),
        waiting: shape("{waiting}", "none", palette.muted),
        values: vec![calls, lines],
    }
}

/// A sentence about a call's line, such as "waiting at line 6".
fn status(texts: &LessonText, spot: Spot, key: &str) -> String {
    let listing = texts.listing(texts.run.call(spot.call).function);
    let row = spot.statement(&texts.run).and_then(|statement| listing.rows(&statement.line).next());
    row.map_or(String::new(), |row| texts.say(key, &[("line", &(row + 1).to_string())]))
}
