//! A layout's things in the text on the clipboard, each as `(x, y, "type", {properties})`.

use serde::Deserialize;

use super::thing::{MapThing, thing_of_type};
use crate::{
    engine::wording::excerpt,
    formats::{
        FileText, FormatError,
        file_text::{Fields, quoted},
        sketch::Properties,
    },
    grid::Cell,
};

/// The fields that are read.
#[derive(Deserialize)]
struct Copied {
    things: Vec<(i32, i32, String, Properties)>,
}

/// Adds some things, each with its cell, as the field `things`.
pub(crate) fn write_copied<T: MapThing>(things: &[(Cell, T)], fields: &mut Fields) {
    let line = |(Cell { x, y }, thing): &(Cell, T)| {
        let entry =
            |(name, value): (&String, &String)| format!("{}: {}", quoted(name), quoted(value));
        let entries: Vec<String> = thing.properties().iter().map(entry).collect();
        format!("({x}, {y}, {}, {{{}}})", quoted(thing.type_name()), entries.join(", "))
    };
    fields.list("things", things.iter().map(line));
}

/// Reads what [`write_copied`] has written.
pub(crate) fn read_copied<T: MapThing>(text: &FileText<'_>) -> Result<Vec<(Cell, T)>, FormatError> {
    let (copied, _leftovers) = text.read::<Copied>(&[])?;
    let kinds = T::kinds();
    let unknown =
        |name: &str| FormatError::new(message!("import-unknown-name", name = excerpt(name, 32)));
    let mut things = Vec::new();
    for (x, y, type_name, mut properties) in copied.things {
        let plain = thing_of_type(&kinds, &type_name).ok_or_else(|| unknown(&type_name))?;
        things.push((Cell::new(x, y), plain.with_properties(&mut properties)));
        if let Some(unread) = properties.keys().next() {
            return Err(unknown(unread));
        }
    }
    Ok(things)
}
