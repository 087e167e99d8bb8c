//! The counter pane: the number of moves made, in binary, with a digit for each disk.

use serde::Serialize;

use crate::run::Moment;
use crate::view::drawing::shapes::{self, baseline, centred, placed, rect};
use crate::view::drawing::template::{SvgTemplate, fill, markup};
use crate::view::drawing::text::{MONO, size_to_fit, tenths};
use crate::view::drawing::theme::{ON_DISK, Palette};
use crate::view::layout::Extent;
use crate::view::lesson_text::LessonText;

const HEADING: f64 = 24.0;

#[derive(Serialize)]
pub struct CounterPane {
    extent: Extent,
    heading: String,
    /// The middle of the digit of disk 1, 2, 3...
    cells: Vec<(f64, f64)>,
    /// A digit 0, a digit 1, and the ring round the digit that has just turned to 1.
    digits: [SvgTemplate; 2],
    ring: SvgTemplate,
    #[serde(skip)]
    palette: Palette,
}

impl CounterPane {
    pub fn new(texts: &LessonText, palette: Palette, extent: Extent) -> CounterPane {
        let count = usize::from(texts.run.puzzle().disks());
        // Each digit has its disk's number under it, so a cell is taller than wide.
        let pitch_for = |columns: usize| {
            let rows = count.div_ceil(columns).max(1) as f64;
            (extent.width / columns as f64).min((extent.height - HEADING) / rows / 1.45).min(84.0)
        };
        let choices = [count.clamp(1, 16), 8, 16, 32].into_iter().filter(|&columns| columns <= count.max(1));
        let columns = choices.max_by(|&one, &other| pitch_for(one).total_cmp(&pitch_for(other))).unwrap_or(1);
        let (pitch, rows) = (pitch_for(columns), count.div_ceil(columns));
        let cell = |digit: usize| {
            let (column, row) = (columns - 1 - digit % columns, rows - 1 - digit / columns);
            (tenths(pitch * (column as f64 + 0.5)), tenths(HEADING + pitch * (row as f64 * 1.45 + 0.5)))
        };

        let (side, size) = (tenths(pitch * 0.86), tenths(pitch * 0.62));
        let square = || rect(-side / 2.0, -side / 2.0, side, side).set("rx", tenths(side / 6.0));
        let digit = |digit: &str, strength: f64, colour: &str| {
            let name_size = tenths((pitch * 0.42).min(16.0));
            let group = placed()
                .add(
                    square()
                        .set("fill", "{colour}")
                        .set("fill-opacity", strength)
                        .set("stroke", palette.line),
                )
                .add(centred(digit, 0, baseline(size), size, colour).set("font-family", MONO))
                .add(centred("{disk}", 0, tenths(side / 2.0 + name_size + 2.0), name_size, palette.muted));
            SvgTemplate::new(group)
        };
        let heading = texts.say("counter.heading", &[]);
        CounterPane {
            extent,
            heading: markup(shapes::text(
                &heading,
                2,
                14,
                size_to_fit(&heading, extent.width, 15.0),
                palette.muted,
            )),
            cells: (0..count).map(cell).collect(),
            digits: [digit("0", 0.1, palette.muted), digit("1", 1.0, ON_DISK)],
            ring: SvgTemplate::new(
                placed().add(square().set("fill", "none").set("stroke", palette.ink).set("stroke-width", 3)),
            ),
            palette,
        }
    }

    pub fn draw(&self, moment: &Moment, out: &mut String) {
        out.push_str(&self.heading);
        // The loop counts first, and then moves the disk whose digit has turned.
        let has_counted = moment.statement().is_some_and(|statement| statement.line == "pick");
        let count = moment.moves_made() + u128::from(has_counted);
        for (disk, &(x, y)) in (1..=64).zip(&self.cells) {
            let digit = &self.digits[(count >> (disk - 1) & 1) as usize];
            fill!(out, digit, x = x, y = y, disk = f64::from(disk), colour = self.palette.disk(disk));
        }
        if has_counted || matches!(moment.event(), crate::Event::Move(_)) {
            let (x, y) = self.cells[count.trailing_zeros() as usize];
            fill!(out, self.ring, x = x, y = y);
        }
    }
}
