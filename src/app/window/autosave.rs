//! Keeping a recovery copy of every tab that has unsaved work, to offer after a crash.

use std::{collections::BTreeSet, path::Path};

use super::naming::tab_name;
use crate::{
    storage::{
        FileError,
        recovery::{Autosaver, Orphans, RecoveryCopy},
    },
    ui::document::Tab,
};

/// The recovery copies of this run's tabs.
pub(super) struct Autosave {
    writer: Autosaver,
    /// The ids of the tabs that have a copy.
    copied_tabs: BTreeSet<u64>,
}

impl Autosave {
    /// Starts keeping copies under the settings folder `home`. `wake` is called when there is an
    /// error to take.
    pub fn new(home: &Path, wake: impl Fn() + Send + 'static) -> Self {
        Self { writer: Autosaver::new(home, wake), copied_tabs: BTreeSet::new() }
    }

    /// Brings the copies of those `tabs` that have unsaved work up to date, and removes all other
    /// copies.
    pub fn update(&mut self, tabs: &mut [Box<dyn Tab>]) {
        let mut unsaved_tabs = BTreeSet::new();
        for tab in tabs.iter_mut().filter(|tab| tab.has_unsaved_work()) {
            unsaved_tabs.insert(tab.id());
            self.copy_if_changed(&mut **tab);
        }
        for &id in self.copied_tabs.difference(&unsaved_tabs) {
            // `None` removes the tab's copy.
            self.writer.keep(id, None);
        }
        self.copied_tabs = unsaved_tabs;
    }

    /// Takes over the `orphans`, which are the copies that earlier runs left. They are removed once
    /// this run's copies of the same work are written.
    pub fn adopt(&self, orphans: Orphans) {
        self.writer.adopt(orphans);
    }

    /// Takes the oldest failure to write a copy that has not been taken yet.
    pub fn take_error(&self) -> Option<FileError> {
        self.writer.take_error()
    }

    /// Asks for a tab's copy to be written, if it has none or its level has changed.
    fn copy_if_changed(&self, tab: &mut dyn Tab) {
        let lacks_copy = !self.copied_tabs.contains(&tab.id());
        let Some(level_text) = tab.snapshot(lacks_copy) else { return };
        let name = tab_name(tab).english();
        let file = tab.path().map(Path::to_owned);
        let fingerprint = tab.provenance().fingerprint;
        let make_copy = move || RecoveryCopy::new(name, file, fingerprint, level_text());
        self.writer.keep(tab.id(), Some(Box::new(make_copy)));
    }
}
