//! What to say about a line that has run and made no call.

use super::code::{Code, written};
use super::expression::{Scope, with_values};
use super::frame::Frame;
use crate::run::Facts;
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
    let changes: Vec<String> = frame.changed.iter().filter_map(|name| change(name, scope)).collect();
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

fn change(name: &str, scope: Scope) -> Option<String> {
    let text = scope(name)?.text(LONGEST_VALUE);
    Some(format!("{name} = {text}"))
}
