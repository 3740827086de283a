//! All the attempts that are loaded, and finding those on a level.
//!
//! A *version* of a level is all that has one [`LevelKey`], and so plays the same. A *player* is
//! one file, or several that have an attempt in common.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::{AttemptFile, CheckedAttempt, Figures, KnownLevel, PlayedVersion};
use crate::profile::records::LevelKey;

/// An attempt, with the player who made it.
pub(crate) struct ListedAttempt {
    /// The name of the player's file, with a number after it if an earlier player's has that name.
    pub player: Arc<str>,
    /// Its number among that player's attempts on the same version, from 1.
    pub number: usize,
    pub attempt: Arc<CheckedAttempt>,
}

/// The attempts on one version of a level, of which there is at least one.
pub(crate) struct AttemptGroup {
    /// The level as the first of them has it.
    pub level: Arc<PlayedVersion>,
    /// The attempts, player by player.
    pub attempts: Vec<ListedAttempt>,
    pub figures: Figures,
}

/// The attempts on a level.
#[derive(Clone, Default)]
pub(crate) struct LevelAttempts {
    /// Those on the level as it plays now.
    pub current: Option<Arc<AttemptGroup>>,
    /// Those on each other version, the most played first.
    pub earlier: Vec<Arc<AttemptGroup>>,
}

impl LevelAttempts {
    pub fn is_empty(&self) -> bool {
        self.current.is_none() && self.earlier.is_empty()
    }
}

/// The attempts that are loaded, on any levels.
#[derive(Default)]
pub(crate) struct AttemptLibrary {
    /// Each player's attempts, with that player's files joined into one.
    players: Vec<AttemptFile>,
    /// The same attempts, by the version of the level that they are on.
    groups: BTreeMap<LevelKey, Arc<AttemptGroup>>,
    /// The versions that were played under each name, by the game's id and then the name.
    keys_by_name: BTreeMap<&'static str, BTreeMap<String, BTreeSet<LevelKey>>>,
}

impl AttemptLibrary {
    /// The most attempts that can be loaded at once.
    pub const MAX_ATTEMPTS: usize = 100_000;

    pub fn is_empty(&self) -> bool {
        self.groups.is_empty()
    }

    /// Returns the number of attempts.
    pub fn len(&self) -> usize {
        self.players.iter().map(|player| player.attempts.len()).sum()
    }

    /// Returns how many older attempts the web pages that recorded these dropped to make room.
    pub fn dropped(&self) -> usize {
        self.players.iter().fold(0, |sum, player| sum.saturating_add(player.dropped))
    }

    /// Returns a copy of the library with more files in it. An attempt that is there already is not
    /// added again.
    pub fn with(&self, files: Vec<AttemptFile>) -> Self {
        let mut players = self.players.clone();
        for file in files {
            let same_player = {
                let is_same_player = file.same_player_test();
                players.extract_if(.., |player| is_same_player(player)).collect()
            };
            players.push(AttemptFile::merged(same_player, file));
        }
        drop_known_replays(&mut players);
        Self::of_players(players)
    }

    /// Builds a library from players' files, by grouping their attempts by version and summing up
    /// each group.
    fn of_players(players: Vec<AttemptFile>) -> Self {
        let mut library = Self::default();
        let mut groups: BTreeMap<LevelKey, AttemptGroup> = BTreeMap::new();
        let mut times_named: BTreeMap<&str, usize> = BTreeMap::new();
        for player in &players {
            let times = times_named.entry(&player.name).or_default();
            *times += 1;
            let label: Arc<str> = match times {
                1 => Arc::clone(&player.name),
                _ => format!("{} ({times})", player.name).into(),
            };
            let mut by_key: BTreeMap<LevelKey, Vec<&CheckedAttempt>> = BTreeMap::new();
            for attempt in &player.attempts {
                let KnownLevel { game, key, name } = &attempt.level.known;
                let names = library.keys_by_name.entry(game).or_default();
                names.entry(name.clone()).or_default().insert(*key);
                let own = by_key.entry(*key).or_default();
                own.push(attempt);
                let group = groups.entry(*key).or_insert_with(|| AttemptGroup {
                    level: Arc::clone(&attempt.level),
                    attempts: Vec::new(),
                    figures: Figures::default(),
                });
                group.attempts.push(ListedAttempt {
                    player: Arc::clone(&label),
                    number: own.len(),
                    attempt: Arc::clone(attempt),
                });
            }
            for (key, attempts) in by_key {
                groups.entry(key).and_modify(|group| group.figures.add_player(&attempts));
            }
        }
        let groups = groups.into_iter().map(|(key, group)| (key, Arc::new(group))).collect();
        Self { players, groups, ..library }
    }

    /// Returns the attempts on a level. Its earlier versions are those that were played under its
    /// name, and those with one of its `past_keys`.
    pub fn on_level(&self, level: &KnownLevel, past_keys: &BTreeSet<LevelKey>) -> LevelAttempts {
        let named = self.keys_by_name.get(level.game).and_then(|names| names.get(&level.name));
        let named = named.filter(|_| !level.name.is_empty()).into_iter().flatten();
        let mut keys: BTreeSet<&LevelKey> = named.chain(past_keys).collect();
        keys.remove(&level.key);
        let mut earlier: Vec<Arc<AttemptGroup>> =
            keys.into_iter().filter_map(|key| self.groups.get(key)).cloned().collect();
        earlier.sort_by_key(|group| Reverse(group.attempts.len()));
        LevelAttempts { current: self.groups.get(&level.key).cloned(), earlier }
    }
}

/// Drops each replay whose game is also in a file of attempts, or in a replay before it.
fn drop_known_replays(players: &mut Vec<AttemptFile>) {
    let game = |attempt: &Arc<CheckedAttempt>| (attempt.level.known.key, attempt.record.checksum.0);
    let recorded = players.iter().filter(|player| !player.is_replay);
    let mut known: BTreeSet<_> = recorded.flat_map(|player| &player.attempts).map(game).collect();
    players.retain(|player| {
        !player.is_replay || player.attempts.iter().all(|it| known.insert(game(it)))
    });
}
