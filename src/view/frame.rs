//! A lesson's panes, measured and ready to draw any moment.

use std::sync::Arc;

use svg::node::element::{Circle, Group};

use super::drawing::picture::Sheet;
use super::drawing::shapes::{self, rect};
use super::drawing::text;
use super::drawing::theme::Palette;
use super::layers::{Item, PaneDrawing, Shape, Shapes};
use super::layout::{Extent, Layout, MARGIN, Place, TITLE_BASELINE};
use super::lesson_text::LessonText;
use super::{Lesson, Picture};
use crate::bidi::in_direction_of;
use crate::run::Moment;

const TITLE_SIZE: f64 = 27.0;
const PROGRESS_SIZE: f64 = 20.0;
/// As a share of the width.
const WIDEST_PROGRESS: f64 = 0.58;
/// From the timeline's top to the frame's bottom.
const TIMELINE_FOOT: f64 = 16.0;
const TIMELINE_HEIGHT: f64 = 5.0;
const KNOB_RADIUS: f64 = 7.0;

pub struct FrameRenderer {
    pub texts: Arc<LessonText>,
    pub layout: Layout,
    /// One for each of the layout's places.
    pub panes: Vec<PaneDrawing>,
    pub palette: Palette,
    border_shapes: Shapes,
    /// The title, the progress and the timeline.
    border: Shape,
}

impl FrameRenderer {
    pub fn new(lesson: &Lesson) -> FrameRenderer {
        let (texts, palette) = (Arc::new(LessonText::new(lesson)), lesson.palette());
        let layout = Layout::new(&lesson.panes(), lesson.look.size, &lesson.run);
        let measure = |place: &Place| (place.pane.kind().measure)(&texts, palette, place.extent);
        let panes = layout.places.iter().map(measure).collect();
        let mut border_shapes = Shapes::default();
        let border = border_shapes.add(border(&texts, palette, layout.extent));
        FrameRenderer { texts, layout, panes, palette, border_shapes, border }
    }

    pub fn frame(&self, moment: &Moment) -> Picture {
        self.picture(moment, self.drawing(moment, &self.items(moment)))
    }

    /// The items of each pane.
    pub fn items(&self, moment: &Moment) -> Vec<Vec<Item>> {
        self.panes.iter().map(|pane| pane.items(moment)).collect()
    }

    /// The inside of a frame, with these items in its panes.
    pub fn drawing(&self, moment: &Moment, items: &[Vec<Item>]) -> String {
        let mut drawing = String::with_capacity(1 << 15);
        self.border_shapes.write(&self.border_at(moment), &mut drawing);
        for ((place, pane), items) in self.layout.places.iter().zip(&self.panes).zip(items) {
            drawing += &format!("\n<g data-pane=\"{}\" transform=\"{}\">", place.pane, place.transform());
            items.iter().for_each(|item| pane.shapes.write(item, &mut drawing));
            drawing += "</g>";
        }
        drawing
    }

    fn border_at(&self, moment: &Moment) -> Item {
        let run = &self.texts.run;
        let share_done = match run.recorded_moves() {
            0 => moment.step() as f64 / run.last_step().max(1) as f64,
            count => moment.moves_made() as f64 / count as f64,
        };
        let length = share_done * (self.layout.extent.width - 2.0 * MARGIN);
        let knob = self.border.at(MARGIN + length, 0.0).with("length", length);
        let in_own_direction = |text: String| in_direction_of(&text, text.clone());
        let [title, progress] = [self.texts.title.clone(), self.texts.progress(moment)].map(in_own_direction);
        knob.with("title", title).with("progress", progress)
    }

    /// A drawing as an SVG of the frame's size, to be laid over a frame.
    #[cfg(feature = "films")]
    pub fn without_paper(&self, drawing: &str) -> String {
        self.sheet("none", "").around(drawing.into()).svg().into()
    }

    /// A drawing of a moment as a picture of the frame's size.
    pub fn picture(&self, moment: &Moment, drawing: String) -> Picture {
        self.sheet(self.palette.paper, &self.texts.describe_moment(moment)).around(drawing)
    }

    fn sheet<'a>(&'a self, paper: &'a str, description: &'a str) -> Sheet<'a> {
        Sheet {
            extent: self.layout.extent,
            scale: self.layout.scale,
            paper,
            title: &self.texts.title,
            description,
        }
    }
}

/// Its place is that of the timeline's knob.
fn border(texts: &LessonText, palette: Palette, extent: Extent) -> Group {
    let width = extent.width - 2.0 * MARGIN;
    let longest_progress = texts.progress(&texts.run.end());
    let progress_size = text::size_to_fit(&longest_progress, width * WIDEST_PROGRESS, PROGRESS_SIZE);
    let title_room = width - text::width(&longest_progress, progress_size) - PROGRESS_SIZE;
    let title_size = text::size_to_fit(&texts.title, title_room / text::BOLD, TITLE_SIZE);
    let title = shapes::text("{title}", MARGIN, TITLE_BASELINE, title_size, palette.ink);
    let progress = shapes::text("{progress}", MARGIN + width, TITLE_BASELINE, progress_size, palette.muted);

    let (top, radius) = (extent.height - TIMELINE_FOOT, TIMELINE_HEIGHT / 2.0);
    let knob = Circle::new().set("cx", "{x}").set("cy", top + radius).set("r", KNOB_RADIUS);
    Group::new()
        .add(title.set("font-weight", "bold"))
        .add(progress.set("text-anchor", "end"))
        .add(rect(MARGIN, top, width, TIMELINE_HEIGHT).set("rx", radius).set("fill", palette.faint))
        .add(rect(MARGIN, top, "{length}", TIMELINE_HEIGHT).set("rx", radius).set("fill", palette.ink))
        .add(knob.set("fill", palette.ink))
}
