//! Talking to the person at the terminal: progress, results, and Ctrl-C.

use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::export::files::drafts;
use crate::{Error, Progress, Result};

/// Work shorter than this shows no progress bar.
const PROGRESS_DELAY: Duration = Duration::from_millis(300);
/// The exit status that shells expect after Ctrl-C.
const INTERRUPTED: i32 = 130;

/// A line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn tell(message: &str) {
    _ = writeln!(std::io::stderr(), "{message}");
}

/// Runs `work` with a progress bar, if standard error is a terminal.
pub fn with_progress<T>(things: &'static str, work: impl FnOnce(Progress) -> Result<T>) -> Result<T> {
    let style = ProgressStyle::with_template("{bar:40} {human_pos} of {human_len} {msg}, {eta} left")
        .expect("the template is valid");
    let (bar, started) = (ProgressBar::no_length().with_style(style), Instant::now());
    let result = work(&|done, total| {
        if started.elapsed() > PROGRESS_DELAY {
            bar.update(|state| {
                state.set_len(total);
                state.set_pos(done);
            });
            if bar.message().is_empty() {
                bar.set_message(things);
            }
        }
    });
    bar.finish_and_clear();
    result
}

/// Says what was written and, if asked, opens it in the usual program.
pub fn wrote(what: &str, path: &Path, open: bool) -> Result<()> {
    writeln!(std::io::stdout(), "Wrote {what} to {}", path.display())?;
    if open { show(path) } else { Ok(()) }
}

pub fn show(path: &Path) -> Result<()> {
    // An absolute path cannot be mistaken for an option.
    std::path::absolute(path).and_then(open::that_detached).map_err(Error::file("open", path))
}

/// On Ctrl-C, unfinished output is removed and finished output is left whole.
pub fn tidy_up_on_interrupt() {
    let tidy_up = || {
        let drafts = drafts();
        for draft in drafts.iter() {
            // The work goes on meanwhile. Under another name, the folder gets no new files.
            let renamed = draft.with_extension("gone");
            _ = std::fs::rename(draft, &renamed).and_then(|()| std::fs::remove_dir_all(renamed));
        }
        tell("\ninterrupted");
        std::process::exit(INTERRUPTED);
    };
    ctrlc::set_handler(tidy_up).expect("no other handler is set");
}
