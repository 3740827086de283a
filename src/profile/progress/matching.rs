//! Recognises the levels that a player has met before, even after they are renamed, moved or
//! edited.
//!
//! The levels of a pack as it is now are matched with the *stored* ids in the player's progress. A
//! level's *key* is a hash of what affects its play. An *unread* level is one whose file has not
//! been read, so that it has no key.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    path::Path,
};

use serde::{Deserialize, Serialize};

use crate::profile::records::LevelKey;

/// Everything by which a level can be recognised. Its fields' names are in the progress file, so
/// they never change.
///
/// The default stands for a level that cannot be opened, and matches no other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LevelId {
    /// The id of its game.
    pub game: String,
    /// The hash of what affects its play, or `None` if it is unread.
    pub key: Option<LevelKey>,
    pub name: String,
    /// Its file's full path, or empty if it has none.
    pub file: String,
    /// Where its pack is, or empty if it is in none.
    pub pack: String,
}

impl LevelId {
    /// Returns the id of a level that is only known by its file, or else by its name.
    pub fn unread(game: &str, file: Option<&Path>, name: &str) -> Self {
        let file = file.map(|file| file.to_string_lossy().into()).unwrap_or_default();
        Self { game: game.into(), name: name.into(), file, ..Self::default() }
    }

    /// Returns its file's full path, if it has a file.
    fn path(&self) -> Option<&str> {
        (!self.file.is_empty()).then_some(&self.file)
    }

    /// Returns its file's name without the folder, if it has a file.
    fn file_name(&self) -> Option<&str> {
        Path::new(&self.file).file_name()?.to_str()
    }

    /// Returns whether this level and a stored one match by name alone. They must be of the same
    /// game, and at least one must be unread.
    fn answers_to(&self, stored: &Self) -> bool {
        if self.game != stored.game || (self.key.is_some() && stored.key.is_some()) {
            return false;
        }
        let Some(file_name) = self.file_name() else {
            return stored.file.is_empty() && self.name == stored.name;
        };
        // A file that was made only after a level had named it is known by its bare name.
        let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
        stored.key.is_none() && stored.file.is_empty() && [file_name, stem].contains(&&*stored.name)
    }
}

/// What two levels must share, besides their game, to be matched in one pass: a key, a level's
/// name, and a file's path or name. A part that the pass ignores is `None` or empty.
type Likeness<'a> = (Option<LevelKey>, &'a str, &'a str);

/// Returns, for each level, the index in `stored` of the same level, if it is there. No index is
/// given twice.
///
/// A level that plays the same is the same, wherever it is. One that has been edited is known by
/// its file, or by its name or its file's name within the same pack.
pub(super) fn match_levels(levels: &[LevelId], stored: &[&LevelId]) -> Vec<Option<usize>> {
    let mut matcher = Matcher { levels, stored, matches: vec![None; levels.len()] };
    let anywhere = |_: &LevelId| true;
    // Each pass matches only what the earlier ones left. Those that also compare names and files
    // come first, to tell apart levels that play the same.
    matcher.pair(anywhere, |id| Some((Some(id.key?), &id.name, &id.file)));
    matcher.pair(anywhere, |id| Some((Some(id.key?), "", id.path()?)));
    matcher.pair(|id| id.key.is_none(), |id| Some((None, "", id.path()?)));
    matcher.pair_unread();
    matcher.pair(anywhere, |id| Some((Some(id.key?), &id.name, id.file_name()?)));
    matcher.pair(anywhere, |id| Some((Some(id.key?), &id.name, "")));
    matcher.pair(anywhere, |id| Some((Some(id.key?), "", id.file_name()?)));
    matcher.pair(anywhere, |id| Some((Some(id.key?), "", "")));

    let places = matcher.places_of_pack();
    let in_pack = |id: &LevelId| places.contains(&*id.pack);
    matcher.pair(anywhere, |id| Some((None, "", id.path()?)));
    matcher.pair(in_pack, |id| Some((None, &id.name, id.file_name()?)));
    matcher.pair(in_pack, |id| Some((None, &id.name, "")));
    matcher.pair(in_pack, |id| Some((None, "", id.file_name()?)));
    matcher.matches
}

/// The matches that have been found so far.
struct Matcher<'a> {
    levels: &'a [LevelId],
    stored: &'a [&'a LevelId],
    /// For each of `levels`, the index in `stored` of its match, or `None` while it has none.
    matches: Vec<Option<usize>>,
}

impl<'a> Matcher<'a> {
    /// Returns the indices of the stored levels that have no match yet.
    fn unmatched(&self) -> Vec<usize> {
        let taken: BTreeSet<usize> = self.matches.iter().flatten().copied().collect();
        (0..self.stored.len()).filter(|index| !taken.contains(index)).collect()
    }

    /// Runs one pass: gives each unmatched level the first unmatched stored id that passes
    /// `is_eligible` and has the same game and likeness. An id whose likeness is `None` is skipped.
    fn pair(
        &mut self,
        is_eligible: impl Fn(&LevelId) -> bool,
        likeness: impl Fn(&'a LevelId) -> Option<Likeness<'a>>,
    ) {
        let mut waiting: BTreeMap<_, VecDeque<usize>> = BTreeMap::new();
        for index in self.unmatched() {
            let id = self.stored[index];
            if let Some(likeness) = likeness(id).filter(|_| is_eligible(id)) {
                waiting.entry((&id.game, likeness)).or_default().push_back(index);
            }
        }
        for (id, found) in self.levels.iter().zip(&mut self.matches) {
            if found.is_none()
                && let Some(likeness) = likeness(id)
            {
                *found = waiting.get_mut(&(&id.game, likeness)).and_then(VecDeque::pop_front);
            }
        }
    }

    /// Runs the pass that matches by name alone, with [`LevelId::answers_to`].
    fn pair_unread(&mut self) {
        let mut left = self.unmatched();
        if self.levels.iter().all(|id| id.key.is_some() || id.game.is_empty()) {
            left.retain(|&index| self.stored[index].key.is_none());
        }
        for (id, found) in self.levels.iter().zip(&mut self.matches) {
            if found.is_none() {
                let place = left.iter().position(|&index| id.answers_to(self.stored[index]));
                *found = place.map(|place| left.remove(place));
            }
        }
    }

    /// Returns the values of [`LevelId::pack`] that count as this pack: its present location, and
    /// any earlier one of whose stored levels at least half have been matched. It is empty if the
    /// levels are in no pack.
    fn places_of_pack(&self) -> BTreeSet<&'a str> {
        let mut lead: BTreeMap<&str, isize> = BTreeMap::new();
        for &index in self.matches.iter().flatten() {
            *lead.entry(&self.stored[index].pack).or_default() += 1;
        }
        for index in self.unmatched() {
            *lead.entry(&self.stored[index].pack).or_default() -= 1;
        }
        let earlier = lead.into_iter().filter(|&(_, lead)| lead >= 0).map(|(place, _)| place);
        let present: BTreeSet<&str> =
            self.levels.iter().map(|id| &*id.pack).filter(|place| !place.is_empty()).collect();
        if present.is_empty() {
            return present;
        }
        earlier.filter(|place| !place.is_empty()).chain(present).collect()
    }
}
