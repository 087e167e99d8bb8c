//! The output pane: what a program has printed so far, with the newest line marked.

use std::sync::Arc;

use unicode_width::UnicodeWidthChar;

use super::{PaneKind, Suitability};
use crate::run::Run;
use crate::view::drawing::shapes::{HEADING_SIZE, baseline, panel, placed, rect, text};
use crate::view::drawing::text::{MONO, MONO_WIDTH, columns};
use crate::view::drawing::theme::Palette;
use crate::view::layers::{Layer, Log, PaneDrawing, Shapes};
use crate::view::layout::{Extent, Region};
use crate::view::lesson_text::LessonText;

pub const KIND: PaneKind = PaneKind {
    region: Region::Output,
    suits: |run| match run.graph.program.output.is_empty() {
        true => Suitability::Needs("a program that prints"),
        false if run.has_board() => Suitability::Offered,
        false => Suitability::Usual,
    },
    natural_extent,
    least_extent: |_| Extent { width: WIDEST, height: 120.0 },
    shows_code: false,
    shows_the_future: false,
    measure,
};

const PADDING: f64 = 10.0;
const HEADING_HEIGHT: f64 = 28.0;
const TEXT_SIZE: f64 = 15.0;
const ROW_HEIGHT: f64 = 21.0;
const NARROWEST: f64 = 110.0;
const WIDEST: f64 = 280.0;
/// So many prints set the width.
const PRINTS_MEASURED: usize = 1_000;
const USUAL_HEIGHT: f64 = 160.0;
const ONE_LINE_HEIGHT: f64 = 76.0;
/// In bytes.
const LONGEST_LONE_LINE: usize = 56;

/// Output of one line, such as the result, needs no column of its own.
pub fn is_one_line(run: &Run) -> bool {
    let output = &run.graph.program.output;
    let printed = || output.iter().map(|(_, text)| text.as_str()).collect::<String>();
    output.len() <= 2
        && matches!(printed().trim_end(), line if !line.contains('\n') && line.len() <= LONGEST_LONE_LINE)
}

fn natural_extent(run: &Run) -> Extent {
    let printed: String =
        run.graph.program.output.iter().take(PRINTS_MEASURED).map(|(_, text)| text.as_str()).collect();
    let widest = printed.lines().map(columns).max().unwrap_or(0) as f64;
    Extent {
        width: ((widest + 1.0) * TEXT_SIZE * MONO_WIDTH + 2.0 * PADDING).clamp(NARROWEST, WIDEST).round(),
        height: if is_one_line(run) { ONE_LINE_HEIGHT } else { USUAL_HEIGHT },
    }
}

fn measure(texts: &Arc<LessonText>, palette: Palette, extent: Extent) -> PaneDrawing {
    let mut shapes = Shapes::default();
    let heading = text(&texts.say("page.output", &[]), PADDING, 20, HEADING_SIZE, palette.muted);
    let fixed = vec![shapes.add_finished(panel(extent, palette)), shapes.add_finished(heading)];
    let words = || {
        let row = text("{text}", PADDING, ROW_HEIGHT / 2.0 + baseline(TEXT_SIZE), TEXT_SIZE, palette.ink);
        row.set("font-family", MONO).set("xml:space", "preserve")
    };
    let rows_in_view = (((extent.height - HEADING_HEIGHT - PADDING / 2.0) / ROW_HEIGHT) as usize).max(1);
    let mut log = Log {
        tops: (0..rows_in_view).map(|row| HEADING_HEIGHT + ROW_HEIGHT * row as f64).collect(),
        older: shapes.add(placed().add(words())),
        newest: shapes
            .add(placed().add(rect(0, 0, extent.width, ROW_HEIGHT).set("fill", palette.marker)).add(words())),
        rows: Vec::new(),
        steps: Vec::new(),
        ends: Vec::new(),
    };
    let most_columns = ((extent.width - 2.0 * PADDING) / TEXT_SIZE / MONO_WIDTH) as usize;
    fill(&mut log, &texts.run.graph.program.output, most_columns);
    PaneDrawing { extent, shapes, layers: vec![Layer::Fixed(fixed), Layer::Log(log)] }
}

/// Rows break as in a terminal: at a line's end, and at the edge.
fn fill(log: &mut Log, output: &[(u64, String)], most_columns: usize) {
    let (mut used, mut is_row_open) = (0, false);
    for (step, printed) in output {
        for letter in printed.chars().filter(|&letter| letter != '\r') {
            let width = letter.width().unwrap_or(1);
            if !is_row_open || (letter != '\n' && used + width > most_columns) {
                log.rows.push(String::new());
                used = 0;
            }
            is_row_open = letter != '\n';
            used += width;
            log.rows.last_mut().expect("a row was added above").extend(is_row_open.then_some(letter));
        }
        if let Some(newest) = log.rows.last() {
            log.steps.push(*step);
            log.ends.push((log.rows.len() - 1, newest.chars().count()));
        }
    }
}
