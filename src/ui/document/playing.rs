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
        input::commands::Command,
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
    let seats = U::seats(level, settings);
    let winner = outcome.result.winner().and_then(|seat| seats.get(seat));
    let is_won = winner.is_some_and(is_person);
    let measure = (U::INFO.ranking == Ranking::Scores).then(|| Measure::of(&outcome));
    let result = Achievement { key: LevelKey::of::<U::Game>(level), is_won, medal: None, measure };
    Some(Finish {
        achievement: Achievement { medal: result.medal_at(U::par(level)), ..result },
        carried: editor.carry_out(state).filter(|_| is_won),
    })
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
