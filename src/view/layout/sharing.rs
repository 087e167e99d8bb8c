//! How rows and columns share out their room. Each part gets its least size, then its natural size, then more.

use serde::Serialize;

use super::{Extent, Place};
use crate::view::Pane;
use crate::view::lesson_text::LessonText;
use crate::view::panes::caption;

/// Between the parts of a row, and of a column. `player.css` has the same.
const ROW_GAP: f64 = 16.0;
const COLUMN_GAP: f64 = 10.0;

#[derive(Clone)]
pub enum Plan {
    Pane(Pane),
    Row(Vec<Plan>),
    Column(Vec<Plan>),
}

/// A plan with its sizes. A page's boxes share their room in the same proportions.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Cell {
    /// For a pane that is hidden, this is what it would ask for.
    pub extent: Extent,
    #[cfg_attr(test, ts(type = "string | null"))]
    pub pane: Option<Pane>,
    pub is_row: bool,
    pub parts: Vec<Cell>,
}

/// What a part asks for, in one direction.
#[derive(Clone, Copy, Default)]
pub struct Demand {
    pub least: f64,
    pub natural: f64,
    /// Whether it has a use for more than that.
    grows: bool,
}

impl Demand {
    fn end_to_end(demands: &[Demand], gap: f64) -> Demand {
        let gaps = gap * demands.iter().filter(|own| own.natural > 0.0).count().saturating_sub(1) as f64;
        Demand {
            least: gaps + demands.iter().map(|own| own.least).sum::<f64>(),
            natural: gaps + demands.iter().map(|own| own.natural).sum::<f64>(),
            grows: demands.iter().any(|own| own.grows),
        }
    }

    fn largest(self, other: Demand) -> Demand {
        let grows = self.grows || other.grows;
        Demand { least: self.least.max(other.least), natural: self.natural.max(other.natural), grows }
    }
}

/// A size for each demand. With the gaps, they fill the room.
fn shares(demands: &[Demand], room: f64, gap: f64) -> Vec<f64> {
    let all = Demand::end_to_end(demands, gap);
    let sum = |size: fn(&Demand) -> f64| demands.iter().map(size).sum::<f64>().max(1.0);
    let growing = |own: &Demand| if own.grows { own.natural } else { 0.0 };
    let share = |own: &Demand| match room {
        _ if room <= all.least => own.least * (1.0 + (room - all.least) / sum(|own| own.least)),
        _ if room <= all.natural => {
            own.least + (own.natural - own.least) * (room - all.least) / (all.natural - all.least)
        }
        _ => own.natural + (room - all.natural) * growing(own) / sum(growing),
    };
    demands.iter().map(share).map(f64::floor).collect()
}

pub struct Sharing<'a> {
    pub texts: &'a LessonText,
    /// Other panes ask for nothing.
    pub shown: &'a [Pane],
}

impl Sharing<'_> {
    pub fn widths(&self, plan: &Plan) -> Demand {
        match plan {
            Plan::Pane(pane) if !self.shown.contains(pane) => Demand::default(),
            Plan::Pane(pane) => {
                let [least, natural] = self.extents(*pane).map(|extent| extent.width);
                // A line of output beside the caption needs no more.
                Demand { least, natural, grows: *pane != Pane::Output }
            }
            Plan::Row(parts) => Demand::end_to_end(&self.widths_of(parts), ROW_GAP),
            Plan::Column(parts) => self.widths_of(parts).into_iter().fold(Demand::default(), Demand::largest),
        }
    }

    /// Heights depend on the width: a narrow caption needs more lines, and a narrow picture is smaller.
    pub fn heights(&self, plan: &Plan, width: f64) -> Demand {
        match plan {
            Plan::Pane(pane) if !self.shown.contains(pane) => Demand::default(),
            Plan::Pane(Pane::Caption) => {
                let [least, natural] = caption::heights(self.texts, width);
                Demand { least, natural, grows: false }
            }
            Plan::Pane(pane) => {
                let [least, natural] = self.extents(*pane);
                let natural = (natural.height * width / natural.width).clamp(least.height, natural.height);
                Demand { least: least.height, natural, grows: *pane != Pane::Output }
            }
            Plan::Row(parts) => {
                let widths = shares(&self.widths_of(parts), width, ROW_GAP);
                let heights = parts.iter().zip(widths).map(|(part, width)| self.heights(part, width));
                heights.fold(Demand::default(), Demand::largest)
            }
            Plan::Column(parts) => Demand::end_to_end(&self.heights_of(parts, width), COLUMN_GAP),
        }
    }

    /// The least and the natural one.
    fn extents(&self, pane: Pane) -> [Extent; 2] {
        let natural = super::natural(pane, &self.texts.run);
        [(pane.kind().least_extent)(&self.texts.run).at_most(natural), natural]
    }

    fn widths_of(&self, parts: &[Plan]) -> Vec<Demand> {
        parts.iter().map(|part| self.widths(part)).collect()
    }

    fn heights_of(&self, parts: &[Plan], width: f64) -> Vec<Demand> {
        parts.iter().map(|part| self.heights(part, width)).collect()
    }

    /// Adds the place of each pane that is shown.
    pub fn divide(
        &self,
        plan: &Plan,
        (mut x, mut y): (f64, f64),
        room: Extent,
        places: &mut Vec<Place>,
    ) -> Cell {
        if self.widths(plan).natural == 0.0 {
            return self.hidden(plan);
        }
        let mut cell =
            Cell { extent: room, pane: None, is_row: matches!(plan, Plan::Row(_)), parts: Vec::new() };
        match plan {
            Plan::Pane(pane) => {
                places.push(Place::new(*pane, (x, y), room, &self.texts.run));
                cell.pane = Some(*pane);
            }
            Plan::Row(parts) => {
                for (part, width) in parts.iter().zip(shares(&self.widths_of(parts), room.width, ROW_GAP)) {
                    cell.parts.push(self.divide(part, (x, y), Extent { width, ..room }, places));
                    x += if width > 0.0 { width + ROW_GAP } else { 0.0 };
                }
            }
            Plan::Column(parts) => {
                let heights = shares(&self.heights_of(parts, room.width), room.height, COLUMN_GAP);
                for (part, height) in parts.iter().zip(heights) {
                    cell.parts.push(self.divide(part, (x, y), Extent { height, ..room }, places));
                    y += if height > 0.0 { height + COLUMN_GAP } else { 0.0 };
                }
            }
        }
        cell
    }

    fn hidden(&self, plan: &Plan) -> Cell {
        let (parts, pane) = match plan {
            Plan::Pane(pane) => (Vec::new(), Some(*pane)),
            Plan::Row(parts) | Plan::Column(parts) => {
                (parts.iter().map(|part| self.hidden(part)).collect(), None)
            }
        };
        let largest =
            |side: fn(Extent) -> f64| parts.iter().map(|part: &Cell| side(part.extent)).fold(0.0, f64::max);
        let around_parts = Extent { width: largest(|own| own.width), height: largest(|own| own.height) };
        let extent = pane.map_or(around_parts, |pane| self.extents(pane)[1]);
        Cell { extent, pane, is_row: matches!(plan, Plan::Row(_)), parts }
    }
}
