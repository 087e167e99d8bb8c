//! The graph pane: every position on three pegs, joined by its legal moves.
//!
//! The positions with the largest disk on one peg form a smaller copy of the whole graph, so the
//! picture is a Sierpinski triangle.

use std::fmt::Write;

use serde::Serialize;
use svg::node::element::{Group, Path, Polyline};

use crate::Result;
use crate::error::require;
use crate::numbers::grouped;
use crate::puzzle::{Board, Peg, Rules};
use crate::view::drawing::picture::Sheet;
use crate::view::drawing::shapes::{self, centred, placed, rect};
use crate::view::drawing::template::{SvgTemplate, fill, markup};
use crate::view::drawing::text::{self, tenths};
use crate::view::drawing::theme::Palette;
use crate::view::layout::{Extent, MARGIN};
use crate::view::lesson_text::LessonText;
use crate::view::{Lesson, Picture};

pub const MOST_DISKS: u8 = 7;
/// More moves than any solver, trace or review makes with so few disks.
const LONGEST_ROUTE: usize = 100_000;
/// The left, top and right corner of the smallest triangle. Whole numbers keep the paths short.
const CORNERS: [Point; 3] = [(0, 0), (4, -7), (8, 0)];
/// Room above and below the triangle, for the corners' names.
const LABELS: f64 = 22.0;
type Point = (i32, i32);

#[derive(Serialize)]
pub struct GraphPane {
    extent: Extent,
    edges: String,
    /// The run's own way through.
    pub route: String,
    nodes: String,
    /// Any way through, from its points.
    way: SvgTemplate,
    here: SvgTemplate,
    /// Each position's x and -y as two characters, counted from U+0100.
    points: String,
}

pub fn fits(board: &Board) -> bool {
    board.pegs().len() == 3 && board.disks() <= MOST_DISKS
}

/// Each disk, largest first, picks a corner's copy, in which the two other corners swap.
fn point(board: &Board) -> Point {
    let (mut corners, mut point) = (CORNERS, (0, 0));
    for disk in (1..=board.disks()).rev() {
        let peg = board.peg_of(disk).map_or(0, Peg::index);
        point = (point.0 + (corners[peg].0 << (disk - 1)), point.1 + (corners[peg].1 << (disk - 1)));
        corners.swap((peg + 1) % 3, (peg + 2) % 3);
    }
    point
}

/// One path through every legal move, lifting the pen as seldom as it easily can.
fn edges(board: Board) -> String {
    let is_legal = |from, to| board.rules().allow(from, to) || board.rules().allow(to, from);
    let positions: Vec<Board> = board.with_rules(Rules::Classic).unwrap_or(board).positions().collect();
    let neighbours = |own: &Board| {
        own.neighbours()
            .filter(|(step, _)| is_legal(step.from, step.to))
            .map(|(_, next)| next.index())
            .collect()
    };
    let mut undrawn: Vec<Vec<usize>> = positions.iter().map(neighbours).collect();
    let mut path = String::new();
    for start in (0..positions.len()).chain(0..positions.len()) {
        let (mut here, mut at) = (start, point(&positions[start]));
        if !undrawn[here].is_empty() {
            _ = write!(path, "M{} {}l", at.0, at.1);
        }
        while let Some(next) = undrawn[here].pop() {
            undrawn[next].retain(|&other| other != here);
            let to = point(&positions[next]);
            _ = write!(path, "{} {} ", to.0 - at.0, to.1 - at.1);
            (here, at) = (next, to);
        }
    }
    path.replace(" -", "-").replace(" M", "M")
}

/// Each position as three little piles on a card. Like shapes share a path, in tenths of a unit.
fn tiny_boards(start: Board, palette: Palette) -> Group {
    let (mut cards, mut poles, mut bars) =
        (String::new(), String::new(), vec![String::new(); start.disks().into()]);
    for board in start.positions() {
        let (x, y) = (10 * point(&board).0, 10 * point(&board).1);
        _ = write!(cards, "M{} {}h66v42h-66z", x - 33, y - 21);
        _ = write!(poles, "M{} {}v32m21 0v-32m21 0v32", x - 21, y - 15);
        for (middle, &peg) in [x - 21, x, x + 21].into_iter().zip(board.pegs()) {
            for (level, disk) in (1..).zip(board.disks_on(peg)) {
                let half = 2 + 8 * i32::from(disk) / i32::from(start.disks().max(3));
                let (left, top, width) = (middle - half, y + 18 - 8 * level, 2 * half);
                _ = write!(bars[usize::from(disk) - 1], "M{left} {top}h{width}v7h-{width}z");
            }
        }
    }
    let shapes =
        |path: String, fill, stroke| Path::new().set("d", path).set("fill", fill).set("stroke", stroke);
    let group = Group::new().set("transform", "scale(.1)").set("stroke-linejoin", "round");
    let group =
        group.add(shapes(cards, palette.panel, palette.line)).add(shapes(poles, "none", palette.line));
    (1..)
        .zip(bars)
        .fold(group, |group, (disk, path)| group.add(shapes(path, palette.disk(disk), palette.ink)))
}

impl GraphPane {
    pub fn new(texts: &LessonText, palette: Palette, extent: Extent) -> GraphPane {
        let start = texts.run.puzzle().start();
        let gaps = f64::from((1 << start.disks()) - 1);
        let scale = ((extent.width - 16.0) / (8.0 * gaps + 8.0))
            .min((extent.height - 2.0 * LABELS) / (7.0 * gaps + 8.0));
        let scale = (scale.min(14.0) * 1000.0).floor() / 1000.0;
        let (width, height) = (8.0 * gaps * scale, 7.0 * gaps * scale);
        let (left, bottom) = (tenths((extent.width - width) / 2.0), tenths((extent.height + height) / 2.0));
        let lattice = || Group::new().set("transform", format!("translate({left} {bottom}) scale({scale})"));
        let pen = |colour, pixels: f64| {
            let group = lattice().set("fill", "none").set("stroke", colour).set("stroke-linejoin", "round");
            group.set("stroke-linecap", "round").set("stroke-width", (pixels / scale * 100.0).round() / 100.0)
        };

        let has_boards = scale >= 4.0 && start.disks() <= 4;
        let mut nodes = Group::new();
        if has_boards {
            nodes = nodes.add(lattice().add(tiny_boards(start, palette)));
        } else if scale >= 1.5 {
            let dots: String =
                start.positions().map(|board| point(&board)).map(|(x, y)| format!("M{x} {y}h0")).collect();
            nodes = nodes.add(pen(palette.muted, (scale * 2.2).min(8.0)).add(Path::new().set("d", dots)));
        }
        let gap = if has_boards { 3.6 * scale } else { 6.0 };
        let name = |peg| texts.say("graph.corner", &[("peg", &texts.look.peg_name(peg))]);
        let size =
            [Peg::A, Peg::B, Peg::C].map(|peg| text::size_to_fit(&name(peg), extent.width * 0.46, 15.0));
        let size = size.into_iter().fold(15.0, f64::min);
        let (below, inset) = (tenths(bottom + gap + 15.0), (left - 30.0).max(2.0).round());
        if start.disks() > 0 {
            nodes = nodes
                .add(shapes::text(&name(Peg::A), inset, below, size, palette.muted))
                .add(centred(
                    &name(Peg::B),
                    extent.width / 2.0,
                    tenths(bottom - height - gap - 5.0),
                    size,
                    palette.muted,
                ))
                .add(
                    shapes::text(&name(Peg::C), extent.width - inset, below, size, palette.muted)
                        .set("text-anchor", "end"),
                );
        }

        // Behind tiny boards, the way is a band broad enough to show round them.
        let way = if has_boards {
            pen(palette.accent, scale * 5.8).set("stroke-opacity", 0.45)
        } else {
            pen(palette.accent, (scale * 2.0).clamp(2.0, 6.0))
        };
        let way = way.add(Polyline::new().set("points", "{points}"));
        let (across, down) = if has_boards { (3.6, 2.4) } else { (tenths(7.0 / scale), tenths(7.0 / scale)) };
        let ring =
            rect(-across, -down, 2.0 * across, 2.0 * down).set("rx", if has_boards { 0.5 } else { across });
        let here = pen(palette.bad, 3.0).add(placed().add(ring));
        let letters = start.positions().map(|board| point(&board)).flat_map(|(x, y)| [x, -y]);
        let mut pane = GraphPane {
            extent,
            edges: markup(pen(palette.line, scale.clamp(0.5, 1.5)).add(Path::new().set("d", edges(start)))),
            route: String::new(),
            nodes: markup(nodes),
            way: SvgTemplate::new(way),
            here: SvgTemplate::new(here),
            points: letters.filter_map(|number| char::from_u32(0x100 + number as u32)).collect(),
        };
        let boards = texts
            .run
            .moves()
            .take(LONGEST_ROUTE)
            .scan(start, |board, step| board.apply(step).ok().map(|()| *board));
        let points =
            [start].into_iter().chain(boards).map(|board| point(&board)).map(|(x, y)| format!("{x},{y} "));
        fill!(&mut pane.route, pane.way, points = &points.collect::<String>());
        pane
    }

    pub fn draw(&self, board: Option<Board>, out: &mut String) {
        out.extend([&self.edges, &self.route, &self.nodes].map(String::as_str));
        if let Some((x, y)) = board.as_ref().map(point) {
            fill!(out, self.here, x = f64::from(x), y = f64::from(y));
        }
    }
}

impl Lesson {
    /// Every position as a graph, with the run's way through it. It may mark the board after a move.
    ///
    /// ```
    /// use hanoi_lab::*;
    /// assert!(Lesson::from(solve(3)?).graph(None)?.svg().contains("Positions: 27"));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn graph(&self, at_move: Option<u128>) -> Result<Picture> {
        let start = self.run.puzzle().start();
        require!(
            start.pegs().len() == 3,
            "the graph of positions is drawn for three pegs, not {}",
            start.pegs().len()
        );
        require!(
            fits(&start),
            "{} disks have {} positions; the graph is drawn for up to {MOST_DISKS} disks",
            start.disks(),
            grouped(3_u128.pow(start.disks().into()))
        );
        let board =
            at_move.map(|number| self.run.after_move(number)).transpose()?.map(|moment| moment.board());
        let (texts, palette) = (LessonText::new(self), self.palette());
        let counts = [start.position_count() as u128, self.run.recorded_moves()].map(grouped);
        let remark = texts.say("graph.remark", &[("positions", &counts[0]), ("total", &counts[1])]);
        let inner = if start.disks() < 3 {
            Extent { width: 560.0, height: 460.0 }
        } else {
            Extent { width: 900.0, height: 810.0 }
        };

        let title_size = text::size_to_fit(&texts.title, inner.width / text::BOLD, 24.0);
        let mut drawing = markup(
            shapes::text(&texts.title, MARGIN, 42, title_size, palette.ink).set("font-weight", "bold"),
        );
        drawing += &markup(shapes::text(
            &remark,
            MARGIN,
            70,
            text::size_to_fit(&remark, inner.width, 16.0),
            palette.muted,
        ));
        _ = write!(drawing, "<g transform=\"translate({MARGIN} 84)\">");
        GraphPane::new(&texts, palette, inner).draw(board, &mut drawing);
        let extent = Extent { width: inner.width + 2.0 * MARGIN, height: inner.height + 100.0 };
        Ok(Sheet { extent, scale: 1.0, paper: palette.paper, title: &texts.title, description: &remark }
            .around(drawing + "</g>"))
    }
}
