//! The steps that the tests of the computer share.

use std::sync::Arc;

use super::steps::{ANA, editing, sign_in, type_moves};
use crate::{
    app::tests::driver::Driver,
    formats::{FileText, Notation, replay},
    games::chess::{rules::Chess, uci::tests::script::Script, ui::game_ui::ChessUi},
    profile::records::GameRecord,
    ui::programs::ProgramHost,
};

/// Makes a scripted engine the one that is installed.
pub(super) fn install(app: &Driver, script: &Script) {
    ProgramHost(Arc::new(script.clone())).install(&app.harness.ctx);
}

/// Goes from the lobby to a game against the computer, from the standard position.
pub(super) fn challenge(app: &mut Driver, rival: &str) {
    app.click("Play the computer…");
    app.await_text(rival);
    app.frames(1);
    app.click(rival);
    app.click("Standard");
}

/// Starts the program, and begins game 1, in which Ana has White against our weakest bot.
pub(super) fn ana_against_novice() -> Driver {
    let mut app = Driver::start();
    sign_in(&mut app, ANA);
    challenge(&mut app, "Novice bot");
    app
}

/// Chooses the opponent in the panel.
pub(super) fn seat(app: &mut Driver, rival: &str) {
    app.click("Opponent");
    app.await_text(rival);
    app.frames(1);
    app.click(rival);
}

/// Starts the program, and playtests a position against our weakest bot, with the side to move.
pub(super) fn playtest_against_novice(fen: &str) -> Driver {
    let mut app = editing(fen);
    app.keys("F5");
    seat(&mut app, "Novice bot");
    app
}

/// Returns the number of inputs in the game on show.
pub(super) fn plies(app: &Driver) -> usize {
    app.timeline::<ChessUi>().len()
}

/// Lets time pass until the game has some number of inputs.
#[track_caller]
pub(super) fn await_plies(app: &mut Driver, count: usize) {
    app.wait(0.5);
    app.await_that(|app| plies(app) >= count);
    app.frames(2);
}

/// Types a move, and waits for the reply.
#[track_caller]
pub(super) fn exchange(app: &mut Driver, own_move: &str) {
    let before = plies(app);
    type_moves(app, own_move);
    await_plies(app, before + 2);
}

/// Returns a game as it is stored, with its moves.
pub(super) fn stored(app: &Driver, number: i64) -> (GameRecord, String) {
    let (game, text) = app.records().game_with_replay("chess", number).unwrap();
    let replay = replay::read::<Chess>(&FileText::new(&text).unwrap()).unwrap();
    (game, Chess::write_inputs(&replay.inputs))
}

/// Returns the names of a stored game's White and Black.
pub(super) fn names(app: &Driver, number: i64) -> Vec<String> {
    stored(app, number).0.seats.into_iter().map(|seat| seat.name).collect()
}
