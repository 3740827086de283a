//! When a player is asked for a game's starting speed, and what they chose.
//!
//! They are asked before a game in the full window. The editor's playtest and a pack play a level
//! as its author set it.

use egui::Ui;

use super::speed_card::{self, Exit};
use crate::{
    games::blocks::{
        rules::{Blocks, Level},
        ui::settings::BlocksSettings,
    },
    profile::records::LevelKey,
    ui::{arcade::Lobby, context::AppContext, playtest::Playtest},
};

/// The start of the game in one tab.
#[derive(Default)]
pub(super) struct Start {
    /// The seed of the game that the other fields belong to, which tells one game from the next.
    seed: Option<u64>,
    /// The speed that the game is to begin at, if the player has a choice.
    speed: Option<u32>,
    /// Whether the player has yet to confirm that speed. The game takes no steps until then.
    is_asking: bool,
    /// Whether the game was under way when it was last shown.
    was_under_way: bool,
    lobby: Lobby,
}

impl Start {
    /// Notices a new game, and decides whether to ask. Call it in each frame, before any steps.
    pub fn follow(&mut self, playtest: &Playtest<Blocks>, app: &AppContext) {
        let seed = Some(playtest.timeline().setup().seed);
        if self.seed != seed {
            let level = playtest.timeline().level();
            let has_choice = playtest.awaits_first_input()
                && app.workspace.is_full_window
                && !app.workspace.is_in_pack()
                && level.start_speeds().is_some();
            let remembered = || {
                let settings = app.settings.game::<BlocksSettings>();
                settings.start_speed(LevelKey::of::<Blocks>(level)).unwrap_or(level.speed)
            };
            // Whoever gives a game up to start again wants no question in between.
            let is_asking = has_choice && !(self.was_under_way && self.speed.is_some());
            *self = Self { seed, speed: has_choice.then(remembered), is_asking, ..Self::default() };
        }
        self.was_under_way = !self.is_asking && playtest.state().ending().is_none();
    }

    /// Returns whether the game must wait for the player's choice.
    pub fn is_asking(&self) -> bool {
        self.is_asking
    }

    /// Returns whether the card is on show, and so has the input.
    pub fn shows_card(&self) -> bool {
        self.is_asking && !self.lobby.is_hidden
    }

    /// Returns the speed for a game's first input, unless it begins at its level's own.
    pub fn speed_on(&self, level: &Level) -> Option<u8> {
        let speed = self.speed.filter(|&speed| speed != level.speed && level.can_start_at(speed));
        speed?.try_into().ok()
    }

    /// Shows the card if the player is being asked, and acts on how it is left.
    pub fn show(&mut self, ui: &Ui, playtest: &mut Playtest<Blocks>, app: &mut AppContext) {
        let level = playtest.timeline().level();
        let (Some(speed), Some(speeds)) = (&mut self.speed, level.start_speeds()) else {
            self.is_asking = false;
            return;
        };
        if !self.is_asking || !self.lobby.update_visibility(&app.input) {
            return;
        }
        let Some(exit) = speed_card::show(ui, level, speeds, speed) else { return };
        match exit {
            Exit::Start => {
                let settings = app.settings.game_mut::<BlocksSettings>();
                settings.set_start_speed(LevelKey::of::<Blocks>(level), *speed);
                self.is_asking = false;
                playtest.take_over(ui.time());
            }
            Exit::Cancel => self.lobby.leave(&mut app.commands, &app.workspace),
        }
        ui.request_repaint();
    }
}
