//! Fills pages with blocks, from the top down.

use super::blocks::{Block, Painter};
use super::task::{Given, Task};
use crate::Result;
use crate::view::Picture;
use crate::view::drawing::shapes::{rect, translated};
use crate::view::drawing::template::markup;
use crate::view::layout::Extent;
use crate::view::paper::EDGE;

const FOOTER_HEIGHT: f64 = 42.0;

pub fn fill(painter: &Painter, given: &[Given], tasks: &[Task], seed: u64) -> Result<Vec<Picture>> {
    let Painter { texts, paper, palette, is_key, .. } = *painter;
    let footer = texts.say(if is_key { "sheet.key" } else { "sheet.number" }, &[("seed", &seed.to_string())]);
    let mut blocks: Vec<Block> = given.iter().flat_map(|own| painter.given(own)).collect();
    for (number, task) in (1..).zip(tasks) {
        blocks.push(painter.task(number, task)?);
    }
    let Extent { width, height } = paper.extent();
    let heading = painter.heading(&footer);
    let (mut pages, mut y) = (Vec::<String>::new(), height);
    for block in side_by_side(blocks, painter.right_column()) {
        if y + block.height > height - FOOTER_HEIGHT {
            let background = markup(rect(0, 0, width, height - FOOTER_HEIGHT).set("fill", palette.paper));
            pages.push(background + &translated(EDGE, EDGE, heading.drawing.clone()));
            y = EDGE + heading.height;
        }
        pages.last_mut().expect("a page is begun").push_str(&translated(EDGE, y, block.drawing));
        y += block.height + block.space_after;
    }
    let finished = |drawing| paper.page(&texts.title, &footer, drawing).in_language_of(&texts.look.words);
    Ok(pages.into_iter().map(finished).collect())
}

/// Joins each two narrow blocks that follow each other.
fn side_by_side(blocks: Vec<Block>, right_column: f64) -> Vec<Block> {
    let mut rows: Vec<Block> = Vec::new();
    for block in blocks {
        match rows.last_mut().filter(|left| left.is_narrow && block.is_narrow) {
            Some(left) => {
                left.drawing += &translated(right_column, 0.0, block.drawing);
                left.height = left.height.max(block.height);
                left.is_narrow = false;
            }
            None => rows.push(block),
        }
    }
    rows
}
