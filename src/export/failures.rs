//! Makes a failed save visible. A notebook gives no warning when a cell drops a `Result`.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::Error;

static IS_PRINTING: AtomicBool = AtomicBool::new(true);

/// Prints why a save failed on standard error, and passes the error on.
///
/// It is called where the error arises, so that saves which call each other print it once.
pub fn printed(error: Error) -> Error {
    if IS_PRINTING.load(Ordering::Relaxed) {
        _ = writeln!(std::io::stderr(), "Not saved: {error}");
    }
    error
}

/// For a program that prints every error itself.
#[cfg(feature = "cli")]
pub fn stop_printing() {
    IS_PRINTING.store(false, Ordering::Relaxed);
}
