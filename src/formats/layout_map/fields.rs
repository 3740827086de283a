//! Carries the fields of a level's own file as the properties of a map.
//!
//! A field that is a string becomes its text, and any other its RON. The game's own reader judges
//! each property on the way back, so nothing here knows what fields a game has.

use std::collections::BTreeMap;

use crate::{
    engine::wording::{capitalise, excerpt},
    formats::{
        FileText, FormatError, GameFiles, Loaded,
        export::WRITER_KEY,
        file_text::{Fields, RawFields, quoted},
        sketch::Properties,
    },
    language::Message,
};

/// The fields that a map holds as its tiles and its objects.
const LAYOUT_FIELDS: [&str; 2] = ["room", "things"];
/// The fields that say what a file is, which no property may set.
const HEADER_FIELDS: [&str; 4] = ["version", "game", "name", "inputs"];

/// Some fields of a level's file, each with its value as RON.
pub(super) type RonFields = BTreeMap<String, String>;

/// Returns the fields of a level's file but its layout, as properties. Its version is under the key
/// that marks a map as our own.
pub(super) fn to_properties<G: GameFiles>(level: &G::Level) -> Properties {
    let text = G::write_level(level);
    let mut properties = Properties::new();
    for &(name, value) in RawFields::of(&text).all() {
        if !LAYOUT_FIELDS.contains(&name) {
            let name = if name == "version" { WRITER_KEY } else { name };
            properties.insert(name.into(), ron::from_str(value).unwrap_or_else(|_| value.into()));
        }
    }
    properties
}

/// Returns the fields that affect play, as a new level of the game has them.
pub(super) fn of_new_level<G: GameFiles>() -> RonFields {
    let text = G::write_level(&G::without_metadata(&G::starter()));
    let fields = RawFields::of(&text);
    let own = fields.all().iter().filter(|(name, _)| may_be_set(name));
    own.map(|&(name, value)| (name.into(), value.into())).collect()
}

/// Returns the fields that some properties set, and removes those properties. One whose value the
/// game refuses is removed too, with a notice.
pub(super) fn take_fields<G: GameFiles>(
    properties: &mut Properties,
    notices: &mut Vec<Message>,
) -> RonFields {
    let mut fields = RonFields::new();
    properties.retain(|name, value| match read_field::<G>(name, value) {
        Field::Unknown => true,
        Field::Blank => false,
        Field::Read(ron) => {
            fields.insert(name.clone(), ron);
            false
        }
        Field::Refused(cause) => {
            let value = excerpt(value, 32);
            notices.push(message!("import-property-refused", name = name.as_str(), value, cause));
            false
        }
    });
    fields
}

/// Reads a level that has these fields, no name, and one empty cell.
pub(super) fn level_with<G: GameFiles>(
    fields: &RonFields,
) -> Result<Loaded<G::Level>, FormatError> {
    let mut file = Fields::new(G::VERSION, G::ID, "");
    for (name, value) in fields {
        file.add(name, value);
    }
    file.add("room", r#"["."]"#);
    file.add("things", "[]");
    G::read_level(&FileText::new(&file.finish())?).map_err(|error| FormatError::new(error.cause))
}

/// What the game makes of one property.
enum Field {
    /// No field has its name.
    Unknown,
    /// Its field is not a text, and it has no value.
    Blank,
    /// It sets its field to this RON.
    Read(String),
    /// Its value does not suit its field, for this reason.
    Refused(Message),
}

/// Returns whether a name could be that of a field which a property sets.
fn may_be_set(name: &str) -> bool {
    name.starts_with(|letter: char| letter.is_ascii_lowercase())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
        && !LAYOUT_FIELDS.contains(&name)
        && !HEADER_FIELDS.contains(&name)
}

/// Has the game read a property as a field: as a text, or else as RON in the ways that people and
/// other editors spell it.
fn read_field<G: GameFiles>(name: &str, value: &str) -> Field {
    if !may_be_set(name) {
        return Field::Unknown;
    }
    let read_as = |ron: &str| level_with::<G>(&RonFields::from([(name.into(), ron.into())]));
    let as_text = quoted(value);
    match read_as(&as_text) {
        Ok(loaded) if loaded.leftovers.is_empty() => return Field::Read(as_text),
        Ok(_) => return Field::Unknown,
        Err(_) if value.trim().is_empty() => return Field::Blank,
        Err(_) => {}
    }
    let value = value.trim();
    let lower_case = value.to_lowercase();
    let whole_number = value.trim_end_matches(".0").to_owned();
    let spellings = [whole_number, capitalise(&lower_case), lower_case, format!("[{value}]")];
    let mut first_cause = None;
    for ron in spellings.into_iter().filter(|ron| is_one_value(ron)) {
        match read_as(&ron) {
            Ok(loaded) if loaded.leftovers.is_empty() => return Field::Read(ron),
            Ok(_) => {}
            Err(error) => _ = first_cause.get_or_insert(error.cause),
        }
    }
    Field::Refused(first_cause.unwrap_or_else(|| message!("import-wrong-for-field")))
}

/// Returns whether a text is the value of one field, and does not run on into others.
fn is_one_value(ron: &str) -> bool {
    RawFields::of(&format!("(field: {ron})")).all() == [("field", ron)]
}
