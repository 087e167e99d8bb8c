//! Cuts a picture into what a screen reader reads as text, and the figure that is left.

use resvg::usvg::roxmltree::{Document, Node};

use crate::{Error, Result};

/// SVG documents which, laid over each other, give the picture.
pub struct Parts {
    pub figure: String,
    pub headings: Vec<String>,
    pub paragraphs: Vec<String>,
}

impl Parts {
    /// Text is marked by the classes `heading` and `words`.
    pub fn of(svg: &str) -> Result<Parts> {
        let document = Document::parse(svg)
            .map_err(|error| Error::Input(format!("cannot draw the picture: {error}")))?;
        let mut parts = Parts { figure: String::new(), headings: Vec::new(), paragraphs: Vec::new() };
        let mut copied = 0;
        for node in document.descendants() {
            match node.attribute("class") {
                Some("heading") => parts.headings.push(alone(node, svg)),
                Some("words") => parts.paragraphs.push(alone(node, svg)),
                _ => continue,
            }
            parts.figure += &svg[copied..node.range().start];
            copied = node.range().end;
        }
        parts.figure += &svg[copied..];
        Ok(parts)
    }
}

/// An element inside all its ancestors, with none of their other children.
fn alone(element: Node, svg: &str) -> String {
    let wrap = |inner: String, ancestor: Node| {
        let first_child = ancestor.first_child().expect("it is an ancestor");
        let start_tag = &svg[ancestor.range().start..first_child.range().start];
        format!("{start_tag}{inner}</{}>", ancestor.tag_name().name())
    };
    element.ancestors().skip(1).filter(Node::is_element).fold(svg[element.range()].into(), wrap)
}
