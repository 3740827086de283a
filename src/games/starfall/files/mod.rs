//! Starfall's levels, moves and states as text and pictures.

use serde::{Deserialize, Serialize};

use super::{
    art,
    rules::{Curve, Event, Gift, Input, Kind, Level, SLOTS, Starfall, State, Wave},
};
use crate::{
    engine::{Game, TICKS_PER_SECOND},
    formats::{
        BuiltInLevels, FileText, FormatError, LevelFormat, LevelInfo, Loaded, Notation,
        file_text::Fields,
        ticks::{self, Chord},
    },
    grid::Cell,
    picture::{Art, Picture, Shape, Tempo},
};

const VERSION: u64 = 1;

#[derive(Deserialize)]
struct WaveFile {
    /// In seconds.
    at: f64,
    kind: Kind,
    #[serde(default)]
    waits: bool,
    #[serde(default)]
    gift: Option<Gift>,
    slots: Vec<(i32, i32)>,
    #[serde(default)]
    path: Vec<(i32, i32)>,
}

#[derive(Deserialize)]
struct LevelFile {
    name: String,
    #[serde(default)]
    notes: String,
    #[serde(default)]
    lives: Option<u32>,
    #[serde(default)]
    endless: bool,
    #[serde(default)]
    difficulty: Option<Vec<(u32, u32)>>,
    waves: Vec<WaveFile>,
}

#[derive(Serialize)]
struct StateJson {
    score: u64,
    over: bool,
    won: bool,
    step: u32,
    wave: usize,
    lives: u32,
    difficulty: u32,
    at: [f32; 2],
    enemies: usize,
}

fn wave(file: WaveFile) -> Result<Wave, String> {
    let at = (file.at * f64::from(TICKS_PER_SECOND)).round();
    if !(0.0..=f64::from(Level::LATEST)).contains(&at) {
        return Err(format!(
            "is at {} seconds, and not from 0 to the limit of {}",
            file.at,
            Level::LATEST / TICKS_PER_SECOND
        ));
    } else if file.slots.len() > SLOTS.cells() || file.path.len() > Level::MOST_POINTS {
        return Err(format!(
            "is past the limit of {} slots or of {} points",
            SLOTS.cells(),
            Level::MOST_POINTS
        ));
    }
    let cells = |pairs: Vec<(i32, i32)>| pairs.into_iter().map(|(x, y)| Cell::new(x, y)).collect();
    Ok(Wave {
        at: at as u32,
        kind: file.kind,
        waits: file.waits,
        gift: file.gift,
        slots: cells(file.slots),
        path: cells(file.path),
    })
}

fn written(Wave { at, kind, waits, gift, slots, path }: &Wave) -> String {
    let pairs = |cells: &[Cell]| {
        format!("{:?}", cells.iter().map(|cell| (cell.x, cell.y)).collect::<Vec<_>>())
    };
    let seconds = (f64::from(*at) * 1000.0 / f64::from(TICKS_PER_SECOND)).round() / 1000.0;
    let (waits, gift) = (
        if *waits { ", waits: true" } else { "" },
        gift.map(|gift| format!(", gift: {gift:?}")).unwrap_or_default(),
    );
    format!(
        "(at: {seconds:?}, kind: {kind:?}{waits}{gift}, slots: {}, path: {})",
        pairs(slots),
        pairs(path)
    )
}

impl Chord for Input {
    const WORDS: &'static str =
        "left, right, up, down (each perhaps with a strength from :1 to :6), fire";

    fn with(self, word: &str) -> Option<Self> {
        let (way, strength) = word
            .split_once(':')
            .map_or((word, Some(Self::KEY)), |(way, strength)| (way, strength.parse().ok()));
        let strength = strength.filter(|strength| (1..=Self::MOST).contains(strength))?;
        Some(match way {
            "left" => Self { x: -strength, ..self },
            "right" => Self { x: strength, ..self },
            "up" => Self { y: -strength, ..self },
            "down" => Self { y: strength, ..self },
            _ if word == "fire" => Self { fire: true, ..self },
            _ => return None,
        })
    }

    fn words(self) -> Vec<String> {
        let word =
            |(along, ways): (i8, [&str; 2])| match (along.abs(), ways[usize::from(along > 0)]) {
                (0, _) => None,
                (Self::KEY, way) => Some(way.to_owned()),
                (strength, way) => Some(format!("{way}:{strength}")),
            };
        [(self.x, ["left", "right"]), (self.y, ["up", "down"])]
            .into_iter()
            .filter_map(word)
            .chain(self.fire.then(|| "fire".into()))
            .collect()
    }
}

impl BuiltInLevels for Starfall {
    const SHIPPED: &'static [&'static str] = &[
        include_str!("../../../../levels/starfall/first-watch.ron"),
        include_str!("../../../../levels/starfall/the-belt.ron"),
        include_str!("../../../../levels/starfall/hive.ron"),
        include_str!("../../../../levels/starfall/long-night.ron"),
    ];

    fn starter() -> Level {
        let path =
            [(60, -20), (80, 170), (170, 240), (230, 190)].map(|(x, y)| Cell::new(x, y)).into();
        let wave = Wave {
            at: 0,
            kind: Kind::Moth,
            waits: false,
            gift: None,
            slots: (2..8).map(|x| Cell::new(x, 2)).collect(),
            path,
        };
        let difficulty = Curve(vec![(0, 100), (10_000, 150), (40_000, 250)]);
        Level {
            name: "Untitled".into(),
            notes: Default::default(),
            lives: 3,
            is_endless: false,
            difficulty,
            waves: vec![wave],
        }
    }
}

impl LevelInfo for Starfall {
    fn level_name(level: &Level) -> &str {
        &level.name
    }

    fn level_notes(level: &Level) -> &str {
        &level.notes
    }

    fn without_metadata(level: &Level) -> Level {
        Level { name: Default::default(), notes: Default::default(), ..level.clone() }
    }
}

impl LevelFormat for Starfall {
    fn read_level(text: &FileText<'_>) -> Result<Loaded<Level>, FormatError> {
        let names = [
            "name",
            "notes",
            "lives",
            "endless",
            "difficulty",
            "waves",
            "at",
            "kind",
            "waits",
            "gift",
            "slots",
            "path",
        ];
        let (file, leftovers) = text.read_level::<LevelFile>(Self::ID, VERSION, &names)?;
        if file.waves.len() > Level::MOST_WAVES {
            return Err(
                text.error_at("waves", format!("past the limit of {} waves", Level::MOST_WAVES))
            );
        } else if file.difficulty.as_ref().is_some_and(|points| points.len() > Level::MOST_POINTS) {
            return Err(text.error_at(
                "difficulty",
                format!("past the limit of {} points", Level::MOST_POINTS),
            ));
        }
        let read = |(file, number): (WaveFile, usize)| {
            wave(file).map_err(|cause| text.error_at("waves", format!("wave {number} {cause}")))
        };
        let mut waves: Vec<Wave> =
            file.waves.into_iter().zip(1..).map(read).collect::<Result<_, _>>()?;
        waves.sort_by_key(|wave| wave.at);
        let usual = Self::starter();
        let level = Level {
            name: file.name.into(),
            notes: file.notes.into(),
            lives: file.lives.unwrap_or(usual.lives),
            is_endless: file.endless,
            difficulty: file.difficulty.map_or(usual.difficulty, Curve),
            waves,
        };
        Ok(Loaded { level, leftovers })
    }

    fn write_level(level: &Level) -> String {
        let mut fields = Fields::new(VERSION, Self::ID, &level.name);
        fields.text_if_any("notes", &level.notes);
        fields.add("lives", level.lives);
        fields.add("endless", level.is_endless);
        fields.add("difficulty", format!("{:?}", level.difficulty.0));
        fields.list("waves", level.waves.iter().map(written));
        fields.finish()
    }
}

impl Notation for Starfall {
    fn read_inputs(text: &str) -> Result<impl Iterator<Item = Input>, FormatError> {
        ticks::read(text)
    }

    fn write_inputs(inputs: &[Input]) -> String {
        ticks::write(inputs)
    }

    fn state_json(state: &State) -> impl Serialize {
        StateJson {
            score: state.score,
            over: state.is_over(),
            won: state.is_won(),
            step: state.ticks,
            wave: state.schedule.launched,
            lives: state.ship.lives,
            difficulty: (state.difficulty() * 100.0).round() as u32,
            at: state.ship.at.into(),
            enemies: state.enemies.len(),
        }
    }
}

impl Art for Starfall {
    const TEMPO: Tempo = Tempo::REAL_TIME;

    fn scenery(level: &Level) -> Picture {
        Picture {
            title: level.name.to_string(),
            description: level.notes.to_string(),
            ..art::sky()
        }
    }

    fn draw_level(level: &Level) -> Vec<Shape> {
        art::in_cells(art::parade(level))
    }

    fn draw_state(state: &State, _: &[Event]) -> Vec<Shape> {
        art::in_cells(art::scene(state, 0.0))
    }
}
