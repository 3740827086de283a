//! Tests of the bots and the analyst.

use strum::VariantArray;

use crate::{
    engine::{Job, Rng},
    games::chess::{
        analysis::{
            Score, Strength, appraise, choose_move, evaluation::evaluate, plain_bot,
            strength::play_out,
        },
        rules::{Color, Input, Language, Position, State, tests::played},
    },
};

/// A position in which Ra8 mates.
const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w";

/// Returns a bot's move in standard notation.
fn move_of(strength: Strength, state: &State, seed: u64) -> String {
    choose_move(state, strength, &mut Rng::new(seed), &Job::default()).to_text(Language::English)
}

fn standard() -> State {
    State::new(&Position::standard()).unwrap()
}

#[test]
fn the_plain_bot_takes_a_mate() {
    let mut state = played(BACK_RANK, "").unwrap();
    state.step(plain_bot::choose(&state, &mut Rng::new(1))).unwrap();
    assert_eq!(state.result(), "1-0");
}

#[test]
fn every_strength_takes_a_mate() {
    let state = played(BACK_RANK, "").unwrap();
    for &strength in Strength::VARIANTS {
        assert_eq!(move_of(strength, &state, 1), "Ra8", "{}", strength.name());
    }
}

#[test]
fn only_the_novice_takes_a_guarded_pawn_with_its_queen() {
    let state = played("4k3/8/4p3/3p4/8/8/7P/3QK3 w", "").unwrap();
    let does_blunder = |strength| (0..8).any(|seed| move_of(strength, &state, seed) == "Qxd5");
    let blunders = [Strength::Novice, Strength::Casual, Strength::Club].map(does_blunder);
    assert_eq!(blunders, [true, false, false]);
}

#[test]
fn the_strong_bot_gives_up_its_queen_for_a_smothered_mate() {
    let state = played("5r1k/6pp/7N/3Q4/8/8/6PP/6K1 w", "").unwrap();
    assert_eq!(move_of(Strength::Strong, &state, 1), "Qg8");
}

#[test]
fn a_bot_promotes_to_a_rook_where_a_queen_would_stalemate() {
    let state = played("8/k1P5/2K5/8/8/8/8/8 w", "").unwrap();
    assert_eq!(move_of(Strength::Strong, &state, 1), "c8=R");
}

#[test]
fn the_club_bot_mates_with_a_rook() {
    let start = played("8/8/8/4k3/8/8/8/R3K3 w", "").unwrap();
    assert_eq!(play_out(&start, [Strength::Club, Strength::Casual], 1).result(), "1-0");
}

#[test]
fn the_casual_bot_beats_the_novice_with_either_colour() {
    let as_white = play_out(&standard(), [Strength::Casual, Strength::Novice], 1);
    let as_black = play_out(&standard(), [Strength::Novice, Strength::Casual], 2);
    assert_eq!([as_white.result(), as_black.result()], ["1-0", "0-1"]);
}

#[test]
fn a_bot_that_is_losing_takes_a_draw_by_repetition() {
    let state = played("6k1/8/8/8/8/8/q7/6NK w", "Nf3 Kg7 Ng1 Kg8 Nf3 Kg7").unwrap();
    assert_eq!(move_of(Strength::Club, &state, 1), "Ng1");
}

#[test]
fn a_seed_repeats_a_move_and_other_seeds_vary_it() {
    let openings = || (0..6).map(|seed| move_of(Strength::Club, &standard(), seed)).collect();
    let mut first: Vec<String> = openings();
    assert_eq!(first, openings());
    first.dedup();
    assert!(first.len() > 1, "it always opens {}", first[0]);
}

#[test]
fn a_cancelled_bot_still_gives_a_legal_move() {
    let job = Job::default();
    job.cancel();
    let mut state = standard();
    let input = choose_move(&state, Strength::Master, &mut Rng::new(1), &job);
    state.step(input).unwrap();
    assert_eq!(state.turn(), Color::Black);
}

#[test]
fn a_bot_moves_on_a_board_crowded_with_queens() {
    let mut state = played("qqqqkqqq/qqqqnqqq/8/8/8/8/QQQQNQQQ/QQQQKQQQ w", "").unwrap();
    let input = choose_move(&state, Strength::Casual, &mut Rng::new(1), &Job::default());
    state.step(input).unwrap();
    assert_eq!(state.turn(), Color::Black);
}

#[test]
fn a_bot_with_no_move_resigns() {
    let state = played(BACK_RANK, "Ra8").unwrap();
    let input = choose_move(&state, Strength::Club, &mut Rng::new(1), &Job::default());
    assert_eq!(input, Input::Resign(Color::Black));
}

#[test]
fn the_evaluation_favours_neither_colour() {
    let white = played("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w", "").unwrap();
    let black = played("r3k2r/pppbbppp/2n2q1P/1P2p3/3pn3/BN2PNP1/P1PPQPB1/R3K2R b", "").unwrap();
    assert_eq!(evaluate(white.board()), evaluate(black.board()));
}

#[test]
fn the_analyst_counts_a_mate_for_either_side() {
    let score_after = |moves| {
        let state = played("5r1k/6pp/7N/3Q4/8/8/6PP/6K1 w", moves).unwrap();
        appraise(&state, &Job::default()).map(|appraisal| appraisal.score)
    };
    assert_eq!(score_after(""), Some(Score::MateIn(2)));
    assert_eq!(score_after("Qg8"), Some(Score::MateIn(-1)));
    assert_eq!(score_after("Qg8 Rxg8 Nf7"), None);
}

#[test]
fn the_analysts_line_leads_to_its_mate() {
    let mut state = played("5r1k/6pp/7N/3Q4/8/8/6PP/6K1 w", "").unwrap();
    for legal in appraise(&state, &Job::default()).unwrap().line {
        state.step(state.input_for(legal)).unwrap();
    }
    assert_eq!(state.result(), "1-0");
}
