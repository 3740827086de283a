//! The interface through which a game adds commands of its own.

use super::Command;
use crate::ui::input::command_info::CommandInfo;

/// A game's own commands, as an enum that converts to and from [`Command`].
pub(crate) trait GameCommand: Copy + 'static {
    /// Returns every one, in the order that the menus and the palette list them.
    fn all() -> impl Iterator<Item = Self>;

    /// Returns its id, its label, its keys and its place in the menus.
    fn info(self) -> CommandInfo;

    /// Converts a [`Command`] back to the game's own enum, or returns none if it is not one of
    /// them.
    fn of(command: Command) -> Option<Self> {
        let Command::Game(info) = command else { return None };
        Self::all().find(|own| own.info().id == info.id)
    }

    /// Returns every one as a general command.
    fn commands() -> impl Iterator<Item = Command> {
        Self::all().map(Command::from)
    }
}

impl<T: GameCommand> From<T> for Command {
    fn from(command: T) -> Self {
        Self::Game(command.info())
    }
}
