//! A game's own page of statistics, as a screen of the console, from which games are chosen.

use egui::Ui;

use super::screen::{Banner, Screen, Step};
use crate::{
    profile::records::LevelKey,
    ui::{
        context::AppContext,
        document::Tab,
        game_info::{GameInfo, StatisticsPage},
        records::Loading,
    },
};

/// The screen that holds a game's page of statistics.
pub(super) struct Statistics {
    game: &'static GameInfo,
    /// The page, or `None` for a game that has none.
    page: Option<Box<dyn StatisticsPage>>,
}

impl Statistics {
    /// Returns the screen of a game, which opens at a level if it is given one.
    pub fn new(game: &'static GameInfo, level: Option<LevelKey>) -> Self {
        Self { game, page: game.statistics.map(|open| open(level)) }
    }
}

impl Screen for Statistics {
    fn banner(&self) -> Banner {
        Banner::new(message!("console-statistics-of", game = self.game.title), self.game.colour)
    }

    fn load(&mut self, app: &AppContext, _: &[Box<dyn Tab>]) {
        if let Some(page) = &mut self.page {
            page.load(app);
        }
    }

    fn poll(&mut self) -> Loading {
        self.page.as_mut().map_or(Loading::Done, |page| page.poll())
    }

    fn show(&mut self, ui: &mut Ui, _: &mut AppContext) -> Option<Step> {
        let has_changed = self.page.as_mut()?.show(ui);
        has_changed.then_some(Step::Stay)
    }
}
