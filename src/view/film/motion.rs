//! How a disk flies, and how long each step lasts. Pages and films share this description.

use serde::Serialize;

use crate::view::Look;

/// Time to read a caption.
const USUAL_SECONDS: f64 = 2.0;
/// A flight is never slower than this, however long its caption stays.
pub const LONGEST_FLIGHT: f64 = 0.9;

/// So many straight lines make a flight look smooth.
pub const KEY_FRAMES: u8 = 24;

/// How long a step is shown.
pub fn seconds_per_step(look: &Look) -> f64 {
    look.seconds_per_move.unwrap_or(USUAL_SECONDS)
}

/// How long a disk is in the air. It lands before its step is over.
pub fn flight_seconds(look: &Look) -> f64 {
    LONGEST_FLIGHT.min(seconds_per_step(look) * 0.9)
}

/// A point of a flight, as weights: how far across, and how much of the height comes from the
/// place it left and from the place it lands. The rest of the height is the cruising height.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pose {
    pub across: f64,
    pub leaving: f64,
    pub landing: f64,
}

impl Pose {
    /// Lift, travel and drop, each eased, for a time from 0 to 1. They overlap to round the corners.
    pub fn at(time: f64) -> Pose {
        let eased = |start: f64, end: f64| {
            let share = ((time - start) / (end - start)).clamp(0.0, 1.0);
            (share * share * (3.0 - 2.0 * share) * 1000.0).round() / 1000.0
        };
        Pose { across: eased(0.27, 0.73), leaving: eased(0.32, 0.0), landing: eased(0.68, 1.0) }
    }

    /// Evenly spaced poses, close enough to join with straight lines.
    pub fn key_frames() -> Vec<Pose> {
        (0..=KEY_FRAMES).map(|frame| Pose::at(f64::from(frame) / f64::from(KEY_FRAMES))).collect()
    }
}
