//! The levels and the story that a page holds, and their JSON.
//!
//! A page always has the player that goes with it, so this JSON has no version.

use serde::{Deserialize, Serialize};

use crate::{
    formats::{
        FormatError,
        pack::{Entry, LevelPath, Pack},
    },
    language::Message,
};

/// A pack together with its levels.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bundle {
    /// The name, the author and the story. Its paths are never written: each is read back as the
    /// level's number.
    pub pack: Pack,
    /// The text of each of the pack's levels, in order.
    pub levels: Vec<String>,
    /// Whether it is one level, or levels that each name the next, and so had no pack's file.
    pub is_chain: bool,
}

/// A bundle as a page holds it.
#[derive(Serialize, Deserialize)]
struct BundleJson {
    name: String,
    author: String,
    is_chain: bool,
    entries: Vec<EntryJson>,
}

/// An [`Entry`] as a page holds it, with a level's text in place of its path.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum EntryJson {
    Level(String),
    Chapter(String),
    Card(String),
}

impl Bundle {
    /// Returns its JSON, in which `<` is escaped so that no text can end the page's element.
    pub fn to_json(&self) -> Result<String, FormatError> {
        let mut levels = self.levels.iter().cloned();
        let entries = self.pack.entries.iter().filter_map(|entry| match entry {
            Entry::Level(_) => levels.next().map(EntryJson::Level),
            Entry::Chapter { title } => Some(EntryJson::Chapter(title.clone())),
            Entry::Card { text } => Some(EntryJson::Card(text.clone())),
        });
        let json = serde_json::to_string(&BundleJson {
            name: self.pack.name.clone(),
            author: self.pack.author.clone(),
            is_chain: self.is_chain,
            entries: entries.collect(),
        });
        Ok(json.map_err(|error| FormatError::new(Message::of(error)))?.replace('<', "\\u003c"))
    }

    /// Reads what [`Self::to_json`] wrote.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a page calls it"))]
    pub fn from_json(text: &str) -> Result<Self, FormatError> {
        let json: BundleJson =
            serde_json::from_str(text).map_err(|error| FormatError::new(Message::of(error)))?;
        let mut levels = Vec::new();
        let mut pack = Pack { name: json.name, author: json.author, entries: Vec::new() };
        for entry in json.entries {
            pack.entries.push(match entry {
                EntryJson::Level(text) => {
                    levels.push(text);
                    Entry::Level(LevelPath::new(tr!("page-level", number = levels.len())))
                }
                EntryJson::Chapter(title) => Entry::Chapter { title },
                EntryJson::Card(text) => Entry::Card { text },
            });
        }
        Ok(Self { pack, levels, is_chain: json.is_chain })
    }
}
