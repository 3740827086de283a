//! Levels and games to test with.

use proptest::prelude::*;

use crate::{
    engine::{Checksum, Digest, Rng},
    games::exorcism::rules::{
        Action, Guard, Input, Level, Placement, PlayerCount, State, script::edit,
    },
    grid::{Area, Cell, Direction, Pose, Regions, Room, Size, Tile, tests::random_room},
};

/// Returns a strategy for a small playable level, with inputs of which some may be refused.
pub(crate) fn any_game() -> impl Strategy<Value = (Level, Vec<Input>)> {
    any::<u64>().prop_map(random_game)
}

fn random_game(seed: u64) -> (Level, Vec<Input>) {
    let mut rng = Rng::new(seed);
    let room = small_random_room(seed, &mut rng);
    let spawns = (0..3).map(|_| random_pose(&room, &mut rng)).collect();
    let ghost = random_pose(&room, &mut rng);
    let actions: Vec<Action> = (0..rng.below(8)).map(|_| random_action(&mut rng)).collect();
    let players = 1 + rng.below(3);
    let placements = [Placement::InOrder, Placement::Random { seed }, Placement::Safest];
    let level = Level {
        players: PlayerCount::new(players).unwrap(),
        placement: placements[rng.below(placements.len())],
        spawns,
        ghost: Some(ghost),
        script: edit::written(&actions).into(),
        ..Level::of_room("Random", room)
    };
    let steps = rng.below(120);
    let inputs = (0..steps).map(|_| Input::new(rng.below(players), random_action(&mut rng)));
    let inputs = inputs.collect();
    let guards = (0..rng.below(4).saturating_sub(1)).map(|_| random_guard(&level.room, &mut rng));
    (Level { guards: guards.collect(), ..level }, inputs)
}

fn random_guard(room: &Room, rng: &mut Rng) -> Guard {
    let actions: Vec<Action> = (0..rng.below(5)).map(|_| random_action(rng)).collect();
    Guard { pose: random_pose(room, rng), script: edit::written(&actions).into() }
}

/// Returns a connected room of 3 to 7 cells a side, whose second row is free.
fn small_random_room(seed: u64, rng: &mut Rng) -> Room {
    let size = Size::new(3 + rng.below(5) as i32, 3 + rng.below(5) as i32);
    let mut room = random_room(size, 20, seed);
    room.paint([Area::row(1, 0, size.width)], Tile::Floor);
    Room::new(Regions::new(room.floor()).containing(Cell::new(0, 1)))
}

fn random_pose(room: &Room, rng: &mut Rng) -> Pose {
    let at = room.floor().nth(rng.below(room.floor().count())).unwrap();
    Pose { at, facing: Direction::ALL[rng.below(4)] }
}

fn random_action(rng: &mut Rng) -> Action {
    Action::ALL[rng.below(Action::ALL.len())]
}

/// Returns an empty hall, with the spawn in its top left corner and a still ghost opposite.
pub(super) fn hall() -> Level {
    Level {
        spawns: vec![Pose::new(1, 1, Direction::Right)],
        ghost: Some(Pose::new(6, 3, Direction::Up)),
        ..Level::of_room("Hall", Room::walled(Size::new(8, 5)))
    }
}

/// Plays each input that is legal when its turn comes, and passes over the rest.
pub(crate) fn play_legal_inputs(state: &mut State, inputs: &[Input]) {
    for &input in inputs {
        let _ = state.step(input);
    }
}

/// Returns a checksum by which states can be compared.
pub(super) fn digest(state: &State) -> Checksum {
    let mut sum = Checksum::EMPTY;
    state.digest(&mut sum);
    sum
}
