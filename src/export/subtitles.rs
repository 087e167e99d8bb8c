//! A film's subtitles as WebVTT.

use std::io::Write;

use crate::Result;
use crate::view::drawing::template::printable;
use crate::view::drawing::text::wrap_by;
use crate::view::film::TimedText;

/// The usual limit for a line of subtitles.
const LONGEST_LINE: f64 = 60.0;

pub fn write(subtitles: &[TimedText], mut out: impl Write) -> Result<()> {
    writeln!(out, "WEBVTT")?;
    for TimedText { start, end, text } in subtitles {
        writeln!(out, "\n{} --> {}", timestamp(*start), timestamp(*end))?;
        for paragraph in text.lines().map(|line| printable(line).trim().chars().collect::<Vec<char>>()) {
            for line in wrap_by(&paragraph, |&letter| (letter, 1.0), LONGEST_LINE) {
                writeln!(out, "{}", html_escape::encode_text(&String::from_iter(line)))?;
            }
        }
    }
    Ok(())
}

fn timestamp(seconds: f64) -> String {
    let all = (seconds * 1000.0).round() as u64;
    format!("{:02}:{:02}:{:02}.{:03}", all / 3_600_000, all / 60_000 % 60, all / 1000 % 60, all % 1000)
}
