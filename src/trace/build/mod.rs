//! Turns the events of a trace into a run. Every decision about what to show is made here.
//!
//! 1. `focus` ends the events at an uncaught exception, and leaves out calls that only set things up.
//! 2. `printed_moves` finds a Tower of Hanoi in the output, and `fields` takes `self` apart.
//! 3. `functions` and `figures` survey the whole run: which arguments differ, and what is worth drawing.
//! 4. `steps` goes through the events once. It asks `memory` what each variable shares, `work` what a line
//!    has still to do, and `ending` why the run stopped.

mod card;
mod changing;
mod code;
mod ending;
mod expression;
mod fields;
mod figures;
mod finished_calls;
mod focus;
mod frame;
mod functions;
mod line_caption;
mod memory;
mod pointers;
mod printed_moves;
mod relink;
mod search;
mod steps;
mod story;
mod variables;
mod work;

use code::Code;
use functions::Functions;
use steps::Steps;

use super::recording::Recording;
use crate::check::Judgement;
use crate::run::Run;

/// `judgement` is of the moves among the events. With none, the output may supply both.
pub fn run_of(recording: Recording, judgement: Option<&Judgement>) -> Run {
    let Recording { source, mut events, mut stop, .. } = recording;
    focus::end_at_uncaught_exception(&mut events, &mut stop);
    let printed = judgement.is_none().then(|| printed_moves::add(&mut events, source.as_ref())).flatten();
    let judgement = judgement.or(printed.as_ref());
    let ends_early = stop.is_some() || judgement.is_some_and(|judgement| judgement.refusal.is_some());
    let (events, shows_program) = focus::without_set_up(events, ends_early);
    let events = fields::spread(events);

    let code = Code::new(source.as_ref());
    let functions = Functions::survey(&events, &code, judgement.is_some());
    let mut steps = Steps::new(&events, &code, &functions, shows_program);
    steps.take_all(&events, stop.as_ref());
    let mut graph = steps.finish(stop, judgement);
    graph.program.source = source;
    graph.try_into().expect("the limits keep a trace small enough")
}
