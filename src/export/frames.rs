//! A folder of numbered frames.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use super::Progress;
use super::files::{Draft, drafts, refuse_dangling_link};
use crate::choice::choices;
use crate::error::require;
use crate::view::{Frames, MAKER, Picture};
use crate::{Error, Result};

choices! {
    /// The kind of file that each frame is saved as.
    #[derive(Default)]
    pub enum FrameFormat ("frame format") {
        /// Vector pictures.
        #[default]
        Svg = "svg",
        /// Pixels. This needs the `png` feature.
        Png = "png",
    }
}

impl Frames {
    /// Saves each frame as `frame-N` in a folder, which is made if need be. Returns how many.
    ///
    /// Earlier frames of the same format are replaced once all the new ones exist. Other files stay.
    pub fn save(self, folder: impl AsRef<Path>, format: FrameFormat, progress: Progress) -> Result<usize> {
        let folder = folder.as_ref();
        require!(!folder.is_file(), "cannot put frames in {}: it is a file, not a folder", folder.display());
        refuse_dangling_link(folder)?;
        fs::create_dir_all(folder).map_err(Error::file("make the folder", folder))?;
        earlier_frames(folder, format)?; // Refuses now, if it is going to, not after the work.

        let (count, digits) = (self.len(), self.numbers.end().to_string().len());
        let name = |number: u128| format!("frame-{number:0digits$}.{format}");
        let draft = Draft::inside(folder, folder)?;
        let done = AtomicU64::new(0);
        let numbers = self.numbers.clone();
        let queue = Mutex::new(numbers.clone());
        let next = || queue.lock().ok()?.next();
        let work = || {
            let mut encode = encoder(format);
            while let Some(number) = next() {
                let bytes = encode(&self.draw(number))?;
                fs::write(draft.path().join(name(number)), bytes)
                    .map_err(Error::file("write frames in", folder))?;
                progress(done.fetch_add(1, Ordering::Relaxed) + 1, count as u64);
            }
            Ok::<(), Error>(())
        };
        // SVG frames take less time to draw than to write, so only pixels gain from a second core.
        std::thread::scope(|scope| {
            let helper = (format == FrameFormat::Png).then(|| scope.spawn(work));
            work().and(helper.map_or(Ok(()), |helper| helper.join().expect("drawing does not panic")))
        })?;

        let _moving = drafts();
        // Another run into the same folder waits, so that the two sets of frames never mix.
        let _turn = File::open(folder).inspect(|folder| _ = folder.lock());
        for old in earlier_frames(folder, format)? {
            fs::remove_file(&old).map_err(Error::file("replace", &old))?;
        }
        for name in numbers.map(name) {
            fs::rename(draft.path().join(&name), folder.join(&name))
                .map_err(Error::file("write frames in", folder))?;
        }
        Ok(count)
    }
}

/// Turns frames into the bytes of their files.
fn encoder(format: FrameFormat) -> impl FnMut(&Picture) -> Result<Vec<u8>> {
    #[cfg(feature = "png")]
    let mut painter = super::painter::Painter::default();
    move |picture| match format {
        FrameFormat::Svg => Ok(picture.svg().into()),
        #[cfg(feature = "png")]
        FrameFormat::Png => {
            let mut bytes = Vec::new();
            painter.paint(picture)?.write_png(&mut bytes)?;
            Ok(bytes)
        }
        #[cfg(not(feature = "png"))]
        FrameFormat::Png => Err(Error::Input("PNG frames need the library's `png` feature".into())),
    }
}

/// The frames already in a folder. It is an error if one of them was not made by this program.
fn earlier_frames(folder: &Path, format: FrameFormat) -> Result<Vec<PathBuf>> {
    let mut frames = Vec::new();
    for entry in fs::read_dir(folder).map_err(Error::file("read", folder))? {
        let path = entry.map_err(Error::file("read", folder))?.path();
        let number = path.file_stem().and_then(|stem| stem.to_str()?.strip_prefix("frame-"));
        let is_picture = super::files::extension(&path) == format.name();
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
