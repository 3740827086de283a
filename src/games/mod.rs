//! The catalogue of games, which the commands and the window both read.
//!
//! Each game is one folder here, and no game imports another. Nothing else in the program names a
//! game: it visits the catalogue, and makes what it needs from each game's traits.

pub mod blocks;
#[cfg(feature = "editor")]
pub(crate) mod catalogue;
pub mod chess;
pub mod contagion;
pub mod exorcism;
pub mod four;
pub mod grand_prix;
pub mod quarantine;
pub mod starfall;

use std::sync::LazyLock;

#[cfg(any(test, fuzzing))]
use crate::formats::fuzzing;
#[cfg(feature = "editor")]
use crate::ui::document::HasUi;
use crate::{
    analysis::{Analysis, HelpExamples},
    engine::Game,
    formats::{FileTable, GameEntry, GameFiles, import::Imports},
    picture::Art,
};

/// The id of the first game, which is the one that the program opens in.
pub(crate) const FIRST_GAME: &str = exorcism::Exorcism::ID;

/// Returns what a visitor makes of each game, beginning with the first.
pub(crate) fn each<V: Visitor>() -> Vec<V::Output> {
    // `web/build-player` sets this for the smaller of the two web players.
    if cfg!(first_game_only) {
        return vec![V::visit::<exorcism::Exorcism>()];
    }
    vec![
        V::visit::<exorcism::Exorcism>(),
        V::visit::<chess::Chess>(),
        V::visit::<four::Four>(),
        V::visit::<blocks::Blocks>(),
        V::visit::<starfall::Starfall>(),
        V::visit::<grand_prix::GrandPrix>(),
        V::visit::<quarantine::Quarantine>(),
        V::visit::<contagion::Contagion>(),
    ]
}

/// A function that is generic over the game, to be applied to each game in the catalogue.
pub(crate) trait Visitor {
    /// What it makes of a game, such as a row of a table.
    type Output;

    /// Makes the output for one game.
    fn visit<G: CompleteGame>() -> Self::Output;
}

/// A game that has everything that the program asks of one.
pub(crate) trait CompleteGame:
    GameFiles + Imports + Art + Analysis + HelpExamples + HasUi
{
}

impl<G: GameFiles + Imports + Art + Analysis + HelpExamples + HasUi> CompleteGame for G {}

/// In a build without the editor, a game needs no user interface.
#[cfg(not(feature = "editor"))]
pub(crate) trait HasUi {}

#[cfg(not(feature = "editor"))]
impl<G> HasUi for G {}

impl Visitor for GameEntry {
    type Output = Self;

    fn visit<G: CompleteGame>() -> Self {
        Self::of::<G>()
    }
}

/// Returns the table of what every game reads and writes, to be passed to the layers below.
pub(crate) fn file_table() -> &'static FileTable {
    static TABLE: LazyLock<FileTable> = LazyLock::new(|| FileTable::new(each::<GameEntry>()));
    &TABLE
}

/// Reads some bytes as every kind of file, for every game. It is the way in for `fuzz/`.
///
/// # Panics
/// If a reader does, or if a level that was read does not survive being written.
#[cfg(any(test, fuzzing))]
pub fn read_every_way(bytes: &[u8]) {
    struct Readers;

    impl Visitor for Readers {
        type Output = fuzzing::Reader;

        fn visit<G: CompleteGame>() -> fuzzing::Reader {
            fuzzing::read_as::<G>
        }
    }

    fuzzing::read_with_each(bytes, file_table(), &each::<Readers>());
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::read_every_way;

    #[test]
    fn every_frozen_file_passes_the_fuzzer_s_checks() {
        for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen")).unwrap() {
            read_every_way(&fs::read(entry.unwrap().path()).unwrap());
        }
    }

    #[test]
    fn each_text_format_passes_the_fuzzer_s_checks() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/faults");
        for name in ["octile.map", "collection.xsb", "track-thousands.csv"] {
            read_every_way(&fs::read(format!("{folder}/{name}")).unwrap());
        }
    }
}
