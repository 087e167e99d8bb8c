//! Pictures as the pages of a PDF, with text that can be selected.

use std::io::Write;
use std::path::Path;

use krilla::Document;
use krilla::geom::Size;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};

use super::{Progress, files, fonts};
use crate::view::Picture;
use crate::{Error, Format, Result};

const POINTS_A_PIXEL: f32 = 0.75;
/// PDF readers take no longer side than this, in points.
const LONGEST_SIDE: f32 = 14_400.0;

/// Saves pictures as a PDF, each on a page of its own size.
///
/// ```
/// use hanoi_lab::*;
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("slides.pdf");
/// save_pdf(path, Lesson::from(solve(2)?).slides(Part::default())?, NO_PROGRESS)?;
/// # Ok::<(), Error>(())
/// ```
pub fn save_pdf(
    path: impl AsRef<Path>,
    pages: impl ExactSizeIterator<Item = Picture>,
    progress: Progress,
) -> Result<()> {
    files::save(path.as_ref(), &[Format::Pdf], |file, _| write_pdf(file, pages, progress))
}

/// Writes pictures as a PDF, each on a page of its own size.
pub fn write_pdf(
    mut out: impl Write,
    pages: impl ExactSizeIterator<Item = Picture>,
    progress: Progress,
) -> Result<()> {
    let count = pages.len() as u64;
    let mut document = Document::new();
    for (done, picture) in (1..).zip(pages) {
        add_page(&mut document, &picture)?;
        progress(done, count);
    }
    let bytes = document.finish().map_err(|error| Error::Input(format!("cannot make the PDF: {error}")))?;
    Ok(out.write_all(&bytes)?)
}

fn add_page(document: &mut Document, picture: &Picture) -> Result<()> {
    let tree = fonts::parse(picture.svg())?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = POINTS_A_PIXEL.min(LONGEST_SIDE / width.max(height));
    let size = Size::from_wh(width * scale, height * scale).expect("a picture is never empty");
    let mut page = document.start_page_with(PageSettings::new(size));
    page.surface().draw_svg(&tree, size, SvgSettings::default());
    page.finish();
    Ok(())
}
