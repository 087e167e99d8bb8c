//! Our colours and fonts, as plotters takes them.

use plotters::coord::Shift;
use plotters::prelude::*;

use crate::view::drawing::text;

pub type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
pub type Drawn<T = ()> = Result<T, DrawingAreaErrorKind<std::io::Error>>;
/// Pixels from the left and from the top.
pub type Point = (i32, i32);

/// plotters divides every font size by this.
const FONT_SHRINKAGE: f64 = 1.24;

pub fn colour(hex: &str) -> RGBColor {
    let [_, red, green, blue] = u32::from_str_radix(&hex[1..], 16).unwrap_or(0).to_be_bytes();
    RGBColor(red, green, blue)
}

pub fn font(size: f64, hex: &str) -> TextStyle<'static> {
    (text::SANS, size * FONT_SHRINKAGE).into_font().color(&colour(hex))
}
