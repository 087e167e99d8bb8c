//! An axis with round ticks of our own choosing.

use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint};
use plotters::prelude::Ranged;

/// It starts at 0. On a log axis, positions are powers of ten.
#[derive(Clone)]
pub struct Axis {
    pub end: f64,
    pub ticks: Vec<f64>,
}

impl Axis {
    /// `headroom` is the share by which it goes on past `most`.
    pub fn up_to(most: f64, wanted_ticks: f64, headroom: f64) -> Axis {
        let most = most.max(1.0);
        let end = most * (1.0 + headroom);
        let spacing = round_spacing(most, wanted_ticks);
        let ticks = (0..).map(|tick| f64::from(tick) * spacing).take_while(|&tick| tick <= end);
        Axis { end, ticks: ticks.collect() }
    }
}

/// The smallest of 1, 2, 5, 10, 20 and so on that gives no more ticks than are wanted.
fn round_spacing(most: f64, wanted_ticks: f64) -> f64 {
    let power = 10_f64.powf((most / wanted_ticks).log10().floor().max(0.0));
    let mut spacings = [power, 2.0 * power, 5.0 * power].into_iter();
    spacings.find(|spacing| most / spacing <= wanted_ticks).unwrap_or(10.0 * power)
}

impl Ranged for Axis {
    type FormatOption = DefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (start, end): (i32, i32)) -> i32 {
        start + (f64::from(end - start) * value / self.end).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        if hint.weight().allow_light_points() { Vec::new() } else { self.ticks.clone() }
    }

    fn range(&self) -> std::ops::Range<f64> {
        0.0..self.end
    }
}
