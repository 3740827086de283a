//! A level as a sketch, for exporting.

use crate::{
    formats::sketch::{Object, Properties, Sketch},
    games::exorcism::{
        files::{
            level_file,
            vocabulary::{GHOST, SPAWN},
        },
        rules::{Level, Placement},
    },
    grid::Pose,
};

/// Returns a level as a room with objects.
///
/// The script becomes a property of the ghost, or of the map if the level has no ghost.
pub(crate) fn to_sketch(level: &Level) -> Sketch {
    let actor = |type_name, pose: Pose| Object {
        properties: Properties::from([("facing".into(), pose.facing.name().into())]),
        ..Object::new(type_name, pose.at)
    };
    let mut objects: Vec<Object> = level.spawns.iter().map(|&pose| actor(SPAWN, pose)).collect();
    let mut properties = level_properties(level);
    if let Some(pose) = level.ghost {
        let mut ghost = actor(GHOST, pose);
        ghost.properties.insert("script".into(), level.script.to_string());
        objects.push(ghost);
    } else {
        properties.insert("script".into(), level.script.to_string());
    }
    Sketch { room: level.room.clone(), objects, properties, ..Sketch::default() }
}

/// Returns the level's own fields as a map's properties, without those that are empty.
fn level_properties(level: &Level) -> Properties {
    let mut properties = Properties::new();
    let mut set = |name: &str, value: &str| {
        properties.insert(name.into(), value.into());
    };
    set("name", &level.name);
    set("players", &level.players.get().to_string());
    match level.placement {
        Placement::InOrder => set("placement", "InOrder"),
        Placement::Safest => set("placement", "Safest"),
        Placement::Random { seed } => {
            set("placement", "Random");
            set("seed", &seed.to_string());
        }
    }
    if !level.author.is_empty() {
        set("author", &level.author);
    }
    if !level.notes.is_empty() {
        set("notes", &level.notes);
    }
    if !level.pins.is_empty() {
        set("pins", &level_file::pins_json(level).to_string());
    }
    properties
}
