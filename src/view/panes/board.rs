//! The board pane: pegs, disks, each peg's role, and the trail of the last move.

use std::sync::Arc;

use svg::node::element::{Group, Path, Rectangle};

use super::board_background::Geometry;
use super::{PaneKind, Suitability};
use crate::puzzle::{Board, Move, Peg};
use crate::run::graph::Action;
use crate::run::{Moment, Run, TowerMove};
use crate::view::drawing::shapes::{baseline, centred, placed, rect};
use crate::view::drawing::text::{self, SMALLEST_TEXT, tenths};
use crate::view::drawing::theme::{ON_DISK, Palette};
use crate::view::layers::{Item, Key, Layer, PaneDrawing, Per, Picker, Piece, Piles, Shape, Shapes, Spot};
use crate::view::layout::{Extent, Region};
use crate::view::lesson_text::LessonText;
use crate::words::Phrase;

pub const KIND: PaneKind = PaneKind {
    region: Region::Picture,
    suits: |run| Suitability::usual_if(run.has_board(), "a board"),
    natural_extent: |run| Extent { width: 160.0 * pegs(run), height: 300.0 },
    least_extent: |run| Extent {
        width: 64.0 * pegs(run),
        height: 94.0 + 15.0 * f64::from(run.puzzle().disks().min(4)),
    },
    shows_code: false,
    shows_the_future: false,
    measure,
};

const USUAL_HEADROOM: f64 = 58.0;
/// Between a flying disk and the pegs.
const CLEARANCE: f64 = 10.0;
/// As a share of a low board's height.
const MOST_HEADROOM: f64 = 0.2;
/// A thinner disk has no room for its number, so the trail names it.
const THINNEST_NUMBERED: f64 = 13.0;
const LARGEST_NUMBER: f64 = 20.0;
const ROLE_SIZE: f64 = 17.0;
const ROLE_BASELINE: f64 = 50.0;
const TRAIL_LABEL_SIZE: f64 = 19.0;

fn pegs(run: &Run) -> f64 {
    run.puzzle().start().pegs().len() as f64
}

fn measure(texts: &Arc<LessonText>, palette: Palette, extent: Extent) -> PaneDrawing {
    let BoardParts { shapes, background, goal_outlines, piles, marks } =
        BoardParts::new(texts, palette, extent);
    let marks = Arc::new(marks);
    let role_marks = marks.clone();
    let roles = Picker::new(texts, Per::Call, move |texts, spot| role_marks.roles(texts, spot));
    let trails = Picker::new(texts, Per::Statement, move |texts, spot| {
        if let Some((_, TowerMove { disks, from, to })) = texts.flight(spot) {
            let label = texts.look.worded(&Phrase::counted("count.disks", disks));
            return Vec::from_iter(marks.made(from, to).map(|trail| trail.with("label", label)));
        }
        match spot.statement(&texts.run).map(|statement| statement.action) {
            Some(Action::Move(Move { disk, from, to })) => Vec::from_iter(
                marks.made(from, to).map(|trail| trail.with("label", marks.label_of(texts, disk))),
            ),
            Some(Action::Refuse { from, to, instead }) => {
                let best = instead.and_then(|step| marks.suggested(step.from, step.to));
                marks.refused(from, to).into_iter().chain(best).collect()
            }
            _ => Vec::new(),
        }
    });
    let fixed = Layer::Fixed([vec![background], goal_outlines].concat());
    PaneDrawing {
        extent,
        shapes,
        layers: vec![fixed, Layer::Running(roles), Layer::Running(trails), Layer::Piles(piles)],
    }
}

/// The pane's items with a move marked as refused: as they are, and with its disk where it would land.
pub fn with_refusal(
    texts: &LessonText,
    palette: Palette,
    extent: Extent,
    moment: &Moment,
    (from, to): (Peg, Peg),
) -> [Vec<Item>; 2] {
    let BoardParts { background, goal_outlines, piles, marks, .. } = BoardParts::new(texts, palette, extent);
    let roles = marks.roles(texts, Spot::running(moment));
    let board = moment.board();
    let behind = [vec![background], goal_outlines, roles, Vec::from_iter(marks.refused(from, to))].concat();
    let disks = piles.items(&board, None);
    let is_tried = |item: &&Item| item.key.map(|key| key.id) == board.top(from).map(usize::from);
    let (x, y) = (piles.columns[to.index()], piles.levels[board.disks_on(to).len()]);
    let after =
        disks.iter().map(|item| if is_tried(&item) { item.moved_to(x, y) } else { item.clone() }).collect();
    [disks, after].map(|disks| [behind.clone(), disks].concat())
}

/// What the pane, the game and pictures of a position are put together from.
pub struct BoardParts {
    pub shapes: Shapes,
    pub background: Item,
    pub goal_outlines: Vec<Item>,
    pub piles: Piles,
    pub marks: Marks,
}

impl BoardParts {
    pub fn new(texts: &LessonText, palette: Palette, extent: Extent) -> BoardParts {
        BoardParts::with_headroom(
            texts,
            palette,
            extent,
            USUAL_HEADROOM.min(extent.height * MOST_HEADROOM).round(),
        )
    }

    /// With at least so much room above the pegs.
    pub fn with_headroom(texts: &LessonText, palette: Palette, extent: Extent, headroom: f64) -> BoardParts {
        let puzzle = texts.run.puzzle();
        let geometry = Geometry::new(&puzzle.start(), extent, headroom, texts.steps_over);
        let mut shapes = Shapes::default();
        let background = shapes.add_finished(geometry.background(texts, palette));
        let target = rect("{x}", 2, geometry.slot.floor(), extent.height - 4.0).set("rx", 10);
        let target = shapes.add(target.set("fill", "transparent"));
        let piles = Piles {
            columns: geometry.pegs.clone(),
            levels: geometry.levels(),
            pieces: pieces(&mut shapes, &geometry, puzzle.disks(), palette),
            targets: geometry
                .pegs
                .iter()
                .map(|x| target.at((x - geometry.slot / 2.0).round(), 0.0))
                .collect(),
        };

        // A goal that is no tower cannot be told in a few words, so each disk's place is outlined.
        let mut goal_outlines = Vec::new();
        if puzzle.goal().tower().is_none() && puzzle.goal() != puzzle.start() {
            let outline = disk_body(&geometry).set("fill", "{colour}").set("fill-opacity", 0.25);
            let shape =
                shapes.add(placed().add(outline.set("stroke", palette.muted).set("stroke-width", "{edge}")));
            let as_outline = |disk| Item { shape, key: None, ..disk };
            goal_outlines.extend(piles.items(&puzzle.goal(), None).into_iter().map(as_outline));
        }
        let marks = Marks::new(&mut shapes, texts, geometry, palette);
        BoardParts { shapes, background, goal_outlines, piles, marks }
    }

    /// The pegs, with no disks.
    pub fn background_alone(&self) -> String {
        self.shapes.draw([&self.background])
    }

    /// A position, with no roles, outlines or trail.
    pub fn position_alone(&self, board: &Board) -> String {
        self.background_alone() + &self.shapes.draw(&self.piles.items(board, None))
    }
}

fn disk_body(geometry: &Geometry) -> Rectangle {
    let thickness = geometry.thickness();
    rect("{left}", -thickness / 2.0, "{width}", thickness).set("rx", tenths(thickness.min(30.0) * 0.38))
}

fn number_size(geometry: &Geometry) -> Option<f64> {
    let thickness = geometry.thickness();
    (thickness >= THINNEST_NUMBERED).then(|| tenths((thickness * 0.85).clamp(SMALLEST_TEXT, LARGEST_NUMBER)))
}

fn pieces(shapes: &mut Shapes, geometry: &Geometry, disks: u8, palette: Palette) -> Vec<Piece> {
    let (thickness, size) = (geometry.thickness(), number_size(geometry));
    let body =
        disk_body(geometry).set("fill", "{colour}").set("stroke", palette.ink).set("stroke-width", "{edge}");
    let mut solid = placed().set("data-disk", "{disk}").add(body);
    if let Some(size) = size {
        solid = solid.add(centred("{disk}", 0, baseline(size), size, ON_DISK).set("font-weight", "bold"));
    }
    let solid = shapes.add(solid);
    let dashed = disk_body(geometry).set("fill", "none").set("stroke", palette.muted);
    let dashed = shapes.add(placed().add(dashed.set("stroke-width", 1.5).set("stroke-dasharray", "5 4")));

    let (thin_edge, thick_edge) = ((thickness / 30.0).clamp(0.2, 1.0), (thickness / 9.0).clamp(1.2, 3.0));
    let cruise = tenths(geometry.peg_top - thickness / 2.0 - CLEARANCE);
    let piece = |disk: u8| {
        let width = geometry.width_of(disk);
        let item =
            solid.item().with_width(width).with("disk", f64::from(disk)).with("colour", palette.disk(disk));
        let item = Item { key: Some(Key { id: disk.into(), cruise }), ..item };
        Piece {
            resting: item.clone().with("edge", thin_edge),
            moved: item.with("edge", thick_edge),
            vacated: dashed.item().with_width(width),
        }
    };
    (1..=disks).map(piece).collect()
}

/// Words under the pegs, and arcs above them.
pub struct Marks {
    geometry: Geometry,
    role: Shape,
    made: Shape,
    refused: Shape,
    suggested: Shape,
}

impl Marks {
    fn new(shapes: &mut Shapes, texts: &LessonText, geometry: Geometry, palette: Palette) -> Marks {
        let size_of = |role: &String| text::size_to_fit(role, geometry.slot - 6.0, ROLE_SIZE);
        let size = texts.calls.iter().flat_map(|call| &call.roles).map(size_of).fold(ROLE_SIZE, f64::min);
        let role = centred("{role}", "{x}", "{y}", size, palette.muted).set("class", "role");
        let flatness = (geometry.peg_top / USUAL_HEADROOM).min(1.0);
        let mut trail_of = |colour, rise: f64| {
            shapes.add(trail(colour, palette, geometry.peg_top, (rise * flatness).round()))
        };
        let (made, refused, suggested) =
            (trail_of(palette.muted, 42.0), trail_of(palette.bad, 46.0), trail_of(palette.good, 18.0));
        Marks { role: shapes.add(role), made, refused, suggested, geometry }
    }

    pub fn under(&self, peg: Peg, words: &str) -> Item {
        let Geometry { pegs, floor, .. } = &self.geometry;
        self.role.at(pegs[peg.index()], floor + ROLE_BASELINE).with("role", words.to_owned())
    }

    fn roles(&self, texts: &LessonText, spot: Spot) -> Vec<Item> {
        Peg::ALL.iter().zip(&texts.calls[spot.call].roles).map(|(&peg, role)| self.under(peg, role)).collect()
    }

    /// It still needs its `{label}`.
    pub fn made(&self, from: Peg, to: Peg) -> Option<Item> {
        self.arc(self.made, from, to)
    }

    pub fn label_of(&self, texts: &LessonText, disk: u8) -> String {
        let is_readable = number_size(&self.geometry).is_some();
        if is_readable { String::new() } else { texts.say("board.disk", &[("disk", &disk.to_string())]) }
    }

    fn refused(&self, from: Peg, to: Peg) -> Option<Item> {
        Some(self.arc(self.refused, from, to)?.with("label", "✗"))
    }

    pub fn suggested(&self, from: Peg, to: Peg) -> Option<Item> {
        let mut arc = self.arc(self.suggested, from, to)?;
        // Above a peg, the tick would land on the other arrow's head.
        if from.index().abs_diff(to.index()).is_multiple_of(2) {
            arc.x = tenths(arc.x - self.geometry.slot / 2.0);
        }
        Some(arc.with("label", "✓"))
    }

    /// Its place is that of its label. There is none to a peg that the board lacks.
    fn arc(&self, shape: Shape, from: Peg, to: Peg) -> Option<Item> {
        let (&from, &to) = self.geometry.pegs.get(from.index()).zip(self.geometry.pegs.get(to.index()))?;
        Some(shape.at((from + to) / 2.0, 0.0).with("from", from).with("to", to))
    }
}

/// A dashed arc from the top of one peg to the top of another, with an arrowhead and a label.
fn trail(colour: &str, palette: Palette, peg_top: f64, rise: f64) -> Group {
    let low = peg_top - 6.0;
    let (high, above_the_head) = (low - rise, low - 8.0);
    let arc = Path::new()
        .set("d", format!("M{{from}} {low}C{{from}} {high} {{to}} {high} {{to}} {above_the_head}"));
    let arc =
        arc.set("fill", "none").set("stroke", colour).set("stroke-width", 2).set("stroke-dasharray", "6 5");
    let head = Path::new().set("d", format!("M{{to}} {}l-7 -12h14z", low + 3.0)).set("fill", colour);

    // A curve gets three quarters of the way to its control points.
    let on_the_arc = low - rise * 0.75 + 5.0;
    let label =
        |colour| centred("{label}", "{x}", on_the_arc, TRAIL_LABEL_SIZE, colour).set("font-weight", "bold");
    let halo = label(palette.paper)
        .set("stroke", palette.paper)
        .set("stroke-width", 9)
        .set("stroke-linejoin", "round");
    Group::new().add(arc).add(head).add(halo).add(label(colour))
}
