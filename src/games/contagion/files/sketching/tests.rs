//! Tests of cities as Tiled's maps, and of other people's maps as cities.

use serde_json::{Value, json};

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
        contagion::rules::{Contagion, Food, Force, Level, Thing},
        file_table,
    },
    grid::Cell,
};

/// The buildings of most of the maps.
const BLOCK: [&str; 3] = ["##....", "......", "....##"];

fn any_city(rng: &mut Rng) -> Level {
    Level {
        name: any_text(rng).into(),
        notes: any_text(rng).into(),
        briefing: any_text(rng).into(),
        debriefing: any_text(rng).into(),
        growth: [(); 4].map(|()| 1 + rng.below(9999) as u32),
        head_start: any_of(&[0, 0, 1, Level::MAX_HEAD_START], rng),
        has_easy_prey: rng.below(3) == 0,
        has_solid_vehicles: rng.below(3) == 0,
        layout: any_layout(rng, |rng| any_of(&Thing::kinds(), rng)),
        pins: any_pins(rng),
    }
}

/// Reads a map as a city.
fn import(map: &Value) -> Imported<Level> {
    read::<Contagion>(file_table(), &map.to_string(), GameChoice::Named("contagion".into()))
}

fn rows(imported: &Imported<Level>) -> Vec<String> {
    imported.level.layout.room.rows().collect()
}

#[test]
fn the_vocabulary_has_each_kind_of_thing_once() {
    assert_vocabulary_fits::<Thing>();
}

#[test]
fn every_built_in_city_comes_back_from_tiled() {
    for level in built_in_levels::<Contagion>() {
        assert_comes_back::<Contagion>(file_table(), &level);
    }
}

#[test]
fn any_city_comes_back_from_tiled() {
    for seed in 0..150 {
        assert_comes_back::<Contagion>(file_table(), &any_city(&mut Rng::new(seed)));
    }
}

#[test]
fn a_city_that_tiled_has_saved_again_is_the_same() {
    let original = include_str!("../../../../../tests/cases/resaved/city.ron");
    let level = read::<Contagion>(file_table(), original, GameChoice::Usual).level;
    for saved in [
        include_str!("../../../../../tests/cases/resaved/city.tmx"),
        include_str!("../../../../../tests/cases/resaved/city.tmj"),
    ] {
        let back = read::<Contagion>(file_table(), saved, GameChoice::Usual);
        assert_eq!((&back.level, back.notices.as_str()), (&level, ""));
    }
}

#[test]
fn a_thing_that_is_put_on_another_in_tiled_moves_beside_it() {
    let level = Contagion::starter();
    let mut map: Value = serde_json::from_str(&exported::<Contagion>(&level, Format::Tmj)).unwrap();
    let objects = map["layers"][1]["objects"].as_array_mut().unwrap();
    objects.push(objects[0].clone());
    let imported = import(&map);
    assert_eq!(imported.level.layout.things().len(), level.layout.things().len() + 1);
    imported.assert_notice("to the nearest free cell");
}

#[test]
fn natural_classes_become_things() {
    for (class, expected) in [
        ("PlayerSpawn", Thing::Start),
        ("dog", Thing::Start),
        ("Civilian_03", Thing::Food(Food::Civilian)),
        ("pedestrians", Thing::Food(Food::Civilian)),
        ("car_red", Thing::Food(Food::Hatchback)),
        ("TrafficLight", Thing::Food(Food::TrafficLight)),
        ("stop sign", Thing::Food(Food::RoadSign)),
        ("road_sign", Thing::Food(Food::RoadSign)),
        ("PoliceCar", Thing::Entry(Force::Police)),
        ("enemy_spawn_point", Thing::Entry(Force::Police)),
        ("Entry for the students", Thing::Entry(Force::Students)),
        ("enemy soldier", Thing::Entry(Force::Army)),
    ] {
        let layers = [tile_layer("walls", &BLOCK), object_layer("Objects", &[point(class, 0, 2)])];
        let level = import(&tiled_map(&layers)).level;
        assert_eq!(level.layout.get(Cell::new(0, 2)), Some(&expected), "{class}");
    }
}

#[test]
fn a_map_of_walls_alone_gets_what_it_needs_to_be_played() {
    let imported = import(&tiled_map(&[tile_layer("walls", &BLOCK)]));
    let problems = imported.level.check();
    assert_eq!(problems.iter().map(|problem| problem.code).collect::<Vec<_>>(), ["no-food"]);
    imported.assert_notice("The map has no army entry, so one was placed at");
}

#[test]
fn a_yard_that_no_street_reaches_becomes_pavement() {
    let imported = import(&tiled_map(&[tile_layer("walls", &[".#....", "##...."])]));
    assert_eq!(rows(&imported), ["+#....", "##...."]);
    imported
        .assert_notice("Made pavement, as cut off from the streets: 1 cell, the first at (0, 0)");
}

#[test]
fn a_map_from_elsewhere_has_the_rules_of_a_new_city() {
    let rules = |level: Level| (level.head_start, level.has_easy_prey, level.has_solid_vehicles);
    let imported = import(&tiled_map(&[tile_layer("walls", &BLOCK)]));
    assert_eq!(rules(imported.level), rules(Contagion::starter()));
}

#[test]
fn growth_is_read_with_or_without_its_brackets() {
    for growth in [json!("1, 2,3, 4"), json!([1, 2, 3, 4])] {
        let mut map = tiled_map(&[tile_layer("walls", &BLOCK)]);
        map["properties"] = json!([{"name": "growth", "value": growth}]);
        assert_eq!(import(&map).level.growth, [1, 2, 3, 4]);
    }
}

#[test]
fn the_classes_of_tiles_give_the_buildings_and_the_ground() {
    let mut map = tiled_map(&[tile_layer("City", &["1234", "2222"])]);
    let classes = ["House", "road_corner", "Sidewalk", "grass2"];
    let tiles: Value =
        classes.iter().enumerate().map(|(id, class)| json!({"id": id, "type": class})).collect();
    map["tilesets"] = json!([{"firstgid": 1, "tiles": tiles}]);
    let imported = import(&map);
    assert_eq!(rows(&imported), ["#.+*", "...."]);
    imported.assert_notice("The ground `park` was guessed for `grass2`");
}

#[test]
fn the_names_of_layers_give_the_buildings_and_the_ground_with_the_upper_on_top() {
    let layers = [
        tile_layer("Grass", &["####", "####"]),
        tile_layer("Roads", &["....", "####"]),
        tile_layer("Pavements", &[".#..", "...."]),
        tile_layer("Buildings", &["#...", "...."]),
    ];
    assert_eq!(rows(&import(&tiled_map(&layers))), ["#+**", "...."]);
}

#[test]
fn shapes_give_the_buildings_and_the_ground() {
    let shape =
        |class: &str, x: i32| json!({"type": class, "x": x, "y": 16, "width": 32, "height": 16});
    let layers = [
        tile_layer("walls", &BLOCK),
        object_layer("Objects", &[shape("park", 0), shape("building", 64)]),
    ];
    assert_eq!(rows(&import(&tiled_map(&layers))), ["##....", "**..##", "....##"]);
}

#[test]
fn the_values_and_entities_of_ldtk_give_the_buildings_and_the_ground() {
    let entities = [entity("Garden", 0, 1, &[]), entity("House", 1, 1, &[])];
    let project = ldtk_project(&["1230", "0000"], &["building", "sidewalk", "park"], &entities);
    assert_eq!(rows(&import(&project)), ["#+*.", "*#.."]);
}
