//! What an explanation's video holds beside its pictures: chapters, subtitles and sound.

use std::fs::{self, File};
use std::path::Path;

use super::video::Encoding;
use super::{ffmpeg, subtitles};
use crate::Result;
use crate::view::Film;
use crate::view::film::TimedText;

/// Writes them in ffmpeg's folder. Returns the options that add them to the pictures, which are input 0.
pub fn prepare(film: &Film, encoding: &Encoding, folder: &Path) -> Result<String> {
    if film.chapters.is_empty() {
        return Ok(String::new());
    }
    fs::write(folder.join("chapters"), metadata(&film.chapters))?;
    subtitles::write(&film.subtitles, File::create(folder.join("subtitles"))?)?;
    let mut inputs = String::from("-f ffmetadata -i chapters -f webvtt -i subtitles");
    let mut outputs = String::from("-map 0:v -map_chapters 1");
    if let Some(sound) = &film.sound {
        ffmpeg::write_samples(sound, File::create(folder.join("sound"))?)?;
        inputs += &format!(" {} -i sound", ffmpeg::sound_format(sound));
        outputs += &format!(" -map 3:a {}", encoding.sound);
    }
    // The words are in the picture too, so the subtitles are no default. An MP4's only such track always is.
    Ok(format!("{inputs} {outputs} -map 2:s {} -disposition:s:0 0", encoding.subtitles))
}

/// In ffmpeg's own format.
fn metadata(chapters: &[TimedText]) -> String {
    let chapter = |TimedText { start, end, text }: &TimedText| {
        let title = ['\\', '=', ';', '#']
            .iter()
            .fold(text.clone(), |title, sign| title.replace(*sign, &format!("\\{sign}")));
        format!(
            "[CHAPTER]\nTIMEBASE=1/1000\nSTART={:.0}\nEND={:.0}\ntitle={title}\n",
            start * 1000.0,
            end * 1000.0
        )
    };
    format!(";FFMETADATA1\n{}", chapters.iter().map(chapter).collect::<String>())
}
