//! Catches a student's panic. A picture explains it, so the usual message and backtrace would only frighten.

use std::any::Any;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use super::sink::Stop;
use crate::run::Reason;

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
}

/// A function's result, or its panic. That is none if the recorder stopped it. Nothing is printed.
pub fn catch<T>(function: impl FnOnce() -> T) -> Result<T, Option<Reason>> {
    static QUIET_HOOK: Once = Once::new();
    QUIET_HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IS_CATCHING.get() {
                usual(info);
            }
        }));
    });
    let was_catching = IS_CATCHING.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(function));
    IS_CATCHING.set(was_catching);
    outcome.map_err(|payload| (!payload.is::<Stop>()).then(|| Reason::Panic(message_of(&*payload).into())))
}

fn message_of(payload: &dyn Any) -> &str {
    let literal = payload.downcast_ref::<&str>().copied();
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    literal.or(formatted).unwrap_or("no reason given")
}
