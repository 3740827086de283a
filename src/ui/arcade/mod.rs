//! What the real-time games share: their keys, their clock, their sparks and their cards.

mod cards;
pub(crate) mod follow;
pub(crate) mod hud;
mod keys;
mod lobby;
mod sparks;
pub(crate) mod story;

pub(crate) use cards::{announce, figure, frame, game_over, watch_button};
use egui::{Context, Ui};
pub(crate) use keys::Sample;
pub(crate) use lobby::Lobby;
pub(crate) use sparks::Sparks;

use super::{
    context::AppContext,
    document::session::Session,
    input::{HeldInput, commands::Command},
    playtest::Playtest,
};
use crate::{engine::Game, grid::Direction};

#[derive(Default)]
pub(crate) struct Arcade {
    keys: keys::Keys,
    pub sparks: Sparks,
}

/// Returns whether a command is one that a real-time game has, for so many people at the keys.
pub(crate) fn offers(command: Command, players: usize) -> bool {
    match command {
        Command::Player(player, _) => player < players,
        // The arrows and Enter work the card at the end of a game.
        Command::Cursor(way) => matches!(way, Direction::Left | Direction::Right),
        _ => matches!(command, Command::Spare(_) | Command::Apply | Command::WatchBot),
    }
}

/// One player's keys, and the commands that every game has.
pub(crate) fn can<G: Game>(command: Command, session: &Session<G>) -> bool {
    let is_over = session.playtest.as_ref().map(|playtest| G::is_over(playtest.state()));
    match command {
        Command::Player(0, _) | Command::Spare(_) => is_over == Some(false),
        Command::Apply | Command::Cursor(Direction::Left | Direction::Right) => {
            is_over == Some(true)
        }
        Command::WatchBot => true,
        _ => session.can(command),
    }
}

/// The same, in a game that may have a second person at the keys.
pub(crate) fn can_with_second<G: Game>(
    command: Command,
    session: &Session<G>,
    has_second: bool,
) -> bool {
    match command {
        Command::Player(1, control) => has_second && can(Command::Player(0, control), session),
        _ => can(command, session),
    }
}

impl Arcade {
    pub fn run<G: Game>(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<G>,
        app: &mut AppContext,
    ) {
        match (command, &mut session.playtest) {
            (Command::Player(..) | Command::Spare(_), Some(playtest)) => {
                // The key that ends a pause does no more than that, unless it is held.
                if !playtest.is_paused() && !playtest.is_warming_up(ctx.time()) {
                    self.keys.press(command);
                }
                playtest.take_over(ctx.time());
                return;
            }
            (Command::WatchBot, _) => {
                session.demonstrate(None, &app.commands.keymap, &mut app.messages)
            }
            (Command::Apply, _) => return app.workspace.end_buttons.enter(),
            (Command::Cursor(way), _) => {
                return app
                    .workspace
                    .end_buttons
                    .step(if way == Direction::Left { -1 } else { 1 }, ctx.time());
            }
            _ => session.run(command, ctx, app),
        }
        *self = Self::default();
    }

    /// Runs the clock. `choose` is given the keys, or none while a bot has the controls.
    pub fn drive<G: Game>(
        &mut self,
        ui: &Ui,
        playtest: &mut Playtest<G>,
        input: &HeldInput,
        mut choose: impl FnMut(&G::State, Option<Sample<'_>>) -> G::Input,
    ) -> Vec<G::Event> {
        // Or a control that was clicked would keep the arrows and Space for itself.
        if !input.blocked
            && !ui.text_edit_focused()
            && !playtest.is_paused()
            && !G::is_over(playtest.state())
        {
            ui.memory_mut(|memory| {
                memory.focused().into_iter().for_each(|id| memory.surrender_focus(id))
            });
        }
        let is_bot = playtest.recording.is_demonstration;
        playtest.run_frames(ui, input.blocked, |state, is_newest| {
            choose(state, (!is_bot).then(|| self.keys.sample(&input.down, is_newest)))
        })
    }
}
