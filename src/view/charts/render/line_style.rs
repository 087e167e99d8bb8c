//! Each line has its own dashes and marker, so that colour is never the only cue.

use plotters::element::DashedPathElement;
use plotters::prelude::*;

use super::style::{Area, Drawn, Point, colour};
use crate::view::Theme;
use crate::view::charts::plot::Plot;

const THICKNESS: u32 = 2;
/// Solid, dashed and dotted lines take turns.
const DASH_LENGTHS: [Option<i32>; 3] = [None, Some(9), Some(3)];
const DASH_GAP: i32 = 5;

const MARKERS: [Marker; 4] = [Marker::Circle, Marker::Square, Marker::Triangle, Marker::Cross];
const MARKER_RADIUS: i32 = 4;
/// A formula's marker is hollow, and goes round that of a count in the same place.
const FORMULA_MARKER_RADIUS: i32 = 6;
/// A triangle looks smaller than it is.
const TRIANGLE_EXTRA_RADIUS: i32 = 2;

#[derive(Clone, Copy)]
enum Marker {
    Circle,
    Square,
    Triangle,
    Cross,
}

pub struct LineStyle {
    stroke: ShapeStyle,
    dash_length: Option<i32>,
    marker: Marker,
    marker_style: ShapeStyle,
    marker_radius: i32,
}

impl LineStyle {
    /// For the line at this place in the plot's list.
    pub fn of(plot: &Plot, index: usize) -> LineStyle {
        let theme = plot.theme;
        let palette = theme.palette();
        let colours = [
            palette.accent,
            palette.disk(6),
            palette.disk(3),
            palette.disk(4),
            palette.disk(1),
            palette.muted,
        ];
        let colour = colour(if theme == Theme::Print { palette.ink } else { colours[index % colours.len()] });
        let stroke = colour.stroke_width(THICKNESS);
        let surrounds = index > 0 && plot.series[index].is_formula();
        // When the markers run out, they come round again hollow.
        let is_solid = (index / MARKERS.len()).is_multiple_of(2) && !surrounds;
        LineStyle {
            stroke,
            dash_length: DASH_LENGTHS[index % DASH_LENGTHS.len()],
            marker: MARKERS[index % MARKERS.len()],
            marker_style: if is_solid { colour.filled() } else { stroke },
            marker_radius: if surrounds { FORMULA_MARKER_RADIUS } else { MARKER_RADIUS },
        }
    }

    pub fn draw_line(&self, area: &Area, points: &[Point]) -> Drawn {
        match self.dash_length {
            None => area.draw(&PathElement::new(points, self.stroke)),
            Some(dash) => area.draw(&DashedPathElement::new(points.to_vec(), dash, DASH_GAP, self.stroke)),
        }
    }

    pub fn draw_marker(&self, area: &Area, (x, y): Point) -> Drawn {
        let (radius, style) = (self.marker_radius, self.marker_style);
        match self.marker {
            Marker::Circle => area.draw(&Circle::new((x, y), radius, style)),
            Marker::Square => {
                area.draw(&Rectangle::new([(x - radius, y - radius), (x + radius, y + radius)], style))
            }
            Marker::Triangle => draw_triangle(area, (x, y), radius + TRIANGLE_EXTRA_RADIUS, style),
            Marker::Cross => area.draw(&Cross::new((x, y), radius, self.stroke)),
        }
    }
}

/// plotters fills its own triangle, whatever the style.
fn draw_triangle(area: &Area, (x, y): Point, radius: i32, style: ShapeStyle) -> Drawn {
    if style.filled {
        return area.draw(&TriangleMarker::new((x, y), radius, style));
    }
    let (top, base) = (y - radius, y + radius * 2 / 3);
    area.draw(&PathElement::new([(x, top), (x + radius, base), (x - radius, base), (x, top)], style))
}
