//! `hanoi export`

use std::path::PathBuf;

use super::options::{FrameOptions, PuzzleOptions, one_of, overlay};
use super::output_file::OutputFile;
use super::terminal::with_progress;
use crate::error::require;
use crate::export::files::{extension, unknown_format};
use crate::{Paper, Result, save_pdf};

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
    #[arg(long, value_parser = one_of!(Paper), ignore_case = true)]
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
    /// The pace [default: 2]
    #[arg(long, value_name = "SECONDS", help_heading = "Look", allow_negative_numbers = true)]
    seconds_per_move: Option<f64>,
}

impl Export {
    pub fn run(self) -> Result<()> {
        let output = OutputFile::choose(self.output.as_deref(), "lesson.html", &self.puzzle)?;
        let mut settings = self.look.over(self.puzzle.settings()?);
        overlay!(settings, self: seconds_per_move, paper, per_page);
        let (lesson, part, path) = (settings.lesson()?, settings.part(), &output.path);
        let format = extension(path);
        require!(
            !self.quiz || format.starts_with("htm"),
            "--quiz needs a page; end the file's name with .html"
        );
        let asks_for_handout = self.paper.is_some() || self.per_page.is_some();
        require!(!asks_for_handout || format == "pdf", "a handout is a PDF; end the file's name with .pdf");

        let made = match format.as_str() {
            "html" | "htm" if self.quiz || settings.quiz == Some(true) => {
                lesson.quiz(part)?.save(path).map(|()| "the quiz")
            }
            "html" | "htm" => lesson.walkthrough(part)?.save(path).map(|()| "the walkthrough"),
            "gif" | "mp4" | "webm" | "svg" => {
                with_progress("frames", |progress| lesson.film(part)?.save(path, progress))
                    .map(|()| "the film")
            }
            "pdf" if !self.slides && (settings.paper.is_some() || settings.per_page.is_some()) => {
                let pages = lesson.handout(
                    part,
                    settings.paper.unwrap_or_default(),
                    settings.per_page.unwrap_or(3),
                )?;
                with_progress("pages", |progress| save_pdf(path, pages, progress)).map(|()| "the handout")
            }
            "pdf" => {
                let slides = lesson.slides(part)?;
                with_progress("slides", |progress| save_pdf(path, slides, progress)).map(|()| "the slides")
            }
            "png" => Err(unknown_format(
                path,
                ".gif for a film; for PNG pictures, use `hanoi frames --format png`",
            )),
            _ => Err(unknown_format(path, ".html, .gif, .mp4, .webm, .svg or .pdf")),
        };
        output.finish(made?, self.open)
    }
}
