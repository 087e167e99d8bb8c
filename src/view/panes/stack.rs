//! The stack pane: a card for each call that has started and not returned.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::run::graph::{Action, CallId};
use crate::run::{Moment, Visit};
use crate::view::drawing::shapes::{self, centred, placed, rect};
use crate::view::drawing::template::{SvgTemplate, fill, markup};
use crate::view::drawing::text::{self, MONO, MONO_WIDTH, tenths};
use crate::view::drawing::theme::Palette;
use crate::view::layout::Extent;
use crate::view::lesson_text::LessonText;

const HEADING: f64 = 22.0;
const STATUS_SIZE: f64 = 15.0;

#[derive(Serialize)]
pub struct StackPane {
    extent: Extent,
    heading: String,
    empty: String,
    /// The top of each row. With more calls than rows, the row before the last holds the middle.
    rows: Vec<f64>,
    running: SvgTemplate,
    waiting: SvgTemplate,
    folded: SvgTemplate,
    /// The calls that are too long for a card, cut to fit.
    shortened: BTreeMap<CallId, String>,
    #[serde(skip)]
    palette: Palette,
}

impl StackPane {
    pub fn new(texts: &LessonText, palette: Palette, extent: Extent) -> StackPane {
        let room = extent.height - HEADING;
        let count = ((room / 28.0) as usize).min(texts.run.recorded_depth()).max(3);
        let pitch = (room / count as f64).min(36.0).floor();
        let (height, middle) = (pitch - 4.0, (pitch - 4.0) / 2.0);

        let line = if texts.run.graph.functions.iter().any(|function| !function.listings.is_empty()) {
            "-line"
        } else {
            ""
        };
        let statuses =
            [format!("stack.running{line}"), format!("stack.waiting{line}"), "stack.returning".into()];
        let status = statuses
            .iter()
            .map(|key| text::width(&texts.say(key, &[("line", "00")]), STATUS_SIZE))
            .fold(0.0, f64::max);
        let status_size = tenths(STATUS_SIZE * (extent.width * 0.36 / status).min(1.0));
        let name_room = extent.width - 50.0 - status.min(extent.width * 0.36);
        let longest = texts.calls.iter().map(|call| text::columns(&call.signature)).max().unwrap_or(1);
        let size = ((name_room / longest as f64 / MONO_WIDTH * 10.0).floor() / 10.0).clamp(12.0, 17.0);

        let card = |outline: &str, status_colour: &str| {
            let name = shapes::text("{call}", 34, middle + shapes::baseline(size), size, palette.ink)
                .set("font-family", MONO);
            let status =
                shapes::text("{status}", extent.width - 10.0, middle + 5.0, status_size, status_colour);
            SvgTemplate::new(
                placed()
                    .set("class", "call")
                    .add(
                        rect(1, 0, extent.width - 2.0, height)
                            .set("rx", 7)
                            .set("fill", palette.panel)
                            .set("stroke", outline)
                            .set("stroke-width", 2),
                    )
                    .add(
                        rect(9, middle - 8.0, 16, 16)
                            .set("rx", 4)
                            .set("fill", "{colour}")
                            .set("stroke", palette.line),
                    )
                    .add(name)
                    .add(status.set("text-anchor", "end")),
            )
        };
        let columns = (name_room / size / MONO_WIDTH) as usize;
        let too_long =
            texts.calls.iter().enumerate().filter(|(_, call)| text::columns(&call.signature) > columns);
        let folded = centred("⋮  {text}", extent.width / 2.0, middle + 5.0, STATUS_SIZE, palette.muted);
        StackPane {
            extent,
            heading: markup(shapes::text(&texts.say("stack.heading", &[]), 2, 14, 15, palette.muted)),
            empty: markup(
                shapes::text(&texts.say("stack.empty", &[]), 2, HEADING + 22.0, 17, palette.muted)
                    .set("font-style", "italic"),
            ),
            rows: (0..count).map(|row| HEADING + pitch * row as f64).collect(),
            running: card(palette.ink, palette.ink),
            waiting: card("none", palette.muted),
            folded: SvgTemplate::new(placed().add(folded)),
            shortened: too_long
                .map(|(id, call)| (id, text::shortened_to_columns(&call.signature, columns)))
                .collect(),
            palette,
        }
    }

    pub fn draw(&self, texts: &LessonText, moment: &Moment, out: &mut String) {
        out.push_str(&self.heading);
        let depth = moment.visits.len();
        if depth == 0 {
            out.push_str(&self.empty);
        }
        let hidden = depth.saturating_sub(self.rows.len());
        for (row, &y) in self.rows.iter().enumerate().take(depth) {
            let rows_below = self.rows.len() - 1 - row;
            if hidden > 0 && rows_below == 1 {
                let text = texts.say("stack.folded", &[("count", &(hidden + 1).to_string())]);
                fill!(out, self.folded, x = 0.0, y = y, text = &text);
                continue;
            }
            let visit = &moment.visits[if rows_below == 0 { 0 } else { depth - 1 - row }];
            let call = self.shortened.get(&visit.call).unwrap_or(&texts.calls[visit.call].signature);
            let colour = self.palette.disk(moment.run.call(visit.call).colour);
            let card = if row == 0 { &self.running } else { &self.waiting };
            fill!(
                out,
                card,
                x = 0.0,
                y = y,
                call = call,
                colour = colour,
                status = &status(texts, moment, visit, row == 0)
            );
        }
    }
}

/// "running line 7", "waiting at line 6" or "returning".
pub fn status(texts: &LessonText, moment: &Moment, visit: &Visit, is_running: bool) -> String {
    let statement = moment.statement_of(visit);
    let function = &moment.run.graph.functions[moment.run.call(visit.call).function];
    let row =
        function.listings.get(&texts.look.code).and_then(|listing| listing.rows(&statement.line).next());
    let state = if is_running { "stack.running" } else { "stack.waiting" };
    match row {
        _ if statement.action == Action::Return => texts.say("stack.returning", &[]),
        Some(row) => texts.say(&format!("{state}-line"), &[("line", &(row + 1).to_string())]),
        None => texts.say(state, &[]),
    }
}
