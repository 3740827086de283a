//! Canine Contagion's cities, moves and states as text and pictures.

use serde::{Deserialize, Serialize};

use super::{
    art::{self, streets},
    rules::{Contagion, Event, Food, Force, Input, Level, State, Thing},
};
use crate::{
    engine::{Game, wording::grouped},
    formats::{
        BuiltInLevels, FileText, FormatError, LevelFormat, LevelInfo, Loaded, Notation,
        file_text::Fields,
        layout,
        room_text::CityField,
        ticks::{self, Chord},
    },
    grid::{Area, Cell, Layout, Room, Size, Tile},
    picture::{Art, Picture, Shape, Tempo},
};

const VERSION: u64 = 1;

#[derive(Deserialize)]
struct LevelFile {
    name: String,
    #[serde(default)]
    notes: String,
    #[serde(default)]
    briefing: String,
    #[serde(default)]
    debriefing: String,
    #[serde(default)]
    growth: Option<Vec<u32>>,
    room: CityField,
    things: Vec<(i32, i32, Thing)>,
}

#[derive(Serialize)]
struct StateJson {
    score: u32,
    over: bool,
    won: bool,
    step: u32,
    form: u8,
    growth: u32,
    energy: i32,
    at: [f32; 2],
    enemies: usize,
    officers_left: usize,
}

impl Chord for Input {
    const WORDS: &'static str = "left, right, up, down, bite, pounce, howl";

    fn with(mut self, word: &str) -> Option<Self> {
        match word {
            "left" => self.x = -1,
            "right" => self.x = 1,
            "up" => self.y = -1,
            "down" => self.y = 1,
            "bite" => self.bite = true,
            "pounce" => self.pounce = true,
            "howl" => self.howl = true,
            _ => return None,
        }
        Some(self)
    }

    fn words(self) -> Vec<String> {
        Self::WORDS
            .split(", ")
            .filter(|word| self.with(word) == Some(self))
            .map(Into::into)
            .collect()
    }
}

impl BuiltInLevels for Contagion {
    const SHIPPED: &'static [&'static str] =
        &[include_str!("../../../../levels/contagion/la-boca.ron")];

    /// Two blocks of houses and a park, with streets round them.
    fn starter() -> Level {
        let mut room = Room::walled(Size::new(38, 18)).outdoors();
        let mut things = vec![(Cell::new(18, 8), Thing::Start)];
        for (left, tile) in [(4, Tile::Wall), (15, Tile::Park), (26, Tile::Wall)] {
            let block = Area::at(Cell::new(left, 4), Size::new(8, 10));
            room.paint([block], Tile::Pavement);
            room.paint(block.grown(-1), tile);
            let civilians = [(0, 6), (7, 7), (3, 4), (0, 11), (4, 13), (7, 10)]
                .map(|(x, y)| (x, y, Food::Civilian));
            let others = [
                (0, 4, Food::TrafficLight),
                (7, 13, Food::RoadSign),
                (5, 3, Food::Hatchback),
                (2, 14, Food::Scooter),
            ];
            things.extend(
                civilians
                    .into_iter()
                    .chain(others)
                    .map(|(x, y, food)| (Cell::new(left + x, y), Thing::Food(food))),
            );
        }
        things.extend(
            [(1, 2), (36, 2), (36, 15)]
                .into_iter()
                .zip(Force::ALL)
                .map(|((x, y), force)| (Cell::new(x, y), Thing::Entry(force))),
        );
        let [notes, briefing, debriefing] = Default::default();
        Level {
            name: "Untitled".into(),
            notes,
            briefing,
            debriefing,
            growth: [60, 100, 140, 200],
            layout: Layout::new(room, things),
        }
    }
}

impl LevelInfo for Contagion {
    fn level_name(level: &Level) -> &str {
        &level.name
    }

    fn level_notes(level: &Level) -> &str {
        &level.notes
    }

    fn without_metadata(level: &Level) -> Level {
        let [name, notes, briefing, debriefing] = Default::default();
        Level { name, notes, briefing, debriefing, ..level.clone() }
    }
}

impl LevelFormat for Contagion {
    fn read_level(text: &FileText<'_>) -> Result<Loaded<Level>, FormatError> {
        let names = ["name", "notes", "briefing", "debriefing", "growth", "room", "things"];
        let (file, leftovers) = text.read_level::<LevelFile>(Self::ID, VERSION, &names)?;
        let growth = file.growth.map_or(Some(Level::USUAL_GROWTH), |growth| growth.try_into().ok());
        let growth = growth
            .filter(|growth| growth.iter().all(|full| Level::GROWTHS.contains(full)))
            .ok_or_else(|| {
                let most = grouped(*Level::GROWTHS.end() as usize);
                text.error_at(
                    "growth",
                    format!("growth is four numbers, each from 1 to the limit of {most}"),
                )
            })?;
        let layout = layout::read(text, file.room.0, file.things)?;
        let [name, notes, briefing, debriefing] =
            [file.name, file.notes, file.briefing, file.debriefing].map(Into::into);
        Ok(Loaded { level: Level { name, notes, briefing, debriefing, growth, layout }, leftovers })
    }

    fn write_level(level: &Level) -> String {
        let mut fields = Fields::new(VERSION, Self::ID, &level.name);
        for (name, text) in [
            ("notes", &level.notes),
            ("briefing", &level.briefing),
            ("debriefing", &level.debriefing),
        ] {
            fields.text_if_any(name, text);
        }
        fields.add("growth", format!("{:?}", level.growth));
        layout::write(&mut fields, &level.layout, |thing| format!("{thing:?}"));
        fields.finish()
    }
}

impl Notation for Contagion {
    fn read_inputs(text: &str) -> Result<impl Iterator<Item = Input>, FormatError> {
        ticks::read(text)
    }

    fn write_inputs(inputs: &[Input]) -> String {
        ticks::write(inputs)
    }

    fn state_json(state: &State) -> impl Serialize {
        StateJson {
            score: state.score,
            over: state.ending.is_some(),
            won: state.is_won(),
            step: state.ticks,
            form: state.dog.form as u8 + 1,
            growth: state.dog.growth,
            energy: state.dog.energy,
            at: state.dog.at.into(),
            enemies: state.enemies.len(),
            officers_left: state.officers().count(),
        }
    }
}

impl Art for Contagion {
    const TEMPO: Tempo = Tempo::TIME_LAPSE;

    fn scenery(level: &Level) -> Picture {
        let (room, size) = (&level.layout.room, level.layout.room.size());
        let is_detailed = size.width.max(size.height) <= crate::grid::LONGEST_LAYOUT;
        let shapes = streets::ground(room, size.area(), is_detailed);
        Picture {
            size,
            title: level.name.to_string(),
            description: level.notes.to_string(),
            shapes,
        }
    }

    fn draw_level(level: &Level) -> Vec<Shape> {
        level.layout.things().iter().flat_map(|&(cell, thing)| art::placed(thing, cell)).collect()
    }

    fn draw_state(state: &State, _: &[Event]) -> Vec<Shape> {
        let whole = state.open.size().area();
        [streets::rubble(state, whole), art::scene(state, whole)].concat()
    }
}
