//! One line of a trace, as it is written.

use std::borrow::Cow;
use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

#[derive(Deserialize)]
pub struct Line<'a> {
    pub trace: Option<u64>,
    pub language: Option<String>,
    pub source: Option<String>,
    #[serde(borrow)]
    pub call: Option<Text<'a>>,
    #[serde(borrow)]
    pub arguments: Option<Variables<'a>>,
    pub resumes: Option<bool>,
    pub line: Option<u32>,
    #[serde(borrow)]
    pub set: Option<Variables<'a>>,
    #[serde(borrow)]
    pub globals: Option<Variables<'a>>,
    pub print: Option<String>,
    pub input: Option<String>,
    #[serde(borrow, default, deserialize_with = "even_null")]
    pub r#return: Option<&'a RawValue>,
    #[serde(borrow, default, deserialize_with = "even_null")]
    pub r#yield: Option<&'a RawValue>,
    pub raise: Option<String>,
    pub stop: Option<Stop>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stop {
    Time,
}

#[derive(Deserialize)]
pub struct Text<'a>(#[serde(borrow)] pub Cow<'a, str>);

/// A value as its own language writes it.
#[derive(Deserialize)]
pub struct Described<'a> {
    #[serde(rename = "$text", borrow)]
    pub text: Text<'a>,
    pub id: Option<u64>,
    pub start: Option<u64>,
    #[serde(default)]
    pub borrowed: bool,
}

/// Names and values, in the order in which they are written.
#[derive(Default)]
pub struct Variables<'a>(pub Vec<(Text<'a>, &'a RawValue)>);

impl<'de: 'a, 'a> Deserialize<'de> for Variables<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Variables::default())
    }
}

impl<'de: 'a, 'a> Visitor<'de> for Variables<'a> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(r#"names and values, such as {"n": 2}"#)
    }

    fn visit_map<Map: MapAccess<'de>>(mut self, mut map: Map) -> Result<Self, Map::Error> {
        while let Some(variable) = map.next_entry()? {
            self.0.push(variable);
        }
        Ok(self)
    }
}

fn even_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<&'de RawValue>, D::Error> {
    Deserialize::deserialize(deserializer).map(Some)
}
