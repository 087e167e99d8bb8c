//! LZW, the compression in a GIF.
//!
//! The `gif` crate's encoder looks up every pixel. Nearly all of ours are in long runs of
//! "unchanged", and this one steps over a run at once.

use std::num::NonZeroU16;

/// Codes below 256 stand for single bytes.
const BYTE_BITS: u8 = 8;
const CLEAR: u16 = 256;
const END: u16 = 257;
const FIRST_FREE_CODE: u16 = 258;
const MOST_CODES: u16 = 4096;

/// Gives a code to each phrase, which is an earlier phrase and one more byte.
pub struct Compressor {
    /// At [`slot`], the code of a phrase with a byte added, if it has one.
    longer: Vec<Option<NonZeroU16>>,
    /// The slots that are filled, in the order of their codes.
    filled: Vec<usize>,
    /// For each byte, the codes for two of it, three of it, and so on.
    runs: [Vec<u16>; 256],
}

impl Compressor {
    pub fn new() -> Compressor {
        let longer = vec![None; usize::from(MOST_CODES) << BYTE_BITS];
        Compressor { longer, filled: Vec::new(), runs: [const { Vec::new() }; 256] }
    }

    /// The data of a frame: the bits in a pixel, then the codes.
    pub fn compress(&mut self, mut bytes: &[u8]) -> Vec<u8> {
        let mut out = BitWriter { bytes: vec![BYTE_BITS], waiting: 0, waiting_bits: 0 };
        self.clear();
        out.write(CLEAR, self.code_bits());
        while !bytes.is_empty() {
            let (code, length) = self.longest_phrase(bytes);
            out.write(code, self.code_bits());
            if self.next_code() == MOST_CODES {
                out.write(CLEAR, self.code_bits());
                self.clear();
            } else {
                // A decoder counts a new code after the last phrase too, so any byte will do there.
                self.add(code, bytes.get(length).copied().unwrap_or(0));
            }
            bytes = &bytes[length..];
        }
        out.write(END, self.code_bits());
        out.finish()
    }

    /// The code and the length of the longest known phrase that the bytes start with.
    fn longest_phrase(&self, bytes: &[u8]) -> (u16, usize) {
        let runs = &self.runs[usize::from(bytes[0])];
        let mut length = run_length(&bytes[..bytes.len().min(runs.len() + 1)]);
        let mut code = if length == 1 { bytes[0].into() } else { runs[length - 2] };
        while let Some(longer) = bytes.get(length).and_then(|&byte| self.longer[slot(code, byte)]) {
            code = longer.get();
            length += 1;
        }
        (code, length)
    }

    /// Gives the next code to a phrase with a byte added.
    fn add(&mut self, code: u16, byte: u8) {
        let new_code = self.next_code();
        let runs = &mut self.runs[usize::from(byte)];
        let longest_run = runs.last().copied().unwrap_or(byte.into());
        if code == longest_run {
            runs.push(new_code);
        }
        self.longer[slot(code, byte)] = NonZeroU16::new(new_code);
        self.filled.push(slot(code, byte));
    }

    fn clear(&mut self) {
        self.filled.drain(..).for_each(|slot| self.longer[slot] = None);
        self.runs.iter_mut().for_each(Vec::clear);
    }

    fn next_code(&self) -> u16 {
        FIRST_FREE_CODE + self.filled.len() as u16
    }

    /// Enough for the highest code so far.
    fn code_bits(&self) -> u32 {
        (self.next_code() - 1).ilog2() + 1
    }
}

fn slot(code: u16, byte: u8) -> usize {
    usize::from(byte) * usize::from(MOST_CODES) + usize::from(code)
}

/// How many times the first byte comes in a row.
fn run_length(bytes: &[u8]) -> usize {
    const BLOCK: usize = 16;
    let first = bytes[0];
    let blocks = bytes.as_chunks::<BLOCK>().0.iter().take_while(|&&block| block == [first; BLOCK]);
    let in_blocks = blocks.count() * BLOCK;
    in_blocks + bytes[in_blocks..].iter().take_while(|&&byte| byte == first).count()
}

/// Packs codes into bytes, lowest bit first.
struct BitWriter {
    bytes: Vec<u8>,
    waiting: u64,
    waiting_bits: u32,
}

impl BitWriter {
    fn write(&mut self, code: u16, bits: u32) {
        self.waiting |= u64::from(code) << self.waiting_bits;
        self.waiting_bits += bits;
        if self.waiting_bits >= u32::BITS {
            self.bytes.extend((self.waiting as u32).to_le_bytes());
            self.waiting >>= u32::BITS;
            self.waiting_bits -= u32::BITS;
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(&self.waiting.to_le_bytes()[..self.waiting_bits.div_ceil(8) as usize]);
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use gif::{Decoder, Encoder, Frame};

    use super::Compressor;

    fn decoded(compressed: Vec<u8>, length: usize) -> Vec<u8> {
        let width = length as u16;
        let mut encoder = Encoder::new(Vec::new(), width, 1, &[0; 3 * 256]).unwrap();
        let frame = Frame { width, height: 1, buffer: compressed.into(), ..Frame::default() };
        encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
        let file = encoder.into_inner().unwrap();
        let mut decoder = Decoder::new(&file[..]).unwrap();
        decoder.read_next_frame().unwrap().unwrap().buffer.to_vec()
    }

    #[test]
    fn the_gif_crate_decodes_noise_and_runs_of_any_length() {
        let mut random = oorandom::Rand32::new(1);
        let mut compressor = Compressor::new();
        for (colours, longest_run) in [(256, 1), (2, 1), (1, 1), (3, 40), (256, 5), (4, 3_000)] {
            let mut bytes = Vec::new();
            while bytes.len() < 60_000 {
                let length = 1 + random.rand_range(0..longest_run) as usize;
                bytes.resize(bytes.len() + length, random.rand_range(0..colours) as u8);
            }
            // In noise, the codes run out after about 3,900 bytes.
            for length in (3_830..3_990).chain([1, 60_000]) {
                let bytes = &bytes[..length];
                assert!(decoded(compressor.compress(bytes), length) == bytes, "{colours} colours, {length}");
            }
        }
    }

    #[test]
    fn it_ends_as_the_gif_crate_does_where_codes_get_longer() {
        let bytes: Vec<u8> = (0..=255).rev().chain(0..20).collect();
        for length in 1..bytes.len() {
            let mut frame = Frame { buffer: bytes[..length].into(), ..Frame::default() };
            frame.make_lzw_pre_encoded();
            assert_eq!(Compressor::new().compress(&bytes[..length]), *frame.buffer, "{length}");
        }
    }
}
