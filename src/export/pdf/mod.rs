//! Pictures as the pages of a PDF, with text that can be selected, and tags for screen readers.

mod parts;

use std::io::Write;
use std::num::NonZeroU16;
use std::path::Path;

use krilla::Document;
use krilla::destination::XyzDestination;
use krilla::geom::{Point, Size};
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::tagging::{ContentTag, Node, Tag, TagGroup, TagKind, TagTree};
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::usvg::Tree;

use super::{Progress, files, fonts};
use crate::view::{MAKER, Picture};
use crate::{Error, Format, Result};
use parts::Parts;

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
    let (mut document, mut tags) = (Document::new(), TagTree::new());
    // Each title, with the first page that has it.
    let mut chapters: Vec<(String, usize)> = Vec::new();
    for (index, picture) in pages.enumerate() {
        if index == 0 {
            document.set_metadata(metadata(&picture));
        }
        if chapters.last().is_none_or(|(title, _)| *title != picture.title) {
            chapters.push((picture.title.clone(), index));
        }
        tags.push(add_page(&mut document, &picture)?);
        progress(index as u64 + 1, count);
    }
    document.set_tag_tree(tags);
    if chapters.len() > 1 {
        document.set_outline(bookmarks(chapters));
    }
    let bytes = document.finish().map_err(|error| Error::Input(format!("cannot make the PDF: {error}")))?;
    Ok(out.write_all(&bytes)?)
}

fn metadata(first_page: &Picture) -> Metadata {
    let metadata = Metadata::new().title(first_page.title.clone()).creator(MAKER.into());
    first_page.language.iter().cloned().fold(metadata, Metadata::language)
}

fn bookmarks(chapters: Vec<(String, usize)>) -> Outline {
    let mut outline = Outline::new();
    for (title, page) in chapters {
        outline.push_child(OutlineNode::new(title, XyzDestination::new(page, Point::from_xy(0.0, 0.0))));
    }
    outline
}

/// Returns the page's structure, in reading order: its heading, the picture, and its paragraphs.
fn add_page(document: &mut Document, picture: &Picture) -> Result<TagGroup> {
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    let scale = POINTS_A_PIXEL.min(LONGEST_SIDE / width.max(height));
    let size = Size::from_wh(width * scale, height * scale).expect("a picture is never empty");
    let Parts { figure, headings, paragraphs } = Parts::of(picture.svg())?;
    // A surface must be closed properly, so whatever can fail comes first.
    let parse_all =
        |parts: Vec<String>| parts.iter().map(|svg| fonts::parse(svg)).collect::<Result<Vec<_>>>();
    let (figure, headings, paragraphs) =
        (fonts::parse(&figure)?, parse_all(headings)?, parse_all(paragraphs)?);

    let mut page = document.start_page_with(PageSettings::new(size));
    let mut surface = page.surface();
    let mut draw = |tree: &Tree, tag: TagKind| {
        let content = surface.start_tagged(ContentTag::Other);
        surface.draw_svg(tree, size, SvgSettings::default());
        surface.end_tagged();
        Node::from(TagGroup::with_children(tag, vec![content.into()]))
    };
    let figure = draw(&figure, Tag::Figure(Some(picture.description().into())).into());
    let heading = || Tag::Hn(NonZeroU16::MIN, Some(picture.title.clone())).into();
    let mut parts: Vec<Node> = headings.iter().map(|tree| draw(tree, heading())).collect();
    parts.push(figure);
    parts.extend(paragraphs.iter().map(|tree| draw(tree, Tag::P.into())));
    Ok(TagGroup::with_children(Tag::Section, parts))
}
