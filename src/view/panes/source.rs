//! The code pane for a user's own source: coloured, scrolled to the running line, with long lines wrapped.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use svg::node::element::Path;

use super::source_rows::{GUTTER, ROW_HEIGHT, draw_row, wrapped};
use crate::run::Run;
use crate::run::graph::Action;
use crate::run::source::Source;
use crate::view::drawing::shapes::{panel, placed, rect};
use crate::view::drawing::text::{MONO_WIDTH, columns, tenths};
use crate::view::drawing::theme::Palette;
use crate::view::layers::{Item, Layer, PaneDrawing, Per, Picker, Shape, Shapes, Spot, Waiting};
use crate::view::layout::Extent;
use crate::view::lesson_text::LessonText;

const PADDING: f64 = 8.0;
const SMALLEST_TEXT: f64 = 14.0;
const LARGEST_TEXT: f64 = 18.0;
const NARROWEST: f64 = 420.0;
const WIDEST: f64 = 700.0;
const WAITING_MARK: &str = "M6 -5h3v10h-3zM11 -5h3v10h-3z";

/// The columns and the lines of the largest function that ran.
fn largest_function(run: &Run, source: &Source) -> (f64, f64) {
    let widths: Vec<usize> = source.text.lines().map(|line| columns(line.trim_end())).collect();
    let mut functions: Vec<&[usize]> = run
        .graph
        .functions
        .iter()
        .filter_map(|function| {
            let lines = function.lines.as_ref()?;
            widths.get(*lines.start() as usize - 1..*lines.end() as usize)
        })
        .collect();
    functions.extend(functions.is_empty().then_some(&widths[..]));
    let widest = functions.iter().copied().flatten().max().copied();
    let longest = functions.iter().map(|lines| lines.len()).max();
    (widest.unwrap_or(1).max(1) as f64, longest.unwrap_or(1).max(1) as f64)
}

pub fn natural_extent(run: &Run, source: &Source) -> Extent {
    let (columns, lines) = largest_function(run, source);
    Extent {
        width: (GUTTER + columns * MONO_WIDTH * 16.0 + PADDING).clamp(NARROWEST, WIDEST).round(),
        height: (lines * ROW_HEIGHT * LARGEST_TEXT + 2.0 * PADDING).clamp(240.0, 420.0).round(),
    }
}

/// The source as rows, and which of them are in view.
struct Scroll {
    /// Each row's shape.
    rows: Vec<Shape>,
    /// The first row of line 1, 2, 3..., and then the number of rows.
    first_rows: Vec<usize>,
    long_statements: BTreeMap<usize, usize>,
    rows_in_view: usize,
    row_height: f64,
}

pub fn measure(texts: &Arc<LessonText>, source: &Source, palette: Palette, extent: Extent) -> PaneDrawing {
    let (columns, lines) = largest_function(&texts.run, source);
    let (width, height) = (extent.width - GUTTER - PADDING, extent.height - 2.0 * PADDING);
    let fitting = (width / columns / MONO_WIDTH).min(height / lines / ROW_HEIGHT);
    let size = ((fitting * 10.0).floor() / 10.0).clamp(SMALLEST_TEXT, LARGEST_TEXT);

    let mut shapes = Shapes::default();
    let background = shapes.add_finished(panel(extent, palette));
    let band = |fill: &str| rect(0, 0, extent.width, "{height}").set("fill", fill);
    let running = shapes.add(placed().add(band(palette.marker)));
    let pause = Path::new()
        .set("d", WAITING_MARK)
        .set("transform", format!("translate(0 {})", tenths(size * ROW_HEIGHT / 2.0)));
    let waiting = shapes.add(placed().add(band(palette.faint).set("fill-opacity", 0.6)));
    let waiting_sign = shapes.add(placed().set("class", "waiting").add(pause.set("fill", palette.muted)));

    let row_height = tenths(size * ROW_HEIGHT);
    let rows_in_view = (((height + 1.0) / row_height) as usize).max(1);
    let mut scroll = Scroll {
        rows: Vec::new(),
        first_rows: vec![0],
        long_statements: texts.run.graph.program.long_statements.clone(),
        rows_in_view,
        row_height,
    };
    for (index, tokens) in source.lines().iter().enumerate() {
        for (row, pieces) in wrapped(tokens, (width / size / MONO_WIDTH) as usize).iter().enumerate() {
            let number = (row == 0).then_some(index + 1);
            scroll.rows.push(shapes.add_movable(draw_row(number, pieces, &texts.run, size, palette)));
        }
        scroll.first_rows.push(scroll.rows.len());
    }
    let scroll = Arc::new(scroll);

    let marks = |shape: Shape| {
        let (scroll, lines) = (scroll.clone(), calling_lines(&texts.run));
        let marks = Picker::new(texts, Per::Line, move |texts, spot| {
            let view = scroll.view(&texts.run, spot);
            lines.iter().filter_map(|&line| Some((line, scroll.band(shape, line, &view)?))).collect()
        });
        Layer::Waiting(Waiting {
            lines: Picker::new(texts, Per::Line, |texts, spot| line_of(&texts.run, spot).unwrap_or(0)),
            marks,
        })
    };
    let (behind, in_front) = (marks(waiting), marks(waiting_sign));
    let code = Picker::new(texts, Per::Line, move |texts, spot| {
        let view = scroll.view(&texts.run, spot);
        let mark = line_of(&texts.run, spot).and_then(|line| scroll.band(running, line, &view));
        let rows = view.clone().map(|row| scroll.rows[row].at(0.0, scroll.top(row, &view)));
        mark.into_iter().chain(rows).collect()
    });
    PaneDrawing {
        extent,
        shapes,
        layers: vec![Layer::Fixed(vec![background]), behind, Layer::Running(code), in_front],
    }
}

fn line_of(run: &Run, spot: Spot) -> Option<usize> {
    spot.statement(run)?.line_number()
}

fn calling_lines(run: &Run) -> BTreeSet<usize> {
    let statements = run.graph.calls.iter().flat_map(|call| &call.body);
    statements
        .filter(|statement| matches!(statement.action, Action::Call(_)))
        .filter_map(|call| call.line_number())
        .collect()
}

impl Scroll {
    /// Those of the statement that starts on a line.
    fn rows_of(&self, line: usize) -> Option<Range<usize>> {
        let last = self.long_statements.get(&line).unwrap_or(&line);
        Some(*self.first_rows.get(line.checked_sub(1)?)?..*self.first_rows.get(*last)?)
    }

    /// From the running function's first line. In a longer one, it moves on by half a pane at a time.
    fn view(&self, run: &Run, spot: Spot) -> Range<usize> {
        let function = run.graph.functions[run.call(spot.call).function].lines.as_ref();
        let first =
            function.and_then(|lines| self.rows_of(*lines.start() as usize)).map_or(0, |rows| rows.start);
        let running = line_of(run, spot).and_then(|line| self.rows_of(line)).unwrap_or(first..first);
        let stride = self.rows_in_view.div_ceil(2);
        let start = first + running.end.saturating_sub(first + self.rows_in_view).next_multiple_of(stride);
        let last = function
            .and_then(|lines| self.rows_of(*lines.end() as usize))
            .map_or(usize::MAX, |rows| rows.end);
        let start = start.min(last.max(running.end).saturating_sub(self.rows_in_view).max(first));
        let start = start.min(running.start).min(self.rows.len().saturating_sub(self.rows_in_view));
        start..self.rows.len().min(start + self.rows_in_view)
    }

    fn top(&self, row: usize, view: &Range<usize>) -> f64 {
        PADDING + self.row_height * (row - view.start) as f64
    }

    /// A shape as tall as a line, if that is in view.
    fn band(&self, shape: Shape, line: usize, view: &Range<usize>) -> Option<Item> {
        let rows = self.rows_of(line).filter(|rows| view.contains(&rows.start))?;
        let height = self.row_height * (rows.end.min(view.end) - rows.start) as f64;
        Some(shape.at(0.0, self.top(rows.start, view)).with("height", height))
    }
}
