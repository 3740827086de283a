//! The web page of a chain of floors.

use std::fs;

use super::HALL;
use crate::{
    app::{library, tests::driver::Driver},
    formats::web_page::Bundle,
};

/// Returns the file of a floor that has a name, and names the next.
fn floor(name: &str, next: &str) -> String {
    format!("(version: 1, name: \"{name}\", next: \"{next}\", {HALL})")
}

/// Starts the program with the first of some files open, each given by its path and its text.
fn with_floors(files: &[(&str, String)]) -> Driver {
    let mut app = Driver::start();
    for (name, text) in files {
        let path = app.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    app.drop_file(files[0].0);
    app
}

/// Returns each floor's name, and whether another follows it.
fn floors_of(bundle: &Bundle) -> Vec<(String, bool)> {
    let tabs = bundle.levels.iter().map(|text| library::open_text(text).unwrap());
    tabs.map(|tab| (tab.level_name().to_owned(), tab.terms().next.is_some())).collect()
}

#[test]
fn a_page_follows_the_chain_through_files_and_built_in_floors() {
    let files = [("a.ron", floor("Hall", "b")), ("b.ron", floor("Stairs", "The roof"))];
    let (_, bundle) = with_floors(&files).exported_page();
    let expected = [("Hall", true), ("Stairs", true), ("The roof", false)];
    assert_eq!(floors_of(&bundle), expected.map(|(name, goes_on)| (name.to_owned(), goes_on)));
    assert_eq!((&*bundle.pack.name, bundle.is_chain), ("Hall", true));
}

#[test]
fn a_chain_that_comes_round_again_has_each_floor_once() {
    let files = [("a.ron", floor("Hall", "b")), ("b.ron", floor("Stairs", "a.ron"))];
    assert_eq!(with_floors(&files).exported_page().1.levels.len(), 2);
}

#[test]
fn a_page_has_no_path_by_which_a_floor_names_the_next() {
    let path = "my-drafts/stairs.ron";
    let files = [("a.ron", floor("Hall", path)), (path, floor("Stairs", ""))];
    let (html, bundle) = with_floors(&files).exported_page();
    assert_eq!(bundle.levels.len(), 2);
    for text in [html, bundle.pack.to_ron(), bundle.levels.concat()] {
        assert_eq!(text.find("my-drafts"), None);
    }
}
