//! A level being edited and the game being played on it, with the commands that all games share.

use std::path::{Path, PathBuf};

use egui::Context;

use super::LoadedAttempts;
use crate::{
    engine::{Fingerprint, Game, History, Pin, Problem, Setup, Timeline},
    language::Message,
    profile::LevelSource,
    ui::{
        context::{AppContext, Messages, Workspace},
        input::{
            commands::{Command, Control},
            keymap::Keymap,
        },
        pending::Pending,
        pins::PinChecker,
        playtest::{Pace, Playtest},
        random::random_seed,
        verdict::LiveVerdict,
    },
};

/// The seconds after the end of a real-time game in which Fire was still meant for that game.
const LATE_FIRE_SECONDS: f64 = 1.5;

/// Where a document came from, and what its file holds beyond the level.
#[derive(Default)]
pub(crate) struct Provenance {
    /// The file or the built-in level that the document was opened from or saved to, or none if it
    /// is new or imported.
    pub source: Option<LevelSource>,
    /// A warning for each thing in the file that is not part of the level.
    pub leftovers: Vec<Problem>,
    /// The file as it was last read or written, to tell whether something else has changed it.
    pub fingerprint: Option<Fingerprint>,
    /// The replay or the other editor's file that it was read from, and is never saved to.
    pub imported_from: Option<PathBuf>,
}

impl Provenance {
    /// Returns the file that it is saved to.
    pub fn path(&self) -> Option<&Path> {
        match &self.source {
            Some(LevelSource::File(path)) => Some(path),
            _ => None,
        }
    }

    /// Returns its own file, or else the one that it was read from.
    pub fn file(&self) -> Option<&Path> {
        self.path().or(self.imported_from.as_deref())
    }
}

/// A level that is being edited, with any game that is being played on it.
pub(crate) struct Session<G: Game> {
    pub history: History<G::Level>,
    /// The game that is being played, or none while editing.
    pub playtest: Option<Playtest<G>>,
    pub provenance: Provenance,
    /// Players' attempts on the level, if any are loaded.
    pub attempts: LoadedAttempts<G>,
    /// What the bots make of the level, if its game is simulated.
    pub verdict: LiveVerdict<G>,
    /// Whether the level's pinned games hold, unless its game checks pins of its own kind.
    pub pins: PinChecker<G::Level>,
    /// A pin that is being made. It comes to nothing if the level cannot be played.
    pub(super) new_pin: Option<Pending<Option<Pin>>>,
    /// A pinned or simulated game that is being put on a timeline, to be watched.
    pub(super) to_watch: Option<Pending<Option<Timeline<G>>>>,
    /// The playtest that was left last, which can be resumed.
    resumable: Option<Playtest<G>>,
    pub(super) pace: Pace<G::Input>,
}

impl<G: Game> Session<G> {
    /// Returns a session that is editing a level.
    pub fn new(level: G::Level, pace: Pace<G::Input>) -> Self {
        Self {
            history: History::new(level),
            playtest: None,
            provenance: Provenance::default(),
            attempts: LoadedAttempts::default(),
            verdict: LiveVerdict::default(),
            pins: PinChecker::default(),
            new_pin: None,
            to_watch: None,
            resumable: None,
            pace,
        }
    }

    pub(super) fn is_real_time(&self) -> bool {
        matches!(self.pace, Pace::Frames(_))
    }

    /// Leaves any playtest, and starts one that a bot plays.
    ///
    /// `from` is a place to start at, as in [`Setup`], or none for the level's own start.
    pub fn start_demonstration(
        &mut self,
        from: Option<[i32; 2]>,
        keymap: &Keymap,
        messages: &mut Messages,
    ) {
        self.leave_playtest(keymap, messages);
        self.start_playtest(from, messages);
        if let Some(playtest) = &mut self.playtest {
            playtest.recording.is_demonstration = true;
            playtest.recording.is_assisted = true;
        }
    }

    /// Starts a playtest, or says why the level cannot be played. A real-time game gets a new seed
    /// each time.
    ///
    /// `from` is a place to start at, as in [`Setup`], or none for the level's own start.
    pub fn start_playtest(&mut self, from: Option<[i32; 2]>, messages: &mut Messages) {
        let seed = if self.is_real_time() { random_seed() } else { 0 };
        match Timeline::new(self.history.level(), Setup { seed, start_at: from }) {
            Ok(timeline) => self.playtest = Some(Playtest::new(timeline, self.pace)),
            Err(errors) => {
                let causes = errors.problems().iter().cloned().map(Message::of);
                messages.alert(phrase!("document-playtest-refused"), Message::joined(causes, "\n"));
            }
        }
    }

    /// Goes back to editing. A game that has been played is kept, in case that was a slip.
    pub fn leave_playtest(&mut self, keymap: &Keymap, messages: &mut Messages) {
        let Some(playtest) = self.playtest.take() else { return };
        if !playtest.has_been_played() {
            return;
        }
        self.resumable = Some(playtest);
        if messages.notice.is_none() {
            messages
                .inform(message!("document-key-resumes", key = keymap.kept_hint(Command::Resume)));
        }
    }

    /// Returns whether [`Session::run`] has anything to do for a command.
    pub fn can_run(&self, command: Command) -> bool {
        match command {
            Command::Playtest | Command::FullWindow => true,
            Command::Resume => self.playtest.is_none() && self.resumable.is_some(),
            _ => offers(command) && self.playtest.is_some(),
        }
    }

    /// Runs a command that starts, leaves or steps a playtest, and ignores any other.
    pub fn run(&mut self, command: Command, ctx: &Context, app: &mut AppContext) {
        let is_real_time = self.is_real_time();
        let Some(playtest) = &mut self.playtest else {
            self.run_while_editing(command, &mut app.workspace, &mut app.messages);
            return;
        };
        match command {
            Command::Restart if is_real_time => {
                let from = playtest.timeline().setup().start_at;
                self.start_playtest(from, &mut app.messages);
            }
            // There is nothing to pause in a game that is over, or is only watched.
            Command::Cancel
                if app.workspace.is_from_console
                    && (G::is_over(playtest.state()) || playtest.recording.is_past_game()) =>
            {
                app.commands.send(Command::Console);
            }
            Command::Cancel if app.workspace.is_full_window => {
                app.commands.send(Command::PauseMenu);
            }
            Command::Playtest | Command::Cancel => {
                self.leave_playtest(&app.commands.keymap, &mut app.messages);
            }
            Command::FullWindow => app.workspace.is_full_window = !app.workspace.is_full_window,
            _ => playtest.run(command, ctx.time(), &app.settings),
        }
    }

    /// Runs a command on the card that ends the game: it works the buttons, puts the card aside or
    /// brings it back. `now` is in seconds on the window's clock.
    pub(super) fn work_end_card(&mut self, command: Command, now: f64, workspace: &mut Workspace) {
        let is_real_time = self.is_real_time();
        let Some(playtest) = &mut self.playtest else { return };
        let is_too_soon_to_fire = is_real_time
            && playtest.transition().is_some_and(|last| now - last.time < LATE_FIRE_SECONDS);
        if command == Command::EndCard || playtest.is_end_card_aside {
            playtest.is_end_card_aside = !playtest.is_end_card_aside;
        } else if matches!(command, Command::Player(_, Control::Fire)) && is_too_soon_to_fire {
            workspace.end_buttons.step(0, now);
        } else {
            workspace.work_end_buttons(command, now);
        }
    }

    /// Runs a command while there is no playtest, which may start or resume one.
    fn run_while_editing(
        &mut self,
        command: Command,
        workspace: &mut Workspace,
        messages: &mut Messages,
    ) {
        match command {
            Command::Playtest | Command::FullWindow => {
                // `None` starts the game at the level's own start.
                self.start_playtest(None, messages);
                workspace.is_full_window = command == Command::FullWindow;
            }
            Command::Resume => self.playtest = self.resumable.take(),
            _ => {}
        }
    }
}

/// Returns whether a command is one that starts, leaves or steps a playtest, which every game has.
pub(super) fn offers(command: Command) -> bool {
    matches!(
        command,
        Command::Playtest
            | Command::FullWindow
            | Command::Resume
            | Command::Cancel
            | Command::Restart
            | Command::PlayPause
            | Command::ToStart
            | Command::StepBack
            | Command::StepForward
            | Command::ToEnd
    )
}
