//! Writing of RON files.

use std::fmt::{Display, Write as _};

use super::raw_fields::RawFields;

/// Returns the text as a RON string.
///
/// Line breaks are not escaped, so that one changed line of a long text is one line in a diff.
pub(crate) fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => quoted.extend(['\\', letter]),
            '\n' | '\t' => quoted.push(letter),
            _ if letter.is_control() => quoted.extend(letter.escape_unicode()),
            _ => quoted.push(letter),
        }
    }
    quoted + "\""
}

/// Returns a level's RON with its `name` field set to `name`, and all else as it was. It is `None`
/// if the text names no game, or has a comment between the old name and its comma.
pub(crate) fn with_name(text: &str, name: &str) -> Option<String> {
    let fields = RawFields::of(text);
    let game = fields.value("game")?;
    let (old, new) = match fields.value("name") {
        Some(old) => (old, quoted(name)),
        None => (game, format!("{game}, name: {}", quoted(name))),
    };
    // A field's value is a part of the text.
    let start = old.as_ptr().addr() - text.as_ptr().addr();
    old.ends_with(['"', '#']).then(|| [&text[..start], &new, &text[start + old.len()..]].concat())
}

/// A builder of the RON text of a level or a pack, one field at a time.
///
/// It does not use serde, so that each item of a list is one line in a diff, and the same level
/// gives the same text on every platform.
pub(crate) struct Fields {
    text: String,
}

impl Fields {
    /// Begins a file with its header and the level's name.
    pub fn new(version: u64, game: &str, name: &str) -> Self {
        let mut fields = Self { text: "(\n".into() };
        fields.add("version", version);
        fields.add("game", quoted(game));
        fields.add("name", quoted(name));
        fields
    }

    /// Begins a file that belongs to no one game, with its version and its name.
    pub fn without_game(version: u64, name: &str) -> Self {
        let mut fields = Self { text: "(\n".into() };
        fields.add("version", version);
        fields.add("name", quoted(name));
        fields
    }

    /// Adds a field whose value displays as RON.
    pub fn add(&mut self, name: &str, value: impl Display) {
        // Writing to a `String` cannot fail.
        _ = writeln!(self.text, "    {name}: {value},");
    }

    /// Adds a string field, unless the text is empty.
    pub fn text_if_any(&mut self, name: &str, text: &str) {
        if !text.is_empty() {
            self.add(name, quoted(text));
        }
    }

    /// Adds a list, with each item on a line of its own. The items are RON already.
    pub fn list(&mut self, name: &str, items: impl Iterator<Item = String>) {
        let lines: String = items.map(|item| format!("        {item},\n")).collect();
        self.add(name, format!("[\n{lines}    ]"));
    }

    /// Adds a list as [`Self::list`] does, unless it has no items.
    pub fn list_if_any(&mut self, name: &str, items: impl Iterator<Item = String>) {
        let mut items = items.peekable();
        if items.peek().is_some() {
            self.list(name, items);
        }
    }

    /// Ends the file, and returns its text.
    pub fn finish(self) -> String {
        self.text + ")\n"
    }
}

#[cfg(test)]
mod tests {
    use super::with_name;

    #[test]
    fn only_the_levels_own_name_changes() {
        let level = |name| format!("(game: \"a\", pins: [(name: \"b\")], /* c */ name: {name},)");
        assert_eq!(with_name(&level(r#""b""#), "\"d\""), Some(level(r#""\"d\"""#)));
    }

    #[test]
    fn a_level_with_no_name_gains_one() {
        assert_eq!(with_name(r#"(game: "a")"#, "b").unwrap(), r#"(game: "a", name: "b")"#);
    }
}
