//! `--language`, and what it must leave alone.

use serde_json::Value;

use crate::Folder;

/// A map whose room is in two parts.
const FAULTY: &str = "#####\n#.#.#\n#####";
/// The keys whose values are sentences for people.
const PROSE: [&str; 2] = ["message", "verdict"];

/// Returns a folder with a starting level of each game, a faulty map, and a pack.
fn folder() -> Folder {
    let folder = Folder::with("faulty.txt", FAULTY);
    for game in ["exorcism", "chess", "four-in-a-row", "blocks", "grand-prix"] {
        assert_eq!(folder.run(&format!("new {game} {game}.ron")).status, 0);
    }
    folder.write("broken.ron", "(version: 1\ngame: 2)");
    folder.write("a.pack", r#"(version: 1, name: "A", levels: ["four-in-a-row.ron", "gone.ron"])"#);
    folder
}

/// Empties the sentences in some JSON. A single word under such a key is a code, and stays.
fn without_prose(value: Value) -> Value {
    let entry = |(key, value): (String, Value)| {
        let is_sentence = value.as_str().is_some_and(|text| text.contains(' '));
        let is_prose = is_sentence && PROSE.contains(&key.as_str());
        (key, if is_prose { Value::Null } else { without_prose(value) })
    };
    match value {
        Value::Object(fields) => fields.into_iter().map(entry).collect(),
        Value::Array(items) => items.into_iter().map(without_prose).collect(),
        other => other,
    }
}

#[test]
fn the_systems_language_changes_nothing() {
    let folder = folder();
    folder.write("home/settings.ron", r#"(version: 1, language: Some("es"))"#);
    for line in ["--help", "check", "check faulty.txt broken.ron gone.ron", "solve exorcism.ron"] {
        let locale = ["LANG", "LANGUAGE", "LC_ALL"].map(|name| (name, "es_AR.UTF-8"));
        let spanish = folder.command(line).envs(locale).output().unwrap();
        let english = folder.run(&format!("--language en {line}"));
        assert_eq!(String::from_utf8(spanish.stdout).unwrap(), english.out);
        assert_eq!(String::from_utf8(spanish.stderr).unwrap(), english.err);
    }
}

#[test]
fn json_keeps_its_keys_and_codes() {
    let folder = folder();
    for line in [
        "check faulty.txt broken.ron gone.ron chess.ron a.pack --json",
        "run exorcism.ron left,fire --trace",
        "run chess.ron e4,e5",
        "solve exorcism.ron --json",
        "solve chess.ron --json",
        "solve grand-prix.ron --json",
        "what-if exorcism.ron --json",
        "difficulty exorcism.ron --games 2 --json",
        "difficulty blocks.ron --games 1 --json",
        "autoplay exorcism.ron --steps 20",
        "autoplay four-in-a-row.ron",
        "autoplay blocks.ron --steps 20",
        "autoplay grand-prix.ron --steps 20",
    ] {
        let [english, spanish] = ["en", "es"].map(|code| {
            let outcome = folder.run(&format!("{line} --language {code}"));
            assert!(!outcome.out.is_empty(), "{line}: {}", outcome.err);
            (outcome.status, without_prose(outcome.json().into()))
        });
        assert_eq!(english, spanish, "{line}");
    }
}

#[test]
fn written_files_are_the_same_in_any_language() {
    let folder = folder();
    for (line, file) in [
        ("new exorcism out.ron", "out.ron"),
        ("new quarantine out.tmx", "out.tmx"),
        ("generate out.ron --size 9", "out.ron"),
        ("convert faulty.txt out.ron", "out.ron"),
        ("convert grand-prix.ron out.csv", "out.csv"),
        ("autoplay exorcism.ron --steps 20 --replay out.replay", "out.replay"),
        ("autoplay four-in-a-row.ron --replay out.replay", "out.replay"),
        ("render exorcism.ron out.svg", "out.svg"),
        ("export exorcism.ron out.html", "out.html"),
    ] {
        let [english, spanish] = ["en", "es"].map(|code| {
            assert_eq!(folder.run(&format!("--language {code} {line}")).status, 0, "{line}");
            folder.read(file)
        });
        assert!(english == spanish, "{line}");
    }
}

#[test]
fn the_flag_can_stand_anywhere_and_takes_any_tag() {
    let folder = folder();
    for line in [
        "--language es check broken.ron",
        "check --language=es-AR broken.ron",
        "check broken.ron --language es_MX.UTF-8",
    ] {
        folder.run(line).assert_fails(2, "ghostwright: broken.ron:2:1: Se esperaba una coma\n");
    }
    folder.run("check -- --language es").assert_fails(2, "--language: cannot be read");
    folder.run("check x --language").assert_fails(2, "a value is required for '--language");
    folder.run("--language xx").assert_fails(2, "no language `xx`; the languages are: en, es");
}

#[test]
fn results_help_and_bad_usage_are_in_the_language() {
    let folder = folder();
    assert_eq!(folder.run("--language es check chess.ron").out, "chess.ron: sin problemas\n");
    assert!(folder.run("--language es check a.pack").out.contains("gone.ron: Falta el archivo"));
    folder.run("--language es check").assert_fails(2, "faltan argumentos obligatorios: <RUTA>");

    let help = folder.run("--language es solve --help");
    assert_eq!(help.status, 0);
    for words in ["Uso: ghostwright solve [OPCIONES] <NIVEL>", "Importación:", "Ejemplos:"] {
        assert!(help.out.contains(words), "{}", help.out);
    }
}
