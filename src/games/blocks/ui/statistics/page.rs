//! The console's page of a player's statistics: its menu of sections, and which level, record or
//! fact each of them is turned to.

use egui::{Key, Ui, UiBuilder};
use strum::VariantArray;

use super::{facts, history::History, overview, parts, progress, world_records};
use crate::{
    games::blocks::{
        analysis::lore::{FACTS, MILESTONES},
        ui::paint::ACCENT,
    },
    profile::records::LevelKey,
    ui::{
        context::AppContext,
        game_info::StatisticsPage,
        records::{Fetched, Loading},
        retro::{self, Item, Menu},
    },
};

/// A section of the page. The menu lists them in this order.
#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
enum Section {
    Progress,
    WorldRecords,
    FunFacts,
}

impl Section {
    fn name(self) -> &'static str {
        match self {
            Self::Progress => tr!("blocks-section-progress"),
            Self::WorldRecords => tr!("blocks-section-world"),
            Self::FunFacts => tr!("blocks-section-facts"),
        }
    }
}

/// The statistics page on the console.
pub(crate) struct Page {
    /// The level that the page opens at, if the player has finished a game of it.
    first_level: Option<LevelKey>,
    history: Fetched<History>,
    /// The menu of sections, which knows the one that is selected.
    menu: Menu,
    /// The index of the level on show among the history's, or one past the last for all of them. It
    /// is `None` until it is first shown.
    level: Option<usize>,
    /// The index of the selected world record.
    milestone: usize,
    /// The index of the fact on show, or `None` until one is first shown.
    fact: Option<usize>,
    /// Whether the source of the record or the fact is on show.
    shows_source: bool,
}

impl Page {
    /// Returns a page that opens at a level, if the player has finished a game of it.
    pub fn new(first_level: Option<LevelKey>) -> Self {
        Self {
            first_level,
            history: Fetched::default(),
            menu: Menu::default(),
            level: None,
            milestone: MILESTONES.len() - 1,
            fact: None,
            shows_source: false,
        }
    }

    /// Shows the menu of sections, and returns the selected one.
    fn show_menu(&mut self, ui: &mut Ui) -> Section {
        // The menu would take these keys, and has no use for them.
        let presses = retro::take_presses(ui, Key::Enter) + retro::take_presses(ui, Key::Space);
        let before = self.menu.selected;
        let items = Section::VARIANTS.iter().map(|section| Item::new(section.name(), ()));
        self.menu.show(ui, ACCENT, items.collect());
        if self.menu.selected != before {
            self.shows_source = false;
        }
        self.shows_source ^= presses % 2 == 1;
        Section::VARIANTS[self.menu.selected]
    }

    /// Shows the progress on the chosen level or on all, and returns whether another was chosen.
    fn show_progress(&mut self, ui: &mut Ui) -> bool {
        let history = self.history.value();
        let levels = &history.levels;
        if levels.is_empty() {
            progress::show_no_games(ui);
            return false;
        }
        let first = || levels.iter().position(|level| Some(level.key) == self.first_level);
        let index = self.level.or_else(first).unwrap_or(0).min(levels.len());
        let level = levels.get(index);
        let title =
            level.map_or_else(|| tr!("blocks-all-levels").into(), |level| level.name.text());
        let mut next = parts::pager(ui, &title, index, levels.len() + 1);
        ui.add_space(4.0);
        match level {
            Some(level) => progress::show(ui, level),
            None => next = overview::show(ui, history).unwrap_or(next),
        }
        self.level = Some(next);
        next != index
    }

    /// Shows the world records, and returns whether another was selected.
    fn show_world_records(&mut self, ui: &mut Ui) -> bool {
        let before = self.milestone;
        let own_best = self.history.value().totals.best_classic_score;
        self.milestone = world_records::show(ui, before, own_best, &mut self.shows_source);
        self.milestone != before
    }

    /// Shows a fact, and returns whether the user has turned to another.
    fn show_fact(&mut self, ui: &mut Ui) -> bool {
        let totals = &self.history.value().totals;
        // Each game played brings another fact to the front.
        let before = self.fact.unwrap_or(totals.games % FACTS.len());
        self.fact = Some(facts::show(ui, before, totals, &mut self.shows_source));
        self.fact != Some(before)
    }
}

impl StatisticsPage for Page {
    fn load(&mut self, app: &AppContext) {
        let player = app.settings.player;
        self.history.refresh(app.records.read(move |records, _| History::read(records, player)));
    }

    fn poll(&mut self) -> Loading {
        self.history.poll()
    }

    /// Shows the page. Returns whether the user has turned to another level, record or fact.
    fn show(&mut self, ui: &mut Ui) -> bool {
        let page = ui.available_rect_before_wrap();
        let menu_width = (page.width() * 0.27).min(200.0);
        let (left, right) = page.split_left_right_at_x(page.min.x + menu_width);
        let section = self.show_menu(&mut ui.new_child(UiBuilder::new().max_rect(left)));

        let body =
            &mut ui.new_child(UiBuilder::new().max_rect(right.with_min_x(right.min.x + 24.0)));
        match section {
            Section::Progress => self.show_progress(body),
            Section::WorldRecords => self.show_world_records(body),
            Section::FunFacts => self.show_fact(body),
        }
    }
}
