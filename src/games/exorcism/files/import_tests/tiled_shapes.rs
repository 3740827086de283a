//! The cells that a Tiled map's wall objects take.

use super::{tmx::*, *};

/// Returns a map whose only layer is one of walls, with these objects.
fn walls(shapes: &str) -> String {
    map(&[&objects("walls", shapes)])
}

/// Returns a map made isometric, with tiles of 32 × 16 pixels.
fn isometric(map: &str) -> String {
    with(r#"orientation="isometric""#, &map.replacen(r#"tilewidth="16""#, r#"tilewidth="32""#, 1))
}

#[test]
fn a_rectangle_off_the_grid_is_rounded_with_a_notice() {
    let map = walls(r#"<object x="13" y="18" width="37" height="27"/>"#);
    assert_room(&map, "..... .##.. .##.. .....");
    assert_notice(map, "Rounded to whole cells: 1 wall shape");
}

#[test]
fn a_rectangle_on_the_grid_needs_no_notice() {
    let notices = read(walls(&square(1, 1, ""))).unwrap().notices;
    assert!(!notices.contains("wall shape"), "{notices}");
}

#[test]
fn a_thin_rectangle_does_not_vanish() {
    let map = walls(r#"<object x="15" y="17" width="50" height="3"/>"#);
    assert_room(map, "..... .###. ..... .....");
}

#[test]
fn a_tiny_shape_takes_its_cell() {
    for outline in ["", "<ellipse/>", r#"<polygon points="0,0 3,0 0,3"/>"#] {
        let map =
            walls(&format!(r#"<object x="17" y="33" width="3" height="3">{outline}</object>"#));
        assert_room(map, "..... ..... .#... .....");
    }
}

#[test]
fn a_rectangle_turns_about_its_position() {
    let map = walls(r#"<object x="32" y="16" width="48" height="16" rotation="90"/>"#);
    assert_room(map, "..... .#... .#... .#...");
}

#[test]
fn an_ellipse_leaves_its_corners_free() {
    let map = walls(r#"<object x="0" y="0" width="80" height="64"><ellipse/></object>"#);
    assert_room(map, ".###. ##### ##### .###.");
}

#[test]
fn a_polygon_is_filled() {
    let outline = r#"<polygon points="0,0 64,0 64,48 48,48 48,16 16,16 16,48 0,48"/>"#;
    assert_room(
        walls(&format!(r#"<object x="16" y="0">{outline}</object>"#)),
        ".#### .#..# .#..# .....",
    );
}

#[test]
fn a_thin_polygon_does_not_leak() {
    let outline = r#"<polygon points="0,0 80,0 80,3 12,3 12,64 0,64"/>"#;
    assert_room(walls(&format!("<object>{outline}</object>")), "##### #.... #.... #....");
}

#[test]
fn a_polyline_takes_the_cells_that_it_runs_through() {
    let line = r#"<object x="8" y="8"><polyline points="0,0 32,0 64,48"/></object>"#;
    assert_room(walls(line), "###.. ..##. ...## ....#");
}

#[test]
fn a_polyline_round_the_map_s_edge_is_a_ring() {
    assert_room(walls(r#"<object><polyline points="0,0 80,0 80,64 0,64 0,0"/></object>"#), RING);
}

#[test]
fn a_shape_outside_the_room_is_mentioned() {
    for x in ["-16", "1e300"] {
        let map = walls(&format!(r#"<object x="{x}" y="0" width="16" height="16"/>"#));
        assert_notice(map, "Left out, as on no cell of the room: 1 wall shape");
    }
}

#[test]
fn the_offsets_of_a_layer_and_its_group_move_its_shapes() {
    let layer = with(r#"offsetx="16""#, &objects("walls", &square(0, 0, "")));
    let group = format!(r#"<group name="g" offsetx="16" offsety="32">{layer}</group>"#);
    assert_room(map(&[&tiles("ground", FULL), &group]), "..... ..... ..#.. .....");
}

#[test]
fn a_template_gives_a_wall_its_class_and_its_shape() {
    let template =
        r#"<template><object type="wall" width="80" height="64"><ellipse/></object></template>"#;
    let map = map(&[&tiles("ground", FULL), &objects("a", r#"<object template="t.tx"/>"#)]);
    let imported = read_with(map.as_bytes(), &Choices::default(), &[("t.tx", template)]);
    assert_eq!(rows(&imported.unwrap().level), ".###. ##### ##### .###.");
}

#[test]
fn a_tile_object_lies_by_its_tileset_s_alignment() {
    let object = objects("walls", r#"<object gid="1" x="32" y="32" width="32" height="32"/>"#);
    for (alignment, room) in [
        ("unspecified", "..##. ..##. ..... ....."),
        ("topright", "..... ..... ##... ##..."),
        ("center", "..... .##.. .##.. ....."),
    ] {
        let set = with(&format!(r#"objectalignment="{alignment}""#), &tileset(""));
        assert_room(map(&[&set, &object]), room);
    }
}

#[test]
fn a_tile_object_with_no_size_has_its_picture_s() {
    let set = tileset(r#"<tile id="0"><image width="48" height="16"/></tile>"#);
    let map = map(&[&set, &objects("walls", r#"<object gid="1" x="0" y="16"/>"#)]);
    assert_room(map, "###.. ..... ..... .....");
}

#[test]
fn a_tile_object_takes_its_collision_shape_scaled_and_flipped() {
    let trunk = r#"<objectgroup><object x="0" y="12" width="4" height="4"/></objectgroup>"#;
    let set = tileset(&format!(r#"<tile id="0">{trunk}</tile>"#));
    for (gid, room) in
        [(1, "..... ..... ..... #...."), (0x8000_0001_u32, "..... ..... ..... ...#.")]
    {
        let tree = format!(r#"<object gid="{gid}" x="0" y="64" width="64" height="64"/>"#);
        assert_room(map(&[&set, &objects("trees", &tree)]), room);
    }
}

#[test]
fn an_isometric_rectangle_is_measured_in_the_height_of_a_tile() {
    let map = walls(r#"<object x="16" y="32" width="32" height="16"/>"#);
    assert_room(isometric(&map), "..... ..... .##.. .....");
}

#[test]
fn an_isometric_tile_object_takes_the_ground_that_it_stands_on() {
    let map = walls(r#"<object gid="1" x="48" y="32" width="32" height="64"/>"#);
    assert_room(isometric(&map), "..... ..#.. ..... .....");
}

#[test]
fn an_isometric_layer_s_offset_is_in_screen_pixels() {
    assert_eq!(read(case("iso-layer-offset.tmx")).unwrap().level.spawns[0].at, Cell::new(4, 2));
}

#[test]
fn an_infinite_map_is_cropped_to_its_tiles_and_its_shapes() {
    let chunk = json!({"x": -2, "y": -1, "width": 2, "height": 1, "data": [1, 0]});
    let corners =
        json!([{"x": 0, "y": 0}, {"x": 32, "y": 0}, {"x": 32, "y": 16}, {"x": 0, "y": 16}]);
    let layers = json!([
        {"type": "tilelayer", "name": "walls", "chunks": [chunk]},
        {"type": "objectgroup", "name": "solid", "objects": [{"x": 0, "y": 0, "polygon": corners}]},
    ]);
    let map = json!({"infinite": true, "tilewidth": 16, "tileheight": 16, "layers": layers});
    assert_room(map.to_string(), "#... ..##");
}
