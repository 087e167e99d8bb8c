//! Where each pane goes in a frame. A hidden pane's room goes to the others.

use serde::Serialize;

use crate::run::Run;
use crate::view::Pane;
use crate::view::Size;

pub const MARGIN: f64 = 32.0;
const HEADER: f64 = 60.0;
const FOOTER: f64 = 26.0;
const GAP: f64 = 10.0;
const SIDE_GAP: f64 = 24.0;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Extent {
    pub width: f64,
    pub height: f64,
}

/// A rectangle of the frame, from which strips are cut.
#[derive(Debug, Clone, Copy)]
struct Room {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

impl Room {
    fn cut_top(&mut self, height: f64) -> Room {
        let strip = Room { height, ..*self };
        self.y += height + GAP;
        self.height -= height + GAP;
        strip
    }

    fn cut_bottom(&mut self, height: f64) -> Room {
        self.height -= height + GAP;
        Room { y: self.y + self.height + GAP, height, ..*self }
    }

    /// Stacks panes. The last gets what the others leave, and each gives way in proportion.
    fn share(mut self, panes: &[Pane], run: &Run) -> Vec<(Pane, Room)> {
        let least = |pane: Pane| if pane == Pane::Stack { 140.0 } else { natural(pane, run).height };
        let free = self.height - GAP * (panes.len() - 1) as f64;
        let squeeze = (free / panes.iter().map(|&pane| least(pane)).sum::<f64>())
            .min((self.height / 420.0).clamp(1.0, 1.3));
        let cut = |(index, &pane): (usize, &Pane)| {
            let height = if index + 1 == panes.len() { self.height } else { (least(pane) * squeeze).round() };
            (pane, self.cut_top(height))
        };
        panes.iter().enumerate().map(cut).collect()
    }

    fn cut_right(&mut self, width: f64) -> Room {
        self.width -= width + SIDE_GAP;
        Room { x: self.x + self.width + SIDE_GAP, width, ..*self }
    }
}

/// A pane's corner in the frame, its size in its own units, and how much those are enlarged.
#[derive(Debug, Clone, Copy)]
pub struct Place {
    pub pane: Pane,
    pub x: f64,
    pub y: f64,
    pub extent: Extent,
    pub zoom: f64,
}

impl Place {
    pub fn transform(&self) -> String {
        format!("translate({} {}) scale({})", self.x, self.y, self.zoom)
    }
}

pub struct Layout {
    pub extent: Extent,
    /// Pixels for each unit.
    pub scale: f64,
    pub places: Vec<Place>,
}

/// The size that a pane is designed for. Given more room both ways, it is enlarged.
pub fn natural(pane: Pane, run: &Run) -> Extent {
    // The longest listing sets the height, so that the layout is the same in every language.
    let listings = run.graph.functions.iter().flat_map(|function| function.listings.values());
    let code_rows = listings.map(|listing| listing.lines.len()).max().unwrap_or(1);
    let levels = run.recorded_depth() - usize::from(run.graph.calls.iter().any(|call| call.idle));
    let (width, height) = match pane {
        Pane::Board => (740.0, 300.0),
        Pane::Caption => (740.0, 86.0),
        Pane::Code => (452.0, code_rows as f64 * 20.0 + 14.0),
        Pane::Stack => (452.0, 200.0),
        Pane::Counter => (452.0, if run.puzzle().disks() > 16 { 190.0 } else { 96.0 }),
        Pane::Graph => (400.0, 380.0),
        Pane::Tree => (1216.0, (levels.max(1) as f64 * 58.0).min(222.0)),
    };
    Extent { width, height }
}

impl Layout {
    /// Board, graph and caption on the left; code, stack and counter on the right; the tree below.
    pub fn new(panes: &[Pane], size: Size, run: &Run) -> Layout {
        let (width, height) = (f64::from(size.width()), f64::from(size.height()));
        let scale = (width / 1280.0).min(height / 720.0);
        let extent = Extent { width: width / scale, height: height / scale };
        let mut room = Room {
            x: MARGIN,
            y: HEADER,
            width: extent.width - 2.0 * MARGIN,
            height: extent.height - HEADER - FOOTER,
        };
        let mut rooms = Vec::new();
        let has = |pane| panes.contains(&pane);
        let natural = |pane| natural(pane, run);
        let mut column: Vec<Pane> =
            [Pane::Code, Pane::Stack, Pane::Counter].into_iter().filter(|&pane| has(pane)).collect();
        column.extend((has(Pane::Graph) && !has(Pane::Board)).then_some(Pane::Graph));
        let has_top = has(Pane::Board) || !column.is_empty();

        if has(Pane::Caption) && !has(Pane::Board) {
            rooms.push((Pane::Caption, room.cut_top(110.0)));
        }
        if has(Pane::Tree) {
            let height = if has_top {
                (natural(Pane::Tree).height * (room.height / 634.0).max(1.0)).round()
            } else {
                room.height
            };
            rooms.push((Pane::Tree, room.cut_bottom(height)));
        }
        if has(Pane::Board) {
            if !column.is_empty() {
                let side = room.cut_right((room.width * 0.372).round());
                rooms.extend(side.share(&column, run));
            }
            if has(Pane::Caption) {
                let tallest = if column.is_empty() { 146.0 } else { 110.0 };
                let height = (room.height * 0.21).round().clamp(natural(Pane::Caption).height, tallest);
                rooms.push((Pane::Caption, room.cut_bottom(height)));
            }
            rooms
                .extend(has(Pane::Graph).then(|| (Pane::Graph, room.cut_right((room.width * 0.42).round()))));
            rooms.push((Pane::Board, room));
        } else {
            let share = ((room.width + SIDE_GAP) / column.len().max(1) as f64 - SIDE_GAP).round();
            rooms.extend(column.iter().rev().map(|&pane| (pane, room.cut_right(share))));
        }

        let place = |(pane, room): (Pane, Room)| {
            let zoom = (room.width / natural(pane).width).min(room.height / natural(pane).height);
            let zoom = (zoom.clamp(1.0, 2.5) * 20.0).floor() / 20.0;
            let extent = Extent { width: (room.width / zoom).floor(), height: (room.height / zoom).floor() };
            Place { pane, x: room.x.round(), y: room.y.round(), extent, zoom }
        };
        Layout { extent, scale, places: rooms.into_iter().map(place).collect() }
    }
}
