//! An axis with round ticks of our own choosing.

use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint};
use plotters::prelude::Ranged;

/// On a log axis, positions are powers of ten.
#[derive(Clone)]
pub struct Axis {
    pub start: f64,
    pub end: f64,
    pub ticks: Vec<f64>,
}

impl Axis {
    /// From 0, with ticks at whole numbers. `headroom` is the share by which it goes on past `most`.
    pub fn up_to(most: f64, wanted_ticks: f64, headroom: f64) -> Axis {
        Axis::between(0.0, most, wanted_ticks, headroom)
    }

    /// As that, but it reaches down to `least` if that is below 0.
    pub fn between(least: f64, most: f64, wanted_ticks: f64, headroom: f64) -> Axis {
        let (least, most) = (least.min(0.0), most.max(1.0));
        let spacing = round_spacing(most - least, wanted_ticks).max(1.0);
        let start = (least / spacing).floor() * spacing;
        Axis::with_spacing(start, most + (most - start) * headroom, spacing)
    }

    /// From 0, with ticks between whole numbers too.
    pub fn with_fractions(most: f64, wanted_ticks: f64, headroom: f64) -> Axis {
        Axis::with_spacing(0.0, most * (1.0 + headroom), round_spacing(most, wanted_ticks))
    }

    fn with_spacing(start: f64, end: f64, spacing: f64) -> Axis {
        let ticks = (0..).map(|tick| start + f64::from(tick) * spacing).take_while(|&tick| tick <= end);
        Axis { start, end, ticks: ticks.collect() }
    }
}

/// The smallest of 0.5, 1, 2, 5, 10 and their like that gives no more ticks than are wanted.
fn round_spacing(most: f64, wanted_ticks: f64) -> f64 {
    let power = 10_f64.powf((most / wanted_ticks).log10().floor());
    let mut spacings = [power, 2.0 * power, 5.0 * power].into_iter();
    spacings.find(|spacing| most / spacing <= wanted_ticks).unwrap_or(10.0 * power)
}

impl Ranged for Axis {
    type FormatOption = DefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (start, end): (i32, i32)) -> i32 {
        start + (f64::from(end - start) * (value - self.start) / (self.end - self.start)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        if hint.weight().allow_light_points() { Vec::new() } else { self.ticks.clone() }
    }

    fn range(&self) -> std::ops::Range<f64> {
        self.start..self.end
    }
}
