use std::fs;

use egui::{Event, Modifiers};

use super::settings::ChessSettings;
use crate::app::{
    file_picker::Answer,
    tests::driver::{Driver, LEFT, RIGHT},
};

impl Driver {
    fn sign_in(&mut self, document: &str) {
        self.insert("Chess");
        self.click("Play");
        self.answer(document);
    }

    fn begin_against(&mut self, rival: &str) {
        for choice in ["New game…", rival, "Standard"] {
            self.click(choice);
        }
    }

    fn slide(&mut self, from: &str, to: &str) {
        self.gesture(&[self.rect(from).center(), self.rect(to).center()], LEFT, Modifiers::NONE);
    }

    fn moves(&mut self, moves: &str) {
        moves.split(' ').for_each(|typed| self.answer(typed));
    }

    fn with_position(fen: &str) -> Self {
        let mut app = Self::start();
        fs::write(app.path("position.fen"), fen).unwrap();
        app.drop_file("position.fen");
        app
    }
}

#[test]
fn a_player_signs_in_plays_restarts_the_program_and_continues_the_same_game() {
    let mut app = Driver::start();
    app.sign_in("30.123.456");
    app.answer("Inés");
    app.begin_against("Bruno Sample");
    app.slide("e2", "e4");
    app.click("f7");
    app.click("f5");
    app.answer("e xf5");
    app.assert_shows("Game 1 · Black to move: Bruno Sample");

    let mut app = app.restarted();
    app.assert_shows("Pencil");
    app.sign_in("30 123-456");
    app.assert_shows("Game 1: White against Bruno Sample Bruno Sample's turn");
    app.begin_against("Ana Sample");
    app.assert_shows("Game 2 · White to move: Inés");

    let mut app = app.restarted();
    app.sign_in("1002");
    assert!(app.shows("Game 1: Black against Inés Your turn") && !app.shows("Game 2"));
    app.click("Game 1:");
    assert!(app.shows("f5 White pawn") && app.shows("White has taken Black pawn"));
    app.moves("g5 qh5");
    assert!(app.shows("White wins by checkmate") && app.shows("Stored as game 1"));
    let games = app.records().finished("chess", None).unwrap();
    assert_eq!(
        (games.len(), games[0].steps, games[0].is_assisted, games[0].seats[0].name.as_str()),
        (1, 5, false, "Inés")
    );

    *app.picker.0.lock().unwrap() = Some(Answer::Picked(app.path("game")));
    app.command("export the game as pgn");
    app.await_text("Exported");
    let pgn = fs::read_to_string(app.path("game.pgn")).unwrap();
    assert!(
        pgn.contains("[Round \"1\"]\n[White \"Inés\"]")
            && !pgn.contains("????")
            && pgn.ends_with("1. e4 f5 2. exf5 g5 3. Qh5# 1-0\n")
            && !pgn.contains("30123456")
    );
}

#[test]
fn two_windows_on_one_game_never_overwrite_each_others_moves() {
    let mut first = Driver::start();
    first.sign_in("1001");
    first.begin_against("Bruno Sample");
    let mut second = Driver::launch(first.folder.clone(), &[], 1.0);
    second.sign_in("1002");
    second.click("Game 1:");
    first.moves("e4");
    second.moves("d4");
    second.assert_shows("Another window has played on in game 1");
    assert!(second.shows("e4 White pawn") && second.shows("d2 White pawn"));
    second.keys("Enter");
    second.moves("c5");
    assert!(first.records().game("chess", 1).unwrap().1.contains("\"e4 c5\""));
}

#[test]
fn a_take_back_marks_a_match_and_a_restart_leaves_it_stored() {
    let mut app = Driver::start();
    app.sign_in("1001");
    app.begin_against("Bruno Sample");
    app.moves("e4 e5");
    app.keys("Backspace PageDown");
    app.moves("Nf3");
    assert!(!app.records().game("chess", 1).unwrap().0.is_assisted);
    app.keys("Backspace");
    app.moves("Nc3");
    app.keys("F4");
    app.moves("d4");
    let [(first, text), (second, _)] =
        [1, 2].map(|number| app.records().game("chess", number).unwrap());
    assert!(
        first.is_assisted && text.contains("e4 e5 Nc3") && !second.is_assisted && second.steps == 1
    );
    assert!(
        !app.shows("Branches"),
        "the first game's lines must not be a way to overwrite the second"
    );
    app.moves("Qd4");
    app.keys("Backspace");
    assert!(app.shows("d4 White pawn") && !app.shows("Looking back"));
}

#[test]
fn an_illegal_move_is_refused_with_its_reason_and_letters_never_switch_by_themselves() {
    let mut app = Driver::with_position("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1");
    app.keys("F5");
    app.slide("a1", "c3");
    app.assert_shows("A rook does not move from a1 to c3");
    app.slide("e8", "e7");
    app.assert_shows("is Black's, and it is White's move");
    app.moves("Td1");
    app.assert_shows("is in Spanish letters, but English ones are chosen");
    app.assert_shows("White: Ke1 Ra1");
    app.click("Spanish");
    app.moves("Rd1");
    assert!(app.shows("White: Rd1 Ta1") && app.shows("Black: Re8") && app.shows("d1 White king"));
    assert!(
        app.restarted()
            .harness
            .state()
            .context
            .settings
            .game::<ChessSettings>()
            .chess_letters
            .name()
            == "Spanish"
    );
}

#[test]
fn castling_promotion_resignation_and_a_draw_go_through_the_board() {
    let mut app = Driver::with_position("4k3/1P6/8/8/8/8/7p/R3K3 w Q - 0 1");
    app.keys("F5");
    app.click("e1");
    app.click("c1");
    assert!(app.shows("c1 White king") && app.shows("d1 White rook"));
    app.keys("Ctrl+B");
    assert!(app.rect("h2").center().y < app.rect("e8").center().y);
    app.slide("h2", "h1");
    app.keys("Down Down Down Enter");
    app.assert_shows("h1 Black knight");
    app.moves("b8");
    app.click("Bishop");
    app.assert_shows("b8 White bishop");
    app.click("Resign…");
    app.click("Black resigns");
    app.assert_shows("White wins by resignation");
    app.keys("F4");
    app.click("Draw…");
    app.click("Agree to a draw");
    assert!(app.shows("Drawn by agreement") && app.shows("Stored as game 2"));
}

#[test]
fn the_editor_sets_up_a_position_explains_its_faults_and_trades_it_as_fen() {
    let mut app = Driver::with_position("4k3/8/8/8/8/8/8/4K3 w - - 0 1");
    app.click("White rook");
    app.click("e4");
    app.assert_shows("Black is in check from the rook on e4, but it is White's move");
    app.keys("F5");
    app.assert_shows("The playtest cannot start");
    app.keys("Enter");
    app.click("Move pieces");
    app.slide("e4", "h1");
    app.click("White may castle kingside");
    app.frame([Event::Copy]);
    assert_eq!(
        (app.clipboard.as_str(), app.shows("Ready to play")),
        ("4k3/8/8/8/8/8/8/4K2R w K - 0 1", true)
    );
    app.gesture(&[app.rect("e8").center()], RIGHT, Modifiers::NONE);
    app.assert_shows("Black has no king");
    app.frame([Event::Paste("8/8 w".into())]);
    app.await_text("A FEN needs 8 ranks");
    app.frame([Event::Paste("7k/8/8/8/8/8/8/Q6K w - - 0 1\n".into())]);
    app.await_text("a1 White queen");
    app.keys("Ctrl+Z Ctrl+Z");
    assert!(app.shows("e8 Black king") && app.shows("h1 White rook"));
}
