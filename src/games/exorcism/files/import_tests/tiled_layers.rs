//! Which layers of a Tiled map are its walls: guessed, chosen and hidden.

use super::{tmx::*, *};

/// A wall on the second cell of the second row.
const PILLAR: &str = "..... .#... ..... .....";
/// [`RING`] and [`PILLAR`] together.
const BOTH: &str = "##### ##..# #...# #####";
/// A floor that leaves the edge of the room empty.
const INSIDE: &str = "..... .###. .###. .....";

/// Returns rectangles with no type that make a [`RING`].
fn fence() -> String {
    let bar = |[x, y, width, height]: [i32; 4]| {
        format!(r#"<object x="{x}" y="{y}" width="{width}" height="{height}"/>"#)
    };
    [[0, 0, 80, 16], [0, 48, 80, 16], [0, 0, 16, 64], [64, 0, 16, 64]].map(bar).concat()
}

#[test]
fn collision_rectangles_over_a_ground_are_the_walls() {
    assert_room(case("collision-rectangles.tmx"), "##### ..... ..#.. ..#..");
}

#[test]
fn tiles_inside_blockers_are_the_floor() {
    assert_room(case("blocker-objects.tmx"), RING);
}

#[test]
fn collision_objects_join_a_layer_of_walls() {
    let room = "####### #.....# #.....# #..#..# #.....# #.....# #######";
    assert_room(case("walls-and-objects.tmx"), room);
}

#[test]
fn an_empty_compressed_layer_is_not_damaged() {
    let room = "####### #.....# #.....# #.....# #.....# #.....# #######";
    assert_room(case("infinite-empty-zlib.tmx"), room);
}

#[test]
fn collision_objects_join_unnamed_tiles_that_outline_a_room() {
    assert_room(map(&[&tiles("a", RING), &objects("Collision", &square(1, 1, ""))]), BOTH);
}

#[test]
fn collision_objects_stand_alone_among_several_unmarked_layers() {
    let collision = objects("Collision", &square(1, 1, ""));
    assert_room(map(&[&tiles("a", FULL), &tiles("b", RING), &collision]), PILLAR);
}

#[test]
fn a_map_needs_no_tile_layer() {
    assert_room(map(&[&objects("a", &fence())]), RING);
}

#[test]
fn a_solid_object_beside_unclear_tiles_is_a_choice() {
    let platform = tiles("a", "..... ..... ..... #####");
    let things = objects("b", &square(1, 1, r#"type="solid""#));
    assert_refused(map(&[&platform, &things]), "choose with --layer: `a`, `b`");
}

#[test]
fn unmarked_shapes_round_the_only_tiles_are_a_choice() {
    assert_refused(map(&[&tiles("a", INSIDE), &objects("b", &fence())]), "--layer: `a`, `b`");
}

#[test]
fn an_unmarked_shape_over_the_only_tiles_is_left_out_and_mentioned() {
    let camera = objects("b", r#"<object x="0" y="0" width="80" height="64"/>"#);
    let map = map(&[&tiles("a", PILLAR), &camera]);
    assert_room(&map, PILLAR);
    assert_notice(map, "Left out, as of no type: 1 object in `b`");
}

#[test]
fn every_layer_that_is_named_for_walls_counts() {
    let map = map(&[&tiles("Walls", RING), &tiles("moss", FULL), &tiles("obstacles", PILLAR)]);
    assert_room(&map, BOTH);
    assert_notice(&map, "The walls are the layers `Walls` and `obstacles`");
    assert_notice(&map, "Left out of the walls: the layer `moss`");
}

#[test]
fn a_layer_of_what_goes_with_walls_does_not_count() {
    assert_room(map(&[&tiles("walls", RING), &tiles("wall shadows", PILLAR)]), RING);
}

#[test]
fn a_layer_may_be_marked_by_its_class() {
    let marked = with(r#"class="Solid""#, &tiles("b", RING));
    assert_room(map(&[&tiles("a", FULL), &marked]), RING);
}

#[test]
fn a_layer_may_be_marked_by_a_flag() {
    let marked = tiles("b", RING).replace("<data", &(property("collides", "true") + "<data"));
    assert_room(map(&[&tiles("a", FULL), &marked]), RING);
}

#[test]
fn the_marked_tiles_of_every_layer_count() {
    let set = tileset(r#"<tile id="1" type="wall"/>"#);
    let below = tiles("a", "22222 21112 21112 22222");
    assert_room(map(&[&set, &below, &tiles("b", "..... .23.. ..... .....")]), BOTH);
}

#[test]
fn marked_tiles_join_a_layer_of_walls() {
    let set = tileset(&format!(r#"<tile id="1">{}</tile>"#, property("collides", "true")));
    let map = map(&[&set, &tiles("walls", RING), &tiles("props", "..... .23.. ..... .....")]);
    assert_room(&map, BOTH);
    assert_notice(map, "The walls are the layers `walls` and `props`");
}

#[test]
fn marked_tiles_beside_a_chosen_layer_are_mentioned() {
    let set = tileset(r#"<tile id="0" type="wall"/>"#);
    let map = map(&[&set, &tiles("walls", RING), &tiles("b", PILLAR)]);
    let imported = read_layers(&map, &["walls"]).unwrap();
    assert_eq!(rows(&imported.level), RING);
    assert_says(&imported.notices, "Left out, though marked as holding walls: the layer `b`");
}

/// Returns a layer of tiles that has `collides = false`.
fn not_colliding(layer: &str) -> String {
    layer.replace("<data", &(property("collides", "false") + "<data"))
}

#[test]
fn a_layer_s_false_flag_beats_its_name_and_its_class() {
    for top in [tiles("Walls top", PILLAR), with(r#"class="Wall""#, &tiles("a", PILLAR))] {
        assert_room(map(&[&tiles("Collision", RING), &not_colliding(&top)]), RING);
    }
}

#[test]
fn an_only_layer_that_is_named_walkable_is_the_floor() {
    for name in ["Walkable", "passable tiles"] {
        let map = map(&[&tiles(name, INSIDE)]);
        assert_room(&map, RING);
        assert_notice(map, "the empty cells were read as walls");
    }
}

#[test]
fn walkable_tiles_amid_empty_cells_are_the_floor() {
    let set = tileset(&format!(r#"<tile id="0">{}</tile>"#, property("walkable", "true")));
    assert_room(map(&[&set, &tiles("a", INSIDE)]), RING);
}

#[test]
fn an_only_layer_that_may_be_the_floor_is_a_choice() {
    let names = ["Path", "Background", "Grass", "NoCollision", "nonsolid", "Ground layer"];
    let named = names.map(|name| tiles(name, INSIDE));
    for layer in named.into_iter().chain([not_colliding(&tiles("a", INSIDE))]) {
        assert_refused(map(&[&layer]), "choose with --wall: `empty`, `tile:1`");
    }
}

#[test]
fn a_chosen_background_holds_the_walls() {
    assert_eq!(rows_of_layers(&map(&[&tiles("Background", RING)]), &["background"]), RING);
}

#[test]
fn a_picture_layer_is_mentioned() {
    let map = map(&[&tiles("a", RING), r#"<imagelayer name="sky"/>"#]);
    assert_notice(map, "Left out, as only pictures: the layer `sky`");
}

#[test]
fn a_list_chooses_tiles_and_objects_together() {
    let map = map(&[&objects("c", &square(1, 1, "")), &tiles("a", FULL), &tiles("b", RING)]);
    for answers in [&["b,c"][..], &["C, b"], &["b", "c"], &["2,3"]] {
        assert_eq!(rows_of_layers(&map, answers), BOTH, "{answers:?}");
    }
}

#[test]
fn a_chosen_layer_is_taken_alone() {
    let map = map(&[&tiles("walls", RING), &objects("Collision", &square(1, 1, ""))]);
    assert_eq!(rows_of_layers(&map, &["walls"]), RING);
    assert_eq!(rows_of_layers(&map, &["collision"]), PILLAR);
}

#[test]
fn a_name_with_a_comma_is_one_layer() {
    let map =
        map(&[&tiles("a", FULL), &tiles("b", FULL), &tiles("a,b", RING), &tiles("c", PILLAR)]);
    assert_eq!(rows_of_layers(&map, &["a,b"]), RING);
    assert_eq!(rows_of_layers(&map, &["a,b", "c"]), BOTH);
}

#[test]
fn an_unknown_name_in_a_list_is_refused() {
    let refusal = read_layers(&map(&[&tiles("a", RING)]), &["a,z"]).unwrap_err();
    assert_says(&refusal, "no one layer is named `z`");
}

#[test]
fn a_group_s_name_chooses_its_visible_layers() {
    let members = [tiles("a", RING), tiles("b", PILLAR), hidden(&tiles("c", FULL))].concat();
    let map = map(&[&format!(r#"<group name="Stone">{members}</group>"#)]);
    assert_eq!(rows_of_layers(&map, &["stone"]), BOTH);
}

#[test]
fn a_tile_layer_keeps_a_name_that_an_object_layer_shares() {
    let group = format!(r#"<group name="g">{}</group>"#, tiles("a", RING));
    let map = map(&[&objects("a", &square(1, 1, "")), &group, &tiles("b", FULL)]);
    assert_refused(&map, "--layer: `g/a`, `b`, `a (3)`");
    assert_eq!(rows_of_layers(&map, &["a"]), RING);
    assert_eq!(rows_of_layers(&map, &["a (3)"]), PILLAR);
}

#[test]
fn each_layer_of_tiles_is_moved_by_its_offset() {
    let moved = with(r#"offsetx="32" offsety="16""#, &tiles("b", "#...# ..... ..... ....."));
    let imported = read_layers(&map(&[&moved, &tiles("a", PILLAR)]), &["a,b"]).unwrap();
    assert_eq!(rows(&imported.level), "..... .##.. ..... .....");
    assert_says(&imported.notices, "Left out, as on no cell of the room: 1 wall tile");
}

#[test]
fn one_question_covers_the_tiles_of_all_the_layers() {
    let map =
        map(&[&tiles("a", "22222 21112 21112 22222"), &tiles("b", "..... .3... ..... .....")]);
    let refusal = read_layers(&map, &["a,b"]).unwrap_err();
    assert_says(&refusal, "--wall: `tile:2`, `tile:1`, `empty`, `tile:3`");
    for (walls, room) in [("2,3", BOTH), ("3", PILLAR)] {
        let choices = Choices::default().with(Topic::Layer, "a,b").with(Topic::Wall, walls);
        assert_eq!(rows(&read_with(map.as_bytes(), &choices, &[]).unwrap().level), room);
    }
}

#[test]
fn a_hidden_layer_is_left_out_and_mentioned() {
    let map = map(&[&tiles("a", RING), &hidden(&tiles("walls", PILLAR))]);
    assert_room(&map, RING);
    assert_notice(map, "Left out, as hidden: the layer `walls`");
}

#[test]
fn a_hidden_group_hides_its_layers() {
    let collision = objects("Collision", &square(1, 1, ""));
    let group = hidden(&format!(r#"<group name="g">{collision}</group>"#));
    assert_room(map(&[&tiles("walls", RING), &group]), RING);
}

#[test]
fn a_layer_is_hidden_in_json_too() {
    let map = tmj(|map| map["layers"][1]["visible"] = json!(false));
    assert_notice(map, "The file has no ghost");
}

#[test]
fn a_floor_is_not_taken_for_want_of_a_hidden_layer_of_walls() {
    let map = map(&[&tiles("a", INSIDE), &hidden(&tiles("Collision", RING))]);
    assert_refused(map, "choose with --layer: `a`, `Collision (hidden)`");
}

#[test]
fn a_hidden_layer_counts_if_it_is_chosen() {
    let map = map(&[&tiles("a", FULL), &hidden(&objects("b", &fence()))]);
    assert_eq!(rows_of_layers(&map, &["b"]), RING);
    assert_eq!(rows_of_layers(&map, &["b (hidden)"]), RING);
}

#[test]
fn a_hidden_object_is_left_out_and_mentioned() {
    let shapes = square(1, 1, "") + &hidden(&square(2, 2, ""));
    let map = map(&[&objects("walls", &shapes)]);
    assert_room(&map, PILLAR);
    assert_notice(map, "Left out, as hidden: 1 object");
}

#[test]
fn a_layer_whose_objects_are_all_hidden_may_be_chosen() {
    let map = map(&[&tiles("a", FULL), &objects("walls", &hidden(&square(1, 1, "")))]);
    assert_refused(&map, "`walls (hidden)`");
    assert_eq!(rows_of_layers(&map, &["walls"]), PILLAR);
}

#[test]
fn the_actors_of_a_hidden_layer_count_only_if_it_is_chosen() {
    let map = String::from_utf8(case("hidden-actors.tmx")).unwrap();
    let ghost = |answers| read_layers(&map, answers).unwrap().level.ghost.unwrap().at;
    assert_eq!(ghost(&[]), Cell::new(5, 5));
    assert_eq!(ghost(&["walls,actors8"]), Cell::new(1, 1));
}

#[test]
fn the_actor_tiles_of_a_hidden_layer_do_not_count() {
    let set = tileset(r#"<tile id="1" type="spawn"/>"#);
    let old = hidden(&tiles("a", "..... .2... ..... ....."));
    let map = map(&[&set, &tiles("walls", RING), &old, &tiles("b", "..... ..... ...2. .....")]);
    let spawns = read(map).unwrap().level.spawns;
    assert_eq!(spawns.iter().map(|spawn| spawn.at).collect::<Vec<_>>(), [Cell::new(3, 2)]);
}
