//! Between a level and a sketch of it.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    level_file::{self, PinField},
    vocabulary::{FACING_NAMES, GHOST, SPAWN},
};
use crate::{
    engine::wording::{closest, counted, excerpt},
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

/// A search for each leg of a drawn path may cross the whole room.
const MOST_WAYPOINTS: usize = 200;
const PROPERTIES: [&str; 8] =
    ["name", "author", "notes", "players", "placement", "seed", "facing", "script"];

pub(super) fn to_sketch(level: &Level) -> Sketch {
    let object = |type_name, pose: Pose| Object {
        properties: Properties::from([("facing".into(), pose.facing.name().into())]),
        ..Object::new(type_name, pose.at)
    };
    let mut objects: Vec<Object> = level.spawns.iter().map(|&pose| object(SPAWN, pose)).collect();
    let mut ghost = level.ghost.map(|pose| object(GHOST, pose));
    let (placement, seed) = match level.placement {
        Placement::InOrder => ("InOrder", String::new()),
        Placement::Safest => ("Safest", String::new()),
        Placement::Random { seed } => ("Random", seed.to_string()),
    };
    let pins = if level.pins.is_empty() {
        String::new()
    } else {
        level_file::pins_json(level).to_string()
    };
    let optional =
        [("author", &*level.author), ("notes", &level.notes), ("seed", &seed), ("pins", &pins)];
    let players = level.players.get().to_string();
    let mut properties: Properties =
        [("name", &*level.name), ("players", &players), ("placement", placement)]
            .into_iter()
            .chain(optional.into_iter().filter(|(_, value)| !value.is_empty()))
            .map(|(name, value)| (name.into(), value.into()))
            .collect();
    ghost
        .as_mut()
        .map_or(&mut properties, |ghost| &mut ghost.properties)
        .insert("script".into(), level.script.to_string());
    objects.extend(ghost);
    Sketch { room: level.room.clone(), objects, properties, ..Sketch::default() }
}

fn invalid(name: &str, value: &str, expected: &str) -> FormatError {
    FormatError::new(format!(
        "the property `{name}` is `{}`, but must be {expected}",
        excerpt(value, 32)
    ))
}

fn facing(object: &Object) -> Result<Option<Direction>, FormatError> {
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

/// The script that walks a drawn line, round any walls.
fn walk(room: &Room, ghost: &Object, notices: &mut Vec<String>) -> String {
    let (mut actions, mut at) = (Vec::new(), ghost.at);
    for (index, &waypoint) in ghost.path.iter().enumerate() {
        let leg = Distances::route(room, at, waypoint)
            .filter(|leg| index < MOST_WAYPOINTS && actions.len() + leg.len() <= MAX_ACTIONS);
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

/// The ghost near the middle and a spawn far from it, both in the largest region.
fn place_missing(level: &mut Level, notices: &mut Vec<String>) {
    let floor = level.room.floor();
    let main = Room::new(floor.without(&Regions::of(floor).cut_off()));
    let pose = |at| Pose { at, facing: main.best_view(at) };
    let farthest_from = |cell: Cell| {
        let walks = Distances::from(&main, main.nearest_free(main.size().area().clamp(cell))?);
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

/// The level, and what was decided or left out on the way to it.
pub(crate) fn from_sketch(sketch: Sketch) -> Result<(Level, Vec<String>), FormatError> {
    let Sketch { room, objects, properties, mut notices, .. } = sketch;
    let names: BTreeSet<&str> = objects
        .iter()
        .map(|object| &object.properties)
        .chain([&properties])
        .flat_map(Properties::keys)
        .map(String::as_str)
        .collect();
    let misspelt = |name: &str| {
        let meant = closest(name, PROPERTIES).filter(|&meant| meant != name && name.len() > 4)?;
        Some(format!("The property `{}` is not known; did you mean `{meant}`?", excerpt(name, 32)))
    };
    notices.extend(names.into_iter().filter_map(misspelt).take(PROPERTIES.len()));
    let text = |name: &str| Arc::<str>::from(properties.get(name).map_or("", String::as_str));
    let writer = properties.get(WRITER_KEY);
    if let Some(version) = writer.filter(|version| version.trim() != "1") {
        let version = excerpt(version, 24);
        return Err(FormatError::new(format!(
            "format version {version} is not known, as the newest is 1"
        )));
    }
    let players = properties.get("players").map_or("1", |players| players.trim());
    let pins: Vec<PinField> = properties.get("pins").map_or(Ok(Vec::new()), |pins| {
        serde_json::from_str(pins).map_err(|_| invalid("pins", pins, "as Ghostwright wrote it"))
    })?;
    let mut level = Level {
        author: text("author"),
        notes: text("notes"),
        script: text("script"),
        players: (players.parse().ok().and_then(PlayerCount::new))
            .ok_or_else(|| invalid("players", players, &format!("from 1 to {MAX_PLAYERS}")))?,
        placement: placement(&properties)?,
        pins: pins.into_iter().map(Pin::from).collect(),
        ..Level::of_room(&text("name"), room)
    };
    let (mut unturned, mut spare_ghosts) = (0, 0);
    for object in &objects {
        let stated = facing(object)?.or_else(|| Direction::of(*object.path.first()? - object.at));
        unturned += usize::from(stated.is_none());
        let pose = Pose {
            at: object.at,
            facing: stated.unwrap_or_else(|| level.room.best_view(object.at)),
        };
        match object.type_name {
            SPAWN => level.spawns.push(pose),
            _ if level.ghost.is_some() => spare_ghosts += 1,
            _ => {
                level.ghost = Some(pose);
                match object.properties.get("script") {
                    Some(script) if !script.is_empty() || object.path.is_empty() => {
                        level.script = script.as_str().into()
                    }
                    _ if object.path.is_empty() => {}
                    _ => level.script = walk(&level.room, object, &mut notices).into(),
                }
            }
        }
    }
    notices.extend((unturned > 0).then(|| {
        format!("{} had no facing, and took the longest view", counted(unturned, "actor"))
    }));
    notices.extend((spare_ghosts > 0).then(|| {
        format!(
            "A level has one ghost: the first was kept, and {} left out",
            counted(spare_ghosts, "other")
        )
    }));
    // A map of our own is whole as it is, even without actors.
    if writer.is_none() {
        place_missing(&mut level, &mut notices);
    }
    Ok((level, notices))
}
