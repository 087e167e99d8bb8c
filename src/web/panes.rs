//! The panes as a walkthrough carries them: an element for each, and its drawings.

use std::sync::Arc;

use serde::Serialize;

use super::page::escaped;
use crate::view::layers::PaneDrawing;
use crate::view::layout::{Extent, Layout, Region, natural, on_a_phone};
use crate::view::lesson_text::LessonText;
use crate::view::{Lesson, Pane, Size, program_layout};

/// With more distinct calls, drawings for phones would make a page twice as slow to open, anywhere.
const MOST_CALLS_DRAWN_TWICE: usize = 3_000;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PaneData {
    name: String,
    is_shown: bool,
    /// The last one that suits the screen and the language is used. The caption has none.
    versions: Vec<PaneVersion>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PaneVersion {
    /// None if it suits every language.
    language: Option<String>,
    is_for_phones: bool,
    drawing: PaneDrawing,
}

/// Each pane that could be shown.
pub fn pane_data(lesson: &Lesson, texts: &Arc<LessonText>) -> Vec<PaneData> {
    let data = |pane: Pane| PaneData {
        name: pane.to_string(),
        is_shown: lesson.panes().contains(&pane),
        versions: versions(lesson, texts, pane),
    };
    lesson.offered_panes().into_iter().map(data).collect()
}

/// A pane as in a frame and for phones, and in each language.
fn versions(lesson: &Lesson, texts: &Arc<LessonText>, pane: Pane) -> Vec<PaneVersion> {
    if pane.kind().region == Region::Caption {
        return Vec::new();
    }
    let palette = lesson.palette().by_variable();
    let wide = extent_in_a_frame(lesson, pane);
    let mut extents = vec![wide, on_a_phone(pane, wide, &lesson.run)];
    extents.dedup();
    if lesson.run.graph.calls.len() > MOST_CALLS_DRAWN_TWICE && pane != Pane::Code {
        extents.truncate(1);
    }
    let mut versions = Vec::new();
    for (language, texts) in by_language(texts, pane) {
        versions.extend(extents.iter().map(|&extent| PaneVersion {
            language: language.clone(),
            is_for_phones: extent != wide,
            drawing: (pane.kind().measure)(&texts, palette, extent),
        }));
    }
    versions
}

/// A shown pane is drawn for the room that it has, and a hidden one for its usual room.
fn extent_in_a_frame(lesson: &Lesson, pane: Pane) -> Extent {
    let among = |panes: Vec<Pane>| {
        let layout = Layout::new(&panes, Size::default(), &lesson.run);
        layout.places.iter().find(|place| place.pane == pane).map(|place| place.extent)
    };
    among(lesson.panes()).or_else(|| among(lesson.usual_panes())).unwrap_or(natural(pane, &lesson.run))
}

fn by_language(texts: &Arc<LessonText>, pane: Pane) -> Vec<(Option<String>, Arc<LessonText>)> {
    let languages = texts.run.languages();
    if languages.is_empty() || !pane.kind().shows_code {
        return vec![(None, texts.clone())];
    }
    languages.into_iter().map(|code| (Some(code.to_string()), Arc::new(texts.with_code(code)))).collect()
}

/// An element for each pane, by where it goes in `player.html`, and a checkbox for each.
pub fn pane_markup(lesson: &Lesson) -> [(&'static str, String); 4] {
    let label = |name: &str| escaped(&lesson.look.words.say(&format!("page.{name}"), &[]));
    let empty_svg = |name: &str, alignment: &str| {
        let label = label(name);
        format!(
            r#"<svg id="{name}" preserveAspectRatio="{alignment}" role="group" aria-label="{label}"></svg>"#
        )
    };
    let element = |pane: Pane| {
        let name = pane.name();
        let pictures = match pane.kind().region {
            // The pegs' buttons lie over the board.
            _ if pane == Pane::Board => empty_svg(name, "xMidYMid") + &empty_svg("pegs", "xMidYMid"),
            Region::Side { .. } => empty_svg(name, "xMidYMin"),
            _ => empty_svg(name, "xMidYMid"),
        };
        let tells = if pane.kind().shows_the_future { " data-tells" } else { "" };
        let width = program_layout::wanted_width(pane, &lesson.run);
        format!(r#"<div class="pane" data-shows="{name}" style="--width:{width}"{tells}>{pictures}</div>"#)
    };
    let checkbox = |pane: &Pane| {
        format!(r#"<label><input id="show-{pane}" type="checkbox"> {}</label>"#, label(pane.name()))
    };

    let offered = lesson.offered_panes();
    let [mut main, mut side, mut below] = <[String; 3]>::default();
    if lesson.run.is_traced() {
        let [upper, lower] = program_layout::rows(&offered, &lesson.panes(), &lesson.run);
        side.extend(
            offered
                .iter()
                .copied()
                .filter(|&pane| program_layout::is_beside_caption(pane, &lesson.run))
                .map(element),
        );
        let lower_share = (100.0 * program_layout::lower_share(&lower, &lesson.run)).round();
        for (row, share) in [(upper, 100.0 - lower_share), (lower, lower_share)] {
            let panes: String = row.into_iter().map(element).collect();
            below += &format!(r#"<div class="row" style="--share:{share}">{panes}</div>"#);
        }
    } else {
        for &pane in &offered {
            match pane.kind().region {
                Region::Main | Region::BesideMain => main += &element(pane),
                Region::Side { .. } => side += &element(pane),
                Region::Below => below += &element(pane),
                Region::Caption => {}
            }
        }
    }
    let checkboxes = offered.iter().map(checkbox).collect();
    [("main_panes", main), ("side_panes", side), ("panes_below", below), ("pane_checkboxes", checkboxes)]
}
