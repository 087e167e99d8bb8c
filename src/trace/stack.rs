//! Gives traced functions a stack that grows, since they need more of it than they did untraced.
//!
//! An overflow would end the whole process, and a notebook's variables with it. A panic does not.

use std::cell::Cell;

/// A call starts on a new segment if less than this is left.
const LEAST_ROOM: usize = 256 << 10;
const SEGMENT: usize = 8 << 20;
const MOST_SEGMENTS: usize = 32;

thread_local! {
    static SEGMENTS: Cell<usize> = const { Cell::new(0) };
}

pub fn with_room<T>(body: impl FnOnce() -> T) -> T {
    if has_room() {
        return body();
    }
    let _segment = Segment::count();
    stacker::grow(SEGMENT, body)
}

fn has_room() -> bool {
    stacker::remaining_stack().is_none_or(|room| room >= LEAST_ROOM)
}

struct Segment;

impl Segment {
    fn count() -> Segment {
        assert!(
            SEGMENTS.get() < MOST_SEGMENTS,
            "this recursion has filled {} MB of stack, and may never end. Does every call get closer to a \
             base case? Put the call inside record(|| ...) to see what it does",
            (MOST_SEGMENTS * SEGMENT) >> 20
        );
        SEGMENTS.set(SEGMENTS.get() + 1);
        Segment
    }
}

impl Drop for Segment {
    fn drop(&mut self) {
        SEGMENTS.set(SEGMENTS.get() - 1);
    }
}
