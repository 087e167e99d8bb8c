//! Saving a film, in the format that its file's name asks for.

use std::path::Path;

use super::{Progress, animated_svg, files};
use crate::Result;
use crate::view::Film;

impl Film {
    /// Saves it as an animated `.svg` or, with the `films` feature, as `.gif`, `.mp4` or `.webm`.
    /// The last two need ffmpeg.
    pub fn save(&self, path: impl AsRef<Path>, progress: Progress) -> Result<()> {
        #[cfg(feature = "films")]
        use super::{gif, video};
        let path = path.as_ref();
        match files::extension(path).as_str() {
            "svg" => files::write_with(path, |file| animated_svg::write(self, file, progress)),
            #[cfg(feature = "films")]
            "gif" => files::write_with(path, |file| gif::write(self, file, progress)),
            #[cfg(feature = "films")]
            "mp4" => files::replace(path, |draft| video::write(self, video::MP4, draft, progress)),
            #[cfg(feature = "films")]
            "webm" => files::replace(path, |draft| video::write(self, video::WEBM, draft, progress)),
            _ => Err(files::unknown_format(
                path,
                if cfg!(feature = "films") { ".gif, .mp4, .webm or .svg" } else { ".svg" },
            )),
        }
    }
}
