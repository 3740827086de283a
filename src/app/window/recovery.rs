//! Offering and restoring the unsaved work that a crash left behind.
//!
//! A *copy* is a recovery file with one tab's unsaved level. *Orphans* are the copies that earlier
//! runs left.

use std::mem;

use super::state::App;
use crate::{
    app::{
        dialogs::{Dialog, Question},
        library,
    },
    formats::import::Choices,
    profile::LevelSource,
    storage::recovery::{Orphans, RecoveryCopy},
};

impl App {
    /// Asks whether to recover what earlier runs left unsaved, ahead of any other question.
    pub(super) fn offer_recovery(&mut self) {
        self.warn_of_unusable_copies();
        let names: Vec<String> =
            self.orphans.found.iter().map(|(_, copy)| describe(copy)).collect();
        if names.is_empty() {
            self.postpone_recovery();
        } else {
            self.queued_dialogs.push_front(Dialog::Question(Question::Recover { names }));
        }
    }

    /// Adds the notices about copies that cannot be recovered to whatever notice is on show.
    fn warn_of_unusable_copies(&mut self) {
        let mut sentences = mem::take(&mut self.orphans.notices);
        if sentences.is_empty() {
            return;
        }
        let messages = &mut self.context.messages;
        if let Some(earlier) = messages.notice.take() {
            sentences.insert(0, earlier.text);
        }
        messages.warn(sentences.join(". "));
    }

    /// Leaves the copies for the next start, or for another instance of the program.
    pub(super) fn postpone_recovery(&mut self) {
        self.orphans = Orphans::default();
    }

    /// Deletes the copies that were offered.
    pub(super) fn discard_recovery(&mut self) {
        mem::take(&mut self.orphans).discard();
    }

    /// Opens every copy that was offered in a tab.
    pub(super) fn recover(&mut self) {
        let orphans = mem::take(&mut self.orphans);
        for (_, copy) in &orphans.found {
            self.restore(copy);
        }
        self.update_recovery_copies();
        if let Some(autosave) = &self.autosave {
            autosave.adopt(orphans);
        }
    }

    /// Brings this run's copies up to date. Call it after every frame's edits.
    pub(super) fn update_recovery_copies(&mut self) {
        let Some(autosave) = &mut self.autosave else { return };
        // Whatever is still unsaved when the user quits has been given up.
        let tabs: &mut [_] = if self.may_quit { &mut [] } else { &mut self.tabs };
        // An empty list of tabs removes every copy.
        autosave.update(tabs);
        if let Some(error) = autosave.take_error() {
            self.context.messages.alert("Unsaved work is not being kept for recovery", error);
        }
    }

    /// Opens a copy as an edit of its file, so that Undo shows what is saved. Nothing is written to
    /// that file.
    ///
    /// The copy gets a new tab if it has no file, if the file cannot be opened or cannot take it,
    /// or if the file's tab has changes of its own.
    fn restore(&mut self, copy: &RecoveryCopy) {
        let file = copy.file.clone().map(LevelSource::File);
        let source = file.filter(|source| !self.is_open_and_modified(source));
        let is_open = match &source {
            Some(source) => self.open(source, &Choices::default()).is_ok(),
            None => false,
        };
        let is_restored =
            is_open && self.tab_mut().replace_level(&copy.level, "Recover unsaved work").is_ok();
        if !is_restored {
            let Ok(mut tab) = library::open_text(&copy.level) else { return };
            tab.mark_unsaved();
            // No two tabs may have the same file.
            tab.provenance_mut().source = if is_open { None } else { source };
            self.add_tab_in_place_of_placeholders(tab);
        }
        // With the copy's fingerprint, the watcher notices a file that has changed since the copy
        // was made, and the user is asked which to keep.
        let tab = self.tab_mut();
        if tab.is_modified() {
            tab.provenance_mut().fingerprint = copy.fingerprint;
        }
    }

    fn is_open_and_modified(&self, source: &LevelSource) -> bool {
        self.tab_of(source).is_some_and(|index| self.tabs[index].is_modified())
    }
}

/// Returns the line by which the question about recovery lists a copy.
fn describe(copy: &RecoveryCopy) -> String {
    match &copy.file {
        Some(file) => file.display().to_string(),
        None => format!("{} (not in a file)", copy.name),
    }
}
