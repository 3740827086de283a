//! The page's menu of sections, its choice of level, and the games that it reads.

use egui::{Button, Key, RichText, ScrollArea, Sense, Ui, UiBuilder};
use strum::{IntoStaticStr, VariantArray};

use super::{lore, progress};
use crate::{
    engine::{Game, wording::excerpt},
    games::blocks::{rules::Blocks, ui::paint::ACCENT},
    profile::records::{GameRecord, LevelKey, RecordsError},
    ui::{
        context::AppContext,
        game_info::StatisticsPage,
        retro::{self, Item, Menu},
    },
};

/// The most characters of a level's name that its button shows.
const LEVEL_NAME_LENGTH: usize = 16;

/// A section of the page. The menu lists them in this order.
#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
enum Section {
    Progress,
    #[strum(serialize = "World records")]
    WorldRecords,
    #[strum(serialize = "Fun facts")]
    FunFacts,
}

/// A level whose games the progress can be limited to.
struct LevelChoice {
    /// `None` stands for all the levels together.
    key: Option<LevelKey>,
    name: String,
}

/// The statistics page on the console.
pub(crate) struct Page {
    /// The level whose progress is shown, or `None` for all of them together.
    level: Option<LevelKey>,
    /// "All levels", and then each that the player has finished. It is empty until the first load.
    choices: Vec<LevelChoice>,
    /// The player's own finished games, on every level, oldest first.
    games: Vec<GameRecord>,
    /// The menu of sections, which knows the one that is selected.
    menu: Menu,
}

impl Page {
    /// Returns a page that opens at a level, if the player has finished a game of it.
    pub fn new(level: Option<LevelKey>) -> Self {
        Self { level, choices: Vec::new(), games: Vec::new(), menu: Menu::default() }
    }

    fn has_played(&self, level: LevelKey) -> bool {
        self.games.iter().any(|game| game.key == level)
    }

    /// Shows the menu of sections, and returns the selected one.
    fn show_menu(&mut self, ui: &mut Ui) -> Section {
        let items = Section::VARIANTS.iter().map(|section| Item::new(<&str>::from(section), ()));
        self.menu.show(ui, ACCENT, items.collect());
        Section::VARIANTS[self.menu.selected]
    }

    fn show_section(&self, ui: &mut Ui, section: Section) {
        match section {
            Section::Progress => {
                let is_shown = |game: &&GameRecord| self.level.is_none_or(|key| game.key == key);
                let games: Vec<&GameRecord> = self.games.iter().filter(is_shown).collect();
                progress::show(ui, &games);
            }
            Section::WorldRecords => {
                let area = ScrollArea::vertical().id_salt("records");
                area.show(ui, |ui| lore::show_world_records(ui, &self.games));
            }
            Section::FunFacts => {
                let area = ScrollArea::vertical().id_salt("facts");
                area.show(ui, |ui| lore::show_facts(ui, &self.games));
            }
        }
    }
}

impl StatisticsPage for Page {
    fn load(&mut self, app: &mut AppContext) -> Result<(), RecordsError> {
        let is_first_load = self.choices.is_empty();
        let own_seat = app.records.seat_of(app.settings.player);
        // `None` asks for the games on every level.
        self.games = app.records.finished_games(Blocks::ID, None)?;
        self.games.retain(|game| game.seats.first() == Some(&own_seat));

        let mut choices = vec![LevelChoice { key: None, name: "All levels".into() }];
        for (key, name) in app.records.levels(Blocks::ID)? {
            if self.has_played(key) {
                choices.push(LevelChoice { key: Some(key), name });
            }
        }
        self.choices = choices;

        // Scores on different levels say little about each other, so the page opens on one.
        if is_first_load && !self.level.is_some_and(|level| self.has_played(level)) {
            self.level = self.games.last().map(|game| game.key);
        }
        Ok(())
    }

    fn show(&mut self, ui: &mut Ui) -> bool {
        let page = ui.available_rect_before_wrap();
        let menu_width = (page.width() * 0.27).min(230.0);
        let (left, right) = page.split_left_right_at_x(page.min.x + menu_width);
        let mut side = ui.new_child(UiBuilder::new().max_rect(left));
        let section = self.show_menu(&mut side);

        // The choices go round, so a step back is all but one of the steps forward.
        let count = self.choices.len().max(1);
        let index = self.choices.iter().position(|choice| choice.key == self.level).unwrap_or(0);
        let mut steps = retro::take_presses(ui, Key::ArrowRight);
        steps += retro::take_presses(ui, Key::ArrowLeft) * (count - 1);
        if section == Section::Progress
            && let Some(choice) = self.choices.get(index)
            && level_button(&mut side, &choice.name)
        {
            steps += 1;
        }

        let body = right.with_min_x(right.min.x + 24.0);
        self.show_section(&mut ui.new_child(UiBuilder::new().max_rect(body)), section);
        self.level = self.choices.get((index + steps) % count).and_then(|choice| choice.key);
        steps > 0
    }
}

/// Shows the chosen level's name between arrows, and returns whether it was clicked.
fn level_button(ui: &mut Ui, name: &str) -> bool {
    let text = format!("← {} →", excerpt(name, LEVEL_NAME_LENGTH));
    let button = Button::new(RichText::new(text).font(retro::font())).sense(Sense::CLICK);
    ui.add_space(12.0);
    ui.add(button).clicked()
}
