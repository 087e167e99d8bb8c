//! A student's page: the verdict, each size, and the smallest failing case to step through.

use super::page::{escaped, text_page};
use super::player::Extras;
use super::{OpensAt, Page};
use crate::Result;
use crate::check::{Marks, Report, Verdict};
use crate::run::Part;
use crate::view::{Lesson, Look};
use crate::words::{Phrase, phrase};

pub(super) const STYLE: &str = include_str!("class/marks.css");
/// A right program is shown at its largest size with no more moves than this.
const MOST_MOVES_TO_ADMIRE: u64 = 63;

impl Marks {
    /// A page for the student. It holds their name and their own results, and nothing else.
    pub fn feedback(&self, name: &str, look: &Look) -> Result<Page> {
        let title = look.words.say("feedback.title", &[("name", name)]);
        let (disks, verdict) = (Phrase::counted("count.disks", self.telling_case().0), self.verdict());
        let headline = self.say(phrase!(&format!("feedback.{verdict}"), disks));
        let lesson = self.lesson(&title, look);
        // A player's own caption tells what happened, and why.
        let details = match &lesson {
            Some((disks, _)) => {
                vec![Some(phrase!("feedback.how-to-look", disks = Phrase::counted("count.disks", *disks)))]
            }
            None => vec![self.case_in_words(Report::summary_for_student), self.advice()],
        };
        let details = self.say(Phrase::sentences([Some(self.overview())].into_iter().chain(details)));
        let banner = format!(
            r#"<section id="verdict" class="{}"><h2>{}</h2><p>{}</p><ul class="sizes" aria-label="{}">{}</ul></section>"#,
            kind(verdict),
            escaped(&headline),
            escaped(&details),
            escaped(look.words.get("feedback.sizes")),
            self.reports()
                .map(|(disks, report)| format!(
                    "<li class=\"{}\">{} {}</li>",
                    kind(report.verdict()),
                    sign(report.verdict()),
                    escaped(&self.say(Phrase::counted("count.disks", disks)))
                ))
                .collect::<String>(),
        );
        match lesson {
            Some((_, lesson)) => lesson.player_with(
                Extras { banner: &banner, style: STYLE, ..Extras::default() },
                Part::default(),
                OpensAt::End,
            ),
            None => Ok(text_page(&title, look, &banner, STYLE)),
        }
    }

    /// The case to play and its number of disks, if it was read and is short enough.
    pub(super) fn lesson(&self, title: &str, look: &Look) -> Option<(u8, Lesson)> {
        let short_one = self.reports().rfind(|(_, report)| report.moves() <= MOST_MOVES_TO_ADMIRE);
        let (disks, _) =
            short_one.filter(|_| self.verdict() == Verdict::Optimal).unwrap_or(self.telling_case());
        let look = Look { panes: None, notes: Vec::new(), title: None, ..look.clone() };
        let mut lesson = self.narrowed(disks).run().ok()?.with(look).ok()?;
        // A page's heading can wrap, so a long name is no fault there.
        lesson.look.title = Some(title.into());
        Some((disks, lesson))
    }
}

/// The class in `marks.css`.
pub(super) fn kind(verdict: Verdict) -> &'static str {
    match verdict {
        _ if verdict.is_success() => "right",
        Verdict::Unreadable | Verdict::Missing => "unknown",
        _ => "wrong",
    }
}

pub(super) fn sign(verdict: Verdict) -> &'static str {
    match verdict {
        _ if verdict.is_success() => "✓",
        Verdict::Unreadable => "?",
        Verdict::Missing => "–",
        _ => "✗",
    }
}
