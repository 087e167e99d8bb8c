//! The code pane for a user's own source: coloured, scrolled to the running line, with long lines wrapped.

use std::collections::BTreeSet;
use std::sync::Arc;

use svg::node::element::Path;

use super::code_rows::{ROW_HEIGHT, RowStyle};
use super::code_scroll::{Block, Lines, Scroll, band_shape};
use crate::run::Run;
use crate::run::graph::Action;
use crate::run::source::Source;
use crate::view::drawing::shapes::{panel, placed};
use crate::view::drawing::text::{SMALLEST_TEXT, columns, tenths};
use crate::view::drawing::theme::Palette;
use crate::view::layers::{Layer, PaneDrawing, Per, Picker, Shape, Shapes, Spot, Waiting};
use crate::view::layout::Extent;
use crate::view::lesson_text::LessonText;

/// For a waiting call's mark and the lines' numbers, in columns.
const GUTTER: f64 = 5.0;
const USUAL_TEXT: f64 = 16.0;
const LARGEST_TEXT: f64 = 18.0;
const NARROWEST: f64 = 420.0;
const WIDEST: f64 = 700.0;
const WAITING_MARK: &str = "M6 -5h3v10h-3zM11 -5h3v10h-3z";

/// Of those that ran.
fn largest_function(run: &Run, source: &Source) -> Block {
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
    Block { columns: GUTTER + widest.unwrap_or(1) as f64, lines: longest.unwrap_or(1).max(1) as f64 }
}

pub fn natural_extent(run: &Run, source: &Source) -> Extent {
    let function = largest_function(run, source);
    Extent {
        width: function.extent_at(USUAL_TEXT).width.clamp(NARROWEST, WIDEST),
        height: function.extent_at(LARGEST_TEXT).height.clamp(240.0, 420.0),
    }
}

pub fn measure(texts: &Arc<LessonText>, source: &Source, palette: Palette, extent: Extent) -> PaneDrawing {
    let size = largest_function(&texts.run, source).size_within(extent).clamp(SMALLEST_TEXT, LARGEST_TEXT);
    let mut shapes = Shapes::default();
    let background = shapes.add_finished(panel(extent, palette));
    let running = band_shape(&mut shapes, extent, palette.marker, 1.0);
    let waiting = band_shape(&mut shapes, extent, palette.faint, 0.6);
    let pause = Path::new()
        .set("d", WAITING_MARK)
        .set("transform", format!("translate(0 {})", tenths(size * ROW_HEIGHT / 2.0)));
    let waiting_sign = shapes.add(placed().set("class", "waiting").add(pause.set("fill", palette.muted)));
    let style = RowStyle { size, gutter: GUTTER, palette };
    let scroll = Arc::new(Scroll::new(&mut shapes, source, &texts.run, style, extent));

    let marks = |shape: Shape| {
        let (scroll, lines) = (scroll.clone(), calling_lines(&texts.run));
        let marks = Picker::new(texts, Per::Line, move |LessonText { run, .. }, spot| {
            let view = scroll.view(function_lines(run, spot).as_ref(), running_lines(run, spot).as_ref());
            let mark = |&line: &usize| Some((line, scroll.band(shape, &statement_from(run, line), &view)?));
            lines.iter().filter_map(mark).collect()
        });
        Layer::Waiting(Waiting {
            lines: Picker::new(texts, Per::Line, |texts, spot| line_of(&texts.run, spot).unwrap_or(0)),
            marks,
        })
    };
    let (behind, in_front) = (marks(waiting), marks(waiting_sign));
    let code = Picker::new(texts, Per::Line, move |LessonText { run, .. }, spot| {
        scroll.marked(running, function_lines(run, spot).as_ref(), running_lines(run, spot).as_ref())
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

/// The lines of the statement that starts on one.
fn statement_from(run: &Run, line: usize) -> Lines {
    line..=*run.graph.program.long_statements.get(&line).unwrap_or(&line)
}

fn running_lines(run: &Run, spot: Spot) -> Option<Lines> {
    Some(statement_from(run, line_of(run, spot)?))
}

fn function_lines(run: &Run, spot: Spot) -> Option<Lines> {
    let lines = run.graph.functions[run.call(spot.call).function].lines.as_ref()?;
    Some(*lines.start() as usize..=*lines.end() as usize)
}

fn calling_lines(run: &Run) -> BTreeSet<usize> {
    let statements = run.graph.calls.iter().flat_map(|call| &call.body);
    statements
        .filter(|statement| matches!(statement.action, Action::Call(_)))
        .filter_map(|call| call.line_number())
        .collect()
}
