//! A lesson's panes, measured and ready to draw any moment.

use std::fmt::Write;

use svg::node::element::{Circle, Group};

use crate::numbers::grouped;
use crate::run::Moment;
use crate::view::Pane;
use crate::view::drawing::picture::Sheet;
use crate::view::drawing::shapes::{self, rect};
use crate::view::drawing::template::{SvgTemplate, fill};
use crate::view::drawing::text;
use crate::view::drawing::theme::Palette;
use crate::view::layout::{Extent, Layout, MARGIN, Place};
use crate::view::lesson_text::LessonText;
use crate::view::panes::board::BoardPane;
use crate::view::panes::caption::CaptionPane;
use crate::view::panes::code::CodePane;
use crate::view::panes::counter::CounterPane;
use crate::view::panes::graph::GraphPane;
use crate::view::panes::stack::StackPane;
use crate::view::panes::tree::TreePane;
use crate::view::{Lesson, Picture};

/// One pane, built for a certain size.
#[derive(serde::Serialize)]
#[serde(untagged)]
pub enum View {
    Board(Box<BoardPane>),
    #[serde(skip)]
    Caption(CaptionPane),
    Code(CodePane),
    Stack(Box<StackPane>),
    Tree(Box<TreePane>),
    Counter(Box<CounterPane>),
    Graph(Box<GraphPane>),
}

impl View {
    pub fn new(pane: Pane, texts: &LessonText, palette: Palette, extent: Extent) -> View {
        match pane {
            Pane::Board => View::Board(BoardPane::new(texts, palette, extent).into()),
            Pane::Caption => View::Caption(CaptionPane::new(palette, extent)),
            Pane::Code => View::Code(CodePane::new(&texts.run, texts.look.code, palette, extent)),
            Pane::Stack => View::Stack(StackPane::new(texts, palette, extent).into()),
            Pane::Counter => View::Counter(CounterPane::new(texts, palette, extent).into()),
            Pane::Graph => View::Graph(GraphPane::new(texts, palette, extent).into()),
            Pane::Tree => View::Tree(TreePane::new(texts, palette, extent).into()),
        }
    }

    pub fn draw(&self, texts: &LessonText, moment: &Moment, out: &mut String) {
        match self {
            View::Board(board) => board.draw(texts, moment, out),
            View::Caption(caption) => caption.draw(&texts.caption(moment), out),
            View::Code(code) => code.draw(moment, out),
            View::Stack(stack) => stack.draw(texts, moment, out),
            View::Counter(counter) => counter.draw(moment, out),
            View::Graph(graph) => graph.draw(Some(moment.board()), out),
            View::Tree(tree) => _ = tree.draw(texts, Some(moment), out),
        }
    }
}

pub struct FrameRenderer {
    pub texts: LessonText,
    pub layout: Layout,
    pub views: Vec<(Place, View)>,
    pub palette: Palette,
    /// The title, the progress and the timeline.
    border: SvgTemplate,
}

impl FrameRenderer {
    pub fn new(lesson: &Lesson) -> FrameRenderer {
        let (texts, palette) = (LessonText::new(lesson), lesson.palette());
        let layout = Layout::new(&lesson.panes(), lesson.look.size, &lesson.run);
        let views = layout
            .places
            .iter()
            .map(|&place| (place, View::new(place.pane, &texts, palette, place.extent)))
            .collect();
        FrameRenderer { border: border(&texts, palette, layout.extent), texts, layout, views, palette }
    }

    pub fn frame(&self, moment: &Moment) -> Picture {
        self.picture(moment, self.drawing(moment, |view, out| view.draw(&self.texts, moment, out)))
    }

    /// The inside of a frame, with each pane drawn by `draw` in that pane's own units.
    pub fn drawing(&self, moment: &Moment, draw: impl Fn(&View, &mut String)) -> String {
        let texts = &self.texts;
        let mut out = String::with_capacity(1 << 15);
        let done = match texts.run.recorded_moves() {
            0 => moment.step() as f64 / texts.run.last_step().max(1) as f64,
            count => moment.moves_made() as f64 / count as f64,
        };
        let length = done * (self.layout.extent.width - 2.0 * MARGIN);
        fill!(
            &mut out,
            self.border,
            title = &texts.title,
            progress = &texts.progress(moment),
            length = length,
            knob = MARGIN + length
        );
        for (place, view) in &self.views {
            _ = write!(out, "\n<g data-pane=\"{}\" transform=\"{}\">", place.pane, place.transform());
            draw(view, &mut out);
            out.push_str("</g>");
        }
        out
    }

    /// A drawing as an SVG of the frame's size, to be laid over a frame.
    #[cfg(feature = "films")]
    pub fn without_paper(&self, drawing: &str) -> String {
        let sheet = Sheet {
            extent: self.layout.extent,
            scale: self.layout.scale,
            paper: "none",
            title: "",
            description: "",
        };
        sheet.around(drawing.into()).svg().into()
    }

    /// A drawing of a moment as a picture of the frame's size.
    pub fn picture(&self, moment: &Moment, drawing: String) -> Picture {
        let (title, description) = (&self.texts.title, &describe(&self.texts, moment));
        Sheet {
            extent: self.layout.extent,
            scale: self.layout.scale,
            paper: self.palette.paper,
            title,
            description,
        }
        .around(drawing)
    }
}

/// A moment in words.
pub fn describe(texts: &LessonText, moment: &Moment) -> String {
    let board = if texts.run.has_board() { texts.describe(&moment.board()) } else { String::new() };
    format!("{}. {} {board}", texts.progress(moment), texts.caption(moment))
}

fn border(texts: &LessonText, palette: Palette, extent: Extent) -> SvgTemplate {
    let width = extent.width - 2.0 * MARGIN;
    let last = grouped(texts.run.last_step().max(texts.run.recorded_moves()));
    let key = if texts.run.has_board() { "progress.move" } else { "progress.step" };
    let longest = texts.say(key, &["number", "total", "step", "steps"].map(|name| (name, last.as_str())));
    let progress_size = text::size_to_fit(&longest, width * 0.58, 20.0);
    let title_size = text::size_to_fit(
        &texts.title,
        (width - text::width(&longest, progress_size) - 20.0) / text::BOLD,
        27.0,
    );
    let y = extent.height - 16.0;
    SvgTemplate::new(
        Group::new()
            .add(shapes::text("{title}", MARGIN, 42, title_size, palette.ink).set("font-weight", "bold"))
            .add(
                shapes::text("{progress}", MARGIN + width, 42, progress_size, palette.muted)
                    .set("text-anchor", "end"),
            )
            .add(rect(MARGIN, y, width, 5).set("rx", 2.5).set("fill", palette.faint))
            .add(rect(MARGIN, y, "{length}", 5).set("rx", 2.5).set("fill", palette.ink))
            .add(Circle::new().set("cx", "{knob}").set("cy", y + 2.5).set("r", 7).set("fill", palette.ink)),
    )
}
