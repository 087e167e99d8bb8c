//! The notes under a plot: what it assumed, and what it leaves out.

use super::{Count, Origin, Plot, Series};
use crate::view::drawing::text::shortened;
use crate::words::{Phrase, phrase};

/// A line with more gaps than this has the rest counted, not explained.
const MOST_GAPS_EXPLAINED: usize = 3;
const LONGEST_CAUSE: usize = 160;

/// Something to know about a line.
#[derive(PartialEq)]
enum Note<'a> {
    Gap {
        first: u32,
        last: u32,
        cause: &'a Phrase,
    },
    MoreGaps(usize),
    ZerosLeftOut,
    AssumedXs,
    /// It has all the counts of the line with this name.
    Equals(String),
}

impl Plot {
    pub(crate) fn notes(&self) -> Vec<String> {
        // Lines that have the same note share it.
        let mut shared: Vec<(Note, Vec<String>)> = Vec::new();
        for series in &self.series {
            for note in self.notes_on(series) {
                let name = self.short_name(series);
                match shared.iter_mut().find(|(other, _)| *other == note) {
                    Some((_, names)) => names.push(name),
                    None => shared.push((note, vec![name])),
                }
            }
        }
        let mut notes = Vec::from_iter(self.caveat.clone());
        notes.extend(shared.into_iter().map(|(note, names)| self.sentence(note, names.join(", "))));
        notes.iter().map(|note| self.say(note)).collect()
    }

    fn notes_on<'a>(&self, series: &'a Series) -> Vec<Note<'a>> {
        let mut notes = Vec::new();
        for stretch in series.stretches(Count::eq) {
            if let (first, Count::Gap(cause)) = stretch[0] {
                let (last, _) = stretch[stretch.len() - 1];
                notes.push(Note::Gap { first, last, cause });
            }
        }
        if notes.len() > MOST_GAPS_EXPLAINED {
            let rest = notes.split_off(MOST_GAPS_EXPLAINED);
            notes.push(Note::MoreGaps(rest.len()));
        }
        // A line that only starts from zero needs no note.
        if self.log && series.counts.values().skip(1).any(|count| count.known() == Some(0)) {
            notes.push(Note::ZerosLeftOut);
        }
        if series.origin == Origin::Listed {
            notes.push(Note::AssumedXs);
        }
        if let Some(equal) = self.counted_line_equal_to(series) {
            notes.push(Note::Equals(self.short_name(equal)));
        }
        notes
    }

    /// One line hides another that is the same, and a formula that fits is worth a word anyway.
    fn counted_line_equal_to(&self, formula: &Series) -> Option<&Series> {
        let is_whole = formula.counts.values().all(|count| count.value().is_some());
        if !formula.is_formula() || !is_whole || formula.counts.is_empty() {
            return None;
        }
        self.series.iter().find(|other| !other.is_formula() && other.counts == formula.counts)
    }

    fn sentence(&self, note: Note, lines: String) -> Phrase {
        let axis = self.x_name.clone();
        match note {
            Note::Gap { first, last, cause } => {
                let key = if first == last { "plot.note.gap" } else { "plot.note.gaps" };
                let cause = shortened(&self.say(cause), LONGEST_CAUSE);
                phrase!(key, lines, axis, first = first.to_string(), last = last.to_string(), cause)
            }
            Note::MoreGaps(count) => phrase!("plot.note.more-gaps", lines, count = count.to_string()),
            Note::ZerosLeftOut => phrase!("plot.note.zeros", lines),
            Note::AssumedXs => phrase!("plot.note.assumed", lines, axis),
            Note::Equals(other) => phrase!("plot.note.equal", lines, other),
        }
    }
}
