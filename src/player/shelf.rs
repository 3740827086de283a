//! One game's part of the browser's storage.

use std::rc::Rc;

use strum::IntoStaticStr;

use super::browser::{Browser, StorageRefused};
use crate::{
    engine::Fingerprint,
    formats::{pack::Pack, web_page::Bundle},
    profile::{progress::LevelId, records::LevelKey},
};

/// One of the texts that are stored for a game. The names are parts of keys, so they never change.
#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Slot {
    Progress,
    /// Progress that could not be read, which is kept in case it can be mended.
    DamagedProgress,
    Settings,
    Attempts,
    /// Attempts that could not be read, which are kept in case they can be mended.
    DamagedAttempts,
}

/// The stored texts of one game. Pages from one site, or from one disk, share a browser's storage.
#[derive(Clone)]
pub(super) struct Shelf {
    browser: Rc<dyn Browser>,
    /// What all of the game's keys begin with.
    prefix: String,
}

impl Shelf {
    /// Returns the shelf of a game. A pack is known by its name, its author and its first level's
    /// game, so its players keep their progress when it is exported again. A level by itself has
    /// too little to be known by, so it must also play the same.
    pub fn of(bundle: &Bundle, first_level: &LevelId, browser: Rc<dyn Browser>) -> Self {
        let Pack { name, author, .. } = &bundle.pack;
        let LevelKey(key) = first_level.key.filter(|_| bundle.is_chain).unwrap_or(LevelKey(0));
        let identity = format!("{}\n{}\n{}\n{key}", name.trim(), author.trim(), first_level.game);
        let Fingerprint(hash) = Fingerprint::of(identity.as_bytes());
        Self { browser, prefix: format!("ghostwright/{hash:016x}") }
    }

    /// Returns the text in a slot, if there is one.
    pub fn load(&self, slot: Slot) -> Result<Option<String>, StorageRefused> {
        self.browser.load(&self.key(slot))
    }

    /// Replaces the text in a slot.
    pub fn store(&self, slot: Slot, text: &str) -> Result<(), StorageRefused> {
        self.browser.store(&self.key(slot), text)
    }

    fn key(&self, slot: Slot) -> String {
        format!("{}/{}", self.prefix, <&str>::from(slot))
    }
}
