//! `hanoi export`

use std::path::{Path, PathBuf};

use super::options::{FrameOptions, PuzzleOptions, one_of, overlay, refuse};
use super::output_file::OutputFile;
use super::terminal::with_progress;
use crate::error::require;
use crate::export::files::choose_format;
use crate::{Format, Paper, Result, Settings, save_pdf};

/// Make a walkthrough of the solution: a page, a film, slides or a handout
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi export 4 --open                     lesson.html, shown in your browser
  hanoi export 3 --code python --step line  follow Python code, line by line
  hanoi export 3 --quiz                     a page that asks before it shows
  hanoi export 64 -o legend.html            as small and quick as 3 disks
  hanoi export 4 -o lesson.gif              a film; .mp4 and .webm need ffmpeg
  hanoi export 3 -o slides.pdf              one step a page
  hanoi export 3 -o handout.pdf --paper a4  several steps a page, in black and white

Without DISKS there are 4. A film may have 5,000 steps, and a PDF 2,000.")]
pub struct Export {
    /// The file: .html, .gif, .mp4, .webm, .svg (animated) or .pdf [default: lesson.html]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Show the result
    #[arg(long)]
    open: bool,
    /// Open the page in predict mode
    #[arg(long)]
    quiz: bool,
    /// Make the PDF a handout, on this paper [default: a4]
    #[arg(long, value_parser = one_of::<Paper>(), ignore_case = true)]
    paper: Option<Paper>,
    /// Make the PDF a handout, with 1 to 12 steps a page [default: 3]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    /// Make the PDF slides, even if the lesson file asks for a handout
    #[arg(long, conflicts_with_all = ["paper", "per_page"])]
    slides: bool,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    look: FrameOptions,
    /// The pace of a page or a film [default: 2]
    #[arg(long, value_name = "SECONDS", help_heading = "Look", allow_negative_numbers = true)]
    seconds_per_move: Option<f64>,
}

const USUAL_PER_PAGE: usize = 3;
const FORMATS: &[Format] = &[Format::Html, Format::Gif, Format::Mp4, Format::Webm, Format::Svg, Format::Pdf];

impl Export {
    pub fn run(self) -> Result<()> {
        let output = OutputFile::choose(self.output.as_deref(), "lesson.html", &self.puzzle)?;
        require!(
            Format::of(&output.path) != Some(Format::Png),
            "cannot tell what to write in {}: end its name with .gif for a film; \
             for PNG pictures, use `hanoi frames --format png`",
            output.path.display()
        );
        let format = choose_format(&output.path, FORMATS)?;
        self.refuse_unused_options(format)?;
        let mut settings = self.look.over(match format {
            Format::Html => self.puzzle.settings_with_any_seed()?,
            _ => self.puzzle.settings()?,
        });
        overlay!(settings, self: seconds_per_move, paper, per_page);
        let what = match format {
            Format::Html => self.write_page(&settings, &output.path)?,
            Format::Pdf => self.write_pdf(&settings, &output.path)?,
            _ => self.write_film(&settings, &output.path)?,
        };
        output.finish(what, self.open)
    }

    fn refuse_unused_options(&self, format: Format) -> Result<()> {
        if format == Format::Html {
            refuse("--size", self.look.size.is_some(), "a page fits its window; leave it out")?;
        } else {
            require!(!self.quiz, "--quiz needs a page; end the file's name with .html");
        }
        if format == Format::Pdf {
            let reason = "a PDF does not play; leave it out, or write a page or a film";
            refuse("--seconds-per-move", self.seconds_per_move.is_some(), reason)
        } else {
            let reason = "a handout is a PDF; end the file's name with .pdf";
            refuse("--paper", self.paper.is_some(), reason)?;
            refuse("--per-page", self.per_page.is_some(), reason)?;
            refuse("--slides", self.slides, "slides are a PDF; end the file's name with .pdf")
        }
    }

    fn write_page(&self, settings: &Settings, path: &Path) -> Result<&'static str> {
        let (lesson, part) = (settings.lesson()?, settings.part());
        if self.quiz || settings.quiz == Some(true) {
            lesson.quiz(part)?.save(path)?;
            return Ok("the quiz");
        }
        lesson.walkthrough(part)?.save(path)?;
        Ok("the walkthrough")
    }

    fn write_film(&self, settings: &Settings, path: &Path) -> Result<&'static str> {
        let lesson = settings.lesson()?;
        self.look.refuse_unseen_code(&lesson)?;
        with_progress("frames", |progress| lesson.film(settings.part())?.save(path, progress))?;
        Ok("the film")
    }

    fn write_pdf(&self, settings: &Settings, path: &Path) -> Result<&'static str> {
        let (lesson, part) = (settings.lesson()?, settings.part());
        if self.slides || (settings.paper.is_none() && settings.per_page.is_none()) {
            self.look.refuse_unseen_code(&lesson)?;
            let slides = lesson.slides(part)?;
            with_progress("slides", |progress| save_pdf(path, slides, progress))?;
            return Ok("the slides");
        }
        let per_page = settings.per_page.unwrap_or(USUAL_PER_PAGE);
        let pages = lesson.handout(part, settings.paper.unwrap_or_default(), per_page)?;
        self.look.refuse_unseen_code(&lesson.for_handout(per_page)?)?;
        with_progress("pages", |progress| save_pdf(path, pages, progress))?;
        Ok("the handout")
    }
}
