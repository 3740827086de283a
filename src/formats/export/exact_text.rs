//! Stores any text in a Tiled map's properties without loss.
//!
//! XML cannot hold most control characters. When Tiled saves, it writes them unescaped in JSON, and
//! drops carriage returns from XML. A text with any is therefore stored twice. The *legible* copy,
//! under the property's own name, has what XML cannot hold replaced. The *exact* copy, under that
//! name with `.exact` added, is a JSON string.

use serde_json::json;

use crate::{
    formats::{sketch::Properties, text::normalised},
    picture::xml::is_xml_char,
};

/// The end of the name of a property that holds another's text as JSON.
const EXACT_SUFFIX: &str = ".exact";

/// Returns a text with a replacement character for each one that XML cannot hold.
fn legible(text: &str) -> String {
    text.chars().map(|letter| if is_xml_char(letter) { letter } else { '\u{fffd}' }).collect()
}

/// Returns the properties to write: each text's legible copy, and its exact one if they differ.
pub(super) fn with_exact_texts(properties: &Properties) -> Properties {
    let mut stored = Properties::new();
    for (name, text) in properties {
        stored.insert(name.clone(), legible(text));
        if text.contains('\r') || !text.chars().all(is_xml_char) {
            let json = json!(text).to_string();
            // JSON escapes the control characters, but not these two, which XML also forbids.
            let escaped = json.replace('\u{fffe}', "\\ufffe").replace('\u{ffff}', "\\uffff");
            stored.insert(format!("{name}{EXACT_SUFFIX}"), escaped);
        }
    }
    stored
}

/// Undoes [`with_exact_texts`] in properties that have been read. An exact copy is ignored if the
/// legible one has been edited since.
pub(crate) fn restore_exact_texts(properties: &mut Properties) {
    let mut restored = Vec::new();
    for (name, json) in properties.iter() {
        if let Some(name) = name.strip_suffix(EXACT_SUFFIX)
            && let Ok(text) = serde_json::from_str::<String>(json)
            && properties.get(name).map(|shown| normalised(shown))
                == Some(normalised(&legible(&text)))
        {
            restored.push((name.to_owned(), text));
        }
    }
    for (name, text) in restored {
        properties.remove(&format!("{name}{EXACT_SUFFIX}"));
        properties.insert(name, text);
    }
}
