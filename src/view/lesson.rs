//! A run together with its look, and the pictures that it gives.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::Result;
use crate::error::{Limit, Remedy, bail, require};
use crate::run::{Moment, Part, Run, Step, Stops};
use crate::view::Pane;
use crate::view::drawing::picture::Sheet;
use crate::view::drawing::shapes::translated;
use crate::view::drawing::template::printable;
use crate::view::drawing::theme::Palette;
use crate::view::frame::FrameRenderer;
use crate::view::layout::{Extent, natural};
use crate::view::lesson_text::LessonText;
use crate::view::panes::Suitability;
use crate::view::{Look, Picture, TreeOptions};

const FRAMES: Limit =
    Limit { things: "frames", most: 100_000, remedies: &[Remedy::FewerMoves, Remedy::MakePage] };

/// A run and the way to show it.
///
/// ```
/// use hanoi_lab::*;
/// let lesson = solve(3)?.with(Look { code: Language::Python, theme: Some(Theme::Dark), ..Look::default() })?;
/// assert!(lesson.frame(4)?.svg().contains("Disk 3 moves from A to C"));
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Lesson {
    pub(crate) run: Run,
    pub(crate) look: Look,
}

impl From<Run> for Lesson {
    fn from(run: Run) -> Lesson {
        Lesson { run, look: Look::default() }
    }
}

impl Run {
    /// A lesson with a look of your own.
    pub fn with(&self, mut look: Look) -> Result<Lesson> {
        // A line break in a name would end the headline of a caption.
        look.peg_names = look.peg_names.iter().map(|name| printable(name).into()).collect();
        look.check(self)?;
        let lesson = Lesson { run: self.clone(), look };
        let (languages, code) = (self.languages(), lesson.look.code);
        let names = |names: Vec<&str>| names.join(", ");
        require!(
            languages.is_empty() || languages.contains(&code),
            "this solver has no {code} listing; choose from {}",
            names(languages.iter().map(|language| language.name()).collect())
        );
        require!(!lesson.panes().is_empty(), "a frame needs at least one pane");
        for pane in lesson.panes() {
            if let Suitability::Needs(need) = (pane.kind().suits)(self) {
                let offered = names(lesson.offered_panes().iter().map(|pane| pane.name()).collect());
                bail!("this lesson has no {pane} pane (that needs {need}); choose from {offered}");
            }
        }
        Ok(lesson)
    }

    /// The frame just after a move, with all its panes. Move 0 is the start.
    ///
    /// ```
    /// let picture = hanoi_lab::solve(4)?.frame(6)?;
    /// assert!(picture.svg().contains("Move 6 of 15"));
    /// # Ok::<(), hanoi_lab::Error>(())
    /// ```
    pub fn frame(&self, after_move: u128) -> Result<Picture> {
        Lesson::from(self.clone()).frame(after_move)
    }

    /// The recursion tree, folded where it would be too big to read.
    ///
    /// ```
    /// assert!(hanoi_lab::solve(3)?.tree().svg().contains("2: A→B"));
    /// # Ok::<(), hanoi_lab::Error>(())
    /// ```
    pub fn tree(&self) -> Picture {
        Lesson::from(self.clone()).tree()
    }
}

impl Lesson {
    /// The run that it shows.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// How it looks.
    pub fn look(&self) -> &Look {
        &self.look
    }

    /// The frame just after a move. Move 0 is the start.
    pub fn frame(&self, after_move: u128) -> Result<Picture> {
        Ok(FrameRenderer::new(self, Step::Move).frame(&self.run.after_move(after_move)?))
    }

    /// The frame at any line of code. See [`Run::at_step`].
    pub fn frame_at_step(&self, step: u128) -> Result<Picture> {
        Ok(FrameRenderer::new(self, Step::Line).frame(&self.run.at_step(step)?))
    }

    /// One pane alone, at a moment of this lesson's run.
    pub fn pane(&self, pane: Pane, moment: &Moment) -> Result<Picture> {
        const BORDER: f64 = 10.0;
        require!(moment.run == self.run, "that moment belongs to another run");
        self.run.with(Look { panes: Some(vec![pane]), ..self.look.clone() })?;
        let (texts, palette, inner) =
            (Arc::new(LessonText::new(self)), self.palette(), natural(pane, &self.run));
        let drawing = translated(BORDER, BORDER, (pane.kind().measure)(&texts, palette, inner).draw(moment));
        let extent = Extent { width: inner.width + 2.0 * BORDER, height: inner.height + 2.0 * BORDER };
        let description = &texts.describe_moment(moment);
        Ok(Sheet { extent, scale: 1.0, paper: palette.paper, title: &texts.title, description }
            .around(drawing))
    }

    /// The frames of a part, each drawn when it is asked for. There may be 100,000.
    ///
    /// ```
    /// use hanoi_lab::*;
    /// assert_eq!(Lesson::from(solve(3)?).frames(Part::default())?.count(), 8);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn frames(&self, part: Part) -> Result<Frames> {
        let stops = part.stops(&self.run)?;
        self.check_length(FRAMES, stops.count())?;
        Ok(Frames { renderer: FrameRenderer::new(self, part.step), numbers: stops.numbers.clone(), stops })
    }

    /// The recursion tree, folded where it would be too big to read.
    pub fn tree(&self) -> Picture {
        self.tree_with(TreeOptions::default()).expect("the default options suit every run")
    }

    /// With no board, there are no moves to choose fewer of.
    pub(crate) fn check_length(&self, limit: Limit, steps: u128) -> Result<()> {
        let remedies =
            if self.run.has_board() { limit.remedies } else { &[Remedy::SmallerInput, Remedy::MakePage] };
        Limit { remedies, ..limit }.check(steps)
    }

    pub(crate) fn palette(&self) -> Palette {
        self.look.theme.unwrap_or_default().palette()
    }

    /// The panes that are shown.
    pub(crate) fn panes(&self) -> Vec<Pane> {
        self.look.panes.clone().unwrap_or_else(|| self.usual_panes())
    }

    pub(crate) fn usual_panes(&self) -> Vec<Pane> {
        self.panes_where(|suitability| suitability == Suitability::Usual)
    }

    /// The panes that could be shown.
    pub(crate) fn offered_panes(&self) -> Vec<Pane> {
        self.panes_where(|suitability| !matches!(suitability, Suitability::Needs(_)))
    }

    fn panes_where(&self, is_wanted: impl Fn(Suitability) -> bool) -> Vec<Pane> {
        Pane::ALL.iter().copied().filter(|pane| is_wanted((pane.kind().suits)(&self.run))).collect()
    }
}

/// An iterator over frames, each with its move or step number. See [`Lesson::frames`].
pub struct Frames {
    renderer: FrameRenderer,
    stops: Stops,
    pub(crate) numbers: RangeInclusive<u128>,
}

impl Frames {
    /// The frame with one of the numbers.
    pub(crate) fn draw(&self, number: u128) -> Picture {
        self.renderer.frame(&self.stops.moment(number))
    }
}

impl Iterator for Frames {
    type Item = (u128, Picture);

    fn next(&mut self) -> Option<(u128, Picture)> {
        self.numbers.next().map(|number| (number, self.draw(number)))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.numbers.size_hint()
    }
}

impl ExactSizeIterator for Frames {}
