//! The stack pane: a card for each call that has started and not returned.

use std::sync::Arc;

use svg::node::element::Group;

use super::{PaneKind, Suitability, traced_cards};
use crate::run::graph::Action;
use crate::run::{Form, Run};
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
    natural_extent,
    shows_code: true,
    shows_the_future: false,
    measure,
};

const HEADING_HEIGHT: f64 = 22.0;
/// The newest call, a fold, and the first call.
const FEWEST_ROWS: usize = 3;
const LOWEST_ROW: f64 = 28.0;
const TALLEST_ROW: f64 = 36.0;
/// For cards of two lines.
const DOUBLE_ROW: f64 = 46.0;
const USUAL_HEIGHT: f64 = 200.0;
const USUAL_TRACED_ROWS: usize = 6;
const TRACED_WIDTH: f64 = 490.0;
const ROW_GAP: f64 = 4.0;
const SWATCH: f64 = 16.0;
pub const CALL_LEFT: f64 = 34.0;
/// Beside the call and the status: the swatch, and the gaps.
const SPARE_WIDTH: f64 = 50.0;
const SMALLEST_CALL: f64 = 12.0;
const LARGEST_CALL: f64 = 17.0;
const STATUS_SIZE: f64 = 15.0;
/// As a share of a card's width.
const WIDEST_STATUS: f64 = 0.36;

fn natural_extent(run: &Run) -> Extent {
    if !run.is_traced() {
        return Extent { width: SIDE_WIDTH, height: USUAL_HEIGHT };
    }
    let rows = run.recorded_depth().min(USUAL_TRACED_ROWS) as f64;
    Extent { width: TRACED_WIDTH, height: (HEADING_HEIGHT + rows * DOUBLE_ROW).max(USUAL_HEIGHT) }
}

/// The shapes of the newest card and of the others, and what fills their blanks.
pub struct CardDesign {
    pub running: Group,
    pub waiting: Group,
    pub values: Vec<Picker<Values>>,
}

fn measure(texts: &Arc<LessonText>, palette: Palette, extent: Extent) -> PaneDrawing {
    let room = extent.height - HEADING_HEIGHT;
    let depth = texts.run.recorded_depth();
    let (lowest, tallest) = match traced_cards::has_second_line(&texts.run) {
        true => (DOUBLE_ROW - 2.0, DOUBLE_ROW + 2.0),
        false => (LOWEST_ROW, TALLEST_ROW),
    };
    let row_count = ((room / lowest) as usize).min(depth).max(FEWEST_ROWS);
    let row_height = (room / row_count as f64).min(tallest).floor();
    let card = Extent { height: row_height - ROW_GAP, ..extent };
    let design = if texts.run.is_traced() { traced_cards::design } else { solver_design };
    let CardDesign { running, waiting, values } = design(texts, palette, card);

    let mut shapes = Shapes::default();
    let title = shapes.add_finished(heading(&texts.say("stack.heading", &[]), HEADING_SIZE, palette));
    let nothing =
        shapes::text(&texts.say("stack.empty", &[]), 2, 2.0 * HEADING_HEIGHT, LARGEST_CALL, palette.muted);
    let fold = centred("⋮  {text}", extent.width / 2.0, status_baseline(card), STATUS_SIZE, palette.muted);
    let fold = shapes.add(placed().add(fold));
    let folded =
        |count: usize| fold.item().with("text", texts.say("stack.folded", &[("count", &count.to_string())]));

    let rows = Rows {
        tops: (0..row_count).map(|row| HEADING_HEIGHT + row_height * row as f64).collect(),
        running: shapes.add(running),
        waiting: shapes.add(waiting),
        values,
        folded: (0..depth).map(folded).collect(),
        empty: shapes.add_finished(nothing.set("font-style", "italic")),
    };
    PaneDrawing { extent, shapes, layers: vec![Layer::Fixed(vec![title]), Layer::Rows(rows)] }
}

fn status_baseline(card: Extent) -> f64 {
    card.height / 2.0 + STATUS_SIZE / 3.0
}

/// A card with its call's colour, and no words yet.
pub fn card_body(Extent { width, height }: Extent, outline: &str, palette: Palette) -> Group {
    let body = rect(1, 0, width - 2.0, height).set("rx", 7).set("fill", palette.panel);
    let swatch = rect((CALL_LEFT - SWATCH) / 2.0, (height - SWATCH) / 2.0, SWATCH, SWATCH).set("rx", 4);
    placed()
        .set("class", "call")
        .add(body.set("stroke", outline).set("stroke-width", 2))
        .add(swatch.set("fill", "{colour}").set("stroke", palette.line))
}

fn solver_design(texts: &Arc<LessonText>, palette: Palette, extent: Extent) -> CardDesign {
    let card = Card::new(texts, extent);
    let columns = card.call_columns;
    let calls = Picker::new(texts, Per::Call, move |texts, spot| {
        let call = texts.signature_within(spot.call, columns.min(LONGEST_VALUE));
        Values::default().with("call", call).with("colour", palette.disk(texts.run.call(spot.call).colour))
    });
    let statuses = Picker::new(texts, Per::Line, |texts, spot| {
        let running = status(texts, spot, "stack.running-line");
        let waiting = status(texts, spot, "stack.waiting-line");
        Values::default().with("running", running).with("waiting", waiting)
    });
    CardDesign {
        running: card.shape("{running}", palette.ink, palette.ink, palette),
        waiting: card.shape("{waiting}", "none", palette.muted, palette),
        values: vec![calls, statuses],
    }
}

/// "running line 7", "waiting at line 6" or "returning".
fn status(texts: &LessonText, spot: Spot, with_line: &str) -> String {
    let Some(statement) = spot.statement(&texts.run) else { return String::new() };
    let listing = texts.listing(texts.run.call(spot.call).function);
    match listing.rows(&statement.line).next() {
        _ if statement.action == Action::Return => texts.say("stack.returning", &[]),
        Some(row) => texts.say(with_line, &[("line", &(row + 1).to_string())]),
        None => String::new(),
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
        let statuses = ["stack.running-line", "stack.waiting-line", "stack.returning"];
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

    fn shape(&self, status: &str, outline: &str, status_colour: &str, palette: Palette) -> Group {
        let Extent { width, height } = self.extent;
        let call = shapes::text(
            "{call}",
            CALL_LEFT,
            height / 2.0 + baseline(self.call_size),
            self.call_size,
            palette.ink,
        );
        let status =
            shapes::text(status, width - 10.0, status_baseline(self.extent), self.status_size, status_colour);
        card_body(self.extent, outline, palette)
            .add(call.set("font-family", MONO))
            .add(status.set("text-anchor", "end"))
    }
}
