//! The scenes that settings ask for: their own, or the explanation that comes with the program.

use super::Settings;
#[cfg(feature = "lesson-files")]
use crate::error::require;
use crate::{Explanation, Lesson, Look, Result};

#[cfg(feature = "lesson-files")]
const EXPLANATION: &str = include_str!("explanation.toml");
/// How the keys start of the words that an explanation may show or say.
#[cfg(feature = "lesson-files")]
const WORDS_IN_SCENES: [&str; 12] = [
    "language",
    "scenes.",
    "voice.",
    "role.",
    "stack.",
    "tree.",
    "board.",
    "count.",
    "duration.",
    "plot.axis.",
    "player.",
    "page.",
];
/// With fewer, a flight has no three flights inside it. With more, the whole run cannot be followed.
#[cfg(feature = "lesson-files")]
const EXPLAINED_DISKS: std::ops::RangeInclusive<u8> = 3..=7;

impl Settings {
    /// The explanation that their scenes make or, if they have none, the one of the classic puzzle.
    /// That one needs the feature `lesson-files`.
    ///
    /// ```
    /// use hanoi_lab::*;
    /// let explanation = Settings { code: Some(Language::Python), ..Settings::default() }.explanation()?;
    /// assert!((180.0..300.0).contains(&explanation.film().seconds()));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn explanation(&self) -> Result<Explanation> {
        self.explain(&self.run()?.with(Look { notes: Vec::new(), panes: None, ..self.look() })?)
    }

    pub(crate) fn explain(&self, lesson: &Lesson) -> Result<Explanation> {
        #[cfg(feature = "lesson-files")]
        if self.scenes.is_empty() {
            let (run, puzzle) = (lesson.run(), lesson.run().puzzle());
            let is_classic = puzzle.start().is_classic() && puzzle.tower_ends().is_some();
            require!(
                is_classic && run.has_listings() && run.form() == crate::run::Form::Recursion,
                "the ready explanation is of the classic puzzle, solved by recursion; for anything else, write scenes of your own; `hanoi lesson --explain` shows how"
            );
            let disks = puzzle.disks();
            require!(
                EXPLAINED_DISKS.contains(&disks),
                "the ready explanation takes 3 to 7 disks, not {disks}; it shows 1, 2 and 64 on the way"
            );
            return lesson.explain(&Settings::from_toml(EXPLANATION)?.scenes);
        }
        lesson.explain(&self.scenes)
    }

    /// The text of the lesson file that holds the explanation of the classic puzzle.
    #[cfg(feature = "lesson-files")]
    pub fn explanation_starter() -> String {
        let is_shown = |key: &&str| WORDS_IN_SCENES.iter().any(|start| key.starts_with(start));
        let heading =
            "\n# The words round the scenes. To translate one, remove the # in front of it.\n[words]\n";
        format!("{EXPLANATION}{heading}{}", super::file::as_comments(crate::Words::keys().filter(is_shown)))
    }
}
