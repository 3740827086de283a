//! The keys as each step sees them. Every press gets a step of its own, however short it was.

use std::collections::VecDeque;

use crate::{
    grid::Direction,
    ui::input::commands::{Command, Control},
};

#[derive(Clone, Copy)]
pub(crate) struct Sample<'a> {
    pub pressed: Option<Command>,
    /// Oldest first.
    held: &'a [Command],
}

impl Sample<'_> {
    pub fn is_down(self, command: Command) -> bool {
        self.held.contains(&command)
    }

    /// -1, 0 or 1 for a pair of a player's arrows. Of two that are down, the newer counts.
    pub fn axis(self, player: usize, less: Direction, more: Direction) -> i8 {
        let sign = |&command: &Command| match command {
            Command::Player(whose, Control::Move(way))
                if whose == player && (way == less || way == more) =>
            {
                Some(if way == less { -1 } else { 1 })
            }
            _ => None,
        };
        self.held.iter().rev().find_map(sign).unwrap_or(0)
    }
}

#[derive(Default)]
pub(super) struct Keys {
    /// From this frame, and from earlier ones.
    fresh: Vec<Command>,
    waiting: VecDeque<Command>,
    down: Vec<Command>,
    held: Vec<Command>,
}

impl Keys {
    pub fn press(&mut self, command: Command) {
        self.fresh.push(command);
    }

    /// A frame's keys reach only its last step, as the others belong to the time before it.
    pub fn sample(&mut self, down: &[Command], is_newest: bool) -> Sample<'_> {
        if is_newest {
            self.waiting.extend(self.fresh.drain(..));
            self.down = down.to_vec();
        }
        let pressed = self.waiting.pop_front();
        let earlier = self
            .down
            .iter()
            .filter(|&&command| !self.waiting.contains(&command) && Some(command) != pressed);
        self.held = earlier.copied().chain(pressed).collect();
        Sample { pressed, held: &self.held }
    }
}
