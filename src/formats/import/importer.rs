//! What a game provides to have other programs' files read as its levels.
//!
//! An [`Importer`] reads a format that only one game has. A [`MapImporter`] makes a game's level
//! from a *map*: a room in a format that the shared code reads, such as Tiled's.

use super::Choices;
use crate::{
    engine::{Job, Problem},
    formats::{
        FormatError, Opened,
        sketch::{Properties, Sketch, Vocabulary},
    },
    language::{Message, Phrase},
    picture::Picture,
};

/// The files that a game imports.
pub(crate) trait Imports {
    /// The readers of formats that only this game has.
    const IMPORTERS: &'static [Importer] = &[];
    /// How the game makes a level of a map, if it can.
    const MAP_IMPORTER: Option<MapImporter> = None;

    /// Gives a text to each of the game's parsers that reads no whole file, for the fuzzer.
    #[cfg(any(test, fuzzing))]
    fn read_other_texts(_text: &str) {}
}

/// A function that returns the bytes of a file that the opened one names, such as a tileset. An
/// error is a complete message for the user.
pub(crate) type Neighbours<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, Message>;

/// A function that returns the vocabulary to read a map with, given the map's own properties, which
/// may say what game it is for.
pub(super) type VocabularyFor<'a> = &'a dyn Fn(&Properties) -> Result<Vocabulary, FormatError>;

/// A file to be opened.
pub(crate) struct File<'a> {
    pub bytes: &'a [u8],
    /// The file's name without its extension, which names a level that has no name.
    pub stem: &'a str,
    /// The extension, without its dot.
    pub extension: &'a str,
    pub neighbours: Neighbours<'a>,
}

impl File<'_> {
    /// Returns whether its extension is one of these, in any letter case.
    pub fn has_extension(&self, extensions: &[&str]) -> bool {
        extensions.iter().any(|known| known.eq_ignore_ascii_case(self.extension))
    }
}

/// A function that reads a file, given its decoded text and the user's answers about how to read
/// it. It returns `None` if the file is not in its format.
type ReadText = fn(&File<'_>, &str, &Choices) -> Option<Result<Opened, FormatError>>;

/// The reader of a text format that one game brings.
#[derive(Clone, Copy)]
pub(crate) struct Importer {
    /// The extensions that only this format has. Any such file is taken for a level.
    pub extensions: &'static [&'static str],
    pub precedence: Precedence,
    pub read: ReadText,
    /// How to recognise and check a file that holds many levels or games, if the format has such
    /// files.
    pub collection: Option<Collection>,
}

/// When an importer is offered a text. Those of one precedence go in the catalogue's order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Precedence {
    /// Before any shared format.
    First,
    /// After JSON, XML and RON, and before the text is taken for a grid of cells.
    BeforeGrids,
}

/// A kind of file that holds many levels or games, of which the user picks one to open.
#[derive(Clone, Copy)]
pub(crate) struct Collection {
    /// The noun for one of the things in it, for messages.
    pub item: &'static str,
    /// What `--level` chooses in it, as `--help` says, such as "page of a book".
    pub choice: Phrase,
    /// Returns whether a file is of this kind, given its extension and its text.
    pub recognises: fn(&str, &str) -> bool,
    /// Checks everything in a text. It stops soon after the job is cancelled.
    pub check: fn(&str, &Choices, &Job) -> Findings,
    /// Returns the text of each thing in a file's text. It stops soon after the job is cancelled.
    pub split: for<'a> fn(&'a str, &Job) -> Vec<&'a str>,
    /// Describes one of those texts, given its number in the file from 1.
    pub summarise: fn(&str, usize, &Choices) -> Summary,
}

/// What a list shows of one thing in a [`Collection`].
pub(crate) struct Summary {
    /// Its name in two lines, such as one for each player. The second may be empty.
    pub heading: [Message; 2],
    /// A line of facts, such as a game's result, or else why it cannot be opened.
    pub caption: Message,
    /// Its picture, unless it cannot be opened.
    pub picture: Option<Picture>,
}

/// What checking one file found.
pub(crate) struct Findings {
    /// The figures that `check --json` prints, by name.
    pub figures: Vec<(&'static str, serde_json::Value)>,
    pub problems: Vec<Problem>,
}

/// How a game makes a level of a map: a Tiled or LDtk file, a picture, a table or a text grid.
#[derive(Clone, Copy)]
pub(crate) struct MapImporter {
    /// The types of object that the game knows, which are looked for in the map.
    pub vocabulary: Vocabulary,
    /// Makes the level from what was found.
    pub make_level: fn(Sketch) -> Result<Opened, FormatError>,
}
