//! `hanoi export`

mod explanation;

use std::path::{Path, PathBuf};

use super::options::{FrameOptions, one_of, overlay, refuse};
use super::output_file::OutputFile;
use super::subject::SubjectOptions;
use super::terminal::{tell, with_progress};
use crate::error::require;
use crate::export::files::{self, choose_format};
use crate::trace::jsonl::TraceReader;
use crate::{Film, Format, Lesson, Paper, Result, Settings, save_pdf};

/// Make a walkthrough of the solution, or of your own program: a page, a film, slides or a handout
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi export 4 --open                     lesson.html, shown in your browser
  hanoi export 4 --explain --open           recursion explained in four minutes; or .mp4, .pdf
  hanoi export 3 --code python --step line  follow Python code, line by line
  hanoi export 4 --step call --depth 1      smaller calls as single flights
  hanoi export 3 --quiz                     a page that asks before it shows
  hanoi export 3 --quiz -o quiz.zip         the same for a course site, which gets the scores
  hanoi export 64 -o legend.html            as small and quick as 3 disks
  hanoi export 4 -o lesson.gif              a film; .mp4 and .webm need ffmpeg
  hanoi export 3 -o slides.pdf              one step a page
  hanoi export 3 -o handout.pdf --paper a4  several steps a page, in black and white
  hanoi export sort.py -o sort.gif          your own program, line by line
  hanoi export fib.rs --call \"fib(5)\"       one call of one of its functions
  hanoi export fib.py -o fib.jsonl          its trace, to show later

Without DISKS there are 4. A film may have 5,000 steps, and a PDF 2,000.")]
pub struct Export {
    /// The file: .html, .gif, .mp4, .webm, .svg (animated), .vtt (subtitles), .pdf, .zip (a SCORM quiz) or .jsonl (a trace) [default: lesson.html]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Show the result
    #[arg(long)]
    open: bool,
    /// Open the page in predict mode. The answers are in the page, so it suits practice and not exams
    #[arg(long)]
    quiz: bool,
    /// Explain recursion in scenes, in place of a walkthrough. A lesson file with scenes does so by itself
    #[arg(long)]
    explain: bool,
    /// Narrate the explanation with this voice of the program piper
    #[arg(long, value_name = "MODEL.onnx")]
    voice: Option<PathBuf>,
    /// Make the PDF a handout, on this paper [default: a4]
    #[arg(long, value_parser = one_of::<Paper>(), ignore_case = true)]
    paper: Option<Paper>,
    /// Make the PDF a handout, with 1 to 12 steps a page [default: 3, if the panes fit]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    /// Make the PDF slides, even if the lesson file asks for a handout
    #[arg(long, conflicts_with_all = ["paper", "per_page"])]
    slides: bool,
    #[command(flatten)]
    subject: SubjectOptions,
    #[command(flatten)]
    look: FrameOptions,
    /// The pace of a page or a film [default: 2]
    #[arg(long, value_name = "SECONDS", help_heading = "Look", allow_negative_numbers = true)]
    seconds_per_move: Option<f64>,
}

const USUAL_PER_PAGE: usize = 3;
const FORMATS: &[Format] = &[
    Format::Html,
    Format::Gif,
    Format::Mp4,
    Format::Webm,
    Format::Svg,
    Format::Vtt,
    Format::Pdf,
    Format::Zip,
    Format::Jsonl,
];

impl Export {
    pub fn run(self) -> Result<()> {
        let output = OutputFile::choose(self.output.as_deref(), "lesson.html", &self.subject.puzzle)?;
        require!(
            Format::of(&output.path) != Some(Format::Png),
            "cannot tell what to write in {}: end its name with .gif for a film; \
             for PNG pictures, use `hanoi frames --format png`",
            output.path.display()
        );
        let format = choose_format(&output.path, FORMATS)?;
        self.refuse_unused_options(format)?;
        let mut settings = self.look.over(match format {
            Format::Html | Format::Zip => self.subject.puzzle.settings_with_any_seed()?,
            _ => self.subject.puzzle.settings()?,
        });
        overlay!(settings, self: seconds_per_move, paper, per_page);
        if format == Format::Jsonl {
            return output.finish(self.write_trace(&output.path)?, self.open);
        }
        if self.explain || (!settings.scenes.is_empty() && self.subject.puzzle.program().is_none()) {
            return output.finish(self.write_explanation(settings, format, &output.path)?, self.open);
        }
        refuse("--voice", self.voice.is_some(), "only an explanation is narrated; add --explain")?;
        let lesson = self.subject.lesson(&mut settings)?;
        self.look.refuse_unfit_for(&lesson, settings.part())?;
        let what = match format {
            Format::Html => self.write_page(&lesson, &settings, &output.path)?,
            Format::Zip => self.write_package(&lesson, &settings, &output.path)?,
            Format::Pdf => self.write_pdf(&lesson, &settings, &output.path)?,
            _ => self.write_film(&lesson, &settings, &output.path)?,
        };
        output.finish(what, self.open)
    }

    fn refuse_unused_options(&self, format: Format) -> Result<()> {
        if matches!(format, Format::Html | Format::Zip) {
            refuse("--size", self.look.size.is_some(), "a page fits its window; leave it out")?;
        } else {
            require!(
                !self.quiz,
                "--quiz needs a page; end the file's name with .html, or with .zip for a course site"
            );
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

    fn write_trace(&self, path: &Path) -> Result<&'static str> {
        let reason = "a trace has no look; give it when you export the trace";
        refuse(
            "that option",
            self.look.is_any_given()
                || self.seconds_per_move.is_some()
                || self.explain
                || self.voice.is_some(),
            reason,
        )?;
        let mut reader = TraceReader::copying();
        require!(self.subject.trace(&mut reader)?, "a trace is of a program; name a .py or .rs file");
        files::write(path, reader.copy.unwrap_or_default())?;
        Ok("the trace")
    }

    fn write_page(&self, lesson: &Lesson, settings: &Settings, path: &Path) -> Result<&'static str> {
        let part = settings.part();
        if self.quiz || settings.quiz == Some(true) {
            lesson.quiz(part)?.save(path)?;
            return Ok("the quiz");
        }
        lesson.walkthrough(part)?.save(path)?;
        Ok("the walkthrough")
    }

    fn write_package(&self, lesson: &Lesson, settings: &Settings, path: &Path) -> Result<&'static str> {
        require!(self.quiz || settings.quiz == Some(true), "a .zip is a quiz for a course site; add --quiz");
        refuse(
            "--open",
            self.open,
            "a package is for a course site to import; end the name with .html to try the quiz",
        )?;
        lesson.quiz_package(settings.part())?.save(path)?;
        tell("The answers are in the page, so it suits practice and not exams.");
        Ok("the SCORM 1.2 package")
    }

    fn write_film(&self, lesson: &Lesson, settings: &Settings, path: &Path) -> Result<&'static str> {
        self.look.refuse_unseen_code(lesson)?;
        save_film(&lesson.film(settings.part())?, path)
    }

    /// The paper of a handout, unless the PDF is to be slides.
    fn handout_paper(&self, settings: &Settings) -> Option<Paper> {
        let is_handout = !self.slides && (settings.paper.is_some() || settings.per_page.is_some());
        is_handout.then(|| settings.paper.unwrap_or_default())
    }

    fn write_pdf(&self, lesson: &Lesson, settings: &Settings, path: &Path) -> Result<&'static str> {
        let part = settings.part();
        let Some(paper) = self.handout_paper(settings) else {
            self.look.refuse_unseen_code(lesson)?;
            let slides = lesson.slides(part)?;
            with_progress("slides", |progress| save_pdf(path, slides, progress))?;
            return Ok("the slides");
        };
        let per_page = settings.per_page.unwrap_or_else(|| lesson.steps_per_page(paper, USUAL_PER_PAGE));
        let pages = lesson.handout(part, paper, per_page)?;
        self.look.refuse_unseen_code(&lesson.for_handout(paper, per_page)?)?;
        with_progress("pages", |progress| save_pdf(path, pages, progress))?;
        Ok("the handout")
    }
}

fn save_film(film: &Film, path: &Path) -> Result<&'static str> {
    with_progress("frames", |progress| film.save(path, progress))?;
    Ok(if Format::of(path) == Some(Format::Vtt) { "the subtitles" } else { "the film" })
}
