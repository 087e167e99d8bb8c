//! Reads settings that are names as flags are read: in any letter case, and listing the choices.

use std::str::FromStr;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Error;

pub fn one<'de, D: Deserializer<'de>, T: FromStr<Err = Error>>(input: D) -> Result<Option<T>, D::Error> {
    let name = Option::<String>::deserialize(input)?;
    name.map(|name| name.parse()).transpose().map_err(D::Error::custom)
}

pub fn several<'de, D: Deserializer<'de>, T: FromStr<Err = Error>>(
    input: D,
) -> Result<Option<Vec<T>>, D::Error> {
    let names = Option::<Vec<String>>::deserialize(input)?;
    let parse_all = |names: Vec<String>| names.iter().map(|name| name.parse()).collect();
    names.map(parse_all).transpose().map_err(D::Error::custom)
}

pub fn write<S: Serializer>(value: &Option<impl ToString>, output: S) -> Result<S::Ok, S::Error> {
    value.as_ref().map(ToString::to_string).serialize(output)
}
