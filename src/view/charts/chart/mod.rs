//! Draws a [`Plot`] with plotters.

mod gaps;

use plotters::coord::Shift;
use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use self::gaps::{draw_gap, draw_notes, drawable, gap_spans, unbroken_pieces};
use crate::numbers::{YEAR, duration, short};
use crate::view::charts::plot::Plot;
use crate::view::drawing::picture::Sheet;
use crate::view::drawing::template::printable;
use crate::view::drawing::text;
use crate::view::drawing::theme::Palette;
use crate::view::layout::{Extent, MARGIN};
use crate::view::{Picture, Theme};

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn<T = ()> = Result<T, DrawingAreaErrorKind<std::io::Error>>;

/// Lengths of time that people can picture, in seconds.
const LANDMARKS: [(u128, &str); 7] = [
    (60, "a minute"),
    (3_600, "an hour"),
    (86_400, "a day"),
    (YEAR, "a year"),
    (100 * YEAR, "a century"),
    (1_000_000 * YEAR, "a million years"),
    (13_800_000_000 * YEAR, "age of the universe"),
];

/// An axis with ticks of our own choosing. On a log axis, positions are powers of ten.
struct Axis {
    end: f64,
    ticks: Vec<f64>,
}

impl Axis {
    /// Whole-number ticks at a round spacing, about `wanted` of them.
    fn up_to(most: f64, wanted: f64, headroom: f64) -> Axis {
        let most = most.max(1.0);
        let power = 10_f64.powf((most / wanted).log10().floor().max(0.0));
        let spacing =
            [1.0, 2.0, 5.0].map(|times| times * power).into_iter().find(|spacing| most / spacing <= wanted);
        let (spacing, end) = (spacing.unwrap_or(10.0 * power), most * (1.0 + headroom));
        Axis {
            end,
            ticks: (0..).map(|tick| f64::from(tick) * spacing).take_while(|&tick| tick <= end).collect(),
        }
    }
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

pub fn draw(plot: &Plot) -> Picture {
    let (width, height) = (f64::from(plot.size.width()), f64::from(plot.size.height()));
    let scale = (width / 1120.0).min(height / 630.0);
    let extent = Extent { width: (width / scale).round(), height: (height / scale).round() };
    let mut drawing = String::new();
    {
        let area = SVGBackend::with_string(&mut drawing, (extent.width as u32, extent.height as u32))
            .into_drawing_area();
        draw_on(&area, plot, extent).expect("drawing into a string cannot fail");
    }
    let paper = plot.theme.palette().paper;
    let description = [vec![plot.remark.clone()], plot.notes()].concat().join(" ");
    Sheet { extent, scale, paper, title: &plot.title, description: description.trim() }.around(drawing)
}

fn draw_on(area: &Area, plot: &Plot, extent: Extent) -> Drawn {
    let palette = plot.theme.palette();
    let room = extent.width - 2.0 * MARGIN;
    let title = font(text::size_to_fit(&plot.title, room / text::BOLD, 26.0), palette.ink);
    area.draw_text(
        &printable(&plot.title),
        &TextStyle { font: title.font.style(FontStyle::Bold), ..title },
        (MARGIN as i32, 22),
    )?;
    area.draw_text(
        &printable(&plot.remark),
        &font(text::size_to_fit(&plot.remark, room, 19.0), palette.muted),
        (MARGIN as i32, 60),
    )?;

    let height_of = |count: u128| if plot.log { (count as f64).log10() } else { count as f64 };
    let counts = plot.series.iter().flat_map(|series| series.counts.values());
    let heights = counts.filter_map(|count| drawable(plot, count)).map(height_of);
    let x_axis = Axis::up_to(plot.xs().last().map_or(1.0, |&x| x.into()), 16.0, 0.03);
    let y_axis = Axis::up_to(heights.fold(0.0, f64::max), 10.0, 0.08);
    let (x_end, y_end, y_ticks) = (x_axis.end, y_axis.end, y_axis.ticks.clone());
    let count_label = |&y: &f64| short(if plot.log { 10_u128.saturating_pow(y as u32) } else { y as u128 });
    let label_room = y_ticks.iter().map(|y| text::width(&count_label(y), 17.0)).fold(0.0, f64::max);

    let notes_height = draw_notes(area, plot, extent)?;
    let mut chart = ChartBuilder::on(area)
        .margin_top(104)
        .margin_left(24)
        .margin_right(if plot.shows_time { 200 } else { 48 })
        .margin_bottom(12 + notes_height)
        .x_label_area_size(58)
        .y_label_area_size(label_room as u32 + 48)
        .build_cartesian_2d(x_axis, y_axis)?;
    chart
        .configure_mesh()
        .disable_x_mesh()
        .bold_line_style(colour(palette.faint))
        .axis_style(colour(palette.line))
        .label_style(font(17.0, palette.muted))
        .axis_desc_style(font(19.0, palette.ink))
        .x_desc(printable(&plot.x_name))
        .y_desc(if plot.log {
            format!("{} (log scale)", printable(&plot.y_name))
        } else {
            printable(&plot.y_name).into()
        })
        .x_label_formatter(&|x| short(*x as u128))
        .y_label_formatter(&count_label)
        .draw()?;

    if plot.shows_time {
        let times: Vec<(f64, String)> = if plot.log {
            LANDMARKS
                .iter()
                .map(|&(seconds, name)| (height_of(seconds), name.into()))
                .filter(|(y, _)| *y < y_end)
                .collect()
        } else {
            y_ticks[1..].iter().map(|&y| (y, duration(y as u128))).collect()
        };
        let style = font(16.0, palette.muted).pos(Pos::new(HPos::Left, VPos::Center));
        let (right, top) = chart.backend_coord(&(x_end, y_end));
        if !times.is_empty() {
            area.draw_text("at one move a second", &font(15.0, palette.ink), (right + 12, top - 22))?;
        }
        for (y, name) in times {
            let (_, y) = chart.backend_coord(&(x_end, y));
            area.draw(&PathElement::new([(right, y), (right + 7, y)], colour(palette.line)))?;
            area.draw_text(&name, &style, (right + 12, y))?;
        }
    }

    let (left, top) = chart.backend_coord(&(0.0, y_end));
    for [first, last] in gap_spans(plot) {
        let corners = [((first - 0.4).max(0.0), y_end), ((last + 0.4).min(x_end), 0.0)];
        draw_gap(area, corners.map(|corner| chart.backend_coord(&corner)), palette)?;
    }
    for (index, series) in plot.series.iter().enumerate() {
        let place = |&(x, count): &(u32, u128)| chart.backend_coord(&(x.into(), height_of(count)));
        let pieces = unbroken_pieces(plot, series);
        let points = pieces.concat();
        let line = Line { index, colour: series_colour(plot.theme, palette, index) };
        for piece in &pieces {
            let places: Vec<(i32, i32)> = piece.iter().map(place).collect();
            let has_markers = points.len() <= 70 || piece.len() == 1;
            line.draw(area, &places, if has_markers { &places } else { &[] })?;
        }
        if plot.series.len() > 1 {
            let (x, y) = (left + 24, top + 18 + 28 * index as i32);
            let name = text::shortened(&printable(&series.name), 40);
            area.draw(&Rectangle::new(
                [(x - 8, y - 14), (x + 72 + text::width(&name, 18.0) as i32, y + 14)],
                colour(palette.paper).filled(),
            ))?;
            line.draw(area, &[(x, y), (x + 52, y)], &[(x + 26, y)])?;
            area.draw_text(
                &name,
                &font(18.0, palette.ink).pos(Pos::new(HPos::Left, VPos::Center)),
                (x + 64, y),
            )?;
        } else if points.len() <= 14 {
            let style = font(16.0, palette.ink).pos(Pos::new(HPos::Right, VPos::Bottom));
            for point @ (_, count) in points.iter().filter(|&&(x, _)| x > 0) {
                let (x, y) = place(point);
                area.draw_text(&short(*count), &style, (x - 3, y - 9))?;
            }
        }
    }
    area.present()
}

/// A series has its own dashes and marker, so that colour is never the only cue.
struct Line {
    index: usize,
    colour: RGBColor,
}

impl Line {
    fn draw(&self, area: &Area, places: &[(i32, i32)], marked: &[(i32, i32)]) -> Drawn {
        let (stroke, solid) = (self.colour.stroke_width(2), self.colour.filled());
        match self.index % 3 {
            0 => area.draw(&PathElement::new(places, stroke))?,
            dashes => area.draw(&plotters::element::DashedPathElement::new(
                places.to_vec(),
                15 - 6 * dashes as i32,
                5,
                stroke,
            ))?,
        }
        let style = if self.index % 8 < 4 { solid } else { stroke };
        for &(x, y) in marked {
            match self.index % 4 {
                0 => area.draw(&Circle::new((x, y), 4, style))?,
                1 => area.draw(&Rectangle::new([(x - 4, y - 4), (x + 4, y + 4)], style))?,
                2 => area.draw(&TriangleMarker::new((x, y), 6, style))?,
                _ => area.draw(&Cross::new((x, y), 4, stroke))?,
            }
        }
        Ok(())
    }
}

fn series_colour(theme: Theme, palette: Palette, index: usize) -> RGBColor {
    let colours =
        [palette.accent, palette.disk(6), palette.disk(3), palette.disk(4), palette.disk(1), palette.muted];
    colour(if theme == Theme::Print { palette.ink } else { colours[index % colours.len()] })
}

fn colour(hex: &str) -> RGBColor {
    let [_, red, green, blue] = u32::from_str_radix(&hex[1..], 16).unwrap_or(0).to_be_bytes();
    RGBColor(red, green, blue)
}

/// plotters divides font sizes by 1.24.
fn font(size: f64, hex: &str) -> TextStyle<'static> {
    (text::SANS, size * 1.24).into_font().color(&colour(hex))
}
