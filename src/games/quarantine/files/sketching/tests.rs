//! Tests of floors as Tiled's maps, and of other people's maps as floors.

use serde_json::{Value, json};
use strum::VariantArray;

use crate::{
    engine::Rng,
    formats::{
        BuiltInLevels,
        export::Format,
        import::GameChoice,
        layout_map::{
            MapThing,
            test_support::{
                Imported, any_layout, any_of, any_pins, any_text, assert_comes_back,
                assert_vocabulary_fits, built_in_levels, entity, exported, ldtk_project,
                object_layer, point, read, tile_layer, tiled_map,
            },
        },
    },
    games::{
        file_table,
        quarantine::rules::{Breed, Level, Look, Prop, Quarantine, Role, Ruleset, Thing},
    },
    grid::{Cell, MAX_THINGS},
};

/// The walls of most of the maps: two rooms side by side, with no way between them.
const ROOMS: [&str; 5] = ["#########", "#...#...#", "#...#...#", "#...#...#", "#########"];

fn any_thing(rng: &mut Rng) -> Thing {
    match any_of(&Thing::kinds(), rng) {
        Thing::Survivor(role, _) => Thing::Survivor(role, any_text(rng)),
        Thing::Door if rng.below(3) > 0 => Thing::SignedDoor(any_text(rng)),
        other => other,
    }
}

fn any_floor(rng: &mut Rng) -> Level {
    Level {
        name: any_text(rng).into(),
        notes: any_text(rng).into(),
        briefing: any_text(rng).into(),
        debriefing: any_text(rng).into(),
        next: any_text(rng).into(),
        quota: any_of(&[0, 1, 7, u32::MAX], rng),
        menace: 1 + rng.below(9) as u32,
        rules: any_of(Ruleset::VARIANTS, rng),
        look: any_of(Look::VARIANTS, rng),
        layout: any_layout(rng, any_thing),
        pins: any_pins(rng),
    }
}

/// Reads a map as a floor.
fn import(map: &Value) -> Imported<Level> {
    read::<Quarantine>(file_table(), &map.to_string(), GameChoice::Named("quarantine".into()))
}

/// Returns a Tiled map of [`ROOMS`] with some objects.
fn map_with(objects: &[Value]) -> Value {
    tiled_map(&[tile_layer("walls", &ROOMS), object_layer("Objects", objects)])
}

/// Reads a Tiled map of [`ROOMS`] that has some properties.
fn import_with_properties(properties: Value) -> Imported<Level> {
    let mut map = map_with(&[point("survivor", 1, 1)]);
    map["properties"] = properties;
    import(&map)
}

fn thing_at(imported: &Imported<Level>, x: i32, y: i32) -> Option<Thing> {
    imported.level.layout.get(Cell::new(x, y)).cloned()
}

fn student(clue: &str) -> Thing {
    Thing::Survivor(Role::Student, clue.into())
}

#[test]
fn the_vocabulary_has_each_kind_of_thing_once() {
    assert_vocabulary_fits::<Thing>();
}

#[test]
fn every_built_in_floor_comes_back_from_tiled() {
    for level in built_in_levels::<Quarantine>() {
        assert_comes_back::<Quarantine>(file_table(), &level);
    }
}

#[test]
fn any_floor_comes_back_from_tiled() {
    for seed in 0..150 {
        assert_comes_back::<Quarantine>(file_table(), &any_floor(&mut Rng::new(seed)));
    }
}

#[test]
fn a_floor_that_tiled_has_saved_again_is_the_same() {
    let original = include_str!("../../../../../tests/cases/resaved/floor.ron");
    let level = read::<Quarantine>(file_table(), original, GameChoice::Usual).level;
    for saved in [
        include_str!("../../../../../tests/cases/resaved/floor.tmx"),
        include_str!("../../../../../tests/cases/resaved/floor.tmj"),
    ] {
        let back = read::<Quarantine>(file_table(), saved, GameChoice::Usual);
        assert_eq!((&back.level, back.notices.as_str()), (&level, ""));
    }
}

#[test]
fn a_rule_that_is_added_in_tiled_counts_in_a_map_of_version_1() {
    let old = Level { rules: Ruleset::default(), ..Quarantine::starter() };
    let map = exported::<Quarantine>(&old, Format::Tmx);
    assert!(map.contains(r#""ghostwright" value="1""#), "{map}");
    let edited =
        map.replacen("<properties>", r#"<properties><property name="Look" value="roof"/>"#, 1);
    let back = read::<Quarantine>(file_table(), &edited, GameChoice::Usual);
    assert_eq!(back.level, Level { look: Look::Roof, ..old });
}

#[test]
fn natural_classes_become_things() {
    let shambler = Thing::Infected(Breed::Shambler);
    for (class, expected) in [
        ("Player", Thing::Start),
        ("player_start", Thing::Start),
        ("SpawnPoint", Thing::Start),
        ("Exit Door", Thing::Exit),
        ("fire_exit", Thing::Exit),
        ("Door_Locked", Thing::Door),
        ("ZOMBIE", shambler.clone()),
        ("Zombies", shambler.clone()),
        ("enemy2", shambler.clone()),
        ("EnemySpawnPoint", shambler.clone()),
        ("spawn_enemy", shambler),
        ("ZombieBoss", Thing::Infected(Breed::Boss)),
        ("fast_zombie", Thing::Infected(Breed::Runner)),
        ("zombie spawner", Thing::Source),
        ("HealthPickup", Thing::Kit),
        ("First-aid kit", Thing::Kit),
        ("ammo_box", Thing::Ammunition),
        ("FireExtinguisher", Thing::Extinguisher),
        ("civilian", student("")),
        ("history_teacher", Thing::Survivor(Role::History, String::new())),
        ("Chair", Thing::Prop(Prop::Chair)),
    ] {
        assert_eq!(
            thing_at(&import(&map_with(&[point(class, 7, 3)])), 7, 3),
            Some(expected),
            "{class}"
        );
    }
}

#[test]
fn what_only_goes_with_a_thing_is_left_out_by_name() {
    let imported = import(&map_with(&[point("door_key", 5, 1), point("Coin", 6, 1)]));
    assert_eq!([thing_at(&imported, 5, 1), thing_at(&imported, 6, 1)], [None, None]);
    imported.assert_notice("Left out, as like none of the game's things: `Coin`, `door_key`");
}

#[test]
fn each_guess_has_a_notice_and_an_exact_name_has_none() {
    let objects =
        [point("Zombie", 1, 1), point("Zombie", 2, 1), point("mob", 3, 1), point("Exit", 1, 2)];
    let imported = import(&map_with(&objects));
    imported.assert_notice("The thing `shambler` was guessed for 3 objects: `Zombie` and `mob`");
    assert!(!imported.notices.contains("exit"), "{}", imported.notices);
}

#[test]
fn an_object_with_no_class_goes_by_its_name_or_else_its_layer() {
    let mut named = point("", 1, 1);
    named["name"] = "ammo 3".into();
    let layers = [tile_layer("walls", &ROOMS), object_layer("Zombies", &[named, point("", 2, 1)])];
    let imported = import(&tiled_map(&layers));
    assert_eq!(thing_at(&imported, 1, 1), Some(Thing::Ammunition));
    assert_eq!(thing_at(&imported, 2, 1), Some(Thing::Infected(Breed::Shambler)));
}

#[test]
fn a_shape_among_the_walls_is_no_thing_for_one_word_of_its_name() {
    let room = json!({"name": "boss room", "x": 16, "y": 16, "width": 16, "height": 16});
    let imported =
        import(&tiled_map(&[tile_layer("walls", &ROOMS), object_layer("Collisions", &[room])]));
    assert_eq!(imported.level.layout.room.rows().nth(1).unwrap(), "##..#...#");
}

#[test]
fn entities_of_ldtk_go_by_their_types_and_their_fields() {
    let entities = [
        entity("Player", 1, 1, &[]),
        entity("Item", 2, 1, &[("ItemType", "Health".into())]),
        entity("Enemy", 3, 1, &[("kind", "Brute".into()), ("loot", "Gold".into())]),
        entity("NPC", 1, 2, &[("Text", "Run!".into())]),
    ];
    let imported = import(&ldtk_project(&ROOMS, &["walls"], &entities));
    let things = [(1, 1), (2, 1), (3, 1), (1, 2)].map(|(x, y)| thing_at(&imported, x, y).unwrap());
    assert_eq!(things, [Thing::Start, Thing::Kit, Thing::Infected(Breed::Brute), student("Run!")]);
    imported.assert_notice("Left out, as no property of its thing: `loot`\n");
}

#[test]
fn named_values_of_ldtk_become_things_however_many_cells_have_them() {
    let rows = ["2".repeat(100), "1".repeat(100), "0".repeat(100)];
    let imported =
        import(&ldtk_project(&rows.each_ref().map(String::as_str), &["wall", "zombie"], &[]));
    let shamblers =
        imported.level.layout.cells_with(|thing| *thing == Thing::Infected(Breed::Shambler));
    assert_eq!(shamblers.count(), 100);
}

#[test]
fn a_map_of_walls_alone_gets_what_it_needs_to_be_played() {
    let imported =
        import(&tiled_map(&[tile_layer("walls", &["#######", "#.....#", "#.#...#", "#######"])]));
    assert_eq!(imported.level.check(), []);
    for missing in
        ["start, so one was placed at (3, 2)", "exit, so one was placed at (1, 2)", "extinguisher"]
    {
        imported.assert_notice(&format!("The map has no {missing}"));
    }
}

#[test]
fn a_map_from_elsewhere_has_the_rules_of_a_new_floor() {
    assert_eq!(import(&map_with(&[])).level.rules, Quarantine::starter().rules);
}

#[test]
fn every_survivor_must_be_rescued_unless_the_map_has_a_quota() {
    let imported = import_with_properties(json!({}));
    assert_eq!(imported.level.quota, 1);
    imported.assert_notice("The map has no `quota`, so its 1 survivor must be rescued");
    assert_eq!(import_with_properties(json!({"quota": 0})).level.quota, 0);
}

#[test]
fn properties_of_any_type_set_the_fields() {
    let level = import_with_properties(json!({"Menace": 3.0, "notes": 12, "look": " ROOF "})).level;
    assert_eq!((level.menace, &*level.notes, level.look), (3, "12", Look::Roof));
}

#[test]
fn an_odd_value_is_left_out_with_its_cause() {
    let imported = import_with_properties(json!({"menace": 12}));
    assert_eq!(imported.level.menace, 1);
    imported.assert_notice("`menace` was left out, as it is `12`: a menace of 12 is not from 1");
}

#[test]
fn a_value_cannot_run_on_into_another_field() {
    let imported = import_with_properties(json!({"quota": "0, menace: 5"}));
    assert_eq!((imported.level.quota, imported.level.menace), (1, 1));
    imported.assert_notice("The property `quota` was left out");
}

#[test]
fn unknown_properties_are_listed() {
    let imported = import_with_properties(json!({"music": "a.ogg", "room": "7", "two words": 1}));
    imported.assert_notice("Left out, as no property of a level: `music`, `room` and `two words`");
}

#[test]
fn a_door_opens_the_wall_that_it_is_in() {
    let imported = import(&map_with(&[point("door", 4, 2)]));
    assert_eq!(imported.level.layout.room.rows().nth(2).unwrap(), "#.......#");
    imported.assert_notice("The wall was opened for: door at (4, 2)");
}

#[test]
fn a_thing_in_a_wall_or_on_another_moves_to_a_cell_that_no_other_has() {
    let imported =
        import(&map_with(&[point("ammo", 0, 3), point("chair", 1, 3), point("boss", 1, 3)]));
    let things = [(1, 3), (1, 2), (2, 3)].map(|(x, y)| thing_at(&imported, x, y).unwrap());
    assert_eq!(things, [Thing::Prop(Prop::Chair), Thing::Ammunition, Thing::Infected(Breed::Boss)]);
    imported.assert_notice("to the nearest free cell: ammunition at (0, 3) and boss at (1, 3)");
}

#[test]
fn a_thing_outside_the_room_is_named() {
    import(&map_with(&[point("boss", -2, 40)]))
        .assert_notice("Left out, as outside the room: boss at (-2, 40)");
}

#[test]
fn only_the_first_start_is_kept() {
    let imported = import(&map_with(&[point("start", 7, 3), point("start", 1, 1)]));
    let starts: Vec<Cell> =
        imported.level.layout.cells_with(|thing| *thing == Thing::Start).collect();
    assert_eq!(starts, [Cell::new(7, 3)]);
    imported.assert_notice("Left out, as a level has one start: start at (1, 1)");
}

#[test]
fn things_past_the_limit_are_left_out_and_the_floor_can_be_played() {
    let row = ".".repeat(50);
    let crowd: Vec<Value> = (0..2100).map(|index| point("chair", index % 50, index / 50)).collect();
    let imported =
        import(&tiled_map(&[tile_layer("walls", &[row.as_str(); 50]), object_layer("a", &crowd)]));
    assert_eq!(imported.level.layout.things().len(), MAX_THINGS);
    assert_eq!(imported.level.check(), []);
    imported.assert_notice("Left out, as past the limit of 2,000 things: chair at (0, 40), chair at (1, 40) and 98 more");
    imported.assert_notice("That took the place of the chair at (49, 39)");
}
