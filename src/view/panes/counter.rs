//! The counter pane: the number of moves, in binary, with a digit for each disk.

use std::sync::Arc;

use svg::node::element::{Group, Rectangle};

use super::{PaneKind, Suitability};
use crate::run::{Form, Run};
use crate::view::drawing::shapes::{HEADING_SIZE, baseline, centred, heading, placed, rect};
use crate::view::drawing::text::{MONO, size_to_fit, tenths};
use crate::view::drawing::theme::{ON_DISK, Palette};
use crate::view::layers::{Digit, Digits, Layer, PaneDrawing, Per, Picker, Shape, Shapes};
use crate::view::layout::{Extent, Region, SIDE_WIDTH};
use crate::view::lesson_text::LessonText;

pub const KIND: PaneKind = PaneKind {
    region: Region::Side,
    suits,
    natural_extent: |run| Extent { width: SIDE_WIDTH, height: height(run) },
    least_extent: |run| Extent { width: 380.0, height: height(run) },
    shows_code: false,
    shows_the_future: false,
    measure,
};

const HEADING_HEIGHT: f64 = 24.0;
const WIDEST_CELL: f64 = 84.0;
const LARGEST_NAME: f64 = 16.0;
/// As shares of a cell's width. It is taller than wide, since it has its disk's number at its foot.
const CELL_HEIGHT: f64 = 1.45;
const SQUARE: f64 = 0.86;
const DIGIT_SIZE: f64 = 0.62;
const NAME_SIZE: f64 = 0.42;

fn height(run: &Run) -> f64 {
    if run.puzzle().disks() > 16 { 190.0 } else { 96.0 }
}

/// Only the classic solution counts in binary.
fn suits(run: &Run) -> Suitability {
    let puzzle = run.puzzle();
    let is_classic = puzzle.start().is_classic() && puzzle.tower_ends().is_some() && run.has_listings();
    match run.form() {
        Form::Loop => Suitability::Usual,
        _ if is_classic => Suitability::Offered,
        _ => Suitability::Needs("the classic puzzle"),
    }
}

fn measure(texts: &Arc<LessonText>, palette: Palette, extent: Extent) -> PaneDrawing {
    let mut shapes = Shapes::default();
    let words = texts.say("counter.heading", &[]);
    let title =
        shapes.add_finished(heading(&words, size_to_fit(&words, extent.width, HEADING_SIZE), palette));

    let disks = texts.run.puzzle().disks();
    let grid = Grid::largest(disks.into(), extent);
    let zero = shapes.add(grid.digit("0", 0.1, palette.muted, palette));
    let one = shapes.add(grid.digit("1", 1.0, ON_DISK, palette));
    let ring = grid.square().set("fill", "none").set("stroke", palette.ink).set("stroke-width", 3);
    let ring = shapes.add(placed().add(ring));
    let digit = |disk: u8| {
        let (x, y) = grid.middle(usize::from(disk) - 1);
        let item =
            |shape: Shape| shape.at(x, y).with("disk", f64::from(disk)).with("colour", palette.disk(disk));
        Digit { zero: item(zero), one: item(one), turned: ring.at(x, y) }
    };
    // The loop counts first, and then moves the disk whose digit has turned.
    let counts_ahead = Picker::new(texts, Per::Line, |texts, spot| {
        spot.statement(&texts.run).is_some_and(|statement| statement.line == "pick")
    });
    let digits = Digits { digits: (1..=disks).map(digit).collect(), counts_ahead };
    PaneDrawing { extent, shapes, layers: vec![Layer::Fixed(vec![title]), Layer::Digits(digits)] }
}

struct Grid {
    columns: usize,
    rows: usize,
    cell_width: f64,
}

impl Grid {
    /// One row, or rows of whole bytes, whichever gives the largest digits.
    fn largest(digits: usize, extent: Extent) -> Grid {
        let with_columns = |columns: usize| {
            let rows = digits.div_ceil(columns).max(1);
            let cell_height = (extent.height - HEADING_HEIGHT) / rows as f64;
            let cell_width = (extent.width / columns as f64).min(cell_height / CELL_HEIGHT).min(WIDEST_CELL);
            Grid { columns, rows, cell_width }
        };
        let whole_bytes = [8, 16, 32].into_iter().filter(|&columns| columns <= digits).map(with_columns);
        let larger = |one: Grid, other: Grid| if other.cell_width >= one.cell_width { other } else { one };
        whole_bytes.fold(with_columns(digits.clamp(1, 16)), larger)
    }

    /// The lowest digit is at the bottom right.
    fn middle(&self, digit: usize) -> (f64, f64) {
        let column = (self.columns - 1 - digit % self.columns) as f64;
        let row = (self.rows - 1 - digit / self.columns) as f64;
        (self.cell_width * (column + 0.5), HEADING_HEIGHT + self.cell_width * (row * CELL_HEIGHT + 0.5))
    }

    fn side(&self) -> f64 {
        tenths(self.cell_width * SQUARE)
    }

    fn square(&self) -> Rectangle {
        let side = self.side();
        rect(-side / 2.0, -side / 2.0, side, side).set("rx", tenths(side / 6.0))
    }

    fn digit(&self, digit: &str, opacity: f64, colour: &str, palette: Palette) -> Group {
        let size = tenths(self.cell_width * DIGIT_SIZE);
        let name_size = tenths((self.cell_width * NAME_SIZE).min(LARGEST_NAME));
        let under_the_square = tenths(self.side() / 2.0 + name_size + 2.0);
        placed()
            .add(
                self.square()
                    .set("fill", "{colour}")
                    .set("fill-opacity", opacity)
                    .set("stroke", palette.line),
            )
            .add(centred(digit, 0, baseline(size), size, colour).set("font-family", MONO))
            .add(centred("{disk}", 0, under_the_square, name_size, palette.muted))
    }
}
