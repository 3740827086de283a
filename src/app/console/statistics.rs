//! A game's own page of statistics, as a screen of the console.

use egui::{Color32, Ui};

use super::{Screen, Step};
use crate::{
    profile::records::LevelKey,
    ui::{
        cartridge::{Cartridge, StatisticsPage},
        context::AppContext,
        document::Tab,
    },
};

pub(super) struct Statistics {
    game: &'static Cartridge,
    page: Option<Box<dyn StatisticsPage>>,
}

impl Statistics {
    pub fn new(game: &'static Cartridge, level: Option<LevelKey>) -> Self {
        Self { game, page: game.statistics.map(|make| make(level)) }
    }
}

impl Screen for Statistics {
    fn banner(&self) -> (String, Color32) {
        (format!("{} statistics", self.game.title), self.game.colour)
    }

    fn load(&mut self, app: &mut AppContext, _: &[Box<dyn Tab>]) -> Result<(), String> {
        self.page.as_mut().map_or(Ok(()), |page| page.load(app)).map_err(|error| error.to_string())
    }

    fn show(&mut self, ui: &mut Ui, _: &mut AppContext) -> Option<Step> {
        self.page.as_mut()?.show(ui).then_some(Step::Reload)
    }
}
