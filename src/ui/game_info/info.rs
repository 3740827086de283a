//! The description of a game.
//!
//! The console is the screen from which games are chosen and their records are seen.

use egui::{Color32, Ui};

use super::GameOption;
use crate::{
    language::Phrase,
    profile::records::LevelKey,
    ui::{context::AppContext, input::keymap::Keymap, records::Loading, style::skin::Skin},
};

/// What a game's records compare.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ranking {
    /// Scores, or times, in a table of the best.
    Scores,
    /// Wins, draws and losses, in a league table.
    Wins,
    /// Wins, draws and losses between registered players, who can leave a game and come back to it.
    /// The strings are the names of the two sides.
    Matches([Phrase; 2]),
}

/// The description of a game, for the console, the menus and the side panel.
pub(crate) struct GameInfo {
    /// The game's name in files and records, which never changes.
    pub id: &'static str,
    pub title: Phrase,
    /// A line about the game, to go with its title.
    pub tagline: Phrase,
    /// The game's own colour, which must be readable on black.
    pub colour: Color32,
    /// The look of its cards and menus, and of its panels while it has the whole window.
    pub skin: &'static Skin,
    /// The name of the built-in level that is the game's picture on the console.
    pub cover_level: &'static str,
    /// What the game's records compare.
    pub ranking: Ranking,
    /// What a player is trying to do, in a sentence or two.
    pub goal: Phrase,
    /// Returns the game's keys or gestures, each with what it does.
    pub controls: fn(&Keymap) -> Vec<(String, &'static str)>,
    /// The game's gestures and buttons on a touch screen, each with what it does. A game that has
    /// none needs a keyboard.
    pub touch_controls: &'static [(Phrase, Phrase)],
    /// The settings that the game's pause menu offers.
    pub options: &'static [GameOption],
    /// Opens the game's own page of statistics, if it has one.
    pub statistics: Option<OpenStatistics>,
}

impl GameInfo {
    /// Returns whether the game cannot be played by touch.
    pub fn needs_keyboard(&self) -> bool {
        self.touch_controls.is_empty()
    }

    /// Returns the game's controls as one line, for the status bar.
    pub fn controls_hint(&self, keymap: &Keymap) -> String {
        let describe =
            |(keys, meaning): (String, &str)| format!("{keys} {}", meaning.to_lowercase());
        let controls: Vec<String> = (self.controls)(keymap).into_iter().map(describe).collect();
        controls.join(" · ")
    }
}

/// A game's own page of statistics on the console.
pub(crate) trait StatisticsPage {
    /// Asks the records for all that the page can show, so that no key needs them again.
    fn load(&mut self, app: &AppContext);

    /// Takes the records' answer if it has come. The page is not shown while it waits.
    fn poll(&mut self) -> Loading;

    /// Shows the page, and returns whether the user has turned to another level.
    fn show(&mut self, ui: &mut Ui) -> bool;
}

/// A function that makes a page of statistics. Given a level's key, the page opens on that level.
type OpenStatistics = fn(Option<LevelKey>) -> Box<dyn StatisticsPage>;
