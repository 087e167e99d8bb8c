//! What never moves on a board: the base, the pegs and their names, and the ways that are allowed.

use svg::node::element::{Group, Path};

use crate::puzzle::{Peg, Rules};
use crate::view::drawing::shapes::{centred, rect};
use crate::view::drawing::text;
use crate::view::drawing::theme::Palette;
use crate::view::lesson_text::LessonText;

/// Below the floor: the base, the pegs' names and their roles, and any arrow back to the first peg.
pub fn foot(rules: Rules) -> f64 {
    if rules == Rules::Cyclic { 72.0 } else { 54.0 }
}

pub fn scenery(
    texts: &LessonText,
    palette: Palette,
    pegs: &[f64],
    slot: f64,
    peg_top: f64,
    floor: f64,
) -> Group {
    let rules = texts.run.puzzle().start().rules();
    let names: Vec<String> = Peg::ALL[..pegs.len()].iter().map(|&peg| texts.look.peg_name(peg)).collect();
    let room = if rules == Rules::Classic { slot - 8.0 } else { slot - 56.0 };
    let size = names.iter().map(|name| text::size_to_fit(name, room / text::BOLD, 20.0)).fold(20.0, f64::min);
    let half = (slot / 30.0).clamp(2.0, 5.0).round();
    let mut group = Group::new();
    for ((peg, name), &x) in Peg::ALL.iter().zip(&names).zip(pegs) {
        let pole = rect(x - half, peg_top, 2.0 * half, floor - peg_top + 4.0)
            .set("rx", half)
            .set("fill", palette.line);
        group = group
            .add(pole.set("data-peg", peg.name()))
            .add(centred(name, x, floor + 30.0, size, palette.ink).set("font-weight", "bold"));
    }
    if rules != Rules::Classic {
        let arrows = Path::new()
            .set("d", arrows(rules, pegs, floor))
            .set("fill", "none")
            .set("stroke", palette.accent);
        group = group.add(
            arrows.set("stroke-width", 2.5).set("stroke-linecap", "round").set("stroke-linejoin", "round"),
        );
    }
    let base = rect((pegs[0] - slot / 2.0).round(), floor, (slot * pegs.len() as f64).round(), 9);
    group.add(base.set("rx", 4.5).set("fill", palette.muted))
}

/// An arrow for each way that a disk may go.
fn arrows(rules: Rules, pegs: &[f64], floor: f64) -> String {
    let mut path = String::new();
    for &[left, right] in pegs.array_windows() {
        path += &format!("M{} {}h44m-8 -7l8 7l-8 7", (left + right) / 2.0 - 22.0, floor + 24.0);
        if rules == Rules::Adjacent {
            path += "m-28 0l-8 -7l8 -7";
        }
    }
    if rules == Rules::Cyclic {
        let back = pegs[0] - pegs[2] + 20.0;
        path += &format!("M{} {}q0 10 -10 10h{back}q-10 0 -10 -12m-6 6l6 -7l7 5", pegs[2], floor + 59.0);
    }
    path
}
