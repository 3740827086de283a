//! The console, from which games are chosen: a stack of screens drawn on a television.
//!
//! It shows the top screen, and does what that asks for in a [`Step`]. To *load* a screen is to
//! have it fetch what it lists. An *action* is a request to the records that a screen has made for
//! the user, such as renaming a player.

use egui::{Key, Ui};

use super::{
    players::PlayerList,
    records::RecordsPage,
    screen::{Action, Exit, Screen, Step},
    shelf::Shelf,
    statistics::Statistics,
    television::{self, Header},
    waiting::{self, Wait},
};
use crate::{
    engine::{Job, wording::capitalise},
    language::Message,
    profile::records::{LevelKey, Player, Seat},
    ui::{
        audio::Sound,
        context::AppContext,
        document::Tab,
        game_info::GameInfo,
        records::{Fetched, Loading},
        retro,
    },
};

/// The open console.
pub(crate) struct Console {
    /// The screens that the user has gone through. The last is on show.
    screens: Vec<Box<dyn Screen>>,
    /// Whether the screen on show is to be loaded before it is next shown.
    needs_load: bool,
    /// The registered players, among whom the current one's name is found. It is `None` until they
    /// have been read.
    players: Fetched<Option<Vec<Player>>>,
    /// The request that the screen on show has made, until it is answered or cancelled.
    action: Option<Action>,
    /// The wait for a load or an action, if one is under way.
    wait: Option<Wait>,
    /// Why the last load or choice failed, if it did.
    failure: Option<Message>,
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
            players: Fetched::default(),
            action: None,
            wait: None,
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
        let job = self.load(app, tabs).or_else(|| Some(self.action.as_ref()?.job.clone()));
        if job.is_some() {
            self.wait.get_or_insert_with(|| Wait::new(ui.time())).advance(ui);
        } else {
            self.wait = None;
        }
        let player_name = self.player_name(app);
        let depth = self.screens.len();
        let Some(screen) = self.screens.last_mut() else { return Some(Exit::Back) };
        let header = Header {
            banner: screen.banner(),
            player_name: &player_name,
            failure: self.failure.as_ref().map(|failure| capitalise(&failure.text())),
        };
        let shows_progress = self.wait.as_ref().is_some_and(|wait| wait.is_shown);
        let mut show_content = |ui: &mut Ui, app: &mut AppContext| match &job {
            None => screen.show(ui, app),
            Some(job) if shows_progress => waiting::show_progress(ui, job, header.banner.colour),
            Some(_) if self.action.is_some() => {
                show_without_input(ui, &mut **screen, app);
                None
            }
            Some(_) => None,
        };
        let chosen = television::show(ui, &header, app.input.is_blocked, |ui| {
            let step = ui.push_id(depth, |ui| show_content(ui, app)).inner;
            let is_escaped = retro::take_presses(ui, Key::Escape) > 0;
            step.or(is_escaped.then_some(Step::Back))
        });
        let step = self.finish_action(app).or(chosen)?;
        ui.request_repaint();
        match step {
            Step::Fail(_) => app.audio.play(Sound::Bump),
            // The step that follows the wait has the sound.
            Step::Wait(_) => {}
            _ => app.audio.play(Sound::Step),
        }
        self.take_step(step)
    }

    /// Returns what the window's title calls the screen on show.
    pub fn title(&self) -> String {
        self.screens.last().map(|screen| screen.title()).unwrap_or_default()
    }

    /// Gets ready to be shown again after a game, at the last screen that did not just set that up.
    pub fn come_back(&mut self) {
        while self.screens.pop_if(|screen| screen.is_set_up()).is_some() {}
        self.needs_load = true;
    }

    /// Says, above the screen on show, why what was chosen there has failed.
    pub fn show_failure(&mut self, failure: impl Into<Message>) {
        self.failure = Some(failure.into());
    }

    /// Returns whether keys and clicks should be kept for a later frame, because the screen that
    /// they are meant for is about to be ready.
    pub fn defers_input(&self) -> bool {
        self.is_waiting() && !self.wait.as_ref().is_some_and(|wait| wait.is_shown)
    }

    /// Returns whether the screen on show is not ready for input.
    pub fn is_waiting(&self) -> bool {
        self.needs_load || self.action.is_some() || self.wait.is_some()
    }

    /// Loads the top screen if that is due. Returns the job of its load, while that is under way.
    fn load(&mut self, app: &AppContext, tabs: &[Box<dyn Tab>]) -> Option<Job> {
        let screen = self.screens.last_mut()?;
        if self.needs_load {
            self.needs_load = false;
            self.failure = None;
            if app.settings.player.is_some() {
                self.players.refresh(app.records.read(|records, _| records.players().map(Some)));
            }
            screen.load(app, tabs);
        }
        // The header has no name if the players cannot be read.
        self.players.poll();
        match screen.poll() {
            Loading::Done => None,
            Loading::Waiting(job) => Some(job),
            Loading::Failed(error) => {
                self.failure = Some(Message::of(error));
                None
            }
        }
    }

    /// Returns the name of whoever is playing, or an ellipsis until that has been read.
    fn player_name(&self, app: &AppContext) -> String {
        match (self.players.value(), app.settings.player) {
            (Some(players), chosen) => Seat::among(players, chosen).shown_name().text(),
            (None, Some(_)) => "…".into(),
            (None, None) => Seat::guest().shown_name().text(),
        }
    }

    /// Returns the step that follows the action, if the records have answered it.
    fn finish_action(&mut self, app: &mut AppContext) -> Option<Step> {
        let step = (self.action.as_ref()?.poll)(app)?;
        self.action = None;
        Some(step)
    }

    /// Does what the top screen asked for, and returns an exit if that is for the window to do.
    fn take_step(&mut self, step: Step) -> Option<Exit> {
        match step {
            Step::Open(screen) => self.screens.push(screen),
            Step::Replace(screen) => {
                self.screens.pop();
                self.screens.push(screen);
            }
            Step::Back if self.action.is_some() => {
                self.action = None;
                return None;
            }
            Step::Back if self.screens.len() == 1 => return Some(Exit::Back),
            Step::Back => {
                self.screens.pop();
            }
            Step::Stay => {
                self.failure = None;
                return None;
            }
            Step::Wait(action) => {
                self.failure = None;
                self.action = Some(action);
                return None;
            }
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

/// Shows a screen as it looks when it is ready, but takes no input for it.
fn show_without_input(ui: &mut Ui, screen: &mut dyn Screen, app: &mut AppContext) {
    let opacity = ui.opacity();
    ui.disable();
    ui.set_opacity(opacity);
    screen.show(ui, app);
}
