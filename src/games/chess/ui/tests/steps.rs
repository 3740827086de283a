//! The steps that the tests share.

use std::fs;

use egui::Modifiers;

use crate::app::tests::driver::{Driver, LEFT};

/// Starts the program, and opens a position in the editor.
pub(super) fn editing(fen: &str) -> Driver {
    let mut app = Driver::start();
    fs::write(app.path("position.fen"), fen).unwrap();
    app.drop_file("position.fen");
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
