//! The board's measurements, and what never moves on it: the base, the pegs and their names, and
//! the ways that are allowed.

use svg::node::element::{Group, Path};

use crate::puzzle::{Board, Peg, Rules};
use crate::view::drawing::shapes::{centred, rect};
use crate::view::drawing::text::{self, tenths};
use crate::view::drawing::theme::Palette;
use crate::view::layout::Extent;
use crate::view::lesson_text::LessonText;

/// Below the floor: the base, the pegs' names and their roles, and any arrow back to the first peg.
const FOOT: f64 = 54.0;
const FOOT_WITH_ARROW: f64 = 72.0;
const BASE_HEIGHT: f64 = 9.0;
const NAME_BASELINE: f64 = 30.0;
const NAME_SIZE: f64 = 20.0;
const ARROW_LENGTH: f64 = 44.0;
const TALLEST_LEVEL: f64 = 38.0;
/// With few disks a peg is still this tall, if there is room.
const USUAL_PEG: f64 = 160.0;
const ROOM_KEPT_ABOVE: f64 = 40.0;
/// As a share of the pane's height.
const WIDEST_SLOT: f64 = 1.15;
/// As shares of a slot.
const WIDEST_DISK: f64 = 0.94;
const USUAL_STEP: f64 = 0.17;
const SMALLEST_DISK: std::ops::Range<f64> = 0.2..0.55;

pub struct Geometry {
    /// The middle of each peg.
    pub pegs: Vec<f64>,
    /// The width that each peg has to itself.
    pub slot: f64,
    pub floor: f64,
    pub peg_top: f64,
    /// From one disk to the next one up.
    level_height: f64,
    disks: u8,
}

impl Geometry {
    /// From the floor up: the tallest pile, a bit of bare peg, and at least so much `headroom` to fly in.
    /// Where towers fly, there is room for them too.
    pub fn new(board: &Board, extent: Extent, headroom: f64, towers_fly: bool) -> Geometry {
        let count = board.pegs().len();
        let slot = (extent.width / count as f64).min(extent.height * WIDEST_SLOT);
        let first = (extent.width - slot * (count - 1) as f64) / 2.0;
        let pegs = (0..count).map(|index| (first + slot * index as f64).round()).collect();

        let foot = if board.rules() == Rules::Cyclic { FOOT_WITH_ARROW } else { FOOT };
        let floor = extent.height - foot;
        let levels = f64::from(board.disks()) + 0.3;
        // One disk fits in the headroom, and the largest never flies with others.
        let levels_above = if towers_fly { f64::from(board.disks().saturating_sub(2)) } else { 0.0 };
        let level_height = ((floor - headroom) / (levels + levels_above)).min(TALLEST_LEVEL).min(slot / 3.0);
        let headroom = headroom + level_height * levels_above;
        let peg_height = (level_height * levels + 6.0).max((floor - headroom - 12.0).min(USUAL_PEG));
        // A board with much room to spare stands in the middle of it.
        let floor = floor - ((floor - peg_height - headroom - ROOM_KEPT_ABOVE) / 2.0).max(0.0).round();
        Geometry {
            pegs,
            slot,
            floor,
            peg_top: (floor - peg_height).round(),
            level_height,
            disks: board.disks(),
        }
    }

    /// The middle of a disk with 0, 1, 2... disks under it.
    pub fn levels(&self) -> Vec<f64> {
        (0..=self.disks)
            .map(|level| tenths(self.floor - self.level_height * (f64::from(level) + 0.5)))
            .collect()
    }

    pub fn thickness(&self) -> f64 {
        let gap = (self.level_height / 16.0).min(1.5);
        tenths(self.level_height - gap)
    }

    pub fn width_of(&self, disk: u8) -> f64 {
        let steps = f64::from(self.disks) - 1.0;
        let smallest = (WIDEST_DISK - steps * USUAL_STEP).clamp(SMALLEST_DISK.start, SMALLEST_DISK.end);
        let step = (WIDEST_DISK - smallest) / steps.max(3.0);
        let half = self.slot * (smallest + step * f64::from(disk - 1)) / 2.0;
        tenths(half) * 2.0
    }

    pub fn background(&self, texts: &LessonText, palette: Palette) -> Group {
        let Geometry { pegs, slot, floor, peg_top, .. } = self;
        let rules = texts.run.puzzle().start().rules();
        let names: Vec<String> = Peg::ALL[..pegs.len()].iter().map(|&peg| texts.look.peg_name(peg)).collect();
        let between_names = if rules == Rules::Classic { 8.0 } else { ARROW_LENGTH + 12.0 };
        let room = (slot - between_names).max(text::SMALLEST_TEXT) / text::BOLD;
        let size_of = |name: &String| text::size_to_fit(name, room, NAME_SIZE);
        let size = names.iter().map(size_of).fold(NAME_SIZE, f64::min);
        let radius = (slot / 30.0).clamp(2.0, 5.0).round();

        let mut group = Group::new();
        for ((peg, name), &x) in Peg::ALL.iter().zip(&names).zip(pegs) {
            let pole = rect(x - radius, *peg_top, 2.0 * radius, floor - peg_top + 4.0).set("rx", radius);
            group = group.add(pole.set("fill", palette.line).set("data-peg", peg.name()));
            group = group
                .add(centred(name, x, floor + NAME_BASELINE, size, palette.ink).set("font-weight", "bold"));
        }
        if rules != Rules::Classic {
            group = group.add(self.allowed_ways(rules).set("stroke", palette.accent));
        }
        let base =
            rect((pegs[0] - slot / 2.0).round(), *floor, (slot * pegs.len() as f64).round(), BASE_HEIGHT);
        group.add(base.set("rx", BASE_HEIGHT / 2.0).set("fill", palette.muted))
    }

    /// An arrow for each way that a disk may go.
    fn allowed_ways(&self, rules: Rules) -> Path {
        let mut path = String::new();
        for &[left, right] in self.pegs.array_windows() {
            let (x, y) = ((left + right - ARROW_LENGTH) / 2.0, self.floor + 24.0);
            path += &format!("M{x} {y}h{ARROW_LENGTH}m-8 -7l8 7l-8 7");
            if rules == Rules::Adjacent {
                path += "m-28 0l-8 -7l8 -7";
            }
        }
        if rules == Rules::Cyclic {
            let (x, y, back) = (self.pegs[2], self.floor + 59.0, self.pegs[0] - self.pegs[2] + 20.0);
            path += &format!("M{x} {y}q0 10 -10 10h{back}q-10 0 -10 -12m-6 6l6 -7l7 5");
        }
        let line = Path::new().set("d", path).set("fill", "none").set("stroke-width", 2.5);
        line.set("stroke-linecap", "round").set("stroke-linejoin", "round")
    }
}
