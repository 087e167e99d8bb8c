//! Puts a call graph together, innermost calls first.

use std::collections::HashMap;
use std::hash::Hash;

use super::Run;
use super::graph::{Call, CallId, Function, Graph, Story};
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

    pub fn finish(self, root: CallId, functions: Vec<Function>, story: Story) -> Result<Run> {
        Graph { story, functions, calls: self.calls, root }.try_into()
    }
}
