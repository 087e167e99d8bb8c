//! A quiz as a SCORM 1.2 package: the page, and a manifest that tells a course site about it.

use std::io::{self, Seek, Write};
use std::path::Path;

use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::page::escaped;
use super::player::Extras;
use super::{OpensAt, Page};
use crate::error::require;
use crate::export::files;
use crate::run::Part;
use crate::shorten::shortened;
use crate::view::Lesson;
use crate::view::lesson_text::LessonText;
use crate::view::question::quiz;
use crate::words::fill;
use crate::{Format, Result};

const QUIZZES: u64 = 100;
/// The format's own limit.
const LONGEST_TITLE: usize = 100;

/// A quiz that a course site can import. It reports each student's answers and score.
///
/// The right answers are in its page, so it suits practice and not exams.
#[derive(Debug, Clone, PartialEq)]
pub struct QuizPackage {
    manifest: String,
    page: Page,
}

impl Lesson {
    /// A hundred quizzes on a part of the run, of which each student gets one.
    pub fn quiz_package(&self, part: Part) -> Result<QuizPackage> {
        let (texts, steps) = (LessonText::new(self), part.steps(&self.run)?);
        let first_seed = self.look.seed.unwrap_or(0).wrapping_mul(QUIZZES);
        let seeds = (0..QUIZZES).map(|number| first_seed.wrapping_add(number));
        let mut course_quizzes: Vec<_> = seeds.map(|seed| quiz(&texts, steps.clone(), Some(seed))).collect();
        course_quizzes.retain(|questions| !questions.is_empty());
        require!(!course_quizzes.is_empty(), "there is nothing to ask about so few steps");
        let page = self.player_with(Extras { course_quizzes, ..Extras::default() }, part, OpensAt::Quiz)?;
        let manifest = fill(include_str!("player/imsmanifest.xml"), |name| {
            Some(match name {
                "title" => escaped(&shortened(&texts.title, LONGEST_TITLE)),
                _ => format!("{:08x}", crc32fast::hash(page.html().as_bytes())),
            })
        });
        Ok(QuizPackage { manifest, page })
    }
}

impl QuizPackage {
    /// Saves it as `.zip`.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        files::save(path.as_ref(), &[Format::Zip], |file, _| Ok(self.write(file).map_err(io::Error::from)?))
    }

    fn write(&self, out: impl Write + Seek) -> ZipResult<()> {
        let mut archive = ZipWriter::new(out);
        for (name, contents) in
            [("imsmanifest.xml", self.manifest.as_str()), ("index.html", self.page.html())]
        {
            archive.start_file(name, SimpleFileOptions::default())?;
            archive.write_all(contents.as_bytes())?;
        }
        archive.finish().map(drop)
    }
}
