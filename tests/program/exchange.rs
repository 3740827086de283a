//! Other formats, through the commands.

use std::fs;

use crate::Folder;

/// The folder that holds one room in each form that Tiled writes.
const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/tiled");
/// That room's walls.
const ROOM: &str = "############\n#..........#\n#..........#\n#..........#\n#####......#\n#..........#\n#......##..#\n#..#...##..#\n#..#...##..#\n#..##......#\n#..........#\n############\n";

/// A small, valid level of Exorcism.
const CORNER: &str = include_str!("../frozen/exorcism-v1.ron");

/// Returns a folder with a copy of every case, and their names.
fn with_cases() -> (Folder, Vec<String>) {
    let folder = Folder::new();
    let copy = |entry: std::io::Result<fs::DirEntry>| {
        let entry = entry.unwrap();
        fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
        entry.file_name().into_string().unwrap()
    };
    let names = fs::read_dir(CASES).unwrap().map(copy).collect();
    (folder, names)
}

#[test]
fn every_map_that_tiled_wrote_gives_the_same_level() {
    let (folder, mut names) = with_cases();
    names.retain(|name| !name.starts_with("tiles."));
    assert_eq!(names.len(), 15);
    for name in names {
        assert_eq!(folder.run(&format!("convert {name} año.TXT")).status, 0, "{name}");
        assert_eq!(folder.read("año.TXT"), ROOM, "{name}");
        folder.run(&format!("convert {name} out.ron"));
        let actors = "(at: (2, 2), facing: Right),\n        (at: (9, 10), facing: Up),\n    ],\n    ghost: (at: (6, 2), facing: Right, script: \"right 3, fire, wait 2\"),\n)\n";
        assert_eq!(folder.read("out.ron").ends_with(actors), name != "walls.csv", "{name}");
    }
}

#[test]
fn the_flag_for_layers_takes_a_list_and_may_be_repeated() {
    let folder = Folder::new();
    folder.write("a.tmx", include_str!("../cases/faults/walls-and-objects.tmx"));
    for (flags, middle_row) in [
        ("--layer collision", "...#..."),
        ("--layer walls,collision", "#..#..#"),
        ("--layer walls --layer collision", "#..#..#"),
    ] {
        assert_eq!(folder.run(&format!("convert a.tmx a.txt {flags}")).status, 0, "{flags}");
        assert_eq!(folder.read("a.txt").lines().nth(3), Some(middle_row), "{flags}");
    }
}

#[test]
fn every_command_takes_an_import_and_its_flags() {
    let (folder, _) = with_cases();
    folder.write("wait.moves", "wait");
    folder.write("odd/map.txt", "ooooo\no+++o\no+++o\nooooo");
    folder.run("check odd/map.txt").assert_fails(2, "odd/map.txt: it is not clear whether");
    for command in [
        "check {}",
        "run {} wait.moves",
        "solve {}",
        "autoplay {} --steps 3",
        "difficulty {} --games 1",
        "render {} a.svg",
    ] {
        assert_eq!(folder.run(&command.replace("{}", "group.tmx")).status, 0, "{command}");
        assert_eq!(
            folder.run(&command.replace("{}", "odd/map.txt --wall o")).status,
            0,
            "{command}"
        );
    }
}

#[test]
fn check_passes_over_tilesets_and_texts_that_are_no_levels() {
    let (folder, _) = with_cases();
    folder.write("odd/map.txt", "ooooo\no+++o\no+++o\nooooo");
    assert_eq!(folder.run("check . --json").json().len(), 15);
}

#[test]
fn convert_lists_the_extensions_that_it_knows() {
    let (folder, _) = with_cases();
    folder.run("convert csv.tmx a.docx").assert_fails(2, "must end in one of .ron, .tmx");
}

#[test]
fn frozen_exports_open_whole() {
    let folder = Folder::new();
    for (name, text) in [
        ("a.tmx", include_str!("../frozen/exorcism-v1.tmx")),
        ("a.tmj", include_str!("../frozen/exorcism-v1.tmj")),
        ("a.json", include_str!("../frozen/exorcism-v1.json")),
    ] {
        folder.write(name, text);
        assert_eq!(folder.run(&format!("convert {name} a.ron")).err, "");
        assert_eq!(folder.read("a.ron"), include_str!("../frozen/exorcism-v1-pins.ron"));
    }
}

#[test]
fn a_tiled_export_comes_with_its_tileset() {
    let folder = Folder::with("a.ron", include_str!("../frozen/exorcism-v1-pins.ron"));
    folder.run("convert a.ron b.tmx");
    assert!(folder.read("b.tmx").contains("ghostwright-tiles.png"));
    assert!(folder.path().join("ghostwright-tiles.png").is_file());
}

#[test]
fn an_svg_keeps_the_levels_name_as_text() {
    let folder = Folder::with("a.ron", &CORNER.replace("Corner shot", "<script>&"));
    assert_eq!(folder.run("render a.ron a.svg").status, 0);
    assert!(folder.read("a.svg").contains("<title>&#60;script&#62;&#38;</title>"));
}

#[test]
fn a_png_shows_walls_dark_and_free_cells_light() {
    let folder = Folder::with("a.ron", CORNER);
    assert_eq!(folder.run("render a.ron a.png").status, 0);
    let png = fs::File::open(folder.path().join("a.png")).unwrap();
    let mut png = png::Decoder::new(std::io::BufReader::new(png)).read_info().unwrap();
    let mut pixels = vec![0; png.output_buffer_size().unwrap()];
    let width = png.next_frame(&mut pixels).unwrap().width as usize;
    let red = |x: usize, y: usize| {
        pixels[4 * ((2 * y + 1) * width / 10 * width + (2 * x + 1) * width / 10)]
    };
    assert!(red(2, 2) < 100, "a wall has {} of red", red(2, 2));
    assert!(red(3, 3) > 200, "a free cell has {} of red", red(3, 3));
}

#[test]
fn a_gif_has_a_frame_for_the_start_and_for_each_step() {
    let folder = Folder::with("a.ron", CORNER);
    folder.write("game.moves", "wait, up, wait");
    assert_eq!(folder.run("render a.ron a.gif --moves game.moves").status, 0);
    let gif = gif::Decoder::new(fs::File::open(folder.path().join("a.gif")).unwrap()).unwrap();
    assert_eq!(gif.into_iter().map(Result::unwrap).count(), 4);
}

#[test]
fn render_names_a_move_that_is_refused() {
    let folder = Folder::with("a.ron", CORNER);
    folder.write("game.moves", "p2: up");
    folder.run("render a.ron b.gif --moves game.moves").assert_fails(1, "step 1");
}

#[test]
fn a_no_break_space_in_a_tag_is_refused_and_drops_nothing_unseen() {
    let map = include_str!("../frozen/exorcism-v1.tmx");
    for (plain, odd) in [("<property name", "<property\u{a0}name"), (" value=", "\u{a0}value=")] {
        let folder = Folder::with("a.tmx", &map.replacen(plain, odd, 2));
        folder.run("convert a.tmx a.ron").assert_fails(2, "a tag has a no-break space");
    }
}
