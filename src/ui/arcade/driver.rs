//! Runs a real-time game in a tab: passes it the players' keys, and plays the steps of each frame.
//!
//! A *demonstration* is a game that a bot plays until a person presses a key. The *warm-up* is the
//! short wait, shown as "Ready", before a game runs.

use egui::{Context, Ui};

use super::{Effects, StepKeys, keys::KeyBuffer};
use crate::{
    engine::Game,
    ui::{
        context::AppContext,
        document::session::Session,
        input::{HeldInput, commands::Command},
        playtest::Playtest,
        widgets,
    },
};

/// What a tab keeps for a real-time game beside its playtest: the presses and the visual effects.
#[derive(Default)]
pub(crate) struct Arcade {
    keys: KeyBuffer,
    pub effects: Effects,
}

impl Arcade {
    /// Runs a command. One that starts, leaves or moves through a game clears the presses and
    /// effects.
    pub fn run<G: Game>(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<G>,
        app: &mut AppContext,
    ) {
        if command.is_player_key()
            && let Some(playtest) = &mut session.playtest
        {
            self.press(command, playtest, ctx.time());
            return;
        }
        if command == Command::WatchBot {
            // `None` starts the bot's game at the level's own start.
            session.start_demonstration(None, &app.commands.keymap, &mut app.messages);
        } else {
            session.run(command, ctx, app);
        }
        *self = Self::default();
    }

    /// Keeps a player's press for the next step, and gives the player the controls. `now` is in
    /// seconds on the window's clock.
    fn press<G: Game>(&mut self, button: Command, playtest: &mut Playtest<G>, now: f64) {
        // The key that ends a pause does no more than that, unless it is held.
        if !playtest.is_paused() && !playtest.is_warming_up(now) {
            self.keys.press(button);
        }
        playtest.take_over(now);
    }

    /// Plays the steps that are due in this frame, and returns their events.
    ///
    /// `choose_input` makes each step's input from the state and the keys, which are `None` while a
    /// bot has the controls.
    pub fn advance<G: Game>(
        &mut self,
        ui: &Ui,
        playtest: &mut Playtest<G>,
        input: &HeldInput,
        mut choose_input: impl FnMut(&G::State, Option<StepKeys<'_>>) -> G::Input,
    ) -> Vec<G::Event> {
        // The slider and the list of branches move through a game without any command.
        if playtest.take_jump() {
            self.effects = Effects::default();
        }
        let is_running =
            !input.is_blocked && !playtest.is_paused() && !G::is_over(playtest.state());
        if is_running && !ui.text_edit_focused() {
            // A control that was clicked would keep the arrows and Space for itself.
            widgets::release_focus(ui);
        }
        let has_person = !playtest.recording.is_demonstration;
        playtest.run_frames(ui, input.is_blocked, |state, is_last_of_frame| {
            let keys = has_person.then(|| self.keys.sample(&input.down, is_last_of_frame));
            choose_input(state, keys)
        })
    }
}
