//! A list in which equal values are stored once. A traced run repeats itself a great deal.

use indexmap::IndexSet;
use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

/// It holds the values as JSON, which also tells which are equal.
#[derive(Default)]
pub struct Distinct(IndexSet<String>);

impl Distinct {
    /// Its place in the list.
    pub fn add(&mut self, value: &impl Serialize) -> usize {
        self.0.insert_full(serde_json::to_string(value).expect("a page's data can be written as JSON")).0
    }
}

impl Serialize for Distinct {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let values: Result<Vec<&RawValue>, _> =
            self.0.iter().map(|json| serde_json::from_str(json)).collect();
        values.map_err(S::Error::custom)?.serialize(serializer)
    }
}
