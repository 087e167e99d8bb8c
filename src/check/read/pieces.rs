//! A list's text, a piece at a time, so that memory stays flat.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::crash::{self, Crash};
use crate::check::Ending;

/// Each piece must hold a move.
pub const PIECE: usize = 128 << 10;

/// A place in the text of a piece.
#[derive(Clone, Copy)]
pub struct Bookmark {
    pub byte: usize,
    pub line: u64,
}

pub struct Pieces<R> {
    source: DecodeReaderBytes<R, Vec<u8>>,
    /// What has been read past the last place where the text could be cut.
    rest: Vec<u8>,
    pub text: String,
    first_line: u64,
    pub is_last: bool,
    pub crash: Option<Crash>,
}

impl<R: Read> Pieces<R> {
    pub fn first(list: R) -> io::Result<Self> {
        let source = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(list);
        let mut pieces = Pieces {
            source,
            rest: Vec::new(),
            text: String::new(),
            first_line: 1,
            is_last: false,
            crash: None,
        };
        pieces.advance(Bookmark { byte: 0, line: 1 })?;
        Ok(pieces)
    }

    /// Drops the text up to the bookmark, and reads on.
    pub fn advance(&mut self, Bookmark { byte, line }: Bookmark) -> io::Result<()> {
        self.text.drain(..byte);
        self.first_line = line;
        let length = self.source.by_ref().take(PIECE as u64).read_to_end(&mut self.rest)?;
        self.is_last = length < PIECE;
        let end = if self.is_last { self.rest.len() } else { last_gap(&self.rest) };
        match str::from_utf8(&self.rest[..end]) {
            Ok(text) => self.text.push_str(text),
            Err(_) => self.text.push_str(&String::from_utf8_lossy(&self.rest[..end])),
        }
        self.rest.drain(..end);
        let crash = crash::blank_out(&mut self.text, line);
        self.crash = self.crash.take().or(crash);
        Ok(())
    }

    pub fn ending(&self) -> Ending {
        if self.is_last && self.crash.is_none() { Ending::Whole } else { Ending::CutShort }
    }

    /// A line, if it is in this piece.
    pub fn line(&self, number: u64) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(self.first_line)? as usize)
    }
}

/// Just after the last line break or, on a very long line, the last gap.
fn last_gap(bytes: &[u8]) -> usize {
    let from_end = |gaps: &[u8]| bytes.iter().rev().take(PIECE / 2).position(|byte| gaps.contains(byte));
    bytes.len() - from_end(b"\n").or_else(|| from_end(b" ,;\t")).unwrap_or(0)
}
