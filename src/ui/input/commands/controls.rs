//! The buttons that players have in a game.

use crate::grid::Direction;

/// The number of players who have keys. Any others need gamepads.
pub(crate) const KEYBOARD_PLAYERS: usize = 4;

/// One of the buttons that every player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Move(Direction),
    Fire,
    /// The second action button. Each game gives it a meaning, such as waiting a step.
    Wait,
}

impl Control {
    /// Every control, in the order in which keys are listed for it.
    pub const ALL: [Self; 6] = [
        Self::Move(Direction::Up),
        Self::Move(Direction::Left),
        Self::Move(Direction::Down),
        Self::Move(Direction::Right),
        Self::Fire,
        Self::Wait,
    ];

    /// Returns its word in a command's id, by which its label is chosen too.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Move(direction) => direction.name(),
            Self::Fire => "fire",
            Self::Wait => "wait",
        }
    }
}

/// One of the buttons that only the first player has, for the games that need more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExtraButton {
    /// The button that turns something anticlockwise.
    TurnLeft,
    /// The button that turns something clockwise.
    TurnRight,
    /// The button that turns a falling piece upside down. Only a game with such pieces has it.
    HalfTurn,
    /// The button that sets a falling piece aside for later. A game without pieces may give it
    /// another use.
    Hold,
}
