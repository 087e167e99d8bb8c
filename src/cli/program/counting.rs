//! Runs a program's function for growing n, and takes its counts.
//!
//! The command gets three more arguments: a file, and the first and the last n. For each n that it tries,
//! it adds one of these lines to the file. If it ends early, it is started again for the rest.
//!
//! ```text
//! counts CALLS DEPTH
//! deep DEPTH
//! panic MESSAGE
//! exception MESSAGE
//! refused
//! ```

use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use super::watch::limit_memory;
use crate::error::require;
use crate::run::Reason;
use crate::trace::counter::{Counts, Failure};
use crate::trace::recording::MOST_SECONDS;
use crate::words::phrase;
use crate::{Error, Result};

const PAUSE_BETWEEN_LOOKS: Duration = Duration::from_millis(1);

pub type Outcome = std::result::Result<Counts, Failure>;

/// An outcome for each n from 0 to `last`.
pub fn run(command: &Command, last: u32, path: &Path, folder: &Path) -> Result<Vec<Outcome>> {
    let deadline = Instant::now() + Duration::from_secs(MOST_SECONDS);
    let results = std::path::absolute(folder.join("counts.txt"))?;
    let wanted = last as usize + 1;
    let mut outcomes = Vec::new();
    while outcomes.len() < wanted {
        fs::write(&results, "").map_err(Error::file("write", &results))?;
        let has_ended = ends_by(start(command, &results, outcomes.len(), last)?, deadline)?;
        let lines = fs::read_to_string(&results).map_err(Error::file("read", &results))?;
        require!(!lines.ends_with("refused\n"), "cannot run {}; the reason is above", path.display());
        outcomes.extend(lines.split_inclusive('\n').map_while(outcome_of));
        if !has_ended {
            let cause = phrase!("cause.count-out-of-time", seconds = MOST_SECONDS);
            outcomes.resize(wanted, Err(Failure::Limit(phrase!("cause.rest-not-tried", cause))));
        } else if lines.is_empty() {
            outcomes.push(Err(Failure::Limit(phrase!("cause.ended"))));
        }
    }
    Ok(outcomes)
}

fn start(command: &Command, results: &Path, first: usize, last: u32) -> Result<Child> {
    let program = command.get_program();
    let mut whole = Command::new(program);
    whole.args(command.get_args()).arg(results).args([first.to_string(), last.to_string()]);
    whole.stdin(Stdio::null()).stdout(Stdio::null());
    let child = whole.spawn().map_err(Error::file("run", program.as_ref()))?;
    limit_memory(&child);
    Ok(child)
}

/// Whether it ends by itself. Otherwise it is stopped.
fn ends_by(mut child: Child, deadline: Instant) -> Result<bool> {
    while Instant::now() < deadline {
        if child.try_wait()?.is_some() {
            return Ok(true);
        }
        std::thread::sleep(PAUSE_BETWEEN_LOOKS);
    }
    child.kill()?;
    child.wait()?;
    Ok(false)
}

/// None for a line that the program was stopped in the middle of.
fn outcome_of(line: &str) -> Option<Outcome> {
    match line.strip_suffix('\n')?.split_once(' ')? {
        ("counts", numbers) => {
            let (calls, depth) = numbers.split_once(' ')?;
            Some(Ok(Counts { calls: calls.parse().ok()?, depth: depth.parse().ok()?, moves: 0 }))
        }
        ("deep", depth) => Some(Err(Failure::too_deep(depth.parse().ok()?))),
        ("panic", message) => Some(Err(Failure::Fault(Reason::Panic(message.into())))),
        (_, message) => Some(Err(Failure::Fault(Reason::Exception(message.into())))),
    }
}
