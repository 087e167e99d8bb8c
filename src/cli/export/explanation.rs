//! `hanoi export --explain`

use std::path::Path;

use super::{Export, save_film};
use crate::cli::options::refuse;
use crate::cli::terminal::{tell, with_progress};
use crate::error::require;
use crate::{Explanation, Format, Result, Settings, save_pdf};

const USUAL_PER_PAGE: usize = 4;

impl Export {
    pub(super) fn write_explanation(
        &self,
        mut settings: Settings,
        format: Format,
        path: &Path,
    ) -> Result<&'static str> {
        self.refuse_for_explanation(format)?;
        // A lesson file may serve for a walkthrough too.
        (settings.notes, settings.panes) = (Vec::new(), None);
        let lesson = self.subject.lesson(&mut settings)?;
        self.look.refuse_unfit_for(&lesson, settings.part())?;
        let mut explanation = settings.explain(&lesson)?;
        if let Some(voice) = &self.voice {
            tell("Narrating with piper…");
            explanation = explanation.narrated(voice)?;
        }
        match format {
            Format::Html => explanation.page()?.save(path).map(|()| "the explanation"),
            Format::Pdf => self.write_explanation_pdf(&explanation, &settings, path),
            _ => save_film(&explanation.film(), path),
        }
    }

    fn refuse_for_explanation(&self, format: Format) -> Result<()> {
        self.look.refuse_what_scenes_choose()?;
        refuse("--quiz", self.quiz, "an explanation asks its own questions; leave it out")?;
        require!(
            format != Format::Zip,
            "an explanation has no scores to report; end the file's name with .html"
        );
        refuse(
            "--seconds-per-move",
            self.seconds_per_move.is_some(),
            "an explanation's time follows its words",
        )?;
        let is_silent = matches!(format, Format::Pdf | Format::Gif | Format::Svg);
        refuse(
            "--voice",
            self.voice.is_some() && is_silent,
            "that format has no sound; write .mp4, .webm or .html",
        )
    }

    fn write_explanation_pdf(
        &self,
        explanation: &Explanation,
        settings: &Settings,
        path: &Path,
    ) -> Result<&'static str> {
        let Some(paper) = self.handout_paper(settings) else {
            with_progress("slides", |progress| save_pdf(path, explanation.slides(), progress))?;
            return Ok("the slides");
        };
        let usual = || explanation.cues_per_page(paper, settings.per_page.unwrap_or(USUAL_PER_PAGE));
        let pages = explanation.handout(paper, self.per_page.unwrap_or_else(usual))?;
        with_progress("pages", |progress| save_pdf(path, pages, progress))?;
        Ok("the handout")
    }
}
