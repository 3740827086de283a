//! The steps that the tests share.

use std::fs;

use egui::Modifiers;

use crate::{
    app::tests::driver::{Driver, LEFT},
    formats::Notation,
    games::chess::{rules::Chess, ui::game_ui::ChessUi},
};

/// The starting position of standard chess.
pub(super) const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/// The document number of the sample player Ana.
pub(super) const ANA: &str = "1001";
/// The document number of the sample player Bruno.
pub(super) const BRUNO: &str = "1002";

/// Opens the console, and signs in to chess with a document number.
pub(super) fn sign_in(app: &mut Driver, document: &str) {
    app.open_console_at("Chess");
    app.click("Play");
    app.answer(document);
}

/// Begins a game from the standard position, as White.
pub(super) fn begin_against(app: &mut Driver, rival: &str) {
    for choice in ["Play another person…", rival, "Standard"] {
        app.click(choice);
    }
}

/// Starts the program, and begins game 1 between Ana and Bruno.
pub(super) fn ana_against_bruno() -> Driver {
    let mut app = Driver::start();
    sign_in(&mut app, ANA);
    begin_against(&mut app, "Bruno Sample");
    app
}

/// Starts the program, and opens a position in the editor.
pub(super) fn editing(fen: &str) -> Driver {
    let mut app = Driver::start();
    fs::write(app.path("position.fen"), fen).unwrap();
    app.drop_file("position.fen");
    app
}

/// Starts the program, opens a game in PGN, and stops it at its start.
pub(super) fn watching(pgn: &str) -> Driver {
    let mut app = Driver::start();
    fs::write(app.path("game.pgn"), pgn).unwrap();
    app.drop_file("game.pgn");
    app.keys("Ctrl+Home");
    app
}

/// Starts the program, and begins a game from a position.
pub(super) fn playing(fen: &str) -> Driver {
    let mut app = editing(fen);
    app.keys("F5");
    app
}

/// Drags from one square to another.
pub(super) fn drag(app: &mut Driver, from: &str, to: &str) {
    app.gesture(&[app.rect(from).center(), app.rect(to).center()], LEFT, Modifiers::NONE);
}

/// Types and enters each of some moves, which are separated by spaces.
pub(super) fn type_moves(app: &mut Driver, moves: &str) {
    for typed in moves.split(' ') {
        app.answer(typed);
    }
}

/// Returns the moves of the game on show, in English letters.
pub(super) fn moves_played(app: &Driver) -> String {
    Chess::write_inputs(app.timeline::<ChessUi>().inputs())
}
