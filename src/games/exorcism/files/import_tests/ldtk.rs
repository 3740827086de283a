//! LDtk projects, read as levels.

use super::*;

/// Returns an LDtk level of [`ROOM`], with a ghost, a player and an entity that is not known.
pub(super) fn ldtk_level(name: &str) -> Value {
    let values: Vec<u8> =
        ROOM.bytes().filter(|&cell| cell != b' ').map(|cell| u8::from(cell == b'#')).collect();
    let ghost = json!({
        "__identifier": "Ghost", "__pivot": [0.5, 1], "px": [56, 32], "width": 16, "height": 16,
        "fieldInstances": [
            {"__identifier": "Facing", "__value": "Left"},
            {"__identifier": "script", "__value": "left 2"},
        ],
    });
    let player = json!({"__identifier": "Player", "__grid": [2, 4]});
    let chest = json!({"__identifier": "Chest", "__grid": [0, 0]});
    let entities = json!({
        "__identifier": "Things", "__type": "Entities", "__gridSize": 8,
        "entityInstances": [ghost, player, chest],
    });
    let walls = json!({
        "__identifier": "Grid", "__type": "IntGrid", "__cWid": 5, "__cHei": 4, "__gridSize": 16,
        "intGridCsv": values,
    });
    json!({"identifier": name, "layerInstances": [entities, walls]})
}

/// Reads a project that holds one level, named Hall.
fn read_hall() -> Imported {
    read(json!({"levels": [ldtk_level("Hall")]}).to_string()).unwrap()
}

/// Returns a project of two worlds. The second one's level, Hall, is in a file of its own.
fn two_worlds() -> String {
    let separate =
        json!({"identifier": "Hall", "layerInstances": null, "externalRelPath": "p/Hall.ldtkl"});
    let first = json!({"identifier": "A", "levels": [ldtk_level("Cell")]});
    let second = json!({"identifier": "B", "levels": [separate]});
    json!({"levels": [], "worlds": [first, second]}).to_string()
}

#[test]
fn a_level_gives_its_name_and_room() {
    let level = read_hall().level;
    assert_eq!(level.name(), "Hall");
    assert_eq!(rows(&level), ROOM);
}

#[test]
fn entities_become_actors() {
    let level = read_hall().level;
    assert_eq!(level.ghost, Some(Pose::new(3, 1, Direction::Left)));
    assert_eq!(&*level.script, "left 2");
    assert_eq!(level.spawns[0].at, Cell::new(1, 2));
}

#[test]
fn an_unknown_entity_gets_a_notice() {
    assert_says(&read_hall().notices, "Left out: `Chest`");
}

#[test]
fn the_levels_of_several_worlds_are_a_choice() {
    assert_refused(two_worlds(), "it has 2 levels; choose with --level: `A/Cell`, `B/Hall`");
}

#[test]
fn a_chosen_level_is_read_from_its_own_file() {
    let file = ldtk_level("Hall").to_string();
    let choices = Choices::default().with(Topic::Level, "hall");
    let chosen = read_with(two_worlds().as_bytes(), &choices, &[("p/Hall.ldtkl", &file)]);
    assert_eq!(chosen.unwrap().level, read_hall().level);
}

#[test]
fn a_level_s_file_is_read_without_its_project() {
    assert_eq!(read(ldtk_level("Hall").to_string()).unwrap().level, read_hall().level);
}

#[test]
fn other_json_is_refused() {
    assert_refused(
        r#"{"name": "a package"}"#,
        "not a Ghostwright level, a Tiled map or an LDtk project",
    );
}
