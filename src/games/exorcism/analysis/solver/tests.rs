use std::collections::HashSet;

use proptest::prelude::*;

use super::{Budget, LastChance, Prospects, Solution, last_chance, steps_to_win};
use crate::{
    games::exorcism::rules::{
        Action, Input, Level, Placement, PlayerCount, State, tests::any_game,
    },
    grid::{
        Cell, Direction, Pose, Regions, Room, Size,
        tests::{noise, seeded},
    },
};

/// Breadth-first search on the engine itself, up to a depth.
fn plain_search(state: &State, depth: usize) -> Option<usize> {
    let living = state.players().enumerate().filter(|(_, player)| player.alive);
    let shortest = |player: usize| {
        let mut states = vec![state.clone()];
        (1..=depth).find(|_| {
            let mut seen = HashSet::new();
            let tries =
                states.iter().flat_map(|state| Action::ALL.map(|action| (state.clone(), action)));
            let next = tries.filter_map(|(mut state, action)| {
                state.step(Input::new(player, action)).ok().map(|()| state)
            });
            let key = |state: &State| {
                let ghosts: Vec<bool> = state.ghosts().map(|ghost| ghost.alive).collect();
                (state.players().nth(player).unwrap().pose, ghosts)
            };
            states = next
                .filter(|next| next.death(player).is_none() && seen.insert(key(next)))
                .collect();
            states.iter().any(|next| next.round() > state.round())
        })
    };
    living.filter_map(|(player, _)| shortest(player)).min()
}

fn wins(state: &State, inputs: &[Input]) -> bool {
    let mut played = state.clone();
    inputs.iter().all(|&input| played.step(input).is_ok())
        && (played.round(), played.steps()) == (state.round() + 1, 0)
}

fn assert_agrees(state: &State, depth: usize) {
    match state.solve() {
        Solution::Solved { inputs, optimal } => {
            assert!(optimal && wins(state, &inputs));
            assert_eq!(plain_search(state, inputs.len()), Some(inputs.len()));
        }
        Solution::Impossible => assert_eq!(plain_search(state, depth), None),
        Solution::Unknown => panic!("a small game is within the budget"),
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn it_agrees_with_a_plain_search_round_after_round((level, inputs) in any_game()) {
        let mut state = State::new(&level).unwrap();
        for dithering in inputs.chunks(3).take(8) {
            dithering.iter().for_each(|&input| _ = state.step(input));
            assert_agrees(&state, 30);
            if let Solution::Solved { inputs, .. } = state.solve() {
                inputs.into_iter().for_each(|input| state.step(input).unwrap());
            }
        }
    }

    #[test]
    fn a_short_budget_claims_only_what_is_true((level, inputs) in any_game(), work in 0..3000usize) {
        let mut state = State::new(&level).unwrap();
        inputs.into_iter().take(40).for_each(|input| _ = state.step(input));
        match (state.solve_within(Budget::of(work)), state.solve()) {
            (Solution::Solved { inputs, optimal }, Solution::Solved { inputs: best, .. }) => {
                prop_assert!(wins(&state, &inputs) && (!optimal || inputs.len() == best.len()));
            }
            (short, full) => prop_assert!(short == Solution::Unknown || short == full),
        }
    }
}

#[test]
fn routes_cross_the_boundaries_of_words_both_ways() {
    for seed in 0..4 {
        let open = noise(Size::new(70, 4), 8, seed);
        let room = Room::new(open.floor().without(&Regions::of(open.floor()).cut_off()));
        let end =
            |x: i32| (0..4).map(|y| Cell::new(x, y)).find(|&cell| room.is_free(cell)).unwrap();
        let mut ends = [end(55), end(69)].map(|at| Pose { at, facing: Direction::Up });
        ends.rotate_left(seed as usize % 2);
        let script = "left, fire, down, right, fire, fire".into();
        let level = Level {
            spawns: vec![ends[0]],
            ghost: Some(ends[1]),
            script,
            ..Level::of_room("Wide", room.clone())
        };
        assert_agrees(&State::new(&level).unwrap(), 30);
        assert_map_agrees(&level, (58..70).map(end));
    }
}

fn alone_at(level: &Level, spawn: Pose) -> State {
    let alone = Level {
        spawns: vec![spawn],
        players: PlayerCount::ONE,
        placement: Placement::InOrder,
        ..level.clone()
    };
    State::new(&alone).unwrap()
}

fn steps(state: &State) -> Option<usize> {
    match state.solve() {
        Solution::Solved { inputs, .. } => Some(inputs.len()),
        _ => None,
    }
}

fn assert_map_agrees(level: &Level, cells: impl Iterator<Item = Cell>) {
    let map = steps_to_win(&State::new(level).unwrap(), Budget::FULL).unwrap();
    for at in cells {
        let best = Direction::ALL
            .into_iter()
            .filter_map(|facing| steps(&alone_at(level, Pose { at, facing })));
        assert_eq!(map.get(at) as usize, best.min().unwrap_or(0), "at {at}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_map_holds_what_the_solver_finds_from_each_cell((level, _) in any_game()) {
        assert_map_agrees(&level, level.room.floor().cells());
    }

    #[test]
    fn the_last_chance_is_the_last_step_that_the_solver_wins_from((level, inputs) in any_game()) {
        let mut states = vec![State::new(&level).unwrap()];
        let mut played = Vec::new();
        for input in inputs {
            let mut next = states[states.len() - 1].clone();
            if next.step(input).is_err() {
                continue;
            } else if next.steps() == 0 {
                (states, played) = (Vec::new(), Vec::new());
            } else {
                played.push(input);
            }
            states.push(next);
        }
        let last = states.iter().rposition(|state| steps(state).is_some());
        prop_assert_eq!(last_chance(&states[0], &played, Budget::FULL), last.map_or(LastChance::Never, LastChance::AtStep));
    }
}

#[test]
fn each_spawn_is_judged_and_a_lost_round_explained() {
    let corridor = |script: &str, spawns: &[Pose]| Level {
        spawns: spawns.to_vec(),
        ghost: Some(Pose::new(1, 1, Direction::Right)),
        script: script.into(),
        ..Level::of_room("Corridor", Room::walled(Size::new(9, 3)))
    };
    let (away, facing) = (Pose::new(6, 1, Direction::Right), Pose::new(6, 1, Direction::Left));
    let messages = |level: Level| level.check().iter().map(ToString::to_string).collect::<Vec<_>>();
    assert_eq!(
        messages(corridor("fire", &[away, facing])),
        [
            "Round 1 cannot be won: every player is shot by step 1, whatever they do",
            "Spawn 1 at (6, 1) cannot survive: it is shot within 1 step"
        ]
    );
    assert_eq!(
        messages(corridor("wait, fire", &[facing, away])),
        ["Spawn 1 at (6, 1) wins with its first shot"]
    );
    let start = State::new(&corridor("wait, fire", &[facing, away])).unwrap();
    assert_eq!(Prospects::of(&start, Budget::FULL).spread(), Some((1, 2)));
    let cell = Level {
        room: Room::walled(Size::new(3, 3)),
        ..corridor("", &[Pose::new(1, 1, Direction::Up)])
    };
    assert!(messages(cell)[0].contains("can stay alive, but can never face the ghost"));
}
