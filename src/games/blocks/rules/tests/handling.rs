//! Tests of the half turn, the move to the wall, the rates of soft drop and the starting speed.

use strum::VariantArray;

use super::{level, played};
use crate::{
    engine::Rng,
    formats::Notation,
    games::blocks::rules::{
        Blocks, Input, Kind, Level, Position, Rules, State, Tile, WIDTH, piece::Turn,
    },
};

/// The fields of a level on which a T hangs in the air.
const WEIGHTLESS_T: &str = "speed: 0, sequence: \"T\"";

/// Returns the sorted cells of the falling piece after some moves, each as `(x, y)`.
fn cells(fields: &str, moves: &str) -> [(i32, i32); 4] {
    let mut cells = played(fields, moves).piece().unwrap().cells().map(|cell| (cell.x, cell.y));
    cells.sort_unstable();
    cells
}

/// Returns the message with which the last of some moves is refused.
fn refusal(fields: &str, moves: &str) -> String {
    let mut state = State::new(&level(fields), 0).unwrap();
    let mut inputs = Blocks::read_inputs(moves).unwrap();
    inputs.find_map(|input| state.step(input).err()).unwrap().to_string()
}

#[test]
fn a_half_turn_in_the_open_is_two_quarter_turns() {
    for kind in Kind::VARIANTS {
        let fields = format!("speed: 0, sequence: \"{kind}\"");
        assert_eq!(cells(&fields, "half"), cells(&fields, "cw 2"), "{kind}");
    }
}

#[test]
fn a_half_turn_kicks_off_the_floor() {
    assert_eq!(cells(WEIGHTLESS_T, "sink, half"), [(3, 1), (4, 0), (4, 1), (5, 1)]);
}

#[test]
fn every_piece_can_half_turn_against_each_wall_and_the_floor() {
    for kind in Kind::VARIANTS.iter().filter(|&&kind| kind != Kind::O) {
        let fields = format!("speed: 0, sequence: \"{kind}\"");
        for turn in ["wait", "cw", "cw 2", "ccw"] {
            for side in ["far-left", "far-right"] {
                let moves = format!("{turn}, {side}, sink");
                let facing = |moves: &str| played(&fields, moves).piece().unwrap().facing;
                let turned = facing(&format!("{moves}, half"));
                assert_eq!(turned, (facing(&moves) + 2) % 4, "{kind}: {moves}");
            }
        }
    }
}

#[test]
fn the_classic_rules_ignore_a_half_turn() {
    let fields = "rules: Classic, sequence: \"T\"";
    assert_eq!(cells(fields, "half"), cells(fields, "wait"));
}

/// Returns a level with one piece over a random stack.
fn random_level(fields: &str, rng: &mut Rng) -> Level {
    let mut level = level(fields);
    level.sequence = [Kind::VARIANTS[rng.below(Kind::VARIANTS.len())]].into();
    for _ in 0..30 {
        let cell = Position { x: rng.below(WIDTH as usize - 1) as i32, y: rng.below(8) as i32 };
        level.stack.set(cell, Some(Tile::Stone));
    }
    level
}

/// Returns in how many of some random wells a half turn reaches a place that two quarter turns do
/// not.
fn new_places_reached(afterwards: &str) -> usize {
    let mut rng = Rng::new(20);
    let fields = format!("speed: 0, afterwards: {afterwards}");
    let mut count = 0;
    for _ in 0..300 {
        let mut state = State::new(&random_level(&fields, &mut rng), 0).unwrap();
        let moves = format!("cw {}, far-left, right {}, sink", rng.below(4), rng.below(8));
        for input in Blocks::read_inputs(&moves).unwrap() {
            state.step(input).unwrap();
        }
        let before = state.piece();
        let well = *state.stack.well();
        let twice =
            |turn| before?.turned(turn, Rules::Modern, &well)?.turned(turn, Rules::Modern, &well);
        state.step(Input { turn: Input::HALF_TURN, ..Input::WAIT }).unwrap();
        let known = [before, twice(Turn::Clockwise), twice(Turn::Anticlockwise)];
        count += usize::from(!known.contains(&state.piece()));
    }
    count
}

#[test]
fn in_a_puzzle_a_half_turn_reaches_only_what_quarter_turns_do() {
    assert_eq!(new_places_reached("Stop"), 0);
    assert_ne!(new_places_reached("Repeat"), 0);
}

#[test]
fn a_puzzle_has_a_half_turn_too() {
    let fields = format!("{WEIGHTLESS_T}, afterwards: Stop");
    assert_eq!(cells(&fields, "half"), cells(&fields, "cw 2"));
}

#[test]
fn a_far_move_reaches_the_wall_in_one_step() {
    assert_eq!(cells(WEIGHTLESS_T, "far-left"), [(0, 19), (1, 19), (1, 20), (2, 19)]);
    assert_eq!(cells(WEIGHTLESS_T, "far-left, far-right"), [(7, 19), (8, 19), (8, 20), (9, 19)]);
}

#[test]
fn a_far_move_stops_at_the_stack() {
    let fields = format!("{WEIGHTLESS_T}, stack: [\"........#.\"]");
    assert_eq!(cells(&fields, "sink, far-right"), [(5, 0), (6, 0), (6, 1), (7, 0)]);
}

#[test]
fn pushing_against_the_wall_does_not_put_off_a_lock() {
    assert_eq!(played(WEIGHTLESS_T, "far-left+sink 30").tally.pieces, 1);
}

#[test]
fn the_classic_rules_move_by_one_column_and_soft_drop_at_one_rate() {
    let fields = "rules: Classic, sequence: \"T\"";
    assert_eq!(cells(fields, "far-left+sink 3"), cells(fields, "left+soft 3"));
}

#[test]
fn each_rate_of_soft_drop_falls_that_many_times_faster() {
    let rows_in_12_steps = |word| 19 - cells("sequence: \"T\"", &format!("{word} 12"))[0].1;
    assert_eq!(["soft5", "soft10", "soft", "soft40"].map(rows_in_12_steps), [1, 2, 4, 8]);
}

#[test]
fn an_instant_soft_drop_lands_the_piece_and_does_not_lock_it() {
    assert_eq!(cells(WEIGHTLESS_T, "sink"), [(3, 0), (4, 0), (4, 1), (5, 0)]);
}

#[test]
fn a_chosen_speed_plays_as_a_level_of_that_speed() {
    for rules in ["Modern", "Classic"] {
        let chosen = played(&format!("rules: {rules}"), "speed12, wait 400");
        let set = played(&format!("rules: {rules}, speed: 12"), "wait 401");
        assert_eq!((chosen.phase, chosen.stack), (set.phase, set.stack), "{rules}");
    }
}

#[test]
fn a_speed_is_refused_after_the_first_step() {
    assert_eq!(
        refusal("", "wait, speed5"),
        "a starting speed can only be chosen in the first step"
    );
}

#[test]
fn a_speed_that_the_level_does_not_offer_is_refused() {
    let puzzle = "sequence: \"T\", afterwards: Stop";
    for (fields, speed) in [("", 0), ("", 21), ("rules: Classic", 30), ("speed: 0", 5), (puzzle, 5)]
    {
        let expected = format!("this level cannot be started at speed {speed}");
        assert_eq!(refusal(fields, &format!("speed{speed}")), expected);
    }
}

#[test]
fn every_word_is_written_as_it_was_read() {
    let moves =
        "speed9+far-left+half+sink+hold, far-right+soft5, soft10, soft40 2, left+cw+soft+drop";
    let inputs: Vec<Input> = Blocks::read_inputs(moves).unwrap().collect();
    assert_eq!(Blocks::write_inputs(&inputs), moves);
}
