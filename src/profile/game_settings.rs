//! The settings that a game keeps for itself.

use std::any::Any;

use ron::{error::SpannedError, ser::PrettyConfig};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// One game's settings: a struct with `#[serde(default)]`.
///
/// Its fields are top-level keys of the settings file, so they must differ from every other game's,
/// and a released one never changes its name.
pub(crate) trait GameSettings:
    Any + Clone + Default + PartialEq + Serialize + DeserializeOwned
{
    /// Returns the settings with any value that is out of range put right. It is applied on
    /// reading.
    fn within_bounds(self) -> Self {
        self
    }
}

/// The settings of a game that has none.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct NoSettings {}

impl GameSettings for NoSettings {}

/// [`GameSettings`] with their type erased, so that one list can hold every game's.
pub(crate) trait AnyGameSettings: Any {
    /// Reads settings of the same type as `self` from the text of the whole settings file. Keys
    /// that are not theirs are ignored, and so are the values in `self`.
    fn parse_like(&self, text: &str) -> Result<Box<dyn AnyGameSettings>, SpannedError>;

    /// Writes the settings as lines of the settings file.
    fn ron_fields(&self) -> Result<String, ron::Error>;

    /// Returns a copy.
    fn boxed_clone(&self) -> Box<dyn AnyGameSettings>;

    /// Returns whether the other settings have the same type and the same values.
    fn equals(&self, other: &dyn AnyGameSettings) -> bool;
}

impl<T: GameSettings> AnyGameSettings for T {
    fn parse_like(&self, text: &str) -> Result<Box<dyn AnyGameSettings>, SpannedError> {
        Ok(Box::new(ron::from_str::<T>(text)?.within_bounds()))
    }

    fn ron_fields(&self) -> Result<String, ron::Error> {
        ron_fields(self)
    }

    fn boxed_clone(&self) -> Box<dyn AnyGameSettings> {
        Box::new(self.clone())
    }

    fn equals(&self, other: &dyn AnyGameSettings) -> bool {
        (other as &dyn Any).downcast_ref() == Some(self)
    }
}

impl Clone for Box<dyn AnyGameSettings> {
    fn clone(&self) -> Self {
        (**self).boxed_clone()
    }
}

impl PartialEq for dyn AnyGameSettings {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other)
    }
}

/// Writes a struct's fields as RON without the brackets round them, so that several can be joined.
pub(super) fn ron_fields(value: &impl Serialize) -> Result<String, ron::Error> {
    let text = ron::ser::to_string_pretty(value, PrettyConfig::new().new_line("\n"))?;
    let fields = text.strip_prefix("(\n").and_then(|rest| rest.strip_suffix(')'));
    // A struct with no fields is written on one line.
    Ok(fields.unwrap_or_default().to_owned())
}
