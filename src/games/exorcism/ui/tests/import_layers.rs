//! Choosing the layers of walls in the import dialog.

use std::fs;

use crate::app::tests::driver::Driver;

/// Drops a map of four cells in a row on the window. It has a tile layer with this name and two
/// kinds of tile, a tile layer `moss`, and a hidden object layer `crates`.
fn drop_map(first_layer: &str) -> Driver {
    let layer = |name: &str, data: &str| {
        format!(r#"<layer name="{name}" width="4" height="1"><data>{data}</data></layer>"#)
    };
    let crates = r#"<objectgroup name="crates" visible="0">
        <object x="24" y="0" width="8" height="8"/></objectgroup>"#;
    let layers = [&layer(first_layer, "1,2,0,0"), &layer("moss", "0,0,1,0"), crates].concat();
    let mut app = Driver::start();
    fs::write(app.path("a.tmx"), format!(r#"<map tilewidth="8" tileheight="8">{layers}</map>"#))
        .unwrap();
    app.drop_file("a.tmx");
    app
}

/// Waits for the question about layers, and for each of its pictures.
fn await_cards(app: &mut Driver) {
    app.await_text("Which layers hold the walls?");
    app.frames(2);
    app.await_that(|app| !app.paints_text("Reading…"));
}

/// Waits until the map is open, and returns its room.
fn imported_rows(app: &mut Driver) -> String {
    app.await_that(|app| app.shows("Tab a.tmx") && !app.shows("Which "));
    app.rows()
}

#[test]
fn an_object_layer_has_a_card_that_imports_it() {
    let mut app = drop_map("stone");
    await_cards(&mut app);
    app.click("Import crates (hidden)");
    assert_eq!(imported_rows(&mut app), "...#");
}

#[test]
fn ticked_layers_are_previewed_and_imported_together() {
    let mut app = drop_map("stone");
    await_cards(&mut app);
    app.click("stone");
    app.click("crates (hidden)");
    await_cards(&mut app);
    app.assert_shows("Import 2 layers together");
    app.click("Import");
    assert_eq!(imported_rows(&mut app), "##.#");
}

#[test]
fn enter_imports_nothing_until_a_layer_is_ticked() {
    let mut app = drop_map("stone");
    await_cards(&mut app);
    app.keys("Enter");
    app.assert_shows("Which layers hold the walls?");
}

#[test]
fn the_tiles_of_a_ticked_layer_may_be_chosen() {
    let mut app = drop_map("stone");
    await_cards(&mut app);
    app.click("stone");
    app.click("Choose tiles…");
    app.await_text("Which of these are walls?");
    app.frames(2);
    app.click("empty");
    app.click("tile:2");
    app.click("Import");
    assert_eq!(imported_rows(&mut app), ".#..");
}

#[test]
fn importing_again_offers_the_layers_that_a_guess_left_out() {
    let mut app = drop_map("walls");
    assert_eq!(imported_rows(&mut app), "##..");
    app.command("Import again");
    await_cards(&mut app);
    app.click("Import moss");
    app.await_that(|app| app.rows() != "##..");
    assert_eq!(app.rows(), "..#.");
}
