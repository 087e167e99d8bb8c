//! The graph pane: every position on three pegs, joined by its legal moves.

use std::sync::Arc;

use svg::node::element::{Group, Path, Polyline};

use super::{PaneKind, Suitability};
use crate::puzzle::{Board, Peg};
use crate::run::Run;
use crate::view::drawing::shapes::{self, placed, rect};
use crate::view::drawing::text::{self, tenths};
use crate::view::drawing::theme::Palette;
use crate::view::layers::{Item, Layer, PaneDrawing, Point, Position, Shape, Shapes};
use crate::view::layout::{Extent, Region};
use crate::view::lesson_text::LessonText;
use crate::view::sierpinski::{self, point};

pub const KIND: PaneKind = PaneKind {
    region: Region::Picture,
    suits: |run| match run.has_board() && fits(&run.puzzle().start()) {
        true => Suitability::Offered,
        false => Suitability::Needs("three pegs and at most 7 disks"),
    },
    natural_extent: |_| Extent { width: 400.0, height: 380.0 },
    least_extent: |_| Extent { width: 200.0, height: 190.0 },
    shows_code: false,
    shows_the_future: true,
    measure,
};

pub const MOST_DISKS: u8 = 7;
/// More moves than any solver, trace or review makes with so few disks.
const LONGEST_ROUTE: usize = 100_000;
/// Above and below the triangle, for the corners' names.
const NAME_HEIGHT: f64 = 22.0;
const NAME_SIZE: f64 = 15.0;
const SIDE_PADDING: f64 = 8.0;
const LARGEST_SCALE: f64 = 14.0;
/// From these scales up, each position is a dot, or a tiny board.
const SCALE_FOR_DOTS: f64 = 1.5;
const SCALE_FOR_BOARDS: f64 = 4.0;
const MOST_DISKS_ON_TINY_BOARDS: u8 = 4;
/// Half of the ring round a tiny board, in the triangle's units, and of that round a dot, in the pane's.
const BOARD_RING: Extent = Extent { width: 3.6, height: 2.4 };
const DOT_RING: f64 = 7.0;

pub fn fits(board: &Board) -> bool {
    board.pegs().len() == 3 && board.disks() <= MOST_DISKS
}

fn measure(texts: &Arc<LessonText>, palette: Palette, extent: Extent) -> PaneDrawing {
    let parts = GraphParts::new(texts, palette, extent);
    let fixed = Layer::Fixed(parts.with_route(&texts.run));
    PaneDrawing { extent, shapes: parts.shapes, layers: vec![fixed, Layer::Position(parts.here)] }
}

/// What the pane, the game's replay and the graph's own picture are put together from.
#[derive(serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GraphParts {
    pub extent: Extent,
    pub shapes: Shapes,
    pub edges: Item,
    /// Any way through, from its `{points}`.
    pub way: Shape,
    pub nodes: Item,
    pub here: Position,
}

impl GraphParts {
    pub fn new(texts: &LessonText, palette: Palette, extent: Extent) -> GraphParts {
        let start = texts.run.puzzle().start();
        let triangle = Triangle::new(start, extent);
        let places: Vec<Point> = start.positions().map(|board| point(&board)).collect();
        let edges = Path::new().set("d", sierpinski::edges(start));
        let nodes = triangle.nodes(&places, palette).add(triangle.corner_names(texts, palette));
        let mut shapes = Shapes::default();
        GraphParts {
            extent,
            edges: shapes
                .add_finished(triangle.strokes(palette.line, triangle.scale.clamp(0.5, 1.5)).add(edges)),
            way: shapes.add(triangle.way(palette)),
            nodes: shapes.add_finished(nodes),
            here: Position { marker: shapes.add(triangle.ring(palette)).item(), places },
            shapes,
        }
    }

    /// The graph, with a run's way through it.
    pub fn with_route(&self, run: &Run) -> Vec<Item> {
        let start = run.puzzle().start();
        let play = |board: &mut Board, step| board.apply(step).ok().map(|()| *board);
        let boards = [start].into_iter().chain(run.moves().take(LONGEST_ROUTE).scan(start, play));
        let points: String =
            boards.map(|board| point(&board)).map(|Point { x, y }| format!("{x},{y} ")).collect();
        vec![self.edges.clone(), self.way.item().with("points", points), self.nodes.clone()]
    }
}

/// Where the triangle lies in the pane.
struct Triangle {
    start: Board,
    pane: Extent,
    left: f64,
    bottom: f64,
    height: f64,
    /// The pane's units for each of the triangle's.
    scale: f64,
}

impl Triangle {
    fn new(start: Board, pane: Extent) -> Triangle {
        let steps = f64::from((1 << start.disks()) - 1);
        let [across, up] = [sierpinski::WIDTH, sierpinski::HEIGHT].map(|side| f64::from(side) * steps);
        let for_nodes = f64::from(sierpinski::WIDTH);
        let by_width = (pane.width - 2.0 * SIDE_PADDING) / (across + for_nodes);
        let by_height = (pane.height - 2.0 * NAME_HEIGHT) / (up + for_nodes);
        let scale = (by_width.min(by_height).min(LARGEST_SCALE) * 1000.0).floor() / 1000.0;
        let (left, height) = (tenths((pane.width - across * scale) / 2.0), up * scale);
        Triangle { start, pane, left, bottom: tenths((pane.height + height) / 2.0), height, scale }
    }

    fn has_boards(&self) -> bool {
        self.scale >= SCALE_FOR_BOARDS && self.start.disks() <= MOST_DISKS_ON_TINY_BOARDS
    }

    /// A group in the triangle's units.
    fn group(&self) -> Group {
        Group::new()
            .set("transform", format!("translate({} {}) scale({})", self.left, self.bottom, self.scale))
    }

    /// Such a group, for lines whose width is in the pane's units.
    fn strokes(&self, colour: &str, width: f64) -> Group {
        let width = (width / self.scale * 100.0).round() / 100.0;
        let group = self.group().set("fill", "none").set("stroke", colour).set("stroke-width", width);
        group.set("stroke-linejoin", "round").set("stroke-linecap", "round")
    }

    fn nodes(&self, places: &[Point], palette: Palette) -> Group {
        if self.has_boards() {
            return Group::new().add(self.group().add(tiny_boards(self.start, palette)));
        }
        if self.scale < SCALE_FOR_DOTS {
            return Group::new();
        }
        let dots: String = places.iter().map(|Point { x, y }| format!("M{x} {y}h0")).collect();
        Group::new()
            .add(self.strokes(palette.muted, (self.scale * 2.2).min(8.0)).add(Path::new().set("d", dots)))
    }

    fn corner_names(&self, texts: &LessonText, palette: Palette) -> Group {
        if self.start.disks() == 0 {
            return Group::new();
        }
        let names = [Peg::A, Peg::B, Peg::C]
            .map(|peg| texts.say("graph.corner", &[("peg", &texts.look.peg_name(peg))]));
        let size_of = |name: &String| text::size_to_fit(name, self.pane.width * 0.46, NAME_SIZE);
        let size = names.iter().map(size_of).fold(NAME_SIZE, f64::min);
        let gap = if self.has_boards() { BOARD_RING.width * self.scale } else { 6.0 };
        let (above, below) =
            (tenths(self.bottom - self.height - gap - 5.0), tenths(self.bottom + gap + NAME_SIZE));
        let inset = (self.left - 30.0).max(2.0).round();
        let name = |index: usize, x: f64, y: f64, anchor| {
            shapes::text(&names[index], x, y, size, palette.muted).set("text-anchor", anchor)
        };
        Group::new()
            .add(name(0, inset, below, "start"))
            .add(name(1, self.pane.width / 2.0, above, "middle"))
            .add(name(2, self.pane.width - inset, below, "end"))
    }

    /// Behind tiny boards, the way is a band broad enough to show round them.
    fn way(&self, palette: Palette) -> Group {
        let strokes = match self.has_boards() {
            true => self.strokes(palette.accent, self.scale * 5.8).set("stroke-opacity", 0.45),
            false => self.strokes(palette.accent, (self.scale * 2.0).clamp(2.0, 6.0)),
        };
        strokes.add(Polyline::new().set("points", "{points}"))
    }

    fn ring(&self, palette: Palette) -> Group {
        let radius = tenths(DOT_RING / self.scale);
        let (half, corner) = if self.has_boards() {
            (BOARD_RING, 0.5)
        } else {
            (Extent { width: radius, height: radius }, radius)
        };
        let ring = rect(-half.width, -half.height, 2.0 * half.width, 2.0 * half.height).set("rx", corner);
        self.strokes(palette.bad, 3.0).add(placed().add(ring))
    }
}

/// Each position as three little piles on a card. Like shapes share a path, in tenths of a unit.
fn tiny_boards(start: Board, palette: Palette) -> Group {
    const PEG_GAP: i32 = 21;
    const LEVEL: i32 = 8;
    let (mut cards, mut poles) = (String::new(), String::new());
    let mut bars = vec![String::new(); start.disks().into()];
    for board in start.positions() {
        let (x, y) = (10 * point(&board).x, 10 * point(&board).y);
        cards += &format!("M{} {}h66v42h-66z", x - 33, y - 21);
        poles += &format!("M{} {}v32m{PEG_GAP} 0v-32m{PEG_GAP} 0v32", x - PEG_GAP, y - 15);
        for (middle, &peg) in [x - PEG_GAP, x, x + PEG_GAP].into_iter().zip(board.pegs()) {
            for (level, disk) in (1..).zip(board.disks_on(peg)) {
                let half = 2 + 8 * i32::from(disk) / i32::from(start.disks().max(3));
                let (left, top, width) = (middle - half, y + 18 - LEVEL * level, 2 * half);
                bars[usize::from(disk) - 1] += &format!("M{left} {top}h{width}v{}h-{width}z", LEVEL - 1);
            }
        }
    }
    let path =
        |data: String, fill, stroke| Path::new().set("d", data).set("fill", fill).set("stroke", stroke);
    let mut group = Group::new().set("transform", "scale(.1)").set("stroke-linejoin", "round");
    group = group.add(path(cards, palette.panel, palette.line)).add(path(poles, "none", palette.line));
    for (disk, data) in (1..).zip(bars) {
        group = group.add(path(data, palette.disk(disk), palette.ink));
    }
    group
}
