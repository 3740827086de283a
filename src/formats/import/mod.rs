//! Reading any file that may hold a level. What it is follows from its content, and then its name.

mod choices;
mod grid_text;
mod image;
mod ldtk;
mod legend;
mod loose;
mod numbers;
mod relaxed;
mod table;
#[cfg(test)]
mod tests;
mod tiled;

use std::collections::BTreeSet;

pub(crate) use super::error::{Question, Topic};
pub(crate) use crate::games::chess::files::import::is_pgn;
pub(crate) use choices::Choices;
use relaxed::relaxed;
use serde::{Deserialize, de::IgnoredAny};

use super::{FormatError, LevelFormat, Syntax, error::from_json, file_text, text};
use crate::engine::{Place, Problem, wording::excerpt};

/// Every extension that a level is imported from.
pub(crate) const EXTENSIONS: [&str; 13] =
    ["pgn", "fen", "tmx", "tmj", "json", "ldtk", "ldtkl", "txt", "csv", "tsv", "png", "map", "xml"];

/// Reads a file that another one names, such as a tileset. An error is a whole message.
pub(crate) type Neighbours<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, String>;

pub(crate) struct File<'a> {
    pub bytes: &'a [u8],
    /// Its name without the extension, which names a level that has no name.
    pub stem: &'a str,
    pub extension: &'a str,
    pub neighbours: Neighbours<'a>,
}

/// A level or a replay in one of our own two syntaxes.
#[derive(Clone, Debug)]
pub(crate) struct Opened {
    pub text: String,
    pub syntax: Syntax,
    /// Whether a save would write another format than was read.
    pub is_imported: bool,
    pub notices: Vec<Problem>,
}

/// The keys that tell one kind of JSON file from another.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct JsonKind {
    game: Option<IgnoredAny>,
    layers: Option<IgnoredAny>,
    levels: Option<IgnoredAny>,
    worlds: Option<IgnoredAny>,
    layer_instances: Option<IgnoredAny>,
}

pub(crate) fn open(file: &File<'_>, choices: &Choices) -> Result<Opened, FormatError> {
    let ours = |text, syntax| Opened {
        text,
        syntax,
        is_imported: syntax == Syntax::Json,
        notices: Vec::new(),
    };
    let mut sketch = if file.bytes.starts_with(b"\x89PNG") {
        image::read(file.bytes, choices)?
    } else {
        let mut text = text::decode(file.bytes);
        if let Some(chess) = crate::games::chess::files::import::read(file, &text, choices) {
            return chess;
        }
        let start = text.trim_start();
        let is_named = |extensions: &[&str]| {
            extensions.iter().any(|known| known.eq_ignore_ascii_case(file.extension))
        };
        let is_xml =
            ["<?xml", "<map", "<!", "<tileset"].iter().any(|opening| start.starts_with(opening));
        let is_ron = start.starts_with(['(', '/', '#', 'L'])
            && text[..text.floor_char_boundary(4096)].contains("game:");
        if start.starts_with('{')
            || is_named(&["json", "tmj", "ldtk", "ldtkl"])
                && !(is_xml || is_ron || start.is_empty())
        {
            file_text::survey(&text)?;
            let kind = serde_json::from_str::<JsonKind>(&text).or_else(|error| {
                text = relaxed(&text, Syntax::Json).ok_or(error)?;
                serde_json::from_str(&text)
            });
            match kind.map_err(from_json)? {
                JsonKind { game: Some(_), layers: None, .. } => {
                    return Ok(ours(text, Syntax::Json));
                }
                JsonKind { layers: Some(_), .. } => tiled::read(&text, file.neighbours, choices)?,
                JsonKind { levels: None, worlds: None, layer_instances: None, .. } => {
                    return Err(FormatError::new(
                        "this JSON is not a Ghostwright level, a Tiled map or an LDtk project",
                    ));
                }
                _ => ldtk::read(&text, file.neighbours, choices)?,
            }
        } else if is_xml || is_named(&["tmx"]) && !(is_ron || start.is_empty()) {
            tiled::read(&text, file.neighbours, choices)?
        } else if is_ron || is_named(&["ron", "replay"]) {
            let plain = text.contains('\u{a0}').then(|| relaxed(&text, Syntax::Ron)).flatten();
            return Ok(ours(plain.unwrap_or(text), Syntax::Ron));
        } else if let Some(track) =
            crate::games::grand_prix::files::centre_line::read(&text, file.stem)
        {
            return track.map(|(level, notices)| {
                imported(crate::games::grand_prix::rules::GrandPrix::write_level(&level), notices)
            });
        } else {
            grid_text::read(&text, choices)?
        }
    };
    let is_layered = sketch.is_layered;
    let unused =
        [(choices.layer.is_some(), "layers"), (choices.level.is_some(), "levels")].into_iter();
    sketch.notices.extend(
        unused
            .filter(|&(is_chosen, _)| is_chosen && !is_layered)
            .map(|(_, parts)| format!("It has no {parts} to choose from")),
    );
    sketch.properties.entry("name".into()).or_insert_with(|| file.stem.into());
    let (level, notices) = crate::games::exorcism::files::from_sketch(sketch)?;
    Ok(imported(level.to_ron(), notices))
}

fn imported(text: String, notices: Vec<String>) -> Opened {
    let notices =
        notices.into_iter().map(|notice| Problem::warning("import", notice, Place::Level));
    Opened { text, syntax: Syntax::Ron, is_imported: true, notices: notices.collect() }
}

/// A notice about the kinds of object that are neither a spawn nor a ghost, if there are any.
fn not_actors(kinds: BTreeSet<String>) -> Option<String> {
    let names: Vec<String> =
        kinds.iter().take(8).map(|kind| format!("`{}`", excerpt(kind, 50))).collect();
    let more = if kinds.len() > names.len() { ", among others" } else { "" };
    (!names.is_empty()).then(|| {
        format!("Only `spawn` and `ghost` are actors. Left out: {}{more}", names.join(", "))
    })
}
