//! The console itself, which shows the top one of its screens and follows that screen's steps.

use egui::{Key, Ui};

use super::{
    players::PlayerList,
    records::RecordsPage,
    screen::{Exit, Screen, Step},
    shelf::Shelf,
    statistics::Statistics,
    television::{self, Header},
};
use crate::{
    engine::wording::capitalise,
    profile::records::LevelKey,
    ui::{audio::Sound, context::AppContext, document::Tab, game_info::GameInfo, retro},
};

/// The open console.
pub(crate) struct Console {
    /// The screens that the user has gone through. The last is on show.
    screens: Vec<Box<dyn Screen>>,
    /// Whether the screen on show is to be loaded before it is next shown.
    needs_load: bool,
    /// The name of whoever is playing, as of the last load.
    player_name: String,
    /// Why the last load or choice failed, if it did.
    failure: Option<String>,
}

impl Console {
    /// Returns a console at the shelf, which is the list of games, with the game that has this id
    /// selected.
    pub fn at(game: &str) -> Self {
        Self::new(Shelf::at(game))
    }

    /// Returns a console at a level's records.
    pub fn records(game: &'static GameInfo, level: LevelKey) -> Self {
        Self::new(RecordsPage::new(game, Some(level)))
    }

    /// Returns a console at a level's statistics.
    pub fn statistics(game: &'static GameInfo, level: LevelKey) -> Self {
        Self::new(Statistics::new(game, Some(level)))
    }

    /// Returns a console at the list of players.
    pub fn players() -> Self {
        Self::new(PlayerList::default())
    }

    fn new(first: impl Screen + 'static) -> Self {
        Self {
            screens: vec![Box::new(first)],
            needs_load: true,
            player_name: String::new(),
            failure: None,
        }
    }

    /// Shows the console for one frame, and returns an exit if the window has something to do.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        app: &mut AppContext,
        tabs: &[Box<dyn Tab>],
    ) -> Option<Exit> {
        let depth = self.screens.len();
        let Some(screen) = self.screens.last_mut() else { return Some(Exit::Back) };
        if self.needs_load {
            self.needs_load = false;
            self.failure = screen.load(app, tabs).err().map(|error| error.to_string());
            self.player_name = app.records.seat_of(app.settings.player).name;
        }
        let header = Header {
            banner: screen.banner(),
            player_name: &self.player_name,
            failure: self.failure.as_deref().map(capitalise),
        };
        let step = television::show(ui, &header, app.input.is_blocked, |ui| {
            let step = ui.push_id(depth, |ui| screen.show(ui, app)).inner;
            let is_escaped = retro::take_presses(ui, Key::Escape) > 0;
            step.or(is_escaped.then_some(Step::Back))
        })?;
        ui.request_repaint();
        app.audio.play(if matches!(step, Step::Fail(_)) { Sound::Bump } else { Sound::Step });
        self.take_step(step)
    }

    /// Says, above the screen on show, why what was chosen there has failed.
    pub fn show_failure(&mut self, failure: String) {
        self.failure = Some(failure);
    }

    /// Does what the top screen asked for, and returns an exit if that is for the window to do.
    fn take_step(&mut self, step: Step) -> Option<Exit> {
        match step {
            Step::Open(screen) => self.screens.push(screen),
            Step::Replace(screen) => {
                self.screens.pop();
                self.screens.push(screen);
            }
            Step::Back if self.screens.len() == 1 => return Some(Exit::Back),
            Step::Back => {
                self.screens.pop();
            }
            Step::Reload => {}
            Step::Fail(failure) => {
                self.failure = Some(failure);
                return None;
            }
            Step::Exit(exit) => return Some(exit),
        }
        self.needs_load = true;
        None
    }
}
