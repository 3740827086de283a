//! The frozen files of a level with a look, and what the commands make of a look.

use std::{fs, path::Path};

use crate::Folder;

/// Returns the text of a frozen file.
fn frozen(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen");
    fs::read_to_string(folder.join(name)).unwrap()
}

#[test]
fn each_frozen_file_holds_the_look() {
    let folder = Folder::new();
    for extension in ["ron", "json", "tmx", "tmj", "replay"] {
        folder.write(&format!("a.{extension}"), &frozen(&format!("exorcism-v2-look.{extension}")));
        assert_eq!(folder.run(&format!("convert a.{extension} b.ron")).err, "", "{extension}");
        assert_eq!(folder.read("b.ron"), frozen("exorcism-v2-look.ron"), "{extension}");
    }
}

#[test]
fn a_look_changes_neither_a_game_nor_its_checksum() {
    let [plain, dressed] = ["exorcism-v2.replay", "exorcism-v2-look.replay"].map(frozen);
    assert_eq!(dressed.replace("    look: Library,\n", ""), plain);
    let [plain, dressed] =
        [plain, dressed].map(|replay| Folder::with("a.replay", &replay).run("run a.replay"));
    assert_eq!(dressed.status, 0, "{}", dressed.err);
    assert_eq!(dressed.out, plain.out);
}

#[test]
fn a_look_breaks_no_pin() {
    let run = Folder::with("a.ron", &frozen("exorcism-v2-look.ron")).run("check a.ron");
    assert_eq!(run.status, 0, "{}", run.out);
}
