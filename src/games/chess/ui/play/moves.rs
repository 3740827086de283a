//! Making a move, whether it was dragged, clicked, typed or chosen from a menu.
//!
//! A side may also *declare* a result, by resigning or agreeing to a draw.

use egui::Ui;

use crate::{
    games::chess::rules::{Chess, Input, Piece, State, WrittenMove},
    profile::Settings,
    ui::{audio::Audio, board, context::Messages, playtest::Playtest},
};

/// Plays an input, or says why it is refused. It is recorded in standard notation, however it was
/// made.
pub(super) fn make_move(
    ui: &Ui,
    input: Input,
    playtest: &mut Playtest<Chess>,
    settings: &Settings,
    messages: &mut Messages,
    audio: &mut Audio,
) {
    if let Some(ending) = playtest.state().ending() {
        board::report_refusal(
            ui,
            message!("chess-game-over", ending = ending.message()),
            messages,
            audio,
        );
        return;
    }
    match playtest.state().standardise(input) {
        Ok(standard) => board::play_move(ui, playtest, standard, settings, messages, audio),
        Err(refusal) => board::report_refusal(ui, refusal.reason, messages, audio),
    }
}

/// Returns an input's move, if all that it lacks is the piece that its pawn becomes on the last
/// rank.
pub(super) fn lacking_promotion(input: Input, state: &State) -> Option<WrittenMove> {
    let Input::Move(written @ WrittenMove { promotion: None, .. }) = input else { return None };
    let queened = Input::Move(WrittenMove { promotion: Some(Piece::Queen), ..written });
    let is_playable = state.standardise(queened).is_ok() && state.ending().is_none();
    is_playable.then_some(written)
}

/// Returns whether the players may resign or agree to a draw. In a match they may do so only at its
/// latest position.
pub(in crate::games::chess::ui) fn can_declare_result(playtest: &Playtest<Chess>) -> bool {
    playtest.state().ending().is_none()
        && !playtest.recording.is_past_game()
        && !playtest.is_away_from_match()
}
