//! The board pane: pegs, disks, each peg's role, and the trail of the last move.

use serde::Serialize;
use svg::node::element::{Group, Path, Rectangle};

use crate::puzzle::{Board, Move, Peg, Puzzle};
use crate::run::Moment;
use crate::run::graph::Action;
use crate::view::drawing::shapes::{baseline, centred, placed, rect};
use crate::view::drawing::template::{SvgTemplate, fill, markup};
use crate::view::drawing::text::{self, tenths};
use crate::view::drawing::theme::{ON_DISK, Palette};
use crate::view::layout::Extent;
use crate::view::lesson_text::LessonText;
use crate::view::panes::board_background::{foot, scenery};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BoardPane {
    pub extent: Extent,
    /// The base, the pegs and their names.
    scenery: String,
    /// Without any outlines of the goal.
    #[serde(skip)]
    pub plain_scenery: String,
    /// The area round each peg that a page lets people press.
    targets: Vec<String>,
    /// The middle of each peg.
    pub pegs: Vec<f64>,
    /// The middle of a disk with 0, 1, 2... disks under it.
    pub levels: Vec<f64>,
    /// The middle of a disk in flight.
    pub cruise: f64,
    /// The width of disk 1, 2, 3...
    pub widths: Vec<f64>,
    /// Disks too thin to carry their number are named on the trail instead.
    names_moving_disk: bool,
    /// The outline of a resting disk, and of the one that has just moved.
    edges: [f64; 2],
    disk: SvgTemplate,
    ghost: SvgTemplate,
    role: SvgTemplate,
    /// The arc of a move: made, refused, or suggested instead.
    trail: SvgTemplate,
    refused: SvgTemplate,
    suggested: SvgTemplate,
    #[serde(skip)]
    palette: Palette,
}

impl BoardPane {
    pub fn new(texts: &LessonText, palette: Palette, extent: Extent) -> BoardPane {
        BoardPane::with_sky(texts, palette, extent, 58.0)
    }

    /// With at least so much room above the pegs.
    pub fn with_sky(texts: &LessonText, palette: Palette, extent: Extent, sky: f64) -> BoardPane {
        let board = texts.run.puzzle().start();
        let count = f64::from(board.disks());
        let slot = (extent.width / board.pegs().len() as f64).min(extent.height * 1.15);
        let first = (extent.width - slot * (board.pegs().len() - 1) as f64) / 2.0;
        let pegs: Vec<f64> =
            (0..board.pegs().len()).map(|index| (first + slot * index as f64).round()).collect();

        // From the floor up: the tallest pile, a bit of bare peg, and the sky where disks fly.
        let floor = extent.height - foot(board.rules());
        let pitch = ((floor - sky) / (count + 0.3)).min(38.0).min(slot / 3.0);
        let thickness = tenths(pitch - (pitch / 16.0).min(1.5));
        let peg_top = (floor - (pitch * (count + 0.3) + 6.0).max((floor - sky - 12.0).min(160.0))).round();
        let levels =
            (0..=board.disks()).map(|level| tenths(floor - pitch * (f64::from(level) + 0.5))).collect();
        let widest = slot * 0.94;
        let narrowest = (widest - (count - 1.0) * slot * 0.17).max(slot * 0.2).min(slot * 0.55);
        let step = (widest - narrowest) / (count - 1.0).max(3.0);
        let widths = (0..board.disks())
            .map(|below| tenths((narrowest + step * f64::from(below)) / 2.0) * 2.0)
            .collect();

        let body = || {
            rect("{left}", -thickness / 2.0, "{width}", thickness)
                .set("rx", tenths(thickness.min(30.0) * 0.38))
        };
        let number_size = tenths((thickness * 0.85).min(20.0));
        let mut disk = placed()
            .set("data-disk", "{disk}")
            .add(body().set("fill", "{colour}").set("stroke", palette.ink).set("stroke-width", "{edge}"));
        if number_size >= 9.0 {
            disk = disk.add(
                centred("{disk}", 0, baseline(number_size), number_size, ON_DISK).set("font-weight", "bold"),
            );
        }
        let ghost = body()
            .set("fill", "none")
            .set("stroke", palette.muted)
            .set("stroke-width", 1.5)
            .set("stroke-dasharray", "5 4");
        let roles = texts.calls.iter().flat_map(|call| &call.roles);
        let role_size = roles.map(|role| text::size_to_fit(role, slot - 6.0, 17.0)).fold(17.0, f64::min);

        let target = rect(0, 2, slot.floor(), extent.height - 4.0).set("rx", 10).set("fill", "transparent");
        let targets =
            pegs.iter().map(|x| markup(target.clone().set("x", (x - slot / 2.0).round()))).collect();
        let mut pane = BoardPane {
            extent,
            scenery: markup(scenery(texts, palette, &pegs, slot, peg_top, floor)),
            plain_scenery: String::new(),
            targets,
            pegs,
            levels,
            cruise: tenths(peg_top - thickness / 2.0 - 10.0),
            widths,
            names_moving_disk: number_size < 15.0,
            edges: [tenths((thickness / 30.0).clamp(0.2, 1.0)), tenths((thickness / 9.0).clamp(1.2, 3.0))],
            disk: SvgTemplate::new(disk),
            ghost: SvgTemplate::new(placed().add(ghost)),
            role: SvgTemplate::new(centred("{role}", "{x}", floor + 50.0, role_size, palette.muted)),
            trail: trail(palette.muted, palette, peg_top, 42.0),
            refused: trail(palette.bad, palette, peg_top, 46.0),
            suggested: trail(palette.good, palette, peg_top, 18.0),
            palette,
        };
        pane.plain_scenery = pane.scenery.clone();
        pane.outline_goal(texts.run.puzzle(), body);
        pane
    }

    /// A goal that is no tower cannot be told in a few words, so each disk's place is outlined.
    fn outline_goal(&mut self, puzzle: Puzzle, body: impl Fn() -> Rectangle) {
        if puzzle.goal().tower().is_some() || puzzle.goal() == puzzle.start() {
            return;
        }
        let shape =
            body().set("fill", "{colour}").set("fill-opacity", 0.25).set("stroke", self.palette.muted);
        let outline = SvgTemplate::new(placed().add(shape.set("stroke-width", self.edges[0])));
        for (disk, x, y) in self.places(&puzzle.goal()) {
            let (width, colour) = (self.widths[usize::from(disk) - 1], self.palette.disk(disk));
            fill!(
                &mut self.scenery,
                outline,
                x = x,
                y = y,
                left = -width / 2.0,
                width = width,
                colour = colour
            );
        }
    }

    pub fn draw(&self, texts: &LessonText, moment: &Moment, out: &mut String) {
        self.draw_around_disks(texts, moment, out);
        let moved = match moment.action() {
            Some(Action::Move(step)) => step.disk,
            _ => 0,
        };
        for (disk, x, y) in self.places(&moment.board()) {
            self.draw_disk(disk, (x, y), disk == moved, out);
        }
    }

    /// A position, with no roles, outlines or trail.
    pub fn position_alone(&self, board: &Board) -> String {
        let mut drawing = self.plain_scenery.clone();
        self.places(board)
            .into_iter()
            .for_each(|(disk, x, y)| self.draw_disk(disk, (x, y), false, &mut drawing));
        drawing
    }

    /// Writes under a peg, where its role would be, for good.
    pub fn label(&mut self, peg: Peg, text: &str) {
        fill!(&mut self.scenery, self.role, role = text, x = self.pegs[peg.index()]);
    }

    /// Everything but the disks.
    pub fn draw_around_disks(&self, texts: &LessonText, moment: &Moment, out: &mut String) {
        out.push_str(&self.scenery);
        for (role, &x) in texts.running(moment).roles.iter().zip(&self.pegs) {
            fill!(out, self.role, role = role, x = x);
        }
        let name = |disk: u8| texts.say("board.disk", &[("disk", &disk.to_string())]);
        match moment.action() {
            Some(Action::Move(Move { disk, from, to })) => {
                let width = self.widths[usize::from(disk) - 1];
                let (x, y) = self.above_pile(&moment.board(), from);
                fill!(out, self.ghost, x = x, y = y, left = -width / 2.0, width = width);
                let label = if self.names_moving_disk { name(disk) } else { String::new() };
                self.draw_trail(&self.trail, from, to, &label, out);
            }
            Some(Action::Refuse { from, to, instead }) => {
                self.draw_trail(&self.refused, from, to, "✗", out);
                if let Some(step) = instead {
                    self.draw_trail(&self.suggested, step.from, step.to, "✓", out);
                }
            }
            _ => {}
        }
    }

    fn draw_trail(&self, trail: &SvgTemplate, from: Peg, to: Peg, label: &str, out: &mut String) {
        if let (Some(&from), Some(&to)) = (self.pegs.get(from.index()), self.pegs.get(to.index())) {
            // Above a peg, a mark would land on the other arrow's head.
            let (middle, spacing) = ((from + to) / 2.0, self.pegs[1] - self.pegs[0]);
            let is_above_a_peg = label == "✓" && self.pegs.iter().any(|x| (x - middle).abs() < spacing / 4.0);
            let middle = if is_above_a_peg { middle - spacing / 2.0 } else { middle };
            fill!(out, trail, from = from, to = to, middle = middle, label = label);
        }
    }

    pub fn draw_disk(&self, disk: u8, (x, y): (f64, f64), has_moved: bool, out: &mut String) {
        let (width, edge) = (self.widths[usize::from(disk) - 1], self.edges[usize::from(has_moved)]);
        let colour = self.palette.disk(disk);
        fill!(
            out,
            self.disk,
            disk = f64::from(disk),
            x = x,
            y = y,
            left = -width / 2.0,
            width = width,
            colour = colour,
            edge = edge
        );
    }

    /// Each disk with the position of its middle, peg by peg from the bottom up.
    pub fn places(&self, board: &Board) -> Vec<(u8, f64, f64)> {
        let pile = |(&peg, &x)| {
            board.disks_on(peg).into_iter().zip(&self.levels).map(move |(disk, &y)| (disk, x, y))
        };
        board.pegs().iter().zip(&self.pegs).flat_map(pile).collect()
    }

    /// Where one more disk would rest on a peg.
    pub fn above_pile(&self, board: &Board, peg: Peg) -> (f64, f64) {
        (self.pegs[peg.index()], self.levels[board.disks_on(peg).len()])
    }
}

/// A dashed arc from the top of one peg to the top of another, with an arrowhead and a label.
fn trail(colour: &str, palette: Palette, peg_top: f64, rise: f64) -> SvgTemplate {
    let (low, high) = (peg_top - 6.0, peg_top - 6.0 - rise);
    let arc =
        Path::new().set("d", format!("M{{from}} {low}C{{from}} {high} {{to}} {high} {{to}} {}", low - 8.0));
    let arc =
        arc.set("fill", "none").set("stroke", colour).set("stroke-width", 2).set("stroke-dasharray", "6 5");
    let head = Path::new().set("d", format!("M{{to}} {}l-7 -12h14z", low + 3.0)).set("fill", colour);
    let label = |colour| {
        centred("{label}", "{middle}", low - rise * 0.75 + 5.0, 19, colour).set("font-weight", "bold")
    };
    let halo = label(palette.paper)
        .set("stroke", palette.paper)
        .set("stroke-width", 9)
        .set("stroke-linejoin", "round");
    SvgTemplate::new(Group::new().add(arc).add(head).add(halo).add(label(colour)))
}
