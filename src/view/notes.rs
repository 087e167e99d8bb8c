//! A teacher's notes, and the steps that they belong to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Look;
use super::drawing::rich_text::RichText;
use crate::error::require;
use crate::numbers::{counted, grouped};
use crate::run::{Happening, Moment, Run};
use crate::{Error, Result};

const LONGEST_NOTE: usize = 300;

/// A remark or a pause at a move, a call, a return or a base case.
///
/// End it with `..Note::default()`, since later releases may add fields.
///
/// ```
/// use hanoi_lab::*;
/// let note = Note { call: Some("hanoi(2, B, C, A)".into()), text: Some("*Trust* it.".into()), ..Note::default() };
/// let lesson = solve(3)?.with(Look { notes: vec![note], ..Look::default() })?;
/// assert!(lesson.slides(Part::default())?.any(|slide| slide.description().contains("Trust it.")));
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Note {
    /// The move that it follows, or 0 for the start. A call, a return or a base case is the first after this move.
    #[serde(rename = "move", with = "crate::numbers::text")]
    pub after_move: u128,
    /// Ties it to the start of this call, such as `hanoi(2, A, B, C)`.
    pub call: Option<String>,
    /// Ties it to the return of this call.
    #[serde(rename = "return")]
    pub returning: Option<String>,
    /// Ties it to a base case.
    pub base_case: bool,
    /// Shown under the caption's headline, in place of the usual explanation. It may have `*emphasis*` and
    /// `` `code` ``.
    pub text: Option<String>,
    /// Whether a page stops playing here, and a film lingers.
    pub pause: bool,
}

impl Note {
    /// Whether it is tied to more than a move.
    pub(crate) fn is_about_calls(&self) -> bool {
        self.call.is_some() || self.returning.is_some() || self.base_case
    }

    pub(crate) fn rich_text(&self) -> Option<RichText> {
        self.text.as_deref().map(RichText::parse)
    }

    pub(crate) fn moment(&self, run: &Run, look: &Look) -> Result<Moment> {
        let (number, count) = (grouped(self.after_move), run.recorded_moves());
        require!(
            self.after_move <= count,
            "a note follows move {number}, but this run has {}",
            counted(count, "move")
        );
        let start = run.after_move(self.after_move)?;
        let (found, what) = match (&self.call, &self.returning, self.base_case) {
            (None, None, false) => return Ok(start),
            (Some(call), None, false) => {
                (find_call(&start, Happening::CallStarts, call, look), format!("the call {call}"))
            }
            (None, Some(call), false) => {
                (find_call(&start, Happening::CallReturns, call, look), format!("the return of {call}"))
            }
            (None, None, true) => {
                (run.find_after(start.step(), Happening::BaseCase, |_| true), "a base case".into())
            }
            _ => {
                return Err(Error::Input("a note takes only one of `call`, `return` and `base-case`".into()));
            }
        };
        found.ok_or_else(|| {
            let (when, example) = (
                if self.after_move > 0 { format!(" after move {number}") } else { String::new() },
                run.signature(run.graph.root, |peg| peg.to_string()),
            );
            Error::Input(format!(
                "a note is tied to {what}, but this run has none{when}; its first call is {example}"
            ))
        })
    }
}

/// The next start or return of a call as a person types it: with any spaces, and the pegs' letters or names.
pub fn find_call(from: &Moment, happening: Happening, typed: &str, look: &Look) -> Option<Moment> {
    let tight = |text: &str| text.to_lowercase().replace([' ', '\u{2068}', '\u{2069}'], "");
    let (run, typed) = (&from.run, tight(typed));
    let is_typed = |id| {
        [run.signature(id, |peg| peg.to_string()), run.signature(id, |peg| look.peg_name(peg))]
            .iter()
            .any(|own| tight(own) == typed)
    };
    run.find_after(from.step(), happening, is_typed)
}

/// A look's notes by their steps. It refuses those that do not fit the run or a frame.
pub fn by_step(run: &Run, look: &Look) -> Result<BTreeMap<u128, Note>> {
    let mut notes = BTreeMap::new();
    for note in &look.notes {
        let moment = note.moment(run, look)?;
        let place = match moment.stack().last() {
            Some(call) if note.is_about_calls() => format!("that step of {call}"),
            _ => format!("move {}", grouped(note.after_move)),
        };
        require!(
            notes.insert(moment.step(), note.clone()).is_none(),
            "{place} has two notes; join them into one"
        );
        let length = note.rich_text().map_or(0, |text| text.0.len());
        require!(
            length <= LONGEST_NOTE,
            "the note at {place} has {length} characters, and a frame has room for {LONGEST_NOTE}"
        );
    }
    Ok(notes)
}
