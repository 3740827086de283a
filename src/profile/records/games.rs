//! Stored games, finished or not.

use super::{Player, PlayerId};
use crate::{
    engine::{Fingerprint, Outcome, Timeline},
    formats::{GameFiles, replay},
};

/// The hash by which the records know a level.
///
/// Two levels have the same key if they play the same, whatever they are called. Keys are stored,
/// so a level's never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LevelKey(pub i64);

impl LevelKey {
    /// Returns the key of a level.
    pub fn of<G: GameFiles>(level: &G::Level) -> Self {
        let text = G::write_level(&G::without_metadata(level));
        let Fingerprint(hash) = Fingerprint::of(text.as_bytes());
        Self(hash.cast_signed())
    }
}

/// Whoever played one side of a game: a registered player, a guest or a bot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Seat {
    /// The registered player, or none for anyone else.
    pub player: Option<PlayerId>,
    pub name: String,
    /// Whether the computer played it, in a game that has one bot and gives it no other name.
    pub is_bot: bool,
}

impl Seat {
    /// Returns a seat that has only a name.
    pub fn unregistered(name: &str) -> Self {
        Self { player: None, name: name.into(), is_bot: false }
    }

    /// Returns the seat of a game's one bot.
    pub fn bot() -> Self {
        Self { is_bot: true, ..Self::unregistered("Bot") }
    }

    /// Returns the seat of a person who has not said who they are.
    pub fn guest() -> Self {
        Self::unregistered("Guest")
    }
}

impl From<&Player> for Seat {
    fn from(player: &Player) -> Self {
        Self { player: Some(player.id), name: player.name.clone(), is_bot: false }
    }
}

/// One version of a stored game. An update must name the newest version, so that two
/// windows cannot overwrite each other's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RecordVersion {
    /// The game's number. The records of each kind of game count from 1, without gaps.
    pub number: i64,
    /// A value that changes whenever the game is stored.
    pub revision: i64,
}

/// A game that is to be stored.
pub(crate) struct NewRecord {
    /// The id of the kind of game.
    pub game: &'static str,
    /// The level's name.
    pub level: String,
    pub key: LevelKey,
    /// Who played each side, in the order of the game's seats.
    pub seats: Vec<Seat>,
    pub outcome: Outcome,
    pub is_finished: bool,
    /// Whether it had rewinds or hints, and so does not rank.
    pub is_assisted: bool,
    /// The number of inputs that were played.
    pub steps: usize,
    /// The text of its replay.
    pub replay: String,
}

impl NewRecord {
    /// Describes the game on a timeline as it stands at the end, even if the timeline is rewound.
    /// `is_assisted` says that it had rewinds or hints.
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
pub(crate) struct GameRecord {
    /// The game's number and revision.
    pub version: RecordVersion,
    /// The level's name.
    pub level: String,
    pub key: LevelKey,
    pub is_finished: bool,
    /// When it was last played, in local time and to the minute.
    pub played_at: String,
    /// Who played each side, in the order of the game's seats.
    pub seats: Vec<Seat>,
    pub outcome: Outcome,
    /// Whether it had rewinds or hints, and so does not rank.
    pub is_assisted: bool,
    /// The number of inputs that were played.
    pub steps: usize,
}
