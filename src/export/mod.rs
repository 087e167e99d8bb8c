//! Files and streams. Each format has an encoder that writes to any `Write`; `files` opens and replaces.

mod animated_svg;
pub(crate) mod conversion;
pub(crate) mod failures;
#[cfg(feature = "films")]
pub(crate) mod ffmpeg;
pub(crate) mod files;
mod film;
#[cfg(feature = "films")]
mod film_frames;
#[cfg(any(feature = "png", feature = "pdf"))]
mod fonts;
mod frame_folder;
mod frames;
#[cfg(feature = "films")]
mod gif;
mod listing;
mod move_list;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "png")]
mod png;
#[cfg(feature = "png")]
mod raster;
pub(crate) mod seal;
mod still;
mod subtitles;
pub(crate) mod table;
#[cfg(feature = "films")]
mod video;
#[cfg(feature = "films")]
mod video_tracks;
#[cfg(feature = "films")]
mod voice;

pub use frames::{FrameFormat, SavedFrames};
pub use listing::ListFormat;
#[cfg(feature = "pdf")]
pub use pdf::{save_pdf, write_pdf};

/// Told how much of a long job is done: `(done, total)`. Pass `&|done, total| …`, or [`NO_PROGRESS`].
pub type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);

/// For a job whose progress nobody watches.
pub const NO_PROGRESS: Progress = &|_, _| {};
