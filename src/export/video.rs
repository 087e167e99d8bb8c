//! Films as MP4 or WebM, by piping frames to ffmpeg.

use std::io::{self, Write};
use std::path::Path;
use std::process::ChildStdin;

use resvg::tiny_skia::IntRect;
use yuv::{BufferStoreMut, YuvConversionMode, YuvPlanarImageMut, YuvRange, YuvStandardMatrix};

use super::film_frames::{for_each_frame, frame_rate};
use super::raster::Canvas;
use super::{Progress, ffmpeg, video_tracks};
use crate::Result;
use crate::error::require;
use crate::view::Film;

/// ffmpeg's options for each kind of track.
pub struct Encoding {
    video: &'static str,
    pub sound: &'static str,
    pub subtitles: &'static str,
}

/// Flat colours and still text need no searching: the quickest preset, at a constant quality, does well.
pub const MP4: Encoding = Encoding {
    video: "-c:v libx264 -preset ultrafast -coder cabac -partitions i4x4 -qp 22 -threads 1 -g 300 -movflags +faststart -f mp4",
    sound: "-c:a aac -aac_coder fast -b:a 64k",
    subtitles: "-c:s mov_text",
};
pub const WEBM: Encoding = Encoding {
    video: "-c:v libvpx-vp9 -deadline realtime -cpu-used 8 -crf 28 -b:v 0 -g 300 -f webm",
    sound: "-c:a libopus -b:a 40k",
    subtitles: "-c:s copy",
};
const COLOURS: &str =
    "-pix_fmt yuv420p -color_range tv -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";

/// Through the usual 64 KiB, passing frames on takes as long as encoding them.
#[cfg(target_os = "linux")]
const PIPE_BYTES: usize = 1 << 20;

pub fn write(film: &Film, out: impl Write, encoding: Encoding, progress: Progress) -> Result<()> {
    let (size, rate) = (film.frame.size, frame_rate(film));
    let is_even = size.width().is_multiple_of(2) && size.height().is_multiple_of(2);
    require!(is_even, "a video's width and height must be even, not {size}");
    let prepare = |folder: &Path| {
        let tracks = video_tracks::prepare(film, &encoding, folder)?;
        Ok(format!("-f rawvideo -s {size} -r {rate} {COLOURS} -i - {tracks} {COLOURS} {}", encoding.video))
    };
    ffmpeg::run(prepare, |input| send_frames(film, input, progress), out)
}

fn send_frames(film: &Film, mut input: ChildStdin, progress: Progress) -> Result<()> {
    // If the system refuses, it is only slower.
    #[cfg(target_os = "linux")]
    rustix::pipe::fcntl_setpipe_size(&input, PIPE_BYTES).ok();
    let mut frame = Vec::new();
    for_each_frame(film, progress, |canvas, redrawn| {
        // A byte of brightness for each pixel, and two of colour for every four.
        frame.resize(canvas.pixels.len() * 3 / 2, 0);
        for side_by_side in redrawn.chunk_by(|one, next| one.top() == next.top()) {
            convert(canvas, side_by_side[0], &mut frame)?;
        }
        Ok(input.write_all(&frame)?)
    })
}

/// Brings the rows of an area up to date in a yuv420p frame. Its colour planes pair the rows up.
fn convert(canvas: &Canvas, area: IntRect, frame: &mut [u8]) -> io::Result<()> {
    let width = canvas.width as usize;
    let top = area.top() as usize / 2 * 2;
    let bottom = (area.bottom() as usize).next_multiple_of(2);
    let (luma, colour) = frame.split_at_mut(canvas.pixels.len());
    let (blue, red) = colour.split_at_mut(canvas.pixels.len() / 4);
    let (rows, pairs) = (top * width..bottom * width, top * width / 4..bottom * width / 4);
    let mut planes = YuvPlanarImageMut {
        y_plane: BufferStoreMut::Borrowed(&mut luma[rows.clone()]),
        u_plane: BufferStoreMut::Borrowed(&mut blue[pairs.clone()]),
        v_plane: BufferStoreMut::Borrowed(&mut red[pairs]),
        y_stride: canvas.width,
        u_stride: canvas.width / 2,
        v_stride: canvas.width / 2,
        width: canvas.width,
        height: (bottom - top) as u32,
    };
    let (pixels, matrix) = (canvas.pixels[rows].as_flattened(), YuvStandardMatrix::Bt709);
    yuv::rgba_to_yuv420(
        &mut planes,
        pixels,
        canvas.width * 4,
        YuvRange::Limited,
        matrix,
        YuvConversionMode::Balanced,
    )
    .map_err(io::Error::other)
}
