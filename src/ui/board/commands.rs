//! The shared commands that a game on a board has a use for.
//!
//! The *cell cursor* is a highlighted cell that the keys move and click with, in place of the
//! pointer.

use crate::{
    engine::Game,
    grid::Direction,
    ui::{
        document::session::Session,
        input::commands::{Command, Control},
    },
};

/// Returns whether a command moves a board's cell cursor, or clicks with it.
///
/// See [`GameUi::offers`](crate::ui::document::GameUi::offers).
pub(crate) fn offers(command: Command) -> bool {
    matches!(
        command,
        Command::Cursor(_)
            | Command::Apply
            | Command::ApplySecondary
            | Command::Player(0, Control::Move(_) | Control::Fire)
    )
}

/// Returns whether a command that works the board, or one that every game has, can run now.
pub(crate) fn can_run<G: Game>(command: Command, session: &Session<G>) -> bool {
    match command {
        Command::Cursor(_) | Command::Apply | Command::ApplySecondary | Command::Cancel => true,
        // Everyone takes turns with player 1's keys, or with any gamepad.
        Command::Player(0, Control::Move(_) | Control::Fire) => session.playtest.is_some(),
        _ => session.can_run(command),
    }
}

/// Returns the command of the timeline that an arrow stands for while a game is looked through. Any
/// other command is returned as it is.
pub(crate) fn as_step(command: Command) -> Command {
    let (Command::Cursor(way) | Command::Player(_, Control::Move(way))) = command else {
        return command;
    };
    match way {
        Direction::Left => Command::StepBack,
        Direction::Right => Command::StepForward,
        Direction::Up => Command::ToStart,
        Direction::Down => Command::ToEnd,
    }
}
