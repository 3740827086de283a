//! Remembering the outside program that the user has chosen to play a game.

use std::path::{self, PathBuf};

use super::state::App;
use crate::{app::catalogue, language::Phrase};

/// The title of the alert about a file that cannot be an engine.
const NOT_CHOSEN: Phrase = phrase!("window-engine-not-chosen");

impl App {
    /// Makes a file the engine of the game with this id. It is not run until it is needed.
    pub(super) fn choose_engine(&mut self, game: &str, program: PathBuf) {
        let Some(setup) = catalogue::listing_of(game).and_then(|it| it.match_setup) else { return };
        let program = path::absolute(&program).unwrap_or(program);
        let file = program.display().to_string();
        let messages = &mut self.context.messages;
        if !program.is_file() {
            messages.alert(NOT_CHOSEN, message!("window-engine-missing", file));
        } else if program.to_str().is_none() {
            let body = message!("window-engine-not-unicode", file);
            messages.alert(NOT_CHOSEN, body);
        } else {
            messages.inform(message!("window-engine-chosen", file));
            (setup.engine.choose)(&mut self.context.settings, Some(program));
        }
    }
}
