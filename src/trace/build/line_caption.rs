//! What to say about a line that has run and made no call.

use super::code::{Code, written};
use super::expression::{Scope, with_values};
use super::frame::Frame;
use crate::run::Facts;
use crate::run::datum::{Datum, Entry, Kind};
use crate::shorten::shortened;

/// In letters. A caption quotes no more of a line or of its output.
const LONGEST_QUOTE: usize = 70;
const LONGEST_VALUE: usize = 40;

pub fn quoted(text: &str) -> String {
    shortened(&text.split_whitespace().collect::<Vec<_>>().join(" "), LONGEST_QUOTE)
}

/// The key of the caption, and its facts. `next` is the line that the call goes on to.
pub fn of_line(frame: &Frame, next: Option<u32>, code: &Code, scope: Scope) -> (&'static str, Facts) {
    let statement = code.statement(frame.line);
    let fact = |name: &str, text: &str| (name.into(), quoted(text).into());
    let changes: Vec<String> =
        frame.changed.iter().map(|(name, earlier, now)| change(name, earlier.as_deref(), now)).collect();
    if !frame.printed.trim().is_empty() {
        return ("trace.print", vec![fact("text", &frame.printed)]);
    } else if !changes.is_empty() {
        return ("trace.set", vec![fact("changes", &changes.join(", "))]);
    } else if let Some(lines) = statement.repeats.as_ref().filter(|_| code.has_every_line_reported())
        && next.is_none_or(|next| !lines.contains(&next))
    {
        return ("trace.loop-over", Facts::new());
    }
    let Some((test, lines)) = statement.test.clone().filter(|_| code.has_every_line_reported()) else {
        return match written(&statement.words).trim_end_matches([' ', '{', ';', ':']) {
            "" => ("trace.step", Facts::new()),
            code => ("trace.line", vec![fact("code", code)]),
        };
    };
    let test = &statement.words[test];
    let (as_written, as_now) = (written(test), with_values(test, scope, |_| None));
    let key = match (next.is_some_and(|next| lines.contains(&next)), as_written == as_now) {
        (true, true) => "trace.true",
        (true, false) => "trace.true-now",
        (false, true) => "trace.false",
        (false, false) => "trace.false-now",
    };
    (key, vec![fact("test", &as_written), fact("now", &as_now)])
}

/// Names just the item or the field, as in `grid[1][2] = 'o'`, if only one is new.
fn change(name: &str, earlier: Option<&Datum>, now: &Datum) -> String {
    let whole = format!("{name} = {}", now.text(LONGEST_VALUE));
    let Some(earlier) = earlier.map(Datum::unwrapped) else { return whole };
    let now = now.unwrapped();
    let is_same_object = (earlier.kind, &earlier.name, earlier.id) == (now.kind, &now.name, now.id);
    let has_grown = now.kind == Kind::Map && now.entries.len() == earlier.entries.len() + 1;
    if !is_same_object || (now.entries.len() != earlier.entries.len() && !has_grown) {
        return whole;
    }
    let before = |index: usize| match &now.entries[index].key {
        Some(key) => earlier.entries.iter().find(|old| old.key.as_ref() == Some(key)),
        None => earlier.entries.get(index),
    };
    let is_new =
        |&index: &usize| before(index).is_none_or(|old| !old.value.looks_like(&now.entries[index].value));
    let [index] = (0..now.entries.len()).filter(is_new).collect::<Vec<_>>()[..] else { return whole };
    let Entry { key, value } = &now.entries[index];
    let inner = match (now.kind, key) {
        (Kind::Record(_), Some(field)) => format!("{name}.{}", field.name),
        (Kind::Map, Some(key)) => format!("{name}[{}]", key.text(LONGEST_VALUE)),
        (Kind::List, _) => format!("{name}[{index}]"),
        _ => return whole,
    };
    change(&inner, before(index).map(|old| &*old.value), value)
}
