//! Between a level and a sketch of it.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    level_file::{self, PinField},
    vocabulary::{FACING_NAMES, GHOST, SPAWN},
};
use crate::{
    engine::wording::{closest_word, excerpt, pluralise},
    formats::{
        FormatError,
        export::WRITER_KEY,
        sketch::{Object, Properties, Sketch},
    },
    games::exorcism::{
        analysis::{Budget, Solution},
        rules::{
            Action, Beam, Level, MAX_PLAYERS, Pin, Placement, PlayerCount, State,
            script::{MAX_ACTIONS, edit},
        },
    },
    grid::{Cell, Direction, Distances, Pose, Regions, Room},
};

/// The most points of a drawn path, since the search for each leg may cross the whole room.
const MAX_WAYPOINTS: usize = 200;
/// The properties that are suggested for a misspelt one.
const PROPERTIES: [&str; 8] =
    ["name", "author", "notes", "players", "placement", "seed", "facing", "script"];

/// Returns a level as a room with objects. The script is the ghost's, or without one the map's.
pub(super) fn to_sketch(level: &Level) -> Sketch {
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

/// Returns the error about a property whose value is not what is `expected`.
fn invalid(name: &str, value: &str, expected: &str) -> FormatError {
    FormatError::new(format!(
        "the property `{name}` is `{}`, but must be {expected}",
        excerpt(value, 32)
    ))
}

/// Returns the way that an object's properties say it faces, if they say.
fn stated_facing(object: &Object) -> Result<Option<Direction>, FormatError> {
    let stated = FACING_NAMES.into_iter().find_map(|name| object.properties.get(name));
    let Some(stated) =
        stated.map(|stated| stated.trim().to_lowercase()).filter(|stated| !stated.is_empty())
    else {
        return Ok(None);
    };
    let mut ways = Direction::ALL.into_iter().zip(["north", "east", "south", "west"]);
    let found = ways.find(|&(way, point)| stated == way.name() || stated == point);
    found
        .map(|(way, _)| Some(way))
        .ok_or_else(|| invalid("facing", &stated, "up, down, left or right"))
}

/// Returns the placement of players that a map's properties ask for.
fn placement(properties: &Properties) -> Result<Placement, FormatError> {
    let stated = properties.get("placement").map_or("", String::as_str);
    match stated.to_lowercase().replace([' ', '_', '-'], "").as_str() {
        "" | "inorder" => Ok(Placement::InOrder),
        "safest" => Ok(Placement::Safest),
        "random" => {
            let seed = properties.get("seed").map_or("1", |seed| seed.trim());
            seed.parse()
                .map(|seed| Placement::Random { seed })
                .map_err(|_| invalid("seed", seed, "a whole number"))
        }
        _ => Err(invalid("placement", stated, "InOrder, Random or Safest")),
    }
}

/// Returns the script that walks a drawn line, round any walls.
fn script_along_path(room: &Room, ghost: &Object, notices: &mut Vec<String>) -> String {
    let mut actions = Vec::new();
    let mut at = ghost.at;
    for (index, &waypoint) in ghost.path.iter().enumerate() {
        let leg = Distances::route(room, at, waypoint)
            .filter(|leg| index < MAX_WAYPOINTS && actions.len() + leg.len() <= MAX_ACTIONS);
        let Some(leg) = leg else {
            notices.push(format!(
                "The ghost's path was cut short at {at}, before its point {waypoint}"
            ));
            break;
        };
        actions.extend(leg.into_iter().map(Action::Move));
        at = waypoint;
    }
    edit::written(&actions)
}

/// Adds a missing ghost near the middle and a missing spawn far from it, in the largest region.
fn place_missing(level: &mut Level, notices: &mut Vec<String>) {
    let floor = level.room.floor();
    let main = Room::new(floor.without(&Regions::new(floor).pocket_cells()));
    let pose = |at| Pose { at, facing: main.most_open_direction(at) };
    let farthest_from = |cell: Cell| {
        let walks = Distances::from_cell(&main, main.nearest_free(main.size().area().clamp(cell))?);
        main.floor().cells().max_by_key(|&cell| walks.to(cell))
    };
    if level.ghost.is_none() {
        let middle = Cell::new(main.size().width / 2, main.size().height / 2);
        level.ghost = level
            .spawns
            .first()
            .map_or(main.nearest_free(middle), |spawn| farthest_from(spawn.at))
            .map(pose);
        notices.extend(
            level
                .ghost
                .map(|ghost| format!("The file has no ghost, so one was placed at {}", ghost.at)),
        );
    }
    if level.spawns.is_empty() {
        level.spawns.extend(level.ghost.and_then(|ghost| farthest_from(ghost.at)).map(pose));
        // In a cramped room, the only way to face the ghost may be to start out facing it.
        let is_lost = State::new(level)
            .is_ok_and(|start| start.solve_within(Budget::QUICK) == Solution::Impossible);
        if let Some(ghost) = level.ghost.filter(|_| is_lost) {
            let view = Beam::cast(&main, pose(ghost.at));
            level.spawns = vec![Pose { at: view.end(), facing: view.from.facing.opposite() }];
        }
        notices.extend(
            level
                .spawns
                .first()
                .map(|spawn| format!("The file has no spawn, so one was placed at {}", spawn.at)),
        );
    }
}

/// Returns the level that a sketch describes, and what was decided or left out on the way to it.
pub(super) fn from_sketch(sketch: Sketch) -> Result<(Level, Vec<String>), FormatError> {
    let Sketch { room, objects, properties, mut notices, .. } = sketch;
    notices.extend(misspelt_properties(&objects, &properties));
    let writer = properties.get(WRITER_KEY);
    if let Some(version) = writer.filter(|version| version.trim() != "1") {
        let version = excerpt(version, 24);
        return Err(FormatError::new(format!(
            "format version {version} is not known, as the newest is 1"
        )));
    }
    let mut level = level_without_actors(room, &properties)?;
    add_actors(&mut level, &objects, &mut notices)?;
    // A map of our own is whole as it is, even without actors.
    if writer.is_none() {
        place_missing(&mut level, &mut notices);
    }
    Ok((level, notices))
}

/// Returns a notice for each property whose name is nearly one of [`PROPERTIES`].
fn misspelt_properties(objects: &[Object], of_map: &Properties) -> Vec<String> {
    let all = objects.iter().map(|object| &object.properties).chain([of_map]);
    let names: BTreeSet<&str> = all.flat_map(Properties::keys).map(String::as_str).collect();
    let notice = |name: &str| {
        let meant =
            closest_word(name, PROPERTIES).filter(|&meant| meant != name && name.len() > 4)?;
        Some(format!("The property `{}` is not known; did you mean `{meant}`?", excerpt(name, 32)))
    };
    names.into_iter().filter_map(notice).take(PROPERTIES.len()).collect()
}

/// Returns the level that a room and a map's properties make.
fn level_without_actors(room: Room, properties: &Properties) -> Result<Level, FormatError> {
    let text = |name: &str| Arc::<str>::from(properties.get(name).map_or("", String::as_str));
    let pins: Vec<PinField> = match properties.get("pins") {
        Some(pins) => serde_json::from_str(pins)
            .map_err(|_| invalid("pins", pins, "as Ghostwright wrote it"))?,
        None => Vec::new(),
    };
    let players = properties.get("players").map_or("1", |players| players.trim());
    let count = players.parse().ok().and_then(PlayerCount::new);
    Ok(Level {
        author: text("author"),
        notes: text("notes"),
        script: text("script"),
        players: count
            .ok_or_else(|| invalid("players", players, &format!("from 1 to {MAX_PLAYERS}")))?,
        placement: placement(properties)?,
        pins: pins.into_iter().map(Pin::from).collect(),
        ..Level::of_room(&text("name"), room)
    })
}

/// Adds every spawn and the first ghost to a level.
fn add_actors(
    level: &mut Level,
    objects: &[Object],
    notices: &mut Vec<String>,
) -> Result<(), FormatError> {
    let mut without_facing = 0;
    let mut spare_ghosts = 0;
    for object in objects {
        let along_path = || Direction::from_offset(*object.path.first()? - object.at);
        let facing = stated_facing(object)?.or_else(along_path).unwrap_or_else(|| {
            without_facing += 1;
            level.room.most_open_direction(object.at)
        });
        let pose = Pose { at: object.at, facing };
        if object.type_name == SPAWN {
            level.spawns.push(pose);
        } else if level.ghost.is_some() {
            spare_ghosts += 1;
        } else {
            level.ghost = Some(pose);
            let script = object.properties.get("script");
            if !object.path.is_empty() && script.is_none_or(String::is_empty) {
                level.script = script_along_path(&level.room, object, notices).into();
            } else if let Some(script) = script {
                level.script = script.as_str().into();
            }
        }
    }
    if without_facing > 0 {
        let actors = pluralise(without_facing, "actor");
        notices.push(format!("{actors} had no facing, and took the longest view"));
    }
    if spare_ghosts > 0 {
        let others = pluralise(spare_ghosts, "other");
        notices.push(format!("A level has one ghost: the first was kept, and {others} left out"));
    }
    Ok(())
}
