//! Opening files and built-in levels as tabs.

use std::path::Path;

use super::catalogue::{Listing, listing_of};
use crate::{
    engine::{Stamp, wording::excerpt},
    formats::{Contents, FileText, FormatError, import::Choices},
    games,
    storage::{self, FileError, LevelFile, settings::Source},
    ui::document::Tab,
};

/// Opens a level or a replay with the game that it names.
fn open_any(contents: &Contents<'_>) -> Result<Box<dyn Tab>, FormatError> {
    let game = contents.game();
    let listing = listing_of(game);
    let unknown = || contents.error_about_game(format!("there is no game `{}`", excerpt(game, 32)));
    (listing.ok_or_else(unknown)?.open)(contents)
}

/// Opens the text of one of our own RON files.
pub(crate) fn open_text(text: &str) -> Result<Box<dyn Tab>, FormatError> {
    open_any(&Contents::Text(FileText::new(text)?))
}

/// Opens a file that has been read, in a tab that does not know where it came from.
pub(crate) fn open_file(file: &LevelFile) -> Result<Box<dyn Tab>, FormatError> {
    open_any(&file.opened.contents()?)
}

/// Returns a source's short name, and the name of its folder if it is a file.
pub(crate) fn describe(source: &Source) -> (String, String) {
    match source {
        Source::Shipped { name, .. } => (name.clone(), String::new()),
        Source::File(path) => {
            let name =
                |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            (name(path), path.parent().map(name).unwrap_or_default())
        }
    }
}

/// Opens a file or a built-in level, in a tab that knows where it came from.
pub(crate) fn open(source: &Source, choices: &Choices) -> Result<Box<dyn Tab>, FileError> {
    let (mut tab, stamp) = match source {
        // Reading a pipe would hold the window up for ever.
        Source::File(path) if path.exists() && !path.is_file() => {
            return Err(FileError::new(path, FormatError::new("it is not a plain file")));
        }
        Source::File(path) => {
            let file = LevelFile::open(path, games::file_table(), choices)?;
            let mut tab = open_file(&file).map_err(|error| FileError::new(path, error))?;
            // Such a level has no file of its own, so saving it never overwrites where it came from.
            if tab.is_playing() || file.opened.is_imported() {
                tab.provenance_mut().origin = Some(path.clone());
                tab.provenance_mut().leftovers.extend(file.opened.notices);
                return Ok(tab);
            }
            storage::sweep(path);
            (tab, Some(file.stamp))
        }
        Source::Shipped { game, name } => {
            let mut levels = listing_of(game).into_iter().flat_map(Listing::levels);
            let text = levels.find(|(known, _)| known == source).map(|(_, text)| text);
            let text = text.ok_or_else(|| FormatError::new("there is no such built-in level"));
            (
                text.and_then(open_text).map_err(|error| FileError::new(Path::new(name), error))?,
                None,
            )
        }
    };
    tab.provenance_mut().source = Some(source.clone());
    tab.provenance_mut().stamp = stamp;
    Ok(tab)
}

/// Reads a tab's own file again, and returns the level's text with the file's stamp.
pub(crate) fn read_again(path: &Path) -> Result<(String, Stamp), FileError> {
    let file = LevelFile::open(path, games::file_table(), &Choices::default())?;
    let text = file.opened.into_text().map_err(|error| FileError::new(path, error))?;
    Ok((text, file.stamp))
}
