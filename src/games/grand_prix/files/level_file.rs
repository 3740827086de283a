//! A track's own RON file, and what shared code may ask about a track.
//!
//! The file's points are the *knots* that the track's centre line, a spline, passes through. A
//! *place* is a position on the centre line, counted in knots from 0. The *sectors* are the three
//! timed parts of a lap.

use std::sync::Arc;

use serde::Deserialize;

use super::{
    centre_line,
    limits::{check_bridges, check_knots, check_places},
};
use crate::{
    engine::{Game, Pins, vector},
    formats::{
        FileText, FormatError, LevelFormat, LevelInfo, Loaded, PinField,
        export::Format,
        file_text::{Added, Fields},
        pins::{version_for_pins, write_pins},
    },
    games::grand_prix::rules::{GrandPrix, Input, Knot, Level, RuleSet, Track},
    language::Message,
};

/// The names of the fields of [`LevelFile`].
const FIELDS: &[&str] =
    &["name", "notes", "laps", "start", "sectors", "points", "rules", "bridges", "pins"];
/// The size under which a number other than zero is written with an exponent.
const SMALLEST_DECIMAL: f32 = 1e-4;

/// A level as its file holds it. An [`Added`] field is read only if `IS_VERSION_2`.
#[derive(Deserialize)]
struct LevelFile<const IS_VERSION_2: bool> {
    name: String,
    #[serde(default)]
    notes: String,
    /// The number of laps in a race, or `None` for the default.
    #[serde(default)]
    laps: Option<u32>,
    /// The place of the start line on the spline.
    #[serde(default)]
    start: f32,
    /// The places of the two lines between sectors. By default, each sector has a third of the
    /// points.
    #[serde(default)]
    sectors: Option<(f32, f32)>,
    /// The x, the y and the width of each knot, in metres.
    points: Vec<(f32, f32, f32)>,
    #[serde(default)]
    rules: Added<IS_VERSION_2, RuleSet>,
    /// For each bridge, a place on the stretch that passes over.
    #[serde(default)]
    bridges: Added<IS_VERSION_2, Vec<f32>>,
    #[serde(default)]
    pins: Added<IS_VERSION_2, Pins>,
}

impl<const IS_VERSION_2: bool> LevelFile<IS_VERSION_2> {
    /// Reads a level, with a warning for each field that its version does not have.
    fn read(text: &FileText<'_>) -> Result<Loaded<Level>, FormatError> {
        let (file, mut leftovers) =
            text.read_level::<Self>(GrandPrix::ID, GrandPrix::VERSION, FIELDS)?;
        leftovers.extend(file.rules.warning("rules"));
        leftovers.extend(file.bridges.warning("bridges"));
        leftovers.extend(file.pins.warning("pins"));
        Ok(Loaded { level: file.into_level(text)?, leftovers })
    }

    /// Checks the file's values and makes its level. `text` is used to locate errors.
    fn into_level(self, text: &FileText<'_>) -> Result<Level, FormatError> {
        let knots: Vec<Knot> =
            self.points.into_iter().map(|(x, y, width)| Knot { at: vector(x, y), width }).collect();
        check_knots(&knots).map_err(|cause| text.error_at("points", cause))?;

        let count = knots.len();
        let defaults = Level::from_knots(&self.name, knots);
        let from_start = |mark: usize| (self.start + defaults.marks[mark]) % count.max(1) as f32;
        let (first, second) = self.sectors.unwrap_or((from_start(1), from_start(2)));
        check_places(&[self.start], count).map_err(|cause| text.error_at("start", cause))?;
        check_places(&[first, second], count).map_err(|cause| text.error_at("sectors", cause))?;
        let bridges = self.bridges.value().unwrap_or_default();
        check_bridges(&bridges, count).map_err(|cause| text.error_at("bridges", cause))?;
        let laps = self.laps.unwrap_or(defaults.laps);
        if !Level::LAPS.contains(&laps) {
            let cause = message!(
                "grand-prix-file-laps",
                laps = laps.to_string(),
                limit = Level::LAPS.end()
            );
            return Err(text.error_at("laps", cause));
        }
        Ok(Level {
            notes: self.notes.into(),
            laps,
            marks: [self.start, first, second],
            bridges,
            rules: self.rules.value().unwrap_or_default(),
            pins: self.pins.value().unwrap_or_default(),
            ..defaults
        })
    }
}

/// Returns the oldest version of the file that can hold a level.
fn version_needed(level: &Level) -> u64 {
    let is_plain = level.rules == RuleSet::Classic && level.bridges.is_empty();
    if is_plain { version_for_pins(&level.pins) } else { 2 }
}

/// Writes a number as a RON float, with the fewest digits that read back exactly.
fn ron_float(number: f32) -> String {
    if number.fract() == 0.0 {
        format!("{number}.0")
    } else if number.abs() < SMALLEST_DECIMAL {
        format!("{number:e}")
    } else {
        number.to_string()
    }
}

/// Writes numbers as a RON tuple.
fn ron_tuple<const N: usize>(numbers: [f32; N]) -> String {
    format!("({})", numbers.map(ron_float).join(", "))
}

impl LevelFormat for GrandPrix {
    const VERSION: u64 = 2;
    const FORMATS: &'static [Format] = &[Format::Ron, Format::Csv];

    fn read_level(text: &FileText<'_>) -> Result<Loaded<Level>, FormatError> {
        if text.header.version == 1 {
            LevelFile::<false>::read(text)
        } else {
            LevelFile::<true>::read(text)
        }
    }

    fn write_level(level: &Level) -> String {
        let [start, first, second] = level.marks;
        let points = level.knots.iter().map(|knot| ron_tuple([knot.at.x, knot.at.y, knot.width]));
        let mut fields = Fields::new(version_needed(level), Self::ID, &level.name);
        fields.text_if_any("notes", &level.notes);
        fields.add("laps", level.laps);
        if level.rules == RuleSet::Modern {
            fields.add("rules", "Modern");
        }
        fields.add("start", ron_float(start));
        fields.add("sectors", ron_tuple([first, second]));
        if !level.bridges.is_empty() {
            fields.list("bridges", level.bridges.iter().copied().map(ron_float));
        }
        fields.list("points", points);
        if !level.pins.is_empty() {
            fields.list("pins", write_pins(&level.pins));
        }
        fields.finish()
    }

    fn write_own(level: &Level, _: &[Input], format: Format) -> Option<String> {
        (format == Format::Csv).then(|| centre_line::write(level))
    }

    fn export_warning(level: &Level, format: Format) -> Option<Message> {
        if format != Format::Csv {
            return None;
        }
        let bridges = Track::new(level)?.bridges;
        if bridges.is_empty() && level.rules == RuleSet::Modern {
            return Some(message!("grand-prix-csv-no-rules"));
        }
        let has_earlier_pass_on_top =
            bridges.iter().any(|bridge| bridge.upper.middle < bridge.lower.middle);
        has_earlier_pass_on_top.then(|| message!("grand-prix-csv-no-bridges"))
    }
}

impl LevelInfo for GrandPrix {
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
            pins: Pins::default(),
            ..level.clone()
        }
    }

    /// A classic track's records are filed together whatever its laps. A modern track with other
    /// laps is another level, since they decide its tyres and its medals.
    fn for_records(level: &Level) -> Level {
        let laps = if level.rules == RuleSet::Classic { 1 } else { level.laps };
        Level { laps, ..Self::without_metadata(level) }
    }

    fn figures(level: &Level) -> Vec<(&'static str, serde_json::Value)> {
        match Track::new(level) {
            Some(track) => vec![("length_m", (track.length.round() as u32).into())],
            None => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::ron_float;

    #[test]
    fn numbers_are_written_as_rust_float_literals() {
        for number in [0.0, -0.0, 16.0, -20_000.0, 0.1, 123.456, 1e-4, 9.9e-5, -1.5e-7, 1e-40] {
            assert_eq!(ron_float(number), format!("{number:?}"));
        }
    }
}
