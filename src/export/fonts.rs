//! Reads our SVG for drawing, with fonts that are part of the program.

use std::sync::{Arc, LazyLock};

use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{Group, Node, Options, Tree};

use crate::{Error, Result};

static EMBEDDED: LazyLock<Arc<Database>> = LazyLock::new(|| {
    use dejavu::{sans, sans_mono};
    let mut fonts = Database::new();
    for font in [sans::regular(), sans::bold(), sans::oblique(), sans_mono::regular(), sans_mono::bold()] {
        fonts.load_font_source(Source::Binary(Arc::new(font)));
    }
    Arc::new(fonts)
});

/// Listing the installed fonts is slow, so it waits until a letter is missing.
static WITH_INSTALLED: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::clone(&EMBEDDED);
    fonts.load_system_fonts();
    Arc::new(fonts)
});

/// It is an error if no font has one of the letters, since that would be drawn as a box.
pub fn parse(svg: &str) -> Result<Tree> {
    let parse_with = |fonts: &Arc<Database>| {
        let options = Options { fontdb: fonts.clone(), ..Options::default() };
        Tree::from_str(svg, &options)
            .map_err(|error| Error::Input(format!("cannot draw the picture: {error}")))
    };
    let tree = parse_with(&EMBEDDED)?;
    if missing_letters(tree.root()).is_empty() {
        return Ok(tree);
    }
    let tree = parse_with(&WITH_INSTALLED)?;
    let missing = missing_letters(tree.root());
    if missing.is_empty() { Ok(tree) } else { Err(Error::NoFont(missing)) }
}

fn missing_letters(group: &Group) -> String {
    let in_node = |node: &Node| match node {
        Node::Group(group) => missing_letters(group),
        Node::Text(text) => {
            let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
            glyphs.filter(|glyph| glyph.id.0 == 0).map(|glyph| glyph.text.as_str()).collect()
        }
        _ => String::new(),
    };
    group.children().iter().map(in_node).collect()
}
