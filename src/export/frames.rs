//! A folder of numbered frames.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::Progress;
use super::files::{Draft, drafts};
use crate::choice::choices;
use crate::error::require;
use crate::view::{Frames, MAKER};
use crate::{Error, Result};

choices! {
    /// The kind of file that each frame is saved as.
    #[derive(Default)]
    pub enum FrameFormat ("frame format") {
        /// Vector pictures.
        #[default]
        Svg = "svg",
    }
}

impl Frames {
    /// Saves each frame as `frame-N` in a folder, which is made if need be. Returns how many.
    ///
    /// Frames from an earlier run are replaced once all the new ones exist. Other files stay.
    pub fn save(self, folder: impl AsRef<Path>, format: FrameFormat, progress: Progress) -> Result<usize> {
        let folder = folder.as_ref();
        require!(!folder.is_file(), "cannot put frames in {}: it is a file, not a folder", folder.display());
        fs::create_dir_all(folder).map_err(Error::file("make the folder", folder))?;
        earlier_frames(folder)?; // Refuses now, if it is going to, not after the work.

        let (count, digits) = (self.len(), self.numbers.end().to_string().len());
        let name = |number: u128| format!("frame-{number:0digits$}.{format}");
        let (draft, numbers) = (Draft::inside(folder, folder)?, self.numbers.clone());
        for (done, (number, picture)) in self.enumerate() {
            fs::write(draft.path().join(name(number)), picture.svg())
                .map_err(Error::file("write frames in", folder))?;
            progress(done as u64 + 1, count as u64);
        }

        let _moving = drafts();
        for old in earlier_frames(folder)? {
            fs::remove_file(&old).map_err(Error::file("replace", &old))?;
        }
        for name in numbers.map(name) {
            fs::rename(draft.path().join(&name), folder.join(&name))
                .map_err(Error::file("write frames in", folder))?;
        }
        Ok(count)
    }
}

/// The frames already in a folder. It is an error if one of them was not made by this program.
fn earlier_frames(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut frames = Vec::new();
    for entry in fs::read_dir(folder).map_err(Error::file("read", folder))? {
        let path = entry.map_err(Error::file("read", folder))?.path();
        let number = path.file_stem().and_then(|stem| stem.to_str()?.strip_prefix("frame-"));
        let is_picture = super::files::extension(&path).parse::<FrameFormat>().is_ok();
        if is_picture && number.is_some_and(|number| number.parse::<u128>().is_ok()) {
            let mut head = Vec::with_capacity(256);
            File::open(&path)
                .and_then(|file| file.take(256).read_to_end(&mut head))
                .map_err(Error::file("read", &path))?;
            require!(
                String::from_utf8_lossy(&head).contains(MAKER),
                "{} is not a frame that hanoi made, so it will not be replaced; move it, or choose another folder",
                path.display()
            );
            frames.push(path);
        }
    }
    Ok(frames)
}
