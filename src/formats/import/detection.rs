//! Telling what a file is, from its content and then its name, and handing it to its reader.
//!
//! A *map* is a room in a format that belongs to no game, such as Tiled's or a text grid. An
//! *importer* reads a format that one game has. `choices` are the user's answers about how to read
//! the file, such as which layer holds the walls.

use serde::{Deserialize, de::IgnoredAny};

use super::{
    Choices, File, GameChoice, Importer, MapGames, Precedence, grid_text, image, ldtk,
    lenient_json::repair_slips, moving_ai, sokoban, tiled,
};
use crate::{
    engine::wording::excerpt,
    formats::{
        FormatError, Opened, Syntax, attempts::Attempts, error::from_json, file_text, pack::Pack,
        sketch::Properties, text,
    },
};

/// The extensions of the formats that are read here, for any game.
pub(crate) const SHARED_EXTENSIONS: [&str; 13] =
    ["tmx", "tmj", "json", "ldtk", "ldtkl", "txt", "csv", "tsv", "png", "map", "xml", "xsb", "sok"];
/// How far into a RON file its `game` field is looked for, in bytes.
const HEADER_BYTES: usize = 4096;

/// A kind of map, with its text if it is not a picture.
enum Map {
    Picture,
    Tiled(String),
    /// A project or a level of the LDtk editor.
    Ldtk(String),
    /// A map from the Moving AI Lab's pathfinding benchmarks.
    MovingAi(String),
    Sokoban(String),
    /// A table, or a map drawn with characters.
    Grid(String),
}

/// What a file turned out to be.
enum Detected {
    /// One of our own files, or one that a game's importer has read.
    Opened(Opened),
    Map(Map),
}

/// The language that a text is written in.
enum Markup {
    Json,
    Xml,
    Ron,
    Plain,
}

/// The keys that tell one kind of JSON file from another.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct JsonKeys {
    /// Our own files have this key.
    game: Option<IgnoredAny>,
    /// A Tiled map has this key.
    layers: Option<IgnoredAny>,
    /// An LDtk project has this key or `worlds`.
    levels: Option<IgnoredAny>,
    worlds: Option<IgnoredAny>,
    /// An LDtk level's own file has this key.
    layer_instances: Option<IgnoredAny>,
}

/// Reads a file as one of our own, with whichever of `importers` knows it, or as a map, which
/// one of `map_games` then turns into a level.
pub(crate) fn open(
    file: &File<'_>,
    importers: &[Importer],
    map_games: &MapGames,
    choices: &Choices,
) -> Result<Opened, FormatError> {
    match detect(file, importers, choices)? {
        Detected::Opened(opened) => check_game(&opened, &choices.game).map(|()| opened),
        Detected::Map(map) => import_map(map, file, map_games, choices),
    }
}

/// Refuses a file that belongs to one game, if the user wants it as another's.
fn check_game(opened: &Opened, choice: &GameChoice) -> Result<(), FormatError> {
    let wanted = match choice {
        GameChoice::Usual | GameChoice::AskUnlessStated => return Ok(()),
        GameChoice::Named(id) => Some(id.as_str()),
        GameChoice::Ask => None,
    };
    let contents = opened.contents()?;
    if wanted == Some(contents.game()) {
        return Ok(());
    }
    let own = excerpt(contents.game(), 32);
    let cause = match wanted {
        Some(id) => message!("import-not-a-map-for", own, wanted = excerpt(id, 32)),
        None => message!("import-not-a-map", own),
    };
    Err(contents.error_about_game(cause))
}

/// Finds what a file is. A game's importer that recognises it also reads it.
fn detect(
    file: &File<'_>,
    importers: &[Importer],
    choices: &Choices,
) -> Result<Detected, FormatError> {
    if file.bytes.starts_with(b"\x89PNG") {
        return Ok(Detected::Map(Map::Picture));
    }
    let text = text::decode(file.bytes);
    if Attempts::is_in(&text) {
        let cause = message!("import-is-attempts");
        return Err(FormatError::new(cause));
    }
    if Pack::is_in(&text) {
        return Err(FormatError::new(message!("import-is-pack")));
    }
    let offer_to = |precedence| {
        let mut due = importers.iter().filter(|importer| importer.precedence == precedence);
        due.find_map(|importer| (importer.read)(file, &text, choices))
    };
    if let Some(opened) = offer_to(Precedence::First) {
        return opened.map(Detected::Opened);
    }
    match markup_of(file, &text) {
        Markup::Json => detect_json(text),
        Markup::Xml => Ok(Detected::Map(Map::Tiled(text))),
        Markup::Ron => {
            // Text that is copied from a web page may have no-break spaces, which ron refuses.
            let mended =
                if text.contains('\u{a0}') { repair_slips(&text, Syntax::Ron) } else { None };
            Ok(Detected::Opened(Opened::text(mended.unwrap_or(text), Syntax::Ron)))
        }
        Markup::Plain if moving_ai::recognises(file, &text) => {
            Ok(Detected::Map(Map::MovingAi(text)))
        }
        Markup::Plain if sokoban::recognises(file, &text) => Ok(Detected::Map(Map::Sokoban(text))),
        Markup::Plain => match offer_to(Precedence::BeforeGrids) {
            Some(opened) => opened.map(Detected::Opened),
            None => {
                moving_ai::refuse_scenario(&text)?;
                Ok(Detected::Map(Map::Grid(text)))
            }
        },
    }
}

/// Returns the language of a text by how it begins, or else by the file's extension. Our RON has a
/// `game` field, and begins with `(`, a comment, a `#![enable(…)]` or a name such as `Level(`. A
/// Sokoban file may begin alike, with `Level 1` or a wall.
fn markup_of(file: &File<'_>, text: &str) -> Markup {
    let start = text.trim_start();
    let header = &text[..text.floor_char_boundary(HEADER_BYTES)];
    let is_sokoban = || !header.contains("version:") && sokoban::recognises(file, text);
    if start.starts_with('{') {
        Markup::Json
    } else if ["<?xml", "<map", "<!", "<tileset"].iter().any(|tag| start.starts_with(tag)) {
        Markup::Xml
    } else if start.starts_with(['(', '/', '#', 'L']) && header.contains("game:") && !is_sokoban()
        || file.has_extension(&["ron", "replay"])
    {
        Markup::Ron
    } else if start.is_empty() {
        Markup::Plain
    } else if file.has_extension(&["json", "tmj", "ldtk", "ldtkl"]) {
        Markup::Json
    } else if file.has_extension(&["tmx"]) {
        Markup::Xml
    } else {
        Markup::Plain
    }
}

/// Finds what a JSON text is. If it does not parse, it is tried again without trailing commas, `//`
/// comments and no-break spaces.
fn detect_json(mut text: String) -> Result<Detected, FormatError> {
    file_text::check_structure(&text)?;
    let keys = match serde_json::from_str(&text) {
        Ok(keys) => keys,
        Err(error) => {
            text = repair_slips(&text, Syntax::Json).ok_or_else(|| from_json(error))?;
            serde_json::from_str(&text).map_err(from_json)?
        }
    };
    match keys {
        JsonKeys { layers: Some(_), .. } => Ok(Detected::Map(Map::Tiled(text))),
        JsonKeys { game: Some(_), .. } => Ok(Detected::Opened(Opened::text(text, Syntax::Json))),
        JsonKeys { levels: None, worlds: None, layer_instances: None, .. } => {
            Err(FormatError::new(message!("import-unknown-json")))
        }
        _ => Ok(Detected::Map(Map::Ldtk(text))),
    }
}

/// Reads a map as a sketch, and has a game make its level of that.
fn import_map(
    map: Map,
    file: &File<'_>,
    games: &MapGames,
    choices: &Choices,
) -> Result<Opened, FormatError> {
    let vocabulary_for = |properties: &Properties| games.vocabulary(properties, &choices.game);
    let has_levels = matches!(map, Map::Sokoban(_));
    // Only Tiled and LDtk can state a game, so the others' is known before they are read.
    let vocabulary = vocabulary_for(&Properties::new());
    let mut sketch = match map {
        Map::Tiled(text) => tiled::read(&text, file.neighbours, &vocabulary_for, choices)?,
        Map::Ldtk(text) => ldtk::read(&text, file.neighbours, &vocabulary_for, choices)?,
        Map::Picture => vocabulary.and_then(|_| image::read(file.bytes, choices))?,
        Map::MovingAi(text) => vocabulary.and_then(|_| moving_ai::read(&text, choices))?,
        Map::Sokoban(text) => sokoban::read(&text, choices, vocabulary?)?,
        Map::Grid(text) => grid_text::read(&text, choices, vocabulary?)?,
    };
    if !sketch.is_layered {
        if !choices.layers.is_empty() {
            sketch.notices.push(message!("import-no-layers-to-choose"));
        }
        if choices.level.is_some() && !has_levels {
            sketch.notices.push(message!("import-no-levels-to-choose"));
        }
    }
    sketch.properties.entry("name".into()).or_insert_with(|| file.stem.into());
    games.make_level(sketch, &choices.game)
}
