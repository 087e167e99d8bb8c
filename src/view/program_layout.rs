//! Where the panes go for a user's program: under the caption, code beside data, and stack beside tree.

use super::Pane;
use super::layout::{Region, natural};
use crate::run::Run;

/// A pane asks for no more of a row's width than this.
const WIDEST: f64 = 720.0;
/// In bytes.
const SHORT_OUTPUT: usize = 56;

/// Output of one line, such as the result, needs no column of its own.
pub fn is_beside_caption(pane: Pane, run: &Run) -> bool {
    let output = &run.graph.program.output;
    let printed = || output.iter().map(|(_, text)| text.as_str()).collect::<String>();
    pane == Pane::Output
        && output.len() <= 2
        && matches!(printed().trim_end(), line if !line.contains('\n') && line.len() <= SHORT_OUTPUT)
}

/// The upper row and the lower one. With nothing drawn beside the code, the stack goes there.
pub fn rows(panes: &[Pane], shown: &[Pane], run: &Run) -> [Vec<Pane>; 2] {
    let is_picture =
        |pane: &Pane| *pane == Pane::Board || (*pane == Pane::Data && !run.graph.program.figures.is_empty());
    let has_stack_below = shown.iter().any(is_picture) && shown.contains(&Pane::Code);
    let is_lower =
        |pane: &Pane| pane.kind().region == Region::Below || (*pane == Pane::Stack && has_stack_below);
    let mut panes: Vec<Pane> = panes
        .iter()
        .copied()
        .filter(|pane| pane.kind().region != Region::Caption && !is_beside_caption(*pane, run))
        .collect();
    panes.sort_by_key(|&pane| (pane != Pane::Code, pane == Pane::Output, pane));
    panes.dedup();
    let (lower, upper) = panes.into_iter().partition(is_lower);
    [upper, lower]
}

/// Panes share a row in proportion to this.
pub fn wanted_width(pane: Pane, run: &Run) -> f64 {
    natural(pane, run).width.min(WIDEST)
}

/// The lower row's share of the height, when there is an upper one too.
pub fn lower_share(lower: &[Pane], run: &Run) -> f64 {
    const USUAL_HEIGHT: f64 = 540.0;
    const WITH_STACK: f64 = 0.46;
    match lower {
        [tree] if *tree != Pane::Stack => natural(*tree, run).height / USUAL_HEIGHT,
        _ => WITH_STACK,
    }
}
