//! Everything that a pack's tab holds, the ways to open one, and the basic changes to it.
//!
//! A *draft* is the pack as it is edited. Its *items* are levels, chapters' headings and story
//! cards. A *whole* path is one that is not relative to the pack's folder.

use std::{
    any::Any,
    collections::HashSet,
    mem,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    draft::{Draft, Item, Renaming},
    grid::Grid,
    levels::{Facts, Store},
    prompt::Prompt,
    reports::Reports,
    selection::Selection,
};
use crate::{
    engine::{History, Job, wording::UNTITLED_PACK},
    formats::pack::{LevelPath, Pack},
    language::Message,
    profile::attempts::KnownLevel,
    storage::{level_folder::LevelFolder, packs::PackFile},
    ui::{
        context::Messages,
        document::{Tab, next_tab_id, session::Provenance},
    },
};

/// Something that a pack's tab leaves for the window to do.
pub(in crate::app) enum Errand {
    /// Open the level in this file.
    Open(Arc<Path>),
    /// Play the pack from the level at this index among its levels, or with `None` from its title.
    Play(Option<usize>),
    /// Ask for a file to add.
    AskForFile,
    /// Ask for a folder whose levels are to be added.
    AskForFolder,
    /// Ask where to save the pack.
    AskToSave,
    /// Write a new level of the game with this id beside the pack, and add it.
    Make { game: &'static str, name: String },
    /// Write a copy of the level in this file, and add it.
    Duplicate(Arc<Path>),
    /// Give the level in a file another name. An undo sets `only_from` to the name that it takes
    /// back, and the level is then renamed only if it still has that name.
    Rename { file: Arc<Path>, name: Arc<str>, only_from: Option<Arc<str>> },
}

/// One open pack. The window sees it as a [`Tab`].
pub(in crate::app) struct PackTab {
    /// The number that tells it from every other tab in this run.
    pub(super) id: u64,
    pub(super) history: History<Draft>,
    /// The draft as it was last opened or saved, or `None` if it counts as unsaved whatever it
    /// holds.
    pub(super) saved: Option<Draft>,
    /// The draft that [`Tab::snapshot`] returned last.
    pub(super) last_snapshot: Option<Draft>,
    /// Where the pack came from, and what its file held.
    pub(super) provenance: Provenance,
    /// The folder whose levels the pack was made from, if it was made that way.
    origin: Option<PathBuf>,

    /// What background work has found out about each level.
    pub(super) reports: Reports,
    pub(super) selection: Selection,
    pub(super) grid: Grid,
    /// The dialog that asks for a level's name, while it is open.
    pub(super) prompt: Option<Prompt>,
    /// Whether the field of the selected chapter or card is to take the focus.
    pub(super) should_focus_text: bool,
    /// Whether a level is to be made as soon as the pack has a file, and so a folder.
    pub(super) is_new_level_waiting: bool,

    /// What the window has yet to do for this tab.
    pub(super) errands: Vec<Errand>,
    /// The renamings that the window has been asked to carry out.
    renamings_done: Vec<Renaming>,
}

impl PackTab {
    /// Returns a tab for a draft, which counts as saved.
    pub(super) fn new(draft: Draft, store: Store) -> Self {
        Self {
            id: next_tab_id(),
            saved: Some(draft.clone()),
            renamings_done: draft.renamings.clone(),
            history: History::new(draft),
            last_snapshot: None,
            provenance: Provenance::default(),
            origin: None,
            reports: Reports::new(store),
            selection: Selection::default(),
            grid: Grid::default(),
            prompt: None,
            should_focus_text: false,
            is_new_level_waiting: false,
            errands: Vec::new(),
        }
    }

    /// Returns a tab for a pack that has nothing in it.
    pub fn empty() -> Self {
        Self::new(Draft { name: UNTITLED_PACK.into(), ..Draft::default() }, Store::Disk)
    }

    /// Returns a tab for a pack that has been read. It does not know its own file.
    pub fn of_file(file: PackFile) -> Self {
        let mut tab = Self::new(Draft::of_pack(&file.pack, &file.folder), Store::Disk);
        tab.provenance.leftovers = file.leftovers;
        tab.provenance.fingerprint = Some(file.fingerprint);
        tab
    }

    /// Returns a tab for a pack whose paths are whole, as a recovery copy has them.
    pub fn of_whole_paths(pack: &Pack) -> Self {
        Self::new(Draft::of_pack(pack, Path::new("")), Store::Disk)
    }

    /// Returns an unsaved tab for a pack of a folder's levels.
    pub fn of_folder(folder: &LevelFolder) -> Self {
        let draft = Draft::of_folder(&folder.path, &folder.levels);
        Self { saved: None, origin: Some(folder.path.clone()), ..Self::new(draft, Store::Disk) }
    }

    /// Returns a tab for a built-in pack, which cannot be changed. `text_of` gives each level's
    /// text.
    pub fn of_built_in(pack: &Pack, text_of: impl Fn(&LevelPath) -> Option<&'static str>) -> Self {
        let with_text = |path: &LevelPath| Some((path.in_folder(Path::new("")), text_of(path)?));
        let texts = pack.levels().filter_map(with_text).collect();
        Self::new(Draft::of_pack(pack, Path::new("")), Store::BuiltIn(Arc::new(texts)))
    }

    /// Downcasts a tab to a pack's tab. Returns `None` for a level's.
    pub fn of(tab: &dyn Tab) -> Option<&Self> {
        (tab as &dyn Any).downcast_ref()
    }

    /// Does what [`Self::of`] does, for a tab that is to be changed.
    pub fn of_mut(tab: &mut dyn Tab) -> Option<&mut Self> {
        (tab as &mut dyn Any).downcast_mut()
    }

    /// Returns the pack as of the last finished edit.
    pub(super) fn draft(&self) -> &Draft {
        self.history.committed()
    }

    /// Returns whether the pack can be changed, which a built-in one cannot.
    pub fn is_editable(&self) -> bool {
        matches!(self.reports.store(), Store::Disk)
    }

    /// Returns the folder of the pack's file, or else the one that it was made of.
    pub fn folder(&self) -> Option<&Path> {
        self.provenance.path().and_then(Path::parent).or(self.origin.as_deref())
    }

    /// Returns the pack as it is now. Its paths start from its [folder](Self::folder), and are
    /// whole if it has none.
    pub fn pack(&self) -> Pack {
        self.draft().to_pack(self.folder().unwrap_or(Path::new("")))
    }

    /// Returns the files of its levels, in playing order.
    pub fn files(&self) -> Vec<PathBuf> {
        self.draft().files().map(|file| file.to_path_buf()).collect()
    }

    /// Returns a task, for any thread, that reads the pack's levels and gives the identities by
    /// which attempts are matched to them. It leaves out a level that cannot be read.
    pub fn level_search(&self) -> impl FnOnce(&Job) -> Vec<KnownLevel> + Send + use<> {
        let files = self.files();
        let store = self.reports.store().clone();
        move |job| {
            let files = files.iter().take_while(|_| !job.is_cancelled());
            files.filter_map(|file| Some(store.read(file).ok()?.facts().known())).collect()
        }
    }

    /// Repairs the paths of levels whose files have gone, as after the pack's folder was renamed.
    /// Each is looked for at the same relative path from `new_folder`. It is one undo step, or
    /// none.
    pub fn find_moved_levels(&mut self, new_folder: &Path) {
        let Some(old_folder) = self.folder().map(Path::to_owned) else { return };
        self.history.edit(message!("pack-editor-step-find"), |draft| {
            for item in &mut draft.items {
                let Item::Level(file) = item else { continue };
                let moved = LevelPath::between(&old_folder, file).in_folder(new_folder);
                if !file.exists() && moved.is_file() {
                    *file = moved.into();
                }
            }
        });
    }

    /// Has a level read again, whose file has just been written.
    pub fn read_again(&mut self, file: &Path) {
        self.reports.forget(file);
    }

    /// Returns the file of the selected level, if one level and nothing else is selected.
    pub(super) fn selected_file(&self) -> Option<&Arc<Path>> {
        self.draft().items.get(self.selection.single()?)?.file()
    }

    /// Returns the facts about the selected level, once it has been read.
    pub(super) fn selected_facts(&self) -> Option<&Facts> {
        self.reports.of(self.selected_file()?)?.facts()
    }

    /// Returns the facts about the selected level, or else about the first that has been read.
    pub(super) fn foremost_facts(&self) -> Option<&Facts> {
        let first = || self.draft().files().find_map(|file| self.reports.of(file)?.facts());
        self.selected_facts().or_else(first)
    }

    /// Adds levels after the selection, or else before the closing story cards, and tells the user
    /// of any that were left out.
    pub fn add_levels(&mut self, files: &[PathBuf], messages: &mut Messages) {
        let mut listed: HashSet<&Path> = self.draft().files().map(|file| &**file).collect();
        let room = Pack::MAX_LEVELS.saturating_sub(self.draft().files().count());
        let (fit, unfit): (Vec<_>, Vec<_>) =
            files.iter().partition(|file| LevelPath::can_name(file));
        let new: Vec<&PathBuf> = fit.iter().copied().filter(|file| listed.insert(file)).collect();
        let items: Vec<Item> =
            new.iter().take(room).map(|file| Item::Level(file.as_path().into())).collect();

        let added = message!("pack-editor-added", count = items.len());
        if let Some(file) = unfit.first() {
            messages.warn(message!("pack-editor-added-but-unfit", added, file = file.display()));
        } else if new.len() > room {
            messages.warn(message!("pack-editor-added-but-full", added, most = Pack::MAX_LEVELS));
        } else if new.len() < fit.len() {
            messages.warn(message!(
                "pack-editor-added-but-listed",
                added,
                count = fit.len() - new.len()
            ));
        } else {
            messages.inform(added);
        }
        self.insert(items, self.draft().start_of_ending());
    }

    /// Inserts items after the selection, or else at the index `otherwise`, and selects them.
    pub(super) fn insert(&mut self, items: Vec<Item>, otherwise: usize) {
        if items.is_empty() {
            return;
        }
        let start = self.selection.last().map_or(otherwise, |last| last + 1);
        let start = start.min(self.draft().items.len());
        self.selection.select(start..start + items.len());
        let name = message!("pack-editor-step-add", items = name_of_items(&items));
        self.history.edit(name, |draft| _ = draft.items.splice(start..start, items));
    }

    /// Returns the selected items, in order.
    pub(super) fn selected_items(&self) -> Vec<Item> {
        let item_at = |&index: &usize| self.draft().items.get(index).cloned();
        self.selection.indices().iter().filter_map(item_at).collect()
    }

    /// Moves the selection to stand before the item at the index `gap`.
    pub(super) fn move_selection(&mut self, gap: usize) {
        let name = message!("pack-editor-step-move", items = name_of_items(&self.selected_items()));
        let moved = self.history.draft_mut().move_items(self.selection.indices(), gap);
        self.history.commit(&name);
        self.selection.select(moved);
    }

    /// Returns what the window is to do, which includes renaming levels after an undo or a redo.
    pub fn take_errands(&mut self) -> Vec<Errand> {
        let wanted = &self.history.committed().renamings;
        if *wanted != self.renamings_done {
            let kept = wanted.iter().zip(&self.renamings_done).take_while(|(a, b)| a == b).count();
            for Renaming { file, from, to } in self.renamings_done[kept..].iter().rev().cloned() {
                self.errands.push(Errand::Rename { file, name: from, only_from: Some(to) });
            }
            for Renaming { file, to, .. } in wanted[kept..].iter().cloned() {
                self.errands.push(Errand::Rename { file, name: to, only_from: None });
            }
            self.renamings_done.clone_from(wanted);
        }
        mem::take(&mut self.errands)
    }
}

/// Returns what an undo step calls some items, such as "a level" or "3 items".
pub(super) fn name_of_items(items: &[Item]) -> Message {
    match items {
        [only] => only.noun().into(),
        _ => message!("pack-editor-items", count = items.len()),
    }
}
