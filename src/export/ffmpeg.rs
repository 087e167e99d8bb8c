//! Runs ffmpeg, with something piped to it.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::{ChildStdin, Command, Output, Stdio};

use super::files::Draft;
use crate::view::film::Sound;
use crate::{Error, Result};

/// A file's index is filled in last, so ffmpeg needs one that it can go back in. That is then copied to `out`.
///
/// `prepare` may write more inputs in ffmpeg's folder, and gives the options. `send` writes the piped input.
pub fn run(
    prepare: impl FnOnce(&Path) -> Result<String>,
    send: impl FnOnce(ChildStdin) -> Result<()>,
    mut out: impl Write,
) -> Result<()> {
    let draft = Draft::inside(&std::env::temp_dir(), Path::new("a temporary video"))?;
    let options = prepare(draft.path())?;
    let mut command = Command::new("ffmpeg");
    command.current_dir(draft.path()).args(["-v", "error"]).args(options.split_whitespace()).arg("output");
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut ffmpeg = command.spawn().map_err(|error| match error.kind() {
        ErrorKind::NotFound => Error::NoFfmpeg,
        _ => Error::file("run", Path::new("ffmpeg"))(error),
    })?;
    let input = ffmpeg.stdin.take().expect("it is piped");
    // Its complaints are read meanwhile, or a full pipe would stop it.
    let finishing = std::thread::spawn(move || ffmpeg.wait_with_output());
    let sent = send(input);
    let Output { status, stderr, .. } = finishing.join().expect("waiting does not panic")?;
    // A closed pipe only means that ffmpeg gave up, and its own reason says more.
    if !status.success() && matches!(sent, Ok(()) | Err(Error::Stream(_))) {
        let complaints = String::from_utf8_lossy(&stderr);
        return Err(Error::Input(format!("ffmpeg failed ({status}): {}", complaints.trim())));
    }
    sent?;
    io::copy(&mut File::open(draft.path().join("output"))?, &mut out)?;
    Ok(())
}

/// The options that say how [`write_samples`] writes a sound.
pub fn sound_format(sound: &Sound) -> String {
    format!("-f s16le -ar {} -ac 1", sound.rate)
}

pub fn write_samples(sound: &Sound, out: impl Write) -> Result<()> {
    let mut out = io::BufWriter::new(out);
    sound.samples.iter().try_for_each(|sample| out.write_all(&sample.to_le_bytes()))?;
    Ok(out.flush()?)
}

/// Every browser plays MP3.
pub fn mp3(sound: &Sound) -> Result<Vec<u8>> {
    let (options, mut bytes) =
        (format!("{} -i - -c:a libmp3lame -b:a 40k -f mp3", sound_format(sound)), Vec::new());
    run(|_| Ok(options), |input| write_samples(sound, input), &mut bytes)?;
    Ok(bytes)
}
