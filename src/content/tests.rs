//! What the readers say of faulty files, in other languages.

use std::{fs, path::Path};

use super::{level_in, read_listed_file};
use crate::{
    formats::{attempts::Attempts, import::Choices, pack::Pack},
    games::{FIRST_GAME, file_table},
    language::{Locale, Message},
    storage::{self, LevelFile},
};

/// The words that are typed, or stand in files, and so are the same in every language.
const OWN_WORDS: &str = "game level layer wall hexagonal left right up down";

/// The names and texts of files that have one fault each. `GAME` stands for the first game.
const FAULTY: &[(&str, &str)] = &[
    ("empty.ron", " "),
    ("opening.ron", "[1]"),
    ("comma.ron", r#"(version: 1 game: "GAME")"#),
    ("number.ron", r#"(version: "one", game: "GAME")"#),
    ("string.ron", r#"(version: 1, game: 7)"#),
    ("escape.ron", r#"(version: 1, game: "a\q")"#),
    ("missing.ron", r#"(version: 1, game: "GAME", name: "", rooom: ["."])"#),
    ("twice.ron", r#"(version: 1, version: 1, game: "GAME")"#),
    ("newer.ron", r#"(version: 99, game: "GAME")"#),
    ("letter.ron", r#"(version: 1, game: "GAME", room: [".?"])"#),
    ("uneven.ron", r#"(version: 1, game: "GAME", room: ["..", "."])"#),
    ("rowless.ron", r#"(version: 1, game: "GAME", room: [])"#),
    ("cut.json", r#"{"game": "#),
    ("comma.json", r#"{"game": 1 "name": 2}"#),
    ("type.json", r#"{"version": "one", "game": "GAME"}"#),
    ("versionless.json", r#"{"game": "GAME"}"#),
    ("other.json", r#"{"colour": 1}"#),
    ("levelless.ldtk", r#"{"levels": []}"#),
    ("cut.tmx", "<map>"),
    ("set.tmx", "<tileset/>"),
    ("number.tmx", r#"<map width="wide"/>"#),
    ("hexagons.tmx", r#"<map orientation="hexagonal"/>"#),
    ("huge.tmx", r#"<map width="9999" height="9999"/>"#),
    ("prose.txt", "This is no map at all"),
    ("uneven.txt", "####\n#..#\n#.#\n####"),
    ("unclear.txt", "####\n#q.#\n#z.#\n####"),
    ("titled.csv", "1,1,1\n1,0,1\n1,1,1"),
    ("short.map", "type octile\nheight 3\nwidth 2\nmap\n..\n@@"),
    ("boardless.xsb", "nothing"),
    ("bracket.xsb", "#####\n#@$.#(\n#####"),
];

/// Returns all that is said of a file, which is read in English as it might be in the background.
fn said_of(path: &Path) -> Vec<Message> {
    let file = LevelFile::open(path, file_table(), &Choices::default());
    match file.map_err(|failure| failure.error).and_then(|file| level_in(&file.opened)) {
        Ok(loaded) => loaded.leftovers.into_iter().map(|problem| problem.message).collect(),
        Err(error) => vec![error.cause],
    }
}

/// Fails if any message has a word that is not translated. What is in backticks is a quotation.
#[track_caller]
fn assert_translated(messages: impl IntoIterator<Item = Message>) {
    let is_english = |word: &str| {
        word.len() > 1
            && word.contains(|letter| "aeiouAEIOU".contains(letter))
            && !word.contains(|letter: char| letter.is_ascii_digit())
            && !OWN_WORDS.split(' ').any(|own| own == word)
    };
    let has_english = |text: &String| {
        let unquoted = text.split(['`', '"']).step_by(2).flat_map(str::split_whitespace);
        let words = unquoted.filter(|part| !part.contains(['/', '\\']));
        words.flat_map(|part| part.split(|letter: char| !letter.is_alphanumeric())).any(is_english)
    };
    let texts = messages.into_iter().map(|message| Locale::MADE_UP.during(|| message.text()));
    let faults: Vec<String> = texts.filter(has_english).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Returns in Spanish what is said of a file with a name and a text.
fn in_spanish(name: &str, text: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    let said = Message::joined(said_of(&path), "\n");
    Locale::of_tag("es").unwrap().during(|| said.text())
}

#[test]
fn the_kept_faulty_files_are_explained_in_any_language() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/faults");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let said: Vec<Message> = files.flat_map(|path| said_of(&path)).collect();
    assert!(said.len() > 30);
    assert_translated(said);
}

#[test]
fn faults_of_every_format_are_explained_in_any_language() {
    let folder = tempfile::tempdir().unwrap();
    assert_translated(FAULTY.iter().flat_map(|(name, text)| {
        let path = folder.path().join(name);
        fs::write(&path, text.replace("GAME", FIRST_GAME)).unwrap();
        let said = said_of(&path);
        assert!(!said.is_empty(), "{name}");
        said
    }));
}

#[test]
fn faults_of_packs_and_attempts_are_explained_in_any_language() {
    let packs = ["[]", r#"(version: 1, name: "a\q")"#, r#"(version: 1, game: "any")"#];
    assert_translated(packs.map(|text| Pack::from_ron(text).err().unwrap().cause));
    let attempts =
        ["[]", r#"(version: 1, attempts: [(inputs: "left"#, "(version: 9, attempts: [])"];
    assert_translated(attempts.map(|text| Attempts::from_ron(text).unwrap_err().cause));
}

#[test]
fn the_systems_common_refusals_are_explained_in_any_language() {
    let folder = tempfile::tempdir().unwrap();
    let missing = folder.path().join("nowhere/a.ron");
    assert_translated([
        storage::read_text(&missing).unwrap_err().error.cause,
        storage::overwrite(&missing, "", file_table()).unwrap_err().error.cause,
        storage::overwrite(folder.path(), "", file_table()).unwrap_err().error.cause,
        read_listed_file(&missing).unwrap_err().message,
        read_listed_file(folder.path()).unwrap_err().message,
    ]);
}

#[test]
fn spanish_causes_agree_in_number() {
    let room = |rows| format!(r#"(version: 1, game: "{FIRST_GAME}", room: {rows})"#);
    let one = in_spanish("a.ron", &room(r#"["..", "."]"#));
    assert_eq!(one, "esta fila tiene 1 casillero, pero la primera tiene 2");
    let two = in_spanish("a.ron", &room(r#"[".", ".."]"#));
    assert_eq!(two, "esta fila tiene 2 casilleros, pero la primera tiene 1");
    let puzzle = in_spanish("a.xsb", "#######\n#@$ ..#\n#######");
    assert!(puzzle.contains("Se omitieron 1 caja y 2 metas de Sokoban"), "{puzzle}");
}
