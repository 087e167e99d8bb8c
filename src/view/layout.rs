//! Where each pane goes in a frame. A hidden pane's room goes to the others.

use serde::Serialize;

use super::{Pane, Size, program_layout};
use crate::run::Run;

/// A frame has at least this many units. Its size in pixels only scales them.
const FRAME: Extent = Extent { width: 1280.0, height: 720.0 };
pub const MARGIN: f64 = 32.0;
pub const TITLE_BASELINE: f64 = 42.0;
const HEADER: f64 = 60.0;
const FOOTER: f64 = 26.0;
const GAP: f64 = 10.0;
const SIDE_GAP: f64 = 24.0;
/// The usual width of the panes at the side, and their share of the width.
pub const SIDE_WIDTH: f64 = 452.0;
const SIDE_SHARE: f64 = 0.372;
/// The side's height with a tree below. In a taller side, panes grow by up to this factor.
const USUAL_SIDE_HEIGHT: f64 = 420.0;
const MOST_GROWTH: f64 = 1.3;
const BESIDE_MAIN_SHARE: f64 = 0.42;
const CAPTION_SHARE: f64 = 0.21;
const TALL_CAPTION: f64 = 110.0;
const PROGRAM_CAPTION: f64 = 76.0;
const ROW_GAP: f64 = 16.0;
const TALLEST_CAPTION: f64 = 146.0;
const MOST_ZOOM: f64 = 2.5;
const ZOOM_STEPS: f64 = 20.0;
const PHONE_WIDTH: f64 = 400.0;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Extent {
    pub width: f64,
    pub height: f64,
}

/// The part of a frame that a pane goes in.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Region {
    /// At the top left.
    Main,
    /// To the right of the main pane or, with none, among those at the side.
    BesideMain,
    /// Under the main pane or, with none, across the top.
    Caption,
    /// In a column on the right. One that can fold makes do with less than its natural height.
    Side { least_height: Option<f64> },
    /// Across the bottom.
    Below,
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
        let least = |pane: Pane| match pane.kind().region {
            Region::Side { least_height: Some(height) } => height,
            _ => natural(pane, run).height,
        };
        let free = self.height - GAP * (panes.len() - 1) as f64;
        let needed: f64 = panes.iter().map(|&pane| least(pane)).sum();
        let growth = (free / needed).min((self.height / USUAL_SIDE_HEIGHT).clamp(1.0, MOST_GROWTH));
        let cut = |(index, &pane): (usize, &Pane)| {
            let height = if index + 1 == panes.len() { self.height } else { (least(pane) * growth).round() };
            (pane, self.cut_top(height))
        };
        panes.iter().enumerate().map(cut).collect()
    }

    /// Puts panes side by side.
    fn split(self, panes: &[Pane], run: &Run) -> Vec<(Pane, Room)> {
        let wanted: Vec<f64> = panes.iter().map(|&pane| program_layout::wanted_width(pane, run)).collect();
        let growth = (self.width - ROW_GAP * (panes.len() as f64 - 1.0)) / wanted.iter().sum::<f64>();
        let mut x = self.x;
        let cut = |(&pane, wanted): (&Pane, f64)| {
            let room = Room { x, width: wanted * growth, ..self };
            x += room.width + ROW_GAP;
            (pane, room)
        };
        panes.iter().zip(wanted).map(cut).collect()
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

pub fn natural(pane: Pane, run: &Run) -> Extent {
    (pane.kind().natural_extent)(run)
}

/// The size of a pane in a phone's one column, given its size in a frame.
pub fn on_a_phone(pane: Pane, in_frame: Extent, run: &Run) -> Extent {
    match pane.kind().region {
        _ if program_layout::is_beside_caption(pane, run) => {
            Extent { width: PHONE_WIDTH, height: PROGRAM_CAPTION }
        }
        _ if pane == Pane::Output => Extent { width: PHONE_WIDTH, height: 140.0 },
        Region::Side { .. } if run.is_traced() => Extent { width: PHONE_WIDTH, ..natural(pane, run) },
        Region::Main => Extent { width: PHONE_WIDTH, height: 270.0 },
        Region::Below => Extent { width: PHONE_WIDTH, height: in_frame.height.min(180.0) },
        _ if in_frame.width > 1.25 * PHONE_WIDTH => natural(pane, run),
        _ => in_frame,
    }
}

impl Layout {
    pub fn new(panes: &[Pane], size: Size, run: &Run) -> Layout {
        let (width, height) = (f64::from(size.width()), f64::from(size.height()));
        let scale = (width / FRAME.width).min(height / FRAME.height);
        let extent = Extent { width: width / scale, height: height / scale };
        let room = Room {
            x: MARGIN,
            y: HEADER,
            width: extent.width - 2.0 * MARGIN,
            height: extent.height - HEADER - FOOTER,
        };
        let rooms = if run.is_traced() { rooms_for_program } else { rooms };
        let places = rooms(panes, room, run).into_iter().map(|(pane, room)| place(pane, room, run)).collect();
        Layout { extent, scale, places }
    }
}

fn rooms_for_program(panes: &[Pane], mut room: Room, run: &Run) -> Vec<(Pane, Room)> {
    let [upper, lower] = program_layout::rows(panes, panes, run);
    let mut rooms = Vec::new();
    let beside_caption = panes.iter().copied().find(|&pane| program_layout::is_beside_caption(pane, run));
    if panes.contains(&Pane::Caption) || beside_caption.is_some() {
        let mut strip = room.cut_top(PROGRAM_CAPTION);
        rooms.extend(beside_caption.map(|pane| (pane, strip.cut_right(natural(pane, run).width))));
        rooms.extend(panes.contains(&Pane::Caption).then_some((Pane::Caption, strip)));
    }
    if !lower.is_empty() {
        let share = if upper.is_empty() { 1.0 } else { program_layout::lower_share(&lower, run) };
        rooms.extend(room.cut_bottom((room.height * share).round()).split(&lower, run));
    }
    rooms.extend(room.split(&upper, run));
    rooms
}

fn rooms(panes: &[Pane], mut room: Room, run: &Run) -> Vec<(Pane, Room)> {
    let shown = || Pane::ALL.iter().copied().filter(|pane| panes.contains(pane));
    let in_region = |region| shown().find(|pane| pane.kind().region == region);
    let (main, caption) = (in_region(Region::Main), in_region(Region::Caption));
    let mut side: Vec<Pane> =
        shown().filter(|pane| matches!(pane.kind().region, Region::Side { .. })).collect();
    let mut rooms = Vec::new();
    if main.is_none() {
        side.extend(in_region(Region::BesideMain));
        rooms.extend(caption.map(|pane| (pane, room.cut_top(TALL_CAPTION))));
    }
    if let Some(below) = in_region(Region::Below) {
        let growth = (room.height / (FRAME.height - HEADER - FOOTER)).max(1.0);
        let is_alone = main.is_none() && side.is_empty();
        let height = if is_alone { room.height } else { (natural(below, run).height * growth).round() };
        rooms.push((below, room.cut_bottom(height)));
    }
    let Some(main) = main else {
        let share = ((room.width + SIDE_GAP) / side.len().max(1) as f64 - SIDE_GAP).round();
        rooms.extend(side.iter().rev().map(|&pane| (pane, room.cut_right(share))));
        return rooms;
    };
    if !side.is_empty() {
        rooms.extend(room.cut_right((room.width * SIDE_SHARE).round()).share(&side, run));
    }
    if let Some(caption) = caption {
        let tallest = if side.is_empty() { TALLEST_CAPTION } else { TALL_CAPTION };
        let height = (room.height * CAPTION_SHARE).round().clamp(natural(caption, run).height, tallest);
        rooms.push((caption, room.cut_bottom(height)));
    }
    if let Some(beside) = in_region(Region::BesideMain) {
        rooms.push((beside, room.cut_right((room.width * BESIDE_MAIN_SHARE).round())));
    }
    rooms.push((main, room));
    rooms
}

fn place(pane: Pane, room: Room, run: &Run) -> Place {
    let natural = natural(pane, run);
    let zoom = (room.width / natural.width).min(room.height / natural.height).clamp(1.0, MOST_ZOOM);
    let zoom = (zoom * ZOOM_STEPS).floor() / ZOOM_STEPS;
    let extent = Extent { width: (room.width / zoom).floor(), height: (room.height / zoom).floor() };
    Place { pane, x: room.x.round(), y: room.y.round(), extent, zoom }
}
