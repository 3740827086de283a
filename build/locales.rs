//! The tables by which the crate knows the languages in `locales/` and the keys of their messages.

use std::{collections::BTreeMap, io};

use crate::messages::Messages;

/// The language whose messages the code is checked against.
const ENGLISH: &str = "en";

/// Returns the name and the Rust source of each table, given the paths of the files in `locales/`.
pub fn tables(paths: &[String]) -> io::Result<[(&'static str, String); 3]> {
    // The key puts English first.
    let mut folders: BTreeMap<(bool, &str), Vec<String>> = BTreeMap::new();
    for path in paths.iter().filter(|path| path.ends_with(".ftl")) {
        let code = path.split('/').nth(1).unwrap_or_default();
        folders.entry((code != ENGLISH, code)).or_default().push(path.clone());
    }

    let mut locales = format!("static FOLDERS: [Folder; {}] = [\n", folders.len());
    let mut keys = String::from("&[\n");
    let mut stored_keys = String::from("&[\n");
    for (&(_, code), paths) in &folders {
        let messages = Messages::read(paths)?;
        let own_name = messages.0.get("language-name").map_or(code, |parts| &parts.words);
        let files: String = paths.iter().map(|path| file_entry(path)).collect();
        let own_name = own_name.escape_default();
        locales += &format!("Folder::new(\"{code}\", \"{own_name}\", &[\n{files}]),\n");
        if code != ENGLISH {
            continue;
        }
        for (key, parts) in &messages.0 {
            let quoted = |name| format!("\"{name}\", ");
            let arguments: String = messages.arguments(key).into_iter().map(quoted).collect();
            keys += &format!("(\"{key}\", &[{arguments}]),\n");
            if key.contains("-stored-") {
                stored_keys += &format!("{}\"{key}\",\n", condition_of(&parts.file));
            }
        }
    }
    Ok([
        ("locales.rs", locales + "];"),
        ("keys.rs", keys + "]"),
        ("stored_keys.rs", stored_keys + "]"),
    ])
}

/// Returns the source that builds one file in.
fn file_entry(path: &str) -> String {
    let condition = condition_of(path);
    let path = path.escape_default();
    format!("{condition}include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{path}\")),\n")
}

/// Returns the attribute that keeps a file out of any web player that has no use for it.
fn condition_of(path: &str) -> &'static str {
    if path.contains("/desktop/") {
        "#[cfg(not(target_arch = \"wasm32\"))] "
    } else if path.contains("/games/") && !path.contains("/exorcism") {
        "#[cfg(not(first_game_only))] "
    } else {
        ""
    }
}
