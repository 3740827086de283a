//! Checking recorded attempts by playing their inputs again, whatever their game.
//!
//! A *played level* is the copy of a level that a file of attempts holds, as it was when played.

use std::sync::{Arc, LazyLock};

use crate::{
    engine::{
        GameResult, Job, Outcome,
        wording::{excerpt, format_ticks},
    },
    formats::{
        Contents, FormatError,
        attempts::{Attempt, Attempts, Ending, PlayedLevel},
    },
    games::{self, CompleteGame, Visitor},
    language::Message,
    profile::{
        attempts::{CheckedAttempt, KnownLevel, PlayedVersion},
        records::LevelKey,
    },
    ui::{document::GameUi, playtest::Pace},
};

/// The most characters of an unknown game's id that an error quotes.
const MAX_QUOTED_ID_CHARS: usize = 32;

/// Where an attempt's ending is known from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum EndingSource {
    /// Its file says, and must agree with how it plays.
    File,
    /// A replay does not say, so it is taken from how the game stands.
    Play,
}

/// A played level that has been read, with its game's type erased.
pub(super) trait Checker {
    /// Returns what identifies the level: its game, the key of its content, and its name.
    fn known(&self) -> &KnownLevel;

    /// Plays an attempt on the level, and refuses it unless it plays as it was recorded. Each step
    /// is a part of the job.
    fn check(
        &self,
        attempt: &Attempt,
        source: EndingSource,
        job: &Job,
    ) -> Result<CheckedAttempt, FormatError>;
}

/// A played level of the game `G`.
struct CheckerOf<G: CompleteGame> {
    level: G::Level,
    /// What all the checked attempts on this level share.
    version: Arc<PlayedVersion>,
}

impl<G: CompleteGame> CheckerOf<G> {
    /// Returns the checker for a level. `file` is the same level as a file of attempts holds it.
    fn boxed(level: G::Level, file: PlayedLevel) -> Box<dyn Checker> {
        let version = Arc::new(PlayedVersion {
            known: KnownLevel::new(G::ID, LevelKey::of::<G>(&level), G::level_name(&level)),
            file,
            par: G::Ui::par(&level),
            must_be_won: G::Ui::must_be_won(&level),
            has_deaths: G::Ui::HAS_DEATHS,
        });
        Box::new(Self { level, version })
    }

    /// Returns the ending to record for a replay whose last state has this result.
    fn ending_of_replay(result: GameResult) -> Ending {
        // On a board, either side may be a person's.
        let is_board = matches!(G::Ui::PACE, Pace::Turns);
        match result {
            GameResult::Won { seat } if seat == 0 || is_board => Ending::Won,
            GameResult::Won { .. } | GameResult::Lost | GameResult::NoWinner => Ending::Lost,
            GameResult::Drawn => Ending::Drawn,
            GameResult::Undecided => Ending::Unfinished,
        }
    }

    /// Returns a number of steps as text in the game's own unit: turns, steps or time.
    fn length(steps: usize) -> Message {
        match G::Ui::PACE {
            Pace::Turns => message!("pack-editor-turns", count = steps),
            Pace::Steps(_) => message!("count-steps", count = steps),
            Pace::Frames(_) => {
                Message::worded_by(move || format_ticks(steps.try_into().unwrap_or(u32::MAX)))
            }
        }
    }
}

impl<G: CompleteGame> Checker for CheckerOf<G> {
    fn known(&self) -> &KnownLevel {
        &self.version.known
    }

    fn check(
        &self,
        attempt: &Attempt,
        source: EndingSource,
        job: &Job,
    ) -> Result<CheckedAttempt, FormatError> {
        let mut step = 0;
        let mut dead = 0;
        let mut deaths = 0;
        let last = attempt.to_replay::<G>(&self.level)?.verify(|state| {
            let now_dead = G::Ui::dead_players(state);
            if step > attempt.shared {
                deaths += now_dead.saturating_sub(dead);
            }
            dead = now_dead;
            step += 1;
            job.advance();
        });
        let last = last.map_err(|fault| FormatError::new(Message::of(fault)))?;
        let outcome = G::outcome(&last);
        let ending = match source {
            EndingSource::File if agrees(attempt.ending, outcome.result) => attempt.ending,
            EndingSource::File => {
                return Err(FormatError::new(message!("pack-editor-wrong-ending")));
            }
            EndingSource::Play => Self::ending_of_replay(outcome.result),
        };
        let is_at_rest = !self.version.must_be_won && G::begins_round(&last);
        let is_cut_short = matches!(ending, Ending::Restarted | Ending::Left | Ending::Unfinished);
        Ok(CheckedAttempt {
            level: Arc::clone(&self.version),
            record: Attempt { ending, ..attempt.clone() },
            deaths: deaths.max((ending == Ending::Lost).into()),
            is_given_up: is_cut_short && !is_at_rest,
            winning_steps: outcome.figure(Outcome::WINNING_STEPS).and_then(|it| it.try_into().ok()),
            length: Self::length(attempt.steps),
            summary: outcome.summary,
        })
    }
}

/// Returns whether the ending that a file claims fits the result of playing the attempt again.
fn agrees(ending: Ending, result: GameResult) -> bool {
    match result {
        GameResult::Undecided => !ending.is_game_over(),
        // The winner may have been a bot.
        GameResult::Won { .. } => matches!(ending, Ending::Won | Ending::Lost),
        GameResult::Lost | GameResult::NoWinner => ending == Ending::Lost,
        GameResult::Drawn => ending == Ending::Drawn,
    }
}

/// A replay as an attempt, with its level.
type ReplayAttempt = (Box<dyn Checker>, Attempt);

/// The functions that read one game's played levels and replays.
struct Reader {
    /// The game's id.
    game: &'static str,
    level: fn(&PlayedLevel) -> Result<Box<dyn Checker>, FormatError>,
    replay: fn(&Contents<'_>) -> Option<ReplayAttempt>,
}

impl Visitor for Reader {
    type Output = Self;

    fn visit<G: CompleteGame>() -> Self {
        Self {
            game: G::ID,
            level: |file| Ok(CheckerOf::<G>::boxed(file.read::<G>()?, file.clone())),
            replay: |contents| {
                let replay = contents.replay::<G>().ok()?;
                if replay.setup.start_at.is_some()
                    || !(1..=Attempts::MAX_STEPS).contains(&replay.inputs.len())
                {
                    return None;
                }
                let attempt = Attempt::of(&replay, Ending::Unfinished);
                let file = PlayedLevel::of::<G>(&replay.level);
                Some((CheckerOf::<G>::boxed(replay.level, file), attempt))
            },
        }
    }
}

fn reader_of(game: &str) -> Option<&'static Reader> {
    static READERS: LazyLock<Vec<Reader>> = LazyLock::new(games::each::<Reader>);
    READERS.iter().find(|reader| reader.game == game)
}

/// Reads a level of a file of attempts.
pub(super) fn read_level(file: &PlayedLevel) -> Result<Box<dyn Checker>, FormatError> {
    let Some(reader) = reader_of(&file.game) else {
        let id = excerpt(&file.game, MAX_QUOTED_ID_CHARS);
        return Err(FormatError::new(message!("pack-editor-no-such-game", id)));
    };
    (reader.level)(file)
}

/// Reads a replay as an attempt, without playing it. It is `None` for one that cannot be read, has
/// no steps or too many, or does not begin at its level's start.
pub(super) fn read_replay(contents: &Contents<'_>) -> Option<ReplayAttempt> {
    (reader_of(contents.game())?.replay)(contents)
}
