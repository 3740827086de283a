//! Saving and exporting, with the questions that keep the user's work and other programs' from
//! being lost.

use std::path::{Path, PathBuf};

use egui::Context;

use super::{naming::canonical, state::App};
use crate::{
    app::dialogs::{AfterSave, ChosenPath, Dialog, Exporting, LevelSave, PathPurpose, Question},
    app::pack_tab::PackTab,
    engine::Fingerprint,
    formats::FormatError,
    formats::pack::LevelPath,
    games::file_table,
    language::{Message, Phrase},
    profile::LevelSource,
    storage::{self, FileError, Replace, SaveError},
    ui::document::session::Provenance,
};

/// The title of the alert about a save that failed.
const NOT_SAVED: Phrase = phrase!("window-not-saved");

impl App {
    /// Opens or writes the file that the user has chosen.
    ///
    /// A path to write gets its extension if it lacks it. Another tab's file is never written, and
    /// any other file that exists is replaced only once the user has agreed.
    pub(super) fn use_path(&mut self, chosen: ChosenPath, ctx: &Context) {
        let ChosenPath { purpose, mut path, mut may_replace } = chosen;
        let Some(extension) = purpose.extension() else {
            if matches!(purpose, PathPurpose::AddFile | PathPurpose::AddFolder) {
                self.add_to_pack(vec![path]);
            } else if purpose == PathPurpose::LoadAttempts {
                self.load_attempts(vec![path]);
            } else if let PathPurpose::ChooseEngine(game) = purpose {
                self.choose_engine(game, path);
            } else {
                self.open_or_ask(&LevelSource::File(path));
            }
            return;
        };
        if !storage::has_extension(&path, extension) && path.add_extension(extension) {
            // Any agreement to replace a file was for the name without the extension.
            may_replace = false;
        }
        let open_in = self.tab_of(&LevelSource::File(canonical(&path)));
        if let PathPurpose::SaveLevel(after) | PathPurpose::SavePack(after) = purpose
            && open_in == Some(self.active)
        {
            self.save(after, ctx);
        } else if open_in.is_some() {
            let error = FormatError::new(message!("window-open-in-tab"));
            self.context.messages.alert(NOT_SAVED, FileError::new(&path, error));
        } else if path.exists() && !may_replace {
            self.dialog = Some(Dialog::Question(Question::ReplaceFile { purpose, path }));
        } else {
            self.write_file(purpose, path, ctx);
        }
    }

    /// Writes whatever a path was chosen for, in place of any file that is there.
    fn write_file(&mut self, purpose: PathPurpose, path: PathBuf, ctx: &Context) {
        match purpose {
            PathPurpose::Open
            | PathPurpose::OpenFolder
            | PathPurpose::AddFile
            | PathPurpose::AddFolder
            | PathPurpose::LoadAttempts
            | PathPurpose::ChooseEngine(_) => {}
            PathPurpose::SavePack(_) if let Some(built_in) = self.built_in_pack() => {
                self.save_built_in_pack(built_in, path);
            }
            PathPurpose::SaveLevel(after) | PathPurpose::SavePack(after) => {
                self.write_level(LevelSave { path, replace: Replace::Anything, after }, ctx);
            }
            PathPurpose::SaveReplay => self.write_replay(&path),
            PathPurpose::Export(target) => {
                let work = self.tab().export(target);
                self.dialog = Some(Dialog::Exporting(Exporting::new(path, work)));
            }
            PathPurpose::ExportPage => self.export_page(path),
            PathPurpose::ExportRecords(game) => self.export_records(game, path),
        }
    }

    /// Saves the active tab to its own file. It asks first if there is none, or if parts of it
    /// would be lost.
    pub(super) fn save(&mut self, after: AfterSave, ctx: &Context) {
        let provenance = self.tab().provenance();
        let Some(path) = provenance.path().map(Path::to_owned) else {
            self.ask_for_path(PathPurpose::SaveLevel(after), ctx);
            return;
        };
        let save = LevelSave { path, replace: Replace::Only(provenance.fingerprint), after };
        // Leftovers are parts of the file, such as comments, that the level does not hold.
        let dropped = provenance.leftovers.iter().filter(|part| !LevelPath::is_mendable(part));
        let losses: Vec<Message> = dropped.cloned().map(Message::of).collect();
        if losses.is_empty() {
            self.write_level(save, ctx);
        } else {
            self.dialog = Some(Dialog::Question(Question::DropParts { save, losses }));
        }
    }

    /// Writes the active tab's level, and makes the file its own. It asks if the file is not as
    /// expected.
    pub(super) fn write_level(&mut self, save: LevelSave, ctx: &Context) {
        let LevelSave { path, replace, after } = save;
        if let Some(pack) = PackTab::of_mut(self.tab_mut()) {
            pack.find_moved_levels(&storage::packs::folder_of(&path));
        }
        let text = self.tab().text_for_file(&path);
        match storage::save(&path, text.as_bytes(), replace, file_table()) {
            Ok(()) => {
                self.report_saved(&path);
                let tab = self.tab_mut();
                tab.mark_saved();
                *tab.provenance_mut() = Provenance {
                    source: Some(LevelSource::File(canonical(&path))),
                    fingerprint: Some(Fingerprint::of(text.as_bytes())),
                    ..Provenance::default()
                };
                self.continue_after_save(after, ctx);
            }
            Err(SaveError::Changed(found)) => {
                let question = Question::Conflict { path, found, interrupted_save: Some(after) };
                self.dialog = Some(Dialog::Question(question));
            }
            Err(SaveError::Failed(error)) => self.context.messages.alert(NOT_SAVED, error),
        }
    }

    /// Writes the active tab's replay, if it has one.
    fn write_replay(&mut self, path: &Path) {
        let Some(replay) = self.tab().replay_text() else { return };
        match storage::overwrite(path, replay, file_table()) {
            Ok(()) => self.report_saved(path),
            Err(error) => self.context.messages.alert(NOT_SAVED, error),
        }
    }

    /// Says that a file was saved, and adds it to the recent files.
    fn report_saved(&mut self, path: &Path) {
        self.context.settings.add_recent(&canonical(path));
        self.context.messages.inform(message!("window-saved", file = path.display()));
    }
}
