//! The display at each side of the sky: the game's figures, and the level's best scores.
//!
//! The *sky* is the field of play, which is 320 units wide and 360 high.

use egui::{Align2, FontId, Pos2, Ui, pos2, vec2};

use crate::{
    engine::{
        Game, Vector,
        wording::{excerpt, group_digits},
    },
    games::starfall::{
        art,
        rules::{Level, Starfall, State},
        ui::{info::ACCENT, sky::Sky},
    },
    language::Message,
    profile::records::{GameRecord, LevelKey, Records, Result, high_scores},
    ui::{arcade, form_factor::FormFactor, retro, shapes},
};

/// Where each figure begins on a narrow screen, from the sky's left, and the most width of its
/// name. Both are in the sky's units.
const NARROW_COLUMNS: [(f32, f32); 4] = [(0.0, 94.0), (100.0, 64.0), (170.0, 99.0), (275.0, 45.0)];
/// The most width of a name beside the sky, in its units.
const NAME_WIDTH: f32 = 94.0;
/// The length of which the display's sizes and gaps are multiples, in the sky's units.
const LAYOUT_UNIT: f32 = 15.0;
/// The number of earlier games in the table of best scores.
const LISTED_SCORES: usize = 5;
/// The most characters of a player's name that the table shows.
const NAME_LENGTH: usize = 18;
/// The number of small ships in each row of the lives that are left.
const SHIPS_PER_ROW: u32 = 5;

/// One of the best scores of earlier games.
pub(super) struct HighScore {
    player: Message,
    score: u64,
}

/// Returns a level's best scores, highest first.
pub(super) fn read_high_scores(records: &mut dyn Records, level: &Level) -> Result<Vec<HighScore>> {
    let games = records.finished_games(Starfall::ID, Some(LevelKey::of::<Starfall>(level)))?;
    let high_score = |game: &GameRecord| HighScore {
        player: game.seats.first().map(|seat| Message::from_stored(&seat.name)).unwrap_or_default(),
        score: game.outcome.score as u64,
    };
    Ok(high_scores(&games).into_iter().take(LISTED_SCORES).map(high_score).collect())
}

/// Shows the score, the wave, the difficulty and the lives, to the left of the sky. On a narrow
/// screen they are above it.
pub(super) fn show_figures(ui: &Ui, sky: Sky, state: &State) {
    let level = state.level();
    let launched = state.schedule.launched;
    let wave = if level.is_endless {
        launched.to_string()
    } else {
        format!("{launched}/{}", level.waves.len())
    };
    let figures = [
        (tr!("starfall-figure-score"), group_digits(state.score as usize)),
        (tr!("starfall-figure-wave"), wave),
        (tr!("starfall-figure-difficulty"), format!("{:.0}%", state.difficulty() * 100.0)),
        (tr!("starfall-figure-ships"), state.ship.lives.to_string()),
    ];
    let unit = LAYOUT_UNIT * sky.scale;
    if FormFactor::of(ui).is_narrow {
        for ((name, value), (left, width)) in figures.into_iter().zip(NARROW_COLUMNS) {
            let top_left = sky.rect.min + vec2(left, -36.0) * sky.scale;
            arcade::readout(ui, top_left, unit, width * sky.scale, name, &value, ACCENT);
        }
        return;
    }
    let mut top_left = sky.rect.min + vec2(-100.0, 30.0) * sky.scale;
    for (name, value) in figures {
        top_left =
            arcade::readout(ui, top_left, unit, NAME_WIDTH * sky.scale, name, &value, ACCENT);
    }
    paint_lives(ui, sky, top_left, state.ship.lives);
}

/// Paints a small ship for each life.
fn paint_lives(ui: &Ui, sky: Sky, top_left: Pos2, lives: u32) {
    let unit = LAYOUT_UNIT * sky.scale;
    // The ship is upright, and a thrust of -0.8 gives it no exhaust.
    let ship = art::ship(Vector::ZERO, 0.0, -0.8);
    for life in 0..lives {
        let column = (life % SHIPS_PER_ROW) as f32;
        let row = (life / SHIPS_PER_ROW) as f32;
        let centre = top_left + vec2(0.6 + 1.2 * column, 0.2 + 1.3 * row) * unit;
        shapes::paint(ui.painter(), &ship, centre, sky.scale * 0.7);
    }
}

/// Lists the `earlier` best scores to the right of the sky, with this game's `score` in its place
/// among them.
pub(super) fn show_high_scores(ui: &Ui, sky: Sky, earlier: &[HighScore], score: u64) {
    let painter = ui.painter();
    let unit = LAYOUT_UNIT * sky.scale;
    let font = |size_in_units: f32| FontId::monospace((unit * size_in_units).round().max(9.0));
    let heading = pos2(sky.rect.max.x + 14.0 * sky.scale, sky.rect.min.y + 30.0 * sky.scale);
    retro::paint_lettering(
        painter,
        heading,
        tr!("starfall-figure-best"),
        (unit / 14.0).round().max(1.0),
        ACCENT,
    );

    let this_game = HighScore { player: message!("starfall-this-game"), score };
    let own_row = earlier.partition_point(|entry| entry.score >= score);
    let (above, below) = earlier.split_at(own_row);
    for (row, entry) in above.iter().chain([&this_game]).chain(below).enumerate() {
        let top_left = heading + vec2(0.0, 1.0 + 1.75 * row as f32) * unit;
        let colour = if row == own_row { ACCENT } else { retro::BRIGHT };
        let points = group_digits(entry.score as usize);
        let name = excerpt(&entry.player.text(), NAME_LENGTH);
        let rect = painter.text(top_left, Align2::LEFT_TOP, points, font(0.66), colour);
        painter.text(rect.left_bottom(), Align2::LEFT_TOP, name, font(0.45), retro::DIM);
    }
}
