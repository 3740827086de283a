//! The files that keep played games while the database of records cannot take them.
//!
//! A running program keeps its games in one file, in a folder of its own under `unstored/`, and
//! holds that folder's lock. The next program to start takes over the folders whose lock is free.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use crate::{
    engine::{GameResult, Outcome},
    language::Message,
    profile::records::{
        LevelKey, NewRecord, PlayerId, RecordVersion, RecordsError, Result, Seat, UnstoredGame,
    },
    storage::{
        recovery::folder::{LockedFolder, paths_in},
        save::write_own_file,
    },
};

/// The name of the file in each program's folder.
const FILE_NAME: &str = "games.json";
/// The version of the format that this release writes, and the newest that it reads.
const VERSION: u32 = 1;

/// This program's file of unstored games, and those that it has taken over.
pub(super) struct UnstoredFiles {
    /// The folder that holds every program's own folder.
    root: PathBuf,
    /// This program's folder, while it has games to keep.
    own: Option<LockedFolder>,
    /// The folders of earlier runs, until their games are stored or are in this program's file.
    adopted: Vec<LockedFolder>,
}

impl UnstoredFiles {
    /// Returns the files under the settings folder `home`, and touches none yet.
    pub fn new(home: &Path) -> Self {
        Self { root: home.join("unstored"), own: None, adopted: Vec::new() }
    }

    /// Takes over the games of programs that have ended, oldest first. Returns them with a message
    /// about each damaged file, which is set aside. A newer release's file is left for it.
    pub fn adopt(&mut self) -> (Vec<UnstoredGame>, Vec<Message>) {
        let mut games = Vec::new();
        let mut faults = Vec::new();
        for folder in paths_in(&self.root).into_iter().filter_map(LockedFolder::lock) {
            let path = folder.path().join(FILE_NAME);
            // A file that cannot be opened for now is left for a later run.
            let bytes = path.is_file().then(|| fs::read(&path).ok()).flatten();
            match bytes.map(|bytes| parse(&bytes)) {
                Some(Ok(Some(found))) => {
                    games.extend(found);
                    self.adopted.push(folder);
                }
                Some(Err(error)) => faults.push(set_aside(path, error)),
                Some(Ok(None)) | None => folder.release(),
            }
        }
        (games, faults)
    }

    /// Replaces this program's kept games with `games`, and then removes the files that were taken
    /// over from earlier runs.
    pub fn keep(&mut self, games: &[UnstoredGame]) -> Result<()> {
        if games.is_empty() {
            self.adopted.extend(self.own.take());
        } else {
            self.write(games).map_err(RecordsError::Unavailable)?;
        }
        for folder in self.adopted.drain(..) {
            _ = fs::remove_file(folder.path().join(FILE_NAME));
            folder.release();
        }
        Ok(())
    }

    /// Touches this program's lock file, to show that it is running where the file system has no
    /// locks.
    pub fn show_life(&self) {
        if let Some(folder) = &self.own {
            folder.show_life();
        }
    }

    /// Writes this program's file, in a new folder if need be. The error is the cause.
    fn write(&mut self, games: &[UnstoredGame]) -> std::result::Result<(), Message> {
        if !self.own.as_ref().is_some_and(LockedFolder::is_intact) {
            self.own = LockedFolder::create_in(&self.root);
        }
        let folder = self.own.as_ref().ok_or_else(|| message!("storage-unstored-no-folder"))?;
        let file = File { version: VERSION, games: games.iter().map(KeptGame::from).collect() };
        let bytes = serde_json::to_vec_pretty(&file).map_err(Message::of)?;
        write_own_file(&folder.path().join(FILE_NAME), bytes).map_err(Message::of)
    }
}

/// Returns the games in a file, or `None` if a newer release wrote it.
fn parse(bytes: &[u8]) -> serde_json::Result<Option<Vec<UnstoredGame>>> {
    let Versioned { version } = serde_json::from_slice(bytes)?;
    if version > VERSION {
        return Ok(None);
    }
    let file: File = serde_json::from_slice(bytes)?;
    Ok(Some(file.games.into_iter().map(UnstoredGame::from).collect()))
}

/// Renames a damaged file so that it is not reported again, and returns the message about it.
fn set_aside(path: PathBuf, error: serde_json::Error) -> Message {
    let aside = path.with_extension("damaged");
    let kept_at = if fs::rename(&path, &aside).is_ok() { aside } else { path };
    message!("storage-unstored-damaged", error = Message::of(error), path = kept_at.display())
}

/// The one field that every version of the format has.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

/// The whole of a file.
#[derive(Serialize, Deserialize)]
struct File {
    version: u32,
    games: Vec<KeptGame>,
}

/// An [`UnstoredGame`] as the file holds it, which is what the database would hold of it.
#[derive(Serialize, Deserialize)]
struct KeptGame {
    /// The id of the kind of game.
    game: String,
    /// The number and the revision of the stored game that this one updates, or `None` for a new
    /// game.
    updates: Option<(i64, i64)>,
    /// The level's name.
    level: String,
    /// The hash by which the records know the level.
    level_key: i64,
    /// When it was played, in seconds since 1970.
    played: Option<i64>,
    /// Who played each side.
    seats: Vec<KeptSeat>,
    finished: bool,
    /// Whether it had rewinds or hints, and so does not rank.
    assisted: bool,
    steps: usize,
    score: i64,
    /// The seat that won, from 0.
    winner: Option<usize>,
    turn: usize,
    summary: String,
    /// The outcome's other numbers, by name.
    figures: BTreeMap<String, i64>,
    /// The text of its replay.
    replay: String,
}

/// A [`Seat`] as the file holds it.
#[derive(Serialize, Deserialize)]
struct KeptSeat {
    player: Option<PlayerId>,
    name: String,
    bot: bool,
}

impl From<&UnstoredGame> for KeptGame {
    fn from(game: &UnstoredGame) -> Self {
        let played = game.played.clone();
        let LevelKey(level_key) = played.key;
        let keep = |seat: Seat| KeptSeat { player: seat.player, name: seat.name, bot: seat.is_bot };
        Self {
            game: played.game,
            updates: game.last_seen.map(|version| (version.number, version.revision)),
            level: played.level,
            level_key,
            played: played.played_at,
            seats: played.seats.into_iter().map(keep).collect(),
            finished: played.is_finished,
            assisted: played.is_assisted,
            steps: played.steps,
            score: played.outcome.score,
            winner: played.outcome.result.winner(),
            turn: played.outcome.turn,
            summary: played.outcome.summary.english(),
            figures: played.outcome.figures,
            replay: played.replay,
        }
    }
}

impl From<KeptGame> for UnstoredGame {
    fn from(kept: KeptGame) -> Self {
        let result = match kept.winner {
            Some(seat) => GameResult::Won { seat },
            None if kept.finished => GameResult::NoWinner,
            None => GameResult::Undecided,
        };
        let seat = |seat: KeptSeat| Seat { player: seat.player, name: seat.name, is_bot: seat.bot };
        let played = NewRecord {
            game: kept.game,
            level: kept.level,
            key: LevelKey(kept.level_key),
            seats: kept.seats.into_iter().map(seat).collect(),
            outcome: Outcome {
                score: kept.score,
                result,
                turn: kept.turn,
                summary: Message::from_stored(kept.summary),
                figures: kept.figures,
            },
            is_finished: kept.finished,
            is_assisted: kept.assisted,
            steps: kept.steps,
            replay: kept.replay,
            played_at: kept.played,
        };
        let last_seen = kept.updates.map(|(number, revision)| RecordVersion { number, revision });
        Self { played, last_seen }
    }
}
