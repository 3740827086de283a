//! The moves of the bots that play in a game's seats, which think in the background.

use std::time::Duration;

use egui::Ui;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::{
    engine::{Job, Rng},
    games::four::{
        analysis::Strength,
        rules::{Column, Four, State},
        ui::memory::MEMORY,
    },
    ui::{
        background::Background,
        playtest::Playtest,
        questions::{GameSoFar, Question},
        random::random_seed,
    },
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
    /// Keeps the bot that is to move thinking, and returns its column once the last disc has had
    /// time to land. `bot` is its strength, or `None` if no bot is to move. The move is held back
    /// while the game's input `is_blocked`.
    pub fn poll(
        &mut self,
        ui: &Ui,
        playtest: &Playtest<Four>,
        bot: Option<Strength>,
        is_blocked: bool,
    ) -> Option<Column> {
        let state = playtest.state();
        let Some(strength) = bot else {
            self.search.cancel();
            return None;
        };
        let turn = Turn { state: state.clone(), strength, version: playtest.timeline().version() };
        self.search.ask(ui, &turn, || {
            let timeline = playtest.timeline();
            (BotMove { strength, seed: random_seed() }, GameSoFar::of(timeline, timeline.cursor()))
        });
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

/// The question, for background work, which column a bot chooses.
#[derive(Serialize, Deserialize)]
pub(crate) struct BotMove {
    strength: Strength,
    /// The bot's seed, which is new each time, so that games against it vary.
    seed: u64,
}

impl Question for BotMove {
    type Game = Four;
    type Answer = Column;

    const NAME: &'static str = "four: bot's move";

    fn answer(&self, so_far: &GameSoFar<Four>, job: &Job) -> Column {
        let state = &so_far.state;
        let start = Instant::now();
        let gives_up = |_| job.is_cancelled() || start.elapsed() > SOLVER_TIME;
        self.strength.choose(state, &mut Rng::new(self.seed), &mut MEMORY.solver(state, &gives_up))
    }
}
