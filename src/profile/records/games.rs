//! Played games, finished or not, as they go into and come out of the records: the database of
//! players and their games.

use serde::{Deserialize, Serialize};

use super::{Player, PlayerId};
use crate::{
    engine::{Fingerprint, Outcome, Replay, Timeline},
    formats::{GameFiles, replay},
    language::{Message, Phrase},
};

/// The hash by which the records know a level.
///
/// Two levels have the same key if they play the same, whatever they are called. Keys are stored,
/// so a level's never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct LevelKey(pub i64);

impl LevelKey {
    /// Returns the key of a level.
    pub fn of<G: GameFiles>(level: &G::Level) -> Self {
        let text = G::write_level(&G::for_records(level));
        let Fingerprint(hash) = Fingerprint::of(text.as_bytes());
        Self(hash.cast_signed())
    }
}

/// Whoever played one side of a game: a registered player, a guest or a bot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Seat {
    /// The registered player, or none for anyone else.
    pub player: Option<PlayerId>,
    /// The name. It is empty only in a seat from [`Seat::chosen`] that has not been stored.
    pub name: String,
    /// Whether the computer played it, in a game that has only one bot. Where a game has several,
    /// their seats are told by their names and this is false.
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

    /// Returns the seat to store for the chosen player, or a guest's if none is chosen.
    ///
    /// The records fill in the name, and store a guest if the player has been removed.
    pub fn chosen(player: Option<PlayerId>) -> Self {
        match player {
            Some(_) => Self { player, ..Self::unregistered("") },
            None => Self::guest(),
        }
    }

    /// Returns the seat of the player in `players` whose id is `chosen`, or a guest's if there is
    /// none.
    pub fn among(players: &[Player], chosen: Option<PlayerId>) -> Self {
        players.iter().find(|player| Some(player.id) == chosen).map_or_else(Self::guest, Self::from)
    }

    /// Returns its name as people read it. A guest's and a bot's follow the language.
    pub fn shown_name(&self) -> Message {
        match self.player {
            Some(_) => Message::verbatim(&self.name),
            None => Message::from_stored(&self.name),
        }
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NewRecord {
    /// The id of the kind of game.
    pub game: String,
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
    /// When it was played, in seconds since 1970, or none for the moment at which it is stored.
    pub played_at: Option<i64>,
}

impl NewRecord {
    /// Returns a closure that makes the record of a timeline's game, up to its last input even if
    /// the timeline is rewound. `is_assisted` says that it had rewinds or hints.
    ///
    /// The closure does the slow part, writing the level and the inputs as text, and can run on any
    /// thread.
    pub fn prepare<G: GameFiles>(
        timeline: &Timeline<G>,
        seats: Vec<Seat>,
        is_assisted: bool,
    ) -> impl FnOnce() -> Self + Send + use<G> {
        let last = timeline.last_state();
        let level = timeline.level().clone();
        let setup = timeline.setup();
        let inputs = timeline.inputs().to_vec();
        let variant = G::variant_played(&last);
        move || Self {
            game: G::ID.into(),
            level: G::level_name(variant.as_ref().unwrap_or(&level)).into(),
            key: LevelKey::of::<G>(variant.as_ref().unwrap_or(&level)),
            seats,
            outcome: G::outcome(&last),
            is_finished: G::is_over(&last),
            is_assisted,
            steps: inputs.len(),
            replay: replay::write(&Replay::<G>::new(level, setup, inputs, &last)),
            played_at: None,
        }
    }

    /// Makes the record of a timeline's game on this thread.
    #[cfg(any(test, feature = "bench"))]
    pub fn of<G: GameFiles>(timeline: &Timeline<G>, seats: Vec<Seat>, is_assisted: bool) -> Self {
        Self::prepare(timeline, seats, is_assisted)()
    }
}

/// A game that the records have not been able to take yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct UnstoredGame {
    pub played: NewRecord,
    /// The stored version that it updates, or none for a new game.
    pub last_seen: Option<RecordVersion>,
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

impl GameRecord {
    /// Returns when it was last played, as the current language writes a date and a time.
    pub fn date(&self) -> Message {
        in_words(&self.played_at).unwrap_or_else(|| Message::verbatim(&self.played_at))
    }
}

/// Returns a time that is written as `2026-05-04 12:30`, in the order and with the month's name that
/// the language has.
fn in_words(stored: &str) -> Option<Message> {
    const MONTHS: [Phrase; 12] = [
        phrase!("records-month-1"),
        phrase!("records-month-2"),
        phrase!("records-month-3"),
        phrase!("records-month-4"),
        phrase!("records-month-5"),
        phrase!("records-month-6"),
        phrase!("records-month-7"),
        phrase!("records-month-8"),
        phrase!("records-month-9"),
        phrase!("records-month-10"),
        phrase!("records-month-11"),
        phrase!("records-month-12"),
    ];
    let (date, time) = stored.split_once(' ')?;
    let (rest, day) = date.rsplit_once('-')?;
    let (year, month) = rest.rsplit_once('-')?;
    let month = MONTHS.get(month.parse::<usize>().ok()?.checked_sub(1)?)?;
    Some(message!("records-date", year, month = *month, day, time))
}
