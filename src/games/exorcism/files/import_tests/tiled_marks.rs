//! The flags and shapes that mark a Tiled map's tiles and objects as walls, and odd properties.

use super::{tmx::*, *};
use crate::games::exorcism::rules::Placement;

/// A ring of tile 1 round some of tile 2.
const TWO_KINDS: &str = "11111 12..1 1..21 11111";
/// The collision shape of a whole tile.
const SHAPE: &str = r#"<objectgroup><object x="0" y="0" width="16" height="16"/></objectgroup>"#;
/// A wall round a room of 7 × 7 cells.
const LARGE_RING: &str = "####### #.....# #.....# #.....# #.....# #.....# #######";

/// Returns a map of [`TWO_KINDS`] in a layer of this name, whose tiles hold these elements.
fn map_of_two_kinds(layer: &str, first: &str, second: &str) -> String {
    let set = tileset(&format!(r#"<tile id="0">{first}</tile><tile id="1">{second}</tile>"#));
    map(&[&set, &tiles(layer, TWO_KINDS)])
}

#[test]
fn only_tiles_with_a_collision_shape_are_walls() {
    assert_room(case("tile-shapes.tmx"), RING);
}

#[test]
fn collision_shapes_may_be_in_a_tileset_s_own_file() {
    let map = map(&[r#"<tileset firstgid="1" source="set"/>"#, &tiles("a", TWO_KINDS)]);
    let shape = json!({"objects": [{"x": 2, "y": 2, "width": 9, "height": 9, "ellipse": true}]});
    let as_json = json!({"tiles": [{"id": 0, "objectgroup": shape}]}).to_string();
    for set in [tileset(&format!(r#"<tile id="0">{SHAPE}</tile>"#)), as_json] {
        let imported = read_with(map.as_bytes(), &Choices::default(), &[("set", &set)]);
        assert_eq!(rows(&imported.unwrap().level), RING, "{set}");
    }
}

#[test]
fn a_point_or_a_trigger_is_no_collision_shape() {
    let point = r#"<objectgroup><object x="8" y="8"><point/></object></objectgroup>"#;
    assert_room(map_of_two_kinds("a", SHAPE, point), RING);
    assert_room(map_of_two_kinds("a", SHAPE, &SHAPE.replace("x=", r#"type="trigger" x="#)), RING);
}

#[test]
fn a_false_flag_overrules_a_collision_shape() {
    assert_room(map_of_two_kinds("a", SHAPE, &(property("solid", "false") + SHAPE)), RING);
}

#[test]
fn a_tile_in_a_layer_of_walls_needs_no_collision_shape() {
    assert_room(map_of_two_kinds("walls", "", SHAPE), "##### ##..# #..## #####");
}

#[test]
fn one_true_flag_of_several_makes_a_wall() {
    assert_room(case("two-flags.tmx"), LARGE_RING);
}

#[test]
fn a_flag_may_be_a_number() {
    assert_room(case("int-flag.tmx"), LARGE_RING);
}

#[test]
fn a_flag_may_be_a_word_under_a_name_with_capitals() {
    assert_room(map_of_two_kinds("a", &property("isSolid", "Yes"), ""), RING);
}

#[test]
fn a_flag_may_mark_the_floor() {
    assert_room(map_of_two_kinds("a", "", &property("walkable", "true")), RING);
}

#[test]
fn a_flag_may_be_a_member_of_a_class() {
    let member = property("solid", "true");
    let class = format!(r#"<properties><property name="body">{member}</property></properties>"#);
    assert_room(map_of_two_kinds("a", &class, ""), RING);
}

#[test]
fn only_the_marked_objects_of_an_unmarked_layer_are_walls() {
    let flagged = square(2, 0, "").replace("/>", &format!(">{}</object>", property("solid", "1")));
    let things = [
        square(0, 0, r#"class="Wall""#),
        square(1, 0, r#"name="blocker""#),
        flagged,
        square(3, 0, r#"type="wall torch""#),
        square(4, 0, ""),
    ];
    let map = map(&[&tiles("ground", FULL), &objects("things", &things.concat())]);
    assert_room(&map, "###.. ..... ..... .....");
    assert_notice(map, "Left out: `wall torch`");
}

#[test]
fn a_layer_of_walls_keeps_its_doors_actors_texts_and_points_free() {
    let things = [
        square(0, 0, r#"type="tree""#),
        square(1, 0, r#"type="door""#),
        square(2, 0, r#"type="spawn""#),
        square(3, 0, "").replace("/>", "><text>Hello</text></object>"),
        r#"<object x="72" y="8"><point/></object>"#.into(),
    ];
    assert_room(map(&[&objects("Collision", &things.concat())]), "#.... ..... ..... .....");
}

#[test]
fn an_odd_facing_is_left_out_with_a_notice() {
    let imported = read(case("enum-int.tmx")).unwrap();
    assert_eq!(imported.level.spawns[0].at, Cell::new(3, 3));
    assert_says(&imported.notices, "The property `facing` was left out: it is `2`");
}

#[test]
fn an_odd_property_of_a_map_is_left_out_with_a_notice() {
    let plain = read(map(&[&tiles("a", RING)])).unwrap().level;
    for (name, value) in
        [("players", "2-4"), ("placement", "indoor"), ("pins", "7"), ("ghostwright", "true")]
    {
        let imported = read(map(&[&property(name, value), &tiles("a", RING)])).unwrap();
        assert_eq!(imported.level, plain, "{name}");
        assert_says(&imported.notices, &format!("`{name}` was left out: it is `{value}`"));
    }
}

#[test]
fn an_odd_seed_leaves_the_placement_random() {
    let properties = json!({"placement": "random", "seed": "lucky"});
    let imported = read(tmj(|map| map["properties"] = properties)).unwrap();
    assert_eq!(imported.level.placement, Placement::Random { seed: 1 });
    assert_says(&imported.notices, "`seed` was left out");
}

#[test]
fn an_unknown_property_is_mentioned() {
    let map = map(&[&property("music", "rain.ogg"), &tiles("a", RING)]);
    assert_notice(map, "Left out, as no property of a level: `music`");
}

#[test]
fn a_map_of_a_newer_version_is_refused() {
    let map = map(&[&property("ghostwright", "3"), &tiles("a", RING)]);
    assert_refused(map, "format version 3 is not known");
}

#[test]
fn a_number_with_a_word_for_walls_in_its_name_is_no_flag() {
    let map = map_of_two_kinds("a", &property("solid", "true"), &property("collision_layer", "2"));
    assert_room(map, RING);
}

#[test]
fn a_false_flag_overrules_a_tile_s_class() {
    let open = property("collides", "false");
    let set =
        tileset(&format!(r#"<tile id="0" type="wall"/><tile id="1" type="wall">{open}</tile>"#));
    assert_room(map(&[&set, &tiles("a", TWO_KINDS)]), RING);
}

#[test]
fn an_object_that_is_not_solid_is_left_out_for_that_reason() {
    for flag in [property("isSensor", "true"), property("collides", "false")] {
        let open = square(1, 0, "").replace("/>", &format!(">{flag}</object>"));
        let map = map(&[&objects("Collisions", &(square(0, 0, "") + &open))]);
        assert_room(&map, "#.... ..... ..... .....");
        assert_notice(map, "Left out, as marked not solid: 1 object");
    }
}
