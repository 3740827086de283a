//! The console's page of a player's statistics: its menu of sections, its choice of level, and the
//! stored games that it reads.
//!
//! A game is *ranked* if it was played without help, such as a rewind.

use std::collections::BTreeMap;

use egui::{Button, Key, RichText, ScrollArea, Sense, Ui, UiBuilder};
use strum::{IntoStaticStr, VariantArray};

use super::{
    lore::{self, Totals},
    progress::{self, Summary},
};
use crate::{
    engine::{Game, wording::excerpt},
    games::blocks::{rules::Blocks, ui::paint::ACCENT},
    profile::records::{GameRecord, LevelKey, PlayerId, Records, Result, Seat},
    ui::{
        context::AppContext,
        game_info::StatisticsPage,
        records::{Fetched, Loading},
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

/// A level that the user can choose, to see the progress in its games alone.
struct LevelChoice {
    /// `None` stands for all the levels together.
    key: Option<LevelKey>,
    name: String,
    /// The summary of the player's games on it, or `None` if none of them is ranked.
    summary: Option<Summary>,
}

/// All that the page can show of one player's past games. It has nothing to do with undo.
#[derive(Default)]
struct History {
    /// The levels to choose from: "All levels", and then each on which the player has finished a
    /// game. It is empty until the records have been read.
    choices: Vec<LevelChoice>,
    /// The level of the player's last game.
    last_level: Option<LevelKey>,
    totals: Totals,
}

impl History {
    /// Reads and sums up the finished games of a player, or for `None` of guests.
    fn read(records: &mut dyn Records, player: Option<PlayerId>) -> Result<Self> {
        let own_seat = Seat::among(&records.players()?, player);
        let levels = records.levels(Blocks::ID)?;
        // `None` asks for the games on every level.
        let mut games = records.finished_games(Blocks::ID, None)?;
        games.retain(|game| game.seats.first() == Some(&own_seat));

        let mut games_by_level: BTreeMap<LevelKey, Vec<&GameRecord>> = BTreeMap::new();
        for game in &games {
            games_by_level.entry(game.key).or_default().push(game);
        }
        let summary = Summary::of(&Vec::from_iter(&games));
        let mut choices = vec![LevelChoice { key: None, name: "All levels".into(), summary }];
        for (key, name) in levels {
            if let Some(on_level) = games_by_level.get(&key) {
                choices.push(LevelChoice { key: Some(key), name, summary: Summary::of(on_level) });
            }
        }
        let last_level = games.last().map(|game| game.key);
        Ok(Self { choices, last_level, totals: Totals::of(&games) })
    }

    /// Returns the index of the choice that the page opens at, given the level that was asked for.
    ///
    /// Scores on different levels say little about each other, so it is one level if it can be.
    fn first_choice(&self, wanted: Option<LevelKey>) -> usize {
        let index_of = |level: Option<LevelKey>| {
            self.choices.iter().position(|choice| level.is_some() && choice.key == level)
        };
        index_of(wanted).or_else(|| index_of(self.last_level)).unwrap_or(0)
    }
}

/// The statistics page on the console.
pub(crate) struct Page {
    /// The level that the page opens at, if the player has finished a game of it.
    first_level: Option<LevelKey>,
    /// The index of the level on show among the history's `choices`, or `None` before the first
    /// frame.
    chosen: Option<usize>,
    history: Fetched<History>,
    /// The menu of sections, which knows the one that is selected.
    menu: Menu,
}

impl Page {
    /// Returns a page that opens at a level, if the player has finished a game of it.
    pub fn new(first_level: Option<LevelKey>) -> Self {
        Self { first_level, chosen: None, history: Fetched::default(), menu: Menu::default() }
    }

    /// Shows the menu of sections, and returns the selected one.
    fn show_menu(&mut self, ui: &mut Ui) -> Section {
        let items = Section::VARIANTS.iter().map(|section| Item::new(<&str>::from(section), ()));
        self.menu.show(ui, ACCENT, items.collect());
        Section::VARIANTS[self.menu.selected]
    }

    /// Shows a section. `index` is that of the chosen level, which only the progress depends on.
    fn show_section(&self, ui: &mut Ui, section: Section, index: usize) {
        let History { choices, totals, .. } = self.history.value();
        match section {
            Section::Progress => {
                progress::show(ui, choices.get(index).and_then(|choice| choice.summary.as_ref()));
            }
            Section::WorldRecords => {
                let area = ScrollArea::vertical().id_salt("records");
                area.show(ui, |ui| lore::show_world_records(ui, totals));
            }
            Section::FunFacts => {
                let area = ScrollArea::vertical().id_salt("facts");
                area.show(ui, |ui| lore::show_facts(ui, totals));
            }
        }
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

    /// Shows the page. Returns whether the user has stepped to another level.
    fn show(&mut self, ui: &mut Ui) -> bool {
        let page = ui.available_rect_before_wrap();
        let menu_width = (page.width() * 0.27).min(230.0);
        let (left, right) = page.split_left_right_at_x(page.min.x + menu_width);
        let mut side = ui.new_child(UiBuilder::new().max_rect(left));
        let section = self.show_menu(&mut side);

        // The choices go round, so a step back is all but one of the steps forward.
        let history = self.history.value();
        let count = history.choices.len().max(1);
        let index = self.chosen.unwrap_or_else(|| history.first_choice(self.first_level));
        let mut steps = retro::take_presses(ui, Key::ArrowRight);
        steps += retro::take_presses(ui, Key::ArrowLeft) * (count - 1);
        if section == Section::Progress
            && let Some(choice) = history.choices.get(index)
            && level_button(&mut side, &choice.name)
        {
            steps += 1;
        }

        let body = right.with_min_x(right.min.x + 24.0);
        self.show_section(&mut ui.new_child(UiBuilder::new().max_rect(body)), section, index);
        self.chosen = Some((index + steps) % count);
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
