//! A pack as it is edited: the value that its tab's undo history keeps.

use std::{
    collections::BTreeSet,
    ops::Range,
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    engine::{StoredWhole, wording::capitalise},
    formats::pack::{Entry, LevelPath, Pack},
    language::Phrase,
};

/// A pack whose levels are known by their full paths, and not by paths from the pack's folder, so
/// that it means the same wherever it is saved. It is cheap to copy.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Draft {
    pub name: Arc<str>,
    pub author: Arc<str>,
    /// Everything that a player meets, in order.
    pub items: Vec<Item>,
    /// The levels that have been renamed from this tab, oldest first. A name is in its level's file
    /// and not in the pack's, and is noted here so that Undo can take it back.
    pub renamings: Vec<Renaming>,
}

impl StoredWhole for Draft {}

/// One thing in a draft's playing order. It is the draft's form of a pack's [`Entry`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Item {
    /// A level, with the path of its file.
    Level(Arc<Path>),
    /// The start of a chapter, with its title.
    Chapter(Arc<str>),
    /// A story card, with its text.
    Card(Arc<str>),
}

impl Item {
    /// Returns its file, if it is a level.
    pub fn file(&self) -> Option<&Arc<Path>> {
        match self {
            Self::Level(file) => Some(file),
            Self::Chapter(_) | Self::Card(_) => None,
        }
    }

    pub fn is_chapter(&self) -> bool {
        matches!(self, Self::Chapter(_))
    }

    /// Returns what the name of an undo step calls it.
    pub fn noun(&self) -> Phrase {
        match self {
            Self::Level(_) => phrase!("pack-editor-a-level"),
            Self::Chapter(_) => phrase!("pack-editor-a-chapter"),
            Self::Card(_) => phrase!("pack-editor-a-card"),
        }
    }
}

/// A change to the name that a level gives itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Renaming {
    pub file: Arc<Path>,
    pub from: Arc<str>,
    pub to: Arc<str>,
}

impl Draft {
    /// Returns the draft of a pack whose paths start from a folder.
    pub fn of_pack(pack: &Pack, folder: &Path) -> Self {
        let item = |entry: &Entry| match entry {
            Entry::Level(path) => Item::Level(path.in_folder(folder).into()),
            Entry::Chapter { title } => Item::Chapter(title.as_str().into()),
            Entry::Card { text } => Item::Card(text.as_str().into()),
        };
        Self {
            name: pack.name.as_str().into(),
            author: pack.author.as_str().into(),
            items: pack.entries.iter().map(item).collect(),
            renamings: Vec::new(),
        }
    }

    /// Returns a draft of the level files found under a folder, named after that folder. If the
    /// files are in more than one folder, each subfolder becomes a chapter.
    pub fn of_folder(folder: &Path, files: &[PathBuf]) -> Self {
        let runs: Vec<&[PathBuf]> = files.chunk_by(|a, b| a.parent() == b.parent()).collect();
        let mut items = Vec::new();
        for run in &runs {
            let subfolder = run[0].parent().filter(|&parent| parent != folder && runs.len() > 1);
            items.extend(subfolder.map(|subfolder| Item::Chapter(title_of(subfolder))));
            items.extend(run.iter().map(|file| Item::Level(file.as_path().into())));
        }
        Self { name: title_of(folder), items, ..Self::default() }
    }

    /// Returns the draft as a pack, with its paths made relative to a folder. If `folder` is empty,
    /// they stay as they are.
    pub fn to_pack(&self, folder: &Path) -> Pack {
        let entry = |item: &Item| match item {
            Item::Level(file) => Entry::Level(LevelPath::between(folder, file)),
            Item::Chapter(title) => Entry::Chapter { title: title.to_string() },
            Item::Card(text) => Entry::Card { text: text.to_string() },
        };
        let entries = self.items.iter().map(entry).collect();
        Pack { name: self.name.to_string(), author: self.author.to_string(), entries }
    }

    /// Returns whether saving another draft would write the same file.
    pub fn saves_like(&self, other: &Self) -> bool {
        self.name == other.name && self.author == other.author && self.items == other.items
    }

    /// Returns the files of its levels, in playing order.
    pub fn files(&self) -> impl Iterator<Item = &Arc<Path>> {
        self.items.iter().filter_map(Item::file)
    }

    /// Returns the title or the text of the item at an index, unless that is a level.
    pub fn text_mut(&mut self, index: usize) -> Option<&mut Arc<str>> {
        match self.items.get_mut(index)? {
            Item::Chapter(text) | Item::Card(text) => Some(text),
            Item::Level(_) => None,
        }
    }

    /// Returns the indices of a chapter's items, from its heading up to the next heading.
    pub fn chapter_at(&self, heading: usize) -> Range<usize> {
        let rest = self.items.iter().skip(heading + 1);
        heading..heading + 1 + rest.take_while(|item| !item.is_chapter()).count()
    }

    /// Returns the index at which the *ending* begins: the story cards that follow the last level
    /// or heading. It is the number of items if there are no such cards, or no levels.
    pub fn start_of_ending(&self) -> usize {
        let last = self.items.iter().rposition(|item| !matches!(item, Item::Card(_)));
        last.filter(|_| self.files().next().is_some()).map_or(self.items.len(), |last| last + 1)
    }

    /// Takes out the items at some indices, and returns them in order.
    pub fn take(&mut self, indices: &BTreeSet<usize>) -> Vec<Item> {
        let mut index = 0..;
        let is_taken = |_: &mut Item| index.next().is_some_and(|index| indices.contains(&index));
        self.items.extract_if(.., is_taken).collect()
    }

    /// Moves some items to stand together before the one at the index `gap`, and returns their new
    /// indices.
    pub fn move_items(&mut self, indices: &BTreeSet<usize>, gap: usize) -> Range<usize> {
        let moved = self.take(indices);
        let start = (gap - indices.range(..gap).count()).min(self.items.len());
        let end = start + moved.len();
        self.items.splice(start..start, moved);
        start..end
    }
}

/// Returns a folder's name as a title: `the-crypt` gives "The crypt".
fn title_of(folder: &Path) -> Arc<str> {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    capitalise(&name.replace(['-', '_'], " ")).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the letters `abcde` after some of them have been moved to a gap.
    fn moved(indices: &[usize], gap: usize) -> String {
        let card = |letter: char| Item::Card(letter.to_string().into());
        let mut draft = Draft { items: "abcde".chars().map(card).collect(), ..Draft::default() };
        draft.move_items(&indices.iter().copied().collect(), gap);
        (0..5).map(|index| draft.text_mut(index).unwrap().to_string()).collect()
    }

    #[test]
    fn items_from_both_sides_of_a_gap_gather_there_in_order() {
        assert_eq!(moved(&[0, 4], 2), "baecd");
    }

    #[test]
    fn a_move_to_either_side_of_an_item_leaves_it_in_place() {
        assert_eq!([moved(&[2], 2), moved(&[2], 3)], ["abcde", "abcde"]);
    }

    #[test]
    fn a_move_past_the_end_goes_to_the_end() {
        assert_eq!(moved(&[1], 9), "acdeb");
    }
}
