//! What a call's card says about its variables. It never shows a value that is out of date.

use super::frame::Frame;
use super::functions::Functions;
use super::memory::Variable;
use crate::run::graph::Card;

const MOST_LOCALS: usize = 8;

/// `has_data_pane` takes over what all calls share.
pub fn card_of(frame: &Frame, functions: &Functions, has_data_pane: bool) -> Card {
    let parameters = &functions.all[frame.call.function].parameters;
    let (parameters_now, others) = frame.variables.split_at(parameters.len());
    // A parameter that a `let` hides is still the call's argument, and what hides it is a local.
    let hidden =
        |variable: &Variable| frame.scopes.iter().find(|(name, ..)| *name == variable.name)?.2.as_ref();
    let arguments = parameters_now.iter().map(|variable| hidden(variable).unwrap_or(variable));
    let locals: Vec<&Variable> =
        parameters_now.iter().filter(|own| hidden(own).is_some()).chain(others).collect();
    let is_shown = |variable: &Variable, is_in_label| is_in_label || (!has_data_pane && is_plain(variable));
    let arguments = arguments.zip(parameters).filter(|(variable, own)| is_shown(variable, own.is_in_label));
    let entry = |variable: &Variable| {
        (variable.name.clone(), variable.value().map(|value| functions.value_of(&value)))
    };
    Card {
        arguments: arguments.map(|(variable, _)| entry(variable)).collect(),
        locals: locals[locals.len().saturating_sub(MOST_LOCALS)..].iter().map(|local| entry(local)).collect(),
    }
}

/// For a call that waited: only the names of the variables that changed meanwhile, if any did.
pub fn without_changed(card: &Card, frame: &Frame, has_changed: impl Fn(&Variable) -> bool) -> Option<Card> {
    let changed: Vec<&Variable> = frame.variables.iter().filter(|own| has_changed(own)).collect();
    let mut card = (!changed.is_empty()).then(|| card.clone())?;
    for (name, value) in card.arguments.iter_mut().chain(&mut card.locals) {
        if changed.iter().any(|variable| variable.name == *name) {
            *value = None;
        }
    }
    Some(card)
}

/// The plain values that no card shows, as in `wanted = 51`.
pub fn shared_values(
    frame: &Frame,
    globals: &[Variable],
    functions: &Functions,
    has_data_pane: bool,
) -> Vec<String> {
    let parameters = frame.variables.iter().zip(&functions.all[frame.call.function].parameters);
    let arguments =
        parameters.filter(|(_, own)| has_data_pane && !own.is_in_label).map(|(variable, _)| variable);
    let plain = arguments.chain(globals).filter(|variable| is_plain(variable));
    plain.map(|variable| format!("{} = {}", variable.name, variable.observed.value.name)).collect()
}

/// A number or a word, which is drawn nowhere else.
fn is_plain(variable: &Variable) -> bool {
    variable.observed.value.is_scalar() && variable.place.is_none()
}
