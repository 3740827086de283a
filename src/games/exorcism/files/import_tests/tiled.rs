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
    let map = tmj(|map| {
        map["tilesets"]
            .as_array_mut()
            .unwrap()
            .push(json!({"firstgid": 10, "source": "sets/b.tsx"}));
        map["layers"][1]["objects"] = json!([
            {"class": "spawn", "x": 96, "y": 96, "width": 32, "height": 32, "rotation": 180, "properties": {"facing": "east"}},
            {"gid": 11u32 | 0xf000_0000, "x": 304, "y": 336, "width": 32, "height": 32},
            {"template": "kit/ghost.tx", "x": 200, "y": 70, "properties": [{"name": "facing", "value": "right"}]},
        ]);
    });
    assert_eq!(read_with(map.as_bytes(), &Choices::default(), &beside), read(TMJ));
    assert!(
        read(&map).unwrap().1.contains(
            "A tileset was left out, with any types that it gives: sets/b.tsx is missing"
        )
    );
}

#[test]
fn a_drawn_line_becomes_the_ghost_s_script() {
    let line = json!([{"type": "ghost", "x": 208, "y": 80, "polyline": [{"x": 0, "y": 0}, {"x": 96, "y": 0}, {"x": 96, "y": 64}]}]);
    let (level, _) = read(tmj(|map| map["layers"][1]["objects"] = line)).unwrap();
    assert_eq!(
        (level.ghost, &*level.script),
        (Some(Pose::new(6, 2, Direction::Right)), "right 3\ndown 2\n")
    );
}

#[test]
fn tiles_as_xml_elements_are_read_too() {
    let (start, end) = (TMX.find("<data").unwrap(), TMX.find("</data>").unwrap());
    let tile = |cell: char| ["<tile/>", "<tile gid=\"1\"></tile>"][usize::from(cell == '1')];
    let tiles: String = TMX[start..end].chars().filter(char::is_ascii_digit).map(tile).collect();
    assert_eq!(read(format!("{}<data>{tiles}{}", &TMX[..start], &TMX[end..])), read(TMX));
}

#[test]
fn several_layers_or_tiles_are_a_choice_unless_one_says_wall() {
    let layered = |name: &str| {
        tmj(|map| {
            let floor = json!({"type": "tilelayer", "name": "carpet", "width": 12, "height": 12, "data": vec![2; 144]});
            map["layers"][0]["name"] = json!(name);
            map["layers"].as_array_mut().unwrap().insert(0, floor);
        })
    };
    let expected = read(TMJ).unwrap().0;
    assert_eq!(read(layered("Collision")).unwrap().0, expected);
    assert_refused(layered("stone"), "it has 2 layers; choose with --layer: `carpet`, `stone`");
    let chosen = |text: &str, topic, answer| {
        read_with(text.as_bytes(), &Choices::default().with(topic, answer), &[]).unwrap().0
    };
    assert_eq!(chosen(&layered("stone"), Topic::Layer, "STONE"), expected);
    let full = tmj(|map| {
        let tiles = map["layers"][0]["data"].as_array_mut().unwrap();
        for tile in tiles.iter_mut().filter(|tile| **tile == 0) {
            *tile = json!(2);
        }
    });
    assert_refused(&full, "choose with --wall: `tile:2`, `tile:1`");
    assert_eq!(chosen(&full, Topic::Wall, "1"), expected);
}
