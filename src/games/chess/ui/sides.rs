//! Which side of a game is the computer's, and what follows for the people who play it.
//!
//! A *match* has its own seats, which are chosen on the console. Any other game, in the editor or a
//! pack, is against the opponent in the settings. A *watched* game came from a file or the records.

use super::{rival::Rival, settings::ChessSettings};
use crate::{
    games::chess::rules::{Chess, Color, Input, Level},
    language::Message,
    profile::{Settings, records::Seat},
    ui::{input::commands::Command, playtest::Playtest, recording::Recording},
};

/// The computer's part in a game.
pub(super) struct ComputerSide {
    pub side: Color,
    pub rival: Rival,
}

impl ComputerSide {
    /// Returns the side that the computer has, or had in a stored game. It is `None` if both sides
    /// are people's.
    pub fn of(playtest: &Playtest<Chess>) -> Option<Self> {
        Color::ALL.into_iter().find_map(|side| {
            let rival = Rival::in_seat(playtest.recording.seat(side as usize)?)?;
            Some(Self { side, rival })
        })
    }

    /// Returns the same as [`Self::of`], but `None` in a game that is only watched.
    pub fn in_play(playtest: &Playtest<Chess>) -> Option<Self> {
        Self::of(playtest).filter(|_| !playtest.recording.is_watched())
    }

    /// Returns the computer if the game waits for its move. It does not while the board shows an
    /// earlier position or another line.
    pub fn to_move(playtest: &Playtest<Chess>) -> Option<Self> {
        let is_waiting = playtest.awaits_move() && !playtest.is_on_side_line();
        Self::in_play(playtest).filter(|it| is_waiting && it.side == playtest.state().turn())
    }
}

/// Returns the side of the person who plays the computer, or `None` if both sides are people's.
pub(super) fn side_against_computer(playtest: &Playtest<Chess>) -> Option<Color> {
    ComputerSide::of(playtest).map(|computer| !computer.side)
}

/// Returns the computer if the person is bound to their own side. Once a match is over, they may
/// try out moves for both.
pub(super) fn opponent_in_earnest(playtest: &Playtest<Chess>) -> Option<ComputerSide> {
    let is_past = playtest.recording.is_match() && playtest.recording.has_result();
    ComputerSide::in_play(playtest).filter(|_| !is_past)
}

/// Returns why a person may not play an input, if it is the computer's to play.
pub(super) fn refusal_of(input: Input, playtest: &Playtest<Chess>) -> Option<Message> {
    let ComputerSide { side, rival } = opponent_in_earnest(playtest)?;
    let name = rival.name();
    let state = playtest.state();
    match input {
        _ if state.ending().is_some() => None,
        Input::Resign(loser) => {
            (loser == side).then(|| message!("chess-rival-never-resigns", name))
        }
        Input::AgreeDraw => Some(message!("chess-rival-has-not-agreed", name)),
        _ if state.turn() != side => None,
        _ if playtest.awaits_move() => Some(message!("chess-rival-to-move", name)),
        _ => Some(message!("chess-rival-to-move-here", name)),
    }
}

/// Returns the seats of a game that is not a match: two guests, or else the console's player and
/// the opponent in the settings.
pub(super) fn seats_from_settings(level: &Level, settings: &Settings) -> Vec<Seat> {
    let chess = settings.game::<ChessSettings>();
    let Some(rival) = &chess.opponent else { return vec![Seat::guest(); Color::NUM] };
    let first = level.position.builder.side_to_move;
    let side = if chess.computer_begins { first } else { !first };
    let mut seats = vec![Seat::chosen(settings.player)];
    seats.insert(side as usize, rival.seat());
    seats
}

/// Gives a game that is not a match its players. The computer takes no part in a watched game, even
/// one that is played on.
pub(super) fn follow_settings(playtest: &mut Playtest<Chess>, settings: &Settings) {
    if playtest.recording.is_match() {
        return;
    }
    let seats = if playtest.recording.is_watched() {
        vec![Seat::guest(); Color::NUM]
    } else {
        seats_from_settings(playtest.timeline().level(), settings)
    };
    let has_begun = have_both_moved(playtest);
    playtest.recording.seat_players(seats, has_begun);
}

/// Puts another rival in the computer's seat. A game that is under way then does not rank.
pub(super) fn replace_rival(rival: Rival, playtest: &mut Playtest<Chess>, settings: &mut Settings) {
    let Some(mut seats) = playtest.recording.match_seats().map(<[Seat]>::to_vec) else {
        settings.game_mut::<ChessSettings>().opponent = Some(rival);
        follow_settings(playtest, settings);
        return;
    };
    if let Some(computer) = ComputerSide::of(playtest) {
        seats[computer.side as usize] = rival.seat();
        let has_begun = have_both_moved(playtest);
        playtest.recording.seat_players(seats, has_begun);
    }
}

fn have_both_moved(playtest: &Playtest<Chess>) -> bool {
    playtest.timeline().len() >= Color::NUM
}

/// Returns whether the players can have a rematch, which they can once their game is over.
pub(super) fn can_rematch(playtest: &Playtest<Chess>) -> bool {
    let has_just_ended = playtest.state().ending().is_some() && !playtest.is_on_side_line();
    let is_over = playtest.recording.has_result() || has_just_ended;
    is_over && !playtest.recording.is_watched() && playtest.level_errors().is_none()
}

/// Begins another game between the same players, each with the other colour. `now` is in seconds on
/// the window's clock.
pub(super) fn begin_rematch(playtest: &mut Playtest<Chess>, settings: &mut Settings, now: f64) {
    playtest.run(Command::Restart, now, settings);
    if let Some(seats) = playtest.recording.match_seats() {
        playtest.recording = Recording::of_new_match(seats.iter().rev().cloned().collect());
        return;
    }
    let chess = settings.game_mut::<ChessSettings>();
    if chess.opponent.is_some() {
        chess.computer_begins = !chess.computer_begins;
    }
    follow_settings(playtest, settings);
}

/// Returns the step that a take-back against the computer leads to, which is the one before the
/// person's last move. It is `None` if they have made none.
pub(super) fn step_before_own_move(playtest: &Playtest<Chess>) -> Option<usize> {
    let computer = ComputerSide::in_play(playtest)?;
    if playtest.is_on_side_line() || playtest.level_errors().is_some() {
        return None;
    }
    let timeline = playtest.timeline();
    let first = timeline.level().position.builder.side_to_move;
    let mover = |step: usize| if step.is_multiple_of(2) { first } else { !first };
    let inputs = timeline.inputs();
    (0..inputs.len()).rfind(|&step| inputs[step].is_move() && mover(step) != computer.side)
}
