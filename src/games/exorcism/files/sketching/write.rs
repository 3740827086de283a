//! Making a sketch from a level, when it is exported as a map.

use crate::{
    formats::{
        export::WRITER_KEY,
        sketch::{Object, Properties, Sketch},
    },
    games::exorcism::{
        files::{
            level_file,
            version_2::version_needed,
            vocabulary::{GHOST, GUARD_FLAG, SPAWN},
        },
        rules::{Level, Placement},
    },
    grid::Pose,
};

/// Returns a level as a room with objects.
///
/// The script becomes a property of the ghost, or of the map if the level has no ghost. The
/// guards follow the ghost, as objects of its type with a flag.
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
    for guard in &level.guards {
        let mut ghost = actor(GHOST, guard.pose);
        ghost.properties.insert("script".into(), guard.script.to_string());
        ghost.properties.insert(GUARD_FLAG.into(), "true".into());
        objects.push(ghost);
    }
    Sketch { room: level.room.clone(), objects, properties, ..Sketch::default() }
}

/// Returns the level's own fields as a map's properties, without those that are empty.
fn level_properties(level: &Level) -> Properties {
    let mut properties = Properties::new();
    let mut set = |name: &str, value: &str| {
        properties.insert(name.into(), value.into());
    };
    // An exported map has the same version number as the level's own file would.
    set(WRITER_KEY, &version_needed(level).to_string());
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
    for (name, number) in level_file::goal_fields(level) {
        set(name, &number.to_string());
    }
    if let Some(look) = level.look {
        set("look", look.name());
    }
    if !level.pins.is_empty() {
        set("pins", &level_file::pins_json(level).to_string());
    }
    properties
}
