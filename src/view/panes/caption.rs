//! The caption pane: a bold headline, and the reason under it.

use crate::view::drawing::shapes::{self, rect};
use crate::view::drawing::template::{SvgTemplate, fill, markup};
use crate::view::drawing::text;
use crate::view::drawing::theme::Palette;
use crate::view::layout::Extent;

const PADDING: f64 = 16.0;
const LINE_HEIGHT: f64 = 1.25;

pub struct CaptionPane {
    extent: Extent,
    panel: String,
    line: SvgTemplate,
}

impl CaptionPane {
    pub fn new(palette: Palette, extent: Extent) -> CaptionPane {
        CaptionPane {
            extent,
            panel: markup(rect(0, 0, extent.width, extent.height).set("rx", 10).set("fill", palette.panel)),
            line: SvgTemplate::new(
                shapes::text("{text}", PADDING, "{y}", "{size}", palette.ink).set("font-weight", "{weight}"),
            ),
        }
    }

    pub fn draw(&self, caption: &str, out: &mut String) {
        let height =
            |lines: &[(String, f64, &str)]| lines.iter().map(|(_, size, _)| size * LINE_HEIGHT).sum::<f64>();
        let mut size = 19.0;
        let mut lines = self.lines(caption, size);
        while height(&lines) > self.extent.height - 8.0 && size > 6.0 {
            size -= 1.0;
            lines = self.lines(caption, size);
        }
        out.push_str(&self.panel);
        let mut top = (self.extent.height - height(&lines)) / 2.0;
        for (line, size, weight) in &lines {
            fill!(out, self.line, text = line, y = top + size * 0.97, size = *size, weight = *weight);
            top += size * LINE_HEIGHT;
        }
    }

    /// Each line with its font size and weight.
    fn lines(&self, caption: &str, size: f64) -> Vec<(String, f64, &'static str)> {
        let room = self.extent.width - 2.0 * PADDING;
        let paragraph = |(index, words)| {
            let (size, room, weight) =
                if index == 0 { (size + 2.0, room / text::BOLD, "bold") } else { (size, room, "normal") };
            text::wrap(words, size, room).into_iter().map(move |line| (line, size, weight))
        };
        caption.lines().enumerate().flat_map(paragraph).collect()
    }
}
