//! Layers that follow the board.

use serde::Serialize;

use super::Item;
use crate::puzzle::{Board, Move};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Piles {
    /// The middle of each peg.
    pub columns: Vec<f64>,
    /// The middle of a disk with 0, 1, 2... disks under it.
    pub levels: Vec<f64>,
    /// For disk 1, 2, 3...
    pub pieces: Vec<Piece>,
    /// The area round each peg that a page lets people press.
    pub targets: Vec<Item>,
}

/// The ways in which a disk shows.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Piece {
    pub resting: Item,
    /// When it has just moved.
    pub moved: Item,
    /// The place that it has just left.
    pub vacated: Item,
}

impl Piles {
    /// Peg by peg, from the bottom up.
    pub fn items(&self, board: &Board, last_move: Option<Move>) -> Vec<Item> {
        let piece = |disk: u8| &self.pieces[usize::from(disk) - 1];
        let mut items = Vec::new();
        if let Some(Move { disk, from, .. }) = last_move {
            let above_the_pile = self.levels[board.disks_on(from).len()];
            items.push(piece(disk).vacated.moved_to(self.columns[from.index()], above_the_pile));
        }
        for (&peg, &x) in board.pegs().iter().zip(&self.columns) {
            for (disk, &y) in board.disks_on(peg).into_iter().zip(&self.levels) {
                let has_moved = last_move.is_some_and(|step| step.disk == disk);
                let item = if has_moved { &piece(disk).moved } else { &piece(disk).resting };
                items.push(item.moved_to(x, y));
            }
        }
        items
    }
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Position {
    pub marker: Item,
    /// By each position's index.
    pub places: Vec<Point>,
}

impl Position {
    pub fn item(&self, board: &Board) -> Item {
        let Point { x, y } = self.places[board.index()];
        self.marker.moved_to(x.into(), y.into())
    }
}
