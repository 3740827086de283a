//! One game's part of the browser's storage.

use std::rc::Rc;

use strum::IntoStaticStr;

use super::browser::{Browser, StorageRefused};
use crate::{engine::Fingerprint, formats::web_page::Bundle};

/// One of the texts that are stored for a game. The names are parts of keys, so they never change.
#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Slot {
    Progress,
    /// Progress that could not be read, which is kept in case it can be mended.
    DamagedProgress,
    Settings,
    Attempts,
}

/// The stored texts of one game. Pages from one site, or from one disk, share a browser's storage.
#[derive(Clone)]
pub(super) struct Shelf {
    browser: Rc<dyn Browser>,
    /// What all of the game's keys begin with.
    prefix: String,
}

impl Shelf {
    /// Returns the shelf of a game, which is known by its name and its author. So a player keeps
    /// their progress when the author exports it again.
    pub fn of(bundle: &Bundle, browser: Rc<dyn Browser>) -> Self {
        let identity = format!("{}\n{}", bundle.pack.name.trim(), bundle.pack.author.trim());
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
