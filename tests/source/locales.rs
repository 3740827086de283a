//! Every language has every message, with the same arguments, and the code uses each one.

use std::collections::{BTreeMap, BTreeSet};

use regex::Regex;
use walkdir::WalkDir;

use crate::{assert_none, messages::Messages, tree::files};

/// Returns each language's messages, by the name of its folder.
fn languages() -> BTreeMap<String, Messages> {
    let mut paths: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for entry in WalkDir::new("locales").min_depth(2) {
        let path = entry.unwrap().path().to_string_lossy().replace('\\', "/");
        if path.ends_with(".ftl") {
            paths.entry(path.split('/').nth(1).unwrap().into()).or_default().push(path);
        }
    }
    paths.into_iter().map(|(code, paths)| (code, Messages::read(&paths).unwrap())).collect()
}

/// Returns each key that the code names outside its tests, with the file that does.
fn keys_in_code() -> Vec<(&'static str, &'static str)> {
    let call = Regex::new(r#"\b(?:tr|message|phrase)!\(\s*"([\w-]+)""#).unwrap();
    let mut keys = Vec::new();
    for file in files() {
        let found = call.captures_iter(&file.code).map(|found| found.get(1).unwrap().as_str());
        keys.extend(found.map(|key| (key, file.name.as_str())));
    }
    keys
}

/// Returns a file's path within its language's folder.
fn within_folder(path: &str) -> &str {
    path.splitn(3, '/').last().unwrap()
}

#[test]
fn every_language_has_each_message_in_the_same_file_and_with_the_same_arguments() {
    let languages = languages();
    let english = &languages["en"];
    let mut faults = Vec::new();
    for (code, messages) in &languages {
        // Terms are each language's own.
        let keys = english.0.keys().chain(messages.0.keys()).filter(|key| !key.starts_with('-'));
        for key in keys.collect::<BTreeSet<_>>() {
            let fault = match (english.0.get(key), messages.0.get(key)) {
                (None, _) => "is not in English",
                (_, None) => "is missing",
                (Some(theirs), Some(own))
                    if within_folder(&theirs.file) != within_folder(&own.file) =>
                {
                    "is in another file"
                }
                _ if english.arguments(key) != messages.arguments(key) => "has other arguments",
                _ => continue,
            };
            faults.push(format!("{code}: {key} {fault}"));
        }
    }
    assert!(languages.contains_key("es"));
    assert_none(&faults);
}

#[test]
fn every_message_that_another_quotes_is_there() {
    let mut faults = Vec::new();
    for messages in languages().values() {
        for (key, parts) in &messages.0 {
            let missing = parts.quoted.iter().filter(|quoted| !messages.0.contains_key(*quoted));
            faults.extend(missing.map(|quoted| format!("{}: {key} quotes {quoted}", parts.file)));
        }
    }
    assert_none(&faults);
}

#[test]
fn every_message_is_used() {
    let languages = languages();
    let mut used: BTreeSet<&str> = keys_in_code().into_iter().map(|(key, _)| key).collect();
    let every_message = || languages.values().flat_map(|messages| &messages.0);
    used.extend(every_message().flat_map(|(_, parts)| &parts.quoted).map(String::as_str));
    // The build reads this one, and stored messages are found by their English.
    used.insert("language-name");
    let is_unused = |key: &str| !used.contains(key) && !key.contains("-stored-");
    let unused = every_message().filter(|(key, _)| is_unused(key));
    assert_none(&unused.map(|(key, parts)| format!("{}: {key}", parts.file)).collect::<Vec<_>>());
}

#[test]
fn a_web_page_has_every_message_that_its_code_can_name() {
    let english = &languages()["en"];
    let mut faults = Vec::new();
    for (key, user) in keys_in_code() {
        let file = within_folder(&english.0[key].file);
        let is_desktop =
            ["cli/", "app/", "content/", "storage/"].iter().any(|layer| user.starts_with(layer));
        let is_importer =
            ["/import/", "/export/", "/layout_map/"].iter().any(|part| user.contains(part));
        let is_kept_out = if file.starts_with("desktop/") {
            !is_desktop && !is_importer
        } else {
            file.starts_with("games/") && !user.starts_with("games/")
        };
        if is_kept_out {
            faults.push(format!("{user} names {key}, which is in {file}"));
        }
    }
    assert_none(&faults);
}
