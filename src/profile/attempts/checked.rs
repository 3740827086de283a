//! Attempts that have been played again and found to match their record, and the files that they
//! came in.
//!
//! A *version* of a level is all that has one [`LevelKey`], which is a hash of what affects play.

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    formats::attempts::{Attempt, Ending, PlayedLevel},
    language::Message,
    profile::records::LevelKey,
};

/// The identity of a level, by which attempts are matched to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct KnownLevel {
    /// The id of its game.
    pub game: &'static str,
    pub key: LevelKey,
    /// Its name, without space round it.
    pub name: String,
}

impl KnownLevel {
    pub fn new(game: &'static str, key: LevelKey, name: &str) -> Self {
        Self { game, key, name: name.trim().into() }
    }

    /// Returns whether another is a version of this level: it plays the same, or has the same name.
    pub fn is_version_of(&self, other: &Self) -> bool {
        let is_namesake = self.name == other.name && !self.name.is_empty();
        self.game == other.game && (self.key == other.key || is_namesake)
    }
}

/// A level as it was played, with what its game says of it.
pub(crate) struct PlayedVersion {
    /// What identifies it.
    pub known: KnownLevel,
    /// Its text, as the file of attempts holds it.
    pub file: PlayedLevel,
    pub par: Option<usize>,
    /// Whether it has a goal to reach, so that a player who never wins it counts as having given
    /// up.
    pub must_be_won: bool,
    /// Whether its game speaks of deaths, and not of losses.
    pub has_deaths: bool,
}

/// An attempt that plays as it was recorded.
pub(crate) struct CheckedAttempt {
    pub level: Arc<PlayedVersion>,
    /// The attempt as it was recorded, with its inputs and its ending.
    pub record: Attempt,
    /// The deaths or losses in the steps that it does not share with the attempt before it.
    pub deaths: usize,
    /// Whether the player stopped in the middle of something that they could still have won.
    pub is_given_up: bool,
    /// The steps that it took, if it is a win on a level where fewer steps are better.
    pub winning_steps: Option<usize>,
    /// How long it is, in its game's unit, such as "14 steps".
    pub length: Message,
    /// How the game stood at its end, in the game's words.
    pub summary: Message,
}

impl CheckedAttempt {
    /// Returns how it ended and how long it is, such as "Won, 14 steps".
    pub fn result(&self) -> String {
        let length = &self.length;
        match self.record.ending {
            Ending::Won => tr!("records-attempt-won", length),
            Ending::Lost if !self.level.has_deaths => tr!("records-attempt-lost", length),
            Ending::Lost | Ending::TakenBack => tr!("records-attempt-died", length),
            Ending::Drawn => tr!("records-attempt-drawn", length),
            Ending::Restarted => tr!("records-attempt-restarted", length),
            Ending::Left => tr!("records-attempt-left", length),
            Ending::Stopped => tr!("records-attempt-stopped", length),
            Ending::Unfinished => tr!("records-attempt-unfinished", length),
        }
    }

    /// Returns its id and its level's key. Two copies of one attempt share these, even if one was
    /// saved before it ended.
    fn identity(&self) -> (u32, LevelKey) {
        (self.record.id, self.level.known.key)
    }

    fn is_unfinished(&self) -> bool {
        self.record.ending == Ending::Unfinished
    }

    /// Returns whether another with the same identity can be a copy of it, and not a different game
    /// that has the same id by chance.
    fn agrees_with(&self, other: &Self) -> bool {
        self.record.checksum == other.record.checksum
            || self.is_unfinished()
            || other.is_unfinished()
    }

    /// Returns whether it is a later copy of an attempt that `other` has unfinished.
    fn supersedes(&self, other: &Self) -> bool {
        other.is_unfinished() && (!self.is_unfinished() || self.record.steps > other.record.steps)
    }
}

/// The attempts in one file, or in all the files of one player.
#[derive(Clone)]
pub(crate) struct AttemptFile {
    /// The file's name, without its folder or its extension.
    pub name: Arc<str>,
    /// Whether it is a replay, whose one attempt has no id.
    pub is_replay: bool,
    /// How many older attempts the web page that recorded these dropped to make room.
    pub dropped: usize,
    pub attempts: Vec<Arc<CheckedAttempt>>,
}

impl AttemptFile {
    /// Returns a test of whether another file has an attempt of this one's, and so is the same
    /// player's.
    pub(super) fn same_player_test(&self) -> impl Fn(&Self) -> bool {
        let own: BTreeMap<_, _> = self.attempts.iter().map(|it| (it.identity(), it)).collect();
        let is_own = move |attempt: &Arc<CheckedAttempt>| {
            own.get(&attempt.identity()).is_some_and(|own| own.agrees_with(attempt))
        };
        move |other| !self.is_replay && !other.is_replay && other.attempts.iter().any(&is_own)
    }

    /// Joins one player's files into one, which has the name of `last` and the latest copy of each
    /// attempt.
    pub(super) fn merged(earlier: Vec<Self>, last: Self) -> Self {
        let mut attempts: Vec<Arc<CheckedAttempt>> = Vec::new();
        let mut places: BTreeMap<_, usize> = BTreeMap::new();
        for attempt in earlier.iter().chain([&last]).flat_map(|file| &file.attempts) {
            match places.get(&attempt.identity()).map(|&place| &mut attempts[place]) {
                Some(kept) if attempt.supersedes(kept) => *kept = Arc::clone(attempt),
                Some(kept) if attempt.agrees_with(kept) => {}
                _ => {
                    places.insert(attempt.identity(), attempts.len());
                    attempts.push(Arc::clone(attempt));
                }
            }
        }
        // What a later file dropped may be in an earlier one.
        let dropped = earlier.iter().map(|file| file.dropped).fold(last.dropped, usize::min);
        Self { attempts, dropped, ..last }
    }
}
