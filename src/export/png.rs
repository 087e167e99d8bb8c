//! Pictures as PNG.

use std::io::{self, Write};

use png::{ColorType, Compression, Encoder};

use super::raster::{Canvas, Rasterizer};
use crate::Result;
use crate::view::{MAKER, Picture};

/// Pictures that are alike are drawn sooner if they share a rasterizer.
pub fn write(picture: &Picture, out: impl Write, rasterizer: &mut Rasterizer) -> Result<()> {
    Ok(encode(rasterizer.rasterize(picture)?, out)?)
}

fn encode(canvas: &Canvas, out: impl Write) -> io::Result<()> {
    let mut encoder = Encoder::new(out, canvas.width, canvas.height);
    encoder.set_color(ColorType::Rgba);
    encoder.set_compression(Compression::Fast);
    encoder.add_text_chunk("Software".into(), MAKER.into())?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(canvas.pixels.as_flattened())?;
    Ok(writer.finish()?)
}
