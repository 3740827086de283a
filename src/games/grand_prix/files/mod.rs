//! Grand Prix's tracks, moves and states as text and pictures.

pub(crate) mod centre_line;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::rules::{
    Chassis, Controls, Downforce, Entry, Event, GrandPrix, Input, KMH, Knot, Level, State, Track,
    Tyres,
};
use crate::{
    engine::{Game, Vector, vector, wording::grouped},
    formats::{
        BuiltInLevels, FileText, FormatError, LevelFormat, LevelInfo, Loaded, Notation,
        export::Format,
        file_text::Fields,
        ticks::{self, Chord},
    },
    grid::Size,
    picture::{Art, Colour, Picture, Shape, Tempo},
};

const VERSION: u64 = 1;
/// A picture's cells.
const CANVAS: Size = Size::new(20, 16);
pub(crate) const GRASS: Colour = [0x35, 0x6B, 0x3F];
pub(crate) const TARMAC: Colour = [0x3B, 0x3F, 0x48];
pub(crate) const LIVERIES: [Colour; 2] = [[0xF2, 0x45, 0x3D], [0x3F, 0xB6, 0xF2]];
const PAINT: Colour = [0xF2, 0xF2, 0xEE];

#[derive(Deserialize)]
struct LevelFile {
    name: String,
    #[serde(default)]
    notes: String,
    #[serde(default)]
    laps: Option<u32>,
    #[serde(default)]
    start: f32,
    #[serde(default)]
    sectors: Option<(f32, f32)>,
    points: Vec<(f32, f32, f32)>,
}

#[derive(Serialize)]
struct CarJson {
    at: [f32; 2],
    speed_kmh: f32,
    wear: f32,
    lap_seconds: Vec<f64>,
    penalty_seconds: f64,
    total_seconds: Option<f64>,
    car: String,
    tyres: String,
    downforce: String,
}

#[derive(Serialize)]
struct StateJson {
    score: usize,
    over: bool,
    won: bool,
    step: u32,
    best_lap_seconds: Option<f64>,
    cars: Vec<CarJson>,
}

/// What is wrong with a point, if anything.
fn fault(&Knot { at, width }: &Knot) -> Option<String> {
    let (widths, is_near) = (Level::WIDTHS, |along: f32| along.abs() <= Level::FARTHEST);
    let far = || {
        format!(
            "is not within the limit of {} m from the origin",
            grouped(Level::FARTHEST as usize)
        )
    };
    let wide = || {
        format!(
            "is {width} m wide, and not from {} to the limit of {} m",
            widths.start(),
            widths.end()
        )
    };
    (!is_near(at.x) || !is_near(at.y)).then(far).or((!widths.contains(&width)).then(wide))
}

fn too_many_points() -> String {
    format!("past the limit of {} points", grouped(Level::MOST_KNOTS))
}

/// From metres to a picture's cells.
fn projection(track: &Track) -> impl Fn(Vector) -> Vector + use<> {
    let ([low, high], canvas) = (track.bounds(), vector(CANVAS.width as f32, CANVAS.height as f32));
    let scale = ((canvas.x - 2.0) / (high.x - low.x)).min((canvas.y - 2.0) / (high.y - low.y));
    move |at| (at - low.towards(high, 0.5)) * scale + canvas * 0.5
}

fn named<T: Copy + std::fmt::Debug>(choices: [T; 3], word: &str) -> Option<T> {
    choices.into_iter().find(|choice| format!("{choice:?}").eq_ignore_ascii_case(word))
}

impl Chord for Input {
    const WORDS: &'static str = "throttle, brake, left, right (each perhaps with a strength from :1 to :100), car:heron, tyres:soft, downforce:low, shared-camera (each but the last perhaps after 2.)";

    fn with(mut self, word: &str) -> Option<Self> {
        let (car, word) = word.strip_prefix("2.").map_or((0, word), |rest| (1, rest));
        let (name, value) = word.split_once(':').unwrap_or((word, "100"));
        let (controls, strength) = (
            &mut self.cars[car],
            value.parse().ok().filter(|strength| (1..=100).contains(strength)),
        );
        match name {
            "throttle" => controls.throttle = strength?,
            "brake" => controls.brake = strength?,
            "left" => controls.steer = -strength?,
            "right" => controls.steer = strength?,
            _ if word == "shared-camera" => self.grid.get_or_insert_default().shares_camera = true,
            _ => {
                let grid = self.grid.get_or_insert_default();
                let entry =
                    if car == 0 { &mut grid.first } else { grid.second.get_or_insert_default() };
                match name {
                    "car" => entry.chassis = named(Chassis::ALL, value)?,
                    "tyres" => entry.tyres = named(Tyres::ALL, value)?,
                    "downforce" => entry.downforce = named(Downforce::ALL, value)?,
                    _ => return None,
                }
            }
        }
        Some(self)
    }

    fn words(self) -> Vec<String> {
        let mut words = Vec::new();
        let entries = [self.grid.map(|grid| grid.first), self.grid.and_then(|grid| grid.second)];
        for ((prefix, Controls { throttle, brake, steer }), entry) in
            ["", "2."].into_iter().zip(self.cars).zip(entries)
        {
            let set_up = |Entry { chassis, tyres, downforce }| {
                format!("{prefix}car:{chassis:?}+{prefix}tyres:{tyres:?}+{prefix}downforce:{downforce:?}").to_lowercase()
            };
            words.extend(entry.map(set_up));
            let pressed =
                [("throttle", throttle), ("brake", brake), ("left", -steer), ("right", steer)]
                    .into_iter()
                    .filter(|&(_, strength)| strength > 0);
            words.extend(pressed.map(|(name, strength)| {
                if strength == 100 {
                    format!("{prefix}{name}")
                } else {
                    format!("{prefix}{name}:{strength}")
                }
            }));
        }
        words.extend(self.grid.filter(|grid| grid.shares_camera).map(|_| "shared-camera".into()));
        words
    }
}

impl BuiltInLevels for GrandPrix {
    const SHIPPED: &'static [&'static str] = &[
        include_str!("../../../../levels/grand-prix/pampa.ron"),
        include_str!("../../../../levels/grand-prix/old-harbour.ron"),
        include_str!("../../../../levels/grand-prix/sierra.ron"),
    ];

    fn starter() -> Level {
        let points = [
            (0, 0),
            (260, 0),
            (380, 50),
            (390, 170),
            (280, 220),
            (170, 170),
            (60, 240),
            (-120, 250),
            (-220, 130),
            (-160, 10),
        ];
        Level::through(
            "Untitled",
            points
                .map(|(x, y): (i16, i16)| Knot { at: vector(x.into(), y.into()), width: 16.0 })
                .into(),
        )
    }
}

impl LevelInfo for GrandPrix {
    fn level_name(level: &Level) -> &str {
        &level.name
    }

    fn level_notes(level: &Level) -> &str {
        &level.notes
    }

    /// Records are of the best lap, so the number of laps makes no difference.
    fn without_metadata(level: &Level) -> Level {
        Level { name: Arc::default(), notes: Arc::default(), laps: 1, ..level.clone() }
    }

    fn figures(level: &Level) -> Vec<(&'static str, serde_json::Value)> {
        Track::new(level)
            .map(|track| ("length_m", (track.length.round() as u32).into()))
            .into_iter()
            .collect()
    }
}

impl LevelFormat for GrandPrix {
    const FORMATS: &'static [Format] = &[Format::Ron, Format::Csv];

    fn read_level(text: &FileText<'_>) -> Result<Loaded<Level>, FormatError> {
        let (file, leftovers) = text.read_level::<LevelFile>(
            Self::ID,
            VERSION,
            &["name", "notes", "laps", "start", "sectors", "points"],
        )?;
        let knots: Vec<Knot> =
            file.points.into_iter().map(|(x, y, width)| Knot { at: vector(x, y), width }).collect();
        let count = knots.len().max(1) as f32;
        let faulty = knots
            .iter()
            .zip(1..)
            .find_map(|(knot, number)| Some(format!("point {number} {}", fault(knot)?)));
        if let Some(cause) = faulty.or((knots.len() > Level::MOST_KNOTS).then(too_many_points)) {
            return Err(text.error_at("points", cause));
        }
        let mut level = Level { notes: file.notes.into(), ..Level::through(&file.name, knots) };
        let (first, second) = file.sectors.unwrap_or((
            (file.start + level.marks[1]) % count,
            (file.start + level.marks[2]) % count,
        ));
        (level.marks, level.laps) = ([file.start, first, second], file.laps.unwrap_or(level.laps));
        if let Some(index) = level.marks.iter().position(|mark| !(0.0..=count).contains(mark)) {
            return Err(text.error_at(
                if index == 0 { "start" } else { "sectors" },
                format!("{} is not a place among the {count} points", level.marks[index]),
            ));
        } else if !Level::LAPS.contains(&level.laps) {
            return Err(text.error_at(
                "laps",
                format!("{} laps are not from 1 to the limit of {}", level.laps, Level::LAPS.end()),
            ));
        }
        Ok(Loaded { level, leftovers })
    }

    fn write_level(level: &Level) -> String {
        let mut fields = Fields::new(VERSION, Self::ID, &level.name);
        fields.text_if_any("notes", &level.notes);
        fields.add("laps", level.laps);
        fields.add("start", format!("{:?}", level.marks[0]));
        fields.add("sectors", format!("{:?}", (level.marks[1], level.marks[2])));
        fields.list(
            "points",
            level.knots.iter().map(|knot| format!("{:?}", (knot.at.x, knot.at.y, knot.width))),
        );
        fields.finish()
    }

    fn write_own(level: &Level, _: &[Input], format: Format) -> Option<String> {
        (format == Format::Csv).then(|| centre_line::write(level))
    }
}

impl Notation for GrandPrix {
    fn read_inputs(text: &str) -> Result<impl Iterator<Item = Input>, FormatError> {
        ticks::read(text)
    }

    fn write_inputs(inputs: &[Input]) -> String {
        ticks::write(inputs)
    }

    fn state_json(state: &State) -> impl Serialize {
        let seconds = |milliseconds: u32| f64::from(milliseconds) / 1000.0;
        let cars = state.cars.iter().enumerate().map(|(index, car)| CarJson {
            at: car.at.into(),
            speed_kmh: car.speed * KMH,
            wear: car.wear,
            lap_seconds: car.timing.laps.iter().map(|lap| seconds(lap.milliseconds)).collect(),
            penalty_seconds: seconds(car.timing.penalty),
            total_seconds: state.total(index).map(seconds),
            car: format!("{:?}", car.entry.chassis).to_lowercase(),
            tyres: format!("{:?}", car.entry.tyres).to_lowercase(),
            downforce: format!("{:?}", car.entry.downforce).to_lowercase(),
        });
        let timing = &state.cars[0].timing;
        StateJson {
            score: timing.laps.len(),
            over: state.is_over(),
            won: state.winner() == Some(0),
            step: state.ticks,
            best_lap_seconds: timing.best_lap().map(seconds),
            cars: cars.collect(),
        }
    }
}

impl Art for GrandPrix {
    const TEMPO: Tempo = Tempo::TIME_LAPSE;

    fn scenery(level: &Level) -> Picture {
        let mut shapes = vec![Shape::line(CANVAS.area(), 1.0, GRASS)];
        if let Some(track) = Track::new(level) {
            let project = projection(&track);
            // Wider than it is, or a long track would be a hair.
            let half =
                ((project(vector(track.stations[0].half_width, 0.0)) - project(Vector::ZERO)).x)
                    .max(0.2);
            let stride = track.stations.len().div_ceil(1200);
            for (radius, colour) in [(half + 0.06, PAINT), (half, TARMAC)] {
                shapes.extend(
                    track
                        .stations
                        .iter()
                        .step_by(stride)
                        .map(|station| Shape::circle(project(station.at).into(), radius, colour)),
                );
            }
            let start = track.station(0);
            let corner = |(along, across): (f32, f32)| {
                (project(start.at) + start.ahead * along + start.ahead.right() * across).into()
            };
            shapes.push(Shape::polygon(
                [(-0.08, -half), (0.08, -half), (0.08, half), (-0.08, half)]
                    .into_iter()
                    .map(corner),
                PAINT,
            ));
        }
        Picture {
            size: CANVAS,
            title: level.name.to_string(),
            description: level.notes.to_string(),
            shapes,
        }
    }

    fn draw_level(_: &Level) -> Vec<Shape> {
        Vec::new()
    }

    fn draw_state(state: &State, _: &[Event]) -> Vec<Shape> {
        let project = projection(&state.track);
        let dart = |(car, colour): (&super::rules::Car, Colour)| {
            Shape::polygon(
                [(0.45, 0.0), (-0.3, 0.26), (-0.3, -0.26)]
                    .into_iter()
                    .map(|(x, y)| (project(car.at) + vector(x, y).turned(car.heading)).into()),
                colour,
            )
        };
        state.cars.iter().zip(LIVERIES).map(dart).collect()
    }
}
