//! Tests of what a good engine is told, and of how its answers are read.

use std::time::Duration;

use super::script::{START, Script, outcome, search_after};
use crate::games::chess::{
    analysis::{Appraisal, Score},
    uci::{Effort, EngineLevel},
};

/// A position of standard chess in which both sides may castle either way.
const CASTLES: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
/// A position of Chess960 in which White's king can step to g1, or castle there.
const SHUFFLED: &str = "4k3/8/8/8/8/8/8/5K1R w K - 0 1";

/// Returns the move of an engine that gives a reply in some position, and its script.
fn played(fen: &str, moves: &str, reply: &str) -> (String, Script) {
    let script = Script::new(&[("go", reply)]);
    let mut client = script.asked(search_after(fen, moves, EngineLevel::Three.effort()));
    (outcome(&mut client, Duration::ZERO).unwrap(), script)
}

/// Returns the opinion of an engine that has printed some reports on the starting position.
fn appraisal_from(reports: &str) -> Option<Appraisal> {
    let mut client =
        Script::new(&[("go", reports)]).asked(search_after(START, "", Effort::ANALYSIS));
    client.poll(Duration::ZERO).unwrap();
    client.findings().appraisal.clone()
}

fn appraisal(score: Score, depth: u32, line: &str) -> Option<Appraisal> {
    Some(Appraisal { score, depth, line: line.split(' ').map(|it| it.parse().unwrap()).collect() })
}

#[test]
fn an_engine_is_greeted_set_up_and_asked_in_the_protocols_order() {
    let (_, script) = played(START, "", "bestmove e2e4");
    let expected = [
        "uci",
        "ucinewgame",
        "setoption name Skill Level value 10",
        "setoption name UCI_Chess960 value false",
        "isready",
        &format!("position fen {START}"),
        "go depth 6 movetime 300",
    ];
    assert_eq!(script.heard("")[..7], expected);
}

#[test]
fn an_engine_with_no_skill_level_is_weakened_by_its_rating() {
    let options = "option name uci_elo type spin default 1500 min 1000 max 3000\nuciok";
    let script = Script::new(&[("uci", options), ("go", "bestmove e2e4")]);
    let search = search_after(START, "", EngineLevel::Two.effort());
    outcome(&mut script.asked(search), Duration::ZERO).unwrap();
    let expected =
        ["setoption name UCI_LimitStrength value true", "setoption name UCI_Elo value 1500"];
    assert_eq!(script.heard("setoption"), expected);
}

#[test]
fn the_moves_that_could_repeat_are_sent_and_no_earlier_ones() {
    let (_, script) = played(START, "e3 e6 Nf3 Nf6 Ng1", "bestmove f6g8");
    let fen = "rnbqkbnr/pppp1ppp/4p3/8/8/4P3/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    assert_eq!(script.heard("position"), [format!("position fen {fen} moves g1f3 g8f6 f3g1")]);
}

#[test]
fn standard_castling_is_sent_as_the_kings_own_move() {
    let (_, script) = played(CASTLES, "O-O-O", "bestmove e8e7");
    assert_eq!(script.heard("position"), [format!("position fen {CASTLES} moves e1c1")]);
}

#[test]
fn castling_is_read_in_both_notations() {
    let moves = ["e1g1", "e1h1", "e1c1", "E1A1"]
        .map(|word| played(CASTLES, "", &format!("bestmove {word}")).0);
    assert_eq!(moves, ["e1h1", "e1h1", "e1a1", "e1a1"]);
}

#[test]
fn chess960_is_switched_on_and_its_castling_is_sent_as_the_king_taking_its_rook() {
    let (_, script) = played(SHUFFLED, "O-O", "bestmove e8e7");
    assert_eq!(script.heard("setoption name UCI"), ["setoption name UCI_Chess960 value true"]);
    let expected = "position fen 4k3/8/8/8/8/8/8/5K1R w H - 0 1 moves f1h1";
    assert_eq!(script.heard("position"), [expected]);
}

#[test]
fn in_chess960_a_kings_step_is_not_taken_for_castling() {
    assert_eq!(played(SHUFFLED, "", "bestmove f1g1").0, "f1g1");
}

#[test]
fn a_promotion_keeps_its_piece() {
    assert_eq!(played("7k/P7/8/8/8/8/8/K7 w - - 0 1", "", "bestmove a7a8N").0, "a7a8n");
}

#[test]
fn the_answer_to_a_search_that_was_given_up_is_not_taken_for_the_next() {
    let script = Script::new(&[("stop", "info depth 9 score cp 5 pv d2d4\nbestmove d2d4")]);
    let mut client = script.asked(search_after(START, "", Effort::ANALYSIS));
    client.poll(Duration::ZERO).unwrap();
    script.reply("go", "bestmove e2e4");
    client.request(search_after(START, "Nf3 Nf6", Effort::ANALYSIS));
    assert_eq!(outcome(&mut client, Duration::ZERO), Ok("e2e4".into()));
    assert_eq!(client.findings().appraisal, None);
}

#[test]
fn the_last_exact_report_on_the_best_line_is_the_opinion() {
    let reports = "info depth 1 score cp 9 pv a2a3\n\
                   info depth 7 seldepth 9 multipv 1 score cp -31 nodes 80 pv e2e4 e7e5\n\
                   info depth 7 multipv 2 score cp 1 pv h2h3\n\
                   info depth 8 score cp 90 lowerbound pv d2d4\n\
                   info depth 8 currmove d2d4 currmovenumber 1";
    assert_eq!(appraisal_from(reports), appraisal(Score::Centipawns(-31), 7, "e2e4 e7e5"));
}

#[test]
fn a_line_is_cut_at_its_first_illegal_move() {
    let report = "info depth 4 score mate -2 pv e2e4 e2e4 d2d4";
    assert_eq!(appraisal_from(report), appraisal(Score::MateIn(-2), 4, "e2e4"));
}

#[test]
fn absurd_numbers_are_brought_within_bounds() {
    let report = "info depth -4 score cp -9223372036854775808 pv e2e4";
    assert_eq!(appraisal_from(report), appraisal(Score::Centipawns(-99_900), 0, "e2e4"));
}
