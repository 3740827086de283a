//! Maps in every format, read as levels.

mod tiled;

use std::io::Write;

use base64::Engine as _;
use png::ColorType;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{
    formats::{
        LevelFormat,
        export::{self, Format},
        import::{Choices, File, Topic},
    },
    games::{
        exorcism::{
            analysis::Solution,
            rules::{Exorcism, Level, Pin, State, tests::any_game},
        },
        file_table,
    },
    grid::{Cell, Direction, Pose, tests::seeded_config},
    picture::{Art, encode_png},
};

const ROOM: &str = "##### #...# #.#.# #####";
const TMX: &str = include_str!("../../../../../tests/cases/tiled/csv.tmx");
const TMJ: &str = include_str!("../../../../../tests/cases/tiled/csv.tmj");

fn read_with(
    bytes: &[u8],
    choices: &Choices,
    beside: &[(&str, &str)],
) -> Result<(Level, String), String> {
    let neighbours = |name: &str| {
        let found = beside.iter().find(|(known, _)| *known == name);
        found.map(|(_, text)| text.as_bytes().to_vec()).ok_or_else(|| format!("{name} is missing"))
    };
    let file = File { bytes, stem: "Room", extension: "", neighbours: &neighbours };
    let read = file_table().open(&file, choices).and_then(|opened| {
        let level = opened.contents()?.level::<Exorcism>()?.level;
        Ok((level, opened.notices.iter().map(|notice| format!("{notice}\n")).collect()))
    });
    read.map_err(|error| error.to_string())
}

fn read(bytes: impl AsRef<[u8]>) -> Result<(Level, String), String> {
    read_with(bytes.as_ref(), &Choices::default(), &[])
}

fn rows(level: &Level) -> String {
    level.room.rows().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, words: &str) {
    let error = read(bytes).map(|(level, _)| rows(&level)).unwrap_err();
    assert!(error.contains(words), "{error}");
}

fn grid(wall: &str, free: &str, separator: &str) -> String {
    let row = |row: &str| {
        row.chars()
            .map(|cell| if cell == '#' { wall } else { free })
            .collect::<Vec<_>>()
            .join(separator)
    };
    ROOM.split(' ').map(|cells| row(cells) + "\n").collect()
}

#[test]
fn grids_as_people_save_them_give_the_same_room() {
    let maps = [("#", "."), ("X", " "), ("1", "0"), ("█", "·"), ("O", "."), ("#", "-")]
        .map(|(wall, free)| (wall, free, ""));
    let values = [
        ("1", "0"),
        ("0", "-1"),
        ("x", ""),
        ("X", ""),
        ("1.0", "0.0"),
        ("\"1\"", "\"0\""),
        ("TRUE", "FALSE"),
        ("#", "."),
    ];
    let tables = values
        .into_iter()
        .flat_map(|(wall, free)| [",", ";", "\t", ", "].map(|separator| (wall, free, separator)));
    for (wall, free, separator) in
        maps.into_iter().chain(tables).chain([("1", "0", " "), ("#", ".", " ")])
    {
        let clean = grid(wall, free, separator);
        for text in [
            clean.clone(),
            format!("\u{feff}{}", clean.replace('\n', "\r\n")),
            clean.trim_end_matches('\n').into(),
            clean.replace('\n', "\n\n"),
            clean.replace('\n', "  \n"),
            clean.replace(
                '\n',
                &format!("{}\n", if separator.is_empty() { "," } else { separator }),
            ),
            format!("My first room\n\n{clean}"),
            format!(
                "# Level 3: the café{separator}{separator}\n{separator}{separator}\n{clean}\nDrawn by me\n"
            ),
        ] {
            let utf16: Vec<u8> = [0xfeff]
                .into_iter()
                .chain(text.encode_utf16())
                .flat_map(u16::to_le_bytes)
                .collect();
            for bytes in [text.as_bytes(), &utf16] {
                assert_eq!(
                    read(bytes).map(|(level, _)| rows(&level)).as_deref(),
                    Ok(ROOM),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn a_spreadsheet_s_own_labels_are_not_cells() {
    let numbered: String =
        grid("1", "0", ",").lines().enumerate().map(|(y, row)| format!("{y},{row}\n")).collect();
    assert_eq!(rows(&read(format!(",0,1,2,3,4\n{numbered}")).unwrap().0), ROOM);
}

#[test]
fn what_is_ambiguous_is_asked_or_refused_with_its_cause() {
    assert_refused(
        "#####\n#.T.#\n#...#\n#####",
        "`T`, first at cell (2, 1), is a wall; choose with --wall: `#`, `.`, `T`",
    );
    assert_refused("#####\n#..#\n#####", "2:1: this row has 4 cells, but others have 5");
    assert_refused("1,1,1\n1,0,1\n1,,1\n1,1,1", "3:1: cell 2 of this row is empty");
    assert_refused("0,1,2,2\n2,1,0,0", "choose with --wall");
    assert_refused(
        "Dear reader,\nthis is a letter and holds no map.",
        "there is no map in this text",
    );
    assert_refused(
        r#"{"name": "a package"}"#,
        "not a Ghostwright level, a Tiled map or an LDtk project",
    );
    let chosen = read_with(b"#T#\n#..\n#..", &Choices::default().with(Topic::Wall, "#,T"), &[]);
    assert_eq!(rows(&chosen.unwrap().0), "### #.. #..");
    assert!(read("0,0,0,0\n0,1,1,0\n0,1,1,0\n0,0,0,0").unwrap().1.contains("the other way round"));
}

#[test]
fn actors_are_read_from_a_map_or_placed_with_a_notice() {
    let (level, _) = read("#####\n#@.G#\n#####").unwrap();
    assert_eq!(
        (level.spawns[0], level.ghost.unwrap().at),
        (Pose::new(1, 1, Direction::Right), Cell::new(3, 1))
    );
    let (level, notices) = read(grid("#", ".", "")).unwrap();
    assert!(notices.contains("no ghost, so one was placed"), "{notices}");
    assert!(notices.contains("no spawn, so one was placed"), "{notices}");
    assert!(matches!(State::new(&level).unwrap().solve(), Solution::Solved { .. }));
}

#[test]
fn a_picture_is_read_in_any_colour_mode_and_at_any_scale() {
    let cells: Vec<&[u8]> = ROOM.split(' ').map(str::as_bytes).collect();
    let modes: [(ColorType, &[u8], &[u8]); 5] = [
        (ColorType::Grayscale, &[0], &[255]),
        (ColorType::Grayscale, &[10], &[70]),
        (ColorType::GrayscaleAlpha, &[0, 255], &[0, 0]),
        (ColorType::Rgb, &[120, 0, 90], &[250, 240, 100]),
        (ColorType::Rgba, &[9, 9, 9, 255], &[0, 0, 0, 0]),
    ];
    for ((mode, wall, free), scale) in modes.into_iter().flat_map(|mode| [(mode, 1), (mode, 7)]) {
        let pixels =
            (0..4 * scale).flat_map(|y| (0..5 * scale).map(move |x| (x / scale, y / scale)));
        let samples: Vec<u8> = pixels
            .flat_map(|(x, y)| if cells[y][x] == b'#' { wall } else { free })
            .copied()
            .collect();
        let (level, notices) =
            read(encode_png([5 * scale as u32, 4 * scale as u32], mode, &samples, &[]).unwrap())
                .unwrap();
        assert_eq!((rows(&level).as_str(), notices.contains("7 × 7 pixels")), (ROOM, scale == 7));
    }
}

fn tmj(edit: impl FnOnce(&mut Value)) -> String {
    let mut map: Value = serde_json::from_str(TMJ).unwrap();
    edit(&mut map);
    map.to_string()
}

fn ldtk_level(name: &str) -> Value {
    let values: Vec<u8> =
        ROOM.bytes().filter(|&cell| cell != b' ').map(|cell| u8::from(cell == b'#')).collect();
    let ghost = json!({
        "__identifier": "Ghost", "__pivot": [0.5, 1], "px": [56, 32], "width": 16, "height": 16,
        "fieldInstances": [{"__identifier": "Facing", "__value": "Left"}, {"__identifier": "script", "__value": "left 2"}],
    });
    let others = [
        json!({"__identifier": "Player", "__grid": [2, 4]}),
        json!({"__identifier": "Chest", "__grid": [0, 0]}),
    ];
    json!({"identifier": name, "layerInstances": [
        {"__identifier": "Things", "__type": "Entities", "__gridSize": 8, "entityInstances": [ghost, others[0], others[1]]},
        {"__identifier": "Grid", "__type": "IntGrid", "__cWid": 5, "__cHei": 4, "__gridSize": 16, "intGridCsv": values},
    ]})
}

#[test]
fn ldtk_levels_are_read_inline_separate_and_from_several_worlds() {
    let (level, notices) = read(json!({"levels": [ldtk_level("Hall")]}).to_string()).unwrap();
    assert_eq!((level.name(), rows(&level).as_str(), &*level.script), ("Hall", ROOM, "left 2"));
    assert_eq!(
        (level.ghost, level.spawns[0].at),
        (Some(Pose::new(3, 1, Direction::Left)), Cell::new(1, 2))
    );
    assert!(notices.contains("Left out: `Chest`"));
    let separate =
        json!({"identifier": "Hall", "layerInstances": null, "externalRelPath": "p/Hall.ldtkl"});
    let worlds = json!({"levels": [], "worlds": [{"identifier": "A", "levels": [ldtk_level("Cell")]}, {"identifier": "B", "levels": [separate]}]});
    assert_refused(worlds.to_string(), "it has 2 levels; choose with --level: `A/Cell`, `B/Hall`");
    let (file, choices) =
        (ldtk_level("Hall").to_string(), Choices::default().with(Topic::Level, "hall"));
    assert_eq!(
        read_with(worlds.to_string().as_bytes(), &choices, &[("p/Hall.ldtkl", &file)]).unwrap().0,
        level
    );
    assert_eq!(read(file).unwrap().0, level);
}

#[test]
fn each_limit_is_refused_by_name() {
    for text in [
        "#".repeat(1025),
        "#.\n".repeat(1025),
        "1,0,".repeat(513),
        "1,0\n".repeat(5000),
        TMX.replace("\"12\"", "\"99999\""),
    ] {
        assert_refused(text, "1024 × 1024");
    }
    assert_refused(format!("<map>{}", "<group>".repeat(64)), "limit of 64");
    assert_refused(format!("{{\"layers\":{}", "[".repeat(64)), "limit of 64");
    let far_apart =
        [i32::MIN, i32::MAX].map(|x| json!({"x": x, "y": 0, "width": 1, "height": 1, "data": [1]}));
    assert_refused(tmj(|map| map["layers"][0]["chunks"] = json!(far_apart)), "1024 × 1024");

    // A megabyte of zeros, packed once and repeated, which a flush makes legal.
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    let mut packed_so_far = || {
        packer
            .write_all(&[0; 1 << 20])
            .and_then(|()| packer.flush())
            .map(|()| packer.get_ref().clone())
    };
    let (first, both) = (packed_so_far().unwrap(), packed_so_far().unwrap());
    let bomb = base64::prelude::BASE64_STANDARD
        .encode([&first[..], &both[first.len()..].repeat(70)].concat());
    let layer = json!({"type": "tilelayer", "width": 12, "height": 12, "encoding": "base64", "compression": "zlib", "data": bomb});
    assert_refused(tmj(|map| map["layers"][0] = layer), "limit of 64 MiB");
}

fn exported(level: &Level, format: Format) -> Vec<u8> {
    export::game::<Exorcism>(level, &[], format).unwrap().bytes
}

proptest! {
    #![proptest_config(seeded_config(64))]

    #[test]
    fn an_export_comes_back((mut level, inputs) in any_game(), words in "(\\PC|[<>&\"\\\\\r\n\t\0 \u{ffff}]){0,24}", bare: bool) {
        level.pins = [Pin::new(words.clone(), &State::new(&level).unwrap(), &inputs)].into();
        level.name = words.as_str().into();
        level.notes = words.as_str().into();
        level.script = words.into();
        level.spawns[0].at = Cell::new(i32::MIN, i32::MAX);
        if bare {
            level.ghost = None;
            level.spawns = Vec::new();
        }
        for &format in Exorcism::FORMATS {
            let back = read(exported(&level, format)).unwrap().0;
            prop_assert_eq!(&back.room, &level.room, "{}", format.extension());
            if matches!(format, Format::Ron | Format::Tmx | Format::Tmj | Format::Json) {
                prop_assert_eq!(&back, &level, "{}", format.extension());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded_config(600))]

    #[test]
    fn a_damaged_file_is_read_or_refused(kind in 0..9usize, cuts in prop::collection::vec((any::<prop::sample::Index>(), 0..9usize, "[ -~\n]{0,3}|-9{12}|1e999"), 1..4)) {
        let mut bytes = Exorcism::FORMATS.get(kind).map_or_else(|| ldtk_level("A").to_string().into(), |&format| exported(&Level::starter(), format));
        for (at, length, junk) in cuts {
            let at = at.index(bytes.len());
            bytes.splice(at..(at + length).min(bytes.len()), junk.bytes());
        }
        match read(&bytes) {
            Ok((level, _)) => prop_assert_eq!(Level::from_ron(&level.to_ron()), Ok(level)),
            Err(message) => prop_assert!((8..2000).contains(&message.len()), "{}", message),
        }
    }
}

#[test]
fn slips_of_hand_editing_are_forgiven_outside_strings() {
    let level = Level { name: "a,]\u{a0}//\"".into(), ..Level::starter() };
    let json = String::from_utf8(exported(&level, Format::Json)).unwrap();
    let slipped =
        json.replace("\n  ]", ", // the last\n  ]").replace("\n}", ",\n}").replace(": ", ":\u{a0}");
    assert_eq!(read(slipped).unwrap().0, level);
    assert_eq!(read(level.to_ron().replace(": ", ":\u{a0}")).unwrap().0, level);
}

#[test]
fn rough_pixel_art_and_our_own_pictures_give_their_room() {
    let cells: Vec<&[u8]> = ROOM.split(' ').map(str::as_bytes).collect();
    for (scale, margin, fleck) in [(8.0, 0, 500), (8.0, 3, 0), (7.5, 0, 0)] {
        let [width, height] =
            [5.0, 4.0].map(|cells: f64| (cells * scale).ceil() as usize + 2 * margin);
        let cell = |pixel: usize| Some((pixel.checked_sub(margin)? as f64 / scale) as usize);
        let is_wall =
            |at: usize| Some(*cells.get(cell(at / width)?)?.get(cell(at % width)?)? == b'#');
        let mut shades: Vec<u8> =
            (0..width * height).map(|at| if is_wall(at) == Some(true) { 0 } else { 255 }).collect();
        shades[fleck] ^= if fleck > 0 { 255 } else { 0 };
        let (level, notices) = read(
            encode_png([width as u32, height as u32], ColorType::Grayscale, &shades, &[]).unwrap(),
        )
        .unwrap();
        assert_eq!(
            (rows(&level).as_str(), notices.contains("roughly")),
            (ROOM, true),
            "{scale} {margin}"
        );
    }
    assert_refused(
        encode_png([2, 1], ColorType::Rgb, &[255, 0, 0, 0, 128, 0], &[]).unwrap(),
        "equally dark",
    );
    let mut picture = Exorcism::scenery(&Level::starter());
    picture.shapes.extend(Exorcism::draw_level(&Level::starter()));
    assert_eq!(read(picture.png().unwrap()).unwrap().0.room, Level::starter().room);
}

#[test]
fn what_could_be_misread_is_said() {
    let notices = |text: &str| read(text).unwrap().1;
    assert!(notices("####\n#1.#\n####").contains("`#` and `1` were all read as walls"));
    assert!(notices("###\n#.#\n###\n\n###\n#.#\n###").contains("A second map may begin at line 5"));
    assert!(notices(&TMX.replace("\"script\"", "\"scirpt\"")).contains("did you mean `script`?"));
    assert!(
        notices(&TMX.replace("type=\"ghost\"", "name=\"Ghost\""))
            .contains("has that name but no type")
    );
    assert_refused("#########\n#\t#\n#########", "2:1: this row has a tab");
    assert_refused("##### north\n#...#\n#...#\n#####", "choose with --wall");
    assert_refused("2,2,2\n2,1,2\n2,2,2", "choose with --wall");
    for text in [
        format!("Title\n=====\n{}", grid("#", ".", "")),
        format!("5,4\n{}", grid("1", "0", ",")),
        grid("0", "", ","),
    ] {
        assert_eq!(rows(&read(&text).unwrap().0), ROOM, "{text}");
    }
}
