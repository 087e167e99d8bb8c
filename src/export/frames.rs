//! Saving numbered frames in a folder.

use std::fs;
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use super::files::{Draft, drafts, refuse_dangling_link};
use super::frame_folder::{EarlierFrames, FrameSet, lock};
use super::{Progress, failures, seal};
use crate::choice::choose;
use crate::error::require;
use crate::run::Part;
use crate::view::{Frames, Lesson, Picture};
use crate::{Error, Format, Result};

/// The kind of file that each frame is saved as.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum FrameFormat {
    /// Vector pictures.
    #[default]
    Svg,
    /// Pixels. This needs the `png` feature.
    Png,
}

impl FrameFormat {
    /// Every frame format, in order.
    pub const ALL: &[FrameFormat] = strum::VariantArray::VARIANTS;

    /// The name that users type.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl std::str::FromStr for FrameFormat {
    type Err = crate::Error;

    fn from_str(text: &str) -> crate::Result<FrameFormat> {
        choose("frame format", FrameFormat::ALL, text)
    }
}

/// What [`Lesson::save_frames`] did in a folder.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct SavedFrames {
    /// How many frames it wrote.
    pub written: usize,
    /// How many frames of another run it removed.
    pub removed: usize,
    /// The names of the frames that someone had edited. They stay as they are.
    pub edited: Vec<String>,
    /// How many frames of the run's other parts stay, though they have another look.
    pub in_another_look: usize,
}

impl Lesson {
    /// Saves each frame of a part as `frame-N` in a folder, which is made if need be.
    ///
    /// Other parts of the same run stay, and so does every frame that was edited. Unchanged frames of
    /// another run, in the same format, are removed once all the new ones exist.
    pub fn save_frames(
        &self,
        part: Part,
        folder: impl AsRef<Path>,
        format: FrameFormat,
        progress: Progress,
    ) -> Result<SavedFrames> {
        let save = || {
            let set = FrameSet::of(self, part, format)?;
            self.frames(part)?.save_in(folder.as_ref(), &set, progress)
        };
        save().map_err(failures::printed)
    }
}

impl Frames {
    /// Saves each frame as `frame-N` in a folder, which is made if need be. Returns how many.
    ///
    /// They replace all earlier frames of the same format, unless one was edited, which is an error.
    /// To add a part to a folder, use [`Lesson::save_frames`].
    pub fn save(self, folder: impl AsRef<Path>, format: FrameFormat, progress: Progress) -> Result<usize> {
        let set = FrameSet::standalone(*self.numbers.end(), format);
        Ok(self.save_in(folder.as_ref(), &set, progress).map_err(failures::printed)?.written)
    }

    fn save_in(&self, folder: &Path, set: &FrameSet, progress: Progress) -> Result<SavedFrames> {
        prepare(folder, set)?;
        let draft = Draft::inside(folder, folder)?;
        self.write_drafts(&draft, set, progress).map_err(Error::in_file("write frames in", folder))?;

        let _moving = drafts();
        let _turn = lock(folder);
        // The folder may have changed while the frames were drawn.
        let EarlierFrames { of_other_runs, in_another_look, edited } = set.earlier_frames(folder)?;
        for old in &of_other_runs {
            fs::remove_file(old).map_err(Error::file("remove", old))?;
        }
        // Both lists of names are sorted, since all names have as many digits.
        let names = self.numbers.clone().map(|number| set.name(number));
        let names: Vec<String> = names.filter(|name| edited.binary_search(name).is_err()).collect();
        for name in &names {
            fs::rename(draft.path().join(name), folder.join(name))
                .map_err(Error::file("write frames in", folder))?;
        }
        let in_another_look =
            in_another_look.iter().filter(|name| names.binary_search(name).is_err()).count();
        Ok(SavedFrames { written: names.len(), removed: of_other_runs.len(), edited, in_another_look })
    }

    fn write_drafts(&self, draft: &Draft, set: &FrameSet, progress: Progress) -> Result<()> {
        let (label, done) = (set.label(), AtomicU64::new(0));
        let queue = Mutex::new(self.numbers.clone());
        let next = || queue.lock().ok()?.next();
        let work = || {
            let mut encode = encoder(set.format);
            while let Some(number) = next() {
                let path = draft.path().join(set.name(number));
                fs::write(&path, seal::add(&path, &label, &encode(&self.draw(number))?))?;
                progress(done.fetch_add(1, Ordering::Relaxed) + 1, self.len() as u64);
            }
            Ok::<(), Error>(())
        };
        // SVG frames take less time to draw than to write, so only pixels gain from a second core.
        std::thread::scope(|scope| {
            let helper = (set.format == FrameFormat::Png).then(|| scope.spawn(work));
            work().and(helper.map_or(Ok(()), |helper| helper.join().expect("drawing does not panic")))
        })
    }
}

/// Makes the folder. If it cannot take the set, that is said now, and not after the work.
fn prepare(folder: &Path, set: &FrameSet) -> Result<()> {
    if set.format == FrameFormat::Png && !cfg!(feature = "png") {
        return Err(Error::WrongFormat { format: Format::Png, choices: &[Format::Svg] });
    }
    require!(!folder.is_file(), "cannot put frames in {}: it is a file, not a folder", folder.display());
    refuse_dangling_link(folder)?;
    fs::create_dir_all(folder).map_err(Error::file("make the folder", folder))?;
    let _turn = lock(folder);
    set.earlier_frames(folder).map(drop)
}

/// Turns frames into the bytes of their files.
fn encoder(format: FrameFormat) -> impl FnMut(&Picture) -> Result<Vec<u8>> {
    #[cfg(feature = "png")]
    let mut rasterizer = super::raster::Rasterizer::default();
    move |picture| match format {
        FrameFormat::Svg => Ok(picture.svg().into()),
        #[cfg(feature = "png")]
        FrameFormat::Png => {
            let mut bytes = Vec::new();
            super::png::write(picture, &mut bytes, &mut rasterizer)?;
            Ok(bytes)
        }
        #[cfg(not(feature = "png"))]
        FrameFormat::Png => unreachable!("`prepare` refuses PNG in this build"),
    }
}
