//! Which commands a real-time game has, and when they can run.

use crate::{
    engine::Game,
    ui::{
        document::session::Session,
        input::commands::{Command, ExtraButton},
    },
};

/// Returns whether a real-time game has a command. `players` is how many people can use the keys.
pub(crate) fn offers(command: Command, players: usize) -> bool {
    match command {
        Command::Player(player, _) => player < players,
        // A game that has a half turn offers it itself.
        Command::ExtraButton(ExtraButton::HalfTurn) => false,
        Command::ExtraButton(_) | Command::WatchBot => true,
        // The arrows and Enter work the card at the end of a game.
        Command::Cursor(_) | Command::Apply => true,
        _ => false,
    }
}

/// Returns whether a command can run now, in a real-time game with one person at the keys.
pub(crate) fn can_run<G: Game>(command: Command, session: &Session<G>) -> bool {
    let state = session.playtest.as_ref().map(|playtest| playtest.state());
    match command {
        Command::ExtraButton(ExtraButton::HalfTurn) => false,
        Command::Player(0, _) | Command::ExtraButton(_) => {
            state.is_some_and(|state| !G::is_over(state))
        }
        Command::WatchBot => true,
        _ => session.can_run(command),
    }
}

/// Returns whether a command can run now, in a game that may have a second person at the keys.
pub(crate) fn can_run_with_second_player<G: Game>(
    command: Command,
    session: &Session<G>,
    has_second: bool,
) -> bool {
    match command {
        Command::Player(1, control) => has_second && can_run(Command::Player(0, control), session),
        _ => can_run(command, session),
    }
}
