//! Keyed items that have changed places, on their way there.

use super::motion::Pose;
use crate::view::frame::Frame;
use crate::view::layers::{Item, PaneDrawing};
use crate::view::layout::Place;

/// A block may rise this far above the top of its pane. `shared/items.js` has the same.
const HEADROOM: f64 = 10.0;
const SHARE_BEFORE_TURNING: f64 = 0.875;

/// Items that fly as one block.
pub struct Flight {
    /// What flies, where it lands.
    pub drawing: String,
    pub seconds: f64,
    /// Where it starts, and the height at which it cruises, in pixels from where it lands.
    start: (f64, f64),
    cruise: f64,
    turns_back: bool,
}

impl Flight {
    /// Takes the keyed items that were elsewhere `earlier` out of a pane's items. Each pile is one flight.
    pub fn take(
        items: &mut Vec<Item>,
        earlier: &[Item],
        (place, pane): (&Place, &PaneDrawing),
        frame: &Frame,
        seconds: f64,
    ) -> Vec<Flight> {
        let start_of = |item: &Item| earlier.iter().find(|own| own.key.is_some() && own.key == item.key);
        let has_moved = |item: &mut Item| start_of(item).is_some_and(|start| start.x != item.x);
        let flying: Vec<Item> = items.extract_if(.., has_moved).collect();
        let pixels = place.zoom * frame.scale;
        let flight = |block: &[Item]| {
            let (lowest, start) = (block.first()?, start_of(block.first()?)?);
            // A tall block cannot clear the pegs without leaving the frame, so it flies lower.
            let cruise = lowest.key?.cruise.max(lowest.y - block.last()?.y - HEADROOM);
            Some(Flight {
                drawing: Frame::in_room(format!(
                    "<g transform=\"{}\">{}</g>",
                    place.transform(),
                    pane.shapes.draw(block)
                )),
                seconds,
                start: ((start.x - lowest.x) * pixels, (start.y - lowest.y) * pixels),
                cruise: (cruise - lowest.y) * pixels,
                turns_back: false,
            })
        };
        let way = |item: &Item| (start_of(item).map(|start| start.x), item.x);
        flying.chunk_by(|one, next| way(one) == way(next)).filter_map(flight).collect()
    }

    /// The same flight, refused: it nearly lands, and goes back the way it came.
    pub fn turning_back(self) -> Flight {
        Flight { turns_back: true, seconds: self.seconds * 2.0 * SHARE_BEFORE_TURNING, ..self }
    }

    /// How many pixels it is from its landing place, so long after it set out.
    pub fn offset(&self, seconds: f64) -> (i32, i32) {
        let share = seconds / self.seconds;
        let share = if self.turns_back { share.min(1.0 - share) * 2.0 * SHARE_BEFORE_TURNING } else { share };
        let Pose { across, leaving, landing } = Pose::at(share);
        let y = self.cruise * (1.0 - leaving - landing) + self.start.1 * leaving;
        ((self.start.0 * (1.0 - across)).round() as i32, y.round() as i32)
    }
}
