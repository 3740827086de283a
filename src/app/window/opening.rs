//! Opening files and built-in levels, each in at most one tab.

use super::{naming::canonical, state::App};
use crate::{
    app::{
        dialogs::{Dialog, Importing},
        library,
    },
    formats::{IMPORT_NOTICE_CODE, import::Choices},
    profile::LevelSource,
    storage::FileError,
    ui::document::Tab,
};

impl App {
    /// Opens a file or a built-in level. If it can be read in several ways a dialog asks which, and
    /// any other failure is an alert.
    pub(super) fn open_or_ask(&mut self, source: &LevelSource) {
        self.open_or_ask_with(source, Choices::default());
    }

    /// Does what [`Self::open_or_ask`] does, given the answers to the questions so far.
    pub(super) fn open_or_ask_with(&mut self, source: &LevelSource, choices: Choices) {
        let Err(error) = self.open(source, &choices) else { return };
        match Importing::new(&error, choices) {
            Some(dialog) => self.queued_dialogs.push_back(Dialog::Importing(Box::new(dialog))),
            None => self.context.messages.alert("The file was not opened", error),
        }
    }

    /// Shows the tab that a source is open in, or opens it in a new one. A file joins the recent
    /// files.
    pub(super) fn open(
        &mut self,
        source: &LevelSource,
        choices: &Choices,
    ) -> Result<(), FileError> {
        let source = match source {
            LevelSource::File(path) => LevelSource::File(canonical(path)),
            LevelSource::Shipped { .. } => source.clone(),
        };
        match self.tab_of(&source) {
            Some(index) => self.activate(index),
            None => self.show_opened(library::open(&source, choices)?),
        }
        if let LevelSource::File(path) = &source {
            self.context.settings.add_recent(path);
        }
        Ok(())
    }

    /// Adds a tab that has just been read, or shows the one that holds the same import already.
    fn show_opened(&mut self, tab: Box<dyn Tab>) {
        if let Some(leftover) = tab.provenance().leftovers.first() {
            self.context.messages.warn(leftover.to_string());
        }
        match self.find_tab(|open| is_same_import(open, &*tab)) {
            Some(index) => self.activate(index),
            None => self.add_tab_in_place_of_placeholders(tab),
        }
    }

    /// Adds a tab, and closes any new level that the user has not touched.
    pub(super) fn add_tab_in_place_of_placeholders(&mut self, tab: Box<dyn Tab>) {
        self.tabs.retain(|open| !is_placeholder(&**open));
        self.add_tab(tab);
    }

    /// Returns whether the active tab was imported with a notice about what the importer decided,
    /// so that the user may want to import it differently.
    pub(super) fn can_import_again(&self) -> bool {
        self.tab().provenance().leftovers.iter().any(|notice| notice.code == IMPORT_NOTICE_CODE)
    }

    /// Reads the file that the active tab was imported from again, and asks which of its values are
    /// walls.
    pub(super) fn import_again(&mut self) {
        let Some(origin) = self.tab().provenance().imported_from.clone() else { return };
        // No cell holds this value, so the importer lists the file's own to choose from.
        let choices = Choices { walls: vec![Choices::NO_VALUE.into()], ..Choices::default() };
        self.open_or_ask_with(&LevelSource::File(origin), choices);
    }
}

/// Returns whether two tabs were imported from one file, and hold the same level and replay.
fn is_same_import(open: &dyn Tab, new: &dyn Tab) -> bool {
    let origin = &new.provenance().imported_from;
    origin.is_some()
        && open.provenance().imported_from == *origin
        && open.level_text() == new.level_text()
        && open.replay_text() == new.replay_text()
}

/// Returns whether a tab came from nowhere and is untouched, like the one that the program opens by
/// itself.
fn is_placeholder(tab: &dyn Tab) -> bool {
    let provenance = tab.provenance();
    tab.is_untouched() && provenance.source.is_none() && provenance.imported_from.is_none()
}
