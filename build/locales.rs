//! The tables by which the crate knows the languages in `locales/` and the keys of their messages.

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
};

use crate::{
    messages::Messages,
    topic::{STORED, topic_of},
};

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
        let sources = sources_by_topic(&messages);
        let own_name = own_name.escape_default();
        locales += &format!("Folder::new(\"{code}\", \"{own_name}\", &[\n{sources}]),\n");
        if code != ENGLISH {
            continue;
        }
        for (key, parts) in &messages.0 {
            let quoted = |name| format!("\"{name}\", ");
            let arguments: String = messages.arguments(key).into_iter().map(quoted).collect();
            keys += &format!("(\"{key}\", &[{arguments}]),\n");
            if topic_of(key) == STORED {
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

/// Returns the rows of a table of topics and their Fluent source. A topic has a row for each file
/// that holds any of its messages, or any that those quote.
fn sources_by_topic(messages: &Messages) -> String {
    let mut members = BTreeSet::new();
    let keys = messages.0.keys().filter(|key| !key.starts_with('-'));
    let mut waiting: Vec<_> = keys.map(|key| (topic_of(key), key)).collect();
    while let Some((topic, key)) = waiting.pop() {
        if let Some(parts) = messages.0.get(key)
            && members.insert((topic, key))
        {
            let quoted = parts.quoted.union(&parts.quoted_by_attributes);
            waiting.extend(quoted.map(|quoted| (topic, quoted)));
        }
    }

    let mut sources: BTreeMap<(&str, &str), String> = BTreeMap::new();
    for (topic, key) in members {
        let parts = &messages.0[key];
        sources.entry((topic, &parts.file)).or_default().push_str(&parts.source);
    }
    let row = |((topic, file), source): ((&str, &str), String)| {
        format!("{}(\"{topic}\", \"{}\"),\n", condition_of(file), source.escape_default())
    };
    sources.into_iter().map(row).collect()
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
