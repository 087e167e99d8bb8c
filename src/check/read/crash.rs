//! Finds what a language prints when a program crashes.

/// What a crash is announced with.
const SIGNS: [&str; 14] = [
    "Traceback (",
    "Error",
    "Exception",
    "error:",
    "error[",
    "panicked",
    "panic:",
    "Segmentation fault",
    "core dumped",
    "overflow",
    "Overflow",
    "too deep",
    "Killed",
    "Aborted",
];
const SIGNS_OF_A_FULL_STACK: [&str; 7] = [
    "recursion",
    "stackoverflow",
    "stack overflow",
    "overflowed its stack",
    "call stack size",
    "stack level",
    "stack space",
];

#[derive(Debug, Clone, PartialEq)]
pub struct Crash {
    pub line: u64,
    pub text: String,
    /// Whether the calls never stopped.
    pub filled_the_stack: bool,
}

/// Overwrites the messages and stack traces of crashes with spaces, so that they are not taken for
/// moves. Returns the first crash. Its trace may stand before the moves, since those are buffered.
pub fn blank_out(text: &mut String, first_line: u64) -> Option<Crash> {
    if !SIGNS.iter().any(|sign| text.contains(sign)) {
        return None;
    }
    let mut crash: Option<Crash> = None;
    let mut kept = String::with_capacity(text.len());
    let mut is_in_traceback = false;
    for (number, line) in (first_line..).zip(text.split_inclusive('\n')) {
        let is_indented = line.starts_with([' ', '\t']);
        // Python reports a syntax error without the heading of a traceback.
        is_in_traceback |= is_indented && line.trim_start().starts_with("File \"");
        let is_frame =
            (crash.is_some() || is_in_traceback) && is_indented && (is_in_traceback || names_a_frame(line));
        let start = if is_frame { Some(0) } else { message_start(line) };
        if !is_frame && (start.is_some() || is_in_traceback) {
            // Python gives the reason last.
            if crash.is_none() || is_in_traceback {
                crash = Some(Crash { line: number, text: line.trim().into(), filled_the_stack: false });
            }
            if let Some(crash) = &mut crash {
                crash.filled_the_stack |= tells_of_a_full_stack(line);
            }
            is_in_traceback = line.contains("Traceback (");
        }
        let (before, message) = line.split_at(start.unwrap_or(line.len()));
        kept.push_str(before);
        kept.extend(message.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
    }
    *text = kept;
    crash
}

fn tells_of_a_full_stack(line: &str) -> bool {
    let line = line.to_lowercase();
    SIGNS_OF_A_FULL_STACK.iter().any(|sign| line.contains(sign))
}

fn names_a_frame(line: &str) -> bool {
    ["at ", "... "].iter().any(|start| line.trim_start().starts_with(start))
}

/// Where the word starts that announces a crash. "Errors: 0" announces none.
fn message_start(line: &str) -> Option<usize> {
    let place_of = |sign: &&str| line.find(sign).filter(|at| !line[at + sign.len()..].starts_with('s'));
    let first = SIGNS.iter().filter_map(place_of).min()?;
    Some(line[..first].rfind(' ').map_or(0, |space| space + 1))
}
