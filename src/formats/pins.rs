//! The pins of any game that keeps [`Pins`] in its levels: how a file holds them, and making and
//! checking them.
//!
//! A *pin* is a game that is stored in its level, and must go on playing as it did.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{LevelInfo, Notation, error::to_serde, file_text::quoted};
use crate::{
    engine::{Break, Changes, GameResult, Job, Pin, Pins, Problem, Trace},
    language::Message,
};

/// How a pinned game ended, as a file has it.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
enum StoredResult {
    #[default]
    Unfinished,
    /// The player with this number, from 1, won.
    Won(usize),
    Lost,
    Drawn,
}

impl From<GameResult> for StoredResult {
    fn from(result: GameResult) -> Self {
        match result {
            GameResult::Undecided => Self::Unfinished,
            GameResult::Won { seat } => Self::Won(seat.saturating_add(1)),
            GameResult::Lost => Self::Lost,
            GameResult::Drawn | GameResult::NoWinner => Self::Drawn,
        }
    }
}

/// A pin, as a file has it.
#[derive(Deserialize, Serialize)]
struct StoredPin {
    name: String,
    #[serde(default)]
    seed: u64,
    #[serde(default)]
    result: StoredResult,
    #[serde(default)]
    figures: BTreeMap<String, Changes>,
    moves: String,
}

impl From<&Pin> for StoredPin {
    fn from(pin: &Pin) -> Self {
        let Trace { seed, result, figures } = Trace::clone(&pin.milestones);
        Self {
            name: pin.name.clone(),
            seed,
            result: result.into(),
            figures,
            moves: pin.moves.to_string(),
        }
    }
}

impl TryFrom<StoredPin> for Pin {
    type Error = Message;

    fn try_from(stored: StoredPin) -> Result<Self, Self::Error> {
        let StoredPin { name, seed, result, figures, moves } = stored;
        let result = match result {
            StoredResult::Unfinished => GameResult::Undecided,
            StoredResult::Won(0) => return Err(message!("files-stored-pin-winner")),
            StoredResult::Won(player) => GameResult::Won { seat: player - 1 },
            StoredResult::Lost => GameResult::Lost,
            StoredResult::Drawn => GameResult::Drawn,
        };
        if !figures.values().all(|changes| changes.is_sorted_by(|a, b| a.0 < b.0)) {
            return Err(message!("files-stored-pin-steps"));
        }
        Ok(Self {
            name,
            moves: moves.into(),
            milestones: Arc::new(Trace { seed, result, figures }),
        })
    }
}

impl<'de> Deserialize<'de> for Pins {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Vec::<StoredPin>::deserialize(deserializer)?;
        if stored.len() > Self::MAX_COUNT {
            let cause = message!("files-stored-too-many-pins", limit = Self::MAX_COUNT);
            return Err(to_serde(cause));
        }
        let pins: Result<Vec<Pin>, _> = stored.into_iter().map(Pin::try_from).collect();
        pins.map(Self::from).map_err(to_serde)
    }
}

impl Serialize for Pins {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(StoredPin::from))
    }
}

/// Returns the oldest version of a level's file that holds its pins, which version 2 added.
pub(crate) fn version_for_pins(pins: &Pins) -> u64 {
    if pins.is_empty() { 1 } else { 2 }
}

/// Returns each pin as RON, for the list in a level's file.
pub(crate) fn write_pins(pins: &Pins) -> impl Iterator<Item = String> {
    pins.iter().map(|pin| {
        let StoredPin { name, seed, result, figures, moves } = pin.into();
        let result = match result {
            StoredResult::Unfinished => "Unfinished".into(),
            StoredResult::Won(player) => format!("Won({player})"),
            StoredResult::Lost => "Lost".into(),
            StoredResult::Drawn => "Drawn".into(),
        };
        let figures: Vec<String> = figures.iter().map(write_figure).collect();
        format!(
            "(name: {}, seed: {seed}, result: {result}, figures: {{{}}}, moves: {})",
            quoted(&name),
            figures.join(", "),
            quoted(&moves)
        )
    })
}

/// Returns a figure's name and changes as an entry of a RON map.
fn write_figure((name, changes): (&String, &Changes)) -> String {
    let pairs: Vec<String> =
        changes.iter().map(|(step, value)| format!("({step}, {value})")).collect();
    format!("{}: [{}]", quoted(name), pairs.join(", "))
}

/// Returns a level's pins. There are none if its game keeps pins of its own kind.
pub(crate) fn pins_of<G: LevelInfo>(level: &G::Level) -> &[Pin] {
    G::PINS.map_or(&[], |field| (field.get)(level))
}

/// Pins the game that legal inputs play on a level. `name` names it from its result. It is
/// `None` if the level cannot be played or the job is cancelled.
pub(crate) fn record_pin<G: Notation>(
    level: &G::Level,
    seed: u64,
    inputs: &[G::Input],
    name: impl FnOnce(GameResult) -> String,
    job: &Job,
) -> Option<Pin> {
    let (trace, _) = Trace::of::<G>(level, seed, inputs, job).ok()?;
    let name = name(trace.result);
    let pin = Pin { name, moves: G::write_inputs(inputs).into(), milestones: Arc::new(trace) };
    (!job.is_cancelled()).then_some(pin)
}

/// Returns a pinned game's inputs, or why its moves cannot be read.
pub(crate) fn pinned_inputs<G: Notation>(pin: &Pin) -> Result<Vec<G::Input>, Message> {
    let inputs = G::read_inputs(&pin.moves)
        .map_err(|error| message!("files-pin-unreadable", error = Message::of(error)))?;
    <Pin>::within_limit(inputs)
}

/// Plays each of a level's pins, and returns where it breaks, if it does. None of them breaks in a
/// level that cannot be played. The answer means nothing if the job is cancelled.
pub(crate) fn find_breaks<G: LevelInfo + Notation>(
    level: &G::Level,
    job: &Job,
) -> Vec<Option<Break>> {
    let first_break = |pin: &Pin| match pinned_inputs::<G>(pin) {
        Ok(inputs) => pin.milestones.first_break::<G>(level, &inputs, job),
        Err(cause) => Some(Break { step: 0, cause }),
    };
    pins_of::<G>(level).iter().map(first_break).collect()
}

/// Returns a problem for each of a level's pins that breaks.
pub(crate) fn broken_pins<G: LevelInfo + Notation>(level: &G::Level, job: &Job) -> Vec<Problem> {
    let breaks = find_breaks::<G>(level, job);
    let pins = pins_of::<G>(level).iter().zip(breaks).enumerate();
    pins.filter_map(|(index, (pin, broken))| Some(pin.problem(index, &broken?))).collect()
}
