//! Tests of reading and writing PGN.

use super::pgn::{self, records};
use crate::{
    formats::Notation,
    games::chess::rules::{Chess, Language},
};

/// Returns the moves of each game in a text, or the reason why it cannot be played.
fn games(text: &str) -> Vec<Result<String, String>> {
    let played = |record: pgn::Record<'_>| record.replay(Language::English);
    let read = records(text)
        .map(|record| record.and_then(played).map_err(|fault| fault.located(text).to_string()));
    read.map(|game| game.map(|(replay, _)| Chess::write_inputs(&replay.inputs))).collect()
}

#[test]
fn pgn_as_programs_write_it_gives_the_main_line() {
    let text = "[Event \"A (b) \"c\"\"]\n\n[Date \"????.??.??\"]\n\n1.e4 {best; (really)} e5!? $1 2.\nNf3 (2. f4 {x} (2. d4) exf4) 2... Nc6 ; rest\n3 Bb5 a6 4. 0-0 +- 1-0\n\n[Event \"Empty\"]\n*\ng1f3 g8f6\n[White \"Last\"]\n1. f3 e5 2. g4 Qh4# 0-1";
    let expected = ["e4 e5 Nf3 Nc6 Bb5 a6 O-O 1-0", "", "Nf3 Nf6", "f3 e5 g4 Qh4"];
    assert_eq!(games(text), expected.map(|moves| Ok(moves.to_owned())));
    assert_eq!(records(text).next().unwrap().ok().unwrap().tag("event"), Some("A (b) \"c\""));
}

#[test]
fn what_is_refused_is_named_and_the_other_games_are_still_read() {
    let text = "[Variant \"Crazyhouse\"]\n1. e4 *\n1. e4 Z0 *\n1. e4 e5 2. Ke3 *\n1. d4 *\n{open";
    let read = games(text);
    assert!(read[0].as_ref().unwrap_err().starts_with("1:1: the variant `Crazyhouse`"));
    assert_eq!(read[1], Err("3:7: `Z0` is a null move, which is not legal chess".into()));
    assert_eq!(read[2], Err("4:13: 2. Ke3: a king does not move from e1 to e3".into()));
    assert_eq!(read[3..], [Ok("d4".into()), Err("6:1: this comment has no `}`".into())]);
}

#[test]
fn a_chess960_game_is_written_as_it_was_read() {
    let text = "[Event \"A \\\"test\\\" \\\\\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"Ana\"]\n[Black \"Bo\"]\n[Result \"1/2-1/2\"]\n[Variant \"Chess960\"]\n[SetUp \"1\"]\n[FEN \"1r3kr1/8/8/8/8/8/8/1R3KR1 b KQkq - 0 9\"]\n\n9... Rh8 10. O-O+ Ke7 1/2-1/2\n";
    let (replay, _) = records(text)
        .next()
        .unwrap()
        .and_then(|record| record.replay(Language::English))
        .ok()
        .unwrap();
    assert_eq!(pgn::write(&replay.level, &replay.inputs), text);
}

#[cfg(feature = "editor")]
#[test]
fn a_level_keeps_its_key_in_the_records_when_it_is_renamed() {
    use crate::{
        formats::BuiltInLevels,
        games::chess::rules::{Chess, Level},
        profile::records::LevelKey,
    };

    let renamed = Level { name: "Other".into(), ..Chess::starter() };
    assert_eq!(LevelKey::of::<Chess>(&renamed), LevelKey::of::<Chess>(&Chess::starter()));
}
