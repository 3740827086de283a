//! Tiled's maps, read as levels.

use super::*;

#[test]
fn an_infinite_map_is_cropped_and_its_objects_move_with_it() {
    let moved = tmj(|map| {
        let data = map["layers"][0].as_object_mut().unwrap().remove("data").unwrap();
        let halves = data.as_array().unwrap().chunks(72).zip([-5, 1]);
        map["layers"][0]["chunks"] = halves
            .map(|(data, y)| json!({"x": -16, "y": y, "width": 12, "height": 6, "data": data}))
            .collect();
        map["infinite"] = json!(true);
        map["layers"][1]["offsetx"] = json!(-512);
        map["layers"][1]["offsety"] = json!(-160);
    });
    assert_eq!(read(moved), read(TMJ));
}

/// Returns a map whose actors take their classes from an object, a tile and a template.
fn map_with_classes() -> String {
    let objects = json!([
        {
            "class": "spawn", "x": 96, "y": 96, "width": 32, "height": 32, "rotation": 180,
            "properties": {"facing": "east"},
        },
        {"gid": 11u32 | 0xf000_0000, "x": 304, "y": 336, "width": 32, "height": 32},
        {
            "template": "kit/ghost.tx", "x": 200, "y": 70,
            "properties": [{"name": "facing", "value": "right"}],
        },
    ]);
    tmj(|map| {
        let tileset = json!({"firstgid": 10, "source": "sets/b.tsx"});
        map["tilesets"].as_array_mut().unwrap().push(tileset);
        map["layers"][1]["objects"] = objects;
    })
}

#[test]
fn a_class_may_come_from_the_object_its_tile_or_its_template() {
    let beside = [
        (
            "sets/b.tsx",
            r#"<tileset objectalignment="center"><tile id="1" class="Spawn"><properties><property name="Facing" value="UP"/></properties></tile></tileset>"#,
        ),
        (
            "kit/ghost.tx",
            r#"<template><object type="ghost"><properties><property name="script">right 3, fire, wait 2</property></properties></object></template>"#,
        ),
    ];
    let imported = read_with(map_with_classes().as_bytes(), &Choices::default(), &beside);
    assert_eq!(imported, Ok(Imported { level: read(TMJ).unwrap().level, notices: String::new() }));
}

#[test]
fn a_missing_tileset_gets_a_notice() {
    assert_notice(
        map_with_classes(),
        "A tileset was left out, with any types that it gives: sets/b.tsx is missing",
    );
}

#[test]
fn a_misspelt_property_gets_a_suggestion() {
    assert_notice(TMX.replace("\"script\"", "\"scirpt\""), "did you mean `script`?");
}

#[test]
fn an_object_with_a_name_in_place_of_a_type_gets_a_notice() {
    assert_notice(TMX.replace("type=\"ghost\"", "name=\"Ghost\""), "has that name but no type");
}

#[test]
fn a_drawn_line_becomes_the_ghost_s_script() {
    let points = json!([{"x": 0, "y": 0}, {"x": 96, "y": 0}, {"x": 96, "y": 64}]);
    let line = json!([{"type": "ghost", "x": 208, "y": 80, "polyline": points}]);
    let level = read(tmj(|map| map["layers"][1]["objects"] = line)).unwrap().level;
    assert_eq!(level.ghost, Some(Pose::new(6, 2, Direction::Right)));
    assert_eq!(&*level.script, "right 3\ndown 2\n");
}

#[test]
fn tiles_as_xml_elements_are_read_too() {
    let start = TMX.find("<data").unwrap();
    let end = TMX.find("</data>").unwrap();
    let tile = |cell: char| if cell == '1' { "<tile gid=\"1\"></tile>" } else { "<tile/>" };
    let tiles: String = TMX[start..end].chars().filter(char::is_ascii_digit).map(tile).collect();
    assert_eq!(read(format!("{}<data>{tiles}{}", &TMX[..start], &TMX[end..])), read(TMX));
}

/// Returns a map that has a layer of carpet under its layer of walls, which has the given name.
fn map_with_two_layers(name: &str) -> String {
    let carpet = json!({
        "type": "tilelayer", "name": "carpet", "width": 12, "height": 12, "data": vec![2; 144],
    });
    tmj(|map| {
        map["layers"][0]["name"] = json!(name);
        map["layers"].as_array_mut().unwrap().insert(0, carpet);
    })
}

/// Returns a map that has tile 1 on its walls and tile 2 on every other cell.
fn map_with_two_tiles() -> String {
    tmj(|map| {
        let tiles = map["layers"][0]["data"].as_array_mut().unwrap();
        for tile in tiles.iter_mut().filter(|tile| **tile == 0) {
            *tile = json!(2);
        }
    })
}

/// Reads a map's level, with one question answered.
fn read_choosing(map: &str, topic: Topic, answer: &str) -> Level {
    read_with(map.as_bytes(), &Choices::default().with(topic, answer), &[]).unwrap().level
}

#[test]
fn a_layer_that_is_named_for_walls_is_taken() {
    assert_eq!(read(map_with_two_layers("Collision")).unwrap().level, read(TMJ).unwrap().level);
}

#[test]
fn several_layers_are_a_choice() {
    assert_refused(
        map_with_two_layers("stone"),
        "it has 3 layers; choose with --layer: `carpet`, `stone`, `objects`",
    );
}

#[test]
fn a_layer_is_chosen_in_any_letter_case() {
    let chosen = read_choosing(&map_with_two_layers("stone"), Topic::Layer, "STONE");
    assert_eq!(chosen, read(TMJ).unwrap().level);
}

#[test]
fn several_tiles_are_a_choice() {
    assert_refused(map_with_two_tiles(), "choose with --wall: `tile:2`, `tile:1`");
}

#[test]
fn the_tile_for_walls_may_be_chosen() {
    let chosen = read_choosing(&map_with_two_tiles(), Topic::Wall, "1");
    assert_eq!(chosen, read(TMJ).unwrap().level);
}
