//! The file formats of all the games, in a table through which shared code reads any file without
//! knowing the games' types.
//!
//! An *importer* reads a format that only one game has. A *map* is a room in another editor's
//! format, such as Tiled's.

use std::path::Path;

use super::{
    FormatError, LevelFormat, Opened,
    format::Format,
    import::{
        self, Choices, Collection, File, GameChoice, Importer, Imports, MapGames, MapImporter,
    },
    text,
    versions::{GameVersions, Newer},
};

/// One game's row in the table.
pub(crate) struct GameEntry {
    id: &'static str,
    /// The newest versions of its level file and its rules.
    versions: GameVersions,
    /// The formats that its levels can be written in.
    formats: &'static [Format],
    /// The readers of formats that only it has.
    importers: &'static [Importer],
    /// How it makes a level of another editor's map, if it can.
    map_importer: Option<MapImporter>,
}

impl GameEntry {
    /// Returns a game's row.
    pub fn of<G: LevelFormat + Imports>() -> Self {
        Self {
            id: G::ID,
            versions: GameVersions::of::<G>(),
            formats: G::FORMATS,
            importers: G::IMPORTERS,
            map_importer: G::MAP_IMPORTER,
        }
    }
}

/// The file formats of every game. The catalogue of games makes it, and passes it down.
#[derive(Default)]
pub(crate) struct FileTable {
    games: Vec<GameEntry>,
    /// Every game's importers, in the order in which they are tried.
    importers: Vec<Importer>,
    map_games: MapGames,
}

impl FileTable {
    pub fn new(games: Vec<GameEntry>) -> Self {
        let importers = games.iter().flat_map(|game| game.importers).copied().collect();
        let map_games = games.iter().filter_map(|game| Some((game.id, game.map_importer?)));
        Self { map_games: MapGames(map_games.collect()), games, importers }
    }

    /// Reads any file that may hold a level or a replay. `choices` are the user's answers about
    /// how to read it, such as which game a map is for.
    pub fn open(&self, file: &File<'_>, choices: &Choices) -> Result<Opened, FormatError> {
        import::open(file, &self.importers, &self.map_games, choices).map_err(|error| {
            // If a newer release wrote the file, that is the likely cause, so it is reported
            // instead.
            self.newer_version(&text::decode(file.bytes)).map_or(error, Newer::refusal)
        })
    }

    /// Returns the id of each game that makes levels of maps. The first is the default.
    pub fn map_games(&self) -> Vec<&'static str> {
        self.map_games.ids()
    }

    /// Returns the extensions of the formats that only one game imports.
    pub fn own_extensions(&self) -> impl Iterator<Item = &'static str> {
        self.importers.iter().flat_map(|importer| importer.extensions).copied()
    }

    /// Returns every extension that a level is imported from.
    pub fn import_extensions(&self) -> Vec<&'static str> {
        self.own_extensions().chain(import::SHARED_EXTENSIONS).collect()
    }

    /// Returns the games' own kinds of file that hold many levels or games.
    pub fn collections(&self) -> impl Iterator<Item = Collection> {
        self.importers.iter().filter_map(|importer| importer.collection)
    }

    /// Returns those of the [collections](Self::collections) that a choice of game allows.
    pub fn collections_for(&self, choice: &GameChoice) -> impl Iterator<Item = Collection> {
        let is_allowed =
            move |game: &&GameEntry| !matches!(choice, GameChoice::Named(id) if id != game.id);
        let importers = self.games.iter().filter(is_allowed).flat_map(|game| game.importers);
        importers.filter_map(|importer| importer.collection)
    }

    /// Returns the noun for one of the things in a file that holds several, by its extension. It is
    /// "level" unless a game's importer has another.
    pub fn item_name(&self, path: &Path) -> &'static str {
        self.collection_of(path).map_or("level", |collection| collection.item)
    }

    /// Returns the kind of [collection](Self::collections) that a path's extension names, if any.
    pub fn collection_of(&self, path: &Path) -> Option<Collection> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let is_own = |known: &&str| known.eq_ignore_ascii_case(&extension);
        self.importers.iter().find(|one| one.extensions.iter().any(is_own))?.collection
    }

    /// Returns the extension of every format that some game's levels can be written in.
    pub fn export_extensions(&self) -> Vec<&'static str> {
        let mut extensions = Vec::new();
        for extension in self.formats().map(Format::extension) {
            if !extensions.contains(&extension) {
                extensions.push(extension);
            }
        }
        extensions
    }

    /// Returns the format that a path's extension names, whichever game has it.
    pub fn format_of(&self, path: &Path) -> Option<Format> {
        self.formats().find(|format| format.is_named_by(path))
    }

    /// Returns every game's formats, with repeats.
    fn formats(&self) -> impl Iterator<Item = Format> {
        self.games.iter().flat_map(|game| game.formats).copied()
    }

    /// Returns whether the table has the game with this id.
    pub fn has_game(&self, id: &str) -> bool {
        self.games.iter().any(|game| game.id == id)
    }

    /// Returns the version that shows that a later release wrote a file, if its text has one.
    /// A game that is not in the table is taken to be at its first versions.
    pub fn newer_version(&self, text: &str) -> Option<Newer> {
        Newer::in_text(text, |id| match self.games.iter().find(|game| game.id == id) {
            Some(game) => game.versions,
            None => GameVersions { level: 1, rules: 1 },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{FileTable, GameEntry, GameVersions};

    /// Asks a table, whose game `old` is at version 1 and `new` at 3, whether a file is newer.
    fn is_newer(fields: &str) -> bool {
        let entry = |id, level| GameEntry {
            id,
            versions: GameVersions { level, rules: 1 },
            formats: &[],
            importers: &[],
            map_importer: None,
        };
        let table = FileTable::new(vec![entry("old", 1), entry("new", 3)]);
        table.newer_version(&format!("({fields})")).is_some()
    }

    #[test]
    fn a_level_is_compared_with_the_version_of_its_own_game() {
        assert!(!is_newer(r#"version: 3, game: "new""#));
        assert!(is_newer(r#"version: 4, game: "new""#));
        assert!(is_newer(r#"version: 3, game: "old""#));
    }

    #[test]
    fn a_replay_is_compared_with_the_version_of_replays() {
        assert!(is_newer(r#"version: 2, game: "new", inputs: """#));
    }

    #[test]
    fn an_unknown_game_is_at_its_first_version() {
        assert!(!is_newer(r#"version: 1, game: "other""#));
        assert!(is_newer(r#"version: 2, game: "other""#));
    }
}
