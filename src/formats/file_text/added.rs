//! A field that a level file has only from its version 2 on.

use serde::{Deserialize, Deserializer, de::IgnoredAny};

use crate::engine::{Place, Problem};

/// A field that version 2 added, which is read only if `IS_READ`. In a file of version 1 the same
/// name may hold anything, and is passed over like any unknown field, so that the level plays as it
/// always has.
#[derive(Default)]
pub(crate) enum Added<const IS_READ: bool, T> {
    /// The file does not have the field.
    #[default]
    Absent,
    /// The file has the field, but is of version 1.
    Ignored,
    /// The file has the field, with this value.
    Read(T),
}

impl<'de, const IS_READ: bool, T: Deserialize<'de>> Deserialize<'de> for Added<IS_READ, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if IS_READ {
            Ok(Option::deserialize(deserializer)?.map_or(Self::Absent, Self::Read))
        } else {
            IgnoredAny::deserialize(deserializer).map(|_| Self::Ignored)
        }
    }
}

impl<const IS_READ: bool, T> Added<IS_READ, T> {
    /// Returns the field's value, if the file has the field and it was read.
    pub fn value(self) -> Option<T> {
        match self {
            Self::Read(value) => Some(value),
            Self::Absent | Self::Ignored => None,
        }
    }

    /// Returns a warning that names the cause, if the field with this name was passed over.
    pub fn warning(&self, name: &str) -> Option<Problem> {
        matches!(self, Self::Ignored).then(|| {
            let message = message!("files-field-needs-version", name);
            Problem::warning("unknown-field", message, Place::Level)
        })
    }
}
