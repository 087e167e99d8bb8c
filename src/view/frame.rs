//! A lesson's frames: a title and the progress, above panes that are ready to draw any moment.

use std::sync::Arc;

use svg::node::element::{Circle, Group};

use super::drawing::picture::Sheet;
use super::drawing::shapes::{self, rect, translated};
use super::drawing::template::markup;
use super::drawing::text;
use super::drawing::theme::Palette;
use super::layers::Item;
use super::layout::{Extent, Layout, MARGIN, Outline, TITLE_BASELINE};
use super::lesson_text::LessonText;
use super::placed_panes::PlacedPanes;
use super::{Lesson, Picture, Size};
use crate::bidi::in_own_direction;
use crate::run::{Moment, Step};

/// Above and below the panes.
const HEADER: f64 = 62.0;
const FOOTER: f64 = 38.0;
const TITLE_SIZE: f64 = 27.0;
const PROGRESS_SIZE: f64 = 20.0;
/// As a share of the width.
const WIDEST_PROGRESS: f64 = 0.58;
/// From the timeline's top to the frame's bottom.
const TIMELINE_FOOT: f64 = 20.0;
const TIMELINE_HEIGHT: f64 = 5.0;
const KNOB_RADIUS: f64 = 7.0;

/// A frame's size in its own units. Its size in pixels only scales them.
#[derive(Clone, Copy)]
pub struct Frame {
    #[cfg_attr(not(feature = "films"), expect(dead_code))]
    pub size: Size,
    pub extent: Extent,
    /// Pixels for each unit.
    pub scale: f64,
    pub outline: Outline,
    pub palette: Palette,
}

impl Frame {
    /// With the outline that fills most of the size.
    pub fn new(size: Size, palette: Palette) -> Frame {
        let pixels = Extent { width: size.width().into(), height: size.height().into() };
        let with_outline = |outline: Outline| {
            let room = outline.usual_room();
            let usual = Extent { width: room.width + 2.0 * MARGIN, height: room.height + HEADER + FOOTER };
            let scale = usual.scale_within(pixels);
            let extent = Extent { width: pixels.width / scale, height: pixels.height / scale };
            (usual.width * usual.height * scale * scale, Frame { size, extent, scale, outline, palette })
        };
        let frames = Outline::ALL.into_iter().map(with_outline);
        frames.max_by(|one, other| one.0.total_cmp(&other.0)).expect("there are outlines").1
    }

    /// What the panes have to themselves.
    pub fn room(&self) -> Extent {
        Extent { width: self.extent.width - 2.0 * MARGIN, height: self.extent.height - HEADER - FOOTER }
    }

    /// A drawing of that room, in its place.
    pub fn in_room(drawing: String) -> String {
        translated(MARGIN, HEADER, drawing)
    }

    /// The title, and the progress beside it. They are sized for the longest progress, and so keep still.
    pub fn heading(&self, title: &str, progress: &str, longest_progress: &str) -> String {
        let (width, palette) = (self.room().width, self.palette);
        let progress_size = text::size_to_fit(longest_progress, width * WIDEST_PROGRESS, PROGRESS_SIZE);
        let title_room = width - text::width(longest_progress, progress_size) - PROGRESS_SIZE;
        let title_size = text::size_to_fit(title, title_room / text::BOLD, TITLE_SIZE);
        let [title, progress] = [title, progress].map(in_own_direction);
        let title = shapes::text(&title, MARGIN, TITLE_BASELINE, title_size, palette.ink);
        let progress = shapes::text(&progress, MARGIN + width, TITLE_BASELINE, progress_size, palette.muted);
        markup(title.set("class", "heading").set("font-weight", "bold"))
            + &markup(progress.set("text-anchor", "end"))
    }

    /// A bar along the bottom, with its knob at a share of the way.
    pub fn timeline(&self, share_done: f64) -> String {
        let (width, palette) = (self.room().width, self.palette);
        let (top, radius) = (self.extent.height - TIMELINE_FOOT, TIMELINE_HEIGHT / 2.0);
        let length = text::tenths(share_done * width);
        let knob = Circle::new().set("cx", MARGIN + length).set("cy", top + radius).set("r", KNOB_RADIUS);
        let bar = |length: f64, colour: &str| {
            rect(MARGIN, top, length, TIMELINE_HEIGHT).set("rx", radius).set("fill", colour)
        };
        let timeline = Group::new().set("class", "timeline").add(bar(width, palette.faint));
        markup(timeline.add(bar(length, palette.ink)).add(knob.set("fill", palette.ink)))
    }

    /// A drawing as a picture of the frame's size.
    pub fn picture(&self, title: &str, description: &str, drawing: String) -> Picture {
        Sheet { extent: self.extent, scale: self.scale, paper: self.palette.paper, title, description }
            .around(drawing)
    }

    /// A drawing as an SVG of the frame's size, to be laid over a frame.
    #[cfg(feature = "films")]
    pub fn without_paper(&self, drawing: String) -> Picture {
        Frame { palette: Palette { paper: "none", ..self.palette }, ..*self }.picture("", "", drawing)
    }
}

pub struct FrameRenderer {
    pub texts: Arc<LessonText>,
    pub frame: Frame,
    pub panes: PlacedPanes,
    longest_progress: String,
}

impl FrameRenderer {
    pub fn new(lesson: &Lesson, step: Step) -> FrameRenderer {
        let (texts, frame) = (
            Arc::new(LessonText::new(lesson).stepping(step)),
            Frame::new(lesson.look.size, lesson.palette()),
        );
        let (_, places) = Layout::new(&texts, &lesson.panes(), frame.outline).within(frame.room());
        let panes = PlacedPanes::new(&texts, frame.palette, places);
        FrameRenderer { longest_progress: texts.progress(&lesson.run.end()), texts, frame, panes }
    }

    pub fn frame(&self, moment: &Moment) -> Picture {
        self.picture(moment, self.drawing(moment, &self.panes.items(moment)) + &self.timeline(moment))
    }

    /// A frame without the timeline, which on a slide would look like a control.
    pub fn slide(&self, moment: &Moment) -> Picture {
        self.picture(moment, self.drawing(moment, &self.panes.items(moment)))
    }

    fn picture(&self, moment: &Moment, drawing: String) -> Picture {
        self.frame
            .picture(&self.texts.title, &self.texts.describe_moment(moment), drawing)
            .in_language_of(&self.texts.look.words)
    }

    /// The heading, and the panes with these items in them.
    pub fn drawing(&self, moment: &Moment, items: &[Vec<Item>]) -> String {
        let heading =
            self.frame.heading(&self.texts.title, &self.texts.progress(moment), &self.longest_progress);
        heading + &Frame::in_room(self.panes.draw(items))
    }

    pub fn timeline(&self, moment: &Moment) -> String {
        let run = &self.texts.run;
        self.frame.timeline(match run.recorded_moves() {
            0 => moment.step() as f64 / run.last_step().max(1) as f64,
            count => moment.moves_made() as f64 / count as f64,
        })
    }
}
