//! Tests of the best line, against a search that tries every input.

use proptest::prelude::*;

use super::{Chain, Line, LineQuery, LineSolution};
use crate::{
    games::exorcism::{
        analysis::Budget,
        rules::{
            Action, Goal, Guard, Input, Level, State,
            tests::{any_game, play_legal_inputs},
        },
    },
    grid::{Direction, Mask, Pose, Room, Size, tests::seeded_config},
};

/// The most steps of a line that the plain search is asked to confirm.
const LONGEST_CONFIRMED: usize = 7;
/// A budget that is ample for a small room.
const AMPLE: Budget<'static> = Budget::of(2_000_000);

/// Returns whether some inputs clear `rounds` within `steps`. `actor` is the player who has acted
/// in this round, if one has.
fn can_clear(state: &State, rounds: usize, steps: usize, actor: Option<usize>) -> bool {
    if rounds == 0 || steps < rounds {
        return rounds == 0;
    }
    let players =
        (0..state.players().len()).filter(|&player| actor.is_none_or(|one| one == player));
    let mut inputs = players.flat_map(|player| Action::ALL.map(|action| (player, action)));
    inputs.any(|(player, action)| {
        let mut next = state.clone();
        // With no step to spare, only a shot can do.
        if (steps == rounds && action != Action::Fire)
            || next.step(Input::new(player, action)).is_err()
        {
            false
        } else if next.round() > state.round() {
            can_clear(&next, rounds - 1, steps - 1, None)
        } else {
            can_clear(&next, rounds, steps - 1, Some(player))
        }
    })
}

/// Returns a random game's state after a few of its inputs.
fn opening((level, inputs): &(Level, Vec<Input>), steps: usize) -> State {
    let mut state = State::new(level).unwrap();
    play_legal_inputs(&mut state, &inputs[..steps.min(inputs.len())]);
    state
}

fn confessional() -> State {
    let text = include_str!("../../../../../../levels/exorcism/confessional.ron");
    State::new(&Level::from_ron(text).unwrap()).unwrap()
}

/// Returns a corridor of one row, with a spawn at the left that faces the ghost.
fn corridor(width: i32) -> Level {
    Level {
        spawns: vec![Pose::new(0, 0, Direction::Right)],
        ghost: Some(Pose::new(2, 0, Direction::Up)),
        ..Level::of_room("Corridor", Room::new(Mask::from_fn(Size::new(width, 1), |_| true)))
    }
}

proptest! {
    #![proptest_config(seeded_config(120))]

    #[test]
    fn no_inputs_beat_the_best_line(game in any_game(), played in 0..3usize, rounds in 2..4usize) {
        let start = opening(&game, played);
        let (fewest, is_proved) = match LineQuery::best_of(rounds).solve(&start, AMPLE) {
            LineSolution::Solved { line, optimal } => {
                prop_assert_eq!(&Line::played(&start, &line.inputs()), &line);
                prop_assert_eq!(line.rounds(), rounds);
                (line.steps(), optimal)
            }
            LineSolution::Impossible { .. } => (usize::MAX, true),
            LineSolution::Unknown { .. } => (usize::MAX, false),
        };
        prop_assert!(is_proved || fewest > LONGEST_CONFIRMED, "{} steps are not proved", fewest);
        let shorter = fewest.min(LONGEST_CONFIRMED) - 1;
        prop_assert!(!can_clear(&start, rounds, shorter, None), "{} steps are enough", shorter);
    }

    #[test]
    fn a_short_budget_claims_only_what_is_true(game in any_game(), work in 0..40_000usize) {
        let start = opening(&game, 0);
        let short = LineQuery::best_of(2).solve(&start, Budget::of(work));
        if short.is_proved() {
            let ample = LineQuery::best_of(2).solve(&start, AMPLE);
            prop_assert_eq!(short.whole_line().map(Line::steps), ample.whole_line().map(Line::steps));
        }
    }
}

#[test]
fn confessionals_quickest_wins_swell() {
    let chain = Chain::find(&confessional(), 6, Budget::QUICK);
    assert_eq!(chain.line.round_steps(), [4, 5, 14, 32, 68, 140]);
}

#[test]
fn a_small_budget_finds_a_far_shorter_line_than_the_quickest_wins() {
    let solution = LineQuery::best_of(6).solve(&confessional(), Budget::of(1_000_000));
    let steps = solution.whole_line().unwrap().steps();
    assert!(steps < 100, "it takes {steps} steps, and the quickest wins 263");
}

#[test]
fn no_line_goes_past_the_goal() {
    let start = State::new(&Level { goal: Some(Goal::of_rounds(1)), ..corridor(4) }).unwrap();
    let solution = LineQuery::best_of(2).solve(&start, AMPLE);
    assert!(matches!(solution, LineSolution::Impossible { round: 2, .. }), "{solution:?}");
}

#[test]
fn a_later_spawn_that_is_shot_at_once_is_proved_hopeless() {
    let mut level = corridor(8);
    level.spawns.push(Pose::new(6, 0, Direction::Up));
    level.guards = vec![Guard { pose: Pose::new(4, 0, Direction::Right), script: "fire".into() }];
    let solution = LineQuery::best_of(3).solve(&State::new(&level).unwrap(), AMPLE);
    assert!(matches!(solution, LineSolution::Impossible { round: 2, .. }), "{solution:?}");
}

#[test]
fn a_line_can_be_found_across_the_boundary_of_a_word() {
    let mut level = corridor(70);
    level.ghost = Some(Pose::new(69, 0, Direction::Up));
    level.spawns = vec![Pose::new(62, 0, Direction::Up), Pose::new(66, 0, Direction::Up)];
    level.spawns.push(Pose::new(60, 0, Direction::Up));
    let LineSolution::Solved { line, optimal } =
        LineQuery::best_of(3).solve(&State::new(&level).unwrap(), AMPLE)
    else {
        panic!("no line was found");
    };
    assert_eq!((line.round_steps(), optimal), (vec![2, 2, 2], true));
}
