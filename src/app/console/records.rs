//! A game's records, a level at a time: its table, and its games to watch.

use egui::Ui;

use super::screen::{Banner, Exit, Screen, Step, take_sideways_steps};
use crate::{
    app::catalogue,
    engine::wording::{excerpt, pluralise},
    profile::records::{GameRecord, LevelKey, RecordsError, high_scores, standings},
    ui::{
        context::AppContext,
        document::Tab,
        game_info::{GameInfo, Ranking},
        retro::{self, Item, Menu},
    },
};

/// The most players that the standings, the table of wins, draws and losses, show.
const MAX_STANDINGS: usize = 6;
/// The most characters of a player's name in that table.
const MAX_STANDING_NAME_CHARS: usize = 23;
/// The most characters of a player's name in a game's item.
const MAX_SEAT_NAME_CHARS: usize = 20;
/// The most characters of a level's name.
const MAX_LEVEL_NAME_CHARS: usize = 40;

/// The items of the menu.
enum Choice {
    NextLevel,
    Export,
    /// Watch the recorded game with this number.
    Watch(i64),
}

/// A level that has finished games.
struct RecordedLevel {
    key: LevelKey,
    name: String,
}

/// The screen with the finished games of one of a game's levels.
pub(super) struct RecordsPage {
    game: &'static GameInfo,
    /// The level on show. If it is `None` or has no records, loading picks the first that has.
    level: Option<LevelKey>,
    /// The game's levels that have finished games, the latest first.
    levels: Vec<RecordedLevel>,
    /// The finished games of the level on show, oldest first.
    finished: Vec<GameRecord>,
    menu: Menu,
}

impl RecordsPage {
    /// Returns the screen of a game, which opens at a level if it is given one.
    pub fn new(game: &'static GameInfo, level: Option<LevelKey>) -> Self {
        Self { game, level, levels: Vec::new(), finished: Vec::new(), menu: Menu::default() }
    }

    /// Returns the index of the level on show, or 0 if that is not among the levels.
    fn level_index(&self) -> usize {
        self.levels.iter().position(|level| Some(level.key) == self.level).unwrap_or(0)
    }

    /// Moves `steps` levels on, wrapping from the last to the first. `levels` must not be empty.
    fn advance_level(&mut self, steps: usize) -> Step {
        let index = (self.level_index() + steps) % self.levels.len();
        self.level = Some(self.levels[index].key);
        Step::Reload
    }

    /// Returns the menu's items, given the name of the level on show.
    fn items(&self, level_name: &str) -> Vec<Item<Choice>> {
        let position = format!("← {} of {} →", self.level_index() + 1, self.levels.len());
        let mut items = vec![
            Item::new(format!("Level: {level_name}"), Choice::NextLevel).aside(position),
            Item::new("Export as CSV…", Choice::Export).aside("all levels"),
        ];
        if self.game.ranking == Ranking::Scores {
            items.extend(self.items_by_score());
        } else {
            for row in self.finished.iter().rev() {
                items.push(self.item_for(row, &format!("Game {}:", row.version.number)));
            }
        }
        items
    }

    /// Returns items for the high scores, best first, and then for the games that do not rank,
    /// newest first.
    fn items_by_score(&self) -> Vec<Item<Choice>> {
        let item = |row: &GameRecord, rank: &str| {
            self.item_for(row, &format!("{rank:>3} {:>9} ", row.outcome.time_or_score()))
        };
        let mut items = Vec::new();
        for (index, row) in high_scores(&self.finished).into_iter().enumerate() {
            items.push(item(row, &format!("{}.", index + 1)));
        }
        for row in self.finished.iter().rev().filter(|row| !row.is_ranked()) {
            items.push(item(row, "*"));
        }
        items
    }

    /// Returns the item for a finished game: a prefix and the players' names, with the result and
    /// the date aside.
    fn item_for(&self, row: &GameRecord, prefix: &str) -> Item<Choice> {
        let names: Vec<String> =
            row.seats.iter().map(|seat| excerpt(&seat.name, MAX_SEAT_NAME_CHARS)).collect();
        let result = if self.game.ranking == Ranking::Wins
            && let Some(seat) = row.outcome.result.winner()
            && let Some(name) = names.get(seat)
        {
            format!("{name} wins from seat {}", seat + 1)
        } else {
            row.outcome.summary.clone()
        };
        let mark = if row.is_ranked() { "" } else { "not ranked · " };
        Item::new(format!("{prefix} {}", names.join(" – ")), Choice::Watch(row.version.number))
            .aside(format!("{mark}{result} · {}", row.played_at))
    }
}

impl Screen for RecordsPage {
    fn banner(&self) -> Banner {
        Banner::new(format!("{} records", self.game.title), self.game.colour)
    }

    fn load(&mut self, app: &mut AppContext, _: &[Box<dyn Tab>]) -> Result<(), RecordsError> {
        let levels = app.records.levels(self.game.id)?;
        self.levels = levels.into_iter().map(|(key, name)| RecordedLevel { key, name }).collect();
        self.level = self.levels.get(self.level_index()).map(|level| level.key);
        self.finished = app.records.finished_games(self.game.id, self.level)?;
        Ok(())
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Step> {
        let game = self.game;
        let Some(level) = self.levels.get(self.level_index()) else {
            retro::text(ui, "No game has been finished yet.", retro::DIM);
            return self.menu.show(ui, game.colour, vec![Item::new("Back", Step::Back)]);
        };
        let level_name = excerpt(&level.name, MAX_LEVEL_NAME_CHARS);
        let count = pluralise(self.finished.len(), "game");
        let introduction = format!(
            "{level_name}: {count}. Pick one to watch it. Those with rewinds or hints do not rank."
        );
        retro::text(ui, introduction, retro::DIM);
        if game.ranking != Ranking::Scores {
            show_standings(ui, &self.finished);
        }

        let items = self.items(&level_name);
        let steps = take_sideways_steps(ui, self.levels.len());
        match self.menu.show(ui, game.colour, items) {
            Some(Choice::NextLevel) => Some(self.advance_level(1)),
            Some(Choice::Export) => Some(Step::Exit(Exit::ExportRecords(game.id))),
            Some(Choice::Watch(number)) => {
                Some(Step::play_record(catalogue::blank(game.id), number, app))
            }
            None if steps > 0 => Some(self.advance_level(steps)),
            None => None,
        }
    }
}

/// Shows how many of some games each of the best players won, drew and lost.
fn show_standings(ui: &mut Ui, games: &[GameRecord]) {
    let table = standings(games);
    if !table.is_empty() {
        let heading = format!("{:<28}{:>6}{:>7}{:>6}", "", "Won", "Drawn", "Lost");
        retro::text(ui, heading, retro::DIM);
    }
    for (row, rank) in table.iter().zip(1..=MAX_STANDINGS) {
        let name = excerpt(&row.seat.name, MAX_STANDING_NAME_CHARS);
        let line = format!("{rank:>2}. {name:<24}{:>6}{:>7}{:>6}", row.won, row.drawn, row.lost);
        retro::text(ui, line, retro::BRIGHT);
    }
    ui.add_space(6.0);
}
