//! Quarantine Mission's floors, moves and states as text and pictures.

use serde::{Deserialize, Serialize};

use super::{
    art,
    rules::{Badge, Breed, Event, Input, Level, Quarantine, Role, State, Thing},
};
use crate::{
    engine::Game,
    formats::{
        BuiltInLevels, FileText, FormatError, LevelFormat, LevelInfo, Loaded, Notation,
        file_text::{Fields, quoted},
        layout,
        room_text::RoomField,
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
    next: String,
    #[serde(default)]
    quota: u32,
    #[serde(default)]
    menace: Option<u32>,
    room: RoomField,
    things: Vec<(i32, i32, Thing)>,
}

#[derive(Serialize)]
struct OfficerJson {
    at: [f32; 2],
    health: i32,
    rounds: u32,
}

#[derive(Serialize)]
struct StateJson {
    score: u32,
    over: bool,
    won: bool,
    step: u32,
    rescued: usize,
    sources: usize,
    infected: usize,
    officers: Vec<OfficerJson>,
}

fn word(badge: Badge) -> String {
    format!("{badge:?}").to_lowercase()
}

impl Chord for Input {
    const WORDS: &'static str = "left, right, up, down, fire, use, officer: with lucia, marta, bruno or tomas (each perhaps after 2.), rounds: with 0 to 255";

    fn with(mut self, text: &str) -> Option<Self> {
        let (index, text) = text.strip_prefix("2.").map_or((0, text), |rest| (1, rest));
        let controls = &mut self.officers[index];
        match text.split_once(':').unwrap_or((text, "")) {
            ("left", "") => controls.x = -1,
            ("right", "") => controls.x = 1,
            ("up", "") => controls.y = -1,
            ("down", "") => controls.y = 1,
            ("fire", "") => controls.fire = true,
            ("use", "") => controls.uses = true,
            ("rounds", rounds) if index == 0 => {
                self.squad.get_or_insert_default().spare_rounds = rounds.parse().ok()?
            }
            ("officer", name) => {
                let (badge, squad) = (
                    Badge::ALL.into_iter().find(|&badge| word(badge) == name)?,
                    self.squad.get_or_insert_default(),
                );
                *if index == 0 { &mut squad.first } else { squad.second.insert(badge) } = badge;
            }
            _ => return None,
        }
        Some(self)
    }

    fn words(self) -> Vec<String> {
        let pressed = |prefix| {
            ["left", "right", "up", "down", "fire", "use"].map(|word| format!("{prefix}{word}"))
        };
        let mut words: Vec<String> = ["", "2."]
            .into_iter()
            .flat_map(pressed)
            .filter(|word| self.with(word) == Some(self))
            .collect();
        if let Some(squad) = self.squad {
            words.push(format!("officer:{}+rounds:{}", word(squad.first), squad.spare_rounds));
            words.extend(squad.second.map(|badge| format!("2.officer:{}", word(badge))));
        }
        words
    }
}

impl BuiltInLevels for Quarantine {
    const SHIPPED: &'static [&'static str] = &[
        include_str!("../../../../levels/quarantine/1-ground-floor.ron"),
        include_str!("../../../../levels/quarantine/2-first-floor.ron"),
        include_str!("../../../../levels/quarantine/3-second-floor.ron"),
        include_str!("../../../../levels/quarantine/4-the-roof.ron"),
    ];

    fn starter() -> Level {
        let mut room = Room::walled(Size::new(18, 11));
        room.paint([Area::row(5, 1, 7), Area::row(5, 9, 16)], Tile::Wall);
        let things = [
            (2, 7, Thing::Start),
            (1, 8, Thing::Exit),
            (5, 9, Thing::Extinguisher),
            (8, 5, Thing::Door),
            (15, 8, Thing::Source),
            (13, 7, Thing::Infected(Breed::Shambler)),
            (3, 2, Thing::Survivor(Role::Student, String::new())),
        ];
        let (layout, [notes, briefing, debriefing, next]) = (
            Layout::new(room, things.map(|(x, y, thing)| (Cell::new(x, y), thing)).into()),
            Default::default(),
        );
        Level {
            name: "Untitled".into(),
            notes,
            briefing,
            debriefing,
            next,
            quota: 1,
            menace: 1,
            layout,
        }
    }
}

impl LevelInfo for Quarantine {
    fn level_name(level: &Level) -> &str {
        &level.name
    }

    fn level_notes(level: &Level) -> &str {
        &level.notes
    }

    fn next_level(level: &Level) -> Option<&str> {
        Some(&*level.next).filter(|next| !next.is_empty())
    }

    fn without_metadata(level: &Level) -> Level {
        let mute = |(cell, thing): &(Cell, Thing)| {
            (
                *cell,
                if let Thing::Survivor(role, _) = thing {
                    Thing::Survivor(*role, String::new())
                } else {
                    thing.clone()
                },
            )
        };
        let [name, notes, briefing, debriefing, next] = Default::default();
        Level {
            name,
            notes,
            briefing,
            debriefing,
            next,
            layout: Layout::new(
                level.layout.room.clone(),
                level.layout.things().iter().map(mute).collect(),
            ),
            ..*level
        }
    }
}

impl LevelFormat for Quarantine {
    fn read_level(text: &FileText<'_>) -> Result<Loaded<Level>, FormatError> {
        let names = [
            "name",
            "notes",
            "briefing",
            "debriefing",
            "next",
            "quota",
            "menace",
            "room",
            "things",
        ];
        let (file, leftovers) = text.read_level::<LevelFile>(Self::ID, VERSION, &names)?;
        let (menace, layout) =
            (file.menace.unwrap_or(1), layout::read(text, file.room.0, file.things)?);
        if !Level::MENACES.contains(&menace) {
            return Err(text.error_at(
                "menace",
                format!(
                    "a menace of {menace} is not from 1 to the limit of {}",
                    Level::MENACES.end()
                ),
            ));
        }
        let [name, notes, briefing, debriefing, next] =
            [file.name, file.notes, file.briefing, file.debriefing, file.next].map(Into::into);
        Ok(Loaded {
            level: Level {
                name,
                notes,
                briefing,
                debriefing,
                next,
                quota: file.quota,
                menace,
                layout,
            },
            leftovers,
        })
    }

    fn write_level(level: &Level) -> String {
        let mut fields = Fields::new(VERSION, Self::ID, &level.name);
        for (name, text) in [
            ("notes", &level.notes),
            ("briefing", &level.briefing),
            ("debriefing", &level.debriefing),
            ("next", &level.next),
        ] {
            fields.text_if_any(name, text);
        }
        fields.add("quota", level.quota);
        fields.add("menace", level.menace);
        layout::write(&mut fields, &level.layout, |thing| match thing {
            Thing::Survivor(role, clue) => format!("Survivor({role:?}, {})", quoted(clue)),
            other => format!("{other:?}"),
        });
        fields.finish()
    }
}

impl Notation for Quarantine {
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
            rescued: state.rescued.len(),
            sources: state.sources.len(),
            infected: state.infected.len(),
            officers: state
                .officers
                .iter()
                .map(|one| OfficerJson {
                    at: one.at.into(),
                    health: one.health,
                    rounds: one.rounds,
                })
                .collect(),
        }
    }
}

impl Art for Quarantine {
    const TEMPO: Tempo = Tempo::REAL_TIME;

    fn scenery(level: &Level) -> Picture {
        Picture {
            title: level.name.to_string(),
            description: level.notes.to_string(),
            ..Picture::of_room(&level.layout.room)
        }
    }

    fn draw_level(level: &Level) -> Vec<Shape> {
        level
            .layout
            .things()
            .iter()
            .flat_map(|(cell, thing)| art::placed(thing, *cell, &level.layout.room))
            .collect()
    }

    fn draw_state(state: &State, _: &[Event]) -> Vec<Shape> {
        art::scene(state, state.open.size().area())
    }
}
