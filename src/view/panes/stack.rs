//! The stack pane: a card for each call that has started and not returned.

use std::sync::Arc;

use svg::node::element::Group;

use super::{PaneKind, Suitability, solver_cards, traced_cards};
use crate::run::{Form, Run};
use crate::view::drawing::shapes::{self, HEADING_SIZE, baseline, centred, heading, placed, rect};
use crate::view::drawing::template::Values;
use crate::view::drawing::text::SMALLEST_TEXT;
use crate::view::drawing::theme::Palette;
use crate::view::layers::{Layer, PaneDrawing, Picker, Rows, Shapes};
use crate::view::layout::{Extent, Region, SIDE_WIDTH};
use crate::view::lesson_text::LessonText;

pub const KIND: PaneKind = PaneKind {
    region: Region::Side,
    suits: |run| Suitability::usual_if(run.form() == Form::Recursion, "a recursion"),
    natural_extent,
    least_extent: |run| Extent { width: if run.is_traced() { 360.0 } else { 380.0 }, height: 160.0 },
    shows_code: true,
    shows_the_future: false,
    measure,
};

const HEADING_HEIGHT: f64 = 22.0;
/// The newest call, a fold, and the first call.
const FEWEST_ROWS: usize = 3;
const LOWEST_ROW: f64 = 28.0;
const TALLEST_ROW: f64 = 48.0;
/// For cards of two lines.
const DOUBLE_ROW: f64 = 46.0;
const USUAL_HEIGHT: f64 = 200.0;
const USUAL_TRACED_ROWS: usize = 6;
const TRACED_WIDTH: f64 = 490.0;
const ROW_GAP: f64 = 4.0;
const SWATCH: f64 = 16.0;
pub const CALL_LEFT: f64 = 30.0;
pub const LARGEST_CALL: f64 = 17.0;
/// From one line of a card to the next.
pub const LINE_HEIGHT: f64 = 19.0;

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
    let has_second_line = match texts.run.is_traced() {
        true => traced_cards::has_second_line(&texts.run),
        false => solver_cards::has_second_line(texts, extent.width),
    };
    let lowest = match has_second_line {
        true => DOUBLE_ROW - 2.0,
        false => LOWEST_ROW,
    };
    let row_count = ((room / lowest) as usize).min(depth).max(FEWEST_ROWS);
    let row_height = (room / row_count as f64).min(TALLEST_ROW).floor();
    let card = Extent { height: row_height - ROW_GAP, ..extent };
    let design = if texts.run.is_traced() { traced_cards::design } else { solver_cards::design };
    let CardDesign { running, waiting, values } = design(texts, palette, card);

    let mut shapes = Shapes::default();
    let title = shapes.add_finished(heading(&texts.say("stack.heading", &[]), HEADING_SIZE, palette));
    let nothing =
        shapes::text(&texts.say("stack.empty", &[]), 2, 2.0 * HEADING_HEIGHT, LARGEST_CALL, palette.muted);
    let y = card.height / 2.0 + baseline(SMALLEST_TEXT);
    let fold = centred("⋮  {text}", extent.width / 2.0, y, SMALLEST_TEXT, palette.muted);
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

/// A card with its call's colour, and no words yet.
pub fn card_body(Extent { width, height }: Extent, outline: &str, palette: Palette) -> Group {
    let body = rect(1, 0, width - 2.0, height).set("rx", 7).set("fill", palette.panel);
    let swatch = rect((CALL_LEFT - SWATCH) / 2.0, (height - SWATCH) / 2.0, SWATCH, SWATCH).set("rx", 4);
    placed()
        .set("class", "call")
        .add(body.set("stroke", outline).set("stroke-width", 2))
        .add(swatch.set("fill", "{colour}").set("stroke", palette.line))
}
