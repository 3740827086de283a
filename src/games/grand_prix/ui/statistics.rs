//! Pace and wear for each tyre compound, a track at a time.

use egui::{Color32, Key, Ui};
use egui_plot::{MarkerShape, Points};

use super::{GrandPrixUi, scene};
use crate::{
    engine::{
        Game,
        wording::{counted, excerpt, stopwatch},
    },
    games::grand_prix::rules::{Attempt, GrandPrix, Tyres},
    profile::records::{GameRow, LevelKey, RecordsError},
    ui::{
        cartridge::StatisticsPage,
        context::AppContext,
        document::GameUi,
        retro::{self, BRIGHT, DIM},
    },
};

const LOOKS: [(Color32, MarkerShape); 3] = [
    (scene::RED, MarkerShape::Circle),
    (scene::YELLOW, MarkerShape::Diamond),
    (scene::PAINT, MarkerShape::Square),
];
const LATEST_SHOWN: usize = 3;

pub(super) struct Page {
    track: Option<LevelKey>,
    /// The latest first.
    games: Vec<GameRow>,
}

/// People's, and not the bot's.
fn attempts(game: &GameRow) -> impl Iterator<Item = Attempt> {
    let people = game.seats.iter().enumerate().filter(|(_, seat)| !seat.is_bot);
    people.filter_map(|(car, _)| Attempt::from_outcome(&game.outcome, car))
}

impl Page {
    pub fn new(track: Option<LevelKey>) -> Self {
        Self { track, games: Vec::new() }
    }
}

fn compound(ui: &mut Ui, tyres: Tyres, attempts: &[Attempt]) {
    let times = || {
        attempts
            .iter()
            .flat_map(|attempt| &attempt.laps)
            .filter(|lap| lap.is_driven)
            .map(|lap| lap.milliseconds)
    };
    let (laps, time) =
        (attempts.iter().map(|attempt| attempt.laps.len()).sum::<usize>(), |time: Option<u32>| {
            time.map_or("–".into(), stopwatch)
        });
    let mean = times()
        .map(u64::from)
        .sum::<u64>()
        .checked_div(times().count() as u64)
        .map(|mean| mean as u32);
    let worn: u32 =
        attempts.iter().filter_map(|attempt| attempt.laps.last()).map(|lap| lap.wear).sum();
    let wear =
        if laps == 0 { "–".into() } else { format!("{:.1}%", worn as f32 / 10.0 / laps as f32) };
    let line = format!(
        "{:<8}{:>9}{laps:>6}{:>11}{:>11}{wear:>12}",
        format!("{tyres:?}"),
        attempts.len(),
        time(times().min()),
        time(mean)
    );
    retro::text(ui, line, LOOKS[tyres as usize].0);
}

impl StatisticsPage for Page {
    fn load(&mut self, app: &mut AppContext) -> Result<(), RecordsError> {
        self.games = app.records.attempts(GrandPrix::ID)?;
        Ok(())
    }

    fn show(&mut self, ui: &mut Ui) -> bool {
        let mut tracks: Vec<&GameRow> = Vec::new();
        self.games.iter().for_each(|game| {
            tracks.extend(tracks.iter().all(|known| known.key != game.key).then_some(game))
        });
        let place = tracks.iter().position(|game| Some(game.key) == self.track).unwrap_or(0);
        let Some(shown) = tracks.get(place) else {
            retro::text(ui, "Drive a race, and each tyre's pace and wear will be here.", DIM);
            return false;
        };
        let title = format!(
            "← {} →  {} of {}",
            excerpt(&shown.level, 30),
            place + 1,
            counted(tracks.len(), "track")
        );
        let button = egui::Button::new(
            egui::RichText::new(title).font(retro::font()).color(GrandPrixUi::CARTRIDGE.colour),
        )
        .sense(egui::Sense::CLICK);
        let steps = usize::from(ui.add(button).clicked())
            + retro::pressed(ui, Key::ArrowRight)
            + retro::pressed(ui, Key::ArrowLeft) * (tracks.len() - 1);

        let games = || self.games.iter().filter(|game| game.key == shown.key);
        let on = |tyres| {
            games()
                .filter(|game| !game.is_assisted)
                .flat_map(attempts)
                .filter(|attempt| attempt.entry.tyres == tyres)
                .collect::<Vec<_>>()
        };
        ui.spacing_mut().item_spacing.y = 2.0;
        retro::text(
            ui,
            format!(
                "{:<8}{:>9}{:>6}{:>11}{:>11}{:>12}",
                "Tyres", "Attempts", "Laps", "Best", "Average", "Wear a lap"
            ),
            DIM,
        );
        Tyres::ALL.into_iter().for_each(|tyres| compound(ui, tyres, &on(tyres)));
        ui.add_space(8.0);
        for game in games().take(if ui.available_height() > 260.0 { LATEST_SHOWN } else { 0 }) {
            let (name, mark) = (
                game.seats.first().map_or("", |seat| &seat.name),
                if game.is_assisted { " (not counted)" } else { "" },
            );
            retro::text(
                ui,
                format!("{}  {}: {}{mark}", game.played, excerpt(name, 16), game.outcome.summary),
                BRIGHT,
            );
        }
        retro::plot(ui, "Wear at the end of the lap, in per cent", "Seconds")
            .include_x(0)
            .include_x(20)
            .show(ui, |plot| {
                for (tyres, (colour, shape)) in Tyres::ALL.into_iter().zip(LOOKS) {
                    let laps = on(tyres)
                        .into_iter()
                        .flat_map(|attempt| attempt.laps)
                        .filter(|lap| lap.is_driven);
                    let points: Vec<_> = laps
                        .map(|lap| {
                            [f64::from(lap.wear) / 10.0, f64::from(lap.milliseconds) / 1000.0]
                        })
                        .collect();
                    plot.points(
                        Points::new(format!("{tyres:?}"), points)
                            .color(colour)
                            .shape(shape)
                            .radius(5.0),
                    );
                }
            });
        self.track = Some(tracks[(place + steps) % tracks.len()].key);
        steps > 0
    }
}
