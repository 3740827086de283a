//! Stored games, finished or not.

use super::{Player, PlayerId};
use crate::{
    engine::{Outcome, Stamp, Timeline},
    formats::{GameFiles, replay},
};

/// Two levels have the same if they play the same, whatever they are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LevelKey(pub i64);

impl LevelKey {
    pub fn of<G: GameFiles>(level: &G::Level) -> Self {
        Self(Stamp::of(G::write_level(&G::without_metadata(level)).as_bytes()).0.cast_signed())
    }
}

/// Who played one side: a registered player, or else a guest or a bot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Seat {
    pub player: Option<PlayerId>,
    pub name: String,
    /// Whether the computer played it, in a game that has one bot and gives it no other name.
    pub is_bot: bool,
}

impl Seat {
    pub fn unregistered(name: &str) -> Self {
        Self { player: None, name: name.into(), is_bot: false }
    }

    pub fn bot() -> Self {
        Self { is_bot: true, ..Self::unregistered("Bot") }
    }

    pub fn guest() -> Self {
        Self::unregistered("Guest")
    }
}

impl From<&Player> for Seat {
    fn from(player: &Player) -> Self {
        Self { player: Some(player.id), name: player.name.clone(), is_bot: false }
    }
}

/// A stored game as it was last seen. Storing more of it needs the newest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket {
    /// From 1, without gaps, in each of the games.
    pub number: i64,
    pub revision: i64,
}

/// A game to store.
pub(crate) struct Played {
    pub game: &'static str,
    pub level: String,
    pub key: LevelKey,
    pub seats: Vec<Seat>,
    pub outcome: Outcome,
    pub is_finished: bool,
    pub is_assisted: bool,
    pub steps: usize,
    pub replay: String,
}

impl Played {
    pub fn of<G: GameFiles>(timeline: &Timeline<G>, seats: Vec<Seat>, is_assisted: bool) -> Self {
        let last = timeline.state_at(timeline.len());
        Self {
            game: G::ID,
            level: G::level_name(timeline.level()).into(),
            key: LevelKey::of::<G>(timeline.level()),
            seats,
            outcome: G::outcome(&last),
            is_finished: G::is_over(&last),
            is_assisted,
            steps: timeline.len(),
            replay: replay::write(&timeline.to_replay()),
        }
    }
}

/// A stored game, without its replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameRow {
    pub ticket: Ticket,
    pub level: String,
    pub key: LevelKey,
    pub is_finished: bool,
    /// In local time, to the minute.
    pub played: String,
    pub seats: Vec<Seat>,
    pub outcome: Outcome,
    /// It had rewinds or hints, and does not rank.
    pub is_assisted: bool,
    pub steps: usize,
}
