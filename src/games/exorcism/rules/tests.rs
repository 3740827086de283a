use proptest::prelude::*;

use super::*;
use crate::{
    engine::{Checksum, Digest, History, Rng, Timeline},
    grid::{
        Area, Cell, Direction, Orientation, Pose, Regions, Room, Size, Tile,
        tests::{noise, seeded},
    },
};

fn game(seed: u64) -> (Level, Vec<Input>) {
    let mut rng = Rng::new(seed);
    let size = Size::new(3 + rng.below(5) as i32, 3 + rng.below(5) as i32);
    let mut room = noise(size, 20, seed);
    room.paint([Area::row(1, 0, size.width)], Tile::Floor);
    let room = Room::new(Regions::of(room.floor()).containing(Cell::new(0, 1)));
    let mut pose = || Pose {
        at: room.floor().nth(rng.below(room.floor().count())).unwrap(),
        facing: Direction::ALL[rng.below(4)],
    };
    let (spawns, ghost) = (vec![pose(), pose(), pose()], Some(pose()));
    let actions: Vec<Action> = (0..rng.below(8)).map(|_| Action::ALL[rng.below(6)]).collect();
    let players = 1 + rng.below(3);
    let level = Level {
        players: PlayerCount::new(players).unwrap(),
        placement: [Placement::InOrder, Placement::Random { seed }, Placement::Safest]
            [rng.below(3)],
        spawns,
        ghost,
        script: script::edit::written(&actions).into(),
        ..Level::of_room("Random", room)
    };
    let inputs =
        (0..rng.below(120)).map(|_| Input::new(rng.below(players), Action::ALL[rng.below(6)]));
    (level, inputs.collect())
}

/// A playable level, and inputs of which some may be refused.
pub(crate) fn any_game() -> impl Strategy<Value = (Level, Vec<Input>)> {
    any::<u64>().prop_map(game)
}

fn digest(state: &State) -> Checksum {
    let mut sum = Checksum::EMPTY;
    state.digest(&mut sum);
    sum
}

fn corridor() -> Level {
    Level {
        spawns: vec![Pose::new(1, 1, Direction::Right)],
        ghost: Some(Pose::new(6, 3, Direction::Up)),
        ..Level::of_room("Corridor", Room::walled(Size::new(8, 5)))
    }
}

fn played(level: &Level, moves: &str) -> Timeline<Exorcism> {
    let mut timeline = Timeline::new(level, Setup::default()).unwrap();
    script::Moves::parse(moves)
        .unwrap()
        .inputs()
        .for_each(|input| _ = timeline.play(input).unwrap());
    timeline
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn nobody_stands_in_a_wall_and_a_refusal_changes_nothing((level, inputs) in any_game()) {
        let mut state = State::new(&level).unwrap();
        for input in inputs {
            let before = digest(&state);
            let refused = state.step(input).is_err();
            prop_assert_eq!(digest(&state) == before, refused);
            let mut poses = state.players().map(|p| p.pose).chain(state.ghosts().map(|g| g.pose));
            prop_assert!(poses.all(|pose| level.room.is_free(pose.at)));
        }
    }

    #[test]
    fn a_new_ghost_retraces_its_killer((level, inputs) in any_game()) {
        let mut state = State::new(&level).unwrap();
        let mut seen = vec![(state.players().collect::<Vec<_>>(), Input::WAIT)];
        for input in inputs {
            if state.step(input).is_err() {
                continue;
            }
            if let (0, Some(killer)) = (state.steps(), input.actor()) {
                seen.push((seen[seen.len() - 1].0.clone(), input));
                for (step, (players, input)) in seen.drain(..).enumerate() {
                    let beat = state.tape(state.round() - 1).at(step);
                    prop_assert_eq!((beat.pose, beat.fires), (players[killer].pose, input.action_of(killer) == Action::Fire));
                }
            }
            seen.push((state.players().collect(), if state.steps() == 0 { Input::WAIT } else { input }));
        }
    }

    #[test]
    fn players_die_exactly_where_a_ghost_fires((level, inputs) in any_game()) {
        let mut state = State::new(&level).unwrap();
        for input in inputs {
            let before: Vec<Player> = state.players().collect();
            if state.step(input).is_err() || state.steps() == 0 {
                continue;
            }
            let beams = || state.ghosts().filter(|g| g.firing).filter_map(|g| Beam::cast(&level.room, g.pose).area());
            for (was, now) in before.iter().zip(state.players()) {
                prop_assert_eq!(now.alive, was.alive && !beams().any(|beam| beam.contains(now.pose.at)));
            }
        }
    }

    #[test]
    fn a_turned_level_plays_the_turned_game((mut level, inputs) in any_game(), flip: bool) {
        let turn = if flip { Orientation::FLIP_X } else { Orientation::CLOCKWISE };
        level.placement = Placement::InOrder;
        let mut turned = level.clone();
        turned.turn(turn);
        let (mut a, mut b) = (State::new(&level).unwrap(), State::new(&turned).unwrap());
        for input in inputs {
            let action = match input.action() { Action::Move(way) => Action::Move(turn.direction(way)), other => other };
            prop_assert_eq!(a.step(input), b.step(Input::new(input.actor().unwrap_or(0), action)));
            prop_assert!(a.ghosts().map(|g| turn.cell(g.pose.at, level.room.size())).eq(b.ghosts().map(|g| g.pose.at)));
        }
    }

    #[test]
    fn placed_players_get_distinct_cells((level, _) in any_game()) {
        let cells: Vec<Cell> = State::new(&level).unwrap().players().map(|p| p.pose.at).collect();
        let distinct = cells.iter().enumerate().all(|(i, cell)| !cells[..i].contains(cell));
        prop_assert!(distinct || level.placement == Placement::InOrder);
    }

    #[test]
    fn seeking_equals_playing((level, inputs) in any_game()) {
        let mut timeline = Timeline::<Exorcism>::new(&level, Setup::default()).unwrap();
        let mut digests = vec![digest(timeline.state())];
        for input in inputs.iter().cycle().take(600) {
            if timeline.play(*input).is_ok() {
                digests.push(digest(timeline.state()));
            }
        }
        for step in (0..digests.len()).rev().step_by(37) {
            timeline.seek(step);
            prop_assert_eq!(digest(timeline.state()), digests[step]);
        }
    }
}

#[test]
fn safest_avoids_the_beam_before_it_avoids_the_ghost() {
    let quiet = Level { placement: Placement::Safest, ..corridor() };
    let start = |level: &Level| State::new(level).unwrap().players().next().unwrap().pose;
    assert_eq!(start(&quiet), Pose::new(1, 1, Direction::Right));
    assert_eq!(start(&Level { script: "up 2, left, fire".into(), ..quiet }).at, Cell::new(1, 2));
}

#[test]
fn an_abandoned_line_is_a_branch_to_return_to() {
    let mut timeline = played(&corridor(), "down 2, right, fire, wait 300");
    let end = digest(timeline.state());
    timeline.seek(2);
    timeline.play(Input::WAIT).unwrap();
    assert_eq!((timeline.len(), timeline.fork_of(&timeline.branches()[0])), (3, 2));
    timeline.return_to(0);
    assert_eq!((digest(timeline.state()), timeline.round_starts()), (end, &[0, 4][..]));
    assert_eq!(timeline.branches()[0].inputs.len(), 3);
}

#[test]
fn a_changed_room_shows_the_first_step_that_differs_and_loses_no_input() {
    let level = Level { script: "up, wait, left, fire".into(), ..corridor() };
    let mut timeline = played(&level, "right, down 2, wait 3");
    let mut walled = level.clone();
    walled.room.paint([Area::of(Cell::new(2, 3))], Tile::Wall);
    assert_eq!(timeline.rebase(&walled).unwrap().map(|difference| difference.step), Some(3));
    assert_eq!((timeline.cursor(), timeline.len(), timeline.stranded()), (3, 4, 2));
    timeline.rebase(&level).unwrap();
    assert_eq!((timeline.len(), timeline.stranded()), (6, 0));
}

#[test]
fn history_gives_back_a_turned_level() {
    let mut history = History::new(Level::starter());
    history.edit("Rotate", |level| level.turn(Orientation::CLOCKWISE));
    assert_eq!(&*history.level().script, "down 4\nfire\n");
    history.undo();
    assert_eq!(history.level(), &Level::starter());
}
