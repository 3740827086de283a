//! Tests of reading and writing PGN.

use super::{read_moves, records, write};
use crate::{
    engine::{Replay, Rng},
    formats::Notation,
    games::chess::rules::{Chess, Input, Language},
};

/// Four games, with the liberties that people and programs take.
const UNTIDY_GAMES: &str = r#"[Event "A (b) "c""]

[Date "????.??.??"]

1.e4 {best; (really)} e5!? $1 2.
Nf3 (2. f4 {x} (2. d4) exf4) 2... Nc6 ; rest
3 Bb5 a6 4. 0-0 +- 1-0

[Event "Empty"]
*
g1f3 g8f6
[White "Last"]
1. f3 e5 2. g4 Qh4# 0-1"#;

/// Five games, of which only the fourth can be played.
const FAULTY_GAMES: &str = r#"[Variant "Crazyhouse"]
1. e4 *
1. e4 Z0 *
1. e4 e5 2. Ke3 *
1. d4 *
{open"#;

/// A game of Chess960 with escapes in a tag, exactly as it is written.
const CHESS960_GAME: &str = r#"[Event "A \"test\" \\"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "Ana"]
[Black "Bo"]
[Result "1/2-1/2"]
[Variant "Chess960"]
[SetUp "1"]
[FEN "1r3kr1/8/8/8/8/8/8/1R3KR1 b KQkq - 0 9"]

9... Rh8 10. O-O+ Ke7 1/2-1/2
"#;

/// Moves after which the starting position has come up three times.
const REPETITION: &str = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8";
/// A game that follows a faulty one.
const SOUND_GAME: &str = "\n\n[Event \"Next\"]\n\n1. d4 {solid} d5 0-1\n";

/// Returns each game in a text as a replay, or the reason why it cannot be played.
fn replays(text: &str) -> impl Iterator<Item = Result<Replay<Chess>, String>> {
    records(text).map(|record| match record.play(Language::English) {
        Ok(game) => Ok(game.replay),
        Err(fault) => Err(fault.located(text).to_string()),
    })
}

/// Returns the moves of each game in a text, or the reason why it cannot be played.
fn main_lines(text: &str) -> Vec<Result<String, String>> {
    replays(text).map(|replay| Ok(Chess::write_inputs(&replay?.inputs))).collect()
}

/// Returns the reason why one of [`FAULTY_GAMES`] cannot be played.
fn fault(index: usize) -> String {
    main_lines(FAULTY_GAMES).remove(index).unwrap_err()
}

#[test]
fn pgn_as_programs_write_it_gives_the_main_line() {
    let expected = ["e4 e5 Nf3 Nc6 Bb5 a6 O-O 1-0", "", "Nf3 Nf6", "f3 e5 g4 Qh4"];
    assert_eq!(main_lines(UNTIDY_GAMES), expected.map(|moves| Ok(moves.to_owned())));
}

#[test]
fn a_move_number_that_goes_back_to_1_begins_another_game() {
    for (text, first) in [
        ("1. e4 e5 2. Nf3 Nc6\n\n1. d4 d5", "e4 e5 Nf3 Nc6"),
        ("[White \"A\"]\n1.e4 e5 {next} 1.d4 d5", "e4 e5"),
        ("1 e4 e5\n1 d4 d5", "e4 e5"),
        ("1. e4\n\n1. d4 d5", "e4"),
    ] {
        assert_eq!(main_lines(text), [Ok(first.to_owned()), Ok("d4 d5".to_owned())], "{text}");
    }
}

#[test]
fn black_s_first_move_and_a_variation_may_be_numbered_1() {
    for text in ["1. e4\n\n1... e5", "1. e4 1. e5", "1. e4\n\n1. ... e5", "1. e4 e5 (1. d4 d5)"] {
        assert_eq!(main_lines(text), [Ok("e4 e5".to_owned())], "{text}");
    }
}

#[test]
fn a_tag_may_have_quotes_that_are_not_escaped() {
    let record = records(UNTIDY_GAMES).next().unwrap();
    assert_eq!(record.tag("event"), Some("A (b) \"c\""));
}

#[test]
fn another_variant_is_refused_by_name() {
    let fault = fault(0);
    assert!(fault.starts_with("1:1: the variant `Crazyhouse`"), "{fault}");
}

#[test]
fn a_null_move_is_refused() {
    assert_eq!(fault(1), "3:7: `Z0` is a null move, which is not legal chess");
}

#[test]
fn an_illegal_move_is_refused_with_its_number() {
    assert_eq!(fault(2), "4:13: 2. Ke3: a king does not move from e1 to e3");
}

#[test]
fn a_game_after_refused_ones_is_still_read() {
    assert_eq!(main_lines(FAULTY_GAMES)[3], Ok("d4".into()));
}

#[test]
fn an_open_comment_is_refused() {
    assert_eq!(main_lines(FAULTY_GAMES)[4..], [Err("6:1: this comment has no `}`".into())]);
}

#[test]
fn a_chess960_game_is_written_as_it_was_read() {
    let replay = replays(CHESS960_GAME).next().unwrap().unwrap();
    assert_eq!(write(&replay.level, &replay.inputs), CHESS960_GAME);
}

/// Returns the moves of a text that must have one game, which must play.
#[track_caller]
fn only_line(text: &str) -> String {
    let mut lines = main_lines(text);
    assert_eq!(lines.len(), 1, "{text}: {lines:?}");
    lines.remove(0).unwrap()
}

/// Returns the first game of a text as it is exported.
fn exported(text: &str) -> String {
    let replay = replays(text).next().unwrap().unwrap();
    write(&replay.level, &replay.inputs)
}

/// Returns the warning about the result of the first game in a text.
fn result_warning(text: &str) -> Option<String> {
    let game = records(text).next().unwrap().play(Language::English).ok().unwrap();
    game.result_warning.map(|warning| warning.text())
}

#[test]
fn the_result_tag_counts_if_no_result_follows_the_moves() {
    for (tag, expected) in
        [("0-1", "e4 0-1"), (" 1 - 0", "e4 1-0"), ("½-½", "e4 1/2-1/2"), ("*", "e4"), ("?", "e4")]
    {
        let text = format!("[Result \"{tag}\"]\n\n1. e4\n");
        assert_eq!(only_line(&text), expected);
        assert_eq!(result_warning(&text), None);
    }
}

#[test]
fn the_result_tag_counts_in_a_file_of_moves() {
    let inputs = read_moves("[Result \"0-1\"] 1. f4", Language::English).unwrap();
    assert_eq!(Chess::write_inputs(&inputs), "f4 0-1");
}

#[test]
fn results_that_disagree_give_a_warning_that_says_which_was_taken() {
    let cases = [
        ("1-0", "e4 0-1", "The Result tag says 1-0, but the moves end with 0-1", "0-1"),
        ("1-0", "e4 *", "The Result tag says 1-0, but the moves end with *", "1-0"),
        ("+/-", "e4", "The Result tag `+/-` is not a result, and was left out", "*"),
        (
            "1-0",
            "f3 e5 g4 Qh4# 1-0",
            "The result is given as 1-0, but the board says otherwise (Black wins by checkmate)",
            "0-1",
        ),
    ];
    for (tag, moves, conflict, taken) in cases {
        let warning = result_warning(&format!("[Result \"{tag}\"] {moves}"));
        assert_eq!(warning, Some(format!("{conflict}. The game is read as {taken}")));
    }
}

#[test]
fn an_unfinished_game_stays_so_after_a_repetition() {
    let pgn = exported(&format!("{REPETITION} *"));
    assert!(pgn.ends_with(&format!("[Result \"*\"]\n\n{REPETITION} *\n")), "{pgn}");
}

#[test]
fn a_repetition_with_no_result_stated_is_a_draw() {
    let pgn = exported(REPETITION);
    assert!(pgn.ends_with("Ng8 1/2-1/2\n"), "{pgn}");
}

#[test]
fn another_game_on_an_unfinished_ones_level_is_drawn_by_repetition() {
    let replay = replays(&format!("{REPETITION} *")).next().unwrap().unwrap();
    let longer: Vec<Input> = replay.inputs.repeat(2);
    let pgn = write(&replay.level, &longer);
    assert!(pgn.ends_with("1/2-1/2\n"), "{pgn}");
}

#[test]
fn a_result_needs_no_space_before_it() {
    for (text, expected) in [
        ("1. e4 e5*", "e4 e5"),
        ("1. e4 e51-0", "e4 e5 1-0"),
        ("1. e4 e5 2.1/2-1/2", "e4 e5 1/2-1/2"),
        ("1. f3 e5 2. g4 Qh4#0–1", "f3 e5 g4 Qh4"),
    ] {
        assert_eq!(only_line(text), expected);
    }
}

#[test]
fn figurines_of_either_colour_name_the_pieces_in_both_languages() {
    let text = "♘f3 ♘c6 ♝b5 ♖\u{fe0e}xa1 ♔e2 ♛d8 ♙e4 e8=♕ a1♞+";
    for language in [Language::English, Language::Spanish] {
        let inputs = read_moves(text, language).unwrap();
        assert_eq!(Chess::write_inputs(&inputs), "Nf3 Nc6 Bb5 Rxa1 Ke2 Qd8 e4 e8=Q a1=N");
    }
}

#[test]
fn a_tag_is_read_however_it_is_quoted_and_broken_over_lines() {
    let cases = [
        (r#"[Event "Club [\"blitz\"]"]"#, r#"Club ["blitz"]"#),
        (r#"[Event "[\"a\"] [\"b\"]"]"#, r#"["a"] ["b"]"#),
        (r#"[Event "Club ["blitz"]"]"#, r#"Club ["blitz"]"#),
        (r#"[Event "Club [A]; {B}"]"#, "Club [A]; {B}"),
        (r#"[Event "C:\games\"]"#, r"C:\games\"),
        (r#"[Event "ends \\"]"#, r"ends \"),
        ("[Event\n\"x\"]", "x"),
        ("[\n Event \"x\"\n]", "x"),
        ("[Event \"Club\nnight\"]", "Club night"),
    ];
    for (tag, value) in cases {
        for gap in [" ", "\n"] {
            let text = format!("{tag}{gap}[White \"Ana\"]{gap}1. e4 *");
            let record = records(&text).next().unwrap();
            assert_eq!([record.tag("Event"), record.tag("White")], [Some(value), Some("Ana")]);
            assert_eq!(only_line(&text), "e4");
        }
    }
}

#[test]
fn the_game_after_a_fault_in_the_syntax_is_read() {
    let too_deep = format!("1. e4 {}", "(".repeat(65));
    let long_tag = format!("[Event \"{}\"]\n1. e4 *", "x".repeat(5000));
    let cases = [
        ("1. e4 e5 ) 1-0", "1:10: this `)` ends no variation"),
        ("1. e4 (1. c4 e5 1-0", "1:7: this variation has no `)`"),
        ("1. e4 {open e5 1-0", "1:7: this comment has no `}`"),
        ("[Event \"x]\n[White \"A\"]\n\n1. e4 *", "1:1: this tag is not written as"),
        ("1. e4 [%clk 0:01]\ne5 *", "1:7: this tag is not written as"),
        (&too_deep, "1:71: past the limit of 64 nested variations"),
        (&long_tag, "1:1: past the limit of 4,096 bytes in a tag"),
    ];
    for (faulty, message) in cases {
        let mut lines = main_lines(&format!("{faulty}{SOUND_GAME}"));
        let fault = lines.remove(0).unwrap_err();
        assert!(fault.starts_with(message), "{fault}");
        assert_eq!(lines, [Ok("d4 d5 0-1".into())], "after {message}");
    }
}

#[test]
fn a_variation_after_a_result_does_not_end_the_reading() {
    let lines = main_lines(&format!("1. e4 * (1. c4){SOUND_GAME}"));
    assert_eq!(lines, [Ok("e4".into()), Ok("d4 d5 0-1".into())]);
}

#[test]
fn a_comment_may_quote_a_line_of_tags() {
    assert_eq!(only_line("1. e4 {as in\n[Event \"Old\"]\n} e5 *"), "e4 e5");
}

#[test]
fn a_game_with_only_tags_is_not_joined_to_the_next() {
    let lines = main_lines(&format!("[Event \"Forfeit\"]\n[Result \"1-0\"]{SOUND_GAME}"));
    assert_eq!(lines, [Ok("1-0".into()), Ok("d4 d5 0-1".into())]);
}

#[test]
fn a_game_of_20_000_half_moves_plays() {
    let text = format!("{} 1-0", "Nf3 Nf6 Ng1 Ng8 ".repeat(5000));
    assert_eq!(replays(&text).next().unwrap().unwrap().inputs.len(), 20_001);
}

#[test]
fn a_longer_game_is_refused_at_the_limit_before_any_move_is_played() {
    // `Ke5` is illegal, so the fault would be another if the moves were tried.
    let lines = main_lines(&format!("{}1-0{SOUND_GAME}", "Ke5\n".repeat(20_001)));
    let refusal = "20001:1: past the limit of 20,000 half moves in a game";
    assert_eq!(lines, [Err(refusal.into()), Ok("d4 d5 0-1".into())]);
}

#[test]
fn no_jumble_of_symbols_hides_the_game_after_it() {
    let symbols =
        ["[", "]", "\"", "\\", "{", "}", "(", ")", "\n", " ", "*", "e4", "1.", "♘", ";", "1-0"];
    let mut rng = Rng::new(15);
    for _ in 0..2000 {
        let jumble: String = (0..12).map(|_| symbols[rng.below(symbols.len())]).collect();
        let mut lines = main_lines(&format!("1. e4 {jumble}\n\n1. c4 *{SOUND_GAME}"));
        assert_eq!(lines.pop(), Some(Ok("d4 d5 0-1".into())), "after {jumble:?}");
    }
}
