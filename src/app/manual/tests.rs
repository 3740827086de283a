//! Tests of the manual, which also check its own links.

use std::{collections::HashSet, fs, path::Path};

use regex::Regex;

use super::{CONTENTS, FILES, html, listed_pages};
use crate::app::tests::driver::Driver;

/// Returns the first group of each match of a pattern.
fn found<'a>(pattern: &str, text: &'a str) -> Vec<&'a str> {
    let pattern = Regex::new(pattern).unwrap();
    pattern.captures_iter(text).map(|groups| groups.get(1).unwrap().as_str()).collect()
}

#[test]
fn the_contents_list_every_page_once() {
    let mut listed = listed_pages();
    listed.sort();
    let names = FILES.iter().map(|&(name, _)| name);
    let pages: Vec<_> = names.filter(|&name| name.ends_with(".md") && name != CONTENTS).collect();
    assert_eq!(listed, pages);
}

#[test]
fn every_link_leads_to_a_page_or_a_heading() {
    let manual = html("en");
    let ids: HashSet<_> = found(r#" id="([^"]*)""#, &manual).into_iter().collect();
    let mut links = found(r##" href="#([^"]*)""##, &manual);
    assert!(links.len() > 100);
    links.retain(|link| !ids.contains(link));
    assert_eq!(links, [""; 0]);
}

#[test]
fn every_link_out_of_the_manual_leads_to_a_file_of_the_project() {
    for (name, bytes) in FILES.iter().filter(|(name, _)| name.ends_with(".md")) {
        for path in found(r"\]\(\.\./([^)#]*)", str::from_utf8(bytes).unwrap()) {
            assert!(Path::new(path).exists(), "{name} links to {path}");
        }
    }
}

#[test]
fn every_picture_is_inside_the_page() {
    let manual = html("en");
    let sources = found(r#" src="([^"]{0,27})"#, &manual);
    assert!(sources.len() > 10);
    // All the files of a format begin with the same bytes.
    let beginnings = ["data:image/png;base64,iVBOR", "data:image/gif;base64,R0lGO"];
    assert_eq!(HashSet::from_iter(sources), HashSet::from(beginnings));
}

#[test]
fn the_tutorial_comes_first_in_the_readers_language() {
    let first = |language| found(r#"<article id="([^"]*)""#, &html(language))[0].to_owned();
    assert_eq!([first("en"), first("es")], ["tutorial.md", "tutorial.es.md"]);
}

#[test]
fn the_help_menu_opens_the_manual_in_the_browser() {
    let mut app = Driver::start();
    let opened = app.install_browser();
    app.click("Help");
    app.click("Manual");
    let page = opened.try_recv().unwrap();
    assert_eq!(page.file_name().unwrap(), "manual.html");
    assert!(fs::read_to_string(page).unwrap().contains("Shortcuts</h1>"));
}

#[test]
fn without_a_browser_it_says_where_the_manual_is() {
    let mut app = Driver::start();
    app.command("Manual");
    app.assert_shows("No browser opened");
    app.assert_shows("manual.html");
}
