//! A game's records, a level at a time: its table, and its games to watch.

use egui::{Color32, Key, Ui};

use super::{Exit, Screen, Step};
use crate::{
    app::catalogue,
    engine::wording::{counted, excerpt},
    profile::records::{GameRow, LevelKey, Records, RecordsError, high_scores, standings},
    ui::{
        cartridge::{Cartridge, Contest},
        context::AppContext,
        document::Tab,
        retro::{self, Item, Menu},
    },
};

const STANDINGS_SHOWN: usize = 6;

enum Choice {
    NextLevel,
    Export,
    Watch(i64),
}

pub(super) struct RecordsPage {
    game: &'static Cartridge,
    level: Option<LevelKey>,
    levels: Vec<(LevelKey, String)>,
    games: Vec<GameRow>,
    menu: Menu,
}

impl RecordsPage {
    pub fn new(game: &'static Cartridge, level: Option<LevelKey>) -> Self {
        Self { game, level, levels: Vec::new(), games: Vec::new(), menu: Menu::default() }
    }

    fn place(&self) -> usize {
        self.levels.iter().position(|&(key, _)| Some(key) == self.level).unwrap_or(0)
    }

    fn read(&mut self, records: &mut dyn Records) -> Result<(), RecordsError> {
        self.levels = records.levels(self.game.id)?;
        self.level = self.levels.get(self.place()).map(|&(key, _)| key);
        self.games = records.finished(self.game.id, self.level)?;
        Ok(())
    }

    fn turn_to(&mut self, steps: usize) -> Step {
        self.level = Some(self.levels[(self.place() + steps) % self.levels.len()].0);
        Step::Reload
    }

    fn game_items(&self) -> Vec<Item<Choice>> {
        let item = |lead: String, game: &GameRow| {
            let names: Vec<String> =
                game.seats.iter().map(|seat| excerpt(&seat.name, 20)).collect();
            let winner = game
                .outcome
                .result
                .winner()
                .filter(|_| self.game.contest == Contest::Wins)
                .and_then(|seat| Some((seat + 1, names.get(seat)?)));
            let result = winner.map_or(game.outcome.summary.clone(), |(seat, name)| {
                format!("{name} wins from seat {seat}")
            });
            let mark = if game.ranks() { "" } else { "not ranked · " };
            Item::new(format!("{lead} {}", names.join(" – ")), Choice::Watch(game.ticket.number))
                .aside(format!("{mark}{result} · {}", game.played))
        };
        let newest_first = self.games.iter().rev();
        if self.game.contest != Contest::Scores {
            return newest_first
                .map(|game| item(format!("Game {}:", game.ticket.number), game))
                .collect();
        }
        let ranked = high_scores(&self.games)
            .into_iter()
            .zip(1..)
            .map(|(game, rank)| (format!("{rank}."), game));
        let marked = newest_first.filter(|game| !game.ranks()).map(|game| ("*".into(), game));
        ranked
            .chain(marked)
            .map(|(rank, game)| item(format!("{rank:>3} {:>9} ", game.outcome.mark()), game))
            .collect()
    }

    fn show_standings(&self, ui: &mut Ui) {
        let table = standings(&self.games);
        if !table.is_empty() {
            retro::text(
                ui,
                format!("{:<28}{:>6}{:>7}{:>6}", "", "Won", "Drawn", "Lost"),
                retro::DIM,
            );
        }
        for (line, rank) in table.iter().zip(1..=STANDINGS_SHOWN) {
            let name = excerpt(&line.seat.name, 23);
            retro::text(
                ui,
                format!("{rank:>2}. {name:<24}{:>6}{:>7}{:>6}", line.won, line.drawn, line.lost),
                retro::BRIGHT,
            );
        }
        ui.add_space(6.0);
    }
}

impl Screen for RecordsPage {
    fn banner(&self) -> (String, Color32) {
        (format!("{} records", self.game.title), self.game.colour)
    }

    fn load(&mut self, app: &mut AppContext, _: &[Box<dyn Tab>]) -> Result<(), String> {
        self.read(&mut *app.records).map_err(|error| error.to_string())
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Step> {
        let (count, colour) = (self.levels.len(), self.game.colour);
        let Some((_, level)) = self.levels.get(self.place()) else {
            retro::text(ui, "No game has been finished yet.", retro::DIM);
            return self.menu.show(ui, colour, vec![Item::new("Back", Step::Back)]);
        };
        let (games, level) = (counted(self.games.len(), "game"), excerpt(level, 40));
        retro::text(
            ui,
            format!(
                "{level}: {games}. Pick one to watch it. Those with rewinds or hints do not rank."
            ),
            retro::DIM,
        );
        if self.game.contest != Contest::Scores {
            self.show_standings(ui);
        }
        let mut items = vec![
            Item::new(format!("Level: {level}"), Choice::NextLevel)
                .aside(format!("← {} of {count} →", self.place() + 1)),
            Item::new("Export as CSV…", Choice::Export).aside("all levels"),
        ];
        items.extend(self.game_items());
        let steps =
            retro::pressed(ui, Key::ArrowRight) + retro::pressed(ui, Key::ArrowLeft) * (count - 1);
        Some(match self.menu.show(ui, colour, items) {
            None if steps == 0 => return None,
            None => self.turn_to(steps),
            Some(Choice::NextLevel) => self.turn_to(1),
            Some(Choice::Export) => Step::Exit(Exit::ExportRecords(self.game.id)),
            Some(Choice::Watch(number)) => {
                let mut tab = catalogue::blank(self.game.id);
                Step::or_fail(tab.open_record(number, app).map(|()| Step::Exit(Exit::Play(tab))))
            }
        })
    }
}
