//! Opening files and built-in levels, each in at most one tab.
//!
//! A *source* is a file or a built-in level. A [`Load`] is queued background work, with a function
//! that the window calls at its end. [`Choices`] are the user's answers on how to read a file that
//! can be read in several ways.

use std::path::PathBuf;

use egui::Context;

use super::{naming::canonical, state::App};
use crate::{
    app::{
        attempts::Strangers,
        dialogs::{Dialog, Importing},
        library,
        loader::Load,
    },
    formats::{
        IMPORT_NOTICE_CODE,
        attempts::Attempts,
        import::{Choices, GameChoice},
    },
    games::file_table,
    language::Message,
    profile::LevelSource,
    storage::{self, FileError},
    ui::document::Tab,
};

impl App {
    /// Opens a file or a built-in level, after any that are being opened. If it can be read in
    /// several ways a dialog asks which, and any other failure is an alert.
    pub(super) fn open_or_ask(&mut self, source: &LevelSource) {
        self.open_then(source, |_, _| {});
    }

    /// Does what [`Self::open_or_ask`] does, and calls `then` if the source's tab comes on show.
    pub(super) fn open_then(
        &mut self,
        source: &LevelSource,
        then: impl FnOnce(&mut Self, &Context) + 'static,
    ) {
        // Whoever is working on a game that takes maps, other than the usual one, may want either.
        let may_want_own = self
            .map_game_in_hand()
            .is_some_and(|game| file_table().map_games().first() != Some(&game));
        let game = if may_want_own { GameChoice::AskUnlessStated } else { GameChoice::Usual };
        let load = self.opening(source, Choices { game, ..Choices::default() }, then);
        self.loader.push(load);
    }

    /// Opens some files in order, each with the same answers about how to import it.
    pub(crate) fn open_files(&mut self, files: &[PathBuf], choices: &Choices) {
        for file in files {
            let load = self.opening(&LevelSource::File(file.clone()), choices.clone(), |_, _| {});
            self.loader.push(load);
        }
    }

    /// Returns the id of the active tab's game, if it holds a level of one that takes maps.
    fn map_game_in_hand(&self) -> Option<&'static str> {
        let game = self.tab().info().id;
        (!self.tab().is_pack() && file_table().map_games().contains(&game)).then_some(game)
    }

    /// Opens a source with the answers to the questions so far, ahead of the files that have been
    /// waiting for those answers.
    pub(super) fn open_or_ask_with(&mut self, source: &LevelSource, choices: Choices) {
        let load = self.opening(source, choices, |_, _| {});
        self.loader.push_next(load);
    }

    /// Returns the load that shows the tab that a source is open in, or opens it in a new one.
    fn opening(
        &self,
        source: &LevelSource,
        choices: Choices,
        then: impl FnOnce(&mut Self, &Context) + 'static,
    ) -> Load<Self> {
        let source = match source {
            LevelSource::File(path) if path.is_dir() => {
                return Self::offering_pack(canonical(path));
            }
            LevelSource::File(path) if storage::has_extension(path, Attempts::EXTENSION) => {
                return Self::loading_attempts(vec![path.clone()], Strangers::Loaded);
            }
            LevelSource::File(path) => LevelSource::File(canonical(path)),
            LevelSource::Shipped { .. } => source.clone(),
        };
        let to_read = self.tab_of(&source).is_none().then(|| (source.clone(), choices.clone()));
        Load::new(
            label_of_opening(&source),
            move |job| to_read.map(|(source, choices)| library::open(&source, &choices, job)),
            move |app: &mut Self, result, ctx| {
                let Some(opened) = result else { return };
                // The same file may have been ahead of this one in the queue.
                match (app.tab_of(&source), opened) {
                    (Some(index), _) => app.activate(index),
                    (None, Some(Ok(tab))) => app.show_opened(tab),
                    (None, Some(Err(error))) => return app.ask_or_alert(error, choices),
                    // It was open, and has been closed since.
                    (None, None) => return app.open_or_ask_with(&source, choices),
                }
                if let LevelSource::File(path) = &source {
                    app.context.settings.add_recent(path);
                }
                then(app, ctx);
            },
        )
    }

    /// Asks the question that kept a file from opening with some choices, or else shows the error.
    fn ask_or_alert(&mut self, error: FileError, choices: Choices) {
        match Importing::new(&error, choices) {
            Some(dialog) => self.queued_dialogs.push_back(Dialog::Importing(Box::new(dialog))),
            None => self.context.messages.alert(phrase!("window-file-not-opened"), error),
        }
    }

    /// Adds a tab that has just been read, or shows the one that holds the same import already.
    pub(super) fn show_opened(&mut self, tab: Box<dyn Tab>) {
        if let Some(leftover) = tab.provenance().leftovers.first() {
            self.context.messages.warn(Message::of(leftover.clone()));
        }
        match self.find_tab(|open| is_same_import(open, &*tab)) {
            Some(index) => self.activate(index),
            None => {
                self.add_tab(tab);
                self.close_untouched_first_tab();
            }
        }
    }

    /// Opens a level's text in a new tab, which counts as unsaved.
    pub(super) fn open_unsaved_level(&mut self, text: String) {
        let finish = |app: &mut Self, opened, _: &Context| match opened {
            Some(Ok(tab)) => {
                app.add_tab(tab);
                app.tab_mut().mark_unsaved();
            }
            Some(Err(error)) => {
                app.context.messages.alert(phrase!("window-level-not-opened"), error);
            }
            None => {}
        };
        self.loader.push(Load::new(
            phrase!("window-opening-level"),
            move |_| library::open_text(&text),
            finish,
        ));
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
        let walls = vec![Choices::NO_VALUE.into()];
        let game =
            self.map_game_in_hand().map(|game| GameChoice::Named(game.into())).unwrap_or_default();
        self.open_or_ask_with(
            &LevelSource::File(origin),
            Choices { game, walls, ..Choices::default() },
        );
    }

    /// Returns whether the active tab was imported from what may be a map.
    pub(super) fn can_import_as_other_game(&self) -> bool {
        let origin = self.tab().provenance().imported_from.as_ref();
        self.map_game_in_hand().is_some()
            && origin.is_some_and(|path| !storage::has_extension(path, storage::REPLAY_EXTENSION))
    }

    /// Reads the file that the active tab was imported from again, and asks which game it is for.
    pub(super) fn import_as_other_game(&mut self) {
        let Some(origin) = self.tab().provenance().imported_from.clone() else { return };
        let choices = Choices { game: GameChoice::Ask, ..Choices::default() };
        self.open_or_ask_with(&LevelSource::File(origin), choices);
    }
}

/// Returns what the dialog of progress calls the opening of a source.
pub(super) fn label_of_opening(source: &LevelSource) -> Message {
    message!("window-opening", name = library::shown_name_of(source))
}

/// Returns whether two tabs were imported from one file, and hold the same level and replay.
fn is_same_import(open: &dyn Tab, new: &dyn Tab) -> bool {
    let origin = &new.provenance().imported_from;
    origin.is_some() && open.provenance().imported_from == *origin && open.has_same_content(new)
}
