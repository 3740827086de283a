//! Passes key presses from the window's frames to a real-time game's steps, which run at another
//! rate. Every press gets a step of its own, however short it was.

use std::collections::VecDeque;

use crate::{
    grid::Direction,
    ui::input::commands::{Command, Control},
};

/// The players' buttons during one step.
#[derive(Clone, Copy)]
pub(crate) struct StepKeys<'a> {
    /// The button that is newly pressed in this step, if one is.
    pub pressed: Option<Command>,
    /// The buttons that are down, oldest first. They include the one that is newly pressed.
    held: &'a [Command],
}

impl StepKeys<'_> {
    /// Returns whether a button is down in this step.
    pub fn is_down(self, command: Command) -> bool {
        self.held.contains(&command)
    }

    /// Returns -1 if a player's arrow for `negative` is down, 1 if that for `positive` is, or else
    /// 0. If both are down, the newer counts. `player` counts from 0.
    pub fn axis(self, player: usize, negative: Direction, positive: Direction) -> i8 {
        let arrow = |direction| Command::Player(player, Control::Move(direction));
        for &command in self.held.iter().rev() {
            if command == arrow(negative) {
                return -1;
            }
            if command == arrow(positive) {
                return 1;
            }
        }
        0
    }
}

/// The presses and held buttons, on their way from the window's frames to the game's steps.
#[derive(Default)]
pub(super) struct KeyBuffer {
    /// The presses of this frame.
    new_presses: Vec<Command>,
    /// The presses of earlier frames that have not had a step yet, oldest first.
    waiting: VecDeque<Command>,
    /// The buttons that were down at the end of the last frame that had a step.
    down: Vec<Command>,
    /// The buttons that the latest step sees as down.
    held: Vec<Command>,
}

impl KeyBuffer {
    /// Keeps a press until a step takes it.
    pub fn press(&mut self, command: Command) {
        self.new_presses.push(command);
    }

    /// Returns the keys for the next step, given the buttons that are down in this frame.
    ///
    /// A frame may run several steps to catch up. Its keys reach only the last of them, since the
    /// others stand for the time before the frame.
    pub fn sample(&mut self, down: &[Command], is_last_of_frame: bool) -> StepKeys<'_> {
        if is_last_of_frame {
            self.waiting.extend(self.new_presses.drain(..));
            self.down = down.to_vec();
        }
        let pressed = self.waiting.pop_front();
        // A button does not count as down until its press has had its step.
        let was_pressed_earlier =
            |command: &Command| !self.waiting.contains(command) && Some(*command) != pressed;
        self.held = self.down.iter().copied().filter(was_pressed_earlier).chain(pressed).collect();
        StepKeys { pressed, held: &self.held }
    }
}
