//! The commands of Chess and Four in a Row.

use serde_json::json;

use super::Folder;

/// Returns a folder with a new level of a game, as `level.ron`.
fn with_level(game: &str) -> Folder {
    let folder = Folder::new();
    assert_eq!(folder.run(&format!("new {game} level.ron")).status, 0);
    folder
}

#[test]
fn run_takes_pgn_move_text_and_prints_the_fen_and_the_result() {
    let folder = with_level("chess");
    let cases = [
        ("1. e4 {best} c5", "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq c6 0 2", "*"),
        (
            "1.f3 e5 2.g4 Qh4#",
            "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3",
            "0-1",
        ),
        (
            "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8",
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 8 5",
            "1/2-1/2",
        ),
        ("g1f3 1-0", "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1", "1-0"),
    ];
    for (moves, fen, result) in cases {
        folder.write("moves", moves);
        let state = &folder.run("run level.ron moves").json()[0];
        assert_eq!((&state["fen"], &state["result"]), (&json!(fen), &json!(result)), "{moves}");
    }
}

#[test]
fn run_takes_moves_in_place_of_a_file_and_lists_the_pieces() {
    let folder = with_level("chess");
    assert_eq!(folder.run("run level.ron 1.e4").json()[0]["pieces"]["white"][15], "Pe4");
}

#[test]
fn solve_prints_a_mate_and_its_only_first_move() {
    let folder = Folder::new();
    folder.write("morphy.fen", "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1");
    let answer = &folder.run("solve morphy.fen --json").json()[0];
    assert_eq!([&answer["mate_in"], &answer["first_moves"]], [&json!(2), &json!(["Ra6"])]);
    let in_spanish = &folder.run("solve morphy.fen --json --letters es").json()[0];
    assert_eq!(in_spanish["first_moves"], json!(["Ta6"]));
}

#[test]
fn solve_looks_past_three_moves_only_when_asked() {
    let folder = Folder::new();
    folder.write("rook.fen", "k7/8/8/8/4K3/8/8/1R6 w - - 0 1");
    let usual = folder.run("solve rook.fen --json");
    assert_eq!((usual.status, &usual.json()[0]["mate_in"]), (1, &json!(null)));
    let longer = folder.run("solve rook.fen --json --mate-within 4");
    assert_eq!((longer.status, &longer.json()[0]["mate_in"]), (0, &json!(4)));
}

#[test]
fn autoplay_takes_the_strength_of_the_chess_bot() {
    let folder = Folder::new();
    folder.write("queen.fen", "8/8/8/4k3/8/8/8/Q3K3 b - - 0 1");
    assert_eq!(folder.run("autoplay queen.fen --strength club").json()[0]["result"], "1-0");
}

#[test]
fn run_says_why_a_move_is_illegal() {
    let folder = with_level("chess");
    folder.write("moves", "1. e4 e5 2. Bb5 d6");
    folder
        .run("run level.ron moves")
        .assert_fails(1, "the king would be in check from the bishop on b5");
}

#[test]
fn letters_are_english_unless_spanish_is_asked_for() {
    let folder = Folder::new();
    folder.write("ending.fen", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
    folder.write("moves", "Rd1");
    let white = |flags: &str| {
        folder.run(&format!("run ending.fen moves {flags}")).json()[0]["pieces"]["white"].clone()
    };
    assert_eq!((white(""), white("--letters es")), (json!(["Ke1", "Rd1"]), json!(["Rd1", "Ta1"])));
    folder.write("moves", "Td1");
    folder.run("run ending.fen moves").assert_fails(2, "Spanish letters");
}

#[test]
fn a_pgn_lists_its_games_and_goes_to_a_replay_and_back() {
    let folder = Folder::new();
    folder.write(
        "two.pgn",
        "[White \"A\"]\n\n1. e4 e5 2. Nf3 *\n\n[White \"B\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n",
    );
    let games = &folder.run("check two.pgn --json").json()[0]["games"];
    assert_eq!(
        (&games[0]["plies"], &games[1]["plies"], &games[1]["result"]),
        (&json!(3), &json!(4), &json!("0-1"))
    );
    assert_eq!(folder.run("convert two.pgn second.replay --level 2").status, 0);
    assert_eq!(folder.run("convert second.replay second.pgn").status, 0);
    assert!(folder.read("second.pgn").ends_with("\n1. f3 e5 2. g4 Qh4# 0-1\n"));
}

#[test]
fn a_game_that_stops_at_a_repetition_is_still_unfinished_after_a_replay() {
    let folder = Folder::with("in.pgn", include_str!("../cases/faults/star-repetition.pgn"));
    assert_eq!(folder.run("convert in.pgn game.replay").status, 0);
    assert_eq!(folder.run("convert game.replay out.pgn").status, 0);
    let pgn = folder.read("out.pgn");
    assert!(pgn.ends_with("4. Ng1 Ng8 *\n"), "{pgn}");
}

#[test]
fn a_check_of_a_folder_takes_epd_files_and_every_position_of_a_list() {
    let folder = Folder::with("a.fen", include_str!("../cases/faults/two.fen"));
    folder.write("b.epd", include_str!("../cases/faults/position.epd"));
    let files = folder.run("check . --json").json();
    assert_eq!(files[0]["positions"][1]["fen"], "4k3/8/8/8/8/8/8/Q3K3 b - - 0 1");
    assert_eq!(files[1]["ok"], true);
}

#[test]
fn a_check_of_a_folder_takes_every_level_of_a_sokoban_collection() {
    let text = "One\n#####\n#@$.#\n#####\n\nTwo\n#####\n#@$.#\n# Q #\n#####\n";
    for name in ["a.xsb", "a.txt"] {
        let files = Folder::with(name, text).run("check . --json").json();
        assert_eq!(files[0]["levels"][0]["regions"], 1, "{name}");
        let last = files[0]["problems"].as_array().unwrap().last().unwrap();
        assert_eq!(last["message"], "Two: 9:1: `Q` is not a symbol of a Sokoban board");
    }
}

#[test]
fn solve_answers_an_opening_from_the_book() {
    let folder = with_level("four-in-a-row");
    let answer = folder.run("solve level.ron --after 44 --json").json().remove(0);
    let message = "With best play, player 1 wins in 20 moves (score 1). Column 4 is best";
    let expected =
        json!({"result": "solved", "score": 1, "best": 4, "nodes": 0, "message": message});
    assert_eq!(answer, expected);
}

#[test]
fn autoplay_opens_without_the_book_as_it_was_released() {
    let folder = with_level("four-in-a-row");
    let state = folder.run("autoplay level.ron --seed 1 --steps 1").json().remove(0);
    assert_eq!(state["board"][5], "....1..");
}

#[test]
fn solve_scores_columns_as_pons_does() {
    let folder = with_level("four-in-a-row");
    for (moves, score) in [("4455", 18), ("44556", -18), ("453424554653356641", 8)] {
        folder.write("moves", moves);
        for after in ["moves", moves] {
            assert_eq!(
                folder.run(&format!("solve level.ron --after {after} --json")).json()[0]["score"],
                score
            );
        }
    }
}

#[test]
fn solve_refuses_a_disc_in_a_full_column() {
    let folder = with_level("four-in-a-row");
    folder.run("solve level.ron --after 1111111").assert_fails(1, "step 7: column 1 is full");
}

#[test]
fn play_names_the_games_and_needs_a_display() {
    let folder = Folder::new();
    folder.run("play draughts").assert_fails(2, "exorcism, chess, four-in-a-row");
    if cfg!(all(target_os = "linux", feature = "editor")) {
        folder.run("play chess").assert_fails(2, "there is no display");
    }
}
