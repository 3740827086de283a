//! A track's own RON file, and what shared code may ask about a track.
//!
//! The file's points are the *knots* that the track's centre line, a spline, passes through. A
//! *place* is a position on the centre line, counted in knots from 0. The *sectors* are the three
//! timed parts of a lap.

use std::sync::Arc;

use serde::Deserialize;

use super::{
    centre_line,
    limits::{knot_fault, too_many_points},
};
use crate::{
    engine::{Game, vector},
    formats::{
        FileText, FormatError, LevelFormat, LevelInfo, Loaded, export::Format, file_text::Fields,
    },
    games::grand_prix::rules::{GrandPrix, Input, Knot, Level, Track},
};

/// The names of the fields of [`LevelFile`].
const FIELDS: &[&str] = &["name", "notes", "laps", "start", "sectors", "points"];
/// The size under which a number other than zero is written with an exponent.
const SMALLEST_DECIMAL: f32 = 1e-4;

/// A level as its file holds it.
#[derive(Deserialize)]
struct LevelFile {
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
}

impl LevelFile {
    /// Checks the file's values and makes its level. `text` is used to locate errors.
    fn into_level(self, text: &FileText<'_>) -> Result<Level, FormatError> {
        let knots: Vec<Knot> =
            self.points.into_iter().map(|(x, y, width)| Knot { at: vector(x, y), width }).collect();
        check_knots(&knots).map_err(|cause| text.error_at("points", cause))?;

        let count = knots.len().max(1) as f32;
        let defaults = Level::from_knots(&self.name, knots);
        let from_start = |mark: usize| (self.start + defaults.marks[mark]) % count;
        let (first, second) = self.sectors.unwrap_or((from_start(1), from_start(2)));
        for (field, mark) in [("start", self.start), ("sectors", first), ("sectors", second)] {
            if !(0.0..=count).contains(&mark) {
                let cause = format!("{mark} is not a place among the {count} points");
                return Err(text.error_at(field, cause));
            }
        }
        let laps = self.laps.unwrap_or(defaults.laps);
        if !Level::LAPS.contains(&laps) {
            let cause = format!("{laps} laps are not from 1 to the limit of {}", Level::LAPS.end());
            return Err(text.error_at("laps", cause));
        }
        Ok(Level { notes: self.notes.into(), laps, marks: [self.start, first, second], ..defaults })
    }
}

/// Checks that each knot is within the limits, and that there are not too many.
fn check_knots(knots: &[Knot]) -> Result<(), String> {
    for (knot, number) in knots.iter().zip(1..) {
        if let Some(fault) = knot_fault(knot) {
            return Err(format!("point {number} {fault}"));
        }
    }
    if knots.len() > Level::MOST_KNOTS {
        return Err(too_many_points());
    }
    Ok(())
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
    const VERSION: u64 = 1;
    const FORMATS: &'static [Format] = &[Format::Ron, Format::Csv];

    fn read_level(text: &FileText<'_>) -> Result<Loaded<Level>, FormatError> {
        let (file, leftovers) = text.read_level::<LevelFile>(Self::ID, Self::VERSION, FIELDS)?;
        Ok(Loaded { level: file.into_level(text)?, leftovers })
    }

    fn write_level(level: &Level) -> String {
        let [start, first, second] = level.marks;
        let points = level.knots.iter().map(|knot| ron_tuple([knot.at.x, knot.at.y, knot.width]));
        let mut fields = Fields::new(Self::VERSION, Self::ID, &level.name);
        fields.text_if_any("notes", &level.notes);
        fields.add("laps", level.laps);
        fields.add("start", ron_float(start));
        fields.add("sectors", ron_tuple([first, second]));
        fields.list("points", points);
        fields.finish()
    }

    fn write_own(level: &Level, _: &[Input], format: Format) -> Option<String> {
        (format == Format::Csv).then(|| centre_line::write(level))
    }
}

impl LevelInfo for GrandPrix {
    fn level_name(level: &Level) -> &str {
        &level.name
    }

    fn set_level_name(level: &mut Level, name: &str) {
        level.name = name.into();
    }

    fn level_notes(level: &Level) -> &str {
        &level.notes
    }

    /// Clears the name and the notes. It also sets the laps to 1, since records are of the best lap
    /// and so do not depend on their number.
    fn without_metadata(level: &Level) -> Level {
        Level { name: Arc::default(), notes: Arc::default(), laps: 1, ..level.clone() }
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
