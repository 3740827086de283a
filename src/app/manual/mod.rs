//! The manual in `docs/`, as one web page that needs no network and no other file.

#[cfg(test)]
mod tests;

use base64::{Engine, prelude::BASE64_STANDARD};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

/// The name and the bytes of each page and picture. `build/` writes the list.
const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/manual_files.rs"));
/// The page that lists all the others.
const CONTENTS: &str = "README.md";

/// Returns the whole manual as HTML, with the contents beside the pages.
///
/// The pages are in the order of the contents, except that those written in the language with this
/// code, such as `tutorial.es.md`, come first.
pub(super) fn html(language: &str) -> String {
    let mut pages = listed_pages();
    pages.sort_by_key(|name| !name.ends_with(&format!(".{language}.md")));
    let article = |name: &String| format!("<article id=\"{name}\">{}</article>", page_html(name));
    format!(
        include_str!("frame.html"),
        version = env!("CARGO_PKG_VERSION"),
        style = include_str!("style.css"),
        contents = page_html(CONTENTS),
        pages = pages.iter().map(article).collect::<String>(),
    )
}

/// Returns the bytes of the manual's file with a name, if there is one.
fn file(name: &str) -> Option<&'static [u8]> {
    FILES.iter().find(|(other, _)| *other == name).map(|&(_, bytes)| bytes)
}

/// Parses the page with a name.
fn events_of(page: &str) -> Vec<Event<'static>> {
    let text = file(page).and_then(|bytes| str::from_utf8(bytes).ok()).unwrap_or_default();
    Parser::new_ext(text, Options::ENABLE_TABLES).collect()
}

/// Returns the names of the pages that the contents link to, in order.
fn listed_pages() -> Vec<String> {
    let target = |event| match event {
        Event::Start(Tag::Link { dest_url, .. }) => Some(dest_url.into_string()),
        _ => None,
    };
    events_of(CONTENTS).into_iter().filter_map(target).filter(|name| file(name).is_some()).collect()
}

/// Returns one page as HTML, with its pictures inside it and its links leading within the whole.
fn page_html(page: &str) -> String {
    let mut events = events_of(page);
    for index in 0..events.len() {
        let (current, later) = events.split_at_mut(index + 1);
        match &mut current[index] {
            Event::Start(Tag::Heading { id, .. }) => {
                *id = Some(format!("{page}/{}", anchor_of_heading(later)).into());
            }
            Event::Start(Tag::Link { dest_url, .. }) => *dest_url = address(page, dest_url).into(),
            Event::Start(Tag::Image { dest_url, .. }) => {
                let format = if dest_url.ends_with(".gif") { "gif" } else { "png" };
                let picture = BASE64_STANDARD.encode(file(dest_url).unwrap_or_default());
                *dest_url = format!("data:image/{format};base64,{picture}").into();
            }
            _ => {}
        }
    }
    let mut text = String::new();
    html::push_html(&mut text, events.into_iter());
    text
}

/// Returns the name by which Markdown links to a heading, given the events that follow its start.
fn anchor_of_heading(events: &[Event<'_>]) -> String {
    let mut words = String::new();
    for event in events {
        match event {
            Event::Text(text) | Event::Code(text) => words += &text.to_lowercase(),
            Event::End(TagEnd::Heading(_)) => break,
            _ => {}
        }
    }
    words.retain(|letter| letter.is_alphanumeric() || " -_".contains(letter));
    words.replace(' ', "-")
}

/// Returns where a link on a page leads in the whole manual. One to another of the project's files
/// leads nowhere, and the style shows it as plain text.
fn address(page: &str, link: &str) -> String {
    if link.contains("://") {
        link.into()
    } else if link.starts_with("../") {
        String::new()
    } else if let Some(anchor) = link.strip_prefix('#') {
        format!("#{page}/{anchor}")
    } else {
        format!("#{}", link.replace('#', "/"))
    }
}
