//! Where each position on three pegs lies in the graph of legal moves.
//!
//! The positions with the largest disk on one peg form a smaller copy of the whole graph, so the
//! picture is a Sierpinski triangle.

use super::layers::Point;
use crate::puzzle::{Board, Peg, Rules};

/// The sides of the smallest triangle. Whole numbers keep the paths short.
pub const WIDTH: i32 = 8;
pub const HEIGHT: i32 = 7;
const CORNERS: [Point; 3] =
    [Point { x: 0, y: 0 }, Point { x: WIDTH / 2, y: -HEIGHT }, Point { x: WIDTH, y: 0 }];

/// Each disk, largest first, picks a corner's copy, in which the two other corners swap.
pub fn point(board: &Board) -> Point {
    let (mut corners, mut point) = (CORNERS, CORNERS[0]);
    for disk in (1..=board.disks()).rev() {
        let peg = board.peg_of(disk).map_or(0, Peg::index);
        point.x += corners[peg].x << (disk - 1);
        point.y += corners[peg].y << (disk - 1);
        corners.swap((peg + 1) % 3, (peg + 2) % 3);
    }
    point
}

/// One SVG path through every legal move, in as few strokes as is easy.
pub fn edges(board: Board) -> String {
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
    // A stroke can leave an edge at its own start undrawn, so each position gets two turns.
    for start in (0..positions.len()).chain(0..positions.len()) {
        let (mut here, mut at) = (start, point(&positions[start]));
        if !undrawn[here].is_empty() {
            path += &format!("M{} {}l", at.x, at.y);
        }
        while let Some(next) = undrawn[here].pop() {
            undrawn[next].retain(|&other| other != here);
            let to = point(&positions[next]);
            path += &format!("{} {} ", to.x - at.x, to.y - at.y);
            (here, at) = (next, to);
        }
    }
    path.replace(" -", "-").replace(" M", "M")
}
