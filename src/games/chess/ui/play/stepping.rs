//! Stepping through a game with the arrows.
//!
//! The arrows also move the *cell cursor*, the highlighted square with which the keys make moves.
//! They step only while that is hidden, and Space or Enter shows it.

use egui::{Key, Ui};

use crate::{
    games::chess::{rules::Chess, ui::view::BoardView},
    grid::Direction,
    ui::{
        context::CommandSender,
        input::{
            HeldInput,
            commands::{Command, Control},
        },
        playtest::Playtest,
        retro::take_presses,
    },
};

/// What decides whether the arrows step.
#[derive(Default)]
pub(super) struct Stepping {
    /// The version of the timeline, if it has been looked through or has ended since its last move.
    browsed_version: Option<u64>,
}

impl Stepping {
    /// Notes whether the game is being looked through. The move that ends a game hides the cell
    /// cursor, which has no more to do. Looking back puts the end card aside, or it would take the
    /// arrows on reaching the end again.
    pub fn follow(&mut self, view: &mut BoardView, playtest: &mut Playtest<Chess>) {
        playtest.is_end_card_aside |= playtest.timeline().next_input().is_some();
        let timeline = playtest.timeline();
        let is_over = playtest.state().ending().is_some();
        if is_over {
            view.input.cursor = None;
        }
        if is_over || timeline.next_input().is_some() {
            self.browsed_version = Some(timeline.version());
        }
    }

    /// Returns whether the arrows step. They do from when a game is opened, has ended or is looked
    /// back through, until a new move is made.
    pub fn is_on(&self, view: &BoardView, playtest: &Playtest<Chess>) -> bool {
        self.browsed_version == Some(playtest.timeline().version()) && view.input.cursor.is_none()
    }

    /// Returns the command of the timeline that a key's command stands for, or else that command.
    pub fn meaning_of(
        &self,
        command: Command,
        view: &BoardView,
        playtest: &Playtest<Chess>,
    ) -> Command {
        match command {
            // That is Home's command, and a board always fits.
            Command::Fit => Command::ToStart,
            Command::Cursor(way) | Command::Player(_, Control::Move(way))
                if self.is_on(view, playtest) =>
            {
                match way {
                    Direction::Left => Command::StepBack,
                    Direction::Right => Command::StepForward,
                    Direction::Up => Command::ToStart,
                    Direction::Down => Command::ToEnd,
                }
            }
            _ => command,
        }
    }
}

/// Lets End go to the last move, unless a dialog, a field or a command has a use for the key.
pub(super) fn listen_for_end(ui: &Ui, held: &HeldInput, commands: &mut CommandSender) {
    if !held.is_blocked && !ui.text_edit_focused() && take_presses(ui, Key::End) > 0 {
        commands.send(Command::ToEnd);
    }
}
