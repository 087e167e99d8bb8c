//! The frames that a folder already holds, and which of them may be removed.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::FrameFormat;
use super::seal::{self, Seal};
use crate::run::{MoveRange, Part, Step};
use crate::view::Lesson;
use crate::{Error, Result};

const EDITED: &str = "was edited or renamed, and does not belong with the new frames; move it";
const UNSEALED: &str = "is not a frame that hanoi made, or it was edited, or release 0.1.0 made it; \
                        move or delete such frames yourself";

/// All the frames of one run, of which a folder may hold some.
pub struct FrameSet {
    pub format: FrameFormat,
    last_number: u128,
    /// Checksums that tell this run, and its look, from others. A set with none has no other parts.
    run_and_look: Option<[String; 2]>,
}

/// The files in a folder that are named as frames of one format.
#[derive(Default)]
pub struct EarlierFrames {
    /// Unchanged frames of other runs.
    pub of_other_runs: Vec<PathBuf>,
    /// Unchanged frames of this run that have another look, by name.
    pub in_another_look: Vec<String>,
    /// Frames of this run that someone has changed, by name.
    pub edited: Vec<String>,
}

fn checksum(value: &impl serde::Serialize) -> String {
    let json = serde_json::to_vec(value).expect("runs and looks can be written as JSON");
    format!("{:08x}", crc32fast::hash(&json))
}

impl FrameSet {
    pub fn of(lesson: &Lesson, part: Part, format: FrameFormat) -> Result<FrameSet> {
        // Stops over calls are numbered within their own part, so no other part can join them.
        let moves = if matches!(part.step, Step::Call(_)) { part.moves } else { MoveRange::default() };
        let whole = Part { moves, ..part }.stops(lesson.run())?.numbers;
        let run_and_look = Some([checksum(&(lesson.run(), part.step, moves)), checksum(lesson.look())]);
        Ok(FrameSet { format, last_number: *whole.end(), run_and_look })
    }

    /// A set that shares a folder with no earlier frames.
    pub fn standalone(last_number: u128, format: FrameFormat) -> FrameSet {
        FrameSet { format, last_number, run_and_look: None }
    }

    /// Every name in a set has as many digits as the last, so that the names sort.
    pub fn name(&self, number: u128) -> String {
        let digits = self.last_number.to_string().len();
        format!("frame-{number:0digits$}.{}", self.format)
    }

    /// What the seals of its frames say.
    pub fn label(&self) -> String {
        self.run_and_look.as_ref().map_or("frame".into(), |checksums| checksums.join("/"))
    }

    fn has_run_of(&self, seal: &Seal) -> bool {
        self.run_and_look.as_ref().is_some_and(|[run, _]| seal.label.starts_with(run))
    }

    /// Sorts a folder's frames. One that may neither be removed nor stay among this set's is an error.
    pub fn earlier_frames(&self, folder: &Path) -> Result<EarlierFrames> {
        let found = frame_files(folder, self.format)?;
        let holds_this_run = found.iter().flat_map(|file| &file.seal).any(|seal| self.has_run_of(seal));
        let mut earlier = EarlierFrames::default();
        for FrameFile { path, number, seal } in found {
            let name = self.name(number);
            let fits_this_run = number <= self.last_number && has_name(&path, &name);
            match seal {
                Some(seal) if seal.is_intact && !self.has_run_of(&seal) => earlier.of_other_runs.push(path),
                Some(seal) if seal.is_intact && seal.label != self.label() => {
                    earlier.in_another_look.push(name)
                }
                Some(seal) if seal.is_intact => {}
                Some(seal) if fits_this_run && self.has_run_of(&seal) => earlier.edited.push(name),
                Some(_) => return Err(Error::FrameInTheWay { path, problem: EDITED }),
                // Many editors drop the seal, so the frame's name and its neighbours must tell its run.
                None if fits_this_run && holds_this_run => earlier.edited.push(name),
                None => return Err(Error::FrameInTheWay { path, problem: UNSEALED }),
            }
        }
        Ok(earlier)
    }
}

/// Some systems take `frame-1.SVG` for `frame-1.svg`.
fn has_name(path: &Path, name: &str) -> bool {
    path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
}

struct FrameFile {
    path: PathBuf,
    number: u128,
    seal: Option<Seal>,
}

/// In the order of their numbers.
fn frame_files(folder: &Path, format: FrameFormat) -> Result<Vec<FrameFile>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).map_err(Error::file("read", folder))? {
        let entry = entry.map_err(Error::file("read", folder))?;
        let path = entry.path();
        let Some(number) = frame_number(&path, format) else { continue };
        // A link or a folder is the user's own, whatever it leads to.
        let seal = if entry.file_type().map_err(Error::file("read", &path))?.is_file() {
            seal::find(&path, &fs::read(&path).map_err(Error::file("read", &path))?)
        } else {
            None
        };
        found.push(FrameFile { path, number, seal });
    }
    found.sort_by_key(|file| file.number);
    Ok(found)
}

fn frame_number(path: &Path, format: FrameFormat) -> Option<u128> {
    let stem = path.file_stem()?.to_str()?.to_lowercase();
    let number = stem.strip_prefix("frame-")?.parse().ok()?;
    path.extension()?.eq_ignore_ascii_case(format.name()).then_some(number)
}

/// Makes any other `hanoi` wait for the folder until this is dropped, where folders can be locked.
pub fn lock(folder: &Path) -> Option<File> {
    let folder = File::open(folder).ok()?;
    folder.lock().ok()?;
    Some(folder)
}
