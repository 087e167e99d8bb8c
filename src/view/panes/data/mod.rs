//! The data pane: a program's lists, grids, tables and linked nodes, as they are at each step.
//!
//! Each figure has a strip of its own. Its values and its marks change at different steps, and are two layers.

mod cells;
mod grid;
mod links;
mod nodes;
mod parts;
mod table;

use std::sync::Arc;

use parts::{DataShapes, Demand, HEADING_HEIGHT, Strip};

use super::{PaneKind, Suitability};
use crate::run::Run;
use crate::run::datum::Datum;
use crate::run::program::{Figure, FigureForm, FigureHistory};
use crate::view::drawing::text::{MONO_WIDTH, columns, shortened_to_columns};
use crate::view::drawing::theme::Palette;
use crate::view::layers::{Item, Layer, PaneDrawing, Shapes, Timeline};
use crate::view::layout::{Extent, Region};
use crate::view::lesson_text::LessonText;

pub const KIND: PaneKind = PaneKind {
    region: Region::Picture,
    suits: |run| match &run.graph.program {
        program if program.figures.is_empty() && program.shared.0.is_empty() => {
            Suitability::Needs("a program that works on a list, a table or the like")
        }
        _ if run.has_board() => Suitability::Offered,
        _ => Suitability::Usual,
    },
    natural_extent,
    least_extent: |_| Extent { width: 320.0, height: 180.0 },
    shows_code: false,
    shows_the_future: false,
    measure,
};

const NARROWEST: f64 = 380.0;
const WIDEST: f64 = 640.0;
const LOWEST: f64 = 240.0;
/// At this share of its usual height, a figure has its smallest text.
const LEAST_GROWTH: f64 = 0.8;
const SHARED_SIZE: f64 = 16.0;
const SHARED_HEIGHT: f64 = 24.0;
/// So many of a figure's changes, spread over the run, set its size.
const CHANGES_MEASURED: usize = 400;

/// One way of drawing a value, measured for a strip.
trait Drawing: Send + Sync {
    fn values(&self, value: &Arc<Datum>) -> Vec<Item>;
    /// What lies behind them and points at them.
    fn marks(&self, figure: &Figure) -> Vec<Item>;
}

fn sample(history: &FigureHistory) -> Vec<&Figure> {
    let changes = &history.changes.0;
    let spread =
        changes.iter().step_by(changes.len().div_ceil(CHANGES_MEASURED).max(1)).chain(changes.last());
    spread.filter_map(|(_, figure)| figure.as_ref()).collect()
}

fn demand(history: &FigureHistory) -> Demand {
    match history.form {
        FigureForm::Cells => cells::demand(&sample(history)),
        FigureForm::Grid => grid::demand(&sample(history)),
        FigureForm::Table => table::demand(&sample(history)),
        FigureForm::Nodes => nodes::demand(&sample(history)),
    }
}

fn natural_extent(run: &Run) -> Extent {
    let program = &run.graph.program;
    let extents: Vec<Extent> = program.figures.iter().map(|history| demand(history).extent).collect();
    let widest_shared = program
        .shared
        .0
        .iter()
        .rev()
        .take(1)
        .flat_map(|(_, values)| values)
        .map(|value| columns(value))
        .max();
    let width = match extents.iter().map(|extent| extent.width).reduce(f64::max) {
        Some(widest) => widest.clamp(NARROWEST, WIDEST),
        None => ((widest_shared.unwrap_or(0) + 2) as f64 * SHARED_SIZE * MONO_WIDTH).min(NARROWEST),
    };
    Extent {
        width: width.round(),
        height: extents.iter().map(|extent| extent.height).sum::<f64>().max(LOWEST).round(),
    }
}

fn measure(texts: &Arc<LessonText>, palette: Palette, extent: Extent) -> PaneDrawing {
    let program = &texts.run.graph.program;
    let mut shapes = Shapes::default();
    let parts = DataShapes::new(&mut shapes, palette);
    let mut demands: Vec<Demand> = program.figures.iter().map(demand).collect();
    let mut top = if program.shared.0.is_empty() { 0.0 } else { SHARED_HEIGHT };
    let growth =
        |demands: &[Demand]| (extent.height - top) / demands.iter().map(|own| own.extent.height).sum::<f64>();
    // The least telling figures give way. The cards still have their values.
    while demands.len() > 1 && growth(&demands) < LEAST_GROWTH {
        demands.pop();
    }
    let growth = growth(&demands);

    let mut layers = vec![shared_values(&texts.run, parts, extent)];
    for (slot, (history, demand)) in program.figures.iter().zip(demands).enumerate() {
        let height = demand.extent.height * growth;
        let strip =
            Strip { parts, top: top + HEADING_HEIGHT, width: extent.width, height: height - HEADING_HEIGHT };
        let drawing: Arc<dyn Drawing> = match history.form {
            FigureForm::Cells => Arc::new(cells::Cells::new(&demand, strip)),
            FigureForm::Grid => Arc::new(grid::Grid::new(&demand, strip)),
            FigureForm::Table => Arc::new(table::Table::new(&demand, strip)),
            FigureForm::Nodes => Arc::new(nodes::Nodes::new(&demand, strip)),
        };
        layers.extend(figure_layers(&texts.run, slot, strip, drawing));
        top += height;
    }
    PaneDrawing { extent, shapes, layers }
}

fn figure_layers(run: &Run, slot: usize, strip: Strip, drawing: Arc<dyn Drawing>) -> [Layer; 2] {
    let changes = || run.graph.program.figures[slot].changes.0.iter();
    let drawn_by = |draw: fn(&dyn Drawing, Strip, &Figure) -> Vec<Item>| {
        let (run, drawing) = (run.clone(), drawing.clone());
        move |change: usize| {
            let (_, figure) = &run.graph.program.figures[slot].changes.0[change];
            figure.as_ref().map_or(Vec::new(), |figure| draw(&*drawing, strip, figure))
        }
    };
    let marks = changes().map(|(step, figure)| {
        let key = figure.as_ref().map(|Figure { name, value, earlier, portion, pointers }| {
            (name, Arc::as_ptr(value), earlier.as_ref().map(Arc::as_ptr), portion, pointers)
        });
        (*step, key)
    });
    let values =
        changes().map(|(step, figure)| (*step, figure.as_ref().map(|figure| Arc::as_ptr(&figure.value))));
    [
        Layer::Timeline(Timeline::new(
            marks,
            drawn_by(|drawing, strip, figure| {
                [vec![strip.heading(&figure.name)], drawing.marks(figure)].concat()
            }),
        )),
        Layer::Timeline(Timeline::new(values, drawn_by(|drawing, _, figure| drawing.values(&figure.value)))),
    ]
}

/// In one line above the figures or, with none, a line for each.
fn shared_values(run: &Run, parts: DataShapes, extent: Extent) -> Layer {
    let changes = run.graph.program.shared.0.iter().map(|(step, values)| (*step, values));
    let run = run.clone();
    Layer::Timeline(Timeline::new(changes, move |change| {
        let (_, values) = &run.graph.program.shared.0[change];
        let lines = if run.graph.program.figures.is_empty() { values } else { &vec![values.join(", ")] };
        let line = |(row, line): (usize, &String)| {
            let text = shortened_to_columns(line, (extent.width / SHARED_SIZE / MONO_WIDTH) as usize);
            parts
                .name
                .at(2.0, SHARED_SIZE + SHARED_HEIGHT * row as f64)
                .with("text", text)
                .with("size", SHARED_SIZE)
        };
        lines.iter().take((extent.height / SHARED_HEIGHT) as usize).enumerate().map(line).collect()
    }))
}
