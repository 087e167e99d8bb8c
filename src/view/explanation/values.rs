//! The values that a cue's words may mention, as they are when it ends.

use crate::Result;
use crate::error::bail;
use crate::numbers::grouped;
use crate::puzzle::{Move, Peg};
use crate::run::{Moment, Value};
use crate::view::charts::duration::duration;
use crate::view::drawing::rich_text::{RichText, escaped};
use crate::view::layers::Spot;
use crate::view::lesson_text::{LessonText, Values};
use crate::words::{Phrase, fill, names_in, pieces};

pub fn at(texts: &LessonText, moment: &Moment, refused: Option<(Peg, Peg)>) -> Values {
    let (run, spot) = (&texts.run, Spot::running(moment));
    let call = run.call(spot.call);
    let mut phrases: Vec<(&str, Phrase)> = Vec::new();
    if run.has_board() {
        let moves = run.recorded_moves();
        phrases.extend([
            ("moves", moves.into()),
            ("time", duration(moves)),
            ("number", moment.moves_made().into()),
        ]);
    }
    let tried = refused.and_then(|(from, to)| Some(Move { disk: moment.board().top(from)?, from, to }));
    if let Some(Move { disk, from, to }) = tried.or(moment.last_move()) {
        phrases.extend([("disk", disk.into()), ("from", from.into()), ("to", to.into())]);
    }
    if let Some((_, smaller)) = call.facts.iter().find(|(name, _)| name == "smaller")
        && let Ok(count) = Value::text(smaller, |peg| peg.to_string()).parse::<u8>()
    {
        phrases.push(("smaller_disks", Phrase::counted("count.disks", count)));
    }
    let row = |line| texts.listing(call.function).rows(line).next().map(|row| row + 1);
    let line = spot.statement(run).and_then(|statement| statement.line_number().or(row(&statement.line)));
    phrases.extend(line.map(|line| ("line", grouped(line as u128).into())));

    let own = phrases.into_iter().map(|(name, phrase)| (name.into(), texts.look.worded(&phrase)));
    own.chain(texts.calls[spot.call].values.iter().cloned()).chain(texts.values.iter().cloned()).collect()
}

/// A value is never markup, whatever it holds.
pub fn filled(words: &str, values: &Values) -> Result<RichText> {
    let value = |name: &str| values.iter().find(|(own, _)| own == name).map(|(_, value)| escaped(value));
    if let Some(unknown) = names_in(words).into_iter().find(|name| value(name).is_none()) {
        let known: Vec<String> = values.iter().map(|(name, _)| format!("{{{name}}}")).collect();
        let reason = match unknown {
            "disk" | "from" | "to" => ", since the cue does not end on a move",
            "line" => ", since no line is running; add a `go`",
            "smaller" | "smaller_disks" => ", since only a call of the classic solver with some disks has it",
            _ => "",
        };
        bail!("there is no value called {{{unknown}}} here{reason}; choose from {}", known.join(", "));
    }
    let is_unclosed = |name: &&String| pieces(words).any(|(text, _)| text.contains(&format!("{{{name} ")));
    if let Some(name) = values.iter().map(|(name, _)| name).find(is_unclosed) {
        bail!("{{{name} lacks its closing brace");
    }
    Ok(RichText::parse(&fill(words, value)))
}
