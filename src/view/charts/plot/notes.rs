//! The notes under a plot: what it assumed, and what it leaves out.

use super::{Count, Plot, Series};
use crate::view::drawing::text::shortened;

/// A line with more gaps than this has the rest counted, not explained.
const MOST_GAPS_EXPLAINED: usize = 3;

impl Plot {
    pub(in crate::view) fn notes(&self) -> Vec<String> {
        // Lines that have the same note share it.
        let mut shared: Vec<(String, Vec<String>)> = Vec::new();
        for series in &self.series {
            let name = shortened(&series.name, 40);
            for note in self.notes_on(series) {
                match shared.iter_mut().find(|(other, _)| *other == note) {
                    Some((_, names)) => names.push(name.clone()),
                    None => shared.push((note, vec![name.clone()])),
                }
            }
        }
        let on_lines = shared.into_iter().map(|(note, names)| format!("{}: {note}.", names.join(", ")));
        self.caveat.clone().into_iter().chain(on_lines).collect()
    }

    fn notes_on(&self, series: &Series) -> Vec<String> {
        let x_name = &self.x_name;
        let mut notes = Vec::new();
        for stretch in series.stretches(Count::eq) {
            if let (first, Count::Gap(reason)) = stretch[0] {
                let (last, _) = stretch[stretch.len() - 1];
                let xs = if first == last { first.to_string() } else { format!("{first} to {last}") };
                notes.push(format!("no count at {x_name} = {xs}. Cause: {}", shortened(reason, 120)));
            }
        }
        if notes.len() > MOST_GAPS_EXPLAINED {
            let rest = notes.split_off(MOST_GAPS_EXPLAINED);
            notes.push(format!("gaps not explained here: {}", rest.len()));
        }
        // A line that only starts from zero needs no note.
        if self.log && series.counts.values().skip(1).any(|count| count.known() == Some(0)) {
            notes.push("counts of 0 are left out, because a log axis has no 0".into());
        }
        if series.is_x_assumed {
            notes.push(format!(
                "taken to be for {x_name} = 0, 1, 2 and so on; with_points takes other values"
            ));
        }
        notes
    }
}
