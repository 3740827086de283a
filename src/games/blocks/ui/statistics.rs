//! A player's statistics: their progress, the world records, and some facts.

use egui::{Color32, Key, RichText, ScrollArea, Ui, UiBuilder};
use egui_plot::{Line, Points};

use super::BlocksUi;
use crate::{
    engine::{
        Game,
        wording::{counted, excerpt, grouped},
    },
    games::blocks::{
        analysis::{Progress, Statistics, lore, remark},
        rules::{Blocks, figure},
    },
    profile::records::{GameRow, LevelKey, RecordsError},
    ui::{
        arcade,
        cartridge::StatisticsPage,
        context::AppContext,
        document::GameUi,
        retro::{self, BRIGHT, DIM, Item, Menu},
    },
};

const COLOUR: Color32 = BlocksUi::CARTRIDGE.colour;
const TREND: Color32 = Color32::from_rgb(0xF4, 0xC9, 0x5D);
const SECTIONS: [&str; 3] = ["Progress", "World records", "Fun facts"];

pub(super) struct Page {
    /// None for all of them together.
    level: Option<LevelKey>,
    levels: Vec<(Option<LevelKey>, String)>,
    /// The player's own, on every level.
    games: Vec<GameRow>,
    menu: Menu,
}

fn whole(number: f64) -> String {
    grouped(number.abs().round() as usize)
}

fn source(ui: &mut Ui, address: &str) {
    ui.add(
        egui::Label::new(RichText::new(address).monospace().size(11.0).color(DIM))
            .truncate()
            .selectable(true),
    );
}

impl Page {
    pub fn new(level: Option<LevelKey>) -> Self {
        Self { level, levels: Vec::new(), games: Vec::new(), menu: Menu::default() }
    }

    fn progress(&self, ui: &mut Ui) {
        let games: Vec<&GameRow> =
            self.games.iter().filter(|game| self.level.is_none_or(|key| game.key == key)).collect();
        let ranked = |games: &[&GameRow]| {
            games
                .iter()
                .filter(|game| !game.is_assisted)
                .map(|game| game.outcome.score)
                .collect::<Vec<_>>()
        };
        let (Some(statistics), Some(last)) = (Statistics::of(&ranked(&games)), games.last()) else {
            return retro::text(
                ui,
                "Finish a game without a rewind, and your statistics will begin here.",
                DIM,
            );
        };
        let figures = [
            ("Games", statistics.games as f64),
            ("Average", statistics.mean),
            ("Median", statistics.median),
            ("Best", statistics.best as f64),
        ];
        let (_, row) = ui.allocate_space(egui::vec2(ui.available_width(), 52.0));
        for ((name, value), column) in figures.into_iter().zip([0.0, 0.19, 0.46, 0.73]) {
            arcade::figure(
                ui,
                row.lerp_inside(egui::vec2(column, 0.0)),
                (row.width() / 22.0).min(30.0),
                name,
                &whole(value),
                COLOUR,
            );
        }
        let slope = whole(statistics.slope);
        let verdict = match statistics.progress {
            Progress::TooFew(needed) => format!(
                "There are too few games to tell whether you are improving. Play {needed} more."
            ),
            Progress::Improving => format!("You are improving, by about {slope} points a game."),
            Progress::Steady => {
                "You are holding steady: any change is within your usual ups and downs.".into()
            }
            Progress::Worsening => {
                format!("You are getting worse, by about {slope} points a game.")
            }
        };
        retro::text(ui, verdict, BRIGHT);
        let earlier: Vec<&GameRow> = games
            .iter()
            .copied()
            .filter(|game| game.key == last.key && game.ticket != last.ticket)
            .collect();
        retro::text(ui, format!("Last game: {}", remark(&last.outcome, &ranked(&earlier))), DIM);
        plot(ui, &games, statistics);
    }

    fn world_records(&self, ui: &mut Ui) {
        let classic = self
            .games
            .iter()
            .filter(|game| !game.is_assisted && game.outcome.figure(figure::CLASSIC) == Some(1));
        let line = |when: &str, score: String, who: &str| format!("{when:<9}{score:>16}  {who}");
        let best = classic.map(|game| game.outcome.score).max();
        retro::text(ui, "Milestones in NES Tetris, whose rules the classic ones follow.", DIM);
        match best {
            Some(best) => retro::text(
                ui,
                line("You", grouped(best as usize), "your best classic score"),
                COLOUR,
            ),
            None => {
                retro::text(ui, "Finish a game of Classic to see your best beside them.", COLOUR)
            }
        }
        ui.spacing_mut().item_spacing.y = 1.0;
        for record in &lore::MILESTONES {
            let score = format!(
                "{} {}",
                record.qualifier.unwrap_or_default(),
                grouped(record.score as usize)
            );
            let caveat = if record.caveat.is_empty() {
                String::new()
            } else {
                format!(" ({})", record.caveat)
            };
            let times = best.filter(|&best| best > 0).map(|best| record.score as f64 / best as f64);
            let share = times
                .map(|times| {
                    if times < 10.0 {
                        format!(" · {times:.1} times yours")
                    } else {
                        format!(" · {} times yours", whole(times))
                    }
                })
                .unwrap_or_default();
            ui.add_space(6.0);
            retro::text(
                ui,
                line(record.when, score, &format!("{}{caveat}{share}", record.player)),
                BRIGHT,
            );
            let (_, bar) = ui.allocate_space(egui::vec2(ui.available_width(), 3.0));
            let greatest = lore::MILESTONES[lore::MILESTONES.len() - 1].score;
            ui.painter().rect_filled(
                bar.split_left_right_at_fraction(record.score as f32 / greatest as f32).0,
                1,
                TREND,
            );
            source(ui, record.source);
        }
    }

    fn facts(&self, ui: &mut Ui) {
        let total = |name| {
            self.games.iter().filter_map(|game| game.outcome.figure(name)).sum::<i64>().max(0)
                as usize
        };
        let own = [(figure::PIECES, "piece"), (figure::LINES, "line"), (figure::QUADS, "quad")]
            .map(|(name, noun)| counted(total(name), noun));
        retro::text(
            ui,
            format!(
                "You have placed {}, and cleared {} with {} among them.",
                own[0], own[1], own[2]
            ),
            COLOUR,
        );
        ui.spacing_mut().item_spacing.y = 1.0;
        for (fact, address) in lore::FACTS {
            ui.add_space(12.0);
            retro::text(ui, fact, BRIGHT);
            source(ui, address);
        }
    }
}

/// A game that does not rank stands between its neighbours, hollow, and is no part of the trend.
fn plot(ui: &mut Ui, games: &[&GameRow], statistics: Statistics) {
    let (mut ranked, mut marked) = (Vec::new(), Vec::new());
    for game in games {
        let (before, score) = (ranked.len() as f64, game.outcome.score as f64);
        if game.is_assisted {
            marked.push([before + 0.5, score])
        } else {
            ranked.push([before + 1.0, score])
        }
    }
    let ends =
        [0.0, statistics.games as f64 - 1.0].map(|game| [game + 1.0, statistics.trend_at(game)]);
    retro::plot(ui, "Game", "Score")
        .include_x(0.5)
        .include_x(Statistics::FEWEST_FOR_A_TREND as f64)
        .include_y(0)
        .show(ui, |plot| {
            plot.line(Line::new("", ranked.clone()).color(COLOUR.gamma_multiply(0.35)));
            plot.points(Points::new("Score", ranked).radius(4.0).color(COLOUR));
            if !marked.is_empty() {
                plot.points(Points::new("Not ranked", marked).radius(4.0).filled(false).color(DIM));
            }
            if statistics.games > 1 {
                plot.line(Line::new("Trend", ends.to_vec()).width(2.0).color(TREND));
            }
        });
}

impl StatisticsPage for Page {
    fn load(&mut self, app: &mut AppContext) -> Result<(), RecordsError> {
        let (own, is_first_time) = (app.own_seat(), self.levels.is_empty());
        self.games = app.records.finished(Blocks::ID, None)?;
        self.games.retain(|game| game.seats.first() == Some(&own));
        let played = app
            .records
            .levels(Blocks::ID)?
            .into_iter()
            .filter(|&(key, _)| self.games.iter().any(|game| game.key == key));
        self.levels = [(None, "All levels".into())]
            .into_iter()
            .chain(played.map(|(key, name)| (Some(key), name)))
            .collect();
        // Scores on different levels say little about each other, so it opens on one.
        if is_first_time && !self.levels[1..].iter().any(|&(key, _)| key == self.level) {
            self.level = self.games.last().map(|game| game.key);
        }
        Ok(())
    }

    fn show(&mut self, ui: &mut Ui) -> bool {
        let (count, place) = (
            self.levels.len().max(1),
            self.levels.iter().position(|&(key, _)| key == self.level).unwrap_or(0),
        );
        let all = ui.available_rect_before_wrap();
        let (left, right) = all.split_left_right_at_x(all.min.x + (all.width() * 0.27).min(230.0));
        let side = &mut ui.new_child(UiBuilder::new().max_rect(left));
        self.menu.show(side, COLOUR, SECTIONS.map(|section| Item::new(section, ())).into());
        let mut steps =
            retro::pressed(ui, Key::ArrowRight) + retro::pressed(ui, Key::ArrowLeft) * (count - 1);
        if let Some((_, name)) = self.levels.get(place).filter(|_| self.menu.selected == 0) {
            side.add_space(12.0);
            let button = egui::Button::new(
                RichText::new(format!("← {} →", excerpt(name, 16))).font(retro::font()),
            )
            .sense(egui::Sense::CLICK);
            steps += usize::from(side.add(button).clicked());
        }
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(right.with_min_x(right.min.x + 24.0)));
        match self.menu.selected {
            0 => self.progress(ui),
            1 => {
                _ = ScrollArea::vertical().id_salt("records").show(ui, |ui| self.world_records(ui))
            }
            _ => _ = ScrollArea::vertical().id_salt("facts").show(ui, |ui| self.facts(ui)),
        }
        self.level = self.levels.get((place + steps) % count).and_then(|&(key, _)| key);
        steps > 0
    }
}
