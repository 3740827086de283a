//! A pack whose levels have been opened, ready to be played.
//!
//! It is a list of [`Stop`]s, each of which is one level with the story that is told before it. A
//! level is *broken* if it cannot be played.

use std::{mem, sync::Arc};

use egui::Color32;

use crate::{
    engine::wording::{UNTITLED, excerpt},
    formats::pack::{Entry, Pack},
    language::Locale,
    language::{Message, level_words},
    profile::progress::LevelId,
    ui::{
        document::{Tab, TabMaker, Terms},
        game_info::GameInfo,
        retro,
    },
};

/// The most characters that are kept of a name or a title.
pub(super) const MAX_NAME_CHARS: usize = 80;
/// The most characters that are kept of a level's notes.
pub(super) const MAX_NOTES_CHARS: usize = 240;

/// A level that has opened, and has no errors.
pub(crate) struct PlayableLevel {
    id: LevelId,
    pub(super) game: &'static GameInfo,
    pub(super) notes: String,
    /// Whether it must be won, its par, and the like.
    pub(super) terms: Terms,
    /// Makes a new tab with the level, each time that it is played.
    pub(super) make_tab: TabMaker,
}

impl PlayableLevel {
    /// Takes the level from a tab, or returns it as broken if it has errors. `label` names a broken
    /// one.
    pub fn of(tab: &dyn Tab, label: &str) -> Opening {
        if let Some(error) = tab.first_error() {
            return Err(BrokenLevel { label: label.into(), cause: Message::of(error) });
        }
        Ok(Self {
            id: tab.level_id(),
            game: tab.info(),
            notes: excerpt(tab.level_notes(), MAX_NOTES_CHARS),
            terms: tab.terms(),
            make_tab: tab.copier(),
        })
    }
}

/// A level that is missing, does not open or has errors.
pub(crate) struct BrokenLevel {
    /// What the pack calls it, such as its path.
    pub label: String,
    pub cause: Message,
}

/// What came of opening one of a pack's levels.
pub(crate) type Opening = Result<PlayableLevel, BrokenLevel>;

/// The start of a chapter.
#[derive(Clone)]
pub(super) struct Chapter {
    /// Its number, from 1.
    pub number: usize,
    pub title: String,
}

/// The story that is shown before a level, or after the last.
#[derive(Default)]
pub(super) struct Prelude {
    /// The chapter that begins here, if one does.
    pub chapter: Option<Chapter>,
    /// The text of each story card.
    pub cards: Vec<String>,
}

/// One level of a pack, with what is told before it.
pub(super) struct Stop {
    pub prelude: Prelude,
    pub level: Opening,
}

impl Stop {
    /// Returns the level's name, or what the pack calls it if it is broken.
    pub fn name(&self) -> String {
        let name = match &self.level {
            Ok(level) if level.id.name.trim().is_empty() => level.game.title.text(),
            Ok(level) => level_words(&level.id.name),
            Err(broken) => &broken.label,
        };
        excerpt(name, MAX_NAME_CHARS)
    }
}

/// All that a [`PackGame`](super::PackGame) plays.
pub(crate) struct Playlist {
    pub(super) name: String,
    pub(super) author: String,
    pub(super) stops: Vec<Stop>,
    /// The story that follows the last level.
    pub(super) ending: Prelude,
    /// Whether it is a chain, which may have been begun at a level that it does not hold.
    is_chain: bool,
    /// The identity under which a player's progress keeps each stop's level.
    pub(super) ids: Arc<[LevelId]>,
}

impl Playlist {
    /// Returns a pack's playlist, given what came of opening each of its levels. `place` is text
    /// that identifies the pack in a player's progress, such as its file's path.
    pub fn of_pack(pack: &Pack, place: &str, levels: Vec<Opening>) -> Self {
        let mut levels = levels.into_iter();
        let mut stops = Vec::new();
        let mut prelude = Prelude::default();
        let mut chapters = 0;
        for entry in &pack.entries {
            match entry {
                Entry::Level(_) => {
                    let prelude = mem::take(&mut prelude);
                    stops.extend(levels.next().map(|level| Stop { prelude, level }));
                }
                Entry::Chapter { title } => {
                    chapters += 1;
                    let title = excerpt(title, MAX_NAME_CHARS);
                    prelude.chapter = Some(Chapter { number: chapters, title });
                }
                Entry::Card { text } if text.trim().is_empty() => {}
                Entry::Card { text } => prelude.cards.push(text.clone()),
            }
        }
        let author = excerpt(pack.author.trim(), MAX_NAME_CHARS);
        Self { author, ending: prelude, ..Self::new(&pack.name, place, stops) }
    }

    /// Returns the playlist of a chain or a single level, which has no pack. It takes the first
    /// level's name, and `place` is as in [`Self::of_pack`].
    pub fn of_levels(place: &str, levels: Vec<Opening>) -> Self {
        let stop = |level| Stop { prelude: Prelude::default(), level };
        let stops: Vec<Stop> = levels.into_iter().map(stop).collect();
        let name = Locale::ENGLISH.during(|| stops.first().map(Stop::name).unwrap_or_default());
        Self { is_chain: true, ..Self::new(&name, place, stops) }
    }

    fn new(name: &str, place: &str, stops: Vec<Stop>) -> Self {
        let id = |stop: &Stop| match &stop.level {
            Ok(level) => LevelId { pack: place.into(), ..level.id.clone() },
            Err(_) => LevelId::default(),
        };
        let name = if name.trim().is_empty() { UNTITLED } else { name.trim() };
        Self {
            name: excerpt(name, MAX_NAME_CHARS),
            author: String::new(),
            is_chain: false,
            ids: stops.iter().map(id).collect(),
            stops,
            ending: Prelude::default(),
        }
    }

    /// Returns its name as people read it. A built-in one's follows the language.
    pub(super) fn title(&self) -> String {
        let first = self.stops.first().filter(|_| self.is_chain);
        first.map_or_else(|| level_words(&self.name).into(), Stop::name)
    }

    /// Returns what progress knows its first level by.
    pub fn first_id(&self) -> LevelId {
        self.ids.first().cloned().unwrap_or_default()
    }

    /// Returns the levels that cannot be played, each with its index.
    pub fn broken_levels(&self) -> impl Iterator<Item = (usize, &BrokenLevel)> {
        let levels = self.stops.iter().enumerate();
        levels.filter_map(|(index, stop)| Some((index, stop.level.as_ref().err()?)))
    }

    /// Returns the index of the first level that can be played, from some index on.
    pub fn playable_from(&self, first: usize) -> Option<usize> {
        (first..self.stops.len()).find(|&index| self.level(index).is_some())
    }

    /// Returns the level at an index, if it can be played.
    pub(super) fn level(&self, index: usize) -> Option<&PlayableLevel> {
        self.stops.get(index)?.level.as_ref().ok()
    }

    /// Returns whether the level at an index starts with what the player carried out of an earlier
    /// one, such as a score. In a pack that needs a level of the same game just before it, so that
    /// nothing comes in from another pack.
    pub(super) fn takes_carried(&self, index: usize) -> bool {
        let before = (0..index).rfind(|&earlier| self.level(earlier).is_some());
        self.is_chain || before.is_some_and(|before| self.ids[before].game == self.ids[index].game)
    }

    /// Returns whether it is one level by itself, which needs no map.
    pub(super) fn is_single(&self) -> bool {
        self.stops.len() == 1
    }

    /// Returns the colour of its screens, which is that of its first level's game.
    pub(super) fn colour(&self) -> Color32 {
        let first = self.playable_from(0).and_then(|index| self.level(index));
        first.map_or(retro::DIM, |level| level.game.colour)
    }
}
