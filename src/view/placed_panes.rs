//! Panes that are measured for their places, and ready to draw any moment.

use std::sync::Arc;

use super::drawing::theme::Palette;
use super::layers::{Item, PaneDrawing};
use super::layout::Place;
use super::lesson_text::LessonText;
use crate::run::Moment;

pub struct PlacedPanes(pub Vec<(Place, PaneDrawing)>);

impl PlacedPanes {
    pub fn new(texts: &Arc<LessonText>, palette: Palette, places: Vec<Place>) -> PlacedPanes {
        let measured = |place: Place| (place, (place.pane.kind().measure)(texts, palette, place.extent));
        PlacedPanes(places.into_iter().map(measured).collect())
    }

    /// The items of each pane.
    pub fn items(&self, moment: &Moment) -> Vec<Vec<Item>> {
        self.0.iter().map(|(_, pane)| pane.items(moment)).collect()
    }

    /// The panes, with these items in them.
    pub fn draw(&self, items: &[Vec<Item>]) -> String {
        let mut drawing = String::with_capacity(1 << 15);
        for ((place, pane), items) in self.0.iter().zip(items) {
            drawing += &format!("\n<g data-pane=\"{}\" transform=\"{}\">", place.pane, place.transform());
            items.iter().for_each(|item| pane.shapes.write(item, &mut drawing));
            drawing += "</g>";
        }
        drawing
    }
}
