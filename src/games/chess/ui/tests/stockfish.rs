//! Tests against a real engine. They are run by `cargo test -- --ignored stockfish`, and fail unless
//! Stockfish is installed.

use std::sync::Arc;

use super::{
    rivals::{await_plies, challenge, exchange, names, seat, stored},
    steps::{ANA, editing, sign_in, type_moves},
};
use crate::{
    app::{programs::SystemPrograms, tests::driver::Driver},
    profile::programs::Programs,
    ui::programs::ProgramHost,
};

/// Lets the program run this computer's engines.
fn with_engines(app: Driver) -> Driver {
    assert!(SystemPrograms.find("UNUSED", &["stockfish"]).is_some(), "Stockfish is not installed");
    ProgramHost(Arc::new(SystemPrograms)).install(&app.harness.ctx);
    app
}

/// Plays some moves from a position, and lets Stockfish end the game. Returns the game's moves.
fn finished_by_stockfish(fen: &str, own_move: Option<&str>) -> String {
    let mut app = with_engines(editing(fen));
    app.keys("F5");
    seat(&mut app, "Stockfish, level 5");
    match own_move {
        Some(typed) => type_moves(&mut app, typed),
        None => app.click("As Black"),
    }
    await_plies(&mut app, 1 + usize::from(own_move.is_some()));
    stored(&app, 1).1
}

#[test]
#[ignore = "needs Stockfish"]
fn it_is_found_and_plays_a_stored_game_from_the_console() {
    let mut app = with_engines(Driver::start());
    sign_in(&mut app, ANA);
    challenge(&mut app, "Stockfish, level 1");
    exchange(&mut app, "e4");
    exchange(&mut app, "Nc3");
    assert_eq!(names(&app, 1), ["Ana Sample", "Stockfish, level 1"]);
    assert_eq!(stored(&app, 1).0.steps, 4);
}

#[test]
#[ignore = "needs Stockfish"]
fn it_mates_by_promoting_to_a_knight() {
    assert_eq!(finished_by_stockfish("6nr/5Ppk/6pp/8/8/8/8/K7 w - - 0 1", None), "f8=N");
}

#[test]
#[ignore = "needs Stockfish"]
fn it_mates_by_castling() {
    assert_eq!(finished_by_stockfish("8/8/8/8/8/8/7R/k3K2R w K - 0 1", None), "O-O");
}

#[test]
#[ignore = "needs Stockfish"]
fn it_mates_by_castling_in_chess960() {
    assert_eq!(finished_by_stockfish("2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1", None), "O-O-O");
}

#[test]
#[ignore = "needs Stockfish"]
fn it_sees_where_the_king_has_castled_to_in_chess960() {
    let moves = finished_by_stockfish("k7/1b6/2q5/8/8/6P1/5P1P/4K1R1 w G - 0 1", Some("O-O"));
    assert!(["O-O Qg2", "O-O Qh1"].contains(&moves.as_str()), "{moves}");
}

#[test]
#[ignore = "needs Stockfish"]
fn it_is_the_analyst() {
    let mut app = with_engines(editing("7k/8/5K2/8/8/8/8/R7 w - - 0 1"));
    app.keys("F5 F3");
    app.await_text("White mates in 2");
    app.assert_shows("Stockfish, depth");
}
