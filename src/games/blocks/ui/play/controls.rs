//! How the player's keys become the input of each step.
//!
//! A *soft drop* makes the piece fall faster, and a *hard drop* lands it at once. A *hold* puts it
//! aside for later, and a *shift* moves it one column.

use std::mem;

use crate::{
    games::blocks::{
        rules::{Input, Rules, SoftDrop, State},
        ui::{
            repeat::{AutoRepeat, Repeater},
            settings::BlocksSettings,
        },
    },
    grid::Direction,
    ui::{
        arcade::StepKeys,
        input::commands::{Command, Control, ExtraButton},
    },
};

/// The command whose key is held for a soft drop.
const SOFT_DROP: Command = Command::Player(0, Control::Move(Direction::Down));

/// What must be remembered of the keys from one step to the next.
#[derive(Default)]
pub(super) struct Controls {
    /// The timer that repeats a held left or right key.
    repeater: Repeater,
    /// A turn or a hold that was pressed while no piece was falling. It is applied to the next
    /// piece.
    buffered: Input,
    /// Whether soft drop has been pressed since this piece entered. By the classic rules, a key
    /// that is still down from the last piece does not count.
    has_pressed_soft_drop: bool,
}

impl Controls {
    /// Returns the input for the next step. Only the modern rules use the player's `settings`.
    pub fn input(&mut self, state: &State, keys: StepKeys<'_>, settings: &BlocksSettings) -> Input {
        let is_modern = state.level().rules == Rules::Modern;
        let mut input = mem::take(&mut self.buffered);
        if let Some(command) = keys.pressed {
            self.add_press(&mut input, command);
        }

        let timing = if is_modern { settings.repeat } else { AutoRepeat::CLASSIC };
        let held_shift = keys.axis(0, Direction::Left, Direction::Right);
        input.shift = self.repeater.shift(input.shift, held_shift, timing);

        if state.piece().is_none() {
            self.has_pressed_soft_drop = false;
            if is_modern {
                self.buffered = Input { turn: input.turn, hold: input.hold, ..Input::WAIT };
            }
            return Input::WAIT;
        }
        let is_dropping = keys.is_down(SOFT_DROP) && (is_modern || self.has_pressed_soft_drop);
        let rate = if is_modern { settings.soft_drop } else { SoftDrop::default() };
        input.soft_drop = is_dropping.then_some(rate);
        input
    }

    /// Adds the action of a key that has just gone down.
    fn add_press(&mut self, input: &mut Input, command: Command) {
        match command {
            Command::Player(_, control) => match control {
                Control::Move(Direction::Left) => input.shift = -1,
                Control::Move(Direction::Right) => input.shift = 1,
                Control::Move(Direction::Up) => input.turn = 1,
                Control::Move(Direction::Down) => self.has_pressed_soft_drop = true,
                Control::Fire => input.hard_drop = true,
                Control::Wait => input.hold = true,
            },
            Command::ExtraButton(ExtraButton::TurnLeft) => input.turn = -1,
            Command::ExtraButton(ExtraButton::TurnRight) => input.turn = 1,
            Command::ExtraButton(ExtraButton::HalfTurn) => input.turn = Input::HALF_TURN,
            Command::ExtraButton(ExtraButton::Hold) => input.hold = true,
            _ => {}
        }
    }
}
