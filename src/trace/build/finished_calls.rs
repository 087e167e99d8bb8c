//! The calls that have ended. Equal ones share an id, and one that only repeats another's work is marked.

use std::collections::HashMap;
use std::sync::Arc;

use indexmap::IndexSet;

use crate::run::Value;
use crate::run::datum::Datum;
use crate::run::graph::{Call, CallId};

#[derive(Default)]
pub struct FinishedCalls {
    pub calls: IndexSet<Call>,
    /// The first call of each function with each list of arguments.
    first_answers: HashMap<(usize, Vec<Value>), CallId>,
}

impl FinishedCalls {
    pub fn add(&mut self, call: Call) -> CallId {
        self.calls.insert_full(call).0
    }

    /// For a call that gave an answer, to these arguments.
    pub fn add_answered(&mut self, mut call: Call, arguments: &[Arc<Datum>]) -> CallId {
        if !arguments.iter().zip(&call.arguments).all(|(argument, shown)| is_shown_in_full(argument, shown)) {
            return self.add(call);
        }
        let question = (call.function, call.arguments.clone());
        let Some(&first) = self.first_answers.get(&question) else {
            let id = self.add(call);
            self.first_answers.insert(question, id);
            return id;
        };
        // One that looks its answer up runs other lines.
        let first = &self.calls[first];
        let has_same_lines = first.body.iter().map(|own| &own.line).eq(call.body.iter().map(|own| &own.line));
        if has_same_lines && first.result == call.result {
            call.repeat = true;
            call.body[0].caption = "trace.repeat".into();
        }
        self.add(call)
    }
}

/// Arguments that are not may differ, though they read the same. Each `None` is the end of another link.
fn is_shown_in_full(argument: &Datum, shown: &Value) -> bool {
    let is_cut = matches!(shown, Value::Text(text) if text.contains('…'));
    !is_cut && !argument.is_null() && !argument.is_record() && !argument.holds(&Datum::is_record)
}
