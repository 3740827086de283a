//! The traits that a game implements so that the window can edit and play its levels.

use egui::{Context, Ui};

use super::session::Session;
use crate::{
    analysis::Analysis,
    engine::Game,
    formats::{BuiltInLevels, GameFiles},
    picture::Art,
    profile::{
        GameSettings, Settings,
        progress::Progress,
        records::{GameRecord, Seat},
    },
    ui::{
        context::AppContext,
        game_info::GameInfo,
        input::{commands::Command, keymap::Keymap},
        match_setup::MatchSetup,
        playtest::Pace,
        questions::Answerer,
        shapes::Thumbnail,
    },
};

/// A function that pictures a game's last state, given those who played it.
pub(crate) type EndPainter<G> = Box<dyn FnOnce(<G as Game>::State, &[Seat]) -> Thumbnail + Send>;

/// What a tab shows in the status bar.
pub(crate) struct Status {
    /// The name of the selected tool, or of what else is going on, such as "Playtest".
    pub mode: &'static str,
    /// How to use that tool or mode.
    pub hints: String,
    /// The counts and coordinates at the right.
    pub figures: String,
}

impl Status {
    /// Returns the status of a playtest, with the game's keys as its hints.
    pub fn of_playtest(game: &GameInfo, keymap: &Keymap, figures: String) -> Self {
        Self { mode: tr!("document-status-playtest"), hints: game.controls_hint(keymap), figures }
    }
}

/// The type of level that an editor edits.
pub(super) type LevelOf<U> = <<U as GameUi>::Game as Game>::Level;

/// A game that the window can open.
pub(crate) trait HasUi {
    /// Its editor and playtest.
    type Ui: GameUi<Game = Self>;
}

/// A game's editor and playtest.
///
/// A value holds what one tab needs beyond its [`Session`], such as its camera and its selection.
pub(crate) trait GameUi: Send + 'static {
    /// The game's rules, files, art and analysis.
    type Game: GameFiles + Art + Analysis;
    /// What the game remembers between runs.
    type Settings: GameSettings;

    /// The description of the game.
    const INFO: &'static GameInfo;
    /// What moves the game on: turns, steps or frames of real time.
    const PACE: Pace<<Self::Game as Game>::Input>;
    /// Whether its levels can name the one that follows, and carry something into it.
    const HAS_CHAINS: bool = false;
    /// Whether play in the full window shows the level's name and notes. If not, a pack does.
    const INTRODUCES_LEVEL: bool = false;
    /// The kinds of slow work that its play needs in a pack, such as a bot's move. A web page has
    /// no threads, so it runs these in a web worker.
    const QUESTIONS: &'static [Answerer] = &[];
    /// What the console needs for the game's matches, if it has them.
    const MATCH_SETUP: Option<&'static MatchSetup> = None;
    /// Whether its players die, as [`Self::dead_players`] counts them, and do not merely lose.
    const HAS_DEATHS: bool = false;

    /// Returns the editor for a level that has just been opened. It is called in the background, so
    /// this is the place for slow work that the first frame needs.
    fn new(level: &LevelOf<Self>) -> Self;

    /// Returns the description of the game as a level plays it. It differs from [`Self::INFO`] if
    /// the level's rules have other controls or options.
    fn info_for(_level: &LevelOf<Self>) -> &'static GameInfo {
        Self::INFO
    }

    /// Swaps the results of [`Self::new`]'s slow work with another editor, whose level has just
    /// replaced this one's. That saves working them out again.
    fn swap_caches(&mut self, _other: &mut Self) {}

    /// Returns the level that a new tab begins with.
    fn new_level() -> LevelOf<Self> {
        Self::Game::starter()
    }

    /// Returns the level to show when the program is first run, if it starts in this game.
    fn welcome_level() -> LevelOf<Self> {
        Self::Game::starter()
    }

    /// Returns whether a level of a pack keeps those after it locked until it is won. One that is
    /// endless or is played between rivals does not.
    fn must_be_won(_level: &LevelOf<Self>) -> bool {
        true
    }

    /// Returns the steps that earn a level's best medal, if it gives medals.
    fn par(_level: &LevelOf<Self>) -> Option<usize> {
        None
    }

    /// Returns how many players are dead, in a game that goes on while any is alive.
    fn dead_players(_state: &<Self::Game as Game>::State) -> usize {
        0
    }

    /// Returns whether one of the game's own commands is part of playing, and so works in a pack.
    fn is_for_players(_command: Command) -> bool {
        false
    }

    /// Returns whether one of the game's own commands is hidden while the level has no attempts.
    fn needs_attempts(_command: Command) -> bool {
        false
    }

    /// Returns the command for a hint, if the game lists one among its controls.
    fn hint_command() -> Option<Command> {
        None
    }

    /// Returns what a won game carries into the next level, as text for [`Self::carry_in`].
    fn carry_out(&self, _state: &<Self::Game as Game>::State) -> Option<String> {
        None
    }

    /// Takes what was carried from the level before, for a game that is about to begin.
    fn carry_in(&mut self, _carried: &str) {}

    /// Adds the progress that earlier releases kept in the settings to what players start with.
    fn inherit_progress(_settings: &Settings, _progress: &mut Progress) {}

    /// Returns the player on each side of a game, for the records. A match has its own list
    /// instead.
    fn seats(_level: &LevelOf<Self>, settings: &Settings) -> Vec<Seat> {
        vec![Seat::chosen(settings.player)]
    }

    /// Writes a stored game's players and date into its level for an export, if that has a place
    /// for them.
    fn label_for_export(_level: &mut LevelOf<Self>, _game: &GameRecord) {}

    /// Returns a thumbnail and a one-line caption of a level, for the level browser.
    fn preview(ctx: &Context, level: &LevelOf<Self>) -> (Thumbnail, String);

    /// Returns the function that pictures how a stored game ended, if its players have a look of
    /// their own. Otherwise the game's art does.
    fn end_painter(_settings: &Settings) -> Option<EndPainter<Self::Game>> {
        None
    }

    /// Shows the editor, or the playtest if there is one, for one frame.
    fn show(&mut self, ui: &mut Ui, session: &mut Session<Self::Game>, app: &mut AppContext);

    /// Returns the game's own commands, including those that select its own tools.
    fn commands() -> impl Iterator<Item = Command> {
        std::iter::empty()
    }

    /// Returns whether the game ever has a use for a shared command, beyond those of any document.
    /// The menus and the shortcut sheet leave out the others.
    fn offers(command: Command) -> bool;

    /// Returns whether one of the game's own switches is on, or none for any other command.
    fn is_on(_command: Command, _app: &AppContext) -> Option<bool> {
        None
    }

    /// Returns whether a command can run now.
    fn can_run(&self, command: Command, session: &Session<Self::Game>, app: &AppContext) -> bool;

    /// Runs a command that can run now.
    fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Self::Game>,
        app: &mut AppContext,
    );

    /// Pastes text from the clipboard.
    fn paste(&mut self, _text: &str, _session: &mut Session<Self::Game>, _app: &mut AppContext) {}

    /// Ends the gesture under way, as one undo step or none.
    fn finish_gesture(&mut self, session: &mut Session<Self::Game>);

    /// Returns whether a dialog of the game's own has the input.
    fn has_dialog(&self) -> bool {
        false
    }

    /// Returns what the status bar shows.
    fn status(&self, session: &Session<Self::Game>, app: &AppContext) -> Status;
}
