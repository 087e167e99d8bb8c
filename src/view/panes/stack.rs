//! The stack pane: a card for each call that has started and not returned.

use std::sync::Arc;

use svg::node::element::Group;

use super::{PaneKind, Suitability};
use crate::run::Form;
use crate::run::graph::Action;
use crate::view::drawing::shapes::{self, HEADING_SIZE, baseline, centred, heading, placed, rect};
use crate::view::drawing::template::Values;
use crate::view::drawing::text::{self, MONO, MONO_WIDTH, tenths};
use crate::view::drawing::theme::Palette;
use crate::view::layers::{Layer, PaneDrawing, Per, Picker, Rows, Shapes, Spot};
use crate::view::layout::{Extent, Region, SIDE_WIDTH};
use crate::view::lesson_text::{LONGEST_VALUE, LessonText};

pub const KIND: PaneKind = PaneKind {
    region: Region::Side { least_height: Some(140.0) },
    suits: |run| Suitability::usual_if(run.form() == Form::Recursion, "a recursion"),
    natural_extent: |_| Extent { width: SIDE_WIDTH, height: 200.0 },
    shows_code: true,
    shows_the_future: false,
    measure,
};

const HEADING_HEIGHT: f64 = 22.0;
/// The newest call, a fold, and the first call.
const FEWEST_ROWS: usize = 3;
const LOWEST_ROW: f64 = 28.0;
const TALLEST_ROW: f64 = 36.0;
const ROW_GAP: f64 = 4.0;
const SWATCH: f64 = 16.0;
const CALL_LEFT: f64 = 34.0;
/// Beside the call and the status: the swatch, and the gaps.
const SPARE_WIDTH: f64 = 50.0;
const SMALLEST_CALL: f64 = 12.0;
const LARGEST_CALL: f64 = 17.0;
const STATUS_SIZE: f64 = 15.0;
/// As a share of a card's width.
const WIDEST_STATUS: f64 = 0.36;

fn measure(texts: &Arc<LessonText>, palette: Palette, extent: Extent) -> PaneDrawing {
    let room = extent.height - HEADING_HEIGHT;
    let depth = texts.run.recorded_depth();
    let row_count = ((room / LOWEST_ROW) as usize).min(depth).max(FEWEST_ROWS);
    let row_height = (room / row_count as f64).min(TALLEST_ROW).floor();
    let card = Card::new(texts, Extent { height: row_height - ROW_GAP, ..extent });

    let mut shapes = Shapes::default();
    let title = shapes.add_finished(heading(&texts.say("stack.heading", &[]), HEADING_SIZE, palette));
    let nothing =
        shapes::text(&texts.say("stack.empty", &[]), 2, 2.0 * HEADING_HEIGHT, LARGEST_CALL, palette.muted);
    let fold = centred("⋮  {text}", extent.width / 2.0, card.status_baseline(), STATUS_SIZE, palette.muted);
    let fold = shapes.add(placed().add(fold));
    let folded =
        |count: usize| fold.item().with("text", texts.say("stack.folded", &[("count", &count.to_string())]));

    let columns = card.call_columns;
    let calls = Picker::new(texts, Per::Call, move |texts, spot| {
        let call = texts.signature_within(spot.call, columns.min(LONGEST_VALUE));
        Values::default().with("call", call).with("colour", palette.disk(texts.run.call(spot.call).colour))
    });
    let statuses = Picker::new(texts, Per::Line, |texts, spot| {
        let running = status(texts, spot, ["stack.running", "stack.running-line"]);
        let waiting = status(texts, spot, ["stack.waiting", "stack.waiting-line"]);
        Values::default().with("running", running).with("waiting", waiting)
    });
    let rows = Rows {
        tops: (0..row_count).map(|row| HEADING_HEIGHT + row_height * row as f64).collect(),
        running: shapes.add(card.shape("{running}", palette.ink, palette.ink, palette)),
        waiting: shapes.add(card.shape("{waiting}", "none", palette.muted, palette)),
        values: vec![calls, statuses],
        folded: (0..depth).map(folded).collect(),
        empty: shapes.add_finished(nothing.set("font-style", "italic")),
    };
    PaneDrawing { extent, shapes, layers: vec![Layer::Fixed(vec![title]), Layer::Rows(rows)] }
}

/// "running line 7", "waiting at line 6" or "returning".
fn status(texts: &LessonText, spot: Spot, [plain, with_line]: [&str; 2]) -> String {
    let Some(statement) = spot.statement(&texts.run) else { return String::new() };
    let listing = texts.listing(texts.run.call(spot.call).function);
    match listing.rows(&statement.line).next() {
        _ if statement.action == Action::Return => texts.say("stack.returning", &[]),
        Some(row) => texts.say(with_line, &[("line", &(row + 1).to_string())]),
        None => texts.say(plain, &[]),
    }
}

/// The sizes at which every call and status fits on a card.
struct Card {
    extent: Extent,
    call_size: f64,
    call_columns: usize,
    status_size: f64,
}

impl Card {
    fn new(texts: &LessonText, extent: Extent) -> Card {
        let statuses = match texts.run.has_code() {
            true => ["stack.running-line", "stack.waiting-line", "stack.returning"],
            false => ["stack.running", "stack.waiting", "stack.returning"],
        };
        let width_of = |key| text::width(&texts.say(key, &[("line", "00")]), STATUS_SIZE);
        let wanted = statuses.map(width_of).into_iter().fold(0.0, f64::max);
        let status_width = wanted.min(extent.width * WIDEST_STATUS);

        let call_width = extent.width - SPARE_WIDTH - status_width;
        let longest = texts.calls.iter().map(|call| text::columns(&call.signature)).max().unwrap_or(1);
        let fitting_size = (call_width / longest as f64 / MONO_WIDTH * 10.0).floor() / 10.0;
        let call_size = fitting_size.clamp(SMALLEST_CALL, LARGEST_CALL);
        Card {
            extent,
            call_size,
            call_columns: (call_width / call_size / MONO_WIDTH) as usize,
            status_size: tenths(STATUS_SIZE * status_width / wanted.max(1.0)),
        }
    }

    fn status_baseline(&self) -> f64 {
        self.extent.height / 2.0 + STATUS_SIZE / 3.0
    }

    fn shape(&self, status: &str, outline: &str, status_colour: &str, palette: Palette) -> Group {
        let Extent { width, height } = self.extent;
        let middle = height / 2.0;
        let body = rect(1, 0, width - 2.0, height).set("rx", 7).set("fill", palette.panel);
        let swatch = rect((CALL_LEFT - SWATCH) / 2.0, middle - SWATCH / 2.0, SWATCH, SWATCH).set("rx", 4);
        let call =
            shapes::text("{call}", CALL_LEFT, middle + baseline(self.call_size), self.call_size, palette.ink);
        let status =
            shapes::text(status, width - 10.0, self.status_baseline(), self.status_size, status_colour);
        placed()
            .set("class", "call")
            .add(body.set("stroke", outline).set("stroke-width", 2))
            .add(swatch.set("fill", "{colour}").set("stroke", palette.line))
            .add(call.set("font-family", MONO))
            .add(status.set("text-anchor", "end"))
    }
}
