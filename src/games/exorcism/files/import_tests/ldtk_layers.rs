//! Which layers of an LDtk level are its walls.

use super::{
    tmx::{assert_room, case, rows_of_layers},
    *,
};

/// Returns an IntGrid layer of 2 × 2 cells of 16 pixels.
fn int_grid(name: &str, values: [u8; 4]) -> Value {
    json!({
        "__identifier": name, "__type": "IntGrid", "__cWid": 2, "__cHei": 2, "__gridSize": 16,
        "intGridCsv": values,
    })
}

/// Returns a layer whose one entity covers the bottom row, and has these fields too.
fn entities(mut entity: Value) -> Value {
    entity["px"] = json!([0, 16]);
    entity["width"] = json!(32);
    entity["height"] = json!(16);
    json!({
        "__identifier": "Things", "__type": "Entities", "__cWid": 2, "__cHei": 2, "__gridSize": 16,
        "entityInstances": [entity],
    })
}

/// Returns a layer that is hidden.
fn hidden(mut layer: Value) -> Value {
    layer["visible"] = json!(false);
    layer
}

/// Returns a level of some layers.
fn level(layers: &[Value]) -> String {
    json!({"identifier": "Hall", "layerInstances": layers}).to_string()
}

#[test]
fn an_old_project_s_list_of_cells_is_read() {
    assert_room(case("old.ldtk"), "### ... ..#");
}

#[test]
fn an_old_project_s_cell_outside_its_layer_is_refused() {
    let old = String::from_utf8(case("old.ldtk")).unwrap();
    assert_refused(old.replace(r#""coordId": 8"#, r#""coordId": 9"#), "outside its 3 × 3 cells");
}

#[test]
fn an_only_layer_of_floor_is_not_taken_for_walls() {
    assert_room(level(&[int_grid("Walkable", [1, 1, 1, 0])]), ".. .#");
    assert_refused(level(&[int_grid("Floor", [1, 1, 1, 0])]), "choose with --wall");
}

#[test]
fn several_layers_may_be_chosen() {
    let level = level(&[int_grid("A", [1, 0, 0, 0]), int_grid("B", [0, 0, 0, 1])]);
    assert_eq!(rows_of_layers(&level, &["a,b"]), "#. .#");
}

#[test]
fn the_room_has_the_cells_of_the_finest_layer() {
    let mut fine = int_grid("Obstacles", [0; 4]);
    fine["__gridSize"] = json!(8);
    fine["__cWid"] = json!(4);
    fine["__cHei"] = json!(4);
    fine["intGridCsv"] = (0..16).map(|index| u8::from(index == 15)).collect();
    assert_room(level(&[int_grid("Walls", [1, 0, 0, 0]), fine]), "##.. ##.. .... ...#");
}

#[test]
fn an_entity_is_a_wall_by_its_type_a_tag_or_a_field() {
    let field = json!({"__identifier": "isSolid", "__value": true});
    for entity in [
        json!({"__identifier": "Wall"}),
        json!({"__identifier": "Crate", "__tags": ["solid"]}),
        json!({"__identifier": "Crate", "fieldInstances": [field]}),
    ] {
        assert_room(level(&[entities(entity), int_grid("A", [1, 0, 0, 0])]), "#. ##");
    }
}

#[test]
fn a_layer_of_other_entities_may_be_chosen() {
    let level = level(&[entities(json!({"__identifier": "Crate"})), int_grid("A", [1, 0, 0, 0])]);
    assert_room(&level, "#. ..");
    assert_eq!(rows_of_layers(&level, &["things"]), ".. ##");
}

#[test]
fn a_hidden_layer_gives_no_walls() {
    let level = level(&[int_grid("Walls", [1, 0, 0, 0]), hidden(int_grid("Solid", [0, 0, 0, 1]))]);
    assert_room(&level, "#. ..");
    assert_notice(level, "Left out, as hidden: the layer `Solid`");
}

#[test]
fn a_hidden_layer_gives_no_actors() {
    let ghost = hidden(entities(json!({"__identifier": "Ghost"})));
    assert_notice(level(&[ghost, int_grid("A", [1, 0, 0, 0])]), "The file has no ghost");
}

#[test]
fn a_layer_of_tiles_is_mentioned() {
    let tiles = json!({"__identifier": "Moss", "__type": "Tiles", "gridTiles": [{"t": 1}]});
    assert_notice(level(&[tiles, int_grid("A", [1, 0, 0, 0])]), "only pictures: the layer `Moss`");
}
