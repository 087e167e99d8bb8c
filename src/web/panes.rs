//! The panes as a walkthrough carries them: a layout for each shape of window, and drawings to suit.

use std::sync::Arc;

use serde::Serialize;

use super::page::escaped;
use super::windows::{WindowShape, height_above_controls};
use crate::view::layers::PaneDrawing;
use crate::view::layout::{Cell, Extent, Layout, Outline, Place, natural};
use crate::view::lesson_text::LessonText;
use crate::view::panes::caption;
use crate::view::{Lesson, Pane};

/// With more distinct calls, a drawing also stands in for much larger ones, to keep the page small.
const MOST_CALLS_DRAWN_TO_SIZE: usize = 100;
/// With more, one drawing serves every layout, or the page would be much slower to open.
const MOST_CALLS_DRAWN_AGAIN: usize = 3_000;
/// How much of its room a drawing fills, otherwise.
const LEAST_SHARE_FILLED: f64 = 0.75;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PageLayout {
    window: WindowShape,
    /// Above the controls, and below them.
    cells: [Cell; 2],
    caption_size: f64,
    #[serde(skip)]
    places: Vec<Place>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PaneData {
    name: String,
    is_shown: bool,
    /// For each layout, which of the `sizes` it uses.
    size_in_layout: Vec<usize>,
    /// The versions of each size. The caption has none.
    sizes: Vec<Vec<PaneVersion>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PaneVersion {
    /// None if it suits every language.
    language: Option<String>,
    drawing: PaneDrawing,
}

impl PageLayout {
    fn new(texts: &LessonText, offered: &[Pane], shown: &[Pane], outline: Outline) -> PageLayout {
        let width = outline.usual_room().width;
        let [first, rest] = Layout::in_two_parts(texts, offered, shown, outline);
        let height = height_above_controls(outline).unwrap_or_else(|| first.natural_height(width));
        let (first, mut places) = first.within(Extent { width, height });
        let (rest, more_places) = rest.within(Extent { width, height: rest.natural_height(width) });
        places.extend(more_places);
        let room = extent_of(Pane::Caption, &places).unwrap_or(natural(Pane::Caption, &texts.run));
        let sizes = texts.longest_captions().iter().map(|own| caption::fitting_size(texts, own, room));
        let caption_size = sizes.fold(f64::INFINITY, f64::min);
        PageLayout { window: WindowShape::of(outline), cells: [first, rest], caption_size, places }
    }
}

fn extent_of(pane: Pane, places: &[Place]) -> Option<Extent> {
    places.iter().find(|place| place.pane == pane).map(|place| place.extent)
}

/// The layouts, and each pane that could be shown.
pub fn pane_data(lesson: &Lesson, texts: &Arc<LessonText>) -> (Vec<PageLayout>, Vec<PaneData>) {
    let (offered, shown) = (lesson.offered_panes(), lesson.panes());
    let layouts = Outline::ALL.map(|outline| PageLayout::new(texts, &offered, &shown, outline));
    let data = |&pane: &Pane| {
        let (size_in_layout, extents) = sizes(texts, pane, &layouts);
        let sizes = extents.into_iter().map(|extent| versions(lesson, texts, pane, extent)).collect();
        PaneData { name: pane.to_string(), is_shown: shown.contains(&pane), size_in_layout, sizes }
    };
    let panes = offered.iter().map(data).collect();
    (layouts.into(), panes)
}

/// A shown pane is drawn for the room that it has, and a hidden one for its natural room.
///
/// The first layout has the drawing of a frame. The others share those that need not shrink for them.
fn sizes(texts: &LessonText, pane: Pane, layouts: &[PageLayout]) -> (Vec<usize>, Vec<Extent>) {
    let calls = texts.run.graph.calls.len();
    let least_share = if calls > MOST_CALLS_DRAWN_TO_SIZE { 0.0 } else { LEAST_SHARE_FILLED };
    let serves = |drawn: Extent, wanted: Extent| {
        let fills_it = drawn.width * drawn.height >= least_share * wanted.width * wanted.height;
        (calls > MOST_CALLS_DRAWN_AGAIN && pane != Pane::Code)
            || (drawn.scale_within(wanted) >= 1.0 && fills_it)
    };
    let room = |(layout, outline): (&PageLayout, Outline)| {
        extent_of(pane, &layout.places).unwrap_or(natural(pane, &texts.run).at_most(outline.usual_room()))
    };
    let wanted: Vec<Extent> = layouts.iter().zip(Outline::ALL).map(room).collect();
    let mut narrowest_first = wanted[1..].to_vec();
    narrowest_first.sort_by(|one, other| one.width.total_cmp(&other.width));
    let mut extents = vec![wanted[0]];
    for extent in narrowest_first {
        if !extents.iter().any(|&drawn| serves(drawn, extent)) {
            extents.push(extent);
        }
    }
    let size_for = |&extent: &Extent| extents.iter().position(|&drawn| serves(drawn, extent)).unwrap_or(0);
    (wanted.iter().map(size_for).collect(), extents)
}

fn versions(lesson: &Lesson, texts: &Arc<LessonText>, pane: Pane, extent: Extent) -> Vec<PaneVersion> {
    let version = |language: Option<String>, texts: &Arc<LessonText>| PaneVersion {
        language,
        drawing: (pane.kind().measure)(texts, lesson.palette().by_variable(), extent),
    };
    let languages = texts.run.languages();
    match pane {
        Pane::Caption => Vec::new(),
        _ if languages.is_empty() || !pane.kind().shows_code => vec![version(None, texts)],
        _ => languages
            .into_iter()
            .map(|code| version(Some(code.to_string()), &Arc::new(texts.with_code(code))))
            .collect(),
    }
}

/// An element for each pane that is drawn, and a checkbox for each pane.
pub fn pane_markup(lesson: &Lesson) -> [(&'static str, String); 2] {
    let label = |name: &str| escaped(&lesson.look.words.say(&format!("page.{name}"), &[]));
    let empty_svg = |name: &str| {
        format!(
            r#"<svg id="{name}" preserveAspectRatio="xMidYMin" role="group" aria-label="{}"></svg>"#,
            label(name)
        )
    };
    let element = |pane: &Pane| {
        let name = pane.name();
        let pictures = match pane {
            // The pegs' buttons lie over the board.
            Pane::Board => empty_svg(name) + &empty_svg("pegs"),
            _ => empty_svg(name),
        };
        let tells = if pane.kind().shows_the_future { " data-tells" } else { "" };
        format!(r#"<div class="pane" id="{name}-box" data-shows="{name}"{tells}>{pictures}</div>"#)
    };
    let checkbox = |pane: &Pane| {
        format!(r#"<label><input id="show-{pane}" type="checkbox"> {}</label>"#, label(pane.name()))
    };
    let offered = lesson.offered_panes();
    let panes = offered.iter().filter(|&&pane| pane != Pane::Caption).map(element).collect();
    [("panes", panes), ("pane_checkboxes", offered.iter().map(checkbox).collect())]
}
