//! Files and streams.

pub(crate) mod files;
mod frames;
mod listing;
mod still;
pub(crate) mod table;

pub use frames::FrameFormat;
pub use listing::ListFormat;

/// Told how much of a long job is done: `(done, total)`.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);
