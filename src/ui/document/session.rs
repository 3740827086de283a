//! A level being edited and the game being played on it, with the commands that all games share.

use std::{
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
};

use egui::Context;

use crate::{
    engine::{Game, History, Problem, Setup, Stamp, Timeline},
    profile::Source,
    ui::{
        context::{AppContext, Messages},
        input::{commands::Command, keymap::Keymap},
        playtest::{Pace, Playtest},
    },
};

/// Where a document came from, and what its file holds beyond the level.
#[derive(Default)]
pub(crate) struct Provenance {
    pub source: Option<Source>,
    pub leftovers: Vec<Problem>,
    /// The file as it was last read or written, to tell whether something else has changed it.
    pub stamp: Option<Stamp>,
    /// The replay or the other editor's file that it was read from, and is never saved to.
    pub origin: Option<PathBuf>,
}

impl Provenance {
    /// The file that it is saved to.
    pub fn path(&self) -> Option<&Path> {
        match &self.source {
            Some(Source::File(path)) => Some(path),
            _ => None,
        }
    }

    /// Its own file, or else the one that it was read from.
    pub fn file(&self) -> Option<&Path> {
        self.path().or(self.origin.as_deref())
    }
}

pub(crate) struct Session<G: Game> {
    pub history: History<G::Level>,
    pub playtest: Option<Playtest<G>>,
    pub provenance: Provenance,
    /// The playtest that was left last.
    shelved: Option<Playtest<G>>,
    pace: Pace<G::Input>,
}

impl<G: Game> Session<G> {
    pub fn new(level: G::Level, pace: Pace<G::Input>) -> Self {
        Self {
            history: History::new(level),
            playtest: None,
            provenance: Provenance::default(),
            shelved: None,
            pace,
        }
    }

    fn is_real_time(&self) -> bool {
        matches!(self.pace, Pace::Frames(_))
    }

    /// Starts a playtest that a bot plays.
    pub fn demonstrate(
        &mut self,
        from: Option<[i32; 2]>,
        keymap: &Keymap,
        messages: &mut Messages,
    ) {
        self.leave(keymap, messages);
        self.start_from(from, messages);
        if let Some(Playtest { recording, .. }) = &mut self.playtest {
            (recording.is_demonstration, recording.is_assisted) = (true, true);
        }
    }

    /// Starts a playtest, or says why the level cannot be played. A real-time game has new luck each time.
    pub fn start_from(&mut self, from: Option<[i32; 2]>, messages: &mut Messages) {
        let seed = if self.is_real_time() { RandomState::new().hash_one(()) } else { 0 };
        match Timeline::new(self.history.level(), Setup { seed, from }) {
            Ok(timeline) => self.playtest = Some(Playtest::new(timeline, self.pace)),
            Err(errors) => {
                let causes: Vec<String> =
                    errors.problems().iter().map(ToString::to_string).collect();
                messages.alert("The playtest cannot start", causes.join("\n"));
            }
        }
    }

    /// Goes back to editing, and keeps the game in case that was a slip.
    pub fn leave(&mut self, keymap: &Keymap, messages: &mut Messages) {
        if let Some(playtest) = self.playtest.take().filter(|playtest| playtest.has_been_played()) {
            self.shelved = Some(playtest);
            if messages.notice.is_none() {
                messages.say(format!("{} resumes that game", keymap.hint(Command::Resume)));
            }
        }
    }

    /// Whether [`Session::run`] has anything to do for a command.
    pub fn can(&self, command: Command) -> bool {
        use Command as C;
        match command {
            C::Playtest | C::PlayOnly => true,
            C::Resume => self.playtest.is_none() && self.shelved.is_some(),
            C::Cancel | C::Restart | C::PlayPause => self.playtest.is_some(),
            C::ToStart | C::StepBack | C::StepForward | C::ToEnd => self.playtest.is_some(),
            _ => false,
        }
    }

    pub fn run(&mut self, command: Command, ctx: &Context, app: &mut AppContext) {
        use Command as C;
        let is_real_time = self.is_real_time();
        match (command, &mut self.playtest) {
            (C::Restart, Some(playtest)) if is_real_time => {
                let from = playtest.timeline().setup().from;
                self.start_from(from, &mut app.messages);
            }
            (C::Cancel, Some(_)) if app.workspace.play_only => app.commands.send(C::PauseMenu),
            (C::Playtest | C::Cancel, Some(_)) => {
                self.leave(&app.commands.keymap, &mut app.messages)
            }
            (C::PlayOnly, Some(_)) => app.workspace.play_only ^= true,
            (C::Playtest | C::PlayOnly, None) => {
                self.start_from(None, &mut app.messages);
                app.workspace.play_only = command == C::PlayOnly;
            }
            (C::Resume, None) => self.playtest = self.shelved.take(),
            (_, Some(playtest)) => playtest.run(command, ctx.time(), &app.settings),
            (_, None) => {}
        }
    }
}

/// Returns whether a command is one that starts, leaves or steps a playtest, which every game has.
pub(super) fn offers(command: Command) -> bool {
    matches!(
        command,
        Command::Playtest
            | Command::PlayOnly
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
