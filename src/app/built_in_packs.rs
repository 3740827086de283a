//! The packs that come with the program: every `.pack` in a game's folder under `levels/`.

use std::sync::LazyLock;

use crate::{
    formats::pack::{LevelPath, Pack},
    profile::LevelSource,
};

/// The path and the text of every level and pack under `levels/`, in the order of their paths.
/// `build/` writes the list.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/level_files.rs"));

/// A pack that is built in, with the texts of its levels.
pub(crate) struct BuiltInPack {
    /// The id of the game in whose folder it lies.
    pub game: &'static str,
    pub pack: Pack,
    /// The folder that its levels' paths start from.
    folder: &'static str,
}

impl BuiltInPack {
    /// Returns every built-in pack, in the order of their files' names.
    pub fn all() -> &'static [Self] {
        static PACKS: LazyLock<Vec<BuiltInPack>> = LazyLock::new(|| {
            FILES.iter().filter_map(|&(path, text)| BuiltInPack::read(path, text)).collect()
        });
        &PACKS
    }

    /// Returns the built-in pack that a source names, if it names one.
    pub fn find(source: &LevelSource) -> Option<&'static Self> {
        Self::all().iter().find(|built_in| built_in.source() == *source)
    }

    /// Returns the [`LevelSource`] that stands for it in a tab and in the settings: its game and
    /// name.
    pub fn source(&self) -> LevelSource {
        LevelSource::Shipped { game: self.game.into(), name: self.pack.name.clone() }
    }

    /// Returns the text of one of its levels.
    pub fn level_text(&self, level: &LevelPath) -> Option<&'static str> {
        let wanted = format!("{}/{level}", self.folder);
        FILES.iter().find(|(path, _)| *path == wanted).map(|&(_, text)| text)
    }

    /// Reads one of [`FILES`], if it is a pack.
    fn read(path: &'static str, text: &str) -> Option<Self> {
        let (folder, _) = path.strip_suffix(Pack::EXTENSION)?.rsplit_once('/')?;
        let game = folder.split('/').nth(1)?;
        Some(Self { game, pack: Pack::from_ron(text).ok()?.level, folder })
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::{
        app::{catalogue, library},
        storage::files_below,
    };

    #[test]
    fn every_pack_under_levels_is_built_in() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
        let on_disk = files_below(&folder, &[Pack::EXTENSION]).count();
        assert_ne!(on_disk, 0);
        assert_eq!(BuiltInPack::all().len(), on_disk);
    }

    #[test]
    fn every_level_of_a_built_in_pack_is_playable_and_of_the_packs_game() {
        for built_in in BuiltInPack::all() {
            for level in built_in.pack.levels() {
                let tab = library::open_text(built_in.level_text(level).unwrap()).unwrap();
                assert_eq!(tab.first_error(), None, "{level}");
                assert_eq!(tab.info().id, built_in.game, "{level}");
            }
        }
    }

    #[test]
    fn no_built_in_level_has_the_source_of_a_pack() {
        for source in catalogue::listings().iter().flat_map(|listing| listing.sources()) {
            assert!(BuiltInPack::find(&source).is_none(), "{}", library::name_of(&source));
        }
    }
}
