//! The text on the clipboard for a copied part of a level: rows of cells, and then as RON whatever
//! stands on them.

use crate::{
    engine::wording::excerpt,
    formats::{
        FileText, FormatError,
        file_text::{Fields, RawFields},
    },
    language::Message,
};

/// The newest version of the RON below the rows, which is the one that is written.
const VERSION: u64 = 1;

/// The two parts of a copied text.
pub(crate) struct CopiedText<'a> {
    pub rows: &'a str,
    /// The RON about the things on the cells, or `None` if the text has only rows.
    things: Option<&'a str>,
}

impl<'a> CopiedText<'a> {
    /// Returns the text of some rows with the things of a game, which `add_things` adds as fields.
    pub fn write(rows: &str, game: &str, add_things: impl FnOnce(&mut Fields)) -> String {
        let mut fields = Fields::new(VERSION, game, "What stands on the cells");
        add_things(&mut fields);
        format!("{rows}\n{}", fields.finish())
    }

    /// Splits a text whose lines end in LF. It fails if the text is RON with no rows above it, as a
    /// whole level or a part of one that has no cells is.
    pub fn split(text: &'a str) -> Result<Self, FormatError> {
        let is_ron = |line: &&str| line.trim_start().starts_with('(');
        let row_lines = text.split_inclusive('\n').take_while(|line| !is_ron(line));
        let (rows, ron) = text.split_at(row_lines.map(str::len).sum());
        if rows.trim().is_empty()
            && let Some(game) = RawFields::of(ron).string("game")
        {
            let game = excerpt(&game, 32);
            return Err(FormatError::new(message!("files-paste-no-rows", game)));
        }
        Ok(Self { rows, things: Some(ron).filter(|ron| !ron.is_empty()) })
    }

    /// Returns the things as `read` makes them, or `None` if there are none. The error is a warning
    /// for the user, if they are not those of `game` or cannot be read.
    pub fn things<T>(
        &self,
        game: &str,
        read: impl FnOnce(&FileText<'_>) -> Result<T, FormatError>,
    ) -> Result<Option<T>, Message> {
        let Some(ron) = self.things else { return Ok(None) };
        let unreadable =
            |error: FormatError| message!("files-paste-unreadable-things", cause = error.cause);
        let text = FileText::new(ron).map_err(unreadable)?;
        if text.header.game != game {
            let other = excerpt(&text.header.game, 32);
            return Err(message!("files-paste-foreign-things", other));
        }
        text.check_header(game, VERSION).map_err(unreadable)?;
        read(&text).map(Some).map_err(unreadable)
    }
}

#[cfg(test)]
mod tests {
    use super::CopiedText;

    /// Returns the name of the game whose things a text has, as the game `a` reads it.
    fn read(text: &str) -> Result<Option<String>, String> {
        let game = CopiedText::split(text).unwrap().things("a", |ron| Ok(ron.header.game.clone()));
        game.map_err(|warning| warning.english())
    }

    #[test]
    fn the_rows_and_the_things_are_told_apart() {
        let text = CopiedText::write("#.\n\n.#\n", "a", |_| {});
        assert_eq!(CopiedText::split(&text).unwrap().rows, "#.\n\n.#\n\n");
        assert_eq!(read(&text), Ok(Some("a".into())));
    }

    #[test]
    fn rows_alone_have_no_things() {
        assert_eq!(read("#.\n.#"), Ok(None));
    }

    #[test]
    fn the_things_of_another_game_are_named() {
        let warning = read(&CopiedText::write("#\n", "b", |_| {})).unwrap_err();
        assert_eq!(warning, "Only the cells were pasted, as their things belong to `b`");
    }

    #[test]
    fn the_things_of_a_newer_release_are_not_read() {
        let warning = read("#\n(version: 2, game: \"a\")").unwrap_err();
        assert!(warning.ends_with("a newer Ghostwright wrote it"), "{warning}");
    }

    #[test]
    fn ron_without_rows_is_refused_with_its_game() {
        let error = CopiedText::split("\n(version: 1, game: \"b\")").err().unwrap();
        assert_eq!(error.cause, "it is from `b`, and has no rows of cells");
    }
}
