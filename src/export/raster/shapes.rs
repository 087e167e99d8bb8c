//! Splits a picture into its smallest shapes, each apart from its place.

use resvg::tiny_skia::{IntSize, Transform};
use resvg::usvg::roxmltree::{Document, Node};

use crate::{Error, Result};

/// A group with any other attribute stays whole, as that might act on its shapes together.
const SIMPLE_GROUP_ATTRIBUTES: [&str; 4] = ["transform", "font-family", "class", "data-pane"];
/// Places within a pixel are rounded to this many, so that rounding errors do not tell them apart.
const PLACES_IN_A_PIXEL: f32 = 1024.0;

/// Whole pixels to the right and down.
pub type Offset = (i32, i32);

/// One SVG element and what it inherits. Moving it by whole pixels leaves it equal.
#[derive(PartialEq, Eq, Hash)]
pub struct Shape {
    element: String,
    font_family: String,
    /// The scale, and the shift across and down. They are kept as bits, which can be hashed.
    transform: [u32; 3],
}

impl Shape {
    /// The element alone in a document, which has yet to be given [`Shape::transform`].
    pub fn svg(&self) -> String {
        let family = html_escape::encode_double_quoted_attribute(&self.font_family);
        let root = r#"svg xmlns="http://www.w3.org/2000/svg" width="1" height="1""#;
        format!(r#"<{root} font-family="{family}">{}</svg>"#, self.element)
    }

    pub fn transform(&self) -> Transform {
        let [scale, x, y] = self.transform.map(f32::from_bits);
        Transform::from_scale(scale, scale).post_translate(x, y)
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        size_of::<Shape>() + self.element.len() + self.font_family.len()
    }
}

/// The shapes of an SVG from back to front, each with an offset that is inside the picture.
pub fn split(svg: &str, size: IntSize) -> Result<Vec<(Shape, Offset)>> {
    let document =
        Document::parse(svg).map_err(|error| Error::Input(format!("cannot draw the picture: {error}")))?;
    let root = document.root_element();
    let mut shapes = Vec::new();
    add_children(root, view_box_transform(root, size).unwrap_or_default(), size, &mut shapes);
    Ok(shapes)
}

fn add_children(parent: Node, transform: Transform, size: IntSize, shapes: &mut Vec<(Shape, Offset)>) {
    let font_family = parent.ancestors().find_map(|node| node.attribute("font-family")).unwrap_or_default();
    let (left, x) = whole_and_rest(transform.tx, size.width());
    let (top, y) = whole_and_rest(transform.ty, size.height());
    let is_drawn = |node: &Node| node.is_element() && !["title", "desc"].contains(&node.tag_name().name());
    for child in parent.children().filter(is_drawn) {
        if let Some(own) = simple_group_transform(child) {
            add_children(child, transform.pre_concat(own), size, shapes);
        } else {
            let shape = Shape {
                element: child.document().input_text()[child.range()].into(),
                font_family: font_family.into(),
                transform: [transform.sx, x, y].map(f32::to_bits),
            };
            shapes.push((shape, (left, top)));
        }
    }
}

/// A distance as whole pixels, from 0 to `most`, and what is left over.
fn whole_and_rest(distance: f32, most: u32) -> (i32, f32) {
    let rounded = (distance * PLACES_IN_A_PIXEL).round() / PLACES_IN_A_PIXEL;
    let whole = rounded.floor().clamp(0.0, most as f32);
    (whole as i32, rounded - whole)
}

/// Fits the drawing's own units into the middle of the picture.
fn view_box_transform(root: Node, size: IntSize) -> Option<Transform> {
    let [left, top, across, down] = numbers(root.attribute("viewBox")?)?[..] else { return None };
    let (width, height) = (size.width() as f32, size.height() as f32);
    let scale = (width / across).min(height / down);
    let (x, y) = ((width - across * scale) / 2.0, (height - down * scale) / 2.0);
    Some(Transform::from_translate(x, y).pre_scale(scale, scale).pre_translate(-left, -top))
}

/// The transform of a group that only shifts and scales its shapes. Any other node has none.
fn simple_group_transform(node: Node) -> Option<Transform> {
    let is_simple = node.attributes().all(|attribute| SIMPLE_GROUP_ATTRIBUTES.contains(&attribute.name()));
    if !node.has_tag_name("g") || !is_simple {
        return None;
    }
    let mut steps = node.attribute("transform").unwrap_or_default().split_terminator(')');
    steps.try_fold(Transform::identity(), |transform, step| {
        let (name, arguments) = step.split_once('(')?;
        match (name.trim(), &numbers(arguments)?[..]) {
            ("translate", &[x, y]) => Some(transform.pre_translate(x, y)),
            ("scale", &[scale]) => Some(transform.pre_scale(scale, scale)),
            _ => None,
        }
    })
}

fn numbers(list: &str) -> Option<Vec<f32>> {
    list.split(' ').map(|number| number.parse().ok()).collect()
}
