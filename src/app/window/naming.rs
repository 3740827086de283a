//! The names by which tabs and files are known.

use std::path::{self, Path, PathBuf};

use crate::{
    app::catalogue,
    engine::wording::{UNTITLED, excerpt},
    language::{Message, level_words},
    ui::{document::Tab, game_info::GameInfo, pack_game::PackGame},
};

/// The most characters of a level's name that go into its tab's.
const MAX_LEVEL_NAME_CHARS: usize = 40;

/// Returns the name of a tab's file, or else of its level.
///
/// A level with no name says which game it is of, unless that is the one that the program starts
/// in.
pub(super) fn tab_name(tab: &dyn Tab) -> Message {
    if let Some(name) = tab.provenance().file().and_then(Path::file_name) {
        return Message::verbatim(name.to_string_lossy());
    }
    let game = tab.info();
    if !matches!(tab.level_name().trim(), "" | UNTITLED) {
        shown_name(tab.level_name())
    } else if tab.is_pack() {
        message!("window-untitled-pack")
    } else {
        untitled_level(game)
    }
}

/// Returns the tab's name that a recovery copy holds in English.
pub(super) fn stored_tab_name(english: &str) -> Message {
    let levels = catalogue::listings().iter().map(|listing| untitled_level(listing.info));
    let mut untitled = levels.chain([message!("window-untitled-pack")]);
    untitled
        .find(|name| name.english() == english)
        .unwrap_or_else(|| Message::of_level_words(english))
}

/// Returns the name of a tab whose level has none.
fn untitled_level(game: &GameInfo) -> Message {
    if game.id == catalogue::first().info.id {
        message!("window-untitled")
    } else {
        message!("window-untitled-of-game", game = game.title)
    }
}

/// Returns the name of the game in a tab, with its level's, and its number if it is being watched.
pub(super) fn game_name(tab: &dyn Tab) -> String {
    let game = tab.info().title;
    let name = match tab.level_name().trim() {
        "" | UNTITLED => game.into(),
        level => format!("{game}: {}", shown_name(level)),
    };
    match tab.watched_game() {
        Some(number) => tr!("window-watching-game", number = number.to_string(), name),
        None => name,
    }
}

/// Returns the name of a pack, with that of any level of it that is being played.
pub(super) fn pack_name(pack: &PackGame) -> String {
    let name = pack.name();
    let shown = level_words(name);
    match pack.level().map(|level| level.level_name().trim()) {
        Some(level) if !level.is_empty() && level != name => {
            format!("{shown}: {}", shown_name(level))
        }
        _ => shown.into(),
    }
}

/// Returns a level's name as it is shown: cut short, and translated if it is one of ours.
fn shown_name(name: &str) -> Message {
    let name = name.to_owned();
    Message::worded_by(move || excerpt(level_words(&name), MAX_LEVEL_NAME_CHARS))
}

/// Returns a file's absolute path with all links resolved, or only an absolute path if the file
/// does not exist.
pub(super) fn canonical(file: &Path) -> PathBuf {
    dunce::canonicalize(file).or_else(|_| path::absolute(file)).unwrap_or_else(|_| file.to_owned())
}
