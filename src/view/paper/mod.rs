//! Sheets of paper, and handouts with several frames on each.

mod worksheet;

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::choice::choose;
use crate::error::{Limit, Remedy, require};
use crate::run::Part;
use crate::view::Pane;
use crate::view::drawing::picture::Sheet;
use crate::view::drawing::shapes::centred;
use crate::view::drawing::template::markup;
use crate::view::layout::Extent;
use crate::view::{Lesson, Look, Picture, Theme};

/// Clear of what printers cannot reach.
pub const EDGE: f64 = 44.0;

/// A size of paper.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    /// Every paper size, in order.
    pub const ALL: &[Paper] = strum::VariantArray::VARIANTS;

    /// The name that users type.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl std::str::FromStr for Paper {
    type Err = crate::Error;

    fn from_str(text: &str) -> crate::Result<Paper> {
        choose("paper size", Paper::ALL, text)
    }
}

impl Paper {
    /// At 96 pixels to the inch, as in SVG.
    pub(super) fn extent(self) -> Extent {
        match self {
            Paper::A4 => Extent { width: 794.0, height: 1123.0 },
            Paper::Letter => Extent { width: 816.0, height: 1056.0 },
        }
    }

    /// A white page with a drawing on it, and a line at its foot.
    pub(super) fn page(self, title: &str, footer: &str, drawing: String) -> Picture {
        let extent = self.extent();
        let foot = markup(centred(
            footer,
            extent.width / 2.0,
            extent.height - 28.0,
            11,
            Theme::Print.palette().muted,
        ));
        Sheet { extent, scale: 1.0, paper: "#ffffff", title, description: footer }.around(drawing + &foot)
    }
}

const PRINTED: Limit = Limit { things: "steps in one PDF", most: 2_000, remedies: &[Remedy::FewerMoves] };

impl Lesson {
    /// A page for each of up to 2,000 steps.
    pub fn slides(&self, part: Part) -> Result<impl ExactSizeIterator<Item = Picture> + use<>> {
        let numbers = part.numbers(&self.run)?;
        self.check_length(PRINTED, numbers.end() - numbers.start() + 1)?;
        Ok(self.frames(part)?.map(|(_, frame)| frame))
    }

    /// Pages with 1 to 12 frames each, in black and white unless the look has a theme.
    /// With more than 3 a page, only board and caption are shown, unless the look has panes.
    pub fn handout(
        &self,
        part: Part,
        paper: Paper,
        per_page: usize,
    ) -> Result<impl ExactSizeIterator<Item = Picture> + use<>> {
        require!((1..=12).contains(&per_page), "a handout has 1 to 12 steps a page, not {per_page}");
        let size = self.look.size;
        let (width, height) = (f64::from(size.width()), f64::from(size.height()));
        let mut frames = self.for_handout(per_page)?.slides(part)?;

        let cell = move |columns: usize| Extent {
            width: (paper.extent().width - 2.0 * EDGE) / columns as f64,
            height: (paper.extent().height - 2.0 * EDGE) / per_page.div_ceil(columns) as f64,
        };
        let scale = move |columns| 0.96 * (cell(columns).width / width).min(cell(columns).height / height);
        let columns = if scale(2) > scale(1) { 2 } else { 1 };
        let (cell, scale, pages) = (cell(columns), scale(columns), frames.len().div_ceil(per_page));
        let title = crate::view::lesson_text::LessonText::new(self).title;
        Ok((0..pages).map(move |page| {
            let place = |(index, frame): (usize, Picture)| {
                let x = EDGE + cell.width * ((index % columns) as f64 + 0.5) - width * scale / 2.0;
                frame.placed(x, EDGE + cell.height * (index / columns) as f64, scale)
            };
            let drawing = frames.by_ref().take(per_page).enumerate().map(place).collect();
            paper.page(&title, &format!("{} / {pages}", page + 1), drawing)
        }))
    }

    /// With the theme and the panes that a handout has, where the look leaves them open.
    pub(crate) fn for_handout(&self, per_page: usize) -> Result<Lesson> {
        let few = (per_page > 3 && self.run.has_board()).then(|| vec![Pane::Board, Pane::Caption]);
        let (theme, panes) = (self.look.theme.or(Some(Theme::Print)), self.look.panes.clone().or(few));
        self.run.with(Look { theme, panes, ..self.look.clone() })
    }
}
