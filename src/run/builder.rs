//! Puts a call graph together, innermost calls first.

use std::collections::HashMap;
use std::hash::Hash;

use super::graph::{Call, CallId, Function, Graph};
use super::{Run, Story};
use crate::Result;

/// Collects distinct calls. `Key` is whatever tells one call from another, such as its arguments.
pub struct Builder<Key> {
    calls: Vec<Call>,
    known: HashMap<Key, CallId>,
}

impl<Key: Hash + Eq> Builder<Key> {
    pub fn new() -> Self {
        Builder { calls: Vec::new(), known: HashMap::new() }
    }

    /// The call for `key`. Only the first time is it described, which keeps the graph small.
    pub fn once(&mut self, key: Key, describe: impl FnOnce(&mut Self) -> Call) -> CallId {
        if let Some(&id) = self.known.get(&key) {
            return id;
        }
        let call = describe(self);
        self.calls.push(call);
        self.known.insert(key, self.calls.len() - 1);
        self.calls.len() - 1
    }

    /// A solver's captions are written for its parameters, so each argument becomes a fact too.
    pub fn finish(mut self, root: CallId, functions: Vec<Function>, story: Story) -> Result<Run> {
        for call in &mut self.calls {
            let parameters = functions[call.function].parameters.iter().cloned();
            call.facts.extend(parameters.zip(call.arguments.iter().cloned()));
        }
        Graph::new(story, functions, self.calls, root).try_into()
    }
}
