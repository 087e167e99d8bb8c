//! When each cue and each of its steps is on the screen. Time follows the words, read or spoken.

use super::{Explanation, PlannedCue};
use crate::view::film::timing::{PAUSE, reading_seconds};

/// The words come this long before anything moves.
const LEAD: f64 = 0.7;
/// After a cue's words, and after a scene's.
const REST: f64 = 0.3;
const REST_AFTER_SCENE: f64 = 0.7;
const LAST_REST: f64 = 2.0;
/// Seconds for a step. Many steps in a row go faster, down to the quickest, so as to take no longer than this.
const SLOWEST_STEP: f64 = 1.6;
const USUAL_STEP: f64 = 0.8;
const QUICKEST_STEP: f64 = 0.1;
const LONGEST_RUN: f64 = 20.0;
/// A flight is over before its step is.
const SHARE_IN_FLIGHT: f64 = 0.9;

/// A cue's time, in seconds.
#[derive(Clone, Copy)]
pub struct CueTime {
    pub start: f64,
    pub end: f64,
    /// Before its first step, and for each step. The last one stays to the end.
    pub lead: f64,
    pub step: f64,
}

impl CueTime {
    pub fn flight(self) -> f64 {
        self.step * SHARE_IN_FLIGHT
    }
}

impl PlannedCue {
    /// A refused move counts as one.
    pub fn steps(&self) -> usize {
        self.moments.len() - 1 + usize::from(self.refused.is_some())
    }
}

impl Explanation {
    pub(crate) fn timeline(&self) -> Vec<CueTime> {
        let mut times: Vec<CueTime> = Vec::new();
        for (index, cue) in self.cues.iter().enumerate() {
            let line = self.scenes[cue.scene].written[..cue.lines_written].last().filter(|_| cue.writes);
            let reading = reading_seconds(&cue.text) + line.map_or(0.0, reading_seconds);
            let words =
                self.narration.as_ref().map_or(reading, |speech| speech[index].seconds().max(reading));
            let steps = cue.steps() as f64;
            let quickest = (LONGEST_RUN / steps).clamp(QUICKEST_STEP, USUAL_STEP);
            let step = cue
                .seconds_per_step
                .unwrap_or(((words - LEAD) / steps.max(1.0)).clamp(quickest, SLOWEST_STEP));
            let rest = match self.cues.get(index + 1) {
                Some(next) if next.scene == cue.scene => REST,
                Some(_) => REST_AFTER_SCENE,
                None => LAST_REST,
            };
            let way_back = if cue.refused.is_some() { step } else { 0.0 };
            let seconds =
                words.max(LEAD + step * steps + way_back) + if cue.is_question { PAUSE } else { rest };
            let start = times.last().map_or(0.0, |time| time.end);
            times.push(CueTime { start, end: start + seconds, lead: LEAD, step });
        }
        times
    }
}
