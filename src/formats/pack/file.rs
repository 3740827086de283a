//! A pack's file.
//!
//! `levels` is a plain list of paths. Chapters and cards are in `story`, where each names the level
//! that it comes before, so that it stays with that level when the list is edited by hand.

use std::collections::HashMap;

use serde::Deserialize;

use super::{Entry, LevelPath, Pack};
use crate::{
    engine::{
        Place, Problem,
        wording::{excerpt, group_digits},
    },
    formats::{
        FormatError, Loaded,
        file_text::{Fields, quoted, read_without_game},
    },
};

/// The names that are suggested for a misspelt field.
const FIELDS: &[&str] = &["name", "author", "levels", "story", "before", "repeat", "title", "text"];
/// The most chapters and cards in a pack, together.
const MAX_STORY_ITEMS: usize = 3000;
/// The most characters of a path that a warning quotes.
const MAX_QUOTED_PATH_CHARS: usize = 80;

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

/// An item of `story`. Without `before`, it comes after the last level. `repeat` is for a level
/// that is listed more than once: 1 means its first repeat.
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

    /// Reads the text of a pack's file. It does not look for the levels.
    pub fn from_ron(text: &str) -> Result<Loaded<Self>, FormatError> {
        let (file, mut leftovers) = read_without_game::<PackFile>(text, Self::VERSION, FIELDS)?;
        check_count(file.levels.len(), Self::MAX_LEVELS, "levels")?;
        check_count(file.story.len(), MAX_STORY_ITEMS, "chapters and cards")?;
        let entries = interleave(&file.levels, file.story, &mut leftovers);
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

/// Refuses a pack that has more than `limit` of something.
fn check_count(count: usize, limit: usize, things: &str) -> Result<(), FormatError> {
    if count <= limit {
        return Ok(());
    }
    Err(FormatError::new(format!(
        "the pack has {} {things}, past the limit of {}",
        group_digits(count),
        group_digits(limit)
    )))
}

/// Puts each chapter and card before its level. One whose level is not listed goes last, with a
/// warning.
fn interleave(levels: &[String], story: Vec<StoryItem>, warnings: &mut Vec<Problem>) -> Vec<Entry> {
    // A list for each level, of what comes before it, and one more for the ending.
    let mut runs: Vec<Vec<Entry>> = vec![Vec::new(); levels.len() + 1];
    for item in story {
        let (before, repeat, entry) = match item {
            StoryItem::Chapter { before, repeat, title } => {
                (before, repeat, Entry::Chapter { title })
            }
            StoryItem::Card { before, repeat, text } => (before, repeat, Entry::Card { text }),
        };
        let mut index = levels.len();
        if let Some(before) = before {
            match (0..levels.len()).filter(|&index| levels[index] == before).nth(repeat) {
                Some(found) => index = found,
                None => warnings.push(stray_story_warning(&before)),
            }
        }
        runs[index].push(entry);
    }
    for (run, path) in runs.iter_mut().zip(levels) {
        run.push(Entry::Level(LevelPath::new(path)));
    }
    runs.concat()
}

fn stray_story_warning(before: &str) -> Problem {
    let message = format!(
        "A chapter or card comes before `{}`, which is not in `levels`, so it is put last",
        excerpt(before, MAX_QUOTED_PATH_CHARS)
    );
    Problem::warning("stray-story", message, Place::Level)
}
