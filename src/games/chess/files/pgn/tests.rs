//! Tests of reading and writing PGN.

use super::{records, write};
use crate::{
    engine::Replay,
    formats::Notation,
    games::chess::rules::{Chess, Language},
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

/// Returns each game in a text as a replay, or the reason why it cannot be played.
fn replays(text: &str) -> impl Iterator<Item = Result<Replay<Chess>, String>> {
    records(text).map(|record| match record.and_then(|record| record.play(Language::English)) {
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
fn a_tag_may_have_quotes_that_are_not_escaped() {
    let record = records(UNTIDY_GAMES).next().unwrap().ok().unwrap();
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
fn an_open_comment_ends_the_reading() {
    assert_eq!(main_lines(FAULTY_GAMES)[4..], [Err("6:1: this comment has no `}`".into())]);
}

#[test]
fn a_chess960_game_is_written_as_it_was_read() {
    let replay = replays(CHESS960_GAME).next().unwrap().unwrap();
    assert_eq!(write(&replay.level, &replay.inputs), CHESS960_GAME);
}
