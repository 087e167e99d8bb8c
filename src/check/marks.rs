//! One program's lists for several numbers of disks, marked together.

use std::collections::BTreeMap;
use std::fmt;
use std::io::Read;

use serde::{Serialize, Serializer};

use super::doubt::Choice;
use super::{Checker, Mistake, Problem, Report, Verdict, diagnosis};
use crate::Result;
use crate::error::require;
use crate::words::{Phrase, phrase};

/// A report for each size, and what they come to together. It prints as one line of text.
///
/// ```
/// use hanoi_lab::*;
/// let same_every_time = |_| Some("A B, A C, B C".as_bytes());
/// let marks = Checker::new(Puzzle::new(3)?).mark(1..=3, same_every_time)?;
/// assert_eq!((marks.passed(), marks.causes()), (1, &[Mistake::HardCoded][..]));
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Marks {
    /// By the number of disks. There is at least one.
    reports: BTreeMap<u8, Report>,
    causes: Vec<Mistake>,
}

impl Checker {
    /// Checks a list for each number of disks, in place of this puzzle's own. `None` is a missing list.
    ///
    /// It may ask for a list twice.
    pub fn mark<List: Read>(
        &self,
        sizes: impl IntoIterator<Item = u8>,
        mut list_for: impl FnMut(u8) -> Option<List>,
    ) -> Result<Marks> {
        self.mark_with(sizes, |checker| match list_for(checker.puzzle.disks()) {
            Some(list) => checker.check(list),
            None => Ok(checker.without_list(Problem::Missing)),
        })
    }

    /// A program prints in one way, and its longest lists show best which that is.
    pub(crate) fn mark_with(
        &self,
        sizes: impl IntoIterator<Item = u8>,
        mut report_by: impl FnMut(&Checker) -> Result<Report>,
    ) -> Result<Marks> {
        let first_report = |disks: u8| Ok((disks, report_by(&self.with_disks(disks)?)?));
        let mut reports: BTreeMap<u8, Report> = sizes.into_iter().map(first_report).collect::<Result<_>>()?;
        if let Some(way) = reports.values().rev().find_map(way_borne_out) {
            for (&disks, report) in reports.iter_mut().filter(|(_, own)| might_read_otherwise(own, &way)) {
                let again = report_by(&self.with_disks(disks)?.reading_as(&way))?;
                if again.judgement().is_some() {
                    *report = again;
                }
            }
        }
        Marks::new(reports)
    }

    fn reading_as(&self, way: &Choice) -> Checker {
        Checker { columns: way.columns.clone(), first_peg: way.first_peg, ..self.clone() }
    }

    fn with_disks(&self, disks: u8) -> Result<Checker> {
        let puzzle =
            if disks == self.puzzle.disks() { self.puzzle } else { self.puzzle.with_disks(disks)? };
        Ok(Checker { puzzle, ..self.clone() })
    }

    pub(crate) fn without_list(&self, problem: Problem) -> Report {
        Report::unreadable(problem).in_words_of(self)
    }
}

/// How a list was read, if its moves make too much sense for that to be chance.
fn way_borne_out(report: &Report) -> Option<Choice> {
    let judgement = report.judgement().filter(|judgement| judgement.count >= 3)?;
    report.choice.clone().filter(|_| judgement.builds_a_tower() || !judgement.causes.is_empty())
}

fn might_read_otherwise(report: &Report, way: &Choice) -> bool {
    let is_in_doubt = report.verdict() == Verdict::Unreadable || report.doubt().is_some();
    report.choice.as_ref().is_some_and(|own| own != way || is_in_doubt)
}

impl Marks {
    pub(crate) fn new(reports: BTreeMap<u8, Report>) -> Result<Marks> {
        require!(!reports.is_empty(), "there are no sizes to mark");
        Ok(Marks { causes: diagnosis::causes(&reports), reports })
    }

    /// Each number of disks, with its report.
    pub fn reports(&self) -> impl ExactSizeIterator<Item = (u8, &Report)> + DoubleEndedIterator + Clone {
        self.reports.iter().map(|(&disks, report)| (disks, report))
    }

    /// That of the smallest size that fails or, if none does, the worst of them.
    pub fn verdict(&self) -> Verdict {
        self.telling_case().1.verdict()
    }

    /// How many of the sizes are solved.
    pub fn passed(&self) -> usize {
        self.reports.values().filter(|report| report.verdict().is_success()).count()
    }

    /// The fewest disks at which it fails. A list that is wrong comes before one that is missing.
    pub fn smallest_failure(&self) -> Option<u8> {
        let failures = self.reports().filter(|(_, report)| !report.verdict().is_success());
        failures.min_by_key(|(_, report)| report.verdict() == Verdict::Missing).map(|(disks, _)| disks)
    }

    /// The mistakes that fit all of its lists.
    pub fn causes(&self) -> &[Mistake] {
        &self.causes
    }

    /// The smallest failure, or else the smallest waste, or else the largest size.
    pub(crate) fn telling_case(&self) -> (u8, &Report) {
        let wasteful = || self.reports().find(|(_, report)| report.verdict() == Verdict::Solved);
        let failure = self.smallest_failure().map(|disks| (disks, &self.reports[&disks]));
        failure.or_else(wasteful).or(self.reports().next_back()).expect("there is a size")
    }

    /// A size's report, with the causes that all the sizes leave.
    pub(crate) fn narrowed(&self, disks: u8) -> Report {
        self.reports[&disks].with_causes(&self.causes)
    }

    /// For showing its moves alone.
    #[cfg(feature = "cli")]
    pub(crate) fn without_crashes(&self) -> Marks {
        let reports = self.reports().map(|(disks, report)| (disks, report.without_crash())).collect();
        Marks { reports, causes: self.causes.clone() }
    }

    fn sizes_with(&self, is_wanted: impl Fn(Verdict) -> bool) -> Option<Phrase> {
        let sizes: Vec<u8> = self
            .reports()
            .filter(|(_, report)| is_wanted(report.verdict()))
            .map(|(disks, _)| disks)
            .collect();
        (!sizes.is_empty()).then(|| Phrase::joined(sizes, ", "))
    }

    /// Which sizes are right, and which are missing.
    pub(crate) fn overview(&self) -> Phrase {
        let right = match self.sizes_with(Verdict::is_success) {
            _ if self.reports.len() == 1 => None,
            _ if self.passed() == self.reports.len() => Some(phrase!("marks.all-right")),
            Some(sizes) => Some(phrase!("marks.some-right", sizes)),
            None => Some(phrase!("marks.none-right")),
        };
        let missing = self
            .sizes_with(|verdict| verdict == Verdict::Missing)
            .map(|sizes| phrase!("marks.missing", sizes));
        Phrase::sentences([right, missing])
    }

    /// What happens in the telling case, unless that has no list.
    pub(crate) fn case_in_words(&self, summary: fn(&Report) -> Phrase) -> Option<Phrase> {
        let (disks, report) = self.telling_case();
        let disks = Phrase::counted("count.disks", disks);
        (report.verdict() != Verdict::Missing)
            .then(|| phrase!("marks.case", disks, summary = summary(report)))
    }

    pub(crate) fn advice(&self) -> Option<Phrase> {
        Mistake::advice(&self.causes)
    }

    pub(crate) fn say(&self, phrase: Phrase) -> String {
        self.telling_case().1.say(phrase).trim().into()
    }

    fn summary(&self) -> String {
        self.say(Phrase::sentences([Some(self.overview()), self.case_in_words(Report::summary)]))
    }

    fn doubt(&self) -> Option<Phrase> {
        self.telling_case().1.doubt()
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}, {}/{}", self.verdict(), self.passed(), self.reports.len())?;
        if self.verdict() != Verdict::Optimal {
            write!(out, ". {}", self.summary())?;
        }
        [self.advice(), self.doubt()]
            .into_iter()
            .flatten()
            .try_for_each(|remark| write!(out, " {}", self.say(remark)))
    }
}

#[derive(Serialize)]
struct Record<'a> {
    verdict: Verdict,
    passed: usize,
    out_of: usize,
    smallest_failure: Option<u8>,
    causes: &'a [Mistake],
    summary: String,
    advice: Option<String>,
    doubt: Option<String>,
    sizes: &'a BTreeMap<u8, Report>,
}

impl Serialize for Marks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let record = Record {
            verdict: self.verdict(),
            passed: self.passed(),
            out_of: self.reports.len(),
            smallest_failure: self.smallest_failure(),
            causes: &self.causes,
            summary: self.summary(),
            advice: self.advice().map(|advice| self.say(advice)),
            doubt: self.doubt().map(|doubt| self.say(doubt)),
            sizes: &self.reports,
        };
        record.serialize(serializer)
    }
}
