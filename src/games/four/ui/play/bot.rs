//! The bots at the table, which think in the background.

use std::{
    hash::{BuildHasher, RandomState},
    sync::Arc,
    time::Duration,
};

use egui::Ui;
use web_time::Instant;

use crate::{
    analysis::{Analysis, BotSetup},
    engine::Job,
    games::four::{
        analysis::{BotOptions, Strength},
        rules::{Column, Four, State},
        ui::settings::Table,
    },
    ui::{background::Background, playtest::Playtest},
};

/// The least time between a move and a bot's reply, which lets the last disc land.
const REPLY_DELAY_SECONDS: f64 = 0.6;
/// The time after which the strongest bot gives up solving exactly, and only looks ahead.
const SOLVER_TIME: Duration = Duration::from_secs(1);

/// A turn that a bot has to take.
#[derive(Clone, PartialEq)]
struct Turn {
    state: State,
    strength: Strength,
    /// The version of the timeline, so that a game which is begun again is played afresh.
    version: u64,
}

/// The thinking of whichever bot is to move.
#[derive(Default)]
pub(super) struct Bots {
    search: Background<Turn, Column>,
}

impl Bots {
    /// Keeps a bot thinking while it is to move, and returns its column once that is due. It holds
    /// the move back while the game's input `is_blocked`.
    pub fn poll(
        &mut self,
        ui: &Ui,
        playtest: &Playtest<Four>,
        table: &Table,
        is_blocked: bool,
    ) -> Option<Column> {
        let state = playtest.state();
        let Some(strength) = table.bot_in(state.turn()).filter(|_| playtest.awaits_move()) else {
            self.search.cancel();
            return None;
        };
        let turn = Turn { state: state.clone(), strength, version: playtest.timeline().version() };
        self.search.request(ui, &turn, |turn, job| Some(think(turn, job)));
        if is_blocked {
            return None;
        }
        let column = *self.search.answer(&turn)?;
        if let Some(last_move) = playtest.transition() {
            let wait = last_move.time + REPLY_DELAY_SECONDS - ui.time();
            if wait > 0.0 {
                ui.request_repaint_after_secs(wait as f32);
                return None;
            }
        }
        Some(column)
    }
}

/// Chooses a bot's column. The seed is new each time, so that games against it vary.
fn think(turn: &Turn, job: &Job) -> Column {
    let seed = RandomState::new().hash_one(());
    let start = Instant::now();
    let job = job.clone();
    let gives_up = Arc::new(move |_| job.is_cancelled() || start.elapsed() > SOLVER_TIME);
    let options = BotOptions { strength: turn.strength, gives_up };
    let mut bot = Four::bot(&turn.state, &BotSetup { seat: turn.state.turn(), seed, options });
    bot(&turn.state)
}
