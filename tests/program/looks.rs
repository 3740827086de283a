//! The frozen files of a level with a look, and what the commands make of a look.

use std::{collections::BTreeSet, fs, io::BufReader, path::Path};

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

/// Returns a folder with the frozen level as `plain.ron`, and in a look as `look.ron`.
fn with_both_levels() -> Folder {
    let folder = Folder::with("plain.ron", &frozen("exorcism-v2.ron"));
    folder.write("look.ron", &frozen("exorcism-v2-look.ron"));
    folder
}

/// Returns the RGBA bytes of a PNG file in a folder.
fn png_pixels(folder: &Folder, name: &str) -> Vec<u8> {
    let file = BufReader::new(fs::File::open(folder.path().join(name)).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

#[test]
fn each_look_gives_another_picture() {
    let folder = with_both_levels();
    let pictures = ["Plain", "Crypt", "Chapel", "Garden", "Library"].map(|look| {
        folder.write("a.ron", &frozen("exorcism-v2-look.ron").replace("Library", look));
        assert_eq!(folder.run(&format!("render a.ron {look}.svg")).status, 0);
        folder.read(&format!("{look}.svg"))
    });
    assert_eq!(BTreeSet::from(pictures).len(), 5);
}

#[test]
fn every_glow_in_an_svg_has_its_gradient() {
    let folder = with_both_levels();
    assert_eq!(folder.run("render look.ron a.svg").status, 0);
    let svg = folder.read("a.svg");
    let names_after = |start: &str| -> BTreeSet<&str> {
        svg.split(start).skip(1).map(|rest| &rest[.."glow-000000".len()]).collect()
    };
    let used = names_after("url(#");
    assert!(used.len() >= 2, "{used:?}");
    assert_eq!(used, names_after("<radialGradient id=\""));
}

#[test]
fn the_first_frame_of_a_gif_is_close_to_the_still_picture() {
    let folder = with_both_levels();
    folder.write("none.moves", "");
    for name in ["a.gif", "a.png"] {
        assert_eq!(folder.run(&format!("render look.ron {name} --moves none.moves")).status, 0);
    }
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(fs::File::open(folder.path().join("a.gif")).unwrap());
    let frame = decoder.unwrap().into_iter().next().unwrap().unwrap();
    let still = png_pixels(&folder, "a.png");
    assert_eq!(frame.buffer.len(), still.len());
    let far = frame.buffer.iter().zip(&still).filter(|(a, b)| a.abs_diff(**b) > 16).count();
    assert!(far * 200 < still.len(), "{far} of {} samples are far off", still.len());
}

#[test]
fn a_level_without_a_look_is_drawn_as_it_always_was() {
    let folder = with_both_levels();
    assert_eq!(folder.run("render plain.ron a.svg").status, 0);
    assert_eq!(folder.read("a.svg"), include_str!("../cases/pictures/plain.svg"));
}
