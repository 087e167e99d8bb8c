//! The notes under a plot: what it assumed, and what it leaves out.

use super::{Count, Plot, Series};
use crate::view::drawing::text::shortened;
use crate::words::{Phrase, phrase};

/// A line with more gaps than this has the rest counted, not explained.
const MOST_GAPS_EXPLAINED: usize = 3;
const LONGEST_CAUSE: usize = 120;

/// Something to know about a line.
#[derive(PartialEq)]
enum Note<'a> {
    Gap { first: u32, last: u32, cause: &'a Phrase },
    MoreGaps(usize),
    ZerosLeftOut,
    AssumedXs,
}

impl Plot {
    pub(in crate::view) fn notes(&self) -> Vec<String> {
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
        if series.is_x_assumed {
            notes.push(Note::AssumedXs);
        }
        notes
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
        }
    }
}
