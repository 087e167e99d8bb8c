//! Narration, spoken by the program piper.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use super::files::Draft;
use crate::error::require;
use crate::view::Explanation;
use crate::view::film::Sound;
use crate::{Error, Result};

/// Between the sentences of one cue, in seconds.
const SENTENCE_SILENCE: &str = "0.25";

impl Explanation {
    /// The same, narrated. The pictures then wait for the speech.
    ///
    /// It runs the program piper once. `voice` is one of its `.onnx` models, with the `.onnx.json` beside it.
    pub fn narrated(&self, voice: impl AsRef<Path>) -> Result<Explanation> {
        let (voice, lines) = (voice.as_ref(), self.spoken_lines());
        let draft = Draft::inside(&std::env::temp_dir(), Path::new("the narration"))?;
        let (script, folder) = (draft.path().join("lines.txt"), draft.path().join("speech"));
        fs::write(&script, lines.join("\n"))?;
        speak(voice, &script, &folder)?;

        // It writes a file for each line, and their names sort in that order.
        let mut files: Vec<PathBuf> =
            fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
        files.sort();
        require!(files.len() == lines.len(), "piper spoke {} of the {} lines", files.len(), lines.len());
        let narration = files.iter().map(|file| read_wav(file)).collect::<Result<_, _>>();
        let narration =
            narration.map_err(|error| Error::Input(format!("cannot read piper's speech: {error}")))?;
        Ok(Explanation { narration: Some(narration), ..self.clone() })
    }
}

fn speak(voice: &Path, script: &Path, folder: &Path) -> Result<()> {
    if let Some(missing) =
        [voice.to_owned(), voice.with_added_extension("json")].into_iter().find(|file| !file.is_file())
    {
        return Err(Error::NoVoice(format!("there is no voice file {}", missing.display())));
    }
    let mut piper = Command::new("piper");
    // An absolute path cannot be mistaken for an option.
    piper.arg("-m").arg(std::path::absolute(voice)?).arg("-i").arg(script).arg("-d").arg(folder);
    piper.args(["--sentence-silence", SENTENCE_SILENCE]).env("PYTHONUTF8", "1").stdin(Stdio::null());
    let Output { status, stderr, .. } = piper.output().map_err(|error| match error.kind() {
        ErrorKind::NotFound => {
            Error::NoVoice("narration needs the program piper, which is not on your PATH".into())
        }
        _ => Error::file("run", Path::new("piper"))(error),
    })?;
    let complaints = String::from_utf8_lossy(&stderr);
    let last_words = complaints.trim().lines().next_back().unwrap_or("");
    require!(status.success(), "piper could not speak with {} ({status}): {last_words}", voice.display());
    Ok(())
}

fn read_wav(path: &Path) -> hound::Result<Sound> {
    let wav = hound::WavReader::open(path)?;
    Ok(Sound { rate: wav.spec().sample_rate, samples: wav.into_samples().collect::<hound::Result<_>>()? })
}
