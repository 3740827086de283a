//! The RON file of a level.
//!
//! A *wave* is a group of enemies that arrive together. They fly in along a *path*, and each takes
//! a *slot* in the *formation*, the grid in which they line up. The *sky* is the field of play,
//! which is 320 units wide and 360 high. It is *clear* when no enemy is left.
//!
//! A level is written as version 1 unless it needs a field of version 2.

use std::{fmt::Display, sync::Arc};

use serde::Deserialize;

use crate::{
    engine::{Game, Pins, TICKS_PER_SECOND},
    formats::{
        BuiltInLevels, FileText, FormatError, LevelFormat, LevelInfo, Loaded, PinField,
        file_text::{Added, Fields},
        pins::write_pins,
    },
    games::starfall::rules::{Backdrop, Curve, Gift, Kind, Level, SLOTS, Starfall, Wave},
    grid::Cell,
    language::Message,
};

/// The names of the fields of [`LevelFile`] and [`WaveFile`].
const FIELD_NAMES: [&str; 15] = [
    "name",
    "notes",
    "lives",
    "endless",
    "falling_stars",
    "backdrop",
    "difficulty",
    "waves",
    "at",
    "kind",
    "waits",
    "gift",
    "slots",
    "path",
    "pins",
];

/// A level as its file holds it. An [`Added`] field is read only if `IS_VERSION_2`, and is
/// otherwise ignored with a warning.
#[derive(Deserialize)]
struct LevelFile<const IS_VERSION_2: bool> {
    name: String,
    #[serde(default)]
    notes: String,
    /// The lives that the ship starts with. `None` stands for as many as a new level has.
    #[serde(default)]
    lives: Option<u32>,
    /// Whether the waves begin again after the last.
    #[serde(default)]
    endless: bool,
    /// Whether a star falls on a ship that lingers.
    #[serde(default)]
    falling_stars: Added<IS_VERSION_2, bool>,
    #[serde(default)]
    backdrop: Added<IS_VERSION_2, Backdrop>,
    /// The points of the [`Curve`] of difficulty, as `(score, percent)`. `None` stands for the
    /// curve that a new level has.
    #[serde(default)]
    difficulty: Option<Vec<(u32, u32)>>,
    /// The waves, in any order.
    waves: Vec<WaveFile>,
    #[serde(default)]
    pins: Added<IS_VERSION_2, Pins>,
}

/// A [`Wave`] as a level's file holds it.
#[derive(Deserialize)]
struct WaveFile {
    /// The time of its launch, in seconds.
    at: f64,
    kind: Kind,
    /// Whether it is held back until the sky is clear.
    #[serde(default)]
    waits: bool,
    /// The power-up that its last enemy leaves behind.
    #[serde(default)]
    gift: Option<Gift>,
    /// The column and the row of each enemy in the formation.
    slots: Vec<(i32, i32)>,
    /// The points that it flies in through, as `(x, y)` in the sky's units.
    #[serde(default)]
    path: Vec<(i32, i32)>,
}

impl LevelInfo for Starfall {
    const PINS: Option<PinField<Level>> =
        Some(PinField { get: |level| &level.pins, get_mut: |level| &mut level.pins });

    fn level_name(level: &Level) -> &str {
        &level.name
    }

    fn set_level_name(level: &mut Level, name: &str) {
        level.name = name.into();
    }

    fn level_notes(level: &Level) -> &str {
        &level.notes
    }

    fn without_metadata(level: &Level) -> Level {
        Level {
            name: Arc::default(),
            notes: Arc::default(),
            backdrop: Backdrop::default(),
            ..Self::for_players(level)
        }
    }

    fn for_players(level: &Level) -> Level {
        Level { pins: Pins::default(), ..level.clone() }
    }
}

impl LevelFormat for Starfall {
    const VERSION: u64 = 2;

    fn read_level(text: &FileText<'_>) -> Result<Loaded<Level>, FormatError> {
        if text.header.version == 1 {
            read_version::<false>(text)
        } else {
            read_version::<true>(text)
        }
    }

    fn write_level(level: &Level) -> String {
        let has_backdrop = level.backdrop != Backdrop::default();
        let needs_version_2 = level.has_falling_stars || has_backdrop || !level.pins.is_empty();
        let version = if needs_version_2 { 2 } else { 1 };
        let mut fields = Fields::new(version, Self::ID, &level.name);
        fields.text_if_any("notes", &level.notes);
        if has_backdrop {
            fields.add("backdrop", level.backdrop);
        }
        fields.add("lives", level.lives);
        fields.add("endless", level.is_endless);
        if level.has_falling_stars {
            fields.add("falling_stars", true);
        }
        let curve = level.difficulty.points.iter().map(|point| (point.score, point.percent));
        fields.add("difficulty", write_pairs(curve));
        fields.list("waves", level.waves.iter().map(write_wave));
        fields.list_if_any("pins", write_pins(&level.pins));
        fields.finish()
    }
}

/// Reads a level, with or without the fields of version 2.
fn read_version<const IS_VERSION_2: bool>(
    text: &FileText<'_>,
) -> Result<Loaded<Level>, FormatError> {
    let (file, mut leftovers) =
        text.read_level::<LevelFile<IS_VERSION_2>>(Starfall::ID, Starfall::VERSION, &FIELD_NAMES)?;
    leftovers.extend(file.falling_stars.warning("falling_stars"));
    leftovers.extend(file.backdrop.warning("backdrop"));
    leftovers.extend(file.pins.warning("pins"));
    if file.waves.len() > Level::MOST_WAVES {
        let cause = message!("starfall-file-waves", limit = Level::MOST_WAVES);
        return Err(text.error_at("waves", cause));
    }
    if file.difficulty.as_ref().is_some_and(|points| points.len() > Level::MOST_POINTS) {
        let cause = message!("starfall-file-points", limit = Level::MOST_POINTS);
        return Err(text.error_at("difficulty", cause));
    }
    let waves = read_waves(file.waves).map_err(|cause| text.error_at("waves", cause))?;
    let starter = Starfall::starter();
    let level = Level {
        name: file.name.into(),
        notes: file.notes.into(),
        backdrop: file.backdrop.value().unwrap_or_default(),
        lives: file.lives.unwrap_or(starter.lives),
        is_endless: file.endless,
        has_falling_stars: file.falling_stars.value().unwrap_or(false),
        difficulty: file.difficulty.map_or(starter.difficulty, Curve::through),
        waves,
        pins: file.pins.value().unwrap_or_default(),
    };
    Ok(Loaded { level, leftovers })
}

/// Reads the waves and sorts them by time, or returns a message about the first at fault.
fn read_waves(files: Vec<WaveFile>) -> Result<Vec<Wave>, Message> {
    let mut waves = Vec::new();
    for (index, file) in files.into_iter().enumerate() {
        waves.push(read_wave(file, index + 1)?);
    }
    waves.sort_by_key(|wave| wave.launch_step);
    Ok(waves)
}

/// Reads a wave. `wave` is its number in the file, from 1.
fn read_wave(file: WaveFile, wave: usize) -> Result<Wave, Message> {
    let step = (file.at * f64::from(TICKS_PER_SECOND)).round();
    if !(0.0..=f64::from(Level::LATEST_LAUNCH)).contains(&step) {
        // Both are written as the file writes them.
        let limit = (Level::LATEST_LAUNCH / TICKS_PER_SECOND).to_string();
        return Err(message!("starfall-file-time", wave, seconds = file.at.to_string(), limit));
    }
    if file.slots.len() > SLOTS.cell_count() || file.path.len() > Level::MOST_POINTS {
        return Err(message!(
            "starfall-file-large-wave",
            wave,
            slots = SLOTS.cell_count(),
            points = Level::MOST_POINTS
        ));
    }
    let cells = |pairs: Vec<(i32, i32)>| pairs.into_iter().map(|(x, y)| Cell::new(x, y)).collect();
    Ok(Wave {
        launch_step: step as u32,
        kind: file.kind,
        waits: file.waits,
        gift: file.gift,
        slots: cells(file.slots),
        path: cells(file.path),
    })
}

/// Returns a wave as one line of RON, without `waits` and `gift` if they have their defaults.
pub(super) fn write_wave(wave: &Wave) -> String {
    let cells = |cells: &[Cell]| write_pairs(cells.iter().map(|cell| (cell.x, cell.y)));
    let mut fields =
        vec![format!("at: {}", write_seconds(wave.launch_step)), format!("kind: {}", wave.kind)];
    if wave.waits {
        fields.push("waits: true".into());
    }
    if let Some(gift) = wave.gift {
        fields.push(format!("gift: {gift}"));
    }
    fields.push(format!("slots: {}", cells(&wave.slots)));
    fields.push(format!("path: {}", cells(&wave.path)));
    format!("({})", fields.join(", "))
}

/// Returns a time as seconds to the nearest thousandth, with at least one decimal.
fn write_seconds(steps: u32) -> String {
    let seconds = (f64::from(steps) * 1000.0 / f64::from(TICKS_PER_SECOND)).round() / 1000.0;
    if steps.is_multiple_of(TICKS_PER_SECOND) {
        format!("{seconds:.1}")
    } else {
        seconds.to_string()
    }
}

/// Returns pairs of numbers as a RON list, such as `[(1, 2), (3, 4)]`.
fn write_pairs<T: Display>(pairs: impl Iterator<Item = (T, T)>) -> String {
    let items: Vec<String> = pairs.map(|(first, second)| format!("({first}, {second})")).collect();
    format!("[{}]", items.join(", "))
}
