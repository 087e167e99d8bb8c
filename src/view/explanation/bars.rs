//! A scene's plot: a bar for each tower, in its largest disk's colour, under its number of moves.

use svg::node::element::Group;

use crate::numbers::grouped;
use crate::view::drawing::shapes::{centred, rect, text};
use crate::view::drawing::template::markup;
use crate::view::drawing::text::{BOLD, SMALLEST_TEXT, size_to_fit, tenths, width};
use crate::view::drawing::theme::Palette;
use crate::view::layout::Extent;
use crate::view::lesson_text::LessonText;
use crate::words::Phrase;

const LARGEST_TEXT: f64 = 28.0;
/// As a share of the width that it has to itself.
const BAR_WIDTH: f64 = 0.7;
const WIDEST_SLOT: f64 = 130.0;

pub fn describe(texts: &LessonText, counts: &[u128]) -> String {
    let bar = |(disks, &moves): (u8, &u128)| {
        let [disks, moves] = [Phrase::counted("count.disks", disks), Phrase::counted("count.moves", moves)];
        format!("{}: {}.", texts.look.worded(&disks), texts.look.worded(&moves))
    };
    (1..).zip(counts).map(bar).collect::<Vec<_>>().join(" ")
}

pub fn draw(texts: &LessonText, counts: &[u128], room: Extent, palette: Palette) -> String {
    let most = counts.iter().copied().max().unwrap_or(1);
    let slot = (room.width / counts.len() as f64).min(WIDEST_SLOT);
    let size =
        size_to_fit(&grouped(most), slot / BOLD, LARGEST_TEXT.min(room.height / 14.0)).max(SMALLEST_TEXT);
    let left = tenths((room.width - slot * counts.len() as f64) / 2.0);
    // Above the bars is a line for their counts, and below them two, for their disks and the axis's name.
    let (top, floor) = (1.5 * size, tenths(room.height - 3.0 * size));

    let mut plot = Group::new().set("class", "plot");
    for (disks, &moves) in (1..).zip(counts) {
        let (x, label) = (tenths(left + slot * (f64::from(disks) - 0.5)), grouped(moves));
        let height = tenths((floor - top) * moves as f64 / most as f64);
        let bar = rect(
            tenths(x - slot * BAR_WIDTH / 2.0),
            tenths(floor - height),
            tenths(slot * BAR_WIDTH),
            height,
        );
        let label_x = tenths(x.min(room.width - width(&label, size) * BOLD / 2.0));
        plot = plot
            .add(bar.set("fill", palette.disk(disks)).set("stroke", palette.ink))
            .add(
                centred(&label, label_x, tenths(floor - height - 0.4 * size), size, palette.ink)
                    .set("font-weight", "bold"),
            )
            .add(centred(&disks.to_string(), x, tenths(floor + 1.3 * size), size, palette.ink));
    }
    let plot = plot
        .add(rect(left, floor, tenths(room.width - 2.0 * left), 3).set("fill", palette.muted))
        .add(text(&texts.say("plot.axis.moves", &[]), left, size, size, palette.muted))
        .add(centred(
            &texts.say("plot.axis.disks", &[]),
            room.width / 2.0,
            tenths(floor + 2.6 * size),
            size,
            palette.muted,
        ));
    markup(plot)
}
