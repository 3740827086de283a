//! What a pack needs to know of a game in play: what a finished game achieved, and which commands a
//! player may use.

use super::{Finish, GameUi};
use crate::{
    engine::Game,
    profile::{
        Settings,
        progress::{Achievement, Measure},
        records::{LevelKey, Seat},
    },
    ui::{
        game_info::Ranking,
        input::commands::{Command, Control},
        playtest::{Pace, Playtest},
    },
};

/// Returns what a playtest achieved, if it has just been played to its end and is not in the
/// records yet.
pub(super) fn fresh_finish<U: GameUi>(
    editor: &U,
    playtest: &Playtest<U::Game>,
    settings: &Settings,
) -> Option<Finish> {
    let state = playtest.state();
    if !playtest.recording.needs_storing() || !U::Game::is_over(state) {
        return None;
    }
    let level = playtest.timeline().level();
    let outcome = U::Game::outcome(state);
    let seats = playtest.seated(U::seats(level, settings));
    let winner = outcome.result.winner().and_then(|seat| seats.get(seat));
    let is_won = winner.is_some_and(is_person);
    let measure = (U::INFO.ranking == Ranking::Scores).then(|| Measure::of(&outcome));
    let result = Achievement { key: LevelKey::of::<U::Game>(level), is_won, medal: None, measure };
    Some(Finish {
        achievement: Achievement { medal: result.medal_at(U::par(level)), ..result },
        carried: editor.carry_out(state).filter(|_| is_won),
    })
}

/// Returns whether a game's end card floats over it. A game that goes by steps has its own instead.
pub(super) fn has_floating_card<U: GameUi>() -> bool {
    !matches!(U::PACE, Pace::Steps(_))
}

/// Returns whether a game is over, and a command is for the card that floats over it. While that is
/// aside, only the buttons that press are: they bring it back.
pub(super) fn is_for_end_card<U: GameUi>(command: Command, playtest: &Playtest<U::Game>) -> bool {
    let is_wanted = match command {
        Command::EndCard | Command::Apply | Command::Player(0 | 1, Control::Fire) => true,
        Command::Cursor(_) | Command::Player(0 | 1, Control::Move(_)) => {
            !playtest.is_end_card_aside
        }
        _ => false,
    };
    is_wanted && has_floating_card::<U>() && U::Game::is_over(playtest.state())
}

/// Returns whether a seat is a person's, and not a bot's.
pub(super) fn is_person(seat: &Seat) -> bool {
    seat.player.is_some() || *seat == Seat::guest()
}

/// Returns whether a command is part of playing, so that a pack allows it. Commands that edit the
/// level or give hints are not.
pub(super) fn belongs_to_play<U: GameUi>(command: Command) -> bool {
    match command {
        Command::Player(..)
        | Command::ExtraButton(_)
        | Command::Restart
        | Command::EndCard
        | Command::StepBack
        | Command::PlayPause
        | Command::Cancel
        | Command::RealTime
        | Command::Zoom(_)
        | Command::Fit => true,
        // On a board these make moves, and elsewhere they paint.
        Command::Cursor(_) | Command::Apply | Command::ApplySecondary => {
            matches!(U::PACE, Pace::Turns)
        }
        _ => U::is_for_players(command),
    }
}
