//! Films as MP4 or WebM, by piping frames to ffmpeg.

use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use resvg::tiny_skia::IntRect;
use yuv::{BufferStoreMut, YuvConversionMode, YuvPlanarImageMut, YuvRange, YuvStandardMatrix};

use super::Progress;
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

const NO_FFMPEG: &str = "video needs the program ffmpeg, which is not on your PATH. Install it (`sudo apt install ffmpeg`, \
                         `brew install ffmpeg` or `winget install ffmpeg`), or write a .gif, which needs nothing";

pub fn write(film: &Film, encoding: &str, path: &Path, progress: Progress) -> Result<()> {
    let size = film.renderer.texts.look.size;
    require!(
        (size.width() | size.height()).is_multiple_of(2),
        "a video's width and height must be even, not {size}"
    );
    let rate = frame_rate(film);
    let options = format!("-v error -f rawvideo -s {size} -r {rate} {COLOURS} -i - {COLOURS} {encoding}");
    let mut command = Command::new("ffmpeg");
    // An absolute path cannot be mistaken for an option or a protocol.
    command.args(options.split(' ')).arg(std::path::absolute(path)?);
    let mut ffmpeg = match command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn()
    {
        Err(error) if error.kind() == ErrorKind::NotFound => return Err(Error::Input(NO_FFMPEG.into())),
        started => started.map_err(Error::file("run", Path::new("ffmpeg")))?,
    };
    let (mut input, mut errors) = ffmpeg.stdin.take().zip(ffmpeg.stderr.take()).expect("both are piped");
    // Through the usual 64 KiB, passing frames on takes as long as encoding them.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(&input, 1 << 20);
    let complaints = std::thread::spawn(move || {
        let mut bytes = Vec::new();
        _ = errors.read_to_end(&mut bytes);
        String::from_utf8_lossy(&bytes).trim().to_owned()
    });

    let mut frame = vec![0; (size.width() * size.height()) as usize * 3 / 2];
    let shot = for_each_frame(film, progress, |canvas, changed| {
        changed.iter().try_for_each(|&area| convert(canvas, area, &mut frame))?;
        Ok(input.write_all(&frame)?)
    });
    drop(input);
    let (status, complaints) = (ffmpeg.wait()?, complaints.join().unwrap_or_default());
    // A closed pipe only means that ffmpeg gave up, and its own reason says more.
    match shot {
        Ok(()) | Err(Error::Stream(_)) if !status.success() => {
            Err(Error::Input(format!("ffmpeg failed ({status}): {complaints}")))
        }
        other => other,
    }
}

/// Brings the rows of an area up to date in a yuv420p frame. Its colour planes pair the rows up.
fn convert(canvas: &Canvas, area: IntRect, frame: &mut [u8]) -> io::Result<()> {
    let (width, top, bottom) =
        (canvas.width as usize, area.top() as usize & !1, (area.bottom() as usize).next_multiple_of(2));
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
