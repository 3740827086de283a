//! Reading and writing the level file, in RON and in JSON.
//!
//! A level is written as version 1 unless it needs a field of version 2. A type whose name ends in
//! `Field` is a part of a level as the file spells it.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    fields::{Facing, LookField, PlacementField, Players},
    version_2::{self, GuardField, version_needed},
};
use crate::{
    engine::Game,
    formats::{
        FileText, FormatError, Loaded,
        file_text::{Added, Fields, quoted},
        room_text::RoomField,
    },
    games::exorcism::rules::{Exorcism, Guard, Level, Milestones, Pin, Placement, PlayerCount},
    grid::{Direction, Pose},
    language::Message,
};

/// The newest version of the level file.
pub(super) const VERSION: u64 = 2;

/// The names that are suggested for a misspelt field.
const FIELDS: &[&str] = &[
    "name",
    "author",
    "notes",
    "room",
    "players",
    "placement",
    "spawns",
    "ghost",
    "at",
    "facing",
    "script",
    "others",
    "goal",
    "par",
    "look",
    "pins",
    "moves",
    "wins",
    "bumps",
    "deaths",
    "won",
];

/// The fields of a level file, after its header. An [`Added`] field is read only if `IS_VERSION_2`,
/// and is otherwise ignored with a warning.
#[derive(Deserialize)]
struct LevelFile<const IS_VERSION_2: bool> {
    name: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    notes: String,
    room: RoomField,
    #[serde(default)]
    players: Option<Players>,
    #[serde(default)]
    placement: Option<PlacementField>,
    spawns: Vec<SpawnField>,
    ghost: GhostField,
    /// The guards.
    #[serde(default)]
    others: Added<IS_VERSION_2, Vec<GuardField>>,
    /// The number of rounds that wins the level.
    #[serde(default)]
    goal: Added<IS_VERSION_2, i64>,
    /// The number of steps that earns the best medal.
    #[serde(default)]
    par: Added<IS_VERSION_2, i64>,
    #[serde(default)]
    look: Added<IS_VERSION_2, LookField>,
    #[serde(default)]
    pins: Vec<PinField>,
}

/// A pinned game, as a file has it.
#[derive(Deserialize)]
pub(super) struct PinField {
    name: String,
    /// The game's inputs, as the text of a moves file.
    moves: String,
    /// The steps, counted from 1, that ended a round.
    #[serde(default)]
    wins: Vec<usize>,
    /// The steps in which a player's move hit a wall.
    #[serde(default)]
    bumps: Vec<usize>,
    /// The steps in which a player died.
    #[serde(default)]
    deaths: Vec<usize>,
    /// Whether the game met the level's goal.
    #[serde(default)]
    won: bool,
}

impl From<PinField> for Pin {
    fn from(PinField { name, moves, wins, bumps, deaths, won }: PinField) -> Self {
        let milestones = Arc::new(Milestones { wins, bumps, deaths, is_won: won });
        Self { name, moves: moves.into(), milestones }
    }
}

/// A spawn, as a file has it.
#[derive(Deserialize)]
pub(super) struct SpawnField {
    at: (i32, i32),
    facing: Facing,
}

impl SpawnField {
    pub fn pose(&self) -> Pose {
        let (x, y) = self.at;
        let Facing(facing) = self.facing;
        Pose::new(x, y, facing)
    }
}

/// The first ghost, as a file has it. One that was deleted has only its script.
#[derive(Deserialize)]
struct GhostField {
    #[serde(default)]
    at: Option<(i32, i32)>,
    #[serde(default)]
    facing: Option<Facing>,
    script: String,
}

impl GhostField {
    /// Returns the ghost's pose, or `None` if it was deleted. It is an error to have only one of
    /// `at` and `facing`.
    fn pose(&self) -> Result<Option<Pose>, Message> {
        let missing = |field: &str| message!("exorcism-file-ghost-lacks", field);
        match (self.at, &self.facing) {
            (Some((x, y)), Some(Facing(facing))) => Ok(Some(Pose::new(x, y, *facing))),
            (None, None) => Ok(None),
            (None, Some(_)) => Err(missing("at")),
            (Some(_), None) => Err(missing("facing")),
        }
    }
}

/// Reads a level from its file, in RON or JSON.
pub(super) fn read(text: &FileText<'_>) -> Result<Loaded<Level>, FormatError> {
    if text.header.version == 1 { read_version::<false>(text) } else { read_version::<true>(text) }
}

/// Reads a level, with or without the fields of version 2.
fn read_version<const IS_VERSION_2: bool>(
    text: &FileText<'_>,
) -> Result<Loaded<Level>, FormatError> {
    let (file, mut leftovers) =
        text.read_level::<LevelFile<IS_VERSION_2>>(Exorcism::ID, VERSION, FIELDS)?;
    leftovers.extend(file.others.warning("others"));
    leftovers.extend(file.goal.warning("goal"));
    leftovers.extend(file.par.warning("par"));
    leftovers.extend(file.look.warning("look"));
    let ghost = file.ghost.pose().map_err(|cause| text.error_at("ghost", cause))?;
    let RoomField(room) = file.room;
    let level = Level {
        name: file.name.into(),
        author: file.author.into(),
        notes: file.notes.into(),
        room,
        players: file.players.map_or(PlayerCount::ONE, |Players(count)| count),
        placement: file.placement.map(|PlacementField(placement)| placement).unwrap_or_default(),
        spawns: file.spawns.iter().map(SpawnField::pose).collect(),
        ghost,
        script: file.ghost.script.into(),
        guards: version_2::guards(file.others.value().unwrap_or_default(), text)?,
        goal: version_2::goal(file.goal.value(), file.par.value(), text)?,
        look: file.look.value().and_then(|LookField(look)| look),
        pins: file.pins.into_iter().map(Pin::from).collect(),
    };
    Ok(Loaded { level, leftovers })
}

/// Writes the fields `at` and `facing` as RON.
pub(super) fn pose_fields(pose: Pose) -> String {
    let facing = match pose.facing {
        Direction::Up => "Up",
        Direction::Right => "Right",
        Direction::Down => "Down",
        Direction::Left => "Left",
    };
    format!("at: {}, facing: {facing}", pose.at)
}

/// Writes a guard as RON.
pub(super) fn guard_fields(guard: &Guard) -> String {
    format!("({}, script: {})", pose_fields(guard.pose), quoted(&guard.script))
}

/// Returns the name and the value of the fields `goal` and `par`, for those that the level has.
pub(super) fn goal_fields(level: &Level) -> impl Iterator<Item = (&'static str, usize)> {
    let rounds = level.goal.map(|goal| ("goal", goal.rounds));
    let par = level.goal.and_then(|goal| goal.par).map(|par| ("par", par));
    rounds.into_iter().chain(par)
}

/// Writes a pinned game as RON, without its empty lists.
fn pin_fields(pin: &Pin) -> String {
    let Milestones { wins, bumps, deaths, is_won } = &*pin.milestones;
    let mut fields = vec![format!("name: {}", quoted(&pin.name))];
    for (name, steps) in [("wins", wins), ("bumps", bumps), ("deaths", deaths)] {
        if !steps.is_empty() {
            let steps: Vec<String> = steps.iter().map(usize::to_string).collect();
            fields.push(format!("{name}: [{}]", steps.join(", ")));
        }
    }
    if *is_won {
        fields.push("won: true".into());
    }
    fields.push(format!("moves: {}", quoted(&pin.moves)));
    format!("({})", fields.join(", "))
}

/// Writes a level as RON.
pub(super) fn write(level: &Level) -> String {
    let mut fields = Fields::new(version_needed(level), Exorcism::ID, &level.name);
    fields.text_if_any("author", &level.author);
    fields.text_if_any("notes", &level.notes);
    fields.list("room", level.room.rows().map(|row| format!("\"{row}\"")));
    fields.add("players", level.players.get());
    match level.placement {
        Placement::InOrder => {}
        Placement::Random { seed } => fields.add("placement", format!("Random(seed: {seed})")),
        Placement::Safest => fields.add("placement", "Safest"),
    }
    fields.list("spawns", level.spawns.iter().map(|&pose| format!("({})", pose_fields(pose))));
    let pose = level.ghost.map(|pose| pose_fields(pose) + ", ").unwrap_or_default();
    fields.add("ghost", format!("({pose}script: {})", quoted(&level.script)));
    if !level.guards.is_empty() {
        fields.list("others", level.guards.iter().map(guard_fields));
    }
    for (name, number) in goal_fields(level) {
        fields.add(name, number);
    }
    if let Some(look) = level.look {
        fields.add("look", look.name());
    }
    if !level.pins.is_empty() {
        fields.list("pins", level.pins.iter().map(pin_fields));
    }
    fields.finish()
}

/// Returns a level's pinned games as JSON.
pub(super) fn pins_json(level: &Level) -> Value {
    let pin = |pin: &Pin| {
        let Milestones { wins, bumps, deaths, is_won } = &*pin.milestones;
        let mut object = json!({
            "name": pin.name, "moves": &*pin.moves,
            "wins": wins, "bumps": bumps, "deaths": deaths,
        });
        if *is_won {
            object["won"] = json!(true);
        }
        object
    };
    level.pins.iter().map(pin).collect()
}

/// Writes the level file's fields as JSON, for programs that have no RON.
pub(super) fn write_json(level: &Level) -> String {
    let pose = |pose: Pose| json!({"at": [pose.at.x, pose.at.y], "facing": pose.facing.name()});
    let mut ghost = level.ghost.map_or(json!({}), pose);
    ghost["script"] = json!(&*level.script);
    let placement = match level.placement {
        Placement::InOrder => json!("InOrder"),
        Placement::Safest => json!("Safest"),
        Placement::Random { seed } => json!({"Random": {"seed": seed}}),
    };
    let mut fields = vec![
        ("version", json!(version_needed(level))),
        ("game", json!(Exorcism::ID)),
        ("name", json!(&*level.name)),
        ("author", json!(&*level.author)),
        ("notes", json!(&*level.notes)),
        ("room", level.room.rows().collect()),
        ("players", json!(level.players.get())),
        ("placement", placement),
        ("spawns", level.spawns.iter().copied().map(pose).collect()),
        ("ghost", ghost),
    ];
    if !level.guards.is_empty() {
        let guard = |guard: &Guard| {
            let mut object = pose(guard.pose);
            object["script"] = json!(&*guard.script);
            object
        };
        fields.push(("others", level.guards.iter().map(guard).collect()));
    }
    fields.extend(goal_fields(level).map(|(name, number)| (name, json!(number))));
    fields.extend(level.look.map(|look| ("look", json!(look.name()))));
    fields.push(("pins", pins_json(level)));
    let lines: Vec<String> = fields.iter().map(|(name, value)| json_field(name, value)).collect();
    format!("{{\n{}\n}}\n", lines.join(",\n"))
}

/// Writes one field of the JSON file. Each item of a list has a line to itself.
fn json_field(name: &str, value: &Value) -> String {
    match value {
        Value::Array(items) if !items.is_empty() => {
            let items: Vec<String> = items.iter().map(|item| format!("    {item}")).collect();
            format!("  \"{name}\": [\n{}\n  ]", items.join(",\n"))
        }
        _ => format!("  \"{name}\": {value}"),
    }
}
