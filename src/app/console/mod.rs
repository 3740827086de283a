//! The games console: a stack of screens that covers the editor.

mod cabinet;
mod levels;
mod lobby;
mod players;
mod prompt;
mod records;
mod shelf;
mod statistics;

use egui::{Color32, Key, Ui};

use crate::{
    engine::wording::capitalised,
    profile::{Source, records::LevelKey},
    ui::{audio::Sound, cartridge::Cartridge, context::AppContext, document::Tab, retro},
};

/// What the window is to do for the console.
pub(crate) enum Exit {
    Back,
    Play(Box<dyn Tab>),
    EditNew(Box<dyn Tab>),
    Edit(Source),
    EditTab(usize),
    ExportRecords(&'static str),
}

enum Step {
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
    /// The screen stays, and reads the records again.
    Reload,
    Fail(String),
    Exit(Exit),
}

impl Step {
    fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    fn or_fail(outcome: Result<Self, impl ToString>) -> Self {
        outcome.unwrap_or_else(|error| Self::Fail(error.to_string()))
    }
}

trait Screen {
    /// Its title, in plain letters, and its colour.
    fn banner(&self) -> (String, Color32);

    /// Runs whenever the screen comes to the top.
    fn load(&mut self, _shell: &mut AppContext, _tabs: &[Box<dyn Tab>]) -> Result<(), String> {
        Ok(())
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Step>;
}

pub(crate) struct Console {
    /// The last is on show.
    screens: Vec<Box<dyn Screen>>,
    is_loaded: bool,
    player: String,
    failure: Option<String>,
}

impl Console {
    fn new(screen: impl Screen + 'static) -> Self {
        Self {
            screens: vec![Box::new(screen)],
            is_loaded: false,
            player: String::new(),
            failure: None,
        }
    }

    pub fn at(game: &str) -> Self {
        Self::new(shelf::Shelf::at(game))
    }

    pub fn records(game: &'static Cartridge, level: LevelKey) -> Self {
        Self::new(records::RecordsPage::new(game, Some(level)))
    }

    pub fn statistics(game: &'static Cartridge, level: LevelKey) -> Self {
        Self::new(statistics::Statistics::new(game, Some(level)))
    }

    pub fn players() -> Self {
        Self::new(players::Register::default())
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        app: &mut AppContext,
        tabs: &[Box<dyn Tab>],
    ) -> Option<Exit> {
        let depth = self.screens.len();
        let Some(screen) = self.screens.last_mut() else { return Some(Exit::Back) };
        if !std::mem::replace(&mut self.is_loaded, true) {
            self.failure = screen.load(app, tabs).err();
            self.player = app.own_seat().name;
        }
        let failure = self.failure.as_deref().map(capitalised);
        let face = cabinet::Face {
            banner: screen.banner(),
            player: &self.player,
            failure,
            is_blocked: app.input.blocked,
        };
        let (step, is_back) = cabinet::show(ui, face, |ui| {
            let step = ui.push_id(depth, |ui| screen.show(ui, app)).inner;
            step.or((retro::pressed(ui, Key::Escape) > 0).then_some(Step::Back))
        });
        let step = step.or(is_back.then_some(Step::Back))?;
        ui.request_repaint();
        app.sound(if matches!(step, Step::Fail(_)) { Sound::Bump } else { Sound::Step });
        match step {
            Step::Open(screen) => self.screens.push(screen),
            Step::Replace(screen) => self.screens[depth - 1] = screen,
            Step::Back if depth == 1 => return Some(Exit::Back),
            Step::Back => _ = self.screens.pop(),
            Step::Reload => {}
            Step::Fail(failure) => {
                self.failure = Some(failure);
                return None;
            }
            Step::Exit(exit) => return Some(exit),
        }
        self.is_loaded = false;
        None
    }
}
