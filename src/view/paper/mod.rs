//! Sheets of paper, and slides.

mod handout;
mod worksheet;

pub(crate) use handout::Grid;
use serde::{Deserialize, Serialize};
pub use worksheet::Exercise;

use crate::Result;
use crate::choice::choose;
use crate::error::{Limit, Remedy};
use crate::run::{Moment, Part};
use crate::view::drawing::picture::Sheet;
use crate::view::drawing::shapes::centred;
use crate::view::drawing::template::markup;
use crate::view::frame::FrameRenderer;
use crate::view::layout::Extent;
use crate::view::{Lesson, Picture, Theme};

/// Clear of what printers cannot reach.
pub const EDGE: f64 = 44.0;
const FOOTER_SIZE: f64 = 12.0;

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
        self.described_page(title, footer, footer, drawing)
    }

    fn described_page(self, title: &str, footer: &str, description: &str, drawing: String) -> Picture {
        let extent = self.extent();
        let foot = markup(centred(
            footer,
            extent.width / 2.0,
            extent.height - 28.0,
            FOOTER_SIZE,
            Theme::Print.palette().muted,
        ));
        Sheet { extent, scale: 1.0, paper: "#ffffff", title, description }.around(drawing + &foot)
    }
}

const PRINTED: Limit = Limit { things: "steps in one PDF", most: 2_000, remedies: &[Remedy::FewerMoves] };

impl Lesson {
    /// A page for each of up to 2,000 steps, and for any notes between them. After the last move comes the finish.
    pub fn slides(&self, part: Part) -> Result<impl ExactSizeIterator<Item = Picture> + use<>> {
        self.check_length(PRINTED, part.stops(&self.run)?.count())?;
        let renderer = FrameRenderer::new(self, part.step);
        let steps = renderer.texts.steps_shown(part)?.into_iter();
        let moments: Vec<Moment> = steps.map(|step| self.run.at_step(step)).collect::<Result<_>>()?;
        Ok(moments.into_iter().map(move |moment| renderer.slide(&moment)))
    }
}
