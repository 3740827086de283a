//! What a game gives the window.

use egui::{Context, Ui};

use super::session::Session;
use crate::{
    analysis::Analysis,
    engine::Game,
    formats::{BuiltInLevels, GameFiles},
    picture::Art,
    profile::{
        GameSettings, Settings,
        records::{GameRow, Seat},
    },
    ui::{
        cartridge::Cartridge,
        context::AppContext,
        input::{commands::Command, keymap::Keymap},
        playtest::Pace,
        shapes::Thumbnail,
    },
};

/// The status bar: hints for the tool in hand, and figures at the right.
pub(crate) struct Status {
    pub mode: &'static str,
    pub hints: String,
    pub figures: String,
}

impl Status {
    /// With a real-time game's keys as its hints.
    pub fn of_playtest(game: &Cartridge, keymap: &Keymap, figures: String) -> Self {
        Self { mode: "Playtest", hints: game.controls_in_a_line(keymap), figures }
    }
}

pub(super) type LevelOf<U> = <<U as GameUi>::Game as Game>::Level;

/// A game that the window can open.
pub(crate) trait HasUi {
    /// Its editor and playtest.
    type Ui: GameUi<Game = Self>;
}

/// A game's editor and playtest.
pub(crate) trait GameUi: 'static {
    type Game: GameFiles + Art + Analysis;
    /// What the game remembers between runs.
    type Settings: GameSettings;

    const CARTRIDGE: &'static Cartridge;
    const PACE: Pace<<Self::Game as Game>::Input>;

    fn new(level: &LevelOf<Self>) -> Self;

    /// Returns the level that a first start shows, if this is the game that the program starts in.
    fn welcome_level() -> LevelOf<Self> {
        Self::Game::starter()
    }

    /// Returns the progress key of the level that each unfinished campaign has reached, the latest first.
    fn levels_reached(_settings: &Settings) -> Vec<String> {
        Vec::new()
    }

    /// Who is playing, outside a match.
    fn seats(_level: &LevelOf<Self>, app: &mut AppContext) -> Vec<Seat> {
        vec![app.own_seat()]
    }

    /// Writes a stored game's players and date into its level for an export, if that has a place for them.
    fn label(_level: &mut LevelOf<Self>, _game: &GameRow) {}

    /// A picture and a line about a level, for the browser.
    fn preview(ctx: &Context, level: &LevelOf<Self>) -> (Thumbnail, String);

    fn show(&mut self, ui: &mut Ui, session: &mut Session<Self::Game>, app: &mut AppContext);

    /// Returns the game's own commands, with those that take up its own tools.
    fn commands() -> Vec<Command> {
        Vec::new()
    }

    /// Returns whether the game ever has a use for a shared command, beyond those of any document.
    /// The menus and the shortcut sheet leave out the others.
    fn offers(command: Command) -> bool;

    /// Returns whether one of the game's own switches is on, or none for any other command.
    fn is_on(_command: Command, _shell: &AppContext) -> Option<bool> {
        None
    }

    /// Returns whether a command can run now.
    fn can(&self, command: Command, session: &Session<Self::Game>, app: &AppContext) -> bool;

    fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Self::Game>,
        app: &mut AppContext,
    );

    fn paste(&mut self, _text: &str, _session: &mut Session<Self::Game>, _shell: &mut AppContext) {}

    /// Ends the gesture under way, as one undo step or none.
    fn settle(&mut self, session: &mut Session<Self::Game>);

    fn has_dialog(&self) -> bool {
        false
    }

    fn status(&self, session: &Session<Self::Game>, app: &AppContext) -> Status;
}
