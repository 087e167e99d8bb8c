//! The tree pane: as much of the recursion tree as fits, around the running call.

use std::sync::{Arc, OnceLock};

use super::{PaneKind, Suitability};
use crate::run::graph::CallId;
use crate::run::{Form, Run};
use crate::view::drawing::shapes::text;
use crate::view::drawing::text::SMALLEST_TEXT;
use crate::view::drawing::theme::Palette;
use crate::view::layers::{Layer, PaneDrawing, Shapes, Windows};
use crate::view::layout::{Extent, Region};
use crate::view::lesson_text::LessonText;
use crate::view::tree::base_cases::BaseCases;
use crate::view::tree::layout::{Arrangement, TreeLayout};
use crate::view::tree::shapes::TreeShapes;

pub const KIND: PaneKind = PaneKind {
    region: Region::Below,
    suits: |run| Suitability::usual_if(run.form() == Form::Recursion, "a recursion"),
    natural_extent,
    least_extent: |_| Extent { width: 340.0, height: 182.0 },
    shows_code: false,
    shows_the_future: true,
    measure: |texts, palette, extent| {
        let is_tight = texts.run.is_traced() && TreeLayout::is_too_wide(texts, extent);
        let texts = if is_tight { &Arc::new(texts.with_bare_labels()) } else { texts };
        let (shapes, windows) = windows(texts, palette, extent);
        PaneDrawing { extent, shapes, layers: vec![Layer::Windows(windows)] }
    },
};

const USUAL_WIDTH: f64 = 720.0;
const LEVEL_HEIGHT: f64 = 58.0;
const TALLEST: f64 = 222.0;

fn natural_extent(run: &Run) -> Extent {
    let has_undrawn_level = run.graph.calls.iter().any(|call| call.idle);
    let levels = run.recorded_depth() - usize::from(has_undrawn_level);
    Extent { width: USUAL_WIDTH, height: (levels.max(2) as f64 * LEVEL_HEIGHT).min(TALLEST) }
}

pub fn windows(texts: &Arc<LessonText>, palette: Palette, extent: Extent) -> (Shapes, Windows) {
    let mut shapes = Shapes::default();
    let tree_shapes = TreeShapes::new(&mut shapes, palette);
    let remark = shapes.add(text("{text}", 2, 24, SMALLEST_TEXT, palette.accent).set("class", "zoomed"));
    let above =
        |count: usize| remark.item().with("text", texts.say("tree.zoomed", &[("count", &count.to_string())]));
    let above = (1..texts.run.recorded_depth()).map(above).collect();

    let fitter = Fitter { texts: texts.clone(), extent, fitted: vec![OnceLock::new(); texts.calls.len()] };
    let base_cases = BaseCases::new(&mut shapes, palette);
    let states = tree_shapes.states().into_iter().chain([base_cases.states()]).collect();
    let window = move |call| {
        let arrangement = fitter.with_openings(call);
        let mut window = tree_shapes.window(&fitter.texts, &arrangement);
        base_cases.add_to(&mut window, &fitter.texts, &arrangement, extent);
        window
    };
    (shapes, Windows::new(&texts.run, states, above, window))
}

/// What fits under each call, worked out when it is first needed.
struct Fitter {
    texts: Arc<LessonText>,
    extent: Extent,
    fitted: Vec<OnceLock<Arrangement>>,
}

impl Fitter {
    fn under(&self, call: CallId) -> &Arrangement {
        self.fitted[call].get_or_init(|| TreeLayout::within(&self.texts, call, self.extent))
    }

    /// A folded call opens. So does any call that can be shown whole, if this one cannot.
    fn with_openings(&self, call: CallId) -> Arrangement {
        let mut arrangement = self.under(call).clone();
        if arrangement.is_whole() {
            return arrangement;
        }
        let is_worth_showing = |call| self.under(call).is_whole() && self.under(call).nodes.len() > 1;
        for node in &mut arrangement.nodes[1..] {
            node.opens = node.folded || node.call.is_some_and(is_worth_showing);
        }
        arrangement
    }
}
