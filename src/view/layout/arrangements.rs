//! The rows and columns that panes go in, for each outline of a box.

use super::sharing::Plan::{self, Column, Row};
use super::{Extent, Region};
use crate::run::Run;
use crate::view::Pane;
use crate::view::panes::output;

/// The shape of a box, roughly.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Outline {
    /// A projector.
    Wide,
    /// A course site's column, a notebook, or a phone on its side.
    Compact,
    /// An upright tablet, or a sheet of paper.
    Tall,
    /// An upright phone.
    Narrow,
}

/// Each pane that has a place, by its region.
struct Groups {
    pictures: Vec<Plan>,
    caption: Plan,
    code: Plan,
    side: Plan,
    output: Plan,
    below: Plan,
}

impl Outline {
    pub const ALL: [Outline; 4] = [Outline::Wide, Outline::Compact, Outline::Tall, Outline::Narrow];

    /// The box that it is designed for, in which five panes are legible.
    pub fn usual_room(self) -> Extent {
        let (width, height) = match self {
            Outline::Wide => (1216.0, 620.0),
            Outline::Compact => (780.0, 560.0),
            Outline::Tall => (780.0, 1000.0),
            Outline::Narrow => (392.0, 1000.0),
        };
        Extent { width, height }
    }

    /// Places for all the panes, chosen to suit those that are shown: what must be in view together, and the rest.
    pub(super) fn plans(self, run: &Run, all: &[Pane], shown: &[Pane]) -> [Plan; 2] {
        let groups = Groups::of(all);
        let shows = |region| shown.iter().any(|pane| pane.kind().region == region);
        // A program's data follows its code, but a board leads.
        let has_lead_picture = shown.contains(&Pane::Board) || !shows(Region::Code);
        let whole = |plan| [plan, Column(Vec::new())];
        match self {
            Outline::Narrow => groups.narrow(has_lead_picture),
            Outline::Compact => groups.compact(has_lead_picture),
            _ if run.is_traced() => {
                let has_figure = shown.contains(&Pane::Data) && !run.graph.program.figures.is_empty();
                let has_picture = has_figure || shown.contains(&Pane::Board);
                whole(groups.for_program(has_picture && shows(Region::Code), output::is_one_line(run), self))
            }
            Outline::Tall => whole(groups.tall()),
            Outline::Wide => whole(groups.wide(shows)),
        }
    }
}

impl Groups {
    fn of(panes: &[Pane]) -> Groups {
        let of = |region: Region| {
            let is_in_it = |pane: &Pane| panes.contains(pane) && pane.kind().region == region;
            Pane::ALL.iter().copied().filter(is_in_it).map(Plan::Pane).collect()
        };
        let [caption, code, side, output, below] =
            [Region::Caption, Region::Code, Region::Side, Region::Output, Region::Below].map(of).map(Column);
        Groups { pictures: of(Region::Picture), caption, code, side, output, below }
    }

    fn wide(self, shows: impl Fn(Region) -> bool) -> Plan {
        let Groups { pictures, caption, code, side, below, .. } = self;
        if !shows(Region::Picture) {
            return Column(vec![caption, Row(vec![Row(pictures), code, side]), below]);
        }
        let beside = Column(vec![code, side]);
        if shows(Region::Code) && shows(Region::Side) {
            Column(vec![Row(vec![Column(vec![Row(pictures), caption]), beside]), below])
        } else {
            Column(vec![Row(vec![Row(pictures), beside]), caption, below])
        }
    }

    fn tall(self) -> Plan {
        let Groups { pictures, caption, code, side, below, .. } = self;
        Column(vec![Row(pictures), caption, Row(vec![code, side]), below])
    }

    /// Under the caption, code goes beside data, and stack beside tree. With no data, the stack goes there.
    fn for_program(self, has_picture: bool, has_one_line: bool, outline: Outline) -> Plan {
        let Groups { pictures, caption, code, side, output, below } = self;
        let (mut top, mut upper, mut lower) = (vec![caption], vec![code, Row(pictures)], Vec::new());
        if has_picture { &mut lower } else { &mut upper }.push(side);
        lower.push(below);
        match outline {
            _ if has_one_line => top.push(output),
            Outline::Wide => upper.push(output),
            _ => return Column(vec![Row(top), Row(upper), Row(lower), output]),
        }
        Column(vec![Row(top), Row(upper), Row(lower)])
    }

    fn compact(self, has_lead_picture: bool) -> [Plan; 2] {
        let Groups { pictures, caption, code, side, output, below } = self;
        let [lead, second] = if has_lead_picture { [Column(pictures), code] } else { [code, Row(pictures)] };
        [Row(vec![lead, Column(vec![caption, side])]), Column(vec![Row(vec![second, below]), output])]
    }

    fn narrow(self, has_lead_picture: bool) -> [Plan; 2] {
        let Groups { pictures, caption, code, side, output, below } = self;
        let [lead, second] =
            if has_lead_picture { [Column(pictures), code] } else { [code, Column(pictures)] };
        [Column(vec![lead, caption]), Column(vec![second, side, output, below])]
    }
}
