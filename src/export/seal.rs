//! A comment near the end of a file, with a checksum that shows whether anyone has changed the file.

use std::path::Path;

use crate::Format;
use crate::view::MAKER;

/// What a file's seal says.
pub struct Seal {
    /// One word, chosen by whoever sealed the file.
    pub label: String,
    /// Whether the file still has the name and the contents that it was sealed with.
    pub is_intact: bool,
}

/// Seals the contents of an SVG, HTML, PDF or PNG file that will have the name of `path`.
pub fn add(path: &Path, label: &str, contents: &[u8]) -> Vec<u8> {
    let (body, trailer) = split_off_trailer(path, contents);
    [body, &comment(path, label, body, trailer), trailer].concat()
}

/// The seal in a file's contents, if there is one.
pub fn find(path: &Path, contents: &[u8]) -> Option<Seal> {
    let opening = opening();
    let label_start = last_position(contents, opening.as_bytes())? + opening.len();
    let label = contents[label_start..].split(|&byte| byte == b' ').next()?;
    let label = str::from_utf8(label).ok().filter(|label| label.is_ascii())?;

    let (sealed_body, trailer) = split_off_trailer(path, contents);
    let comment_length = comment(path, label, &[], &[]).len();
    let (body, found) = sealed_body.split_at(sealed_body.len().saturating_sub(comment_length));
    Some(Seal { label: label.into(), is_intact: found == comment(path, label, body, trailer) })
}

fn opening() -> String {
    format!("{MAKER} seal ")
}

/// Splits a file before the part that its format wants last.
fn split_off_trailer<'a>(path: &Path, contents: &'a [u8]) -> (&'a [u8], &'a [u8]) {
    let trailer_start: &[u8] = match Format::of(path) {
        Some(Format::Png) => b"\0\0\0\0IEND",
        Some(Format::Pdf) => b"startxref",
        _ => b"</",
    };
    contents.split_at(last_position(contents, trailer_start).unwrap_or(contents.len()))
}

/// The seal, written so that readers of the format pass over it. Only the label changes its length.
fn comment(path: &Path, label: &str, body: &[u8], trailer: &[u8]) -> Vec<u8> {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    let mut checksum = crc32fast::Hasher::new();
    for part in [name, label.as_bytes(), body, trailer] {
        checksum.update(part);
    }
    let text = format!("{}{label} {:08x}", opening(), checksum.finalize());
    match Format::of(path) {
        #[cfg(feature = "png")]
        Some(Format::Png) => png_comment(text),
        Some(Format::Pdf) => format!("% {text}\n").into(),
        _ => format!("<!-- {text} -->\n").into(),
    }
}

#[cfg(feature = "png")]
fn png_comment(text: String) -> Vec<u8> {
    use png::text_metadata::{EncodableTextChunk, TEXtChunk};
    let mut chunk = Vec::new();
    TEXtChunk::new("Comment", text).encode(&mut chunk).expect("the text is ASCII");
    chunk
}

fn last_position(bytes: &[u8], wanted: &[u8]) -> Option<usize> {
    bytes.windows(wanted.len()).rposition(|window| window == wanted)
}
