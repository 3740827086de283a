//! The choice of a remark, from what fits a game and has not been made lately.

use std::collections::BTreeMap;

use super::{
    celebrations::CELEBRATIONS,
    jokes::JOKES,
    situation::{Past, Situation},
    wording::{Values, Wording},
};
use crate::{
    language::Message,
    profile::records::{GameRecord, LevelKey, PlayerId},
};

/// The number of games for which a remark is not made again, unless nothing else fits.
const GAMES_OF_REST: usize = 40;

/// A remark on one game.
#[derive(Clone, Copy)]
pub(crate) struct Remark {
    /// Some topic fits every game, so this is never `None`.
    pub(super) wording: Option<Wording>,
    pub(super) situation: Situation,
}

impl Remark {
    pub fn message(&self) -> Message {
        let values = Values::of(&self.situation);
        self.wording.map(|wording| (wording.fill_in)(&values)).unwrap_or_default()
    }

    /// Returns whether the game is its player's first win against the clock on its level.
    pub fn is_first_time(&self) -> bool {
        self.situation.is_new_best() && self.situation.past.best.is_none()
    }
}

/// A player's id, if they are registered, and name, with a level.
type PlayerOnLevel = (Option<i64>, String, LevelKey);

/// The source of remarks. It must be given every finished game in the records, oldest first.
///
/// A remark then depends only on the records. It is the same whenever it is shown, and differs from
/// the one before it, whichever tab, level or run of the program that came from.
#[derive(Default)]
pub(crate) struct Commentator {
    /// The number of games that have had a remark.
    games: usize,
    pasts: BTreeMap<PlayerOnLevel, Past>,
    /// The value of `games` when each remark was last made, by its key.
    last_made: BTreeMap<&'static str, usize>,
    /// The key of the first remark of the last game's topic.
    last_topic: Option<&'static str>,
}

impl Commentator {
    /// Returns the remark on the next game.
    pub fn remark_on(&mut self, game: &GameRecord) -> Remark {
        let seat = game.seats.first();
        let id = seat.and_then(|seat| seat.player).map(|PlayerId(id)| id);
        let name = seat.map(|seat| seat.name.clone()).unwrap_or_default();
        let past = self.pasts.entry((id, name, game.key)).or_default();
        let situation = Situation::of(game, *past);
        past.add(&situation);

        let (topic, wording) = self.choose(&situation).unzip();
        self.games += 1;
        self.last_made.extend(wording.map(|wording| (wording.key, self.games)));
        self.last_topic = topic;
        Remark { wording, situation }
    }

    /// Returns a remark that fits, after the key of its topic's first.
    ///
    /// It takes a rested remark from the earliest topic that is not the last game's, and failing
    /// that the remark that was made longest ago.
    fn choose(&self, situation: &Situation) -> Option<(&'static str, Wording)> {
        let topics = if situation.is_new_best() { CELEBRATIONS } else { JOKES };
        let fitting = topics.iter().filter(|topic| (topic.fits)(situation));
        let last_made = |remark: &Wording| self.last_made.get(remark.key).copied();
        let oldest_of_each = fitting.filter_map(|topic| {
            let oldest = topic.remarks.iter().min_by_key(|remark| last_made(remark))?;
            Some((topic.remarks.first()?.key, *oldest))
        });
        oldest_of_each.min_by_key(|&(topic, remark)| {
            let recently = last_made(&remark).filter(|game| self.games - game < GAMES_OF_REST);
            (recently, Some(topic) == self.last_topic)
        })
    }
}
