//! JSON values whose shape is up to the file's author, such as custom properties.

use serde::{Deserialize, Deserializer};
use serde_json::{Value, value::RawValue};

use crate::formats::error::to_serde;

/// The most commas and opening brackets in one value, which bounds the size of its tree.
const MAX_PARTS: usize = 500_000;

/// A JSON value of any shape, or none if its field is missing.
///
/// It is kept as text until it is used, since a tree takes up to a hundred times the memory.
#[derive(Default)]
pub(super) struct RawJson(Option<Box<RawValue>>);

impl<'de> Deserialize<'de> for RawJson {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let raw = Box::<RawValue>::deserialize(deserializer)?;
        let parts = raw.get().bytes().filter(|byte| matches!(byte, b',' | b'{' | b'[')).count();
        if parts > MAX_PARTS {
            return Err(to_serde(message!("import-stored-value-too-large", limit = MAX_PARTS)));
        }
        Ok(Self(Some(raw)))
    }
}

impl RawJson {
    /// Returns the value as a tree, which is `null` if the value is missing or cannot be parsed.
    pub fn parse(&self) -> Value {
        let Self(Some(raw)) = self else { return Value::Null };
        serde_json::from_str(raw.get()).unwrap_or_default()
    }
}

/// Returns a string's own text, or the JSON of any other value.
pub(super) fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
