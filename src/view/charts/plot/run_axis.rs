//! Where runs go on the horizontal axis.

use std::collections::BTreeSet;

use super::{Count, Series};
use crate::run::Run;
use crate::words::{Phrase, phrase};

pub struct RunAxis {
    measure: Measure,
    /// A different one for each run.
    xs: Vec<u32>,
}

/// What tells the runs apart.
enum Measure {
    Disks,
    /// An argument of the first call, by its name.
    Argument(String),
    Order,
}

impl RunAxis {
    /// By their disks, or else by an argument of their first calls, or else in their order.
    pub fn of(runs: &[Run]) -> RunAxis {
        let names = runs.first().map(parameters).unwrap_or_default();
        let mut measures = vec![Measure::Disks];
        measures.extend(names.iter().cloned().map(Measure::Argument));
        let measured = measures.into_iter().find_map(|measure| RunAxis::by(measure, runs));
        measured.unwrap_or_else(|| RunAxis { measure: Measure::Order, xs: (1..).take(runs.len()).collect() })
    }

    fn by(measure: Measure, runs: &[Run]) -> Option<RunAxis> {
        let x_of = |run: &Run| match &measure {
            Measure::Argument(name) => whole_argument(run, name),
            _ => run.has_board().then(|| run.puzzle().disks().into()),
        };
        let xs: Vec<u32> = runs.iter().map(x_of).collect::<Option<_>>()?;
        let are_distinct = BTreeSet::from_iter(&xs).len() == xs.len();
        are_distinct.then_some(RunAxis { measure, xs })
    }

    pub fn name(&self) -> Phrase {
        match &self.measure {
            Measure::Disks => phrase!("plot.axis.disks"),
            Measure::Argument(name) => name.as_str().into(),
            Measure::Order => phrase!("plot.axis.run"),
        }
    }

    pub fn caveat(&self) -> Option<Phrase> {
        matches!(self.measure, Measure::Order).then(|| phrase!("plot.note.numbered"))
    }

    pub fn series(&self, name: Phrase, runs: &[Run], count: impl Fn(&Run) -> Count) -> Series {
        Series::new(name, self.xs.iter().copied().zip(runs.iter().map(count)))
    }

    /// A line about the last run that `describe` has something to say of.
    pub fn remark(&self, describe: impl Fn(u32) -> Option<Phrase>) -> Phrase {
        self.xs.iter().rev().copied().find_map(describe).unwrap_or_default()
    }

    /// "4 disks", or "n = 4".
    pub fn size_at(&self, x: u32) -> Phrase {
        match self.measure {
            Measure::Disks => Phrase::counted("count.disks", x),
            _ => Phrase::joined([self.name(), x.to_string().into()], " = "),
        }
    }
}

/// Those of the first call.
fn parameters(run: &Run) -> &[String] {
    &run.graph.functions[run.call(run.graph.root).function].parameters
}

/// An argument of the first call, if it is a whole number.
fn whole_argument(run: &Run, name: &str) -> Option<u32> {
    let index = parameters(run).iter().position(|own| own == name)?;
    let argument = run.call(run.graph.root).arguments.get(index)?;
    argument.text(|peg| peg.to_string()).parse().ok()
}
