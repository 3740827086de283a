//! The shape of the source: imports run downwards, and each game keeps to its folder.
//!
//! Each rule is a function of the files, so that a test can also show that it catches a breach.

use std::collections::{BTreeMap, BTreeSet};

use petgraph::{algo::tarjan_scc, graphmap::DiGraphMap};
use regex::Regex;

use crate::{
    assert_none, imports,
    tree::{CATALOGUE, ItemPath, SourceFile, files},
};

/// The folders of `src/`, from the top down.
const LAYERS: [&str; 14] = [
    "cli", "app", "content", "player", "games", "ui", "storage", "profile", "formats", "analysis",
    "picture", "grid", "engine", "language",
];

/// The layers that run only on a desktop. Playing a game needs none of them.
const DESKTOP_LAYERS: [&str; 4] = ["cli", "app", "content", "storage"];

/// What only a desktop has: files, processes, threads, its clock, and the crates built on them.
const DESKTOP_ONLY: &str = r"(?x)
    \b(fs|thread|process|env|net)::
    | \b(rusqlite|clap|clap_complete|indicatif|ctrlc|walkdir|same_file|notify|rfd|etcetera|rustix)::
    | \bdunce::canonicalize
    | \btime::(\{[^}]*)?(Instant|SystemTime)
    | \.(exists|is_file|is_dir|canonicalize|metadata|read_dir)\(\)";

/// The files that may name a game though they are outside its folder.
const CATALOGUE_AND_PUBLIC_API: [&str; 2] = ["games/mod.rs", "lib.rs"];

/// A function that lists the breaches of one rule.
type Rule = fn(&[SourceFile]) -> Vec<String>;

/// Lists the imports that a test refuses.
fn imports_where(
    files: &[SourceFile],
    is_wrong: impl Fn(&SourceFile, &[String]) -> bool,
) -> Vec<String> {
    let mut faults = Vec::new();
    for file in files {
        for path in file.imports.iter().filter(|path| is_wrong(file, path)) {
            faults.push(format!("{} imports {}", file.name, path.join("::")));
        }
    }
    faults
}

/// Lists where the code of some files matches a pattern.
fn code_matching<'a>(files: impl Iterator<Item = &'a SourceFile>, pattern: &str) -> Vec<String> {
    let pattern = Regex::new(pattern).unwrap();
    let fault = |file: &SourceFile| {
        Some(format!("{} uses `{}`", file.name, pattern.find(&file.code)?.as_str()))
    };
    files.filter_map(fault).collect()
}

/// Lists the imports of a higher layer, or of anything that is in no layer.
fn upward_imports(files: &[SourceFile]) -> Vec<String> {
    let depth = |name: &str| LAYERS.iter().position(|&layer| layer == name);
    imports_where(files, |file, path| {
        !file.module.is_empty()
            && (depth(file.layer()).is_none() || depth(&path[0]) < depth(file.layer()))
    })
}

/// Lists the imports of a higher part of the same game: its rules are lowest, and its `ui` highest.
fn upward_imports_within_a_game(files: &[SourceFile]) -> Vec<String> {
    let height = |part: &str| match part {
        "rules" => 0,
        "ui" => 2,
        _ => 1,
    };
    imports_where(files, |file, path| match (file.part_of_game(), path) {
        (Some(own), [layer, _, part, ..]) if layer == "games" => {
            part.starts_with(char::is_lowercase) && height(part) > height(own)
        }
        _ => false,
    })
}

/// Returns, for each game's folder, a pattern that matches the game's module, id and title.
fn game_names(files: &[SourceFile]) -> BTreeMap<&str, Regex> {
    let id = Regex::new(r#"const ID: &'static str = "([\w-]+)""#).unwrap();
    let mut names = BTreeMap::new();
    for file in files {
        if let (Some(folder), Some(found)) = (file.game(), id.captures(&file.code)) {
            let id = &found[1];
            let words = match id {
                // In lower case and outside quotes, this one is an ordinary word.
                "blocks" => r#"Blocks|"blocks"#.to_owned(),
                _ => format!("(?i:{})", id.replace('-', "[-_ ]?")),
            };
            names.insert(folder, Regex::new(&format!(r"games::{folder}\b|{words}")).unwrap());
        }
    }
    names
}

/// Lists where a game is named outside its folder, in comments and tests too.
fn games_named_elsewhere(files: &[SourceFile]) -> Vec<String> {
    let mut faults = imports_where(files, |file, path| match path {
        [layer, folder, _, ..] if layer == "games" && folder != CATALOGUE => {
            file.game() != Some(folder) && !CATALOGUE_AND_PUBLIC_API.contains(&&*file.name)
        }
        _ => false,
    });
    for (folder, pattern) in game_names(files) {
        for file in files.iter().filter(|file| file.game() != Some(folder)) {
            if let Some(found) = pattern.find(&file.text)
                && !CATALOGUE_AND_PUBLIC_API.contains(&&*file.name)
            {
                faults.push(format!("{} names `{}`", file.name, found.as_str()));
            }
        }
    }
    faults
}

/// Lists what would keep a game from being played where there is no desktop.
fn desktop_needs_of_play(files: &[SourceFile]) -> Vec<String> {
    let is_for_play =
        |file: &SourceFile| !file.module.is_empty() && !DESKTOP_LAYERS.contains(&file.layer());
    let mut faults =
        imports_where(files, |file, path| is_for_play(file) && DESKTOP_LAYERS.contains(&&*path[0]));
    faults.extend(code_matching(files.iter().filter(|file| is_for_play(file)), DESKTOP_ONLY));
    // A host chooses how it is shown: the page's does it here, and the desktop's in `app`.
    let is_hosted = |file: &&SourceFile| is_for_play(file) && !file.name.starts_with("player/web/");
    faults.extend(code_matching(files.iter().filter(is_hosted), r"\b(eframe|wasm_bindgen)::"));
    // Simulations may share out their games: where there are no threads, rayon uses its caller's.
    let analyses = |file: &SourceFile| file.part_of_game().unwrap_or(file.layer()) == "analysis";
    let plays = files.iter().filter(|file| is_for_play(file) && !analyses(file));
    faults.extend(code_matching(plays, r"\brayon::"));
    faults
}

/// Lists the uses of egui or a clock in the code that must be pure.
fn impurities(files: &[SourceFile]) -> Vec<String> {
    let is_pure = |file: &&SourceFile| match file.layer() {
        "games" => !matches!(file.part_of_game(), None | Some("ui")),
        layer => !["", "ui", "player", "app", "cli", "storage"].contains(&layer),
    };
    code_matching(files.iter().filter(is_pure), r"\b(egui|web_time)::|RandomState|\bui::")
}

/// Maps each name that a `mod.rs` takes from a child module to that child.
fn reexports(files: &[SourceFile]) -> BTreeMap<ItemPath, String> {
    let child_import = Regex::new(r"(?m)^(?:pub\S* )?use (\w+::)").unwrap();
    let mut homes = BTreeMap::new();
    for file in files.iter().filter(|file| file.name.ends_with("mod.rs")) {
        for found in child_import.captures_iter(&file.code) {
            let child = found[1].trim_end_matches(':');
            if !file.code.contains(&format!("mod {child};")) {
                continue;
            }
            for path in imports::expand(&file.code[found.get(1).unwrap().start()..], &file.module) {
                homes.insert([&file.module, &path[path.len() - 1..]].concat(), child.to_owned());
            }
        }
    }
    homes
}

/// Lists each group of modules in one folder that import each other, directly or by re-exports.
fn import_loops(files: &[SourceFile]) -> Vec<String> {
    let homes = reexports(files);
    let mut edges = BTreeSet::new();
    for file in files {
        for path in &file.imports {
            let shared = file.module.iter().zip(path).take_while(|(a, b)| a == b).count();
            if let (Some(from), Some(name)) = (file.module.get(shared), path.get(shared)) {
                let folder = path[..shared].join("/");
                let to = homes.get(&path[..=shared]).unwrap_or(name);
                edges.insert((format!("{folder}/{from}"), format!("{folder}/{to}")));
            }
        }
    }
    let graph: DiGraphMap<&str, ()> = edges.iter().map(|(from, to)| (&**from, &**to)).collect();
    let loops = tarjan_scc(&graph).into_iter().filter(|group| group.len() > 1);
    loops.map(|group| format!("these import each other: {}", group.join(", "))).collect()
}

#[test]
fn each_layer_imports_only_those_below_it() {
    assert_none(&upward_imports(files()));
}

#[test]
fn each_part_of_a_game_imports_only_those_below_it() {
    assert_none(&upward_imports_within_a_game(files()));
}

#[test]
fn only_the_catalogue_and_the_public_api_name_a_game_outside_its_folder() {
    let folders: BTreeSet<&str> = files().iter().filter_map(SourceFile::game).collect();
    assert_eq!(game_names(files()).into_keys().collect::<BTreeSet<_>>(), folders);
    assert_none(&games_named_elsewhere(files()));
}

#[test]
fn playing_needs_no_database_files_threads_or_command_line() {
    assert_none(&desktop_needs_of_play(files()));
}

#[test]
fn the_lower_layers_and_the_rules_are_pure() {
    assert_none(&impurities(files()));
}

#[test]
fn no_modules_import_each_other() {
    assert_none(&import_loops(files()));
}

#[test]
fn each_rule_catches_a_breach() {
    let breaches: [(Rule, &str, &str); 9] = [
        (upward_imports, "grid/a.rs", "use crate::formats::X;"),
        (upward_imports_within_a_game, "games/ice/rules/a.rs", "use super::super::ui::X;"),
        (games_named_elsewhere, "games/other/a.rs", "use crate::games::{ice::X};"),
        (games_named_elsewhere, "ui/a.rs", "// As in Ice Hockey."),
        (desktop_needs_of_play, "games/ice/ui/a.rs", "use crate::storage::X;"),
        (desktop_needs_of_play, "ui/a.rs", "std::thread::spawn(work);"),
        (desktop_needs_of_play, "ui/a.rs", "use std::time::{Duration, Instant};"),
        (impurities, "games/ice/art.rs", "use egui::Color32;"),
        (import_loops, "grid/a.rs", "use super::B;"),
    ];
    for (rule, name, line) in breaches {
        let mut files = vec![
            SourceFile::new("games/ice/rules/mod.rs", r#"const ID: &'static str = "ice-hockey";"#),
            SourceFile::new("grid/mod.rs", "mod b;\npub(crate) use b::B;"),
            SourceFile::new("grid/b.rs", "\nuse super::a::A;"),
        ];
        assert_none(&rule(&files));
        files.push(SourceFile::new(name, &format!("\n{line}")));
        assert_eq!(rule(&files).len(), 1, "{name}: {line}");
    }
}
