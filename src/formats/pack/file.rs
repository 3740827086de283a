//! Reads and writes a `.pack` file.
//!
//! `levels` is a plain list of paths. Chapters and cards are in `story`, where each names the level
//! that it comes before, so that it stays with that level when the list is edited by hand.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use serde::Deserialize;

use super::{Entry, LevelPath, Pack};
use crate::{
    engine::{Place, Problem},
    formats::{
        FormatError, Loaded,
        error::Slip,
        file_text::{Fields, RawFields, quoted, read_without_game, replace_no_break_spaces},
    },
    language::Message,
};

/// The names that are suggested for a misspelt field.
const FIELDS: &[&str] = &["name", "author", "levels", "story", "before", "repeat", "title", "text"];
/// The most bytes in a pack's file.
const MAX_BYTES: usize = 8 << 20;
/// How far into a text its fields are looked for, to tell whether it is a pack, in bytes.
const HEADER_BYTES: usize = 4096;
/// The most warnings of one kind about a pack's file.
const MAX_WARNINGS: usize = 20;

/// The fields of a pack's file, after its version.
#[derive(Deserialize)]
struct PackFile {
    name: String,
    #[serde(default)]
    author: String,
    levels: Vec<String>,
    #[serde(default)]
    story: Vec<StoryItem>,
}

/// A chapter or a story card in `story`.
///
/// `before` is the path of the level that it comes before, or `None` if it comes after the last. If
/// that level is listed more than once, `repeat` says which listing: 0 is the first.
#[derive(Deserialize)]
enum StoryItem {
    Chapter {
        #[serde(default)]
        before: Option<String>,
        #[serde(default)]
        repeat: usize,
        title: String,
    },
    Card {
        #[serde(default)]
        before: Option<String>,
        #[serde(default)]
        repeat: usize,
        text: String,
    },
}

impl Pack {
    /// The newest version of a pack's file, which is the one that is written.
    pub const VERSION: u64 = 1;

    /// Returns whether a text looks like a pack's file, of any version, even if it has errors.
    pub fn is_in(text: &str) -> bool {
        let fields = RawFields::of(&text[..text.floor_char_boundary(HEADER_BYTES)]);
        !fields.is_json && fields.value("game").is_none() && fields.value("levels").is_some()
    }

    /// Reads the text of a pack's file. It does not look for the levels.
    pub fn from_ron(text: &str) -> Result<Loaded<Self>, FormatError> {
        if text.len() > MAX_BYTES {
            let limit = MAX_BYTES >> 20;
            return Err(FormatError::new(message!("files-pack-too-large", limit)));
        }
        let text = replace_no_break_spaces(text);
        let (file, mut leftovers) = read_without_game::<PackFile>(&text, Self::VERSION, FIELDS)
            .map_err(|error| explain(error, &text))?;
        check_count(file.levels.len(), Self::MAX_LEVELS, |count, limit| {
            message!("files-pack-too-many-levels", count, limit)
        })?;
        check_count(file.story.len(), Self::MAX_STORY_ITEMS, |count, limit| {
            message!("files-pack-too-much-story", count, limit)
        })?;
        let levels: Vec<LevelPath> = file.levels.into_iter().map(LevelPath::new).collect();
        leftovers.extend(levels.iter().filter_map(LevelPath::warning).take(MAX_WARNINGS));
        let (entries, strays) = interleave(levels, file.story);
        leftovers.extend(strays.iter().take(MAX_WARNINGS).map(stray_story_warning));
        Ok(Loaded { level: Self { name: file.name, author: file.author, entries }, leftovers })
    }

    /// Returns the text of its file.
    pub fn to_ron(&self) -> String {
        let mut fields = Fields::without_game(Self::VERSION, &self.name);
        fields.text_if_any("author", &self.author);
        fields.list("levels", self.levels().map(|path| quoted(path.as_str())));
        let story = self.story_items();
        if !story.is_empty() {
            fields.list("story", story.into_iter());
        }
        fields.finish()
    }

    /// Returns the RON of each chapter and card.
    fn story_items(&self) -> Vec<String> {
        let mut items = Vec::new();
        let mut times_listed: HashMap<&LevelPath, usize> = HashMap::new();
        for run in self.entries.split_inclusive(|entry| matches!(entry, Entry::Level(_))) {
            let mut place = String::new();
            if let Some(Entry::Level(path)) = run.last() {
                place = format!("before: {}, ", quoted(path.as_str()));
                let repeat = times_listed.entry(path).or_default();
                if *repeat > 0 {
                    place += &format!("repeat: {repeat}, ");
                }
                *repeat += 1;
            }
            items.extend(run.iter().filter_map(|entry| match entry {
                Entry::Chapter { title } => {
                    Some(format!("Chapter({place}title: {})", quoted(title)))
                }
                Entry::Card { text } => Some(format!("Card({place}text: {})", quoted(text))),
                Entry::Level(_) => None,
            }));
        }
        items
    }
}

/// Returns a parser's error about a text, in plainer words where the slip is a common one.
fn explain(error: FormatError, text: &str) -> FormatError {
    let fields = RawFields::of(text);
    if fields.value("game").is_some() && fields.value("levels").is_none() {
        return FormatError::new(message!("files-not-a-pack"));
    }
    let cause = match error.slip {
        Some(Slip::BadEscape) => message!("files-pack-bad-escape"),
        Some(Slip::WrongOpening) => message!("files-pack-wrong-opening"),
        Some(Slip::OpenString) | None => return error,
    };
    FormatError { cause, ..error }
}

/// Refuses a pack that has more than `limit` of something.
fn check_count(
    count: usize,
    limit: usize,
    cause: fn(usize, usize) -> Message,
) -> Result<(), FormatError> {
    if count <= limit {
        return Ok(());
    }
    Err(FormatError::new(cause(count, limit)))
}

/// Merges the levels and the story into playing order, with each chapter and card before its level.
/// One whose level is not listed goes last, and the second list has the paths that those name.
fn interleave(levels: Vec<LevelPath>, story: Vec<StoryItem>) -> (Vec<Entry>, Vec<LevelPath>) {
    let mut listings: HashMap<&LevelPath, Vec<usize>> = HashMap::new();
    // Two spellings, such as `a.ron` and `./a.ron`, can name one file.
    let file_of = |path: &LevelPath| path.in_folder(Path::new(""));
    let mut files: HashMap<PathBuf, Vec<usize>> = HashMap::new();
    for (index, path) in levels.iter().enumerate() {
        listings.entry(path).or_default().push(index);
        files.entry(file_of(path)).or_default().push(index);
    }
    // A list for each level, of what comes before it, and one more for the ending.
    let mut runs: Vec<Vec<Entry>> = vec![Vec::new(); levels.len() + 1];
    let mut strays = Vec::new();
    for item in story {
        let (before, repeat, entry) = match item {
            StoryItem::Chapter { before, repeat, title } => {
                (before, repeat, Entry::Chapter { title })
            }
            StoryItem::Card { before, repeat, text } => (before, repeat, Entry::Card { text }),
        };
        let mut index = levels.len();
        if let Some(before) = before.map(LevelPath::new) {
            let as_spelt = listings.get(&before).and_then(|indices| indices.get(repeat));
            let by_file = || files.get(&file_of(&before))?.get(repeat);
            match as_spelt.or_else(by_file) {
                Some(&found) => index = found,
                None => strays.push(before),
            }
        }
        runs[index].push(entry);
    }
    for (run, path) in runs.iter_mut().zip(levels) {
        run.push(Entry::Level(path));
    }
    (runs.concat(), strays)
}

/// Returns the warning about a chapter or a card that comes before a level that is not listed.
fn stray_story_warning(before: &LevelPath) -> Problem {
    let message = message!("files-pack-stray-story", before = before.to_string());
    Problem::warning("stray-story", message, Place::Level)
}
