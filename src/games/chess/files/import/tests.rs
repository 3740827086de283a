//! Tests of opening and checking PGN, FEN and EPD files.

use std::{fs, path::Path};

use serde_json::{Value, json};

use super::{collection, games, positions, summaries};
use crate::{
    engine::Job,
    formats::{
        FileTable, FormatError, GameEntry, Notation, Opened,
        import::{Choices, File, Findings, Topic},
    },
    games::chess::rules::{Chess, Level, tests::played},
    picture::Art,
};

/// A legal position, without the two counts of moves.
const ROOK: &str = "4k3/8/8/8/8/8/8/R3K3 w Q -";
/// Another, with Black to move.
const QUEEN: &str = "4k3/8/8/8/8/8/8/Q3K3 b - -";

/// Returns the text of one of the files that once went wrong.
fn case(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/faults");
    fs::read_to_string(folder.join(name)).unwrap()
}

/// Opens a text as a file named `file` with an extension.
fn open(extension: &str, text: &str, choices: &Choices) -> Result<Opened, FormatError> {
    let neighbours = &|_: &str| Err("".into());
    let file = File { bytes: text.as_bytes(), stem: "file", extension, neighbours };
    FileTable::new(vec![GameEntry::of::<Chess>()]).open(&file, choices)
}

/// Returns the level that a text opens as, with the answer to which one if it is given.
fn level(extension: &str, text: &str, chosen: Option<&str>) -> Level {
    let choices = Choices { level: chosen.map(Into::into), ..Choices::default() };
    open(extension, text, &choices).unwrap().contents().unwrap().level::<Chess>().unwrap().level
}

/// Returns the moves of the game that a text with no extension opens as.
fn moves(text: &str, choices: &Choices) -> String {
    let opened = open("", text, choices).unwrap();
    Chess::write_inputs(&opened.contents().unwrap().replay::<Chess>().unwrap().inputs)
}

fn check_games(text: &str) -> Findings {
    games::check(text, &Choices::default(), &Job::default())
}

/// Returns one field of each game or position that a check lists.
fn column(findings: &Findings, field: &str) -> Value {
    findings.figures[0].1.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

fn messages(findings: &Findings) -> Vec<String> {
    findings.problems.iter().map(|problem| problem.message.text()).collect()
}

#[test]
fn games_as_people_write_them_are_known_without_an_extension() {
    for (name, expected) in [
        ("result-tag.pgn", "f4 e5 fxe5 d6 0-1"),
        ("glued-star.pgn", "c4 e5 g3"),
        ("split-tag.pgn", "e4"),
        ("bracket.pgn", "e4"),
        ("figurines.pgn", "e4 e5 Nf3 Nc6 1-0"),
    ] {
        assert_eq!(moves(&case(name), &Choices::default()), expected, "{name}");
    }
}

#[test]
fn opening_and_checking_both_warn_of_results_that_disagree() {
    let text = case("result-mismatch.pgn");
    let warning = "The Result tag says 1-0, but the moves end with 0-1. The game is read as 0-1";
    assert_eq!(open("pgn", &text, &Choices::default()).unwrap().notices[0].message, warning);
    assert_eq!(messages(&check_games(&text)), [format!("Game 1: {warning}")]);
}

#[test]
fn a_check_lists_a_game_that_stops_at_a_repetition_as_unfinished() {
    assert_eq!(column(&check_games(&case("star-repetition.pgn")), "result"), json!(["*"]));
}

#[test]
fn a_check_goes_on_after_a_faulty_game() {
    let findings = check_games(&case("stray-paren.pgn"));
    assert_eq!(column(&findings, "plies"), json!([null, 2, 1]));
    assert_eq!(messages(&findings), ["Game 1, at 6:10: this `)` ends no variation"]);
}

#[test]
fn a_game_after_a_faulty_one_can_be_chosen() {
    let choices = Choices::default().with(Topic::Level, "Two v B");
    assert_eq!(moves(&case("stray-paren.pgn"), &choices), "d4 d5 0-1");
}

#[test]
fn many_warnings_do_not_hide_an_error() {
    let findings = check_games(&(case("result-mismatch.pgn").repeat(150) + "1. e5 *"));
    assert_eq!(findings.problems.len(), 101);
    assert_eq!(findings.problems[100].code, "game");
}

#[test]
fn the_other_letters_are_offered_if_the_game_plays_further_in_them() {
    // In the second, `Re2` is a move in English too, but an illegal one.
    for (written, expected) in [("e4 e5 Cf3", "e4 e5 Nf3"), ("e4 e5 Re2", "e4 e5 Ke2")] {
        let text = format!("[Event \"x\"] {written}");
        let error = open("pgn", &text, &Choices::default()).unwrap_err();
        assert!(error.cause.text().ends_with("; --letters es reads it in Spanish"), "{error}");
        let question = error.question.unwrap();
        let choices = Choices::default().with(question.topic, &question.candidates[0]);
        assert_eq!(moves(&text, &choices), expected);
    }
}

#[test]
fn the_other_letters_are_not_offered_for_a_move_that_is_illegal_in_both() {
    assert_eq!(open("pgn", "1. e4 e5 2. Re3", &Choices::default()).unwrap_err().question, None);
}

#[test]
fn a_file_of_several_positions_asks_which() {
    let error = open("fen", &case("two.fen"), &Choices::default()).unwrap_err();
    assert_eq!(error.cause, "it has 2 levels; choose with --level: `Position 1`, `Position 2`");
}

#[test]
fn a_position_is_chosen_by_its_number() {
    let second = level("fen", &case("two.fen"), Some("2"));
    assert_eq!(second.position.to_string(), format!("{QUEEN} 0 1"));
    assert_eq!(&*second.name, "file 2");
}

#[test]
fn a_position_is_chosen_by_its_id_among_comments_and_empty_lines() {
    let text = format!("# Two\r\n\r\n{ROOK} id \"a\";\r\n{QUEEN} c0 \"; id x\"; id \"b; c\";\r\n");
    assert_eq!(level("txt", &text, Some("b; c")).position.to_string(), format!("{QUEEN} 0 1"));
}

#[test]
fn an_epd_record_is_a_level_with_its_id_as_the_name_and_its_operations_as_the_notes() {
    let level = level("epd", &case("position.epd"), None);
    assert_eq!(level.position.to_string(), "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1");
    assert_eq!([&*level.name, &*level.notes], ["own 1", "bm Ra8#; id \"own 1\";"]);
}

#[test]
fn the_counts_of_moves_come_from_the_fields_or_the_operations() {
    for (rest, counts) in [
        (" hmvc 7; fmvn 30;", "7 30"),
        (" 7 30 bm Ra8+", "7 30"),
        (" 7 30 ;D1 16 ;D2 71", "7 30"),
        ("; bm Ra8+;", "0 1"),
        ("\n7 30\n", "7 30"),
    ] {
        let position = level("epd", &format!("{ROOK}{rest}"), None).position;
        assert_eq!(position.to_string(), format!("{ROOK} {counts}"), "{rest}");
    }
}

#[test]
fn a_faulty_position_is_refused_with_its_line_and_cause() {
    let long = format!(" c0 \"{}\";", "x".repeat(5000));
    for (rest, cause) in [
        (" O 1", "`O` in the FEN is not a count of half moves up to 255"),
        (" hmvc many;", "`many` is not a count that `hmvc` can have"),
        (&long, "past the limit of 4,096 bytes in a position's line"),
    ] {
        let error = open("epd", &format!("\n{ROOK}{rest}"), &Choices::default()).unwrap_err();
        assert_eq!(error.to_string(), format!("2:1: {cause}"));
    }
}

#[test]
fn a_check_goes_through_every_position() {
    let text = format!("{ROOK}\nnonsense\n8/8/8/8/8/8/8/4K3 w - -\n");
    let findings = positions::check(&text, &Choices::default(), &Job::default());
    let fens = json!([format!("{ROOK} 0 1"), null, "8/8/8/8/8/8/8/4K3 w - - 0 1"]);
    assert_eq!(column(&findings, "fen"), fens);
    let codes: Vec<&str> = findings.problems.iter().map(|problem| problem.code).collect();
    assert_eq!(codes, ["position", "kings"]);
}

#[test]
fn a_file_of_endless_games_is_refused_at_the_limit() {
    let error = collection::pick(std::iter::repeat(String::new()), &Choices::default());
    assert_eq!(error.unwrap_err().cause, "past the limit of 500,000 games or positions in a file");
}

#[test]
fn a_game_is_known_without_an_extension_whatever_comes_before_its_moves() {
    for top in [
        "",
        "% Exported\n[Event \"?\"]\n",
        "{Mine}\n[Event \"?\"]\n",
        "[ECO \"C20\"]\n[Site \"?\"]\n",
    ] {
        assert!(games::is_pgn("txt", &format!("{top}\n1. e4 e5 *")), "{top}");
    }
    assert_eq!(moves("1.Nf3 d5", &Choices::default()), "Nf3 d5");
}

#[test]
fn a_numbered_title_or_a_quoted_game_is_not_pgn() {
    for text in ["1. Hall\n###\n#.#\n###", "(game: \"chess\", notes: r#\"\n[Event \"?\"]\n\"#)"] {
        assert!(!games::is_pgn("txt", text), "{text}");
    }
}

#[test]
fn a_faulty_position_is_known_without_an_extension() {
    let refusal = |extension| open(extension, "8/8/8/8/8/8/8/7 w - - 0 1", &Choices::default());
    assert_eq!(refusal("txt").unwrap_err(), refusal("fen").unwrap_err());
}

/// Checks a PGN text in Spanish letters.
fn checked_in_spanish(text: &str) -> Findings {
    games::check(text, &Choices::default().with(Topic::Letters, "es"), &Job::default())
}

#[test]
fn a_small_letter_in_a_file_is_a_pawn_and_an_odd_one_is_warned_of() {
    let findings = checked_in_spanish("1. cc3 *");
    let fen = "rnbqkbnr/pppppppp/8/8/8/2P5/PP1PPPPP/RNBQKBNR b KQkq - 0 1";
    assert_eq!(findings.figures[0].1[0]["fen"], fen);
    let warnings: Vec<String> = findings.problems.iter().map(ToString::to_string).collect();
    let warning = "Game 1: 1. cc3 is read as a pawn's move. If Cc3 is meant, it needs its capital";
    assert_eq!(warnings, [warning]);
}

#[test]
fn a_pawns_capture_in_a_file_is_not_warned_of_though_a_piece_could_make_it() {
    assert_eq!(checked_in_spanish("1. c3 e5 2. Cf3 d5 3. d4 exd4 4. cxd4 *").problems.len(), 0);
}

#[test]
fn a_listed_game_is_pictured_by_its_last_position() {
    let text = format!("1. d4 *\n\n[FEN \"{ROOK} 0 1\"]\n1. Ra8+ Ke7 *\n\n1. c4 *");
    let games = summaries::split_games(&text, &Job::default());
    let picture = summaries::of_game(games[1], 2, &Choices::default()).picture.unwrap();
    let pieces = Chess::draw_state(&played(ROOK, "Ra8 Ke7").unwrap(), &[]);
    assert_eq!(picture.shapes[64..], pieces);
}
