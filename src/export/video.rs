//! Films as MP4 or WebM, by piping frames to ffmpeg.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Output, Stdio};

use resvg::tiny_skia::IntRect;
use yuv::{BufferStoreMut, YuvConversionMode, YuvPlanarImageMut, YuvRange, YuvStandardMatrix};

use super::Progress;
use super::files::Draft;
use super::film_frames::{for_each_frame, frame_rate};
use super::raster::Canvas;
use crate::error::require;
use crate::view::Film;
use crate::{Error, Result};

/// Flat colours and still text need no searching: the quickest preset, at a constant quality, does well.
pub const MP4: &str = "-c:v libx264 -preset ultrafast -coder cabac -partitions i4x4 -qp 22 -threads 1 -g 300 -movflags +faststart -f mp4";
pub const WEBM: &str = "-c:v libvpx-vp9 -deadline realtime -cpu-used 8 -crf 28 -b:v 0 -g 300 -f webm";
const COLOURS: &str =
    "-pix_fmt yuv420p -color_range tv -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";

/// Through the usual 64 KiB, passing frames on takes as long as encoding them.
#[cfg(target_os = "linux")]
const PIPE_BYTES: usize = 1 << 20;

/// A video's index is filled in last, so ffmpeg needs a file that it can go back in.
pub fn write(film: &Film, mut out: impl Write, encoding: &str, progress: Progress) -> Result<()> {
    let draft = Draft::inside(&std::env::temp_dir(), Path::new("a temporary video"))?;
    let video = draft.path().join("video");
    encode(film, encoding, &video, progress)?;
    io::copy(&mut File::open(video)?, &mut out)?;
    Ok(())
}

fn encode(film: &Film, encoding: &str, path: &Path, progress: Progress) -> Result<()> {
    let size = film.frame.size;
    let is_even = size.width().is_multiple_of(2) && size.height().is_multiple_of(2);
    require!(is_even, "a video's width and height must be even, not {size}");

    let rate = frame_rate(film);
    let options = format!("-v error -f rawvideo -s {size} -r {rate} {COLOURS} -i - {COLOURS} {encoding}");
    let mut ffmpeg = start_ffmpeg(&options, path)?;
    let input = ffmpeg.stdin.take().expect("it is piped");
    // Its complaints are read meanwhile, or a full pipe would stop it.
    let finishing = std::thread::spawn(move || ffmpeg.wait_with_output());
    let sent = send_frames(film, input, progress);
    let Output { status, stderr, .. } = finishing.join().expect("waiting does not panic")?;
    // A closed pipe only means that ffmpeg gave up, and its own reason says more.
    match sent {
        Ok(()) | Err(Error::Stream(_)) if !status.success() => {
            let complaints = String::from_utf8_lossy(&stderr);
            Err(Error::Input(format!("ffmpeg failed ({status}): {}", complaints.trim())))
        }
        other => other,
    }
}

fn start_ffmpeg(options: &str, output: &Path) -> Result<Child> {
    let mut command = Command::new("ffmpeg");
    // An absolute path cannot be mistaken for an option or a protocol.
    command.args(options.split(' ')).arg(std::path::absolute(output)?);
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
    command.spawn().map_err(|error| match error.kind() {
        ErrorKind::NotFound => Error::NoFfmpeg,
        _ => Error::file("run", Path::new("ffmpeg"))(error),
    })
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
