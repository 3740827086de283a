//! What the window does for a pack's tab: opening and playing its levels, writing their files, and
//! making a pack of a folder.
//!
//! The tab asks for such work by leaving an [`Errand`]. The slow part runs as a [`Load`]:
//! background work, with a function that the window calls at its end.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use egui::Context;

use super::{
    naming::{canonical, tab_name},
    state::App,
};
use crate::{
    app::{
        built_in_packs::BuiltInPack,
        dialogs::{AfterSave, Dialog, PathPurpose, Question},
        library,
        loader::Load,
        pack_tab::{Errand, PackTab, files},
        playlists,
    },
    engine::Job,
    formats::{FormatError, file_text::with_name, pack::LevelPath},
    language::Phrase,
    profile::LevelSource,
    storage::{FileError, level_folder::LevelFolder, packs},
    ui::{context::Messages, document::Tab},
};

/// The title of the alert that says that renaming a level failed.
const NOT_RENAMED: Phrase = phrase!("window-level-not-renamed");

impl App {
    /// Returns the built-in pack that the active tab shows, if it shows one.
    pub(super) fn built_in_pack(&self) -> Option<&'static BuiltInPack> {
        BuiltInPack::find(self.tab().provenance().source.as_ref()?)
    }

    /// Does what the active tab has left for the window, if it is a pack's.
    pub(super) fn run_errands(&mut self, ctx: &Context) {
        let Some(pack) = PackTab::of_mut(self.tab_mut()) else { return };
        for errand in pack.take_errands() {
            ctx.request_repaint();
            self.run_errand(errand, ctx);
        }
    }

    fn run_errand(&mut self, errand: Errand, ctx: &Context) {
        let Some(pack) = PackTab::of(self.tab()) else { return };
        let listed = pack.files();
        match errand {
            Errand::Open(file) => self.open_or_ask(&match self.built_in_pack() {
                Some(built_in) => {
                    library::source_in_pack(built_in, &LevelPath::between(Path::new(""), &file))
                }
                None => LevelSource::File(file.to_path_buf()),
            }),
            Errand::Play(from) => self.play_active_pack(from),
            Errand::AskForFile => self.ask_for_path(PathPurpose::AddFile, ctx),
            Errand::AskForFolder => self.ask_for_path(PathPurpose::AddFolder, ctx),
            Errand::AskToSave => self.ask_for_path(PathPurpose::SavePack(AfterSave::Stay), ctx),
            Errand::Make { game, name } => {
                let Some(folder) = pack.folder().map(Path::to_owned) else { return };
                self.add_written_level(move || files::make_level(&folder, game, &name, &listed));
            }
            Errand::Duplicate(file) => {
                self.add_written_level(move || files::duplicate_level(&file, &listed));
            }
            Errand::Rename { file, name, only_from } => self.rename_level(file, name, only_from),
        }
    }

    /// Plays the active tab's pack as it is now, from the level at an index or else from its title.
    fn play_active_pack(&mut self, from: Option<usize>) {
        let Some(tab) = PackTab::of(self.tab()) else { return };
        let built_in = self.built_in_pack();
        let pack = tab.pack();
        let folder = tab.folder().map(Path::to_owned).unwrap_or_default();
        let place = tab.path().unwrap_or(&folder).to_string_lossy().into_owned();
        let label = message!("window-opening", name = tab_name(tab));
        self.open_playlist(label, from, move |unsaved, job| {
            Ok(match built_in {
                Some(built_in) => playlists::of_built_in(built_in, job),
                None => playlists::of_pack(&pack, &folder, &place, unsaved, job),
            })
        });
    }

    /// Changes the pack in the tab with this id, unless that has been closed.
    fn change_pack(&mut self, id: u64, change: impl FnOnce(&mut PackTab, &mut Messages)) {
        let tab = self.tabs.iter_mut().find(|tab| tab.id() == id);
        if let Some(pack) = tab.and_then(|tab| PackTab::of_mut(&mut **tab)) {
            change(pack, &mut self.context.messages);
        }
    }

    /// Writes a level's file in the background, and adds it to the active pack.
    fn add_written_level(
        &mut self,
        write: impl FnOnce() -> Result<PathBuf, FileError> + Send + 'static,
    ) {
        let id = self.tab().id();
        let finish = move |app: &mut Self, written, _: &Context| match written {
            Some(Ok::<PathBuf, FileError>(file)) => app.change_pack(id, |pack, messages| {
                let notice = message!("window-level-made", file = file.display());
                pack.add_levels(&[file], messages);
                messages.inform(notice);
            }),
            Some(Err(error)) => app.context.messages.alert(phrase!("window-level-not-made"), error),
            None => {}
        };
        self.loader.push(Load::new(phrase!("window-level-writing"), move |_| write(), finish));
    }

    /// Renames a level of the active pack in its file, or in its tab if that has unsaved changes.
    /// If `only_from` is given, it fails unless that is the level's present name.
    fn rename_level(&mut self, file: Arc<Path>, name: Arc<str>, only_from: Option<Arc<str>>) {
        let open_in = self.tab_of(&LevelSource::File(file.to_path_buf()));
        if let Some(index) = open_in.filter(|&index| self.tabs[index].has_unsaved_work()) {
            return match files::check_name(self.tabs[index].level_name(), only_from.as_deref()) {
                Ok(()) => self.rename_in_tab(index, name),
                Err(error) => self.context.messages.alert(NOT_RENAMED, error),
            };
        }
        let (id, written) = (self.tab().id(), Arc::clone(&file));
        let work = move |_: &Job| files::rename_level(&written, &name, only_from.as_deref());
        self.loader.push(Load::new(
            phrase!("window-level-renaming"),
            work,
            move |app: &mut Self, result, _| {
                app.change_pack(id, |pack, _| pack.read_again(&file));
                if let Some(Err(error)) = result {
                    app.context.messages.alert(NOT_RENAMED, error);
                }
            },
        ));
    }

    /// Renames the level in the tab at an index, as an undo step there.
    fn rename_in_tab(&mut self, index: usize, name: Arc<str>) {
        let (id, copy) = (self.tabs[index].id(), self.tabs[index].copier());
        let work = move |_: &Job| {
            let text = with_name(&copy()?.level_text(), &name);
            library::open_text(
                &text.ok_or_else(|| FormatError::new(message!("window-level-has-no-name")))?,
            )
        };
        self.loader.push(Load::new(
            phrase!("window-level-renaming"),
            work,
            move |app: &mut Self, result, _| match (result, app.find_tab(|tab| tab.id() == id)) {
                (Some(Ok(mut renamed)), Some(index)) => {
                    app.tabs[index].replace_level(&mut *renamed, message!("window-undo-rename"));
                    let notice = message!("window-level-renamed-in-tab");
                    app.context.messages.inform(notice);
                }
                (Some(Err(error)), _) => app.context.messages.alert(NOT_RENAMED, error),
                _ => {}
            },
        ));
    }

    /// Returns whether a path that is dropped on the window goes into the active tab's pack.
    pub(super) fn is_for_pack(&self, path: &Path) -> bool {
        let takes_levels = PackTab::of(self.tab()).is_some_and(PackTab::is_editable);
        takes_levels && self.console.is_none() && self.pack.is_none() && !packs::names_pack(path)
    }

    /// Adds some files, and the levels in some folders, to the active pack as one undo step.
    pub(super) fn add_to_pack(&mut self, paths: Vec<PathBuf>) {
        let id = self.tab().id();
        let levels_at = |path: &PathBuf, job: &Job| match canonical(path) {
            folder if folder.is_dir() => LevelFolder::search(&folder, job).levels,
            file => vec![file],
        };
        let work = move |job: &Job| paths.iter().flat_map(|path| levels_at(path, job)).collect();
        let finish = move |app: &mut Self, files: Option<Vec<PathBuf>>, _: &Context| {
            if let Some(files) = files {
                app.change_pack(id, |pack, messages| pack.add_levels(&files, messages));
            }
        };
        self.loader.push(Load::new(phrase!("window-folder-searching"), work, finish));
    }

    /// Returns the load that looks for the levels in a folder, and offers to make a pack of them.
    pub(super) fn offering_pack(folder: PathBuf) -> Load<Self> {
        let finish = |app: &mut Self, found: Option<LevelFolder>, _: &Context| match found {
            Some(found) if found.levels.is_empty() && found.pack.is_none() => {
                let body = message!("window-folder-empty", folder = found.path.display());
                app.context.messages.alert(phrase!("window-folder-not-opened"), body);
            }
            Some(found) => {
                app.queued_dialogs.push_back(Dialog::Question(Question::MakePack(found)));
            }
            None => {}
        };
        Load::new(
            phrase!("window-folder-searching"),
            move |job| LevelFolder::search(&folder, job),
            finish,
        )
    }

    /// Writes a built-in pack and its levels to the disk, and opens that copy.
    pub(super) fn save_built_in_pack(&mut self, built_in: &'static BuiltInPack, path: PathBuf) {
        let source = LevelSource::File(path.clone());
        let work = move |_: &Job| {
            files::write_copy(built_in.pack.clone(), |level| built_in.level_text(level), &path)
        };
        self.loader.push(Load::new(
            phrase!("window-pack-copying"),
            work,
            move |app: &mut Self, result, _| match result {
                Some(Ok(())) => app.open_or_ask(&source),
                Some(Err(error)) => {
                    app.context.messages.alert(phrase!("window-pack-not-saved"), error);
                }
                None => {}
            },
        ));
    }
}
