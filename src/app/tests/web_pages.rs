//! Exporting and previewing web pages, for every game and for packs.

use std::fs;

use super::driver::Driver;
use crate::{
    app::{
        built_in_packs::BuiltInPack,
        catalogue::{self, listings},
        library,
    },
    formats::web_page::Bundle,
};

/// Starts the program with `a.pack` open, which lists some levels. `a.ron` is a sound one.
fn with_pack(levels: &str) -> Driver {
    let mut app = Driver::start();
    fs::write(app.path("a.ron"), (catalogue::first().blank)().level_text()).unwrap();
    let pack = format!("(version: 1, name: \"Night\", levels: [{levels}])");
    fs::write(app.path("a.pack"), pack).unwrap();
    app.drop_file("a.pack");
    app
}

/// Gives the active tab's level or pack another name, and does not save it.
fn rename(app: &mut Driver, name: &str) {
    app.keys("F2 Ctrl+A");
    app.answer(name);
}

/// Returns the names of a bundle's levels.
fn level_names(bundle: &Bundle) -> Vec<String> {
    let name = |text: &String| library::open_text(text).unwrap().level_name().to_owned();
    bundle.levels.iter().map(name).collect()
}

#[test]
fn the_menu_exports_a_level_of_each_game_under_the_key_that_the_editor_knows_it_by() {
    for game in listings() {
        let mut app = Driver::start();
        app.command(&format!("New level of {}", game.info.title));
        let (_, bundle) = app.exported_page();
        app.assert_shows("Exported ");
        let in_page = library::open_text(&bundle.levels[0]).unwrap();
        assert_eq!(in_page.level_key(), app.harness.state().tab().level_key(), "{}", game.info.id);
    }
}

#[test]
fn a_pack_is_exported_with_its_own_unsaved_edits_and_those_of_its_levels() {
    let mut app = with_pack(r#""a.ron""#);
    rename(&mut app, "Dawn");
    app.pick_file("Ctrl+O", "a.ron");
    rename(&mut app, "Not yet saved");
    app.click_containing("Tab a.pack");
    let (_, bundle) = app.exported_page();
    assert_eq!(bundle.pack.name, "Dawn");
    assert_eq!(level_names(&bundle), ["Not yet saved"]);
}

#[test]
fn a_page_holds_no_path_of_a_pack_or_its_levels() {
    let mut app = with_pack(r#""private-diary.ron""#);
    fs::rename(app.path("a.ron"), app.path("private-diary.ron")).unwrap();
    let (html, bundle) = app.exported_page();
    let folder = app.folder.path().file_name().unwrap().to_str().unwrap();
    for text in [html, bundle.pack.to_ron(), bundle.levels.concat()] {
        assert!(!text.contains("private-diary"));
        assert!(!text.contains(folder));
    }
}

#[test]
fn a_built_in_pack_is_exported_whole() {
    let built_in = &BuiltInPack::all()[0];
    let mut app = Driver::start();
    app.click("File");
    app.click("Open a built-in pack");
    app.click(&built_in.pack.name);
    let (_, bundle) = app.exported_page();
    assert_eq!(bundle.pack.name, built_in.pack.name);
    assert_eq!(bundle.levels.len(), built_in.pack.levels().count());
}

#[test]
fn a_pack_with_errors_is_refused_with_each_of_them() {
    let mut app = with_pack(r#""gone.ron", "a.ron", "lost.ron""#);
    app.export_page("a.html");
    app.assert_shows("a.pack has 2 errors");
    app.assert_shows("• gone.ron: The file is missing\n• lost.ron: The file is missing");
    app.assert_translated("");
    assert!(!app.path("a.html").exists());
}

#[test]
fn exporting_asks_before_it_replaces_a_file() {
    let mut app = Driver::start();
    fs::write(app.path("a.html"), "mine").unwrap();
    app.export_page("a");
    app.assert_shows("a.html already exists");
    assert_eq!(fs::read_to_string(app.path("a.html")).unwrap(), "mine");
}

#[test]
fn a_slow_export_shows_its_progress_and_writes_nothing_if_it_is_cancelled() {
    let mut app = Driver::start();
    app.hold_work();
    app.export_page("a.html");
    app.wait(0.5);
    app.assert_shows("Making a web page of");
    app.assert_translated("");
    app.click("Cancel");
    app.do_held_work();
    assert!(!app.shows("Making a web page of"));
    assert!(!app.path("a.html").exists());
}

#[test]
fn one_key_previews_the_level_as_it_is_now() {
    let mut app = Driver::start();
    let opened = app.install_browser();
    rename(&mut app, "Not yet saved");
    app.keys("F12");
    let html = fs::read_to_string(opened.try_recv().unwrap()).unwrap();
    assert_eq!(level_names(&Bundle::from_html(&html).unwrap()), ["Not yet saved"]);
    app.assert_shows("The page is opening in your browser");
    app.assert_shows("preview.html");
}

#[test]
fn each_preview_takes_the_place_of_the_last() {
    let mut app = with_pack(r#""a.ron""#);
    let opened = app.install_browser();
    app.click("Play");
    app.click("Preview in the browser");
    rename(&mut app, "Dawn");
    app.command("Preview in the browser");
    let page = app.path("home/preview/preview.html");
    assert_eq!(opened.try_iter().collect::<Vec<_>>(), [page.as_path(); 2]);
    assert_eq!(Bundle::from_html(&fs::read_to_string(page).unwrap()).unwrap().pack.name, "Dawn");
    assert_eq!(fs::read_dir(app.path("home/preview")).unwrap().count(), 1);
}

#[test]
fn a_preview_that_no_browser_opens_says_where_the_page_is() {
    let mut app = Driver::start();
    app.keys("F12");
    let page = app.path("home/preview/preview.html");
    app.assert_shows("No browser opened");
    app.assert_shows(&page.to_string_lossy());
    app.assert_translated("");
    assert!(page.exists());
}

#[test]
fn a_pack_with_errors_is_not_previewed() {
    let mut app = with_pack(r#""gone.ron""#);
    let opened = app.install_browser();
    app.keys("F12");
    app.assert_shows("The page was not previewed");
    assert_eq!(opened.try_iter().count(), 0);
}
